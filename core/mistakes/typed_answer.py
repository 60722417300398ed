"""What the player typed. It is text, and says so when a scene takes it for a number."""

import inspect

from core.mistakes.notices import notice, scene_frame


class TypedAnswer(str):
    __slots__ = ()
    __hash__ = str.__hash__

    def __eq__(self, other: object) -> bool:
        _mention_a_number(other)
        return super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        _mention_a_number(other)
        return super().__ne__(other)


TypedAnswer.__name__ = "str"  # In Python's own error messages.


def _mention_a_number(other: object) -> None:
    comparer = inspect.currentframe().f_back.f_back  # type: ignore[union-attr]
    if type(other) in (int, float) and scene_frame() is comparer:
        notice(
            "A typed answer is text, so it is never equal to a number.",
            'Put the number in quotes, as in answer == "4", or write answer == str(total).',
        )

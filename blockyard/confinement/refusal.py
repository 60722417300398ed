"""What a confined game is told when it goes too far."""

from collections.abc import Callable
from typing import NoReturn

from core.mistakes.errors import Mistake

PROGRAMS = "start or control other programs"
NETWORK = "use the network"
COMPUTER = "reach into the computer like this"


class Refusal(Mistake, PermissionError):
    """It is a PermissionError too, so that a library which was only looking round carries on."""

    def __init__(self, deed: str) -> None:
        super().__init__(
            f"A game that was handed in or shared may not {deed}.",
            "It may use only its own files. If you trust whoever wrote it, add --trust.",
        )


def refusing(deed: str) -> Callable[..., NoReturn]:
    """A function to put in the place of one that does this deed."""

    def refuse(*_: object, **__: object) -> NoReturn:
        raise Refusal(deed)

    return refuse

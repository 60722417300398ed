"""Keep the pupils' names off the projector."""

import re

from blockyard.multiplayer.roster import Roster

LETTER = r"[^\W\d_]"


class HiddenNames:
    def __init__(self, roster: Roster) -> None:
        # The ids are random, so a number tells nothing of the alphabet or of who came first.
        shuffled = sorted(roster.passes, key=roster.id_of)
        self._numbers = {name: number for number, name in enumerate(shuffled, 1)}
        parts = [part for name in [*shuffled, *roster.renamed] for part in re.split(r"[ .-]", name)]
        self.words = sorted({part for part in parts if len(part) > 1}, key=len, reverse=True)
        self._any = re.compile(
            rf"(?<!{LETTER})({'|'.join(map(re.escape, self.words))})(?!{LETTER})", re.IGNORECASE
        )

    def number(self, name: str) -> int:
        return self._numbers[name]

    def mask(self, text: str) -> str:
        return self._any.sub("▒▒▒", text) if self.words else text

"""How the calls that a scene makes find the load that they belong to."""

import sys
from collections.abc import Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from blockyard.scripting.script import Script
from blockyard.simulation.scheduler import RuleScheduler
from blockyard.storage.folders import command_name
from core.mistakes.errors import Problem
from core.saves.format import KeptValue

if TYPE_CHECKING:
    from blockyard.simulation.simulation import Simulation


@dataclass
class LoadContext:
    script: Script
    rules: RuleScheduler
    remembered: Mapping[str, KeptValue]
    simulation: "Simulation | None" = None
    notices: list[Problem] = field(default_factory=list)
    _noticed: set[str] = field(default_factory=set)

    def notice_once(self, message: str, hint: str) -> None:
        """Mention something harmless, at the scene's current line."""
        if message not in self._noticed:
            self._noticed.add(message)
            self.notices.append(self.script.problem_here(message, hint))


active: ContextVar[LoadContext | None] = ContextVar("scene", default=None)


def current() -> LoadContext:
    context = active.get()
    if context is None:  # Someone pressed Run in their editor.
        sys.exit(
            f'This is a Blockyard scene. Play it with: {command_name()} --game "{sys.argv[0]}"'
        )
    return context

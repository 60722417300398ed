"""How the calls that a scene makes find the load that they belong to."""

import sys
from contextvars import ContextVar
from dataclasses import dataclass

from blockyard.scripting.script import Script
from blockyard.simulation.kept import Values
from blockyard.simulation.rules.scheduler import RuleScheduler
from blockyard.simulation.simulation import Simulation
from blockyard.terminal import command_name


@dataclass
class LoadContext:
    script: Script
    rules: RuleScheduler
    values: Values
    simulation: Simulation | None = None


active: ContextVar[LoadContext | None] = ContextVar("scene", default=None)


def current() -> LoadContext:
    context = active.get()
    if context is None:  # Someone pressed Run in their editor.
        sys.exit(
            f'This is a Blockyard scene. Play it with: {command_name()} --game "{sys.argv[0]}"'
        )
    return context

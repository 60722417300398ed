"""How the calls that a scene makes find the load that they belong to."""

import sys
from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass

from blockyard.scripting.script import Script
from blockyard.simulation.authors import Supervision
from blockyard.simulation.block_store import BlockStore
from blockyard.simulation.rules.scheduler import RuleScheduler
from blockyard.simulation.simulation import Simulation
from blockyard.simulation.values import Values
from blockyard.terminal import command_name


@dataclass
class LoadContext:
    script: Script
    rules: RuleScheduler
    values: Values
    supervision: Supervision | None  # This is None unless the world is shared.
    simulation: Simulation | None = None
    on_world: Callable[[BlockStore], None] | None = None  # A recording hears of each new one.


active: ContextVar[LoadContext | None] = ContextVar("scene", default=None)


def current() -> LoadContext:
    context = active.get()
    if context is None:  # It was imported by a test, or typed at Python's prompt.
        sys.exit(
            "This is a Blockyard scene, and works only while it is being played. "
            f"Run its file, or type: {command_name()} --game FILE.py"
        )
    return context

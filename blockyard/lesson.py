"""Everything that a lesson's checks.py imports. docs/writing-lessons.md explains it."""

from blockyard.marking.blocks import Block, Blocks
from blockyard.marking.checks import step
from blockyard.marking.code_parts import Function, If, Loop
from blockyard.marking.work import Work

__all__ = ["Block", "Blocks", "Function", "If", "Loop", "Work", "step"]

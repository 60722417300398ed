"""Which page of the manual a mistake leads to."""

import ast
from collections.abc import Iterator

from blockyard.scripting.explaining import no_effect
from blockyard.scripting.explaining.attributes import meant_by
from blockyard.scripting.explaining.failure import Failure
from blockyard.scripting.guard import Stopped
from core.mistakes.errors import MISTAKES_PAGE, Mistake

# These are headings of the page on mistakes. An error takes the first of HEADINGS that fits.
NO_EFFECT = "lines-that-do-nothing"
WRONG_BRACKETS = "too-many-or-too-few-things-in-brackets"
HEADINGS: dict[type[BaseException], str] = {
    IndentationError: "the-spaces-at-the-start-of-a-line",
    SyntaxError: "python-cannot-read-a-line",
    NameError: "a-name-that-python-does-not-know",
    ImportError: "an-import-that-does-not-work",
    AttributeError: "a-name-after-a-dot",
    Stopped: "a-loop-that-never-ends",
    RecursionError: "a-loop-that-never-ends",
    MemoryError: "limits",
    SystemExit: NO_EFFECT,
    BaseException: "the-wrong-kind-of-value",
}


def topics_of(failure: Failure) -> tuple[str, ...]:
    """Blockyard's names that may be at fault, closest first, and then the kind of mistake."""
    if failure.steps and failure.steps[-1].tb_frame.f_globals is vars(no_effect):
        return (f"{MISTAKES_PAGE}#{NO_EFFECT}",)
    heading = next(text for kind, text in HEADINGS.items() if isinstance(failure.error, kind))
    if isinstance(failure.error, TypeError) and failure.says(r"\(\) (takes|missing|got) "):
        heading = WRONG_BRACKETS
    may_be_ours = isinstance(failure.error, Mistake | TypeError | AttributeError)
    return (*(_names_at_fault(failure) if may_be_ours else ()), f"{MISTAKES_PAGE}#{heading}")


def _names_at_fault(failure: Failure) -> Iterator[str]:
    node = failure.node.func if isinstance(failure.node, ast.Call) else failure.node
    match node:
        case ast.Attribute(owner, name):
            thing = failure.value_of(owner)
            if isinstance(failure.error, AttributeError) and failure.error.name == name:
                name = meant_by(name, failure.error.obj) or name
            yield f"{ast.unparse(owner)}.{name}"
            yield from _members(thing, name)
        case ast.Subscript(owner):
            yield from _members(failure.value_of(owner), "")
        case ast.Name(name) if no_effect.is_ours(thing := failure.value_of(node)):
            yield getattr(thing, "__name__", name)
        case None:  # A class is checked as a whole, once its last line has run.
            for kind in failure.source.nodes:
                if isinstance(kind, ast.ClassDef) and kind.lineno == failure.place.line:
                    for base in kind.bases:
                        member = getattr(failure.error, "member", "")
                        yield from _members(failure.value_of(base), member)


def _members(owner: object, name: str) -> list[str]:
    """For a zombie's `chase`, the manual may have Mob.chase or mob.chase, or else only Mob."""
    lineage = (owner if isinstance(owner, type) else type(owner)).__mro__
    kinds = [kind.__name__ for kind in lineage if no_effect.is_ours(kind)]
    return [f"{each}.{name}" for kind in kinds for each in (kind, kind.lower()) if name] + kinds

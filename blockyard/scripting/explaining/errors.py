"""From any exception to a Problem."""

from collections import Counter
from dataclasses import replace

from blockyard.scripting.explaining.arguments import trace_value
from blockyard.scripting.explaining.attributes import explain_attribute
from blockyard.scripting.explaining.calls import explain_call, explain_call_on_a_kind
from blockyard.scripting.explaining.failure import Advice, Failure
from blockyard.scripting.explaining.imports import (
    explain_import,
    hidden_module_hint,
    ran_by_mistake,
)
from blockyard.scripting.explaining.names import explain_name, explain_unbound
from blockyard.scripting.explaining.syntax import explain_syntax
from blockyard.scripting.explaining.topics import topics_of
from blockyard.scripting.explaining.values import explain_value
from blockyard.scripting.guard import Stopped
from blockyard.scripting.reading import Unreadable
from blockyard.scripting.sources import Location, Sources
from core.mistakes.errors import MISTAKES_PAGE, Mistake, Problem


def explain(error: BaseException, sources: Sources, fallback: Location) -> Problem:
    """`fallback` is the place to blame if the error passed through none of the learner's lines."""
    failure = Failure(error, sources, fallback)
    try:
        advice = _advise(failure) or _in_pythons_words(failure)
        advice = ran_by_mistake(advice.place or failure.place, sources) or advice
        topics = topics_of(failure)
    except (Exception, Stopped, SystemExit):  # Looking at a scene's objects can run its code.
        advice, topics = _in_pythons_words(failure), (MISTAKES_PAGE,)
    problem = sources.problem(advice.place or failure.place, advice.message, advice.hint)
    return replace(problem, topics=topics)


def _advise(failure: Failure) -> Advice | None:
    if advice := explain_call_on_a_kind(failure):
        return advice
    match error := failure.error:
        case Stopped():
            return Advice(error.message, error.hint, error.place if error.place.line else None)
        case Unreadable():
            return Advice(error.message, error.hint, Location(str(error.path), error.line))
        case Mistake():
            member = failure.sources.member_line(error.member, failure.place)
            return trace_value(failure, Advice(error.message, error.hint, member))
        case SyntaxError(filename=str(file)) if file in failure.sources.by_file:
            return explain_syntax(error, failure.sources.by_file[file])
        case SystemExit():
            return Advice(
                "sys.exit(), exit() and quit() would close the whole game.",
                "Take it out. To leave a function early, use return. To leave a loop, use break.",
            )
        case RecursionError():
            return _recursion(failure)
        case MemoryError():
            return Advice(
                "This needs more memory than the computer has.",
                "Use smaller numbers, or look for a list that grows for ever.",
            )
        case UnboundLocalError():
            return explain_unbound(failure)
        case NameError():
            return explain_name(failure)
        case AttributeError():
            return hidden_module_hint(failure, explain_attribute(failure))
        case ImportError():
            return hidden_module_hint(failure, explain_import(failure))
        case TypeError():
            return explain_call(failure) or explain_value(failure)
    return explain_value(failure)


def _in_pythons_words(failure: Failure) -> Advice:
    name = type(failure.error).__name__
    return Advice(
        f"Python stopped here with {name}" + (f": {failure.text}" if failure.text else "."),
        "Check the values that this line uses. To see one, print it on the line before.",
    )


def _recursion(failure: Failure) -> Advice:
    calls = Counter((step.tb_frame.f_code, step.tb_lineno) for step in failure.own_steps)
    most = max(calls.values(), default=0)
    if most < 2:
        return Advice(
            "This goes too many levels deep for Python.", "Split it into smaller, simpler steps."
        )
    # Where several functions call each other, which one overflows is chance: take the first.
    code, line = next(call for call, count in calls.items() if count > most / 2)
    name = "This function" if code.co_name.startswith("<") else code.co_name
    return Advice(
        f"{name} keeps calling itself and never finishes.",
        "Add an if that returns before it is called again, or use a loop instead.",
        Location(code.co_filename, line),
    )

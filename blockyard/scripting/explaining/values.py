"""Values of the wrong kind or the wrong size."""

import ast

from blockyard.scripting.explaining.failure import (
    LONGEST_QUOTE,
    Advice,
    Failure,
    kind,
    quote,
)
from blockyard.scripting.sources import shorten
from core.mistakes.errors import nearest
from core.mistakes.values import ADD_TO_PLACE

TEXT_AND_NUMBER = 'Put a number into text like this: f"Score: {score}". Or use int("3") to get 3.'
NONE_HINT = "Something here is None. A function with no return gives None: is a return missing?"
FUNCTION_HINT = "To use a function's answer, call it with brackets after its name."

# fmt: off
# Python's words, then ours. {0} and {1} are the types that the pattern caught, in everyday words.
WRONG_KINDS = [
    (r"can only concatenate (\w+) \(not \"(\w+)\"\)",
     "You cannot use + between {0} and {1}.", "Both sides must be the same kind of thing."),
    (r"can't multiply sequence by non-int of type '(\w+)'",
     "Text, a list or a tuple cannot be multiplied by {0}.",
     "* repeats those, so it needs a whole number. To scale a position, multiply each part."),
    (r"'([\w.]+)' object cannot be interpreted as an integer",
     "A whole number is needed here, not {0}.",
     "Use int(...) or round(...). Dividing with / always gives a decimal; // does not."),
    (r"indices must be integers.*, not '?([\w.]+)",
     "The position in square brackets must be a whole number, not {0}.",
     "Use int(...) or round(...). Dividing with / always gives a decimal; // does not."),
    (r"cannot unpack non-iterable ([\w.]+) object",
     "This line needs several values, but gets only {0}.",
     "Give one value for each name, like x, z = 3, 4."),
    (r"'([\w.]+)' (?:object )?is not iterable",
     "Python cannot go through {0} one item at a time.",
     "Use a list. To repeat something ten times, write: for i in range(10):"),
    (r"'([\w.]+)' object is not callable",
     "Round brackets call a function, but they follow {0} here.",
     "Take them out, or look for a missing comma or *, or a name that is used for two things."),
    (r"'([\w.]+)' object is not subscriptable",
     "Square brackets pick an item from a list, but they follow {0} here.",
     "Check what is before them. A function needs round brackets."),
    (r"'([\w.]+)' object does not support item assignment",
     "The parts of {0} cannot be changed.",
     "Make a new one, or use a list, which has square brackets."),
    (r"object of type '([\w.]+)' has no len",
     "len cannot measure {0}.", "It works on text, lists and dictionaries."),
    (r"unhashable type: '([\w.]+)'",
     "A set or a dictionary key cannot be {0}.", "Use a tuple, with round brackets: (1, 2, 3)."),
    (r"must be (?:a )?real number, not ([\w.]+)",
     "A number is needed here, not {0}.", "Write numbers without quotes."),
    (r"bad operand type for .*: '([\w.]+)'",
     "A number is needed here, not {0}.", "Write numbers without quotes."),
]
# Here {0} and {1} are just as they were caught.
WRONG_VALUES = [
    (r"invalid literal for int\(\) with base \d+: (.*)",
     "{0} cannot be turned into a whole number.", 'int needs digits only, like "42".'),
    (r"could not convert string to float: (.*)",
     "{0} cannot be turned into a number.", 'float needs digits and a dot, like "4.5".'),
    (r"too many values to unpack \(expected (\d+)",
     "There are more values here than the {0} names that should hold them.",
     "Use one name for each value."),
    (r"not enough values to unpack \(expected (\d+), got (\d+)",
     "This line needs {0} values, but gets {1}.", "Use one name for each value."),
    (r"math domain error|expected a (?:nonnegative|positive) input",
     "This sum has no answer for that number.",
     "sqrt cannot take a negative number, and log needs one above 0."),
    (r"cannot convert float (?:NaN|infinity)",
     "A number here is infinite or NaN (not a number).", "Check the sum that made it."),
    (r"empty range",
     "There are no numbers to choose from in this range.", "Put the smaller number first."),
    (r"non-integer \w+.* for randrange",
     "A whole number is needed here, not a decimal number.",
     "Use int(...) or round(...), or random.uniform for decimals."),
    (r"arg 3 must not be zero",
     "A range cannot count in steps of 0.", "Make its third number 1 or more."),
    (r"not in list",
     "That item is not in the list.", "Check first, with: if item in my_list:"),
    (r"empty (?:sequence|list)|argument is empty",
     "The list is empty, so there is nothing to pick.", "Check first, with: if my_list:"),
    (r"changed size during iteration",
     "This loop adds to or removes from the very thing it is going through.",
     "Go through a copy: for item in list(things):"),
]
# fmt: on


def explain_value(failure: Failure) -> Advice | None:
    match failure.error:
        case ZeroDivisionError():
            return Advice(
                "This line divides by zero.",
                "Check with an if that the number after /, // or % is not 0.",
            )
        case OverflowError() if not failure.says("infinity"):
            return Advice("A number here is too big for Python to work with.", "Try a smaller one.")
        case KeyError():
            return _missing_key(failure)
        case IndexError() if failure.says("out of range"):
            return _past_the_end(failure)
        case AssertionError() if failure.raised_in_scene:
            return Advice(
                "This assert found something that is not true"
                + (f": {failure.text}" if failure.text else "."),
                "Print the values on the line before to see why.",
            )
        case AssertionError() if failure.says("!is_empty"):  # Panda3D's words for a lost node.
            return Advice(
                "This line uses a creature or an entity that has gone from the game.",
                "Check first. For a creature, write: if mob.alive:",
            )
        case FileNotFoundError(filename=str(file)):
            return Advice(f"There is no file called {file}.", "Check its name and its folder.")
        case TypeError():
            return _wrong_kind(failure)
    for pattern, message, hint in WRONG_VALUES:
        if found := failure.says(pattern):
            return Advice(message.format(*found.groups()), hint)
    return None


def _wrong_kind(failure: Failure) -> Advice | None:
    pair = r" '([\w.]+)' and '([\w.]+)'"
    if found := failure.says(r"unsupported operand type\(s\) for (\S+?)(?: or pow\(\))?:" + pair):
        sign, left, right = found.groups()
        message = f"You cannot use {sign} between {kind(left)} and {kind(right)}."
        hint = "For a power, use ** in place of ^." if sign == "^" else "Check both values."
        return Advice(message, _hint_for({left, right}) or hint)
    if found := failure.says(r"'(\S+)' not supported between instances of" + pair):
        sign, left, right = found.groups()
        message = f"You cannot use {sign} to compare {kind(left)} with {kind(right)}."
        return Advice(message, _hint_for({left, right}) or "Compare two numbers.")
    if failure.says("is not callable") and isinstance(called := failure.subject, ast.Attribute):
        guesses = getattr(type(failure.value_of(called.value)), "_guesses", {})
        if called.attr in guesses:
            return Advice(f"{quote(called)} is not something to call.", guesses[called.attr])
    for pattern, message, hint in WRONG_KINDS:
        if found := failure.says(pattern):
            types = found.groups()
            return Advice(message.format(*map(kind, types)), _hint_for(set(types)) or hint)
    return None


def _hint_for(types: set[str]) -> str | None:
    if "Vec3" in types and types & {"tuple", "Point", "Cell"}:
        return ADD_TO_PLACE
    if "Kept" in types:
        return "game.keep gives one holder for all its values. Use a dot: kept.score += 1"
    if "World" in types:
        return "Name a cell in square brackets, like world[x, y, z]. For all, use world.columns()."
    if "NoneType" in types:
        return NONE_HINT
    if "a function" in map(kind, types):
        return FUNCTION_HINT
    return TEXT_AND_NUMBER if "str" in types and types & {"int", "float"} else None


def _missing_key(failure: Failure) -> Advice:
    key = shorten(failure.text, LONGEST_QUOTE)
    subject = failure.subject if isinstance(failure.node, ast.Subscript) else None
    mapping = failure.value_of(subject)
    keys = [k for k in mapping if isinstance(k, str)] if isinstance(mapping, dict) else []
    match = nearest(key.strip("'\""), keys)
    return Advice(
        f"{quote(subject, 'The dictionary')} has no key {key}.",
        f"Did you mean {match!r}?" if match else "Add it first, or use .get(key, 0) for a default.",
    )


def _past_the_end(failure: Failure) -> Advice:
    subject = failure.subject if isinstance(failure.node, ast.Subscript) else None
    items = failure.value_of(subject)
    hint = "Positions count from 0, so the last one is one less than the length."
    if isinstance(items, list | tuple | str):
        size = f"Its length is {len(items)}, so its positions go from 0 to {len(items) - 1}."
        hint = size if items else "It is empty. Add something to it first."
    return Advice(f"{quote(subject, 'The list')} has no item at that position.", hint)

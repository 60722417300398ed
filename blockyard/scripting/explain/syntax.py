"""Code that Python cannot read: punctuation, spelling of keywords, and indentation."""

import keyword
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from blockyard.scripting.explain.failure import Advice
from blockyard.scripting.places import Place, Source, parse
from core.errors import nearest

CLOSING = {"(": ")", "[": "]", "{": "}"}
CURLY_QUOTES = "\u2018\u2019\u201a\u201c\u201d\u201e\u00ab\u00bb"
LOOK_ALIKES = {"\u2013": "-", "\u2014": "-", "\u2212": "-", "\u00d7": "*", "\u00f7": "/"}
FROM_OTHER_LANGUAGES = {"function": "def", "func": "def", "foreach": "for", "catch": "except"}
TEXT_OR_COMMENT = re.compile(r"""("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|#.*)""")
BLOCK_START = r"\s*(if|elif|else|for|while|def|class|try|except|finally|with)\b"
MOST_REPAIRS = 8  # Each one reads the whole file again.

MISSING_COLON = Advice(
    "A colon is missing at the end of this line.",
    "Lines that start with if, else, for, while, def or class end with :",
)
SINGLE_EQUALS = Advice(
    "This line uses = to compare two things.", "Use == to compare. A single = gives a name a value."
)

# fmt: off
# Python's words, then ours. {0} and {1} are what the pattern's brackets caught.
SURE_CAUSES = [
    (r"inconsistent use of tabs",
     "This line's indent mixes tabs and spaces, or differs from the lines above.",
     "Delete the indents here and type them again with spaces only: four for each step."),
    (r"expected an indented block.* on line (\d+)",
     "Line {0} ends with a colon, so the line after it must be indented.",
     "Put four more spaces at the start of that next line. If there is nothing to do, write pass."),
    (r"unexpected indent",
     "This line is indented too far.",
     "Line it up with the line above. Only the lines after a colon move to the right."),
    (r"unindent does not match|unexpected unindent",
     "This line's indent does not line up with any line above it.",
     "Add or remove spaces at its start. Each step is four spaces."),
    (r"unterminated triple-quoted",
     "The text that starts here with three quotes is never closed.",
     "Put the same three quotes at its end."),
    (r"^f-string",
     "Something is wrong with the curly brackets in this f-string.",
     'Each pair holds one value, like this: f"Score: {{score}}"'),
    (r"unterminated (?:f-)?string",
     "A quote on this line is never closed.",
     'Text needs the same kind of quote at both ends, like "this".'),
    (r"unmatched '(.)'",
     "This line has a {0} with no opening bracket to match.",
     "Take it out, or add the opening bracket."),
    (r"closing parenthesis '(.)' does not match opening parenthesis '(.)'",
     "A bracket opened with {1} is closed with {0}.",
     "Brackets come in pairs: ( ) or [ ] or {{ }}. Look for one that is missing."),
    (r"Missing parentheses in call to 'print'",
     "print needs brackets around what it shows.",
     'Write it like this: print("Hello")'),
    (r"'yield' outside function",
     "yield only works inside a function.",
     'Move these lines into a handler: a def with @game.on("e") above it.'),
    (r"'return' outside function",
     "return only works inside a function.",
     "Indent it so that it is inside a def, or take it out."),
    (r"'(break|continue)' (?:outside|not properly in) loop",
     "{0} only works inside a loop.",
     "Indent it so that it is inside a for or a while. To leave a function, use return."),
    (r"leading zeros",
     "A whole number cannot start with 0.",
     "Write 7, not 07."),
    (r"invalid \w+ literal",
     "A number here runs straight into letters.",
     "A name cannot start with a digit, and to multiply you need *, as in 2 * x."),
    (r"unicode error|after line continuation",
     "A backslash on this line has a special meaning to Python.",
     "Use / to divide and in file names. For a real backslash in text, write two."),
    (r"positional argument follows keyword",
     "A value with no name comes after a named one.",
     "Put plain values first and named ones, like radius=3, last."),
    (r"keyword argument repeated: (\w+)",
     "{0} is given twice.",
     "Take one of them out."),
    (r"non-default argument follows|without a default follows",
     "A parameter with no default comes after one that has a default.",
     "Put the parameters with = last."),
    (r"name '(\w+)' is .* global declaration",
     "global {0} comes too late.",
     "Make it the first line of the function."),
]
# Python often says these when the real cause is something else, so they are tried last.
LIKELY_CAUSES = [
    (r"expected ':'", MISSING_COLON.message, MISSING_COLON.hint),
    (r"Maybe you meant '==' or ':='", SINGLE_EQUALS.message, SINGLE_EQUALS.hint),
    (r"':' expected after dictionary key",
     "A colon is missing in this dictionary.",
     'Each entry is a key, a colon and a value, like {{"apples": 3}}.'),
    (r"expected '\('",
     "A def needs brackets after its name, and the name cannot have spaces.",
     "Write it like this: def build_tower():"),
    (r"forgot a comma",
     "A comma seems to be missing here.",
     "Put a comma between the things inside brackets, even at the end of a line."),
    (r"expected 'except' or 'finally'",
     "A try above this line has no except.",
     "Add an except block, lined up with the try."),
    (r"cannot assign to|cannot contain assignment|illegal expression for augmented",
     "What is on the left of = cannot be given a value.",
     "The name goes on the left, as in score = 3. To compare two things, use ==."),
]
# Patterns in the learner's line, with its text and comment left out.
HABITS = [
    (r"^\s*else\s+if\b", "Python writes else if as one word.", "Did you mean elif?"),
    (r"^\s*else\s+[^\s:].*:", "else cannot have a condition.", "Did you mean elif?"),
    (r"&&|\|\||!(?!=)", "Python does not use &&, || or !.", "Write the words: and, or, not."),
    (r"\w(\+|-)\1\s*$", "Python has no {0}{0}.", "Write it like this: score {0}= 1"),
    (r"=([<>])", "The signs in ={0} are the wrong way round.", "Did you mean {0}=?"),
    (r"===|<>", "Python compares things with == and !=.", "Use == for same, != for different."),
    (r"^\s*(?://|/\*)", "Python does not start a comment this way.", "Start it with #."),
    (r"^\s*(var|let|const)\s+\w", "Python does not use {0}.", "Leave it out: score = 0"),
    (r"^\s*>>>", ">>> is Python's prompt, not part of the code.", "Delete it from each line."),
    (rf"^\s*({'|'.join(keyword.kwlist)})\s*=[^=]",
     "{0} is one of Python's own words, so it cannot be a name.",
     "Choose another name, such as my_{0}."),
]
# fmt: on


def explain_syntax(error: SyntaxError, source: Source) -> Advice:
    number = error.lineno or 1
    # A mistake at the very end of a file is reported on whatever blank line comes last.
    number = min(number, source.text.rstrip().count("\n") + 1)
    line = source.line(number)
    advice = (
        _pasted_character(error.msg, line)
        or _unclosed_bracket(error.msg)
        or _first_match(SURE_CAUSES, error.msg)
        or _first_match(HABITS, _only_code(line))
        or _misspelt_keyword(source, number)
        or _by_repair(source, number)
        or _first_match(LIKELY_CAUSES, error.msg)
        or _stray_branch(line)
        or Advice(
            "Python cannot understand this line.",
            "Look for a missing or extra bracket, comma, quote or sign, here or just above.",
        )
    )
    return replace(advice, place=Place(source.file, number))


def _first_match(table: list[tuple[str, str, str]], text: str) -> Advice | None:
    for pattern, message, hint in table:
        if found := re.search(pattern, text):
            return Advice(message.format(*found.groups()), hint.format(*found.groups()))
    return None


def _only_code(line: str) -> str:
    """The line with its comment dropped and its text blanked, every column kept."""
    return TEXT_OR_COMMENT.sub(
        lambda found: "" if found[0][0] == "#" else '"' * len(found[0]), line[:1000]
    ).rstrip()


def _pasted_character(said: str, line: str) -> Advice | None:
    found = re.search(r"invalid .*character .*U\+([0-9A-F]+)", said)
    character = chr(int(found[1], 16)) if found else ""
    suspects = line if "unterminated string" in said else character
    if any(suspect in CURLY_QUOTES for suspect in suspects):
        return Advice(
            "This line has curly quotes, which often come from pasting out of a document.",
            "Delete them and type straight ones: \" or '.",
        )
    if not character:
        return None
    if not character.isprintable():
        what = "a non-breaking space" if character == "\u00a0" else "an invisible character"
        return Advice(
            f"This line has {what}, which often comes from pasting out of a document.",
            "Delete the line and type it again, spaces and all.",
        )
    plain = LOOK_ALIKES.get(character) or unicodedata.normalize("NFKC", character)
    return Advice(
        f"Python does not understand the character {character} outside quotes.",
        f"Type {plain} in its place." if plain.isascii() else "Delete it, or put it in quotes.",
    )


def _unclosed_bracket(said: str) -> Advice | None:
    if found := re.match(r"'(.)' was never closed", said):
        return Advice(
            f"The bracket {found[1]} on this line is never closed.",
            f"Add a {CLOSING[found[1]]} where it should end.",
        )
    return None


def _misspelt_keyword(source: Source, number: int) -> Advice | None:
    line = source.line(number)
    for word, meant in islice(_near_keywords(line), MOST_REPAIRS):
        if _is_cured_by(line[: word.start()] + meant + line[word.end() :], source, number):
            return Advice(f"Python does not know the word {word[0]}.", f"Did you mean {meant}?")
    return None


def _near_keywords(line: str) -> Iterator[tuple[re.Match[str], str]]:
    # True, False and None are left out: misspelt, they are still names that Python can read.
    keywords = [word for word in keyword.kwlist if word.islower()]
    for word in re.finditer(r"(?<![.\w])[A-Za-z]{2,}\b", _only_code(line)):
        if not keyword.iskeyword(word[0]):
            swapped = next((k for k in keywords if sorted(k) == sorted(word[0])), None)
            meant = FROM_OTHER_LANGUAGES.get(word[0]) or swapped or nearest(word[0], keywords, 0.65)
            if meant:
                yield word, meant


def _by_repair(source: Source, number: int) -> Advice | None:
    """Causes that Python's words do not always give away: make the repair and see if it helps."""
    code = _only_code(source.line(number)).replace('"', "x")
    if re.match(BLOCK_START, code):
        with_colon = code.rstrip(":;{ ") + ":"
        if _is_cured_by(with_colon, source, number):
            return MISSING_COLON
        for sign in islice(re.finditer(r"(?<![=!<>])=(?!=)", code), MOST_REPAIRS):
            as_comparison = with_colon[: sign.start()] + "=" + with_colon[sign.start() :]
            if _is_cured_by(as_comparison, source, number):
                return SINGLE_EQUALS
    elif re.match(r"\s*\w+( +\w+)+ *=[^=]", code):
        return Advice("A name cannot have spaces in it.", "Join the words with _, as in top_speed.")
    return None


def _is_cured_by(new_line: str, source: Source, number: int) -> bool:
    lines = [*source.lines[: number - 1], new_line, *source.lines[number:]]
    try:
        parse("\n".join(lines))
    except SyntaxError as error:
        return (error.lineno or 0) > number and "unexpected indent" not in error.msg
    return True


def _stray_branch(line: str) -> Advice | None:
    if found := re.match(r"\s*(else|elif|except|finally)\b", line):
        partner = "if" if found[1].startswith("el") else "try"
        return Advice(
            f"This {found[1]} has no {partner} to belong to.",
            f"Line it up exactly under its {partner}, with only indented lines between them.",
        )
    return None

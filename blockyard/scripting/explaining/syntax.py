"""Code that Python cannot read: punctuation, spelling of keywords, and indentation."""

import builtins
import keyword
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from blockyard.scripting.explaining.failure import Advice
from blockyard.scripting.explaining.indents import explain_indent
from blockyard.scripting.explaining.syntax_causes import (
    HABITS,
    LIKELY_CAUSES,
    MISSING_COLON,
    MISSING_COMMA,
    MISSING_EQUALS,
    SINGLE_EQUALS,
    SPACE_IN_NAME,
    STRAY_BRANCHES,
    SURE_CAUSES,
)
from blockyard.scripting.sources import Location, Source
from core.mistakes.errors import nearest

CLOSING = {"(": ")", "[": "]", "{": "}"}
CURLY_QUOTES = "\u2018\u2019\u201a\u201c\u201d\u201e\u00ab\u00bb"
LOOK_ALIKES = {"\u2013": "-", "\u2014": "-", "\u2212": "-", "\u00d7": "*", "\u00f7": "/"}
# A keyboard that is set to Chinese or Japanese types these, and Unicode gives them no plain form.
LOOK_ALIKES |= zip("。、【】「」『』《》", '.,[]""""<>', strict=True)
FROM_OTHER_LANGUAGES = {"function": "def", "func": "def", "foreach": "for", "catch": "except"}
TEXT_OR_COMMENT = re.compile(r"""("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|#.*)""")
BLOCK_START = r"\s*(if|elif|else|for|while|def|class|try|except|finally|with)\b"
BARE_WORDS = re.compile(r"[=(,] *([^\W\d]\w*(?: +\w+)+) *(?=[,)]|$)")
COLOR_CODE = re.compile(r"[=(,:] *(#(?:[0-9a-fA-F]{3}){1,2})(?= *([,)\]}]|$))")
MOST_REPAIRS = 8  # Each one reads the whole file again.

Repairs = Iterator[tuple[str, Advice]]  # Another way to write a line, and the advice that gives it.


def explain_syntax(error: SyntaxError, source: Source) -> Advice:
    # In a list of many lines, Python only notices a missing ) at the list's end.
    in_list = re.search(r"'\]' does not match opening parenthesis '\(' on line (\d+)", error.msg)
    number = int(in_list[1]) if in_list else error.lineno or 1
    # A mistake at the very end of a file is reported on whatever blank line comes last.
    number = min(number, source.text.rstrip().count("\n") + 1)
    if earlier := explain_indent(error, source, number):
        return earlier
    line = source.line(number)
    advice = (
        _pasted_character(error.msg, line)
        or _by_repair(_color_codes(line), source, number)
        or _unclosed_bracket("'(' was never closed" if in_list else error.msg)
        or _first_match(SURE_CAUSES, error.msg)
        or _first_match(HABITS, _only_code(line))
        or _by_repair(_misspelt_keywords(line), source, number)
        or _by_repair(_missing_quotes(source, number), source, number)
        or _by_repair(_missing_signs(_only_code(line).replace('"', "x")), source, number)
        or _first_match(LIKELY_CAUSES, error.msg)
        or _first_match(STRAY_BRANCHES, line)
        or Advice(
            "Python cannot understand this line.",
            "Look for a missing or extra bracket, comma, quote or sign, here or just above.",
        )
    )
    return replace(advice, place=Location(source.file, number))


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
        return _never_closed(found[1])
    return None


def _never_closed(bracket: str) -> Advice:
    return Advice(
        f"The bracket {bracket} on this line is never closed.",
        f"Add a {CLOSING[bracket]} where it should end.",
    )


def _by_repair(repairs: Repairs, source: Source, number: int) -> Advice | None:
    """The advice for the first repair that Python is then content with."""
    for new_line, advice in islice(repairs, MOST_REPAIRS):
        if source.is_cured(number, new_line, number):
            return advice
    return None


def _quoted(line: str, found: re.Match[str], what: str) -> tuple[str, Advice]:
    advice = Advice(f"{what} needs quotes around it.", f'Write it like this: "{found[1]}"')
    return f'{line[: found.start(1)]}""{line[found.end(1) :]}', advice


def _color_codes(line: str) -> Repairs:
    return (_quoted(line, found, "A colour code") for found in COLOR_CODE.finditer(line))


def _misspelt_keywords(line: str) -> Repairs:
    # True, False and None are left out: misspelt, they are still names that Python can read.
    keywords = [word for word in keyword.kwlist if word.islower()]
    for word in re.finditer(r"(?<![.\w])[A-Za-z]{2,}\b", _only_code(line)):
        if not keyword.iskeyword(word[0]):
            swapped = next((k for k in keywords if sorted(k) == sorted(word[0])), None)
            meant = FROM_OTHER_LANGUAGES.get(word[0]) or swapped or nearest(word[0], keywords, 0.65)
            if meant:
                advice = Advice(
                    f"Python does not know the word {word[0]}.", f"Did you mean {meant}?"
                )
                yield line[: word.start()] + meant + line[word.end() :], advice


def _missing_quotes(source: Source, number: int) -> Repairs:
    """Several words where one value belongs, unless they look like names that lack a comma."""
    line = source.line(number)
    code = _only_code(line)
    others = " ".join(map(_only_code, source.lines[: number - 1] + source.lines[number:]))
    known = {*re.findall(r"\w+", others), *dir(builtins), *keyword.kwlist}
    for found in BARE_WORDS.finditer(code):
        words = found[1].split()
        is_whole_value = found[0][0] == "=" and found.end() == len(code)
        if words[0] not in known or (is_whole_value and found[1].istitle()):
            yield _quoted(line, found, "Text")


def _missing_signs(code: str) -> Repairs:
    if re.match(BLOCK_START, code):
        bare = code.rstrip(":;{ ")
        yield bare + ":", MISSING_COLON
        yield bare + "):", _never_closed("(")
        for sign in re.finditer(r"(?<![=!<>])=(?!=)", bare):
            yield f"{bare[: sign.start()]}={bare[sign.start() :]}:", SINGLE_EQUALS
    elif found := re.match(r"(\s*)\w+(?: +\w+)+( *=[^=].*)", code):
        yield f"{found[1]}name{found[2]}", SPACE_IN_NAME
    elif found := re.match(r"(\s*[\w.]+) +(\w.*)", code):
        yield f"{found[1]} = {found[2]}", MISSING_EQUALS
    for pair in re.finditer(r"\b(\w+) +(?=(\w+))", code):
        if not any(map(keyword.iskeyword, pair.groups())) and not code.lstrip().startswith("def "):
            yield f"{code[: pair.end()]},{code[pair.end() :]}", MISSING_COMMA

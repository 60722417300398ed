"""Code that Python cannot read: punctuation, spelling of keywords, and indentation."""

import builtins
import keyword
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from blockyard.scripting.explain.failure import Advice
from blockyard.scripting.explain.indents import explain_indent
from blockyard.scripting.explain.syntax_causes import (
    HABITS,
    LIKELY_CAUSES,
    MISSING_COLON,
    MISSING_COMMA,
    MISSING_EQUALS,
    SINGLE_EQUALS,
    SPACE_IN_NAME,
    SURE_CAUSES,
)
from blockyard.scripting.sources import Location, Source
from core.mistakes.errors import nearest

CLOSING = {"(": ")", "[": "]", "{": "}"}
CURLY_QUOTES = "\u2018\u2019\u201a\u201c\u201d\u201e\u00ab\u00bb"
LOOK_ALIKES = {"\u2013": "-", "\u2014": "-", "\u2212": "-", "\u00d7": "*", "\u00f7": "/"}
FROM_OTHER_LANGUAGES = {"function": "def", "func": "def", "foreach": "for", "catch": "except"}
TEXT_OR_COMMENT = re.compile(r"""("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|#.*)""")
BLOCK_START = r"\s*(if|elif|else|for|while|def|class|try|except|finally|with)\b"
BARE_WORDS = re.compile(r"[=(,] *([^\W\d]\w*(?: +\w+)+) *(?=[,)]|$)")
MOST_REPAIRS = 8  # Each one reads the whole file again.


def explain_syntax(error: SyntaxError, source: Source) -> Advice:
    if found := re.search(r"'\]' does not match opening parenthesis '\(' on line (\d+)", error.msg):
        # In a list of many lines, Python only notices a missing ) at the list's end.
        return replace(_never_closed("("), place=Location(source.file, int(found[1])))
    number = error.lineno or 1
    # A mistake at the very end of a file is reported on whatever blank line comes last.
    number = min(number, source.text.rstrip().count("\n") + 1)
    if earlier := explain_indent(error, source, number):
        return earlier
    line = source.line(number)
    advice = (
        _pasted_character(error.msg, line)
        or _unclosed_bracket(error.msg)
        or _first_match(SURE_CAUSES, error.msg)
        or _first_match(HABITS, _only_code(line))
        or _misspelt_keyword(source, number)
        or _missing_quotes(source, number)
        or _by_repair(source, number)
        or _first_match(LIKELY_CAUSES, error.msg)
        or _stray_branch(line)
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


def _missing_quotes(source: Source, number: int) -> Advice | None:
    """Several words where one value belongs, unless they look like names that lack a comma."""
    line = source.line(number)
    code = _only_code(line)
    others = " ".join(map(_only_code, source.lines[: number - 1] + source.lines[number:]))
    known = {*re.findall(r"\w+", others), *dir(builtins), *keyword.kwlist}
    for found in islice(BARE_WORDS.finditer(code), MOST_REPAIRS):
        words = found[1].split()
        is_whole_value = found[0][0] == "=" and found.end() == len(code)
        is_text = words[0] not in known or (is_whole_value and found[1].istitle())
        quoted = f'{line[: found.start(1)]}""{line[found.end(1) :]}'
        if is_text and _is_cured_by(quoted, source, number):
            return Advice("Text needs quotes around it.", f'Write it like this: "{found[1]}"')
    return None


def _by_repair(source: Source, number: int) -> Advice | None:
    """Causes that Python's words do not always give away: make the repair and see if it helps."""
    code = _only_code(source.line(number)).replace('"', "x")
    for repaired, advice in islice(_repairs(code), MOST_REPAIRS):
        if _is_cured_by(repaired, source, number):
            return advice
    return None


def _repairs(code: str) -> Iterator[tuple[str, Advice]]:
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


def _is_cured_by(new_line: str, source: Source, number: int) -> bool:
    error = source.error_with(number, new_line)
    return not error or ((error.lineno or 0) > number and "unexpected indent" not in error.msg)


def _stray_branch(line: str) -> Advice | None:
    if found := re.match(r"\s*(else|elif|except|finally)\b", line):
        partner = "if" if found[1].startswith("el") else "try"
        return Advice(
            f"This {found[1]} has no {partner} to belong to.",
            f"Line it up exactly under its {partner}, with only indented lines between them.",
        )
    return None

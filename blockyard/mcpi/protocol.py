"""Read one line from a script: `name(a,b,c)`, with no escaping."""

import re
from codecs import getincrementaldecoder
from collections.abc import Iterator, Sequence
from math import floor, isfinite
from typing import NamedTuple

from core.mistakes.errors import Mistake

LONGEST_LINE = 64 * 1024  # Bytes.
LONGEST_QUOTE = 40  # Letters of a script's text that a message repeats.

_NAME = re.compile(r"\s*([A-Za-z][\w.]{0,63})\s*(?:\(|$)", re.ASCII)
_QUERY = re.compile(r".+\.((get|spawn|remove)\w*|hits|posts)")
_SET_BLOCK = r"world\.setBlock\((-?#),(-?#),(-?#),(#)(?:,(#))?(?:,#)?\)\n".replace(
    "#", "[0-9]{1,9}"
)
_ROW, _RUN = re.compile(_SET_BLOCK), re.compile(f"(?:{_SET_BLOCK}){{4,512}}".encode())
_COMMAND = re.compile(rb"\s*(world|player|entity|camera|chat|events)(\.\w+)+\s*\(")
_WEB = re.compile(rb"[A-Z]{3,} [/*]|[A-Z]{3,} \S+ HTTP/|\x16\x03")  # The last is HTTPS.


class Request(NamedTuple):
    """`text` is all between the brackets. `fault` says why the line cannot be obeyed, if so."""

    name: str
    text: str
    fault: str = ""
    is_run: bool = False  # If so, `text` is many whole setBlock lines.

    @property
    def arguments(self) -> list[str]:
        return self.text.split(",") if self.text.strip() else []


def parse(line: bytes) -> Request:
    """Never raises: even a broken line needs a name, to tell whether an answer is awaited."""
    text = _text_of(line).strip()
    start = _NAME.match(text)
    if not start or "." not in start[1]:
        return Request("", "", f"{quote(text)} is not a command.")
    name, rest = start[1], text[start.end() :]
    if len(line) > LONGEST_LINE and name != "chat.post":
        return Request(name, "", f"The line is longer than {LONGEST_LINE // 1024} KB.")
    if rest.endswith(")"):
        return Request(name, rest[:-1])
    if name == "chat.post":  # The first line of a message that has several.
        return Request(name, rest)
    return Request(name, "", "A bracket is missing.")


def parse_after_chat(line: bytes) -> Request:
    """The client sends a message's line breaks as they are, so what follows may be more of it."""
    return parse(line if _COMMAND.match(line) else b"chat.post(" + line)


def parse_run(data: bytes | bytearray) -> Request | None:
    """The setBlock lines at the start of `data`, if it has several. They are quicker together."""
    run = _RUN.match(data)
    return Request("world.setBlock", run[0].decode(), is_run=True) if run else None


def rows_of(run: Request) -> Iterator[tuple[int, int, int, tuple[int, int]]]:
    """The x, y, z and (id, data) of each line."""
    for x, y, z, block, data in _ROW.findall(run.text):
        yield int(x), int(y), int(z), (int(block), int(data or 0))


def is_query(name: str) -> bool:
    """Whether a script waits for an answer. It would take a stray one for the next answer."""
    return _QUERY.fullmatch(name) is not None


def is_from_the_web(line: bytes) -> bool:
    """A web page can post to this computer, with commands in the body of its request."""
    return _WEB.match(line) is not None


def decimals(words: Sequence[str], count: int) -> list[float]:
    """The first `count` numbers. Minecraft ignores any more, and lessons rely on that."""
    _check_count(words, count)
    return [_decimal(word) for word in words[:count]]


def wholes(words: Sequence[str], count: int) -> list[int]:
    """Likewise, rounded down."""
    _check_count(words, count)
    try:
        return list(map(int, words[:count]))
    except ValueError:
        return [floor(_decimal(word)) for word in words[:count]]


def quote(text: str) -> str:
    return f'"{text[:LONGEST_QUOTE]}{"…" if len(text) > LONGEST_QUOTE else ""}"'


def _text_of(line: bytes) -> str:
    """Today's client sends UTF-8. The Pi's own protocol, and the books' kits, use code page 437."""
    try:
        return getincrementaldecoder("utf-8")().decode(line, final=len(line) <= LONGEST_LINE)
    except UnicodeDecodeError:
        return line.decode("cp437")


def _check_count(words: Sequence[str], count: int) -> None:
    if len(words) < count:
        numbers = "a number" if count == 1 else f"{count} numbers"
        raise Mistake(f"It needs {numbers}, and got {len(words)}.", "Is one missing?")


def _decimal(word: str) -> float:
    try:
        if isfinite(number := float(word)):
            return number
    except ValueError:
        pass
    raise Mistake(f"{quote(word)} is not a number.", "Check what goes in the brackets.")

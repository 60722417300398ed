import re
from math import floor
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from mcpi import minecraft
from mcpi.util import flatten_parameters_to_bytestring

from blockyard.mcpi import protocol
from blockyard.mcpi.protocol import Request, decimals, is_query, parse, wholes
from core.mistakes.errors import Mistake

finite = st.floats(allow_nan=False, allow_infinity=False)
small = st.integers(-999, 999)


def as_sent(name, *values):
    return name + b"(" + flatten_parameters_to_bytestring(values) + b")"


@given(st.sampled_from([b"", b"world.getBlock(", b"chat.post"]), st.binary(), st.booleans())
def test_any_bytes_become_a_request_or_a_fault(start, rest, closed):
    request = parse(start + rest + b")" * closed)
    assert request.name or request.fault
    assert len(request.fault) < 100
    if start.endswith(b"("):
        assert request.name == "world.getBlock"


@given(st.text(st.characters(codec="utf-8", exclude_characters="\n")))
def test_chat_text_arrives_as_it_was_sent(text):
    assert parse(as_sent(b"chat.post", text)) == Request("chat.post", text)


@given(st.lists(finite | small, max_size=8))
def test_numbers_arrive_as_they_were_sent(numbers):
    words = parse(as_sent(b"player.setPos", numbers)).arguments
    assert decimals(words, len(numbers)) == numbers
    assert wholes(words, len(numbers)) == [floor(number) for number in numbers]
    with pytest.raises(Mistake, match=f"got {len(numbers)}"):
        wholes(words, len(numbers) + 1)


@given(st.text() | st.sampled_from(["nan", "inf", "-inf", "1e999", "9" * 5000]))
def test_any_word_is_a_number_or_a_mistake(word):
    try:
        (number,) = wholes([word], 1)
    except Mistake as mistake:
        assert "is not a number" in mistake.message
    else:
        assert number == pytest.approx(floor(float(word)))


@given(st.lists(st.tuples(small, small, small, st.lists(small, min_size=1, max_size=3))))
def test_a_run_reads_as_its_lines_do(rows):
    lines = [as_sent(b"world.setBlock", row) for row in rows]
    run = protocol.parse_run(b"".join(line + b"\n" for line in lines))
    if len(rows) >= 4 and all(min(row[3]) >= 0 for row in rows[:4]):
        assert run
    found = list(protocol.rows_of(run)) if run else []
    assert len(found) == (run.text.count("\n") if run else 0)
    for (x, y, z, code), line in zip(found, lines, strict=False):
        assert [x, y, z, *code] == wholes([*parse(line).arguments, "0"], 5)


def test_a_query_is_exactly_what_the_client_waits_for():
    source = Path(minecraft.__file__).read_text()
    calls = re.findall(r'conn\.(send\w*)\((self\.pkg \+ )?b"([\w.]+)"', source)
    assert len(calls) > 40
    for method, prefixed, name in calls:
        assert is_query("player" * bool(prefixed) + name) == (method == "sendReceive"), name

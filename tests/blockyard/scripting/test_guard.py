import sys

import pytest

from blockyard.scripting.script import Script, ScriptError

# fmt: off
ENDLESS = [
    ("x = 0\nwhile True:\n    x += 1", 2),
    ("while True: pass", 1),
    ("while True:\n    for i in range(10):\n        pass", 1),
    ("for i in range(10):\n    while True:\n        pass", 2),
    ("def step():\n    for i in range(50):\n        pass\nwhile True:\n    step()", 4),
    ("def spin():\n    while True:\n        pass\nfor i in range(3):\n    spin()", 2),
    ("while True:\n    try:\n        x = [i for i in range(9)]\n    except:\n        pass", 1),
    ("try:\n    while True:\n        pass\nexcept BaseException:\n    pass", 2),
    ("def f():\n    try:\n        while True: pass\n    finally:\n        return 1\nf()", 3),
    ("import contextlib\nwith contextlib.suppress(BaseException):\n    while True: pass", 3),
    ("import itertools\nx = [i for i in itertools.count() if i < 0]", 2),
    ("x = 1\nx = any(i < 0 for i in range(10**15))", 2),
    ("def ones():\n    while True:\n        yield 1\nsum(ones())", 2),
]
SLOW = [
    ("x = 1\nx = sum(range(10**15))", 2),
    ("def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nfib(99)", 1),
    ("fib = lambda n: n if n < 2 else fib(n - 1) + fib(n - 2)\nfib(99)", 1),
]
# fmt: on


@pytest.fixture
def hurry(monkeypatch):
    monkeypatch.setattr(Script, "load_seconds", 0.25)
    monkeypatch.setattr(Script, "call_seconds", 0.25)


@pytest.mark.parametrize(("text", "line"), ENDLESS)
def test_an_endless_loop_is_stopped_and_its_own_line_blamed(hurry, script, problem_of, text, line):
    problem = problem_of(script(text).run)
    assert "loop never ends" in problem.message
    assert problem.line == line


@pytest.mark.parametrize(("text", "line"), SLOW)
def test_slow_code_with_no_loop_is_stopped(hurry, script, problem_of, text, line):
    problem = problem_of(script(text).run)
    assert "takes too long" in problem.message
    assert problem.line == line


def test_a_loop_in_a_helper_is_stopped(hurry, script, problem_of, tmp_path):
    problem = problem_of(script("import spin", {"spin.py": "\nwhile True: pass"}).run)
    assert (problem.file, problem.line) == (str(tmp_path / "spin.py"), 2)


def test_other_handlers_still_work_after_one_is_stopped(hurry, script, problem_of):
    scene = script("def spin():\n    while True: pass\ndef add(a, b):\n    return a + b")
    names = scene.run()
    assert problem_of(scene.call, names["spin"]).line == 2
    assert scene.call(names["add"], 1, 2) == 3
    assert names["add"](1, 2) == 3


def test_a_handler_may_loop_for_ever_if_it_yields(hurry, script, problem_of):
    scene = script("def blink():\n    for i in range(2):\n        yield i\n    while True: pass")
    steps = scene.call(scene.run()["blink"])
    assert [scene.call(next, steps, None) for _ in range(2)] == [0, 1]
    assert problem_of(scene.call, next, steps, None).line == 4


NESTED = """\
def quick():
    for i in range(20): pass
def spin():
    while True: pass
def broken():
    1 / 0
def again(call):
    call(again, call)
def forever(call):
    while True:
        call(quick)
def once(call, function):
    call(function)
"""


def test_nested_calls_do_not_renew_the_deadline_or_take_the_blame(hurry, script, problem_of):
    scene = script(NESTED)
    blamed = []

    def call(function):
        try:
            scene.call(function)
        except ScriptError:
            blamed.append(function)

    assert problem_of(scene.call, scene.run()["forever"], call).line == 10
    assert blamed == []


@pytest.mark.parametrize(("inner", "line"), [("spin", 4), ("broken", 6)])
def test_a_nested_failure_keeps_its_own_line(hurry, script, problem_of, inner, line):
    scene = script(NESTED)
    names = scene.run()
    assert problem_of(scene.call, names["once"], scene.call, names[inner]).line == line


def test_recursion_through_nested_calls_is_explained(script, problem_of):
    scene = script(NESTED)
    problem = problem_of(scene.call, scene.run()["again"], scene.call)
    assert (problem.line, problem.message) == (8, "again keeps calling itself and never finishes.")


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS reports only the most ever held")
def test_a_list_that_grows_for_ever_is_stopped(script, problem_of):
    scene = script("hoard = []\nwhile True:\n    hoard.append('x' * (9000 + len(hoard) % 2))")
    scene.memory_bytes = 30_000_000
    problem = problem_of(scene.run)
    assert "more and more memory" in problem.message
    assert problem.line == 2


def test_ctrl_c_passes_through(script):
    scene = script("def f():\n    raise KeyboardInterrupt")
    with pytest.raises(KeyboardInterrupt):
        scene.call(scene.run()["f"])


ORDINARY = """\
import enum, time, typing
class Bed:
    "About beds."
    SIZES = [2 ** n for n in range(3)]
    def sleep(self):
        "About sleep."
        return "zzz"
class Side(enum.Enum):
    LEFT = 1
class Spot(typing.NamedTuple):
    x: int
def sum(numbers):
    return len(numbers)
def input(key):
    return key
for n in range(3):
    continue
else:
    ended = (lambda a=2: a ** -1.0)()
result = [Bed.__doc__, Bed.sleep.__doc__, Bed().sleep(), Bed.SIZES, [s.name for s in Side],
          Spot(1).x, sum(range(4)), input("e"), ended, f"{2 ** n}", 1 ** 10 ** 9, time]
"""


def test_the_checks_do_not_change_what_a_script_means(script):
    plain = {"__name__": "__main__"}
    exec(ORDINARY, plain)
    assert script(ORDINARY).run()["result"] == plain["result"]


def test_a_long_elif_chain_compiles(script):
    chain = "".join(f"elif n == {i}:\n    found = {i}\n" for i in range(1, 300))
    assert script("n = 299\nif n == 0:\n    pass\n" + chain).run()["found"] == 299

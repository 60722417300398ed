"""Each row is a scene, the line at fault, and words from the message and from the hint."""

import re
import sys
from types import ModuleType

import pytest

from core.mistakes.errors import Mistake

# fmt: off
SYNTAX = [
    ("x = 1\nif x > 0\n    pass", 2, "colon is missing", "end with :"),
    ("def f()\n    pass", 1, "colon is missing", "end with :"),
    ("for i in range(3)  # three\n    pass", 1, "colon is missing", "end with :"),
    ("class Pig(object)\n    pass", 1, "colon is missing", "end with :"),
    ("if 1:\n    pass\nelse\n    pass", 3, "colon is missing", "end with :"),
    ("while True;\n    pass", 1, "colon is missing", "end with :"),
    ("x = (1, 2\ny = 3", 1, "bracket ( on this line is never closed", "Add a )"),
    ("print(1\nprint(2)", 1, "bracket ( on this line is never closed", "Add a )"),
    ("x = [1,\n  2,\n\ndef f():\n    pass", 1, "bracket [ on this line", "Add a ]"),
    ("x = [\n    max(1, 2,\n    max(3, 4),\n]", 2, "bracket ( on this line", "Add a )"),
    ("def mine(:\n    pass", 1, "bracket ( on this line", "Add a )"),
    ("if max(1, 2, key=abs:\n    pass", 1, "bracket ( on this line", "Add a )"),
    ("SIZE 4", 1, "An = seems to be missing", "score = 0"),
    ("from math import sin cos", 1, "comma", "comma"),
    ("for x z in []:\n    pass", 1, "comma", "comma"),
    ("def build tower():\n    pass", 1, "cannot have spaces", "build_tower"),
    ("x = max(1, 2))", 1, "has a ) with no opening", "Take it out"),
    ("x = [1, 2)", 1, "opened with [ is closed with )", "pairs"),
    ("x = 1\ny = 'hello\nz = 2", 2, "quote on this line is never closed", "both ends"),
    ("y = f'hello {1}\nz = 2", 1, "quote on this line is never closed", "both ends"),
    ('x = 1\n"""About\nz = 2', 2, "three quotes", "same three"),
    ("x = f'{1'", 1, "f-string", 'f"Score: {score}"'),
    ("x = 1\ny = f'{x +}'", 2, "f-string", 'f"Score: {score}"'),
    ("x = 1\nif x = 1:\n    pass", 2, "uses = to compare", "=="),
    ("x = 1\nif x > 0 and x = 1:\n    pass", 2, "uses = to compare", "=="),
    ("x = 1\nwhile max(x, 1, key=abs) = 'a':\n    pass", 2, "uses = to compare", "=="),
    ("x = [\n    max(1, 2)\n    max(3, 4),\n]", 2, "comma", "comma"),
    ("x = max(1 2)", 1, "comma", "comma"),
    ("x = {'a' 1}", 1, "comma", "comma"),
    ("print 'hello'", 1, "print needs brackets", 'print("Hello")'),
    ("improt math", 1, "word improt", "Did you mean import?"),
    ("form math import sin", 1, "word form", "Did you mean from?"),
    ("from math imoprt sin", 1, "word imoprt", "Did you mean import?"),
    ("whlie True:\n    pass", 1, "word whlie", "Did you mean while?"),
    ("Def f():\n    pass", 1, "word Def", "Did you mean def?"),
    ("function f():\n    pass", 1, "word function", "Did you mean def?"),
    ("def f():\n    retrun 3", 2, "word retrun", "Did you mean return?"),
    ("def f():\n    yeild 0.5", 2, "word yeild", "Did you mean yield?"),
    ("if 1:\n    pass\nesle:\n    pass", 3, "word esle", "Did you mean else?"),
    ("if 1 AND 2:\n    pass", 1, "word AND", "Did you mean and?"),
    ("fro i in range(3):\n    pass", 1, "word fro", "Did you mean for?"),
    ("if 1:\n    pass\nelse if 2:\n    pass", 3, "one word", "elif"),
    ("if 1:\n    pass\nelse 2 > 1:\n    pass", 3, "cannot have a condition", "elif"),
    ("x = 1\nelse:\n    pass", 2, "else has no if", "Line it up"),
    ("for i in range(3):\n    yield 1", 2, "yield only works inside a rule", "into a rule"),
    ("x = 1\nreturn x", 2, "return only works inside a function", "def"),
    ("break", 1, "break only works inside a loop", "while"),
    ("if 1 && 2:\n    pass", 1, "&&", "and, or, not"),
    ("x = 1\nx++", 2, "no ++", "+= 1"),
    ("if 1 => 2:\n    pass", 1, "wrong way round", ">="),
    ("// a comment", 1, "comment", "#"),
    ("class = 3", 1, "class is one of Python's own words", "my_class"),
    ("top speed = 3", 1, "cannot have spaces", "top_speed"),
    ("def jump:\n    pass", 1, "def needs brackets", "():"),
    ("x = 1\ny = 2x", 2, "number here runs straight into letters", "2 * x"),
    ("x = 07", 1, "cannot start with 0", "7"),
    ("max(key=abs, 3)", 1, "no name comes after", "first"),
    ("def f(a=1, b):\n    pass", 1, "no default", "last"),
    ("3 = x", 1, "cannot be given a value", "left"),
    ("x = 1 +", 1, "cannot understand this line", "missing"),
    ("x = \u201chello\u201d", 1, "curly quotes", "straight"),
    ("x = 'hello\u2019", 1, "curly quotes", "straight"),
    ("if 1:\n\u00a0\u00a0\u00a0\u00a0pass", 2, "non-breaking space", "type it again"),
    ("x =\u200b 1", 1, "invisible character", "type it again"),
    ("x = 3 \u2013 1", 1, "character \u2013", "Type -"),
    ("def f():\npass", 2, "Line 1 ends with a colon", "four more spaces"),
    ("def f():\n\n\n", 1, "Line 1 ends with a colon", "pass"),
    ("x = 1\n    y = 2", 2, "indented too far", "Line it up"),
    ("if 1:\n    x = 1\n  y = 2", 3, "does not line up", "four spaces"),
    ("if 1:\n        x = 1\n\ty = 2", 3, "with a tab", "space bar"),
]
PIG = "class Pig:\n    speed = 1\n    def walk(self, steps=1):\n        pass\n"
NAMES = [
    ("height = 3\nprint(hieght)", 2, "name hieght", "Did you mean height?"),
    ("class Grass: pass\nx = grass", 2, "name grass", "Did you mean Grass?"),
    ("pritn(1)", 1, "name pritn", "Did you mean print?"),
    ("x = true", 1, "name true", "Did you mean True?"),
    ("x = orange", 1, "name orange", '"orange"'),
    ("x = SIZE\n\nSIZE = 3", 1, "before line 3", "top down"),
    ("build()\ndef build():\n    pass", 1, "before line 2", "top down"),
    ("score += 1", 1, "score has no value yet", "starting value"),
    ("def f():\n    top = 1\nf()\nprint(top)", 4, "name top", "only exists inside f"),
    (PIG + "    def run(self):\n        return speed\nPig().run()", 6, "name speed", "self.speed?"),
    ("def f():\n    self.x = 1\nf()", 2, "name self", "def think(self)"),
    ("x = sin(1)", 1, "name sin", "from math import sin"),
    ("x = randint(1, 2)", 1, "name randint", "from random import randint"),
    ("x = math.pi", 1, "name math", "import math"),
    ("x = World()", 1, "name World", "from blockyard.scene import World"),
    ("x = Wrold()", 1, "name Wrold", "Did you mean World? Import it"),
    ("x = [nope for i in range(2)]", 1, "name nope", ""),
    ("score = 0\ndef f():\n    score += 1\nf()", 3, "changes score", "game.keep(score=0)"),
    ("def f():\n    n += 1\nf()", 2, "n is used here before it has a value", "game.keep"),
    (PIG + "Pig().wlak()", 5, "A Pig has nothing called wlak", "Did you mean walk?"),
    (PIG + "Pig.sped", 5, "The class Pig has nothing called sped", "Did you mean speed?"),
    (PIG + "Pig().zzz", 5, "nothing called zzz", "It has speed and walk."),
    (PIG + "Pig().walk.x", 5, "A function has nothing called x", "Pig().walk().x"),
    ("import math\nmath.sqr(2)", 2, "module math has nothing called sqr", "Did you mean sqrt?"),
    ("target = None\nprint(target.cell)", 2, "target is None (nothing), so it has no .cell",
     "if target:"),
    ("target = None\ntarget.x = 1", 2, "target is None", "if target:"),
    ("a = []\na.push(1)", 2, "A list has nothing called push", "append"),
    ("a = []\na.length", 2, "nothing called length", "len(a)"),
    ("class A:\n    __slots__ = ('size',)\na = A()\na.szie = 1", 4, "An A has nothing", "size?"),
    ("class A:\n    x = property(id)\na = A()\na.x = 1", 4, "a.x can be read, but not", ""),
    ("import maths", 1, "no module called maths", "Did you mean math?"),
    ("import shapes", 1, "no module called shapes", "shapes.py"),
    ("import math.py", 1, "no module called math.py", "import math"),
    ("import json.decodr", 1, "no module called json.decodr", "Did you mean json.decoder?"),
    ("from math import (\n    sin,\n    coss,\n)", 3, "nothing called coss", "Did you mean cos?"),
    ("from blockyard.scene import Wrold", 1, "nothing called Wrold", "Did you mean World?"),
    ("from blockyard import World", 1, "nothing called World", "from blockyard.scene import"),
    ("from . import shapes", 1, "starts with a dot", "Leave the dot out"),
]
TOWER = "def tower(x, height=3):\n    pass\n"
CALLS = [
    (TOWER + "tower(1, hieght=2)", 3, "tower has no setting called hieght", "Did you mean height?"),
    (TOWER + "tower(\n    1,\n    zzz=2,\n)", 5, "called zzz", "It knows x and height."),
    (PIG + "[Pig()][0].walk(step=2)", 5, "walk has no setting called step", "Did you mean steps?"),
    ("from core_api import Problem\nProblem(fiel='a')", 2, "Problem has no setting", "file?"),
    ("import core_api\ncore_api.nearest('a', [], cutof=1)", 2, "called cutof", "cutoff?"),
    ("print(1, edn='')", 1, "print has no setting called edn", "Did you mean end?"),
    (TOWER + "tower()", 3, "tower needs a value for x", "tower(x, height=...)"),
    (TOWER + "tower(1, 2, 3)", 3, "tower takes 2 values, but is given 3", "tower(x, height=...)"),
    (TOWER + "tower(1, x=2)", 3, "given x twice", "tower(x, height=...)"),
    (PIG + "Pig().walk(1, 2)", 5, "walk takes 1 value, but is given 2", "walk(steps=...)"),
    (PIG + "Pig.walk()", 5, "class itself", "object"),
    (PIG + "Pig(3)", 5, "Pig does not take any values", "empty"),
    ("class A:\n    def go():\n        pass\nA().go()", 2, "needs self", "def go(self):"),
    ("len(1, 2)", 1, "len is not given the values it needs", "one argument"),
]
VALUES = [
    ("x = 'Score: ' + 3", 1, "+ between text and a whole number", 'f"Score: {score}"'),
    ("x = 3.5 + 'a'", 1, "+ between a decimal number and text", 'f"Score: {score}"'),
    ("def f(): pass\nx = f() - 1", 2, "- between None and a whole number", "return"),
    ("def f(): pass\nx = f < 1", 2, "compare a function with a whole number", "brackets"),
    ("n = 'a'\nx = 2 ** n", 2, "** between a whole number and text", ""),
    ("for i in range(5 / 2):\n    pass", 1, "whole number is needed here, not a decimal", "int("),
    ("import random\nrandom.randint(1, 2.5)", 2, "whole number is needed here", "int("),
    ("x = [1, 2][0.5]", 1, "must be a whole number", "int("),
    ("for i in 10:\n    pass", 1, "cannot go through a whole number", "range(10)"),
    ("x, y = 3", 1, "needs several values", "each name"),
    ("x = 2(3)", 1, "follow a whole number", "comma"),
    ("x = print[1]", 1, "follow a function", "brackets"),
    ("x = (1, 2)\nx[0] = 3", 2, "parts of a tuple cannot be changed", "list"),
    ("x = {[1]: 2}", 1, "cannot be a list", "tuple"),
    ("x = 0\ny = 1 / x", 2, "divides by zero", "not 0"),
    ("x = 1 % 0", 1, "divides by zero", "not 0"),
    ("trees = [1, 2]\ntrees[2]", 2, "trees has no item at that position", "from 0 to 1"),
    ("trees = []\ntrees[0]", 2, "trees has no item", "empty"),
    ("bag = {'apple': 1}\nbag['aple']", 2, "bag has no key 'aple'", "Did you mean 'apple'?"),
    ("int('ten')", 1, "'ten' cannot be turned into a whole number", "digits"),
    ("x, y = 1, 2, 3", 1, "more values here than the 2 names", "one name"),
    ("x, y, z = 1, 2", 1, "needs 3 values, but gets 2", "one name"),
    ("import math\nmath.sqrt(-1)", 2, "no answer", "negative"),
    ("import random\nrandom.randint(5, 1)", 2, "no numbers to choose from", "smaller"),
    ("import random\nrandom.choice([])", 2, "list is empty", "if"),
    ("max([])", 1, "list is empty", "if"),
    ("int(float('nan'))", 1, "infinite or NaN", "sum"),
    ("import math\nmath.exp(1000)", 2, "too big", "smaller"),
    ("x = 9 ** 9 ** 9", 1, "too big", "smaller"),
    ("d = {1: 1}\nfor k in d:\n    d[k + 1] = 1", 2, "adds to or removes", "copy"),
    ("assert 1 > 2, 'too low'", 1, "not true: too low", "Print"),
    ("raise RuntimeError('a < b \u5c71')", 1, "RuntimeError: a < b \u5c71", "print"),
    ("raise GeneratorExit", 1, "GeneratorExit.", "print"),
    ("x = 1\neval('1 +')", 2, "SyntaxError", "print"),
    ("class E(Exception):\n    def __str__(self):\n        1 / 0\nraise E", 4, "with E.", "print"),
    ("class E(Exception):\n    def __str__(self):\n        while 1: pass\nraise E", 4, "E.", ""),
    ("raise MemoryError", 1, "more memory", "smaller"),
]
REFUSED = [
    ("def f(n):\n    return f(n + 1)\nf(0)", 2, "f keeps calling itself", "Add an if"),
    ("def a():\n    b()\ndef b():\n    a()\na()", 2, "a keeps calling itself", "Add an if"),
    ("import sys\nsys.exit(1)", 2, "would close the whole game", "return"),
    ("exit()", 1, "would close the whole game", "return"),
    ("quit()", 1, "would close the whole game", "return"),
    ("name = input('Who? ')", 1, "input() waits for typing", "@game.on"),
    ("breakpoint()", 1, "wait for typing", "print"),
    ("import time\ntime.sleep(1)", 2, "time.sleep would freeze", "yield"),
    ("import time as t\nnap = t.sleep\nnap(1)", 3, "time.sleep would freeze", "yield"),
    ("from time import sleep as nap\nnap(1)", 2, "time.sleep would freeze", "yield"),
    ("from time import *\nsleep(1)", 2, "time.sleep would freeze", "yield"),
    ("from core_api import *\ntime.sleep(1)", 2, "time.sleep would freeze", "yield"),
]
MEMBERS = [
    ("class Pig(Checked):\n    speed = 1\n\n    def thnik(self):\n        pass", 5),
    ("class Pig(Checked):\n    @staticmethod\n    def thnik():\n        pass", 4),
    ("class A:\n    thnik = 1\nclass Pig(Checked):\n    def f(): thnik = 2\n    thnik: int = 3", 6),
    ("class Mixin:\n    thnik = 1\nclass Pig(Mixin, Checked):\n    pass", 3),
]
# fmt: on


class Checked:
    def __init_subclass__(cls):
        if hasattr(cls, "thnik"):
            raise Mistake("There is no thnik.", "Did you mean think?", member="thnik")


@pytest.fixture(autouse=True)
def libraries(monkeypatch):
    """A small scene API, and a library that hands on the time module as Ursina does."""
    scene, api = ModuleType("blockyard.scene"), ModuleType("core_api")
    vars(scene).update(__all__=["World"], World=object)
    exec("import time\nfrom core.mistakes.errors import Problem, nearest", vars(api))
    api.Checked = Checked
    monkeypatch.setitem(sys.modules, "blockyard.scene", scene)
    monkeypatch.setitem(sys.modules, "core_api", api)


@pytest.mark.filterwarnings("ignore:.*randrange:DeprecationWarning")
@pytest.mark.parametrize(
    ("text", "line", "message", "hint"), SYNTAX + NAMES + CALLS + VALUES + REFUSED
)
def test_mistake(script, problem_of, text, line, message, hint):
    scene = script(text + "\n")
    problem = problem_of(scene.run)
    assert message in problem.message
    assert hint in problem.hint
    assert problem.hint
    assert (problem.file, problem.line) == (str(scene.path), line)
    assert problem.line_text == text.split("\n")[line - 1].strip()


@pytest.mark.parametrize(("text", "line"), MEMBERS)
def test_a_mistake_about_a_member_is_placed_on_that_member(script, problem_of, text, line):
    problem = problem_of(script("from core_api import Checked\n" + text).run)
    assert (problem.line, problem.message) == (line, "There is no thnik.")
    assert problem.hint == "Did you mean think?"


def test_our_names_are_suggested_before_those_inherited_from_the_engine(script, problem_of):
    entity = type("Entity", (), {"__module__": "ursina.entity", "hurts": 0, "rotation_y": 0})
    mob = type("Mob", (entity,), {"hurt": lambda self: None})()
    scene = script("def ours(mob):\n    mob.hurtss\ndef theirs(mob):\n    mob.rotaton_y")
    names = scene.run()
    assert problem_of(scene.call, names["ours"], mob).hint == "Did you mean hurt?"
    assert problem_of(scene.call, names["theirs"], mob).hint == "Did you mean rotation_y?"


def test_a_huge_line_and_a_huge_error_are_cut_short(script, problem_of):
    problem = problem_of(script(f"raise RuntimeError('{'a' * 100_000}')").run)
    assert len(problem.message) < 400
    assert len(problem.line_text) <= 200


@pytest.mark.parametrize("number", [2, 3, 4, 5, 6, 7])
@pytest.mark.parametrize("shift", [-2, -1, 1, 2, 3])
def test_a_wrong_indent_is_blamed_on_its_own_line(number, shift, script, problem_of):
    lines = ["def f():", "    a = 1", "    for x in []:", "        b = 2", "        c = 3"]
    lines += ["    if a:", "        d = 4", "        e = 5"]
    right = len(lines[number - 1]) - len(text := lines[number - 1].lstrip())
    lines[number - 1] = " " * (right + shift) + text
    problem = problem_of(script("\n".join(lines)).run)
    assert problem.line == number
    assert re.findall(r"with (\d+) spaces", problem.hint) in ([], [str(right)])

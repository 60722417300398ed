"""A hint works when it is followed: the code that it offers leads to no second problem."""

import re

import pytest

from blockyard.checking.check import check
from blockyard.desktop import ursina_app
from support.scenes import meadow

PIG = "class Pig(Mob):\n    {}\ngame.spawn(Pig, (3, 1, 3))"
RULE = '@game.on("e")\ndef go():\n    {}'
LAVA = "class Lava(Voxel):\n    {}\nworld[2, 1, 2] = Lava"

# Each row is a scene, and the piece of it that the hint's own code replaces.
SLIPS = [
    ("world[0, 1, 0] = Ston", "Ston"),
    ('world[0, 1, 0] = "stone"', '"stone"'),
    ("world[0, 1, 0] = Stone()", "Stone()"),
    ("world.fil(Stone, (2, 1, 2), (3, 1, 3))", "fil"),
    ("world.sphere(Stone, (5, 5, 5), 2)", "sphere"),
    ("world.fill(Stone, (2, 1, 2), (3, 1, 3), holow=True)", "holow"),
    ("world.fill(Stone, 2, 1, 2)", "world.fill(Stone, 2, 1, 2)"),
    ("world.landscape(lambda x: 0, Grass)", "lambda x:"),
    ("player.flying = true", "true"),
    ("player.flyng = True", "flyng"),
    ("player.jump", "player.jump"),
    ("world.fill", "world.fill"),
    ('game.play("beep")', '"beep"'),
    ('game.play("thud")', '"thud"'),
    ("game.say(Well done)", "Well done"),
    ('game.flash("ornage")', '"ornage"'),
    ('game.flash("ff8800")', '"ff8800"'),
    ("game.flash(#ff0000)", "#ff0000"),
    ("RED = #f00", "#f00"),
    ('game.hud.label("top rihgt", "Hi")', '"top rihgt"'),
    ('@game.on("spcae")\ndef go(): pass', '"spcae"'),
    ("@game.every\ndef go(): pass", "@game.every"),
    ('@game.on("e")\ndef go(key): pass', "def go(key):"),
    ("kept = game.keep(score=0)\n" + RULE.format("score += 1"), "score"),
    ("y = sin(3)", ""),
    ("y = random()", ""),
    ("y = random.random()", ""),
    ("Entity()", ""),
    ("y = noize(1)", "noize"),
    ("import maths", "maths"),
    ("pritn(1)", "pritn"),
    ("whlie False: pass", "whlie"),
    ("bag = []\nbag.push(1)", "push"),
    ("bag = []\nn = bag.length", "bag.length"),
    (RULE.format("wait(1)"), "wait(1)"),
    (RULE.format("sleep(1)"), "sleep(1)"),
    (RULE.format("game.wait(1)"), "game.wait(1)"),
    (LAVA.format("paint = flat(#ff0000)"), "#ff0000"),
    (LAVA.format('color = "red"'), 'color = "red"'),
    (LAVA.format('solid = "no"'), 'solid = "no"'),
    (PIG.format("def think(): pass"), "def think():"),
    (PIG.format("def thnik(self): pass"), "thnik"),
    (PIG.format("def think(self): wander()"), "wander"),
    (PIG.format('speed = "fast"'), '"fast"'),
]
OFFER = re.compile(
    r"Did you mean (.+?)\?|write (yield 1)|such as (\d)\.|Try (\S+?)(?: or |\.$)|^Write ([^:]+)$"
    r"|(?:like this|quotes|brackets|empty|after it|[Ww]rite): (.+)"
)


@pytest.fixture(autouse=True)
def _engine():
    ursina_app.start("none")


def advice_for(folder, code):
    """The hint of the one problem or notice, or None if there is none."""
    report = check(meadow(folder, code))
    said = [problem.hint for problem in report.problems]
    said += [re.split(r"(?<=\.) (?=[A-Z])", notice, maxsplit=1)[1] for notice in report.notices]
    assert len(said) <= 1, said
    return said[0] if said else None


@pytest.mark.parametrize(("code", "wrong"), SLIPS)
def test_the_code_in_a_hint_works(code, wrong, tmp_path):
    hint = advice_for(tmp_path, code)
    if wrong:
        offer = OFFER.search(hint)
        code = offer[offer.lastindex].join(code.rsplit(wrong, 1))
    if needed := re.search(r"Import it at the top: (.+)", hint):
        code = f"{needed[1]}\n{code}"
    assert advice_for(tmp_path, code) is None, code


@pytest.mark.parametrize(
    "code",
    [
        RULE.format("game.say(player.target)") + "\nplayer = FirstPerson()",
        "from ursina import EditorCamera\nEditorCamera()",
        "from ursina.prefabs.first_person_controller import FirstPersonController\n"
        "player = FirstPersonController()\nplayer.jump()",
        "game.run()",
        "player.cell = (1, 1, 1)",
    ],
)
def test_taking_out_the_line_that_a_hint_names_works(code, tmp_path):
    path = meadow(tmp_path, code)
    [problem] = check(path).problems
    named = re.search(r"Take (?:this line out|out line (\d+))", problem.hint)
    lines = path.read_text().split("\n")
    del lines[int(named[1] or problem.line) - 1]
    path.write_text("\n".join(lines))
    assert check(path).problems == []

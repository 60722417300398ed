"""An edit and its reverse leave what was played as it was, and only play has side effects."""

import shutil
from pathlib import Path
from tempfile import mkdtemp

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from core.saves.format import decode, encode
from support.playing import Playing
from support.saves import Shelf
from support.scenes import MEADOW

BAGS = "bag = game.inventory({Stone: 3})\n", "chest = game.inventory()\n"
TOWER = """
class Tower(Mob):
    def think(self):
        yield 1
"""
LEVEL = """
@game.level
def {0}():
    world[{1}, 1, 9] = Grass
    kept.entries += 1
"""
LEVELS = LEVEL.format("field", 1), LEVEL.format("cave", 2), LEVEL.format("moon", 3)
RULES = """
def note(what):
    with open(__file__ + ".log", "a") as log:
        print(what, file=log)

@game.on("b")
def build():
    kept.built += 1
    world[kept.built % 15, 3 + kept.built // 15, 5] = Stone
    bag.give(Stone, 2)
    chest.give(Grass)

@game.on("t")
def buy():
    game.spawn(Tower, (kept.built % 9 - 12, 1, 2 * len(game.mobs()) - 15)).number = kept.built
    game.mobs()[-1].hurt()
    player.reach += 1

@game.on("w")
def wait():
    player.speed += 1
    yield 1
    player.speed -= 1
    note("waited")

@game.on("l")
def plant():
    game.later(1, ripen, kept.built)

def ripen(row):
    note("ripened")
"""
SCENE = "".join([MEADOW, "kept = game.keep(built=0, entries=0)\n", *BAGS, TOWER, *LEVELS, RULES])

EDITS = [
    (BAGS[0], "shop = game.inventory({Stone: 99})\n" + BAGS[0]),
    ("".join(BAGS), "".join(BAGS[::-1])),
    (BAGS[0], ""),
    ("chest", "trunk"),
    ("Stone: 3", "Stone: 30"),
    ("game.inventory()", "game.inventory({Grass: 1, Stone: 0})"),
    ("built=0", "built=7"),
    (TOWER, TOWER + "player.reach = 3\n"),
    ("class Tower(Mob):", "class Tower(Mob):\n    health = 50\n    number = -1"),
    (TOWER, ""),
    ("Tower", "Turret"),
    ("Stone", "Slate"),
    *((level, "") for level in LEVELS),
    ("".join(LEVELS), ""),
    ("".join(LEVELS), "".join(LEVELS[::-1])),
    (LEVELS[0], LEVEL.format("intro", 9) + LEVELS[0]),
    (LEVELS[1], LEVEL.format("cave", 9) + LEVEL.format("cavern", 2)),
    (LEVELS[1], LEVEL.format("mine", 8)),
    ("def field", "def meadow"),
    ("ripen", "grow"),
    (RULES, ""),
    ("x=(-20, 20)", "x=(-3, 3)"),
    ("def build():", "def build()"),
    ("    world[2, 1, 9]", "    wrld[2, 1, 9]"),
]


class Pupil(RuleBasedStateMachine):
    """Keeps its own count of what play has reached."""

    def __init__(self):
        super().__init__()
        self.path = Path(mkdtemp()) / "game.py"
        self.path.write_text(SCENE)
        self.game = Playing(self.path, store=Shelf())
        self.level, self.entries = 1, 1
        self.is_waiting, self.planted = 0, {1: 0, 2: 0, 3: 0}
        self.reached = {"waited": 0, "ripened": 0}
        self.towers = {1: 0, 2: 0, 3: 0}

    def teardown(self):
        self.game.session.close()
        shutil.rmtree(self.path.parent)

    def played(self):
        game = self.game
        return (
            game.world.find(game["Stone"]),
            game.world.find(game["Grass"])[-1],
            [repr(game[name]) for name in ("kept", "bag", "chest")],
            [(mob.position, mob.ahead, mob.health, mob.number) for mob in game["game"].mobs()],
            (game.player.position, game.player.reach, game.simulation.levels.current),
            {name: each for name, each in game.simulation.levels.edits.items() if each},
        )

    def load(self, text):
        self.path.write_text(text)
        self.game.session.reload()

    def reopen(self, *, crashes):
        self.game.session.save()
        saved = Shelf.latest
        self.game.session.close()
        saved = saved if crashes else Shelf.latest
        self.game = Playing(self.path, memory=decode(encode(saved)), store=Shelf())
        self.is_waiting = 0

    @rule(key=st.sampled_from("btwl"))
    def press(self, key):
        self.game.press(key)
        self.is_waiting += key == "w"
        self.planted[self.level] += key == "l"
        self.towers[self.level] += key == "t"

    @rule()
    def let_every_wait_end(self):
        self.game.wait(1.1, right=0.2)
        self.reached["waited"] += self.is_waiting
        self.reached["ripened"] += self.planted[self.level]
        self.is_waiting = self.planted[self.level] = 0

    @rule(level=st.integers(1, 3))
    def go_to(self, level):
        self.game["game"].go_to(level)
        self.game.session.advance(0)
        self.level, self.entries, self.is_waiting = level, self.entries + 1, 0

    @rule(crashes=st.booleans())
    def leave_and_come_back(self, crashes):
        before = self.played()
        self.reopen(crashes=crashes)
        assert self.played() == before

    @rule(edit=st.sampled_from(EDITS), leaves_between=st.booleans())
    def edit_and_reverse(self, edit, leaves_between):
        before = self.played()
        assert edit[0] in SCENE
        self.load(SCENE.replace(*edit))
        if leaves_between and self.game.session.is_current:
            self.reopen(crashes=False)
        self.load(SCENE)
        self.is_waiting = 0
        assert self.played() == before

    @invariant()
    def only_play_has_had_effects(self):
        game, log = self.game, Path(f"{self.path}.log")
        noted = log.read_text().split() if log.exists() else []
        assert {what: noted.count(what) for what in self.reached} == self.reached
        assert (game["kept"].entries, game.player.speed) == (self.entries, 5 + self.is_waiting)
        assert len(game["game"].mobs()) == self.towers[self.level]
        assert game.player.reach == 7 + sum(self.towers.values())
        assert (game.session.problems, game.hud.card) == ([], None)


TestPupil = Pupil.TestCase
TestPupil.settings = settings(max_examples=30, stateful_step_count=25)

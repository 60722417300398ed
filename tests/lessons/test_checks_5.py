"""Lesson 5's checks, on right and wrong answers."""

from support.marking import BEFORE, END, Tries, answers_to, nudged

WINGS = 'Box("gold", size=(11, 1, 8), at=(10, 13, -1), pair=True, swings=True),'
TAIL = 'Box("firebrick", size=(3, 3, 11), at=(0, 8, -12)),'
FLOCK = "for x in range(-6, 7, 4):\n    game.spawn(Dragon, (x, 1, 0))"
COUNT = 'lambda: f"Friends: {sum(d.tame for d in game.mobs(Dragon))}"'
KING = "game.spawn(King, (0, 1, 4))"
RENAMED = {"Dragon": "Wyvern", "tame": "friendly"}


def with_parts(*boxes):
    return {**BEFORE, "# Body": "\n" + "".join(f'Box("red", {box}),\n' for box in boxes)}


FACE = Tries(
    right=[
        {"Dragon": "Robot", "tomato": "silver"},
        with_parts("size=(6, 6, 6), at=(0, 12, 9)", "size=(4, 2, 1), at=(0, 13, 12.5)"),
        with_parts("size=(2, 2, 1), at=(3, 10, 7)", "size=(2, 2, 1), at=(-3, 10, 7)"),
    ],
    wrong=[
        nudged("head and eyes", with_parts("size=(9, 8, 8), at=(0, 16, 8)")),
        nudged("hidden", with_parts("(2, 2, 2), at=(0, 9, 3)", "(2, 2, 1), at=(2, 9, 4)")),
        {**BEFORE, END: 'Box("red", size=(9, 8, 8), at=(0, 16, 8))'},
    ],
)
LIMBS = Tries(
    right=[
        {WINGS: 'Box("blue", size=(20, 2, 6), at=(14, 12, 2), pair=True, swings=True),'},
        {TAIL: 'Box("lime", size=(1, 1, 6), at=(0, 12, -8), swings=True),'},
        {
            WINGS: 'Box("red", (8, 1, 8), (9, 13, 0), swings=True),'
            'Box("tan", (8, 1, 8), (-9, 13, 0), swings=True),'
        },
    ],
    wrong=[
        nudged("swings=True", {"-1), pair=True, swings=True": "-1), pair=True"}),
        nudged("pair=True", {"-1), pair=True,": "-1),"}),
        nudged("place of their own", {"(10, 13, -1)": "(4, 3, 0)"}),
        nudged("tail", {"(0, 8, -12)": "(0, 8, 12)"}),
    ],
)
MANY = Tries(
    right=[
        {FLOCK: "for n in range(6):\n    game.spawn(Dragon, (0, 1, n))"},
        {FLOCK: "n = 0\nwhile n < 4:\n    game.spawn(Dragon, (n * 2, 1, 3))\n    n += 1"},
        {FLOCK: "def egg(x):\n    game.spawn(Dragon, (x, 1, 0))\n[egg(x) for x in (1, 3, 5, 7)]"},
    ],
    wrong=[
        nudged("loop", {FLOCK: "\n".join(f"game.spawn(Dragon, ({x}, 1, 0))" for x in range(4))}),
        nudged("one spot", {"(x, 1, 0)": "(0, 1, 0)"}),
        nudged("3 dragons", {"range(-6, 7, 4)": "range(1, 4)"}),
        {"    game.spawn(": "    pass\ngame.spawn("},
    ],
)
MIND = Tries(
    right=[
        RENAMED,
        {" and self.distance_to(player) > 3": "", "elif not self.tame": "else"},
        {"self.chase(player)": "self.chase(player, speed=1)", "(speed=0.7)": "()"},
    ],
    wrong=[
        nudged("start wild", {"tame = False": "tame = True"}),
        nudged("change think", {**BEFORE, "speed = 2": "speed = 2\n    tame = False"}),
        nudged("change think", {"> 3": "< 3"}),
    ],
)
TAME = Tries(
    right=[
        {**RENAMED, "feed": "stroke"},
        {"feed(self)": "feed(self, food)", "feed()": 'feed("cake")'},
        {
            "tame = False": 'mood = "wild"',
            "self.tame = True": 'self.mood = "happy"',
            "self.tame": '(self.mood == "happy")',
        },
    ],
    wrong=[
        nudged("self.tame", {"self.tame = True": "tame = True"}),
        nudged("all follow", {"self.tame = True": "Dragon.tame = True"}),
        nudged("brackets", {"dragon.feed()": "dragon.feed"}),
        nudged("method", {"dragon.feed()": "dragon.tame = True"}),
    ],
)
FRIENDS = Tries(
    right=[
        {"top right": "top", "Friends: ": "Tamed "},
        {COUNT: 'lambda: f"{len([d for d in game.mobs() if d.tame])} of {len(game.mobs())}"'},
        {COUNT: "lambda: len(pals)", "self.tame = True": "self.tame = True; pals.add(self)"}
        | {"class Grass": "pals = set()\nclass Grass"},
    ],
    wrong=[
        nudged("lambda", {"lambda: ": ""}),
        nudged("lambda", {'f"Friends': '"0 Friends'}),
        nudged("tame ones", {"sum(d.tame for d in game.mobs(Dragon))": "len(game.mobs())"}),
    ],
)
THE_KING = Tries(
    right=[
        {"King": "Queen", "speed = 4": "speed = Dragon.speed + 0.5"},
        {"    speed = 4\n": "", "self.burning = True": "self.speed = 6"},
        {"    speed = 4\n": "    def think(self):\n        self.chase(player, speed=5)\n"},
    ],
    wrong=[
        nudged("only a plan", {KING: ""}),
        nudged("only a plan", {KING: "game.spawn(Dragon, (0, 1, 4))"}),
        nudged("speed", {"    speed = 4\n": ""}),
        nudged("speed", {"    speed = 4\n": "", "speed = 2": "speed = 4"}),
        nudged("speed", {"    speed = 4\n": "", KING: f"for _ in range(4):\n    {KING}"}),
    ],
)

TestLesson5 = answers_to(
    "lesson5",
    {
        "Give it a face": FACE,
        "Legs, wings and a tail": LIMBS,
        "One plan, many dragons": MANY,
        "Give it a mind": MIND,
        "Tame one": TAME,
        "Count your friends": FRIENDS,
        "The dragon king": THE_KING,
    },
)

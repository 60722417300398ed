"""Lesson 3's checks, on what pupils might write."""

from support.marking import BEFORE, END, Tries, answers_to, nudged

NEIGHBOURS = "house(-11, 9)\nhouse(11, 9)"
WINDOWS = "    world[x - 2, 2, z - 3] = Window\n    world[x + 2, 2, z - 3] = Window"
ROOF = """\
    for step in range(5):
        world.fill(Tiles, (x - 4 + step, 4 + step, z - 4), (x + 4 - step, 4 + step, z + 4))"""
BLUE_HOUSES = "house(-20, 21, Slate)\nhouse(20, 21, Slate)\nhouse(-8, 28, Slate)"
LEAVES = "    world.ball(Leaves, (x, height + 1, z), radius=2.5)"
TRUNK = "    world.fill(Wood, (x, 1, z), (x, height, z))"
TWO_TREES = "tree(-19, 8, 5)\ntree(19, 8, 5)"
ROW = "for x in range(-30, 31, 6):\n    tree(x, 38, 7)"
MAGIC = "house(player.target.cell.x, player.target.cell.z, Leaves)"

HUT = """
def hut(across, along):
    for y in range(1, 4):
        world.fill(Wood, (across, y, along), (across + 4, y, along + 4))
"""
FIR = """
def fir(tall, across, along, needles=Leaves):
    for y in range(1, tall + 1):
        world[across, y, along] = Wood
    for ring in range(3):
        wide, y = 2 - ring, tall + ring
        world.fill(needles, (across - wide, y, along - wide), (across + wide, y, along + wide))

fir(4, -20, -5)
"""
ONE_ROOF = f"for x, z in [(0, 14)]:\n{WINDOWS}\n{ROOF}"

STEPS = {
    "Teach it a new word": Tries(
        right=[
            {**BEFORE, END: HUT},
            {"house(x: int, z: int)": "cottage(z, x)", "Plaster, (": "Slate, ("},
            {"z: int)": "z: int, tall=6)", "4, z + 3": "tall, z + 3"},
        ],
        wrong=[
            nudged("two parameters", {"x: int, z: int": ""}),
            nudged("use x and z", {"(x - 3, 0, z - 3), (x + 3, 4, z + 3)": "(0, 0, 0), (6, 4, 6)"}),
            nudged("build something", {**BEFORE, END: "def house(x, z):\n    print(x, z)"}),
            {**BEFORE, END: "world.fill(Plaster, (-3, 0, 11), (3, 4, 17), hollow=True)"},
        ],
    ),
    "Call it": Tries(
        right=[
            {NEIGHBOURS: "for x in (-7, 7):\n    house(x, 14)"},
            {NEIGHBOURS: "house(z=-20, x=30)\nhouse(0, 30)", "house": "home"},
            {NEIGHBOURS: "GAP = 15\nhouse(-GAP, 14)\nhouse(GAP, 14)\nhouse(GAP * 2, 14)"},
        ],
        wrong=[
            nudged("on top of", {NEIGHBOURS: "house(-1, 14)\nhouse(1, 14)"}),
            nudged("off the field", {NEIGHBOURS: "house(-100, 14)\nhouse(100, 14)"}),
            nudged("You have 1", {NEIGHBOURS: "house\nhouse"}),
            nudged("You have 2", {NEIGHBOURS: "house(11, 9)"}),
        ],
    ),
    "Change one, change them all": Tries(
        right=[
            {ROOF: "    world.fill(Wood, (x - 4, 5, z - 4), (x + 4, 5, z + 4))"},
            {WINDOWS: "    for side in (-3, 3):\n        world[x + side, 2, z] = Slate"},
            {ROOF: "    dome(x, z)", "world = ": (
                "def dome(x, z):\n    world.ball(Leaves, (x, 7, z), 3)\n\nworld = "
            )},
        ],
        wrong=[
            nudged("windows", {WINDOWS: ""}),
            nudged("roof", {ROOF: ""}),
            nudged("inside house", {**BEFORE, END: ONE_ROOF}),
            nudged("floating", {"        world.fill(Tiles": "        pass\n    world.fill(Tiles"}),
        ],
    ),
    "Another parameter": Tries(
        right=[
            {BLUE_HOUSES: "house(0, 30, top=Wood)", "roof": "top"},
            {BLUE_HOUSES: "for x in (-20, 20):\n    house(x, 25, Slate)", ": type = ": "="},
            {"roof: type = Tiles": "blue=False", "(roof,": "(Slate if blue else Tiles,",
             ", Slate)": ", True)"},
        ],
        wrong=[
            nudged("uses roof", {"fill(roof,": "fill(Tiles,"}),
            nudged("third value", {", Slate)": ")"}),
            nudged("alike", {"= Tiles": "= Slate"}),
            {**BEFORE, "fill(Tiles,": "fill(Slate,"},
        ],
    ),
    "A function of your own": Tries(
        right=[
            {**BEFORE, END: FIR},
            {"tree": "oak", "height": "h", "radius=2.5": "radius=h / 2", "(Leaves,": "(Tiles,"},
            {TRUNK: "    world.line(Wood, (x, 0, z), (x, height, z))", "height + 1": "height"},
        ],
        wrong=[
            nudged("Now call tree", {TWO_TREES: ""}),
            nudged("use x and z", {"(x, height + 1, z)": "(0, 6, 0)"}),
            nudged("for the leaves too", {"height + 1": "6"}),
            nudged("top of the trunk", {"(x, height, z)": "(x, 4, z)"}),
            nudged("both a trunk", {LEAVES: ""}),
            nudged("of its own", {**BEFORE, END: (
                "def tree():\n    world.ball(Leaves, (0, 6, 0), radius=2.5)\ntree()"
            )}),
        ],
    ),
    "A function in a loop": Tries(
        right=[
            {ROW: "for n in range(5):\n    tree(n * 7, 40, n + 3)", "tree": "oak"},
            {ROW: "z = 0\nwhile z < 40:\n    tree(-35, z, 6)\n    z += 4"},
            {ROW: f"{FIR}for x in [-9, 0, 9]:\n    for z in [36, 44]:\n        fir(5, x, z)"},
        ],
        wrong=[
            nudged("typing", {ROW: "\n".join(f"tree({x}, 38, 7)" for x in range(0, 30, 6))}),
            nudged("squashed", {"tree(x, 38": "tree(0, 38"}),
            nudged("squashed", {"range(-30, 31, 6)": "range(6)"}),
            nudged("five times", {"range(-30, 31, 6)": "(-30, 31, 6)"}),
        ],
    ),
    "A magic key": Tries(
        right=[
            {'on("h")': 'on("right click")', ", Leaves)": ")"},
            {MAGIC: "x, y, z = player.target.beside\n        tree(x, z, 6)"},
            {"    if player.target:": "    if not player.target:\n        return\n    else:"},
        ],
        wrong=[
            nudged("player.target.cell", {MAGIC: "house(0, -20, Leaves)"}),
            nudged("player.target.cell", {"cell.z": "cell.y"}),
            nudged("sky", {"if player.target:": "if player:"}),
            {'@game.on("h")\n': ""},
        ],
    ),
}  # fmt: skip

TestLesson3 = answers_to("lesson3", STEPS)

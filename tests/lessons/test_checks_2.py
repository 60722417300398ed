"""Lesson 2's checks, on what pupils might write."""

from support.marking import BEFORE, END, Tries, answers_to, nudged

TOWER = "for y in range(1, 7):\n    world[-6, y, 0] = Jade"
STRIPES = """\
    for y in range(2, 7, 2):
        world[-6, y, z] = Ruby
        world[6, y, z] = Ruby"""
PYRAMID = """\
for y in range(1, LAYERS + 1):
    size = LAYERS - y
    world.fill(Brick, (-size, y, 26 - size), (size, y, 26 + size))"""
TOP = "world.ball(Gold, (0, LAYERS + 1, 26), radius=1.5)"
CRUMBLE = """\
    for y in range(LAYERS + 3, 35):
        world.remove((0, y, 26))
        yield 0.05"""


def lines(*each):
    return "\n".join(each)


STEPS = {
    "A tower": Tries(
        right=[
            {TOWER: "for up in range(20):\n    world[9, up + 1, 4] = Gold"},
            {TOWER: "y = 1\nwhile y < 5:\n    world[-6, y, 0] = Ruby\n    y += 1"},
            {TOWER: "for y in [1, 2, 3, 4, 5]:\n    world.fill(Brick, (0, y, 5), (2, y, 7))"},
        ],
        wrong=[
            nudged("for loop", {TOWER: lines(*(f"world[-6, {y}, 0] = Jade" for y in range(1, 7)))}),
            nudged("for loop", {TOWER: "world.fill(Jade, (-6, 1, 0), (-6, 6, 0))"}),
            nudged("Use y", {"[-6, y, 0]": "[-6, 1, 0]"}),
            nudged("Use y", {"[-6, y, 0]": "[y, 1, 0]"}),
            {**BEFORE, "[-6, 1, 0]": "[-6, 7, 0]"},
        ],
    ),
    "A loop in a loop": Tries(
        right=[
            {"for z in range(-4, 12, 4)": "for x in [10, 15, 20]", "6, y, z]": "x, y, 3]"},
            {"for z in range(-4, 12, 4):\n    for y in range(1, 7):": (
                "for y in range(1, 7):\n    for z in range(-4, 12, 4):"
            )},
            {"range(1, 7)": "range(1, 9 + z)", "= Jade": "= Gold"},
        ],
        wrong=[
            nudged("use z", {"y, z]": "y, 0]"}),
            nudged("room", {"range(-4, 12, 4)": "range(-4, 12)"}),
            nudged("inside", {**BEFORE, END: lines(*(TOWER.replace("0]", f"{z}]") for z in "48"))}),
        ],
    ),
    "Stripes": Tries(
        right=[
            {"range(2, 7, 2)": "[1, 3, 5]", "= Ruby": "= Gold"},
            {STRIPES: lines(
                "        if y % 2 == 0:",
                "            world[-6, y, z] = world[6, y, z] = Ruby",
            )},
            {STRIPES: lines(
                "for up in range(1, 4):",
                "    for along in range(-4, 12, 4):",
                "        for side in (-6, 6):",
                "            world[side, up * 2, along] = Brick",
            )},
            {"range(1, 7)": "range(1, 9 + z)"},
        ],
        wrong=[
            nudged("inside the z loop", {STRIPES: STRIPES[4:].replace("\n    ", "\n")}),
            nudged("both sides", {"        world[6, y, z] = Ruby": ""}),
            nudged("steps of 2", {"range(2, 7, 2)": "range(2, 7)"}),
            nudged("let a loop", {STRIPES: lines(
                *(f"    world[{x}, {y}, z] = Ruby" for x in (-6, 6) for y in (2, 4, 6))
            )}),
        ],
    ),
    "The pyramid": Tries(
        right=[
            {"LAYERS = 12": "LAYERS = 18", "LAYERS": "floors", "(Brick,": "([Gold, Jade][y % 2],"},
            {"LAYERS = 12": "LAYERS = 5"},
            {"range(1, LAYERS + 1)": "range(LAYERS)"},
            {PYRAMID: lines(
                "size = 11",
                "for y in range(1, 13):",
                "    world.fill(Brick, (30 - size, y, -size), (30 + size, y, size))",
                "    size -= 1",
            )},
            {PYRAMID: lines(
                "for y in range(8):",
                "    for x in range(y, 16 - y):",
                "        world.line(Ruby, (x, y + 1, 30 + y), (x, y + 1, 45 - y))",
            )},
        ],
        wrong=[
            nudged("four spaces", {"    world.fill(Brick": "world.fill(Brick"}),
            nudged("smaller", {"LAYERS - y": "11"}),
            nudged("smaller", {"LAYERS - y": "y"}),
            nudged("top layer", {"range(1, LAYERS + 1)": "range(1, LAYERS)"}),
            nudged("one layer", {", y, 26": ", 1, 26"}),
            nudged("one loop", {PYRAMID: lines(
                *(f"world.fill(Brick, ({y}, {y}, {20 + y}), ({12 - y}, {y}, {32 - y}))"
                  for y in range(1, 7))
            )}),
        ],
    ),
    "After the loop": Tries(
        right=[
            {TOP: "world[0, LAYERS + 1, 26] = Jade", "LAYERS = 12": "LAYERS = 5"},
            {"world.count(Brick)": "len(world.find(Brick))", "Bricks: {bricks}": "{bricks:,}!"},
            {"radius=1.5": "radius=4", END: "world.fill(None, (0, 1, 14), (0, 2, 26))"},
            {"LAYERS = 12": "LAYERS = 18"},
        ],
        wrong=[
            nudged("no spaces", {TOP: f"    {TOP}"}),
            nudged("after the loop", {
                "bricks = world.count(Brick)": "",
                PYRAMID: f"bricks = world.count(Brick)\n{PYRAMID}",
            }),
            nudged("the f", {'f"Bricks': '"Bricks'}),
            nudged("world.count", {"world.count(Brick)": "2299"}),
        ],
    ),
    "Watch a loop at work": Tries(
        right=[
            {CRUMBLE: CRUMBLE.replace("range(LAYERS + 3, 35)", "range(34, LAYERS + 2, -1)")},
            {'on("b")': 'on("g")', "world.remove((0, y, 26))": "world[0, y, 26] = None"},
            {CRUMBLE: lines(
                "    yield 1",
                "    while world.top(0, 26) > LAYERS + 2:",
                "        world.remove((0, world.top(0, 26), 26))",
                "        yield 0.02",
            )},
        ],
        wrong=[
            nudged("second loop", {CRUMBLE: ""}),
            nudged("all at once", {"        yield 0.05": ""}),
            nudged("is left", {CRUMBLE: "    world.remove((0, y, 26))"}),
            nudged("grow first", {CRUMBLE: "        world.remove((0, y, 26))"}),
        ],
    ),
}  # fmt: skip

TestLesson2 = answers_to("lesson2", STEPS)

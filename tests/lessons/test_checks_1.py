"""Lesson 1's checks, on what pupils might write."""

from support.marking import BEFORE, END, Tries, answers_to, nudged

MOON_SIZE = "MOON_SIZE = PLANET_SIZE / 3"
MOON = "world.ball(Gold, (-3, 37, 50), radius=MOON_SIZE)"
PLANET = "world.ball(Planet, (-22, 30, 52), radius=PLANET_SIZE)"

STEPS = {
    "Paint the ground": Tries(
        right=[
            {'"mediumpurple"': '"white"', '"turquoise"': '"#202040"'},
            {'"mediumpurple"': "(255, 120, 200)", '"turquoise"': "GROUND"},
            {"GROUND": "DUST", "Ground": "Dust", "mottled(ROCK)": 'flat("red")'},
        ],
        wrong=[
            nudged("ROCK", {'"turquoise"': '"tan"'}),
            nudged("GROUND", {'"mediumpurple"': '"yellow green"'}),
            {**BEFORE, END: 'GROUND = "mediumpurple"\nROCK = "turquoise"'},
        ],
    ),
    "Name your moon": Tries(
        right=[
            {"Moon Zorp": "Księżyc 9", "midnightblue": "black"},
            {"NAME": "TITLE", '"midnightblue"': "(255, 0, 90)"},
            {'"Moon Zorp"': '"Planet " + "X"', '"midnightblue"': "ROCK"},
        ],
        wrong=[
            nudged("sky", {"midnightblue": "skyblue"}),
            nudged("name", {"Moon Zorp": "The Park"}),
            nudged("name", {"Moon Zorp": ""}),
        ],
    ),
    "Jump higher": Tries(
        right=[
            {"JUMP_HEIGHT = 5": "JUMP_HEIGHT = 4.2"},
            {"JUMP_HEIGHT = 5": "JUMP_HEIGHT = 1.25 * 10"},
            {"JUMP_HEIGHT = 5": "JUMP_HEIGHT = 6.5", "JUMP_HEIGHT": "BOING"},
        ],
        wrong=[
            nudged("too low", {"JUMP_HEIGHT = 5": "JUMP_HEIGHT = 2.25"}),
            nudged("too low", {"JUMP_HEIGHT = 5": "JUMP_HEIGHT = 4"}),
            {**BEFORE, "GRAVITY = 28": "GRAVITY = 5"},
            {**BEFORE, "GRAVITY = 28": "GRAVITY = 28\njump_height = 5"},
        ],
    ),
    "Turn down gravity": Tries(
        right=[
            {"GRAVITY = 5": "GRAVITY = 1.6"},
            {"GRAVITY = 5": "GRAVITY = 28 / 6"},
            {"GRAVITY = 5": "GRAVITY = 12", "GRAVITY": "PULL"},
        ],
        wrong=[
            nudged("smaller", {"GRAVITY = 5": "GRAVITY = 27"}),
            nudged("smaller", {"GRAVITY = 5": "GRAVITY = 50"}),
            {**BEFORE, END: "GRAVITY = 5"},
        ],
    ),
    "Make your own variable": Tries(
        right=[
            {"PLANET_SIZE = 10": "PLANET_SIZE = 3", "PLANET_SIZE": "big", "Planet": "Mars"},
            {PLANET: "world.ball(Rock, (20, 35, 40), PLANET_SIZE / 2, hollow=True)"},
            {PLANET: "world.fill(Planet, (0, 30, 50), (PLANET_SIZE, 30 + PLANET_SIZE, 60))"},
        ],
        wrong=[
            nudged("radius=", {"radius=PLANET_SIZE": "radius=10"}),
            nudged("ball", {PLANET: ""}),
            nudged("in the sky", {"(-22, 30, 52)": "(-22, 300, 52)"}),
            {**BEFORE, "radius=3.5": "radius=4.5"},
        ],
    ),
    "A golden moon": Tries(
        right=[
            {"PLANET_SIZE": "big", "MOON_SIZE": "small", "/ 3": "* 0.33"},
            {MOON_SIZE: "", MOON: "third = PLANET_SIZE // 3\nworld.ball(Rock, (20, 30, 9), third)"},
            {"PLANET_SIZE = 10": "SPEED = 9\nPLANET_SIZE = 15", "(-3, 37, 50)": "(-8, 30, 50)"},
            {MOON_SIZE: f"WIDTH = PLANET_SIZE * 2\n{MOON_SIZE}"},
        ],
        wrong=[
            nudged("worked out from", {MOON_SIZE: "MOON_SIZE = 3.3"}),
            nudged("worked out from", {MOON_SIZE: "MOON_SIZE = 10 / 3"}),
            nudged("second ball", {MOON: ""}),
            nudged("as the radius", {"radius=MOON_SIZE": "radius=3"}),
            nudged("divide", {"PLANET_SIZE / 3": "PLANET_SIZE + 3"}),
            nudged("a third", {"PLANET_SIZE / 3": "PLANET_SIZE - 3"}),
            nudged("a third", {"PLANET_SIZE / 3": "PLANET_SIZE / 2"}),
        ],
    ),
    "Show your numbers": Tries(
        right=[
            {"   Jump: {JUMP_HEIGHT}": "", END: 'game.hud.label("top", f"{JUMP_HEIGHT} up")'},
            {"JUMP_HEIGHT": "hop", "{GRAVITY}": "{GRAVITY:.1f}", "top right": "bottom left"},
            {'   Jump: {JUMP_HEIGHT}"': ' and " + str(player.jump_height)'},
        ],
        wrong=[
            nudged("jump's variable", {"{JUMP_HEIGHT}": "5"}),
            nudged("jump's variable", {"{JUMP_HEIGHT}": "JUMP_HEIGHT"}),
            nudged("jump's variable", {"{JUMP_HEIGHT}": "{GRAVITY}"}),
            nudged("an f", {'f"Gravity': '"Gravity'}),
        ],
    ),
}

TestLesson1 = answers_to("lesson1", STEPS)

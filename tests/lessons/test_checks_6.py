"""The checks of lesson 6's two games, on right and wrong answers."""

from support.marking import Tries, answers_to, nudged

SLOPE, WAVE, BUMPS = "10 + x / 2", "5 * sin(x / 4)", "3 * noise(x, size=5, seed=1)"

TestLesson6 = answers_to(
    "lesson6",
    {
        "A slope": Tries(
            right=[
                {SLOPE: "40 - x // 5"},
                {SLOPE: "x"},
                {SLOPE: "abs(across - 60) * 0.3 + 12", "height(x:": "height(across:"},
            ],
            wrong=[
                nudged("still flat", {SLOPE: "25"}),
                nudged("still flat", {SLOPE: "10 + 1 / 2"}),
                nudged("off the edge", {SLOPE: "10 + x * 20"}),
            ],
        ),
        "Waves": Tries(
            right=[
                {WAVE: "sin(x / 2) * 3"},
                {"from math import sin": "import math", WAVE: "12 * math.cos(0.1 * x)"},
                {WAVE: "4 * sin(x / 6) + sin(x) + x / 10"},
                {WAVE: f"{WAVE} + 9 * noise(x, size=2)", "World, paper": "World, noise, paper"},
            ],
            wrong=[
                nudged("too low", {WAVE: "sin(x)"}),
                nudged("too low", {WAVE: "sin(5 * x / 4)"}),
                nudged("wider", {WAVE: "5 * sin(x)"}),
                nudged("wider", {WAVE: "5 * sin(x * 4)"}),
                nudged("No whole hill", {WAVE: "9 * sin(x / 100)"}),
            ],
        ),
        "Noise": Tries(
            right=[
                {"bumps": "rocks", "seed=1": "seed=11"},
                {BUMPS: "noise(x, size=9) * 6"},
                {f"bumps = {BUMPS}": f"hills -= {BUMPS}", " + bumps": ""},
            ],
            wrong=[
                nudged("Add them", {" + bumps": ""}),
                nudged("hills have gone", {" + hills": ""}),
                nudged("hardly show", {"3 * noise": "noise"}),
                nudged("hardly show", {"noise(x,": "noise(3,"}),
            ],
        ),
    },
)

CONE, BIG, LITTLE = "34 - hypot(x, z) * 0.8", "7 * noise(x, z, size=15, seed=3)", "2 * noise("
SNOW = "    elif y > 23:\n        world.fill(Snow, (x, y - 1, z), (x, y, z))\n"
STONE = "    elif y > 17:\n        world[x, y, z] = Stone\n"


def with_less_sea(right, wrong):
    """A smaller world loads sooner."""
    return Tries(*([{**each, "80": "44"} for each in answers] for answers in (right, wrong)))


TestLesson6In3d = answers_to(
    "lesson6_3d",
    {
        "An island": with_less_sea(
            right=[
                {CONE: "-hypot(x - 5, z) + 25"},
                {CONE: "30 - (x * x + z * z) / 40"},
                {CONE: "34 - abs(hypot(x, z) - 8)"},
            ],
            wrong=[
                nudged("bowl", {CONE: "hypot(x, z) * 0.8 - 34"}),
                nudged("bowl", {CONE: "34 + hypot(x, z) * 0.8"}),
                nudged("under the sea", {CONE: "-hypot(x, z) * 0.8"}),
                nudged("drop faster", {CONE: "34 - hypot(x, z) * 0.2"}),
                nudged("mountain", {"34 -": "10 -"}),
            ],
        ),
        "Make it wild": with_less_sea(
            right=[
                {BIG: "noise(x, z, seed=12) * 4"},
                {BIG: "0", LITTLE: "4 * noise("},
                {f"cone + {BIG}": "cone * (1 + noise(x, z) / 3)"},
            ],
            wrong=[
                nudged("perfect cone", {"return cone + ": "up = ", "=5)": "=5)\n    return cone"}),
                nudged("perfect cone", {"noise(x, z,": "noise(1, 2,"}),
                nudged("hardly shows", {BIG: "0", LITTLE: "noise("}),
                {"return cone + ": "return 7 + "},
            ],
        ),
        "Beaches and snow": with_less_sea(
            right=[
                {SNOW: "    elif y >= 28:\n        world[x, y + 1, z] = Snow\n"},
                {SNOW + STONE: STONE.replace("elif", "if") + SNOW.replace("elif", "if")},
                {"Snow": "Lava", "Stone": "Ash", "y > 17": "14 < y <= 23"},
            ],
            wrong=[
                nudged("come first", {SNOW + STONE: STONE + SNOW}),
                nudged("no snow yet", {SNOW + STONE: ""}),
                nudged("above the snow", {"fill(Snow": "fill(Stone", "= Stone": "= Snow"}),
                nudged("no grass", {"elif y > 17": "else"}),
            ],
        ),
    },
)

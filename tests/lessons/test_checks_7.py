"""Lesson 7's checks, on right and wrong answers."""

from support.marking import BEFORE, END, Tries, answers_to, nudged

BRICKS, SPIKES = "..BBB.DDDDDDD", "DDD......^^..............D"
LOSE = '    if kept.lives <= 0:\n        game.lose("Out of lives!")'
WIN = 'game.win("The treasure is yours! Lives left:", kept.lives)'
CANYON_FLAG = ".....................................F.."
MEADOW = (
    "...................................F....",
    ".................................GGGGGGG",
    ".................................DDDDDDD",
    "........GGG..................BBB.DDDDDDD",
    "........DDD......^^..............DDDDDDD",
    "GGGGGGGGDDDGGGGGGGGGGGGGGGGGGGGGGDDDDDDD",
)


def with_level(*rows):
    level = f"@game.level\ndef cave():\n    world.draw({list(rows)}, LETTERS, at=(0, 0))"
    return {**BEFORE, END: level}


THE_LEVEL = Tries(
    right=[
        {BRICKS: "......DDDDDDD", SPIKES: "DDD..^..................GD"}
        | {"GGG......................D": "GGG.....................GD"},
        {BRICKS: "......DDDDDDD", "F....\n": ".....\n", SPIKES: "DDD......^^....F.........D"},
        {"Flag": "Door", "Spikes": "Lava", "Brick": "Plank"},
    ],
    wrong=[
        nudged("out of reach", {BRICKS: "......DDDDDDD"}),
        nudged("out of reach", {"GGG..................BBB.": "GGG....BBB..............."}),
        nudged("spikes", {"^^": ".."}),
        nudged("flag has gone", {"F....\n": "......F....\n"}),
    ],
)
GOAL = Tries(
    right=[
        {"reach_flag()": "finish(cell)", "game.play(sounds.chime)": "world.remove(cell)"},
        {"game.play(sounds.chime)": 'game.say("Hooray")\n    yield 1'},
        {"Flag": "Portal", "on_touch": "on_step"},
    ],
    wrong=[
        nudged("does nothing", {"@game.on_touch(Flag)\n": ""}),
        nudged("does nothing", {"on_touch(Flag)": "on_touch(Treasure)"}),
        nudged("does nothing", {"next_level()": "next_level"}),
        nudged("more levels", {"next_level()": "win()"}),
    ],
)
DANGER = Tries(
    right=[
        {"lives": "health", "=3": "=5", "<= 0": "== 0"},
        {LOSE: '    if kept.lives > 0:\n        return\n    yield 1\n    game.lose("Bad luck")'},
        {LOSE: "@game.every(0.5)\ndef watch():\n    if kept.lives < 1:\n        game.lose()"},
    ],
    wrong=[
        nudged("goes on", {"<= 0": "< 0"}),
        nudged("goes on", {LOSE: "if kept.lives <= 0:\n    game.lose()"}),
        nudged("still have a heart", {LOSE: "    game.lose()"}),
        nudged("take one", {"kept.lives -= 1": "kept.lives - 1"}),
    ],
)
NAME = Tries(
    right=[
        {"Slime Castle": "Ада и пещера"},
        {'"Slime Castle"': "NAME", "LETTERS =": 'NAME = "Hop"\nLETTERS ='},
        {'"Slime Castle"': '"My game" + " of doom"'},
    ],
    wrong=[
        {"Slime Castle": "My Game"},
        {**BEFORE, "Your own game": "Slime Castle"},
        {**BEFORE, END: 'title = "Slime Castle"'},
    ],
)
SECOND_LEVEL = Tries(
    right=[
        with_level("......^..F", "BBBBBBBBBB"),
        {"canyon": "level_2", CANYON_FLAG: "...........F..........S................."},
        {**BEFORE, END: "@game.level\ndef flat():\n    world[20, 0] = Flag"},
    ],
    wrong=[
        nudged("@game.level", {"@game.level\ndef canyon": "def canyon"}),
        nudged("the same", with_level(*MEADOW)),
        nudged("needs a flag", {CANYON_FLAG: "." * 40}),
        nudged("Ouch", with_level(".........F", "^^^^^BBBBB")),
    ],
)
ENDING = Tries(
    right=[
        {WIN: 'game.play(sounds.chime)\n    yield 0.5\n    game.win("Rich!")'},
        {"on_touch(Treasure)": "on_step(Treasure)", "Treasure": "Cake"},
        {"@game.on_touch(Slime)\n": "", "on_touch(Treasure)": "on_touch(Slime)", ".T.": "..."},
    ],
    wrong=[
        nudged("needs a rule", {"@game.on_touch(Treasure)\n": ""}),
        nudged("needs a rule", {WIN: 'game.say("You win!")'}),
        nudged("last words", {WIN: "game.win()"}),
        nudged("below the others", {END: "@game.level\ndef last():\n    world[9, 0] = Flag"}),
    ],
)
PLAY_TEST = Tries(
    right=[
        {'on("r")': 'on("n", button="New game")', "start_again": "new_game"},
        {"game.restart()": "kept.lives = 3\n    game.go_to(meadow)"},
        {'@game.on("r")': '@game.on("j")\ndef leap():\n    player.jump(5)\n@game.on("r")'},
    ],
    wrong=[
        nudged("first level", {"game.restart()": "player.respawn()"}),
        nudged("every heart", {"game.restart()": "game.go_to(meadow)"}),
        nudged("Take out", {END: "game.go_to(castle)"}),
    ],
)

TestLesson7 = answers_to(
    "lesson7",
    {
        "Change the level while you stand in it": THE_LEVEL,
        "A goal": GOAL,
        "A danger": DANGER,
        "Plan on paper": NAME,
        "Type your second level": SECOND_LEVEL,
        "An ending": ENDING,
        "Play-test with a partner": PLAY_TEST,
    },
)

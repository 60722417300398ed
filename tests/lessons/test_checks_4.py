"""Lesson 4's checks, on what pupils might write."""

from support.marking import BEFORE, END, Tries, answers_to, nudged

WIN = 'game.win("Every coin! Your time:", kept.seconds)'
SAY = 'game.say("Coins still to find:", left)'
RECORD = "        if kept.seconds < records.best:\n            records.best = kept.seconds\n"

MISSING_FIRST = """
@game.on_touch(Goal)
def the_end():
    if kept.score < len(COINS):
        game.lose(f"Only {kept.score} coins.")
        return
    game.win("Hooray")
"""

STEPS = {
    "Make the lava hot": Tries(
        right=[
            {"player.respawn()": 'game.lose("Toast!")'},
            {"Lava": "Custard", "burn": "ouch", "on_step": "on_touch"},
            {"player.respawn()": "yield 0.5\n    player.position = (0, 3, 0)"},
        ],
        wrong=[
            nudged("respawn()", {"player.respawn()": "player.respawn"}),
            nudged("respawn()", {"    player.respawn()": "player.respawn()"}),
            {"on_step(Lava)": "on_step(Jelly)"},
            {"@game.on_step(Lava)\n": ""},
        ],
    ),
    "Make the jelly bounce": Tries(
        right=[
            {"jump(8)": "jump(6.2)", "    game.play(sounds.sweep(200, 900))": ""},
            {"on_step(Jelly)": "on_touch(Jelly)", "Jelly": "Spring", "jump(8)": "jump(height=15)"},
            {"player.jump(8)": "yield 0.2\n    player.jump(player.jump_height * 7)"},
        ],
        wrong=[
            nudged("too low", {"jump(8)": "jump(6)"}),
            nudged("never runs", {"@game.on_step(Jelly)\n": ""}),
            nudged("never runs", {"on_step(Jelly)": "on_step(Goal)"}),
            {**BEFORE, "start=(0, 3, -1)": "start=(0, 3, -1), jump_height=8"},
        ],
    ),
    "Keep a score": Tries(
        right=[
            {"score += 1": "score = kept.score + 10", "score": "points", "kept": "mine"},
            {"world.remove(cell)": "world[cell] = None", "Coin": "Gem", "top right": "top"},
            {"{kept.score}": "{kept.score} of {len(COINS)}", "COINS = [": "COINS = [(0, 3, 6), "},
        ],
        wrong=[
            nudged("world.remove", {"    world.remove(cell)\n": ""}),
            nudged("in that order", {"+= 1": "=+ 1"}),
            nudged("+= 1", {"+= 1": "+ 1"}),
            nudged("lambda:", {"lambda: ": ""}),
        ],
    ),
    "Race the clock": Tries(
        right=[
            {"seconds += 1": "seconds = kept.seconds + 1", "seconds": "time", "tick": "clock"},
            {"every(1)": "every(0.5)", "seconds += 1": "seconds += 0.5"},
            {'on("r")': 'on("q")', "{kept.seconds}": "{kept.seconds // 60}:{kept.seconds % 60:02}"},
        ],
        wrong=[
            nudged("the score", {"seconds += 1": "score += 1"}),
            nudged("stands still", {"seconds += 1": "seconds + 1"}),
            nudged("each second", {"seconds += 1": "seconds = 1"}),
            nudged("again", {'@game.on("r")\n': ""}),
            {"@game.every(1)\n": ""},
        ],
    ),
    "Win, but only if...": Tries(
        right=[
            {**BEFORE, END: MISSING_FIRST},
            {"left == 0": "not left", "    else:": "    if left > 0:"},
            {"left == 0": "kept.score >= 3", SAY: f"{SAY}\n        player.respawn()"},
        ],
        wrong=[
            nudged("pushed in", {f"    {WIN}": WIN, f"    else:\n        {SAY}": ""}),
            nudged("cheat", {"left == 0": "kept.score == 2"}),
            nudged("cheat", {"left == 0": "left >= 0"}),
            nudged("every coin", {"left == 0": "left == 3"}),
            nudged("else", {f"    else:\n        {SAY}": ""}),
            nudged("how many", {SAY: 'game.say("Coins still to find: left")'}),
        ],
    ),
    "Beat your best": Tries(
        right=[
            {RECORD: "        records.best = min(records.best, kept.seconds)\n"},
            {"kept.seconds < records.best": "records.best >= kept.seconds", "best": "fastest"},
            {RECORD: f"{RECORD}        records.wins += 1\n", "best=99": "wins=0, best=30"},
        ],
        wrong=[
            nudged("with <", {"seconds < records": "seconds > records"}),
            nudged("left of =", {"records.best = kept.seconds": "kept.seconds = records.best"}),
            nudged("faster", {RECORD: "        records.best = kept.seconds\n"}),
            nudged("cheat", {RECORD: "", "    if left == 0:": (
                "    records.best = min(records.best, kept.seconds)\n    if left == 0:"
            )}),
        ],
    ),
}  # fmt: skip

TestLesson4 = answers_to("lesson4", STEPS)

"""--check calls something a problem only if play can get there, or if it can never work."""

import pytest

from blockyard.checking.check import FORCED, TOO_MANY_CHOICES, check
from blockyard.desktop import ursina_app
from support.scenes import meadow


@pytest.fixture
def report_on(tmp_path):
    ursina_app.start("none")
    return lambda code: check(meadow(tmp_path, code))


def on_defeat(line):
    return f"""
        kept, score, loot, nobody = game.keep(coins=0), 0, [], None
        class Pig(Mob):
            def on_defeat(self):
                {line}
        pig = game.spawn(Pig, (18, 1, 18))
        def hit():
            global winner
            pig.attacker = winner = "you"
    """


FINE = {
    "a step rule gets a block of its kind": """
        world[5, 0, -7] = Stone
        loot = {(5, 0, -7): "gold"}
        @game.on_step(Stone)
        def open_chest(cell):
            game.say(loot[cell])
    """,
    "timers keep their order": """
        rounds = []
        @game.every(9)
        def late(): game.say(rounds[1])
        @game.every(4)
        def early(): rounds.append(1)
    """,
    "a yield waits its time": """
        ticks = []
        @game.every(1)
        def tick(): ticks.append(1)
        @game.on("e")
        def later():
            yield 5
            game.say(ticks[6])
    """,
    "a defeated creature has no health": on_defeat("assert self.health <= 0 and not self.alive"),
}


@pytest.mark.parametrize("name", FINE)
def test_a_rule_is_tried_as_play_would_try_it(report_on, name):
    report = report_on(FINE[name])
    assert (report.problems, report.notices) == ([], [])


@pytest.mark.parametrize(
    "code",
    [
        *map(on_defeat, ["print(self.attacker)", "print(winner)", "loot.pop()", "nobody.hurt(1)"]),
        on_defeat("1 / kept.coins"),
        "times = []\n@game.every(600)\ndef late(): times[500]",
        "times = []\n@game.on('e')\ndef late():\n    yield 600\n    times[500]",
    ],
    ids=range(7),
)
def test_what_only_forcing_brings_about_is_a_notice(report_on, code):
    report = report_on(code)
    assert report.problems == []
    [notice] = report.notices
    assert FORCED in notice


@pytest.mark.parametrize(
    "line",
    [
        *("print(scoer)", "game.sya('Oink')", "self.respwan()", "print(kept.cions)", "score += 1"),
        *("import nothing_at_all", "game.flash('reed')", "game.say('Score: ' + 3)", "input()"),
    ],
)
def test_a_sure_mistake_is_a_problem_however_it_was_reached(report_on, line):
    [problem] = report_on(on_defeat(line)).problems
    assert problem.line_text == line


def test_what_waiting_brings_about_is_a_problem(report_on):
    [problem] = report_on(
        "times = []\n@game.every(20)\ndef late():\n    yield 5\n    times[0]"
    ).problems
    assert problem.line_text == "times[0]"


SHOP = """
kept = game.keep(coins=9)
{trigger}
def shop({takes}):
    while (item := (yield game.ask("Buy?", "Seeds", "Boots", "Hat", "Nothing"))) != "Nothing":
        size = yield game.ask("Size?", "Small", "Large")
        if (item, size) == ("Hat", "Large") and (yield game.ask("Sure?", "No", "Yes")) == "Yes":
            kept.coisn -= 5
        if item == "Boots":
            game.sya("Thanks")
"""


@pytest.mark.parametrize(
    ("trigger", "takes"),
    [('@game.on("b")', ""), ("@game.every(600)", ""), ("@game.on_use(Stone)", "cell")],
)
def test_every_choice_is_tried_however_deep_it_lies(report_on, trigger, takes):
    report = report_on(SHOP.format(trigger=trigger, takes=takes))
    lines = sorted(problem.line_text for problem in report.problems)
    assert (lines, report.notices) == (['game.sya("Thanks")', "kept.coisn -= 5"], [])


def test_each_choice_is_tried_in_a_fresh_game_and_prints_show_once(report_on, capsys):
    report = report_on("""
        gifts = ["one"]
        @game.on("b")
        def give():
            print("Hello")
            yield game.ask("Who?", "Ann", "Bo", "Cy")
            gifts.pop()
    """)
    assert (report.problems, report.notices, capsys.readouterr().out) == ([], [], "Hello\n")


def test_a_key_is_pressed_even_after_a_run_of_questions(report_on):
    [problem] = report_on("""
        @game.on("b")
        def quiz():
            for number in range(5):
                yield game.ask(f"Question {number}")
        game.on("c")(lambda: 1 / 0)
    """).problems
    assert "1 / 0" in problem.line_text


def test_choices_beyond_the_bound_get_a_notice(report_on, monkeypatch):
    monkeypatch.setattr("blockyard.checking.check.MOST_PLAYS", 2)
    report = report_on('@game.on("b")\ndef pick(): yield game.ask("Which?", 1, 2, 3)')
    assert (report.problems, report.notices) == ([], [TOO_MANY_CHOICES])


@pytest.mark.parametrize(
    "place",
    [
        "{}",
        '@game.on("b")\ndef buy():\n    {}\n    game.say("Bought")\ngame.on("c")(towers.clear)',
        '@game.on("b")\ndef buy():\n    if (yield game.ask("Buy?", 0, 1)):\n        {}',
        "@game.on_use(Stone)\ndef buy():\n    {}",
    ],
    ids=range(4),
)
def test_a_kept_value_that_cannot_be_saved_is_a_problem_at_its_line(report_on, place):
    line = "towers.append(make())"
    report = report_on(
        "kept = game.keep(towers=[])\ntowers = kept.towers\nkept.towers.append(1)\n"
        f"def make():\n    return game.spawn(Mob, (5, 1, 5))\n{place.format(line)}"
    )
    [problem] = report.problems
    assert (problem.line_text, report.notices) == (line, [])
    assert '"towers" cannot be saved' in problem.message


LATER = """
crops = []
def sprout(): game.later(600, ripen)
def ripen():
    yield 600
    {}
"""
SOWINGS = [
    "game.later(600, sprout)",
    'game.on("b")(lambda: game.later(600, sprout))',
    "game.on_use(Stone)(lambda: game.later(600, sprout))",
    "@game.level\ndef farm(): pass\n@game.level\ndef field(): game.later(600, sprout)",
]


@pytest.mark.parametrize("sowing", SOWINGS, ids=range(4))
def test_what_game_later_waits_for_is_forced(report_on, sowing):
    [problem] = report_on(LATER.format("print(crosp)") + sowing).problems
    assert problem.line_text == "print(crosp)"
    report = report_on(LATER.format("crops.pop()") + sowing)
    assert (report.problems, [FORCED in notice for notice in report.notices]) == ([], [True])

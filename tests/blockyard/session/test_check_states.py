"""--check calls something a problem only if play can get there, or if it can never work."""

import pytest

from blockyard.desktop import ursina_app
from blockyard.session.check import FORCED, check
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

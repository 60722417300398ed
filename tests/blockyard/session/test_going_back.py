"""Whatever happens to a game, each moment in its history comes back whole."""

import os
import shutil
from pathlib import Path
from tempfile import mkdtemp

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from blockyard.desktop import ursina_app
from blockyard.desktop.sessions import open_session
from blockyard.session.going_back import past_moments
from blockyard.storage.save_options import SaveOptions
from core.physics.clock import STEP
from core.protocol.inputs import KeyPress
from support.scenes import meadow

SCENE = """
    import sizes

    kept = game.keep(built=0)

    @game.on("b")
    def build():
        kept.built += 1
        world[kept.built % 15, 1 + kept.built // 15, sizes.ROW] = Stone
"""
RUNAWAY = "game.every(0)(lambda: world.fill(None, (-20, 1, -20), (20, 12, 20)))\n"


class Pupil(RuleBasedStateMachine):
    """Notes what the game was like whenever a new moment appears."""

    def __init__(self):
        super().__init__()
        ursina_app.start("none")
        self.top, self.home = Path(mkdtemp()), os.environ["BLOCKYARD_HOME"]
        os.environ["BLOCKYARD_HOME"] = str(self.top / "home")
        (folder := self.top / "0").mkdir()
        self.path = meadow(folder, SCENE)
        self.helper.write_text("ROW = 5\n")
        self.seen, self.now, self.moves = {}, 0.0, 0
        self.open()

    def teardown(self):
        self.session.close()
        os.environ["BLOCKYARD_HOME"] = self.home
        shutil.rmtree(self.top)

    @property
    def helper(self):
        return self.path.with_name("sizes.py")

    def on_disk(self):
        return self.path.read_text(), self.helper.read_text()

    def builds(self):
        return (
            self.session.simulation.grid.cells.tobytes(),
            self.session.simulation.values.kept.values.built,
        )

    def numbers(self):
        return [moment.number for moment in past_moments(self.session.history, self.path)]

    def note(self, code, builds):
        self.seen.setdefault(self.numbers()[0], (code, builds))

    def open(self):
        self.at_opening, self.saver = SaveOptions().open(self.path)
        self.session = open_session(self.path, self.at_opening, self.saver)
        self.running = self.on_disk()
        self.note(self.running, self.builds())

    def change(self, script, helper):
        before = self.running, self.builds()
        self.path.write_text(script)
        self.helper.write_text(helper)
        self.session.reload()
        self.note(*before)
        if not self.session.problems:
            self.running = script, helper

    @rule()
    def build(self):
        self.session.send(KeyPress("b"))

    @rule(row=st.integers(2, 9))
    def edit(self, row):
        self.change(self.running[0].replace(RUNAWAY, ""), f"ROW = {row}\n")

    @rule()
    def break_it(self):
        self.change(self.running[0] + "oops(\n", self.running[1])

    @rule()
    def run_away(self):
        self.change(self.running[0] + RUNAWAY, self.running[1])
        self.session.advance(3 * STEP)

    @precondition(lambda self: not self.session.problems)
    @rule()
    def play_for_minutes(self):
        self.session.look_after(self.now)
        self.now += 200
        self.session.look_after(self.now)
        self.note(self.running, self.builds())

    @precondition(lambda self: not self.session.problems)
    @rule(move=st.booleans(), save_is_behind=st.booleans())
    def kill(self, move, save_is_behind):
        """Only what had reached the disk is left, and then the folder may be moved.

        The save is written by a thread of its own, so a kill may find it older than the newest
        moment. The test chooses which, because a race would not go the same way twice.
        """
        newest = self.numbers()[0]  # Listing waits for the history's thread.
        if save_is_behind:
            self.saver.write(self.at_opening)
        assert self.saver.flush() is None
        shutil.copytree(self.top / "home", self.top / "crash")
        self.session.close()
        shutil.rmtree(self.top / "home")
        (self.top / "crash").rename(self.top / "home")
        if move:
            self.moves += 1
            self.path = self.path.parent.rename(self.top / str(self.moves)) / self.path.name
        self.open()
        assert newest in self.numbers()

    @rule(data=st.data())
    def restore(self, data):
        number = data.draw(st.sampled_from(self.numbers()))
        before, (code, builds) = (self.on_disk(), self.builds()), self.seen[number]
        self.session.go_back(number)
        self.note(*before)
        assert self.on_disk() == code
        if self.session.problems:  # That moment's code was broken, and its builds wait for a fix.
            self.path.write_text(code[0].replace("oops(\n", ""))
            self.session.reload()
        assert self.builds() == builds
        self.running = self.on_disk()

    @invariant()
    def every_moment_is_one_that_happened(self):
        assert set(self.numbers()) <= set(self.seen) and min(self.numbers()) == 1


TestPupil = Pupil.TestCase
TestPupil.settings = settings(max_examples=20, stateful_step_count=16)

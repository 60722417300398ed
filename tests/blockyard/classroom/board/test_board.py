"""The board on a clock that the test turns, with no socket and no browser."""

import asyncio
import csv
import io
import json

import msgspec
import pytest
from PIL import Image

from blockyard.classroom.board.board import Board
from blockyard.classroom.board.common_mistakes import common_mistakes
from blockyard.classroom.board.hidden_names import HiddenNames
from blockyard.classroom.board.messages import (
    Hand,
    Picture,
    Report,
    Slip,
    Summary,
    Tick,
    read_message,
)
from blockyard.classroom.board.progress import class_rows
from blockyard.classroom.board.tiles import tiles
from blockyard.classroom.work.class_folder import ClassFolder
from blockyard.classroom.work.parcel import Mark, Notes, Parcel, pack_of
from blockyard.multiplayer.roster import TEACHER, Roster
from blockyard.storage.marks_table import marks_csv
from core.mistakes.errors import Mistake
from core.saves import pack

LESSONS = [{"name": f"lesson{n}", "title": f"Lesson {n}"} for n in (1, 2)]
CATALOGUE = json.dumps({"lessons": LESSONS, "titles": [], "examples": []}).encode()
STEPS = ("Paint", "Tower", "Roof")
MINUTE = 60


class Page:
    """A pupil's open tab. It is the board's `Link`."""

    def __init__(self, board, name):
        self.board, self.news, self.is_open = board, None, True
        self.tab = board.arrive(name, self)

    def send(self, packet):
        self.news = json.loads(packet)

    def close(self):
        self.is_open = False

    def say(self, message):
        self.board.hear(self.tab, read_message(msgspec.json.encode(message)))

    def report(self, done=0, mistake="", game="lesson1", idle=0, **more):
        ticks = tuple(Tick(title, number < done) for number, title in enumerate(STEPS))
        about = {"title": game.title(), "lesson": game, "ticks": ticks} | more
        self.say(
            Report(Summary(game, mistake=Slip(mistake, 7) if mistake else None, **about), idle)
        )
        return self

    def leave(self):
        self.board.leave(self.tab)


class Lesson:
    def __init__(self, folder):
        self.folder, self.roster, self.now = folder, Roster(), 1_800_000_000
        self.start()

    def start(self):
        work = ClassFolder(self.folder, self.roster)
        self.board = Board(self.roster, work, CATALOGUE, lambda: self.now)

    def restart(self):
        asyncio.run(self.board.keep())
        self.start()

    def join(self, name):
        if name not in (TEACHER, *self.roster.passes):
            self.roster.let_in(name, "")
        return Page(self.board, name)

    def wait(self, seconds):
        for _ in range(seconds // 10):
            self.now += 10
            self.board.tell_everyone()

    def keep(self, name, game, done, lesson=None):
        marks = tuple(Mark(title, number < done) for number, title in enumerate(STEPS))
        notes = Notes(game.title(), "r", "v", lesson=lesson or game, marks=marks)
        parcel = Parcel(notes, "game.py", {"game.py": b"Game()"})
        asyncio.run(self.board.folder.keep(name, game, parcel, pack_of(parcel, name)))

    def order(self):
        return [tile.name for tile in tiles(self.board)]

    def tile(self, name):
        return next(tile for tile in tiles(self.board) if tile.name == name)

    def rows(self):
        text = marks_csv(class_rows(self.board)).decode("utf-8-sig")
        return {row["Name"]: row for row in csv.DictReader(io.StringIO(text))}


@pytest.fixture
def lesson(tmp_path):
    return Lesson(tmp_path)


def jpeg(width, height):
    Image.new("RGB", (width, height)).save(file := io.BytesIO(), "JPEG")
    return file.getvalue()


def test_hands_come_first_then_mistakes_then_no_new_tick_and_the_longest_wait_leads(lesson):
    names = ("Abe", "ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
    abe, ben, cy, di, ed, flo, gus, hal = (lesson.join(name).report() for name in names)
    assert lesson.order() == list(names)
    abe.leave()
    cy.report(done=3)  # Someone who has finished is not stuck.
    lesson.wait(9 * MINUTE)
    ben.report(done=1)
    flo.report(mistake="Oops.")
    hal.say(Hand(True))
    lesson.wait(2 * MINUTE)
    ed.report(mistake="Oops.")
    gus.say(Hand(True))
    assert lesson.order() == ["Hal", "Gus", "Flo", "Ed", "Di", "ben", "Cy", "Abe"]
    assert lesson.tile("Flo").waits == {"mistake": 2 * MINUTE, "stalled": 11 * MINUTE}
    di.report(done=1)
    assert lesson.tile("Di").need == "working"


def test_a_mistake_is_timed_until_the_game_works_even_through_a_reload_and_a_restart(lesson):
    ada = lesson.join("Ada").report(mistake="One.")
    lesson.wait(30)
    ada.report(mistake="Another.").leave()
    lesson.restart()
    ada = lesson.join("Ada").report(has_run=False)
    lesson.wait(30)
    assert (lesson.tile("Ada").mistake.message, lesson.tile("Ada").waits) == (
        "Another.",
        {"mistake": 60},
    )
    ada.report().report(mistake="A third.")
    assert lesson.tile("Ada").waits == {"mistake": 0}


def test_losing_a_tick_and_winning_it_back_is_no_progress(lesson):
    ada = lesson.join("Ada").report(done=2)
    lesson.wait(10 * MINUTE)
    ada.report(done=0).report(done=2)
    assert lesson.tile("Ada").need == "stalled"


def test_next_week_starts_with_no_hand_up_and_no_wait(lesson):
    ada = lesson.join("Ada").report(mistake="Oops.")
    ada.say(Hand(True))
    ada.leave()
    assert (lesson.tile("Ada").is_here, lesson.tile("Ada").need) == (False, "hand")  # A new page.
    lesson.now += 7 * 24 * 60 * MINUTE
    assert lesson.tile("Ada").need == "away" and common_mistakes(lesson.board) == []
    ada = lesson.join("Ada").report(mistake="Oops.")
    assert lesson.tile("Ada").waits == {"mistake": 0} and not ada.news["is_hand_up"]


def test_a_device_that_was_left_behind_does_not_speak_for_the_pupil(lesson):
    old = lesson.join("Ada").report(done=1)
    lesson.wait(MINUTE)
    new = lesson.join("Ada").report(done=2)
    old.report(done=1, mistake="Old.", idle=MINUTE)
    old.say(Picture(jpeg(32, 18)))
    tile = lesson.tile("Ada")
    assert (sum(tick.done for tick in tile.ticks), tile.mistake, tile.picture) == (2, None, None)
    new.say(Picture(jpeg(32, 18)))
    assert lesson.tile("Ada").picture
    old.report(game="lesson2")  # She has gone back to it.
    assert (lesson.tile("Ada").game, lesson.tile("Ada").picture) == ("lesson2", None)


def test_a_hand_shows_on_each_of_its_pupils_tabs_until_the_teacher_lowers_it(lesson):
    one, other, ben = lesson.join("Ada"), lesson.join("Ada"), lesson.join("Ben")
    one.say(Hand(True))
    assert [page.news["is_hand_up"] for page in (one, other, ben)] == [True, True, False]
    lesson.roster.rename("Ada", "Ada L")
    lesson.board.lower_hand("Ada L")
    assert not one.news["is_hand_up"] and lesson.tile("Ada L").is_here


def test_eyes_cover_late_comers_but_not_the_teacher_and_do_not_outlast_the_server(lesson):
    lesson.board.eyes_on_the_board = True
    assert lesson.join("Ada").news["eyes_on_the_board"]
    assert not lesson.join(TEACHER).news["eyes_on_the_board"]
    assert lesson.order() == ["Ada"]
    lesson.restart()
    assert not lesson.join("Ada").news["eyes_on_the_board"]


@pytest.mark.parametrize("change", [Roster.remove, Roster.reset_pass])
def test_a_tab_that_has_lost_its_right_is_closed_and_no_longer_heard(lesson, change):
    ada, ben = lesson.join("Ada"), lesson.join("Ben")
    change(lesson.roster, "Ada")
    lesson.board.tell_everyone()
    ada.say(Hand(True))
    assert (ada.is_open, ben.is_open, lesson.board.desk("Ada").hand_raised_at) == (
        False,
        True,
        None,
    )


def test_mistakes_that_differ_in_one_word_are_counted_together_once_for_each_pupil(lesson):
    unknown, colon = "Python does not know the name {}.".format, "This line needs a colon."
    lesson.join("Ada").report(mistake=unknown("wrld")).report(mistake=unknown("Stoen"))
    lesson.join("Ben").report(mistake=unknown("rnage")).report(mistake=colon)
    lesson.join("Cy").report(mistake=unknown("wrld")).report()
    lesson.join("Di").report(mistake=colon)
    lesson.join("Ed").report(mistake="Too slow.")
    assert common_mistakes(lesson.board) == [
        ("Python does not know the name …", 3, 1),
        (colon, 2, 2),
        ("Too slow.", 1, 1),
    ]
    lesson.wait(60 * MINUTE)
    assert common_mistakes(lesson.board)[:2] == [(colon, 2, 2), (unknown("Stoen"), 1, 1)]


def test_hidden_names_are_in_no_label_title_or_mistake(lesson):
    lesson.join("Zoë B").report(
        game="my-1", title="ZoesMaze", mistake="No file zoë_cat.png for Ben."
    )
    lesson.join("Ben").report()
    hidden = tiles(lesson.board, HiddenNames(lesson.roster))
    assert [(tile.title, tile.mistake) for tile in hidden] == [
        ("Their own game", Slip("No file ▒▒▒_cat.png for ▒▒▒.", 7)),
        ("Lesson 1", None),
    ]
    assert {tile.label for tile in hidden} == {"Pupil 1", "Pupil 2"}


def test_the_marks_are_todays_for_everyone_after_a_restart(lesson):
    lesson.board.today.set("lesson1")
    ada = lesson.join("Ada").report(done=3)
    lesson.keep("Ada", "lesson1", done=3)
    asyncio.run(lesson.board.folder.hand_in("Ada", "lesson1"))
    ada.report(game="lesson2")  # She has moved on, and her mark is still today's.
    lesson.keep("Ada", "lesson2", done=0)
    lesson.join("Ben").report(done=1, mistake="Oops.", title='=HYPERLINK("x")').leave()
    lesson.join("Cy").leave()
    lesson.now = 1  # The folder goes by the real clock, and Di's work reaches it after her report.
    lesson.join("Di").report(done=1).leave()
    lesson.keep("Di", "lesson1", done=2)
    lesson.join("Ed").leave()
    lesson.keep("Ed", "lesson1", done=1)
    lesson.keep("Ed", "my-copy", done=2, lesson="lesson1")
    assert lesson.tile("Ada").is_elsewhere and lesson.tile("Ada").to_show == "lesson1"
    before = lesson.rows()
    lesson.restart()
    rows = lesson.rows()
    assert rows == before
    assert [row["Steps done"] for row in rows.values()] == ["3", "1", "", "2", "2"]
    assert rows["Ada"]["Note"].startswith("Handed in 20") and lesson.tile("Ada").handed_in
    assert (rows["Ben"]["Game"], rows["Ben"]["Mistake"]) == ('\'=HYPERLINK("x")', "line 7: Oops.")
    assert (rows["Ben"]["Step 1: Paint"], rows["Ben"]["Step 2: Tower"]) == ("yes", "no")
    assert rows["Cy"]["Note"] == "Has not opened Lesson 1."


def test_a_starter_is_kept_as_it_was_when_set_and_a_changed_one_is_a_new_game(lesson):
    (file := lesson.folder / "lava_run.py").write_bytes(b"one")
    lesson.board.today.set("lava_run.py")
    file.write_bytes(b"two")
    lesson.restart()
    today = lesson.join("Ada").news["today"]
    game = {"script": "lava_run.py", "files": {"lava_run.py": "b25l"}, "save": None}
    assert json.loads(lesson.board.today.starter(today["id"])) == {
        "title": "Lava run",
        "game": game,
    }
    lesson.board.today.set("lava_run.py")
    assert lesson.board.today.task.id != today["id"] and not lesson.board.today.starter(today["id"])


def test_a_pack_can_be_the_starter_and_a_bad_choice_leaves_today_alone(lesson):
    zipped = pack.encode(pack.Pack("maze.py", {"maze.py": b"Game()", "cat.png": b"x"}), "maze.zip")
    files = {"maze.zip": zipped, "bad.zip": b"x", "big.py": b"#" * 6_000_000, ".hidden.py": b""}
    for name, content in files.items():
        (lesson.folder / name).write_bytes(content)
    today = lesson.board.today
    today.set("maze.zip")
    assert set(json.loads(today.starter(today.task.id))["game"]["files"]) == {"maze.py", "cat.png"}
    for name, why in {
        "bad.zip": "damaged",
        "big.py": "too big",
        ".hidden.py": "no lesson",
        "../maze.zip": "no lesson",
    }.items():
        with pytest.raises(Mistake, match=why):
            today.set(name)
    assert today.task.title == "Maze"
    today.set("")
    lesson.restart()
    assert lesson.board.today.task is None


def test_damaged_notes_of_the_board_do_not_stop_the_class(lesson):
    for name in (".board", ".today"):
        (lesson.folder / name).write_bytes(b'{"task": \xff')
    lesson.start()
    assert lesson.join("Ada").report().news["today"] is None


@pytest.mark.parametrize(
    "message",
    [
        Picture(b"<svg onload=alert(1)>"),
        Picture(jpeg(32, 18)[:20]),
        Picture(jpeg(5000, 1)),
        Report(Summary("x", "long" * 200)),
        Report(Summary("x", "x", ticks=(Tick("x", True),) * 51)),
        Report(None, idle=-1),
        {"type": "Eyes"},
    ],
    ids=range(7),
)
def test_what_a_page_would_not_send_is_not_read(message):
    assert read_message(msgspec.json.encode(message)) is None

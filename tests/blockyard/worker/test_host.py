"""The worker's Python, asked as the page asks it."""

import ast
import re
from dataclasses import replace

import pytest

from blockyard.desktop import ursina_app
from blockyard.scripting.explaining.page_words import IN_A_PAGE
from blockyard.worker import autosave
from core.saves import pack as packs
from core.saves.format import FORMAT_VERSION, SaveData, decode, encode
from support.desktop import CHECKOUT
from support.runtime_page import tick
from support.scenes import MEADOW
from support.worker_page import Page, Refusal

BUILDER = f"""{MEADOW}
@game.on("b")
def build():
    world[3, 5, 3] = Stone
    print("built")
""".encode()
WRITER = b"""
from pathlib import Path
scores = Path("scores.txt")
game.on("n")(lambda: scores.write_text(scores.read_text() + "1"))
game.on("m")(lambda: scores.write_text("1" * 2_000_000))
"""


@pytest.fixture
def tab(tmp_path, monkeypatch):
    ursina_app.start("none")
    monkeypatch.chdir(tmp_path)
    return Page(tmp_path, BUILDER)


def test_a_frame_holds_only_what_has_changed(tab):
    assert tab.open()
    first, with_icons, second = tab.press(), tab.press(), tab.press("b")
    assert "icons" in with_icons
    assert (first["hud"]["title"], first["hud"]["is2D"]) == ("Meadow", False)
    assert (first["keys"], first["problems"], second["printed"]) == (["b"], [], "built\n")
    assert second.keys().isdisjoint({"hud", "icons", "keys", "help", "problems"})


def test_a_rehearsal_leaves_no_mark_on_a_game(tab):
    tab.open()
    tab.press()
    tab.ask("rehearse")
    commands = {command[0] for command in tab.press()["drawing"]["commands"]}
    assert commands.isdisjoint({"texture", "free"})


def test_a_build_is_saved_within_a_moment_and_an_idle_game_is_not(tab, monkeypatch):
    now = 0
    monkeypatch.setattr(autosave, "monotonic", lambda: now)
    tab.open()
    tab.press("b")
    now = 0.3
    tab.press()
    assert tab.builds
    tab.game["save"], now = None, 5
    tab.ask("tick", tick(seconds=0))
    assert tab.game["save"] is None


def test_a_mistake_in_a_helper_names_its_file_and_the_old_game_plays_on(tab):
    tab.open()
    files = {"game.py": BUILDER + b"import parts.wall", "parts/wall.py": b"\nprint(hieght)"}
    assert not tab.ask("run", files)
    frame = tab.press("b")
    [problem] = frame["problems"]
    assert (problem["file"], problem["line"]) == ("parts/wall.py", 2)
    assert (problem["lineText"], frame["printed"]) == ("print(hieght)", "built\n")
    assert not tab.ask("run", {"game.py": files["game.py"]})
    assert "no module" in tab.press()["problems"][0]["message"]
    assert tab.ask("run", {"game.py": BUILDER})
    assert tab.press()["problems"] == []


def test_a_figure_is_read_from_the_game_that_is_playing_and_runs_none_of_it(tab):
    helper = b"""
from blockyard.scene import Box, Mob, figures
def legs(length):
    print("made")
    return [Box("red", size=(4, length * 2, 4), at=(8, length, 0), pair=True)]
class Stilts(Mob):
    parts = legs(16)
HERO, FLAT, WORDS = figures.person(), [Box("blue", size=(4, 4))], ["gold"]
"""
    tab.open()
    assert tab.ask("run", {"game.py": BUILDER + b"import zoo", "zoo.py": helper})
    assert not tab.ask("run", {"game.py": b"oops"})
    tab.press()
    stilts = tab.ask("figure", "zoo.py", "Stilts")
    xs, ys, _ = zip(*stilts["corners"], strict=True)
    assert (min(xs), max(xs), max(ys), len(xs)) == (-0.625, 0.625, 2, 4 * 12)
    assert (stilts["colors"][0], stilts["isFlat"]) == ([255, 0, 0, 255], False)
    assert len(tab.ask("figure", "zoo.py", "HERO")["colors"]) > 36
    assert tab.ask("figure", "zoo.py", "FLAT")["isFlat"]
    for file, name in [("zoo.py", "WORDS"), ("zoo.py", "legs"), ("game.py", "Stilts")]:
        assert tab.ask("figure", file, name) is None
    assert tab.press()["printed"] == ""


def test_going_back_works_in_a_later_worker_and_gives_the_page_its_code(tab):
    tab.open()
    tab.press("b")
    tab.game["files"] = {"game.py": BUILDER.replace(b"Meadow", b"Moor")}
    tab.ask("run", tab.game["files"])
    tab.ask("start_over")
    assert not tab.builds
    tab.open()
    [number] = [each["number"] for each in tab.moments() if "Before an edit" in each["heading"]]
    assert tab.go_back(number)
    assert tab.builds
    assert tab.game["files"] == {"game.py": BUILDER}
    with pytest.raises(Refusal, match="no moment 99"):
        tab.go_back(99)


def test_going_back_changes_no_file_unless_it_can_change_them_all(tab):
    tab.game["files"] = {"game.py": BUILDER + b"import parts.roof", "parts/roof.py": b""}
    tab.open()
    tab.game["files"] = files = {"game.py": BUILDER, "parts": b"A file in the folder's way."}
    tab.open()
    with pytest.raises(Refusal, match=r"parts/roof\.py"):
        tab.go_back(1)
    assert tab.game["files"] == packs.decode(tab.pack(), "game.zip").files == files


@pytest.mark.parametrize("playing", [None, {"game.py": BUILDER}])
def test_code_that_hangs_is_not_run_but_is_still_the_pupils(tab, playing):
    tab.open()
    tab.press("b")
    tab.ask("close")
    tab.game["files"] = files = {"game.py": b"print('ran')"}
    assert tab.open(files=playing) == bool(playing)
    frame = tab.press()
    assert (frame["printed"], bool(frame["drawing"])) == ("", bool(playing))
    pack = packs.decode(tab.pack(), "game.zip")
    assert pack.files == files
    assert decode(pack.save).patches == tab.builds != {}


def test_a_pack_from_the_desktop_opens_under_its_own_name(tab):
    save = encode(replace(SaveData("older name"), selected="Stone"))
    files = {"castle.py": BUILDER, "pictures/flag.png": b"\x89PNG"}
    tab.open()
    raw = packs.encode(packs.Pack("castle.py", files, save), "c")
    tab.game = tab.ask("unpack", raw, "c.zip")["game"]
    assert tab.game == {"script": "castle.py", "files": files, "save": save, "history": {}}
    assert tab.open()
    with pytest.raises(Refusal, match=r"essay\.zip is damaged.* Make the pack again\.$"):
        tab.ask("unpack", b"An essay", "essay.zip")


def test_a_damaged_save_gives_way_to_the_history_and_a_newer_one_is_left_alone(tab):
    tab.open()
    tab.press("b")
    tab.ask("close")
    whole = tab.game["save"]
    tab.game["save"] = whole[:-3]
    tab.open()
    assert tab.press()["notices"] == ["The save is damaged, so its last moment was opened."]
    assert tab.builds == decode(whole).patches

    tab.game["save"] = newer = whole.replace(b"%d\n" % FORMAT_VERSION, b"99\n", 1)
    with pytest.raises(Refusal, match="newer"):
        tab.open()
    assert tab.game["save"] == newer


@pytest.mark.parametrize("name", ["../out.py", "/out.py", "", "game.py/inside.py", "a\0b"])
def test_a_file_must_have_a_name_inside_the_game(tab, name):
    tab.game["files"][name] = b""
    with pytest.raises(Refusal, match="cannot have a file called"):
        tab.open()


def test_the_inside_comes_only_while_the_panel_is_open_and_has_news(tab):
    tab.open()
    assert tab.press().get("inside") is None
    freeze = [{"kind": "inside", "action": "freeze"}]
    seen = tab.ask("tick", tick(inside=True, inputs=freeze))["inside"]
    assert seen["readout"].startswith("Position: ") and seen["isFrozen"]
    assert "inside" not in tab.ask("tick", tick(inside=True))
    assert tab.press()["inside"] is None


def test_the_help_offers_f5_only_if_the_scene_has_a_rule_for_it(tab):
    tab.open()
    assert "F5" not in dict(tab.press()["help"])
    tab.ask("run", {"game.py": BUILDER.replace(b'on("b")', b'on("f5")')})
    assert dict(tab.press()["help"])["F5"] == "Build"


def test_a_load_in_play_is_announced_and_the_save_and_history_follow(tab):
    tab.game["files"]["game.py"] += b"""
@game.level
def first(): pass

@game.level
def last(): pass

game.on("n")(lambda: game.next_level())
"""
    tab.open()
    tab.press("n")
    tab.press("b")
    assert tab.loads_announced == 1
    card = tab.press("n")["hud"]["card"]
    tab.ask("save")
    assert decode(tab.game["save"]).levels["last"]
    assert (card["kind"], card["choices"]) == ("win", ["Play again"])
    answer = {"kind": "answer", "card": card["number"], "value": 0}
    assert tab.ask("tick", tick(inputs=[answer]))["hud"]["card"] is None
    assert tab.loads_announced == 2
    tab.ask("save")
    assert not any(decode(tab.game["save"]).levels.values())
    assert tab.moments()[0]["heading"].endswith(" · Before playing again")


def test_music_is_sent_only_when_its_samples_change(tab):
    def play(sound):
        lines = f"from blockyard.scene import sounds\ngame.music({sound})"
        assert tab.ask("run", {"game.py": BUILDER + lines.encode()})
        return tab.press()

    tab.open()
    assert tab.press()["music"] is None
    assert play("sounds.chime")["music"]["samples"]
    assert "music" not in play("sounds.chime")
    assert play("None")["music"] is None


@pytest.mark.parametrize("what", ["both", "code"])
def test_code_that_was_typed_and_never_run_comes_back_after_going_back(tab, what):
    tab.open()
    tab.game["files"] = typed = {"game.py": BUILDER + b"half a li"}
    assert tab.moments()[0]["changes"][-1].endswith("half a li")
    tab.go_back(1, what)
    assert tab.game["files"] == {"game.py": BUILDER}
    tab.go_back(tab.moments()[0]["number"], what)
    assert tab.game["files"] == typed


def test_code_that_ran_and_a_file_that_is_replaced_are_moments_at_once(tab):
    tab.open()
    good = {"game.py": BUILDER + b"# good"}
    tab.ask("run", good)
    tab.ask("record", good | {"houses.py": b"# never imported"})
    tab.game["files"] = {"game.py": b"x"}
    tab.open()
    _, replaced, ran, *_ = (each["number"] for each in tab.moments())
    tab.go_back(ran)
    assert tab.game["files"] == good
    tab.go_back(replaced)
    assert tab.game["files"]["houses.py"] == b"# never imported"


def test_building_is_progress_and_walking_is_not(tab):
    tab.open()
    tab.ask("save")
    tab.ask("tick", tick(turn=(40, 0)))
    tab.ask("save")
    assert tab.game["progress"] is False
    tab.press("b")
    tab.ask("save")
    assert tab.game["progress"] is True


def test_a_pack_says_whose_it_is_and_how_far_through_which_lesson(tab):
    tab.open()
    label = {"pupil": "Zoë", "lesson": "lesson2", "step": 4}
    assert tab.ask("unpack", tab.pack(**label), "a.zip")["label"] == label


def test_files_that_a_scene_writes_are_kept_up_to_a_size(tab):
    tab.game["files"] = {"game.py": BUILDER + WRITER, "scores.txt": b"0"}
    for _ in range(2):
        tab.open()
        tab.press("n")
        tab.ask("run", tab.game["files"])
    assert tab.game["written"] == {"scores.txt": b"011"}
    assert packs.decode(tab.pack(), "a.zip").files["scores.txt"] == b"011"
    tab.press("m")
    assert "1 MB" in tab.press()["notices"][0]
    assert tab.game["written"] == {"scores.txt": b"011"}
    tab.ask("run", tab.game["files"] | {"scores.txt": b"new"})
    assert tab.game["written"] == {}


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("import castles", "press + Files to add it."),
        ("from blockyard.scene import picture; picture('cat.png')", "Press + Files to add it"),
        ("input()", "input() waits for typing, which"),
        ("import houses; houses.hut()", "Pass world to your function"),
        ("import houses; houses.plot()", "from blockyard.scene import World"),
    ],
)
def test_a_hint_says_what_to_do_in_a_page(tab, line, words):
    houses = b"def hut():\n    world[0, 1, 0] = None\ndef plot():\n    World()"
    tab.game["files"] = {"game.py": BUILDER + line.encode(), "houses.py": houses}
    tab.open()
    [problem] = tab.press()["problems"]
    assert words in f"{problem['message']} {problem['hint']}"


def test_each_phrase_that_a_page_rewords_is_still_said_on_the_desktop():
    sources = [
        path
        for package in ("blockyard", "core", "textures_gen")
        for path in (CHECKOUT / package).rglob("*.py")
        if path.name != "page_words.py"
    ]
    said = "".join(ast.unparse(ast.parse(path.read_bytes())) for path in sources)
    assert [phrase for phrase in IN_A_PAGE if not re.search(phrase, said)] == []

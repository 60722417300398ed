"""The worker's Python, asked as the page asks it."""

from dataclasses import replace

import pytest

from blockyard.desktop import ursina_app
from blockyard.worker import autosave
from blockyard.worker.entry import serve
from blockyard.worker.wire import from_packet, to_packet
from core.saves import pack as packs
from core.saves.format import FORMAT_VERSION, SaveData, decode, encode
from support.runtime_page import tick
from support.scenes import MEADOW

BUILDER = f"""{MEADOW}
@game.on("b")
def build():
    world[3, 5, 3] = Stone
    print("built")
""".encode()


class Refusal(Exception):
    pass


class Page:
    """It keeps what it is told to, as page/src/runtime/session.ts does."""

    def __init__(self, folder):
        self.game = {
            "script": "game.py",
            "files": {"game.py": BUILDER},
            "save": None,
            "history": {},
        }
        self._folder, self._workers = folder, 0
        self.loads_announced = 0

    def open(self, **playing):
        self._workers += 1
        self._answer = serve(self._folder / str(self._workers), self._hear)
        return self.ask("open", self.game, playing.get("files", self.game["files"]), False, None)

    def ask(self, method, *values):
        self._answer(to_packet([method, values]))
        if "refusal" in self._report:
            raise Refusal(self._report["refusal"])
        return self._report["answer"]

    def press(self, *keys):
        return self.ask("tick", tick(*keys))

    @property
    def builds(self):
        return decode(self.game["save"]).patches

    def _hear(self, packet):
        self._report = from_packet(packet)
        self.loads_announced += "loading" in self._report
        for part, change in self._report.get("changes", {}).items():
            if part != "save":
                change = {n: c for n, c in (self.game[part] | change).items() if c is not None}
            self.game[part] = change


@pytest.fixture
def tab(tmp_path, monkeypatch):
    ursina_app.start("none")
    monkeypatch.chdir(tmp_path)
    return Page(tmp_path)


def test_a_frame_holds_only_what_has_changed(tab):
    assert tab.open()
    first, second = tab.press(), tab.press("b")
    assert (first["hud"]["title"], first["hud"]["sideView"]) == ("Meadow", False)
    assert (first["keys"], first["problems"], second["printed"]) == (["b"], [], "built\n")
    assert second.keys().isdisjoint({"hud", "icons", "keys", "help", "problems"})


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


def test_going_back_works_in_a_later_worker_and_gives_the_page_its_code(tab):
    tab.open()
    tab.press("b")
    tab.game["files"] = {"game.py": BUILDER.replace(b"Meadow", b"Moor")}
    tab.ask("run", tab.game["files"])
    tab.ask("start_over")
    assert not tab.builds
    tab.open()
    [number] = [
        each["number"] for each in tab.ask("moments") if "Before an edit" in each["heading"]
    ]
    assert tab.ask("go_back", number, "both")
    assert tab.builds
    assert tab.game["files"] == {"game.py": BUILDER}
    with pytest.raises(Refusal, match="no moment 99"):
        tab.ask("go_back", 99, "both")


def test_going_back_changes_no_file_unless_it_can_change_them_all(tab):
    tab.game["files"] = {"game.py": BUILDER + b"import parts.roof", "parts/roof.py": b""}
    tab.open()
    tab.game["files"] = files = {"game.py": BUILDER, "parts": b"A file in the folder's way."}
    tab.open()
    with pytest.raises(Refusal, match=r"parts/roof\.py"):
        tab.ask("go_back", 1, "both")
    assert tab.game["files"] == packs.decode(tab.ask("pack", None), "game.zip").files == files


@pytest.mark.parametrize("playing", [None, {"game.py": BUILDER}])
def test_code_that_hangs_is_not_run_but_is_still_the_pupils(tab, playing):
    tab.open()
    tab.press("b")
    tab.ask("close")
    tab.game["files"] = files = {"game.py": b"print('ran')"}
    assert tab.open(files=playing) == bool(playing)
    frame = tab.press()
    assert (frame["printed"], bool(frame["drawing"])) == ("", bool(playing))
    pack = packs.decode(tab.ask("pack", None), "game.zip")
    assert pack.files == files
    assert decode(pack.save).patches == tab.builds != {}


def test_a_pack_from_the_desktop_opens_under_its_own_name(tab):
    save = encode(replace(SaveData("older name"), selected="Stone"))
    files = {"castle.py": BUILDER, "pictures/flag.png": b"\x89PNG"}
    tab.open()
    tab.game = tab.ask("unpack", packs.encode(packs.Pack("castle.py", files, save), "c"), "c.zip")
    assert tab.game == {"script": "castle.py", "files": files, "save": save, "history": {}}
    assert tab.open()
    with pytest.raises(Refusal, match=r"essay\.zip is damaged"):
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


def test_the_readout_comes_only_when_it_is_asked_for(tab):
    tab.open()
    assert tab.press()["readout"] == ""
    assert tab.ask("tick", tick(readout=True))["readout"].startswith("Position: ")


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
    assert tab.ask("moments")[0]["heading"].endswith(" · Before playing again")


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

"""The code that F4 shows, from the saved files to the screen."""

import pytest

from blockyard.session.last_save import LastSave
from core.mistakes.errors import Problem
from core.protocol.listing import Listing
from support.hud_plans import blockbound
from support.layouts import widget
from ui.hud.code_colors import COMMENT, KEYWORD, TEXT, letter_colors, open_quotes
from ui.theme import RED, YELLOW
from ui.toolkit.skins import as_color
from ui.toolkit.widgets import Patch
from ui.toolkit.words import Words

LONG = "\n".join(f"x = {number}" for number in range(1, 90_001))  # Nearly 1 MB.


def parts(ui, kind):
    return [each for each in widget(ui, "code").walk() if isinstance(each, kind)]


def marked(ui, color):
    bars = [bar.place.y for bar in parts(ui, Patch) if bar.color == as_color(color)]
    lines = [each for each in parts(ui, Words) if each.text.startswith("x =")]
    return [line.text for line in lines if line.place.y in bars]


@pytest.mark.parametrize(
    ("new", "changed", "cuts"),
    [
        (b"a\nB\nc\nd\n", {2}, set()),
        (b"new\na\nb\nc\nD", {1, 5}, set()),
        (b"a\nd\n", set(), {2}),
        (b"\xef\xbb\xbfa\r\nb\r\nc\r\nd\r\n", set(), set()),
    ],
)
def test_the_lines_of_the_last_save_are_found(tmp_path, new, changed, cuts):
    last = LastSave(scene := tmp_path / "game.py")
    for content in (b"older", b"a\nb\nc\nd\n", new, new):
        last.note({scene: content})
    assert last.listing(None)[2:4] == (changed, cuts)


def test_it_lists_the_helper_that_was_saved_or_the_file_with_the_mistake(tmp_path):
    scene, helper = tmp_path / "game.py", tmp_path / "tools.py"
    last = LastSave(scene)
    last.note({scene: b"import tools", helper: b"a\nb"})
    assert last.listing(None) == Listing("game.py", "import tools")
    last.note({scene: b"import tools", helper: b"a\nc", tmp_path / "cat.png": b"\x89PNG"})
    assert last.listing(None) == Listing("tools.py", "a\nc", {2})
    assert last.listing(Problem(str(scene), 1, "Oops")).name == "game.py"


@pytest.mark.parametrize(("size", "zoom"), [((1280, 720), 1), ((1280, 720), 2), ((683, 768), 1)])
def test_it_goes_to_the_change_and_to_the_mistake_and_scrolls(open_ui, size, zoom):
    ui = open_ui(blockbound())
    ui.resize(size, zoom)
    assert not ui.key("wheel down")
    ui.show_code(Listing("big.py", LONG, frozenset({70_000, 70_001})))
    assert marked(ui, YELLOW) == ["x = 70000", "x = 70001"] and "70000" in ui.texts()
    before = ui.texts()
    assert ui.key("page_down") and "x = 70000" not in ui.texts()
    assert ui.key("page_up") and ui.texts() == before and not ui.key("w")
    ui.show_problem(problem := Problem("big.py", 2, "Oops.", "Try this."))
    ui.show_code(Listing("big.py", LONG, problem=problem))
    assert marked(ui, RED) == ["x = 2"] and ui.texts().count("Oops.") == 1
    assert ui.key("wheel up") and "x = 1" in ui.texts()
    ui.show_code(None)
    assert "code" not in ui.boxes() and "problem" in ui.boxes()


@pytest.mark.parametrize("size", [(1280, 720), (390, 844), (200, 200)])
def test_any_text_stays_text_inside_the_panel(open_ui, size):
    ui = open_ui(blockbound(), size)
    ui.show_code(Listing("<b>.py", "\t<red>\n\x01x\x01\x0c\n" + " " * 300 + "é♥ (" * 200_000))
    assert "    <red>" in ui.texts()
    box = ui.boxes()["code"]
    for line in parts(ui, Words):
        assert line.place.x + line.words.width <= box.right and line.place.y < box.bottom


def test_colours_follow_quotes_and_comments():
    assert letter_colors("if'#'#'") == [KEYWORD] * 2 + [TEXT] * 3 + [COMMENT] * 2
    assert open_quotes('# """\na = """\nif\n"""\nif') == {3: '"""', 4: '"""'}
    assert letter_colors('if"""if', '"""') == [TEXT] * 5 + [KEYWORD] * 2

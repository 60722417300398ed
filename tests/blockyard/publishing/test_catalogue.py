"""The site's data is made from the titles, the lessons and the manual."""

import json
import re
from io import BytesIO

import pytest
from PIL import Image

from blockyard import scene
from blockyard.cli.untouched import untouched_notice
from blockyard.publishing.catalogue import catalogue_files
from blockyard.publishing.markdown_tree import find_all, parse, text_of
from support.desktop import CHECKOUT


@pytest.fixture(scope="module")
def files():
    return catalogue_files()


@pytest.fixture(scope="module")
def catalogue(files):
    return json.loads(files["catalogue.json"])


def entries(catalogue):
    return [
        catalogue["starter"],
        *catalogue["titles"],
        *catalogue["lessons"],
        *catalogue["examples"],
        *catalogue["answers"],
    ]


def blocks(*lessons):
    return [block for lesson in lessons for step in lesson["lesson"] for block in step["body"]]


def test_it_lists_the_titles_and_a_lesson_and_an_answer_for_each_starter(catalogue):
    names = {kind: [entry["name"] for entry in catalogue[kind]] for kind in ("titles", "lessons")}
    assert names["titles"] == ["blockbound", "block_valley", "paper_blocks"]
    assert names["lessons"][:7] == [*(f"lesson{n}" for n in range(1, 7)), "lesson6_3d"]
    assert len(names["lessons"]) == len([*CHECKOUT.glob("lessons/*/starter*.py")])
    assert [e["name"] for e in catalogue["answers"]] == [f"{n}_answer" for n in names["lessons"]]
    assert all(entry["title"] and entry["blurb"] for entry in entries(catalogue))


def test_the_code_is_what_the_desktop_gives_a_pupil(catalogue, tmp_path):
    for entry in (
        catalogue["starter"],
        *catalogue["titles"],
        *catalogue["examples"],
        *catalogue["lessons"],
    ):
        script = tmp_path / entry["script"]
        script.write_text(entry["code"], encoding="utf-8")
        assert "untouched starter" in untouched_notice(script)


def test_nothing_asks_for_what_a_browser_lacks(catalogue):
    words = [*(e["code"] for e in entries(catalogue)), *map(text_of, blocks(*catalogue["lessons"]))]
    desktop = r"terminal|checkout|--game|your editor|README|Close the game|\bPIL\b|ursina"
    assert re.findall(desktop, "\n".join(words)) == []


def test_on_a_touch_screen_no_lesson_speaks_of_keys_or_a_mouse(catalogue):
    def by_touch(node):
        if isinstance(node, str):
            return node
        is_hidden = node["tag"] in ("with-keys", "pre", "code")
        return "" if is_hidden else "".join(map(by_touch, node["children"]))

    words = "\n".join(map(by_touch, blocks(*catalogue["lessons"])))
    keys = r"mouse|[Cc]lick|Esc|Ctrl|Shift|Space|[Pp]ress [A-Z]\b|with [WASD]\b|[WASD] held"
    assert re.findall(f".*(?:{keys}).*", words) == []
    assert "look at it and tap the yellow button" in words and "Tap the R button" in words


def test_a_lesson_has_every_block_of_code_exactly(catalogue):
    readmes = sorted(CHECKOUT.glob("lessons/*/README.md"))
    text = "".join(readme.read_text(encoding="utf-8") for readme in readmes)
    shown = [text_of(code) for code in find_all(blocks(*catalogue["lessons"]), "pre")]
    assert shown == re.findall(r"(?ms)^```python\n(.*?)^```", text)


def test_a_lesson_with_two_starters_leads_from_one_to_the_other(catalogue):
    first, second = catalogue["lessons"][5:7]
    assert [link["target"] for link in find_all(blocks(first), "a")] == ["lesson6_3d"]
    assert second["script"] == "starter_3d.py"
    assert second["lesson"][0]["title"].endswith("Play in 3D")


def test_no_lesson_gives_its_answers_away(catalogue):
    for entry in catalogue["lessons"]:
        assert not re.search(r"answer\w*\.py|teacher\.md|Exit questions", json.dumps(entry))


def test_every_picture_is_there_and_they_are_small(catalogue, files):
    wanted = {entry["picture"] for entry in entries(catalogue)[1:]}
    wanted |= {image["target"] for image in find_all(blocks(*catalogue["lessons"]), "img")}
    assert wanted == set(files) - {"catalogue.json"}
    assert {Image.open(BytesIO(files[name])).format for name in wanted} == {"WEBP"}
    assert sum(len(files[name]) for name in wanted) < 600_000


def test_completion_knows_all_that_a_scene_can_import_or_call(catalogue):
    def offered(owner):
        return {name["name"] for name in catalogue["api"]["names"] if name["owner"] == owner}

    def public(kind):
        return {name for name in dir(kind) if not name.startswith("_")}

    assert offered("") == set(scene.__all__)
    assert offered("world") == public(scene.World)
    assert offered("game") - {"hud"} == public(scene.Game) - {"hud"}
    assert offered("sounds") == public(scene.sounds)
    assert offered("position") == {"x", "y", "z", "cell"}
    (ball,) = (name for name in catalogue["api"]["names"] if name["name"] == "ball")
    assert ball["parameters"] == "(kind, center, radius, hollow=False)"
    assert ball["meaning"] == "Make a ball of blocks, or a disc in 2D"


def test_markup_in_a_lesson_stays_text():
    paragraph, table = parse("<script>go()</script> a\nb\n\n| x |\n|---|\n| `<b>` |")
    assert text_of(paragraph) == "<script>go()</script> a b"
    assert [text_of(cell) for cell in find_all([table], "td")] == ["<b>"]

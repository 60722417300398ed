"""The manual in the page. Only the last test needs a browser."""

import json
import subprocess

import pytest
from playwright.sync_api import expect

from blockyard.publishing.catalogue import catalogue_files
from blockyard.publishing.manual import PAGES
from blockyard.publishing.markdown_tree import find_all
from blockyard.publishing.tools import PAGE, npm_packages, run_node
from blockyard.scripting.explaining import topics
from support.browser import WITHOUT_DRAWING
from support.browser_editor import code, press, text_of
from support.playing import Playing, write_scene
from support.scenes import meadow
from support.tools import require

CHASER = "An enemy that chases"
BARE = "world = World(x=(0, 9), y=(0, 9))\nplayer = SideView()\ngame = Game('A', world, player)"
IMPORTS = "from blockyard.scene import Game, SideView, World\n"


@pytest.fixture(scope="module")
def catalogue():
    return json.loads(catalogue_files()["catalogue.json"])


@pytest.fixture(scope="module")
def sections(catalogue):
    return {section["address"]: section for page in catalogue["manual"] for section in page}


@pytest.fixture(scope="module")
def ask(catalogue, tmp_path_factory):
    """Calls one of the jobs in page/tests/manual-answers.ts."""
    require("node", "npm")
    folder, packages = tmp_path_factory.mktemp("manual"), npm_packages()
    program, data = folder / "answers.cjs", folder / "catalogue.json"
    data.write_text(json.dumps(catalogue), encoding="utf-8")
    options = "--bundle", "--platform=node", "--log-level=warning", f"--outfile={program}"
    run_node(packages / "esbuild/bin/esbuild", "tests/manual-answers.ts", *options, folder=PAGE)

    def call(*job):
        asked = json.dumps(job).encode()
        return json.loads(subprocess.check_output(["node", program, data], input=asked))

    return call


def play(folder, text):
    playing = Playing(write_scene(folder, text))
    playing.wait(0.1)
    assert playing.session.problems == []
    return playing


def test_every_page_is_there_and_every_link_leads_to_one(catalogue, sections):
    assert {name for name in PAGES if "*" not in name} <= set(sections)
    blocks = [block for section in sections.values() for block in section["body"]]
    targets = {link.get("target") for link in find_all(blocks, "a")} - {None}
    assert {"api/blocks.md", "mistakes.md", "api/moving.md#velocity"} <= targets <= set(sections)
    assert "api/game.md#waiting" in sections  # The card for `yield` leads there.
    assert not any(find_all(blocks, "img"))
    headings = [*topics.HEADINGS.values(), topics.WRONG_BRACKETS]
    assert {f"mistakes.md#{heading}" for heading in headings} <= set(sections)
    names = {(name["owner"], name["name"]): name for name in catalogue["api"]["names"]}
    assert all(name["name"] in name["example"] for name in names.values() if name["example"])
    assert "chase(" in names["mob", "chase"]["example"]
    assert names["mob", "chase"]["address"].startswith("api/creatures.md")


def test_a_childs_words_find_the_right_section_first(ask, catalogue, sections):
    fill = next(name for name in catalogue["api"]["names"] if name["name"] == "fill")
    wanted = {
        CHASER: "monster|chase|Monsters|monstor|chasing|enemies|enemey|make a zombie?|mons",
        "Winning": "win|wining|how to win the game",
        "A score": "score|scor|points",
        "A shop": "shops|buying|shpo",
        "Growing crops": "farming|grow crops",
        "A countdown": "timer|countdwon|count down timer",
        "A door": "doors|open a door",
        "A boss": "boss|bosses",
        "An enemy that shoots": "enemy shooting",
        sections[fill["address"]]["title"]: "world.fill",
        "Waiting": "yield|sleep|wait",
        "Speed and jumping": "double jump",
        "It runs, but does the wrong thing": "why doesnt my code work|it's not working",
        "I mended it, but it is still wrong": "my score wont go back to 0|reset",
        None: "qqqqzz|???",
    }
    cases = {words: title for title, listed in wanted.items() for words in listed.split("|")}
    assert dict(zip(cases, ask("search", *cases), strict=True)) == cases


def test_all_the_recipes_fit_in_one_game_and_none_is_added_twice(ask, catalogue, tmp_path):
    titles = [section["title"] for section in catalogue["manual"][0] if "recipe" in section]
    added = ask("add", catalogue["starter"]["code"], *titles)
    play(tmp_path, added["code"])
    assert "x2" not in added["code"]
    lines = added["code"].split("\n")
    [imports] = [line for line in lines if line.startswith("from blockyard")]
    assert len(set(imports.replace(",", "").split())) == len(imports.split())
    again = ask("add", added["code"], *titles)
    assert again["code"] == added["code"]
    assert [lines[each["line"] - 1] for each in again["said"]] == [f"# Recipe: {t}" for t in titles]


def test_a_recipe_leaves_the_pupils_own_names_alone(ask, tmp_path):
    own = """
Chaser = figures = "mine"
x = 7
kept = game.keep(my_points=50)
def where():
    return x
"""
    added = ask("add", f"{IMPORTS}{BARE}{own}", CHASER, "A score")
    playing = play(tmp_path, added["code"])
    playing.press("k")
    assert (playing["Chaser"], playing["figures"], playing["where"]()) == ("mine", "mine", 7)
    assert (playing["kept"].my_points, playing["kept"].my_points2) == (50, 1)
    assert len(playing["game"].mobs(playing["Chaser2"])) == 1
    assert "Chaser2" in added["said"][0]["words"]


@pytest.mark.parametrize(
    "own",
    [
        "x = 7",
        "for x in range(8):\n    pass",
        "x, y, z = player.start\nx = 7",
        "x, y, z = 7, 1, 1",
    ],
)
def test_recipes_share_one_new_name_in_place_of_the_pupils_x(ask, tmp_path, own):
    added = ask("add", f"{IMPORTS}{BARE}\n{own}", CHASER, "A pet", "Winning")
    assert play(tmp_path, added["code"])["x"] == 7
    assert added["code"].count("\nx2, ") == 3
    assert all("the recipe uses x2" in each["words"] for each in added["said"])


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "import Game, SideView, World  # Mine",
            "World, Mob, figures  # Mine",
        ),
        ("import (Game, Mob,  # a, b\n SideView, World,\n)", "World, figures,\n)"),
        ("import *", "import *\nworld"),
    ],
)
def test_imports_join_the_line_that_is_there(ask, before, after):
    added = ask("add", f"from blockyard.scene {before}\n{BARE}", CHASER)["code"]
    assert after in added
    assert added.count("import") == 1


def test_a_game_without_what_a_recipe_needs_is_told_so(ask):
    script = IMPORTS + BARE.replace("player", "hero")
    added = ask("add", script, CHASER)
    assert added["code"] == script
    assert "a variable called player" in added["said"][0]["words"]


def test_names_are_explained_only_where_they_are_blockyards(ask):
    script = f"""{IMPORTS}{BARE}
class Pig(Mob):
    speed = 2  # flat
    def think(self):
        self.chase(player)
        yield 2
def noise(): pass
pig = game.spawn(Pig, (1, 1))
pig.remove(), world.remove((1, 1)), noise(), [].remove(1), FirstPerson(gravity=3)
"""
    cases = {
        "(Mob": "Mob",
        "speed": "mob.speed",
        "think": "mob.think",
        "self.chase": "mob.chase",
        "yield": "yield",
        "pig.remove": "mob.remove",
        "world.remove": "world.remove",
        ", world": "World",
        "gravity": "player.gravity",
        **dict.fromkeys(["# flat", "noise", "].remove", "(Pig"]),
    }
    assert dict(zip(cases, ask("explain", script, *cases), strict=True)) == cases


@pytest.mark.parametrize(
    ("line", "topic"),
    [
        ("world.fill(Grass)", "world.fill"),
        ("world.fil(Grass)", "world.fill"),
        ("world.qqqq(Grass)", "World"),
        ("world[1, 1, 1] = 'x'", "World"),
        ("flat('blurple')", "flat"),
        ("pig = game.spawn(Mob, (1, 1, 1))\npig.chase('me')", "mob.chase"),
        ("class Lamp(Voxel):\n    light = 99", "Voxel.light"),
        ("if True\n    pass", "mistakes.md#python-cannot-read-a-line"),
        ("if True:\npass", "mistakes.md#the-spaces-at-the-start-of-a-line"),
        ("print(scor)", "mistakes.md#a-name-that-python-does-not-know"),
        ("def flat(a): pass\nflat()", "mistakes.md#too-many-or-too-few-things-in-brackets"),
        ("player.jump", "mistakes.md#lines-that-do-nothing"),
        ("1 + 'a'", "mistakes.md#the-wrong-kind-of-value"),
    ],
)
def test_a_mistake_leads_to_its_page(tmp_path, catalogue, sections, line, topic):
    names = {f"{name['owner']}.{name['name']}".lstrip(".") for name in catalogue["api"]["names"]}
    [problem] = Playing(meadow(tmp_path, line)).session.problems
    assert next(each for each in problem.topics if each in names or each in sections) == topic


def test_a_pupil_finds_a_recipe_adds_it_and_reads_about_its_names(open_page, site_url):
    page = open_page(viewport={"width": 1280, "height": 720}, has_touch=True)
    page.add_init_script(WITHOUT_DRAWING)
    page.goto(site_url)
    press(page, "New game")
    press(page, "Make it")
    expect(page.locator(".hud-hotbar")).to_be_visible()
    page.context.set_offline(True)
    before, keys, manual = text_of(page), page.keyboard, page.get_by_role("region", name="Manual")

    page.get_by_role("button", name="What next?").click()
    manual.get_by_role("searchbox").click()
    keys.type("scores\n")
    press(page, "Add to my game")
    expect(page.get_by_text("Score: 0")).to_be_visible()
    press(page, "Add to my game")
    expect(manual).to_contain_text("in your game already")

    card, keep = page.locator(".name-card"), code(page).get_by_text("keep", exact=True)
    keep.hover()
    expect(card).to_contain_text("game.keep(")
    press(page, "Read more")
    expect(manual.locator(".is-wanted")).to_be_in_viewport()
    keep.tap()
    expect(card).to_be_visible()
    keys.press("Control+z")
    expect(card).to_be_hidden()
    assert text_of(page) == before

    keys.press("Control+End")
    keys.type("world.fill(Grass)")
    keys.press("Control+s")
    press(page, "Read about: world.fill")
    expect(manual.locator(".is-wanted")).to_contain_text("world.fill(")
    expect(manual.get_by_role("searchbox")).to_have_value("")
    keys.press("Escape")
    expect(manual).to_be_hidden()
    code(page).press("Home")
    keys.press("F1")
    expect(card).to_contain_text("World(")
    keys.press("F1")
    manual.get_by_role("link").first.click()
    expect(manual.locator(".is-wanted")).to_have_count(0)

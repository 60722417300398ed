"""Each recipe does what it says in a new game, and fits into any other."""

import ast
import re
from collections import Counter
from math import dist

import pytest

from blockyard.checking.check import check
from blockyard.desktop import ursina_app
from core.protocol.inputs import Answer, KeyPress
from support.lessons import CHECKOUT
from support.playing import write_scene
from support.recipes import FLAT, FROM_ABOVE, PAGE, RECIPES, STARTER

TEXT = PAGE.read_text(encoding="utf-8")
STORIES = {}


def story(title):
    """The function below plays this recipe."""
    return lambda function: STORIES.setdefault(title, function)


def cell_of(game, kind):
    return game.world.find(game[kind])[0]


def mobs(game, kind):
    return game["game"].mobs(game[kind])


def go(game, place, *, right=0, up=0):
    x, y, z = place
    game.player.position = (x + right, y + up, z)
    game.wait(0.1)


def walk_into(game, kind):
    """Drop onto a block, or into it if it is not solid."""
    go(game, game.player.start)
    go(game, cell := cell_of(game, kind), up=1)
    game.wait(0.3)
    return cell


def face(game, place):
    """Stand just to the left of something, and look at it."""
    go(game, place, right=-1.2)
    x, y, z = place
    game.aim_at(x, y + 0.8, z)
    game.wait(0.05)


def use(game, kind):
    face(game, mobs(game, kind)[0].position)
    game.press("e")
    game.wait(0.05)


def answer(game, value):
    game.session.send(Answer(game.hud.card.number, value))
    game.wait(0.05)


def ending(game):
    game.wait(1.5)
    return game.hud.card and game.hud.card.kind


def is_pushed_within(game, seconds):
    before = game.player.position
    game.wait(seconds)
    return dist(before, game.player.position) > 1


@story("An enemy that chases")
def chased(game):
    assert is_pushed_within(game, 4.5)


@story("A score")
def scored(game):
    for _ in range(2):
        game.press("k")
        game.wait(0.1)
    assert game.labels() == ["Score: 2"]


@story("Coins to collect")
def collected(game):
    for _ in range(3):
        walk_into(game, "Penny")
    assert (game.labels(), game.world.count(game["Penny"])) == (["Coins: 3"], 0)


@story("Winning")
def won(game):
    assert not ending(game)
    walk_into(game, "Trophy")
    assert ending(game) == "win"


@story("Lives")
def died(game):
    for left in (2, 1, 0):
        assert not game.hud.card
        walk_into(game, "Cactus")
        assert game.hud.hearts[0].full == left
    assert ending(game) == "lose"


@story("A countdown")
def ran_out(game):
    game.wait(2.1)
    assert game.labels() == ["Time left: 58"]
    game["countdown"].time_left = 1
    assert ending(game) == "lose"


@story("A best time")
def raced(game):
    game.wait(1)
    walk_into(game, "FinishPost")
    assert ending(game) == "win"
    best = game["fame"].best_time
    answer(game, 0)
    assert game["game"].time < 1 < game["fame"].best_time == best < 2


@story("A shop")
def shopped(game):
    speed = game.player.speed
    for choice, money in [(1, 10), (0, 4), (0, 4)]:
        use(game, "Shopkeeper")
        answer(game, choice)
        assert game.labels() == [f"Money: {money}"]
    assert (game.player.speed, game.status) == (speed + 3, "You need more money.")


@story("Growing crops")
def farmed(game):
    cell = walk_into(game, "Pumpkin")
    go(game, game.player.start, right=2)
    assert game.world[cell] is game["Seedling"]
    game.wait(5)
    assert game.world[cell] is game["Pumpkin"]


@story("A door")
def opened(game):
    cell = cell_of(game, "OakDoor")
    face(game, (cell.x + 0.5, cell.y, cell.z + 0.5))
    game.press("e")
    game.wait(0.1)
    assert game.world[cell] is None
    game.wait(3)
    assert game.world[cell] is game["OakDoor"]


@story("A key and a lock")
def unlocked(game):
    cell = walk_into(game, "LockedChest")
    assert game.status == "It is locked. Find the key."
    walk_into(game, "ChestKey")
    walk_into(game, "LockedChest")
    assert (game.status, game.world[cell]) == ("It opens!", None)


@story("Shooting")
def shot(game):
    x, y, z = game.player.start
    target = game["game"].spawn(game["Mob"], (x + 4, y, z))
    game.aim_at(x + 4, y + 0.5, z)
    game.press("q")
    game.wait(0.5)
    assert target.health == 5


@story("Hitting a creature")
def whacked(game):
    [scarecrow] = mobs(game, "Scarecrow")
    face(game, scarecrow.position)
    game.press("x")
    game.wait(0.1)
    assert scarecrow.health == 6


@story("A boss")
def fought(game):
    for _ in range(6):
        assert not game.hud.card
        use(game, "Giant")
    assert ending(game) == "win"


@story("An enemy that shoots")
def was_shot(game):
    assert is_pushed_within(game, 2.5)


@story("More and more enemies")
def swarmed(game):
    game.wait(3.1)
    assert len(mobs(game, "Bat")) == 2
    game.wait(12)
    assert len(mobs(game, "Bat")) == 5


@story("Jumping on an enemy")
def stomped(game):
    [blob] = mobs(game, "Blob")
    go(game, place := blob.position, right=0.3)
    game.wait(1)
    assert blob.alive
    assert dist(place, game.player.position) > 1
    go(game, blob.position, up=1.1)
    game.wait(0.3)
    assert not blob.alive


@story("A pet")
def was_followed(game):
    go(game, game.player.start, right=8)
    game.wait(3.5)
    assert 2 < mobs(game, "Puppy")[0].distance_to(game.player) < 3.1


@story("Someone to talk to")
def talked(game):
    said = []
    game["Guide"].say = lambda guide, *words: said.append(" ".join(words))
    use(game, "Guide")
    answer(game, "Ada")
    game.wait(2.1)
    assert said == ["Hello, Ada", "Good luck out there!"]


@story("A quiz")
def quizzed(game):
    for slip, reply in [(0, "Right!"), (1, "No, it is")]:
        game.press("u")
        game.wait(0.05)
        answer(game, str(7 * int(re.findall(r"\d+", game.hud.card.text)[1]) + slip))
        assert game.status.startswith(reply)


@story("A character that you draw")
def drawn(game):
    [alien] = mobs(game, "Alien")
    before = alien.position
    game.wait(6)
    assert alien.paint
    assert alien.position != before


@story("A moving platform")
def rode(game):
    [lift] = mobs(game, "Elevator")
    ground = lift.y
    go(game, lift.position, up=0.6)
    game.wait(5)
    assert game.player.position.y == pytest.approx(ground + 4.5, abs=0.1)
    game.wait(5)
    assert game.player.position.y == pytest.approx(ground + 0.5, abs=0.1)


@story("A checkpoint")
def came_back(game):
    cell = walk_into(game, "BlueFlag")
    go(game, cell, right=-4)
    game.press("h")
    game.wait(0.1)
    game.session.reload()
    assert game.player.cell == cell == cell_of(game, "BlueFlag")


@story("Lava")
def burnt(game):
    walk_into(game, "HotLava")
    assert game.player.cell == game.player.start.cell


@story("A teleporter")
def warped(game):
    cell = walk_into(game, "WarpPad")
    assert game.player.cell.x == cell.x + 3
    assert game.player.cell.y > cell.y + 5


@story("A trampoline")
def bounced(game):
    cell = walk_into(game, "Trampoline")
    game.wait(0.2)
    assert game.player.cell.y > cell.y + 5


@story("A power-up")
def sped(game):
    speed = game.player.speed
    walk_into(game, "Berry")
    game.session.reload()
    assert game.player.speed == speed + 5
    game.wait(5)
    assert game.player.speed == speed


@story("A jetpack")
def flew(game):
    game.wait(0.1)
    game.session.send(KeyPress("j"))
    game.wait(1)
    assert game.player.position.y > game.player.start.y + 4
    assert game.hud.bars[0].full == pytest.approx(0.6, abs=0.05)
    game.wait(3.5)
    assert game.player.cell == game.player.start.cell


@story("A ball to kick")
def kicked(game):
    [ball] = mobs(game, "Football")
    before = ball.x
    go(game, ball.position, right=0.5)
    game.wait(3)
    assert ball.x < before - 2
    assert abs(ball.velocity.x) < 0.1


@story("An explosion")
def blew_up(game):
    x, y, z = walk_into(game, "Dynamite")
    go(game, game.player.start)
    assert game.world[x, y - 1, z]
    game.wait(2)
    assert game.world[x, y, z] is game.world[x, y - 1, z] is None


@story("Night")
def slept(game):
    assert game["game"].is_night
    game.wait(5)
    assert game["game"].hour == pytest.approx(22, abs=0.1)


@story("Sounds")
def listened(game):
    heard = []
    vars(game["game"])["play"] = heard.append
    game.press("n")
    game.wait(0.3)
    assert len(heard) == 2
    game.wait(1)
    assert len(heard) == 5


@story("Levels")
def went_on(game):
    walk_into(game, "WayOut")
    assert game.labels() == ["Level 2: jump for it!"]
    x, _, z = cell_of(game, "WayOut")
    go(game, (x, game.player.start.y, z))
    game.wait(0.3, jump=True)
    assert ending(game) == "win"


@story("Ready, steady, go")
def counted_in(game):
    for word in ["Ready", "Steady", "Go!"]:
        game.wait(0.5)
        assert game.hud.announcement == word
        game.wait(0.5)
    game.wait(0.1)
    game.press("g")
    game.wait(0.1)
    assert game.hud.announcement == "Ready"


@story("A house")
def went_in(game):
    x, y, z = game.player.start
    face(game, (x + 10, y, z + 12))
    game.wait(1.5, **{"right" if game.hud.is_2d else "forward": 1})
    assert game.player.cell.x == int(x + 13)
    assert game.world.has_roof(game.player.cell)


@pytest.fixture
def start(play, tmp_path):
    """`start(text)` opens a game that must have no problem or notice by the end of the test."""
    games = []

    def start_game(text):
        games.append(game := play(write_scene(tmp_path, text)))
        assert game.session.problems == []
        game.session.start()
        return game

    yield start_game
    assert [game.session.problems + game.session.notices() for game in games] == [[]] * len(games)


@pytest.mark.parametrize("base", [STARTER, FLAT], ids=["3D", "2D"])
@pytest.mark.parametrize("title", RECIPES)
def test_a_recipe_does_what_it_says(title, base, start):
    game = start(f"{base}\n{RECIPES[title]}\nfrom blockyard.scene import Mob\n")
    STORIES[title](game)


@pytest.mark.parametrize("base", [STARTER, FLAT, FROM_ABOVE], ids=["3D", "2D", "from above"])
def test_all_the_recipes_work_together(base, tmp_path):
    ursina_app.start("none")
    codes = [code for code in RECIPES.values() if base != FROM_ABOVE or "player.jump(" not in code]
    report = check(write_scene(tmp_path, "\n".join([base, *codes])))
    assert (report.problems, report.notices) == ([], [])


def names_made_by(code):
    """Every recipe may set x, y and z, because none reads them once it has loaded."""
    names = set()
    for node in ast.parse(code).body:
        if isinstance(node, ast.ClassDef | ast.FunctionDef):
            names.add(node.name)
        elif isinstance(node, ast.Assign):
            names |= {target.id for target in node.targets if isinstance(target, ast.Name)}
    return names | {f"kept {name}" for name in re.findall(r"\.keep\w*\((\w+)=", code)}


def test_no_recipe_takes_a_name_that_is_in_use():
    games = [*CHECKOUT.glob("worlds/**/*.py"), *CHECKOUT.glob("lessons/*/starter*.py")]
    texts = [STARTER, *(game.read_text(encoding="utf-8") for game in games)]
    uses = Counter(name for code in RECIPES.values() for name in names_made_by(code))
    uses.update(set(uses) & set().union(*map(names_made_by, texts)))
    assert [name for name, count in uses.items() if count > 1] == []


def test_every_recipe_has_the_shape_that_the_page_reads():
    shape = r"(?m)^## (.+)\n\n.+\n\n\*Also: .+\*\n\n```python\n[^`]+```\n\n\S"
    assert re.findall(shape, TEXT) == re.findall(r"(?m)^## (.+)", TEXT)
    assert set(STORIES) == set(RECIPES)


@pytest.mark.parametrize("word", ["monster", "chase", "win", "shop", "timer", "farm", "boss"])
def test_a_childs_word_is_in_a_heading_or_its_other_words(word):
    assert re.search(rf"(?m)^(## |\*Also: ).*\b{word}\b", TEXT)

"""How creatures are drawn: in a crowd, on fire, defeated, and on what their shadows fall."""

import numpy as np
import pytest
from pytest import approx

from blockyard.drawing.figures.layers import FEW
from blockyard.drawing.figures.stamps import axes_of
from core.protocol.events import Defeated
from support.drawn import Drawn
from support.scenes import meadow

STATUES = """
    class Statue(Mob):
        parts = [Box("#0000ff", size=(8, 32, 8), at=(0, 16, 0))]
        def think(self): ...

    class Blob(Statue):
        parts = [Box("#0000ff", size=(16, 16, 16), at=(0, 8, 0))]

    class Raft(Statue):
        solid = flying = True
        parts = [Box("gold", size=(48, 8, 48), at=(0, 4, 0))]

    class Slab(Voxel):
        parts = [Box("white", size=(16, 8, 16), at=(0, 4, 0))]
"""


@pytest.fixture
def scene(play, tmp_path):
    def drawn(*lines):
        game = play(meadow(tmp_path, STATUES + "".join(f"    {line}\n" for line in lines)))
        assert not game.session.problems
        game.wait(0.5)
        return Drawn(game)

    return drawn


def corners(drawn, layer, is_wanted=lambda red, green, blue: blue >= 0):
    """Where the untextured or shadow corners of some colours are in the world."""
    found = [np.empty((0, 3))]
    for node in drawn.nodes.values():
        kind, texture, *_ = node.get("material", (None, 0, 0))
        if kind == layer and "show" in node and (layer == "shadow" or not texture):
            mesh = drawn.meshes[node["show"][0]]
            right, up, clockwise = node.get("turn", (0, 0, 0))
            places = mesh["position"][is_wanted(*mesh["color"].T[:3].astype(int))]
            turned = (places * node.get("resize", 1)) @ np.array(axes_of(right, -up, clockwise))
            found.append(turned + node.get("move", 0))
    return np.concatenate(found)


def blue(drawn):
    return corners(drawn, "solid", lambda red, green, blue: (red + green == 0) & (blue > 0))


def pale(drawn):
    grey = corners(drawn, "solid", lambda red, green, blue: (red == blue) & (red > 140))
    return grey[np.linalg.norm(grey - (0.5, 1, 5.5), axis=1) < 3]


def test_a_crowd_is_one_mesh_without_what_cannot_be_seen(scene):
    drawn = scene(
        "for x in range(-10, 10): game.spawn(Statue, (x, 1, 14)), game.spawn(Statue, (x, 1, -9))"
    )
    alone = scene("game.spawn(Statue, (0, 1, 14))")
    assert len(drawn.nodes) == len(alone.nodes)
    assert blue(drawn)[:, 2].min() > 14 and 20 <= len(blue(drawn)) / 4 <= 40


@pytest.mark.parametrize("others", [0, FEW, 40])
@pytest.mark.parametrize("turn", [(0, 0, 0), (25, 70, -40)])
def test_a_creature_is_drawn_as_its_entity_is_placed(scene, others, turn):
    drawn = scene(
        "statue = game.spawn(Statue, (0, 1, 6))",
        f"statue.rotation, statue.scale = {turn}, (1, 1.5, 2)",
        f"for x in range({others}): game.spawn(Statue, (x % 10 - 5, 1, 14 + x // 10))",
    )
    statue = drawn.game["statue"]
    sides = np.array([statue.right, statue.up, statue.forward])
    sides /= np.linalg.norm(sides, axis=1, keepdims=True)
    own = (blue(drawn)[blue(drawn)[:, 2] < 12] - tuple(statue.world_position)) @ sides.T
    assert len(own) and np.abs(own - (0, 1.5, 0)) == approx(
        np.full(own.shape, (0.25, 1.5, 0.5)), abs=1e-3
    )


def test_one_that_is_not_visible_is_not_drawn_even_in_a_crowd(scene):
    drawn = scene("for x in range(40): game.spawn(Statue, (x - 20, 1, 9)).visible = False")
    assert not len(blue(drawn)) and not len(corners(drawn, "shadow"))


def test_flames_flicker_above_the_head_and_leave_the_face_clear(scene):
    drawn = scene("statue = game.spawn(Statue, (0, 1, 4))", "statue.burning = True")
    pictures = set()
    for _ in range(8):
        drawn.game.wait(0.1)
        drawn.draw()
        fire = corners(drawn, "solid", lambda red, green, blue: (red > 240) & (blue < 200))
        assert fire[:, 1].max() > 3.2 and fire[fire[:, 2] < 4.3, 1].max() < 2.2
        pictures.add(fire.tobytes())
    assert len(pictures) == 8


@pytest.mark.parametrize("kind", ["Statue", "Blob"])
def test_the_defeated_go_down_and_then_go_in_a_puff(scene, kind):
    drawn = scene(f"mob = game.spawn({kind}, (0, 1, 5))")
    drawn.game["mob"].hurt(99, flash=False)
    drawn.game.wait(0.05)
    drawn.draw(40)
    assert drawn.game["game"].mobs() == [] and not len(pale(drawn))
    assert blue(drawn)[:, 1].min() > 0.9 and blue(drawn)[:, 1].max() < 1.5
    drawn.draw(25)
    assert len(pale(drawn)) and not len(blue(drawn))
    drawn.draw(30)
    assert not len(pale(drawn)) and not len(corners(drawn, "shadow"))


def test_one_that_is_removed_just_leaves(scene):
    drawn = scene("mob = game.spawn(Statue, (0, 1, 5))")
    drawn.game["mob"].remove()
    drawn.draw()
    assert not len(blue(drawn)) and not len(pale(drawn))


def test_one_that_comes_straight_back_falls_once_where_it_stood(scene):
    game = scene(
        "Statue.on_defeat = lambda self: self.respawn()",
        "mob = game.spawn(Statue, (0, 1, 5))",
        "mob.position = 3, 1, 8",
    ).game
    game["mob"].hurt(99)
    game.wait(0.1)
    [event] = game.session.frame().events
    assert isinstance(event, Defeated) and event.pose.feet == (3.5, 1, 8.5)
    assert game.session.frame().events == []


@pytest.mark.parametrize(
    ("floor", "height"), [("world[0, 1, 6] = Slab", 1.5), ("game.spawn(Raft, (0, 2, 6))", 2.5)]
)
def test_a_shadow_lies_on_what_is_stood_on(scene, floor, height):
    shadow = corners(scene(floor, "game.spawn(Statue, (0, 3, 6))"), "shadow")
    assert shadow[:, 1].max() == approx(height, abs=0.03)


def test_a_shadow_drops_over_a_ledge(scene):
    drawn = scene("world[0, 1, 6] = Stone", "game.spawn(Blob, (0, 2, 6))")
    shadow = corners(drawn, "shadow")
    on_top = shadow[shadow[:, 1] > 1.5]
    assert (*on_top.min(axis=0), *on_top.max(axis=0)) == approx((0, 2, 6, 1, 2, 7), abs=0.03)
    assert shadow[:, 0].max() > 1 and shadow[:, 1].min() == approx(1, abs=0.03)


def test_the_shadow_of_one_that_keeps_still_follows_the_ground(scene):
    drawn = scene("Blob.flying = True", "game.spawn(Blob, (0, 3, 6))")
    assert corners(drawn, "shadow")[:, 1].max() == approx(1, abs=0.03)
    drawn.game["world"][0, 1, 6] = drawn.game["Stone"]
    drawn.draw()
    assert corners(drawn, "shadow")[:, 1].max() == approx(2, abs=0.03)


def test_one_that_keeps_still_fades_into_the_night(scene):
    drawn = scene("game.spawn(Statue, (0, 1, 6))")
    [statue] = [node for node in drawn.nodes.values() if node.get("move") == [0.5, 1, 6.5]]
    reds = []
    for _ in range(4):
        reds.append(statue["tint"][0])
        drawn.draw(hour=0)
    assert reds[0] > reds[1] > reds[2] > reds[3]

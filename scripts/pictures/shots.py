"""One function for each picture. `@shot` names its file and the size of the window."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import product
from math import hypot
from pathlib import Path
from typing import Any, NamedTuple

from PIL import Image

from blockyard.simulation.players import COLORS
from entities.figures import figures
from entities.mob import Mob
from scripts.pictures import live_edit, mcpi_example, whole_class
from scripts.pictures.files import Frame
from scripts.pictures.studio import CHECKOUT, Size, Studio

WIDE, PHONE = (1280, 720), (390, 844)
LESSON, CLOSE_UP = (896, 504), (640, 360)  # Drawn wide and then shrunk, which smooths the edges.
TITLES = ("blockbound", "block_valley", "paper_blocks")

Draw = Callable[[Studio], Image.Image | list[Frame]]


class Shot(NamedTuple):
    size: Size
    draw: Draw


SHOTS: dict[str, Shot] = {}


def shot(path: str, size: Size = WIDE) -> Callable[[Draw], Draw]:
    def add(draw: Draw) -> Draw:
        SHOTS[path] = Shot(size, draw)
        return draw

    return add


def shrunk(studio: Studio, size: Size) -> Image.Image:
    return studio.picture(hud=False).resize(size, Image.Resampling.HAMMING)


def close_up(studio: Studio, kind: str, distance: float, height: float) -> None:
    """Face one of Block Valley's creatures, on level ground in the sun."""
    world, grass = studio["world"], studio["Grass"]

    def is_level(x: int, z: int) -> bool:
        y = world.top(x, z)
        around = [(x + dx, z + dz) for dx in (-1, 0, 1) for dz in (-2, -1, 0, 1)]
        return all(world.top(a, b) == y and world[a, y, b] is grass for a, b in around)

    x, z = min((spot for spot in world.columns() if is_level(*spot)), key=lambda s: hypot(*s))
    y, mob = world.top(x, z) + 1, studio["game"].mobs(studio[kind])[0]
    studio.pose(mob, x, z, 205)
    studio.wait(0.3)
    studio.pose(mob, x, z, 205)
    studio.hover((x + 0.9, y + height + 0.45, z + 0.5 - distance), (x + 0.5, y + height, z + 0.5))


@shot("docs/pictures/blockbound.png")
def blockbound(studio: Studio) -> Image.Image:
    studio.open("worlds/blockbound.py")
    world, stone, wood = studio["world"], studio["Stone"], studio["Wood"]
    y = world.top(0, 0)  # A lookout tower, of the blocks in the hotbar.
    world.fill(stone, (-1, 0, -1), (1, y + 4, 1), hollow=True)
    world.fill(None, (0, y + 1, -1), (0, y + 2, 0))
    world.fill(wood, (-2, y + 5, -2), (2, y + 5, 2))
    for x, z in product((-2, 0, 2), repeat=2):
        world[x, y + 6, z] = stone if x or z else None
    studio.hover((-7, y + 8, -10), (2, y + 3, 2))
    return studio.picture()


@shot("docs/pictures/block_valley.png")
def block_valley(studio: Studio) -> Image.Image:
    studio.open("worlds/block_valley.py")
    game = studio["game"]
    cast = [*game.mobs(studio["Pig"])[:2], game.mobs(studio["Zombie"])[0]]
    for _ in range(2):  # Time passes in between, for the sun to light the zombie.
        studio.wait(0.3)
        for mob, pose in zip(
            cast, [(-2.5, 1.5, 130), (-4.5, 5.5, 150), (-4.5, 9.5, 160)], strict=True
        ):
            studio.pose(mob, *pose)
    studio.hover((0.5, 7, -2), (0.3, 5.4, 8))
    return studio.picture()


@shot("docs/pictures/paper_blocks.png")
def paper_blocks(studio: Studio) -> Image.Image:
    studio.open("worlds/paper_blocks.py")
    studio.simulation.seat.player.position = 29, studio["world"].top(29) + 1
    studio.wait(0.5)
    return studio.picture()


@shot("docs/pictures/pig.png")
def pig(studio: Studio) -> Image.Image:
    studio.open("worlds/block_valley.py")
    studio.simulation.seat.character.tool = ()
    close_up(studio, "Pig", distance=1.7, height=0.55)
    return shrunk(studio, CLOSE_UP)


@shot("docs/pictures/zombie.png")
def zombie(studio: Studio) -> Image.Image:
    studio.open("worlds/block_valley.py")
    studio.simulation.seat.character.tool = ()
    close_up(studio, "Zombie", distance=2.4, height=1.15)
    return shrunk(studio, CLOSE_UP)


@shot("docs/pictures/sword.png")
def sword(studio: Studio) -> Image.Image:
    studio.open("worlds/block_valley.py")
    close_up(studio, "Zombie", distance=2.4, height=1.15)
    studio["sword"].swing()
    studio.wait(0.12)
    return shrunk(studio, CLOSE_UP)


@shot("docs/pictures/shore.png")
def shore(studio: Studio) -> Image.Image:
    studio.open("worlds/block_valley.py")
    studio.simulation.seat.character.tool = ()
    studio.hover((-3, 6.2, 1.5), (2, 4.2, 7))
    return shrunk(studio, CLOSE_UP)


@shot("docs/pictures/paper_cave.png")
def paper_cave(studio: Studio) -> Image.Image:
    """At the foot of a staircase, dug as a player would dig it."""
    studio.open("worlds/paper_blocks.py")
    world, x = studio["world"], 40
    y, blocks = world.top(x), world.count()
    while y > studio["DEEP"] - 2:
        x, y = x + 1, y - 1
        world.fill(None, (x, y + 1), (x, y + 3))
    world.fill(None, (x, y + 1), (x + 4, y + 3))
    studio["kept"].mined = blocks - world.count()
    studio.simulation.seat.player.position = x + 2, y + 1
    studio.wait(0.5)
    return studio.picture()


@shot("docs/pictures/paper_desert.png")
def paper_desert(studio: Studio) -> Image.Image:
    studio.open("worlds/paper_blocks.py")
    x = studio["DESERT"][0] + 2
    studio.simulation.seat.player.position = x, studio["world"].top(x) + 1
    studio.wait(0.5)
    return studio.picture()


@shot("docs/pictures/touch.png", PHONE)
def touch(studio: Studio) -> Image.Image:
    (width, height), gap = PHONE, 16
    sheet = Image.new("RGB", (len(TITLES) * (width + gap) + gap, height + 2 * gap), "#1f2430")
    for index, title in enumerate(TITLES):
        studio.open(f"worlds/{title}.py")
        studio.wait(1.5)
        sheet.paste(studio.picture(), (gap + index * (width + gap), gap))
    return sheet


@shot("docs/pictures/night_watch.png")
def night_watch(studio: Studio) -> Image.Image:
    """At dusk, when the torches show."""
    studio.open("worlds/examples/night_watch.py")
    studio["game"].hour = 19
    for place in [(-3, 4, 4), (1, 5, 7), (0, 3, 3)]:
        studio.creature_of(studio["game"].spawn(studio["Ghost"], place)).face(180)
    studio.wait(0.2)
    return shrunk(studio, LESSON)


@shot("docs/pictures/robot_builder.png")
def robot_at_work(studio: Studio) -> Image.Image:
    studio.open("worlds/examples/robot_builder.py")
    studio["game"].go_to(3)
    studio.wait(3.9)
    studio.hover((6, 12.8, -0.5), (1, 11.2, 4.5))
    return shrunk(studio, LESSON)


@shot("docs/pictures/flappy.png")
def flappy(studio: Studio) -> Image.Image:
    """In mid-flap, on the way into the second gap."""
    studio.open("worlds/examples/flappy.py")
    gap = next(y for y in range(15) if not studio["world"][29, y])
    studio["player"].position = 25.5, gap + 1.0
    studio.press("space")
    studio.wait(0.2)
    return shrunk(studio, LESSON)


def stand_ins(studio: Studio, poses: Sequence[tuple[float, float, float]]) -> list[Any]:
    """Creatures that look like other players. Each pose is an x, a z and a heading."""
    pupils = []
    for shirt, pose in zip(COLORS, poses, strict=False):
        kind = type("Pupil", (Mob,), {"parts": figures.person(shirt), "think": lambda self: None})
        pupils.append(pupil := studio["game"].spawn(kind, (0, 20, 0)))
        studio.pose(pupil, *pose)
    return pupils


@shot("docs/pictures/tag.png")
def tag(studio: Studio) -> Image.Image:
    studio.open("worlds/examples/tag.py")
    poses = [(3, -6.5, 240), (-2.5, -8.2, 235), (-4.5, -5.5, 265), (0.5, -0.5, 170), (7, -2, 150)]
    it, *_ = stand_ins(studio, poses)
    studio["Flame"].think = lambda self: setattr(self, "visible", self.number == 0)
    studio["game"].mobs(studio["Flame"])[0].position = it.x, it.y + 2.7, it.z
    studio.wait(0.4)
    studio.pose(studio["game"].mobs(studio["Rabbit"])[0], 2.8, -9.3, 130)
    studio["player"].position = 0.5, 1, -8.5
    studio.wait(0.1)
    return shrunk(studio, LESSON)


@shot("docs/pictures/kart_race.png")
def kart_race(studio: Studio) -> Image.Image:
    studio.open("worlds/examples/kart_race.py")
    studio.session.start()
    studio.wait(0.5)
    return shrunk(studio, LESSON)


@shot("docs/pictures/spleef.png")
def spleef(studio: Studio) -> Image.Image:
    studio.open("worlds/examples/spleef.py")
    stand_ins(studio, [(-3.5, -2.5, 110), (4.5, -1.5, 240), (0.5, 3.5, 190), (1.5, -4.5, 320)])
    for x, z in [(-2, -3), (-2, -4), (-1, -3), (3, -3), (3, -2), (0, 1), (1, 1), (-4, 1), (5, 2)]:
        studio["world"][x, 15, z] = None
    studio.wait(0.2)
    studio.hover((0.5, 20.5, -14), (0.5, 13.5, 0))
    return shrunk(studio, LESSON)


@shot("docs/pictures/maze_munch.png")
def maze_munch(studio: Studio) -> Image.Image:
    studio.open("worlds/examples/maze_munch.py")
    studio["world"].fill(None, (6, 1), (9, 1))
    studio["world"].fill(None, (6, 2), (6, 3))
    studio["player"].position = 7, 3
    for ghost, place in zip(studio.simulation.mobs, [(4, 6), (11, 5), (13, 9)], strict=True):
        ghost.position = place
    studio.wait(0.1)
    return shrunk(studio, LESSON)


@shot("docs/pictures/tower_defence.png")
def tower_defence(studio: Studio) -> Image.Image:
    studio.open("worlds/examples/tower_defence.py")
    for x, z in [(3, 4), (5, 3), (10, 5), (12, 3)]:
        studio["game"].spawn(studio["Tower"], (x, 1, z))
    studio["kept"].wave = 3
    for _ in range(140):
        studio.session.advance(0.1)
    return shrunk(studio, LESSON)


def example(script: Path, studio: Studio) -> Image.Image:
    """Its card on the site: what the player sees first."""
    studio.open(script)
    studio.wait(1)
    return shrunk(studio, LESSON)


for script in sorted(CHECKOUT.glob("worlds/examples/[!_.]*.py")):
    if (path := f"docs/pictures/{script.stem}.png") not in SHOTS:  # Unless it has a pose above.
        shot(path)(partial(example, script))

shot("docs/pictures/live-edit.gif", (720, 440))(live_edit.record)
shot("docs/pictures/class.png")(whole_class.play)
shot("docs/pictures/mcpi.png")(mcpi_example.build)


@shot("lessons/1_variables/picture.png")
def moon_jump(studio: Studio) -> Image.Image:
    studio.open("lessons/1_variables/answer.py")
    studio.hover((-3, 16, -9), (-1, 14.5, 14))
    return shrunk(studio, LESSON)


@shot("lessons/2_loops/picture.png")
def pyramid(studio: Studio) -> Image.Image:
    studio.open("lessons/2_loops/answer.py")
    studio.hover((3, 8, -14), (0, 8.5, 26))
    studio.press("b")
    studio.wait(1.4)
    return shrunk(studio, LESSON)


@shot("lessons/3_functions/picture.png")
def village(studio: Studio) -> Image.Image:
    studio.open("lessons/3_functions/answer.py")
    studio.hover((4, 11, -11), (0, 2.5, 14))
    return shrunk(studio, LESSON)


@shot("lessons/4_conditions/picture.png")
def lava_course(studio: Studio) -> Image.Image:
    studio.open("lessons/4_conditions/answer.py")
    studio.hover((14, 12, 9), (0, 4.5, 22))
    return shrunk(studio, LESSON)


@shot("lessons/5_classes/picture.png")
def dragons(studio: Studio) -> Image.Image:
    studio.open("lessons/5_classes/answer.py")
    studio.wait(0.3)
    poses = [(-2.2, 0.4, 140), (2.9, 0.2, 225), (-1.6, 3.6, 170), (3.2, 3.4, 250), (0.3, -0.9, 160)]
    for dragon, pose in zip(studio.simulation.mobs, poses, strict=True):
        studio.pose(dragon, *pose)
    studio.hover((0.5, 2.9, -3.9), (0.5, 2, 1))
    return shrunk(studio, LESSON)


@shot("lessons/6_maths/picture.png")
def hills(studio: Studio) -> Image.Image:
    studio.open("lessons/6_maths/answer.py")
    studio.simulation.seat.player.position = 33, studio["world"].top(33) + 1
    studio.wait(0.5)
    return shrunk(studio, LESSON)


@shot("lessons/6_maths/picture_3d.png")
def island(studio: Studio) -> Image.Image:
    studio.open("lessons/6_maths/answer_3d.py")
    studio.hover((20, 27, -56), (0, 13, 0))
    return shrunk(studio, LESSON)


@shot("lessons/7_levels/picture.png")
def slime_castle(studio: Studio) -> Image.Image:
    studio.open("lessons/7_levels/answer.py")
    studio["game"].go_to(studio["castle"])
    studio.wait(0.1)
    studio.simulation.seat.player.position = 19, 4
    studio.wait(1.5)
    return shrunk(studio, LESSON)

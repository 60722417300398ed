"""Small grids for tests of `core`, and ways to watch and set up a scene that is being played."""

from collections import Counter
from math import hypot

from hypothesis import strategies as st

from core.blocks.grid import Grid
from core.blocks.palette import Palette
from core.blocks.regions import Region
from core.blocks.traits import Traits
from core.mistakes.values import Point
from core.physics.body import Body
from core.physics.clock import STEP, steps_in

AIR, STONE, WATER, GLASS = range(4)


def make_grid(*bounds, walls=False):
    """An empty grid whose kinds are the words "stone", "water" and "glass"."""
    palette = Palette("unknown")
    palette.declare("stone", "stone", Traits(solid=True, opaque=True))
    palette.declare("water", "water", Traits(solid=False, opaque=False))
    palette.declare("glass", "glass", Traits(solid=True, opaque=False))
    return Grid(Region(*bounds), palette, walls=walls)


def fill(grid, block, corner, opposite=None):
    grid.write(Region.between(corner, opposite or corner), block)


def field(reach=15):
    """Flat ground, to stand on at y = 0."""
    grid = make_grid(-reach, -4, -reach, reach, 12, reach)
    fill(grid, STONE, (-reach, -4, -reach), (reach, -1, reach))
    return grid


def body_at(grid, x, y, z, width=0.6, height=1.8):
    body = Body(grid, width, height)
    body.place(Point(x, y, z))
    return body


def is_inside_a_block(body, slack=1e-5):
    """Worked out from the box itself, with none of the body's own arithmetic."""
    low = body.x - body.half, body.y, body.z - body.half_depth
    high = body.x + body.half, body.y + body.height, body.z + body.half_depth
    xs, ys, zs = (
        range(int((a + slack) // 1), int((b - slack) // 1) + 1)
        for a, b in zip(low, high, strict=True)
    )
    return any(body.grid.is_solid(x, y, z) for x in xs for y in ys for z in zs)


def apart(a, b):
    """The distance along the ground."""
    return hypot(a.x - b.x, a.z - b.z)


@st.composite
def rubble(draw, walls=False):
    """A 9 by 9 by 9 grid with a floor, and boxes of stone and water strewn about."""
    grid = make_grid(-4, 0, -4, 4, 8, 4, walls=walls)
    across, size = st.integers(-4, 4), st.integers(0, 3)
    kinds = st.sampled_from([STONE, STONE, STONE, WATER])
    boxes = st.tuples(kinds, across, st.integers(1, 6), across, size, size, size)
    fill(grid, STONE, (-4, 0, -4), (4, 0, 4))
    for block, x, y, z, dx, dy, dz in draw(st.lists(boxes, min_size=3, max_size=20)):
        grid.write(Region(x, y, z, x + dx, y + dy, z + dz).clipped(grid.bounds), block)
    return grid


def each_step(game, seconds, **keys):
    """Play step by step, giving the time so far after each."""
    for step in range(steps_in(seconds)):
        game.wait(STEP, **keys)
        yield (step + 1) * STEP


def time_until(game, happened, most, **keys):
    """Seconds until `happened()` is true, or None if it is not within `most`."""
    return next((now for now in each_step(game, most, **keys) if happened()), None)


def heard(game, seconds=0, **keys):
    """How often each sound was played, since this was last asked and in the next `seconds`."""
    names = Counter()

    def listen():
        names.update(sound.name for sound, _ in game.seat.sounds)
        game.seat.sounds.clear()

    listen()
    for _ in each_step(game, seconds, **keys) if seconds else ():
        listen()
    return names


def spawn(game, kind, at):
    with game.session.scene.active():
        return game["game"].spawn(game[kind], at)


def mobs(game, kind):
    return [mob for mob in game.simulation.mobs if type(mob) is game[kind]]


def cells_of(game, kind):
    """Every cell that holds a kind, as a set."""
    grid = game.simulation.grid
    found = (grid.cells == grid.palette.names.index(kind)).nonzero()
    xs, ys, zs = ((found[axis] + grid.bounds[axis]).tolist() for axis in range(3))
    return set(zip(xs, ys, zs, strict=True))


def level(game, top):
    """Make the world flat stone up to y = `top`, with no creatures in it."""
    bounds = game.simulation.grid.bounds
    game.world.fill(None, bounds[:3], bounds[3:])
    game.world.fill(game["Stone"], bounds[:3], (bounds.x1, top, bounds.z1))
    for mob in game.simulation.mobs:
        mob.remove()
    game.wait(STEP)


def stand(game, *place):
    game.player.position = place
    game.wait(STEP)

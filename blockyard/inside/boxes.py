"""The boxes that the player and the creatures near them bump and touch with."""

from heapq import nsmallest
from math import dist

from blockyard.inside.aiming import is_there
from blockyard.simulation.simulation import Simulation
from core.blocks.boxes import Extent
from core.blocks.regions import Region
from core.physics.body import Body
from core.protocol.views import FIRST_PERSON

MOST_BOXES = 40  # Of creatures, and again of blocks.
NEAR_BLOCKS = 4  # A whole cube needs no box. One with a shape gets its own from this near.


def collision_boxes(game: Simulation, blend: float) -> list[Extent]:
    """A first-person player stands inside their own, so that one is left out."""
    player = game.seat.avatar.body
    here = player.position
    alive = (each for each in game.creatures.spawned if each.creature.alive)
    near = nsmallest(MOST_BOXES, alive, key=lambda each: dist(here, each.creature.body.position))
    bodies = [player] if game.view != FIRST_PERSON else []
    bodies += [each.creature.body for each in near if is_there(each)]
    blocks = game.grid.boxes_near(Region.between(player.cell, player.cell).grown(NEAR_BLOCKS))
    nearest_blocks = nsmallest(MOST_BOXES, blocks, key=lambda box: dist(here, box[:3]))
    return [*(_as_drawn(body, blend) for body in bodies), *nearest_blocks]


def _as_drawn(body: Body, blend: float) -> Extent:
    (x, y, z), wide, deep = body.drawn_at(blend), body.half, body.half_depth
    return x - wide, y, z - deep, x + wide, y + body.height, z + deep

"""Keep a creature's figure out of the player's face.

Only the picture stands back. Its body comes as close as ever, so bites and touches still land.
"""

from math import hypot

from core.mistakes.values import Point
from core.physics.body import Body
from core.physics.creatures.creature import CLOSE_ENOUGH
from core.physics.rays import cast

# All in blocks.
ARMS_LENGTH = 1.1  # From the eye to the nearest part of a figure.
LONGEST_REACH = 1.0  # A figure that sticks out further than this is given no more room.
EYE_LEVEL = 0.7  # One that is all further above or below the eye than this is not in the way.
BACK = 0.15  # From the middle of a figure to a wall behind it.
EASING = 3  # It begins to hang back this many times as far away as it will in the end.
NOTICED = CLOSE_ENOUGH + EASING * (ARMS_LENGTH + LONGEST_REACH - CLOSE_ENOUGH)


def stood_back(place: Point, body: Body, reach: float, eye: Point) -> Point:
    """Where to draw a figure whose parts `reach` so far forward from its middle."""
    dx, dz = place.x - eye.x, place.z - eye.z
    distance, nearest = hypot(dx, dz), ARMS_LENGTH + min(reach, LONGEST_REACH)
    back = max(nearest - distance, nearest - CLOSE_ENOUGH - (distance - CLOSE_ENOUGH) / EASING)
    out_of_view = max(place.y - eye.y, eye.y - place.y - body.height, 0.0) / EYE_LEVEL
    if back <= 0 or out_of_view >= 1 or distance < 1e-6:
        return place
    back *= 1 - out_of_view**2
    way, chest = (dx / distance, 0.0, dz / distance), place.y + body.height * 0.7
    if wall := cast(body.grid, (place.x, chest, place.z), way, back + BACK):
        back = max(wall.distance - BACK, 0.0)
    return Point(place.x + way[0] * back, place.y, place.z + way[2] * back)

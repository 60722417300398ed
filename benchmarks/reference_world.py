"""Write Blockbound's blocks and viewpoint to a JSON file, for the other contenders to draw."""

import json
import sys
from math import atan, degrees, radians, tan
from pathlib import Path

import numpy as np

from benchmarks.screen import HEIGHT, WIDTH
from blockyard.desktop import ursina_app
from blockyard.drawing.first_person_view import FIELD_OF_VIEW
from blockyard.session.session import Session
from blockyard.storage.titles import find_title
from core.physics.clock import STEP, STEPS_PER_SECOND
from entities.voxel import paint_of


def describe() -> dict[str, object]:
    ursina_app.start("none")
    session = Session(find_title("blockbound"))
    for _ in range(STEPS_PER_SECOND):  # The player lands.
        session.advance(STEP)
    assert session.simulation, session.problems
    grid, player = session.simulation.grid, session.simulation.seat.avatar
    cells = np.argwhere(grid.cells) + grid.bounds[:3]
    kinds = zip(grid.palette.names, grid.palette.kinds, strict=True)
    return {
        "blocks": [(*cell, grid.palette.names[grid.at(*cell)]) for cell in cells.tolist()],
        "colors": {name: paint_of(kind).average for name, kind in kinds if kind},
        "eye": player.eye,
        "yaw": player.yaw,
        "pitch": player.pitch,
        "vertical_fov": FIELD_OF_VIEW,
        "horizontal_fov": 2 * degrees(atan(tan(radians(FIELD_OF_VIEW / 2)) * WIDTH / HEIGHT)),
    }


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(json.dumps(describe()))

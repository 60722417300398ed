"""A save holds only the edits. If a title's terrain moved, old builds would lose their ground."""

from hashlib import sha256

import numpy as np
import pytest

from support.playing import title_path

PINS = {
    "blockbound": "0f0e1d38381003c3",
    "block_valley": "691c5a372cabd87e",
    "paper_blocks": "9992e49adc0862da",
    "playground": "077e13a8662baba9",
}


# The playground also goes on below the ground that its first saves stand on.
LOWEST = {"playground": -16}


def fingerprint(grid, lowest):
    """Of the bounds and of each cell's kind by name, so reordering the kinds changes nothing."""
    bounds = grid.bounds._replace(y0=lowest)
    ids = grid.read(bounds)
    used = sorted(grid.palette.names[block] for block in np.unique(ids))
    order = [used.index(name) if name in used else 0 for name in grid.palette.names]
    cells = np.array(order, np.uint8)[ids]
    return sha256(repr((tuple(bounds), used)).encode() + cells.tobytes()).hexdigest()[:16]


@pytest.mark.parametrize("title", PINS)
def test_the_terrain_is_as_released(play, title):
    assert fingerprint(play(title_path(title)).simulation.grid, LOWEST.get(title, 0)) == PINS[title]

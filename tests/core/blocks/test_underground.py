"""Which cells of a 2D world have a back wall. In the maps, a + is air that must have one."""

import numpy as np
import pytest

from core.blocks.underground import Underground
from support.arenas import STONE, WATER, make_grid
from support.playing import title_path

MAPS = {
    "platform": """
        ..............
        ##########....
        ..............
        ..............
    """,
    "room above ground": """
        ....######....
        ....#....#....
        ....#....#....
        ##############
        ##############
    """,
    "cellar and cave": """
        ################
        ####++++++++####
        ####++++++++####
        ####++++++++##+#
        ################
    """,
    "cellar with a hatch, under a slope": """
        .........#######
        #####.#####+####
        ####++++++++####
        ####++++++++####
        ################
    """,
    "platform over a pit": """
        ####..###..####
        ####.......####
        ####.......####
        ###############
    """,
    "tree on a slope": """
        .....###......
        ....#####.....
        ....#####.....
        ......#.......
        ......#.######
        ....##########
        ##############
    """,
}


def walls_of(grid):
    walls, _ = Underground(grid, grid.cells.astype(np.uint8)).read(grid.bounds)
    return walls[:, :, 0]


@pytest.mark.parametrize("name", MAPS)
def test_only_air_under_the_ground_has_a_wall(name):
    letters = np.array([list(row) for row in MAPS[name].split()])[::-1].T
    grid = make_grid(0, 0, 0, letters.shape[0] - 1, letters.shape[1] - 1, 0)
    grid.cells[letters == "#"] = STONE
    assert ((walls_of(grid) == STONE) & (letters != "#") == (letters == "+")).all()


def walls_in(drawing):
    letters = np.array([list(row) for row in drawing.split()])[::-1].T
    grid = make_grid(0, 0, 0, letters.shape[0] - 1, letters.shape[1] - 1, 0)
    grid.cells[letters == "#"], grid.cells[letters == "~"] = STONE, WATER
    return walls_of(grid) * (letters != "#")


def test_what_can_be_walked_through_puts_no_wall_in_a_maze():
    maze = "######### #~~~~~~~# #~#####~# #.~~~~~~# #########"
    assert (walls_in(maze) == walls_in(maze.replace("~", "."))).all()


def test_a_lake_has_a_wall_behind_it():
    assert walls_in("............ ##~~~~~~~~## ##~~~~~~~~## ############")[2:10, 1].all()


@pytest.mark.parametrize("block", [0, STONE])
def test_a_world_of_one_cell_has_no_wall(block):
    grid = make_grid(0, 0, 0, 0, 0, 0)
    grid.cells[:] = block
    assert not walls_of(grid).any()


def test_paper_blocks_wall_is_the_ground_itself_from_right_under_the_surface(play):
    game = play(title_path("paper_blocks"))
    grid = game.simulation.grid
    walls = walls_of(grid)
    for x in range(180):
        top = game["surface"](x)
        assert walls[x, :top].all() and not walls[x, top + 1 :].any()
        assert (walls[x, top - 5 : top] == grid.cells[x, top - 5 : top, 0]).all()

"""Everything that a scene imports. docs/scene-api.md leads to an example of each."""

# ruff: noqa: E402
from blockyard.run_button import play_if_run

play_if_run()  # First, because what follows may not be installed yet.
del play_if_run

from blockyard.api.game import Game
from blockyard.api.own_files import picture, sounds
from blockyard.api.world import World
from core.blocks.noise import noise
from entities.box import Box
from entities.figures import figures
from entities.first_person import FirstPerson
from entities.item import Item
from entities.mob import Mob
from entities.player import Player
from entities.shot import Shot
from entities.side_view import SideView
from entities.third_person import ThirdPerson
from entities.top_down import TopDown
from entities.voxel import Voxel
from textures_gen.paints import flat, mottled, paper, pixels, sides

__all__ = [
    "Box",
    "FirstPerson",
    "Game",
    "Item",
    "Mob",
    "Player",
    "Shot",
    "SideView",
    "ThirdPerson",
    "TopDown",
    "Voxel",
    "World",
    "figures",
    "flat",
    "mottled",
    "noise",
    "paper",
    "picture",
    "pixels",
    "sides",
    "sounds",
]

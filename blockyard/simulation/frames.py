"""Turn a simulation into the frames that a front end draws."""

from collections.abc import Iterator
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from blockyard.simulation.help_text import help_for, help_version
from blockyard.simulation.simulation import Simulation
from core.blocks.grid import ChangeFeed
from core.blocks.palette import data_of
from core.mistakes.limits import MAX_KINDS, MAX_MOBS
from core.mistakes.values import Point
from core.physics.clock import STEP
from core.protocol.assets import Assets, Catalogue, Color, Figure, Recording, Sprite
from core.protocol.events import BlockBroken, Event, Flashed, Shaken, SoundPlayed, ToolSwung
from core.protocol.frame import Aim, BlockKind, Blocks, Camera, Frame, PlayerPose, Volley
from core.protocol.hud import Help
from core.protocol.own_figure import own_pose
from entities.box import parts_of
from entities.figures import figures
from entities.looks import Look, extent_of
from entities.voxel import Voxel, color_of, paint_of
from sounds_gen.synth import Sound

UNDER_WATER = 0.45  # How strongly a fluid tints the view.
MOST_SOUNDS = 64
PERSON = figures.person()  # For a first-person player who is seen from outside.

Number = TypeVar("Number", bound=np.generic)


class FrameBuilder:
    """For one level and one reader. It remembers what that reader has been sent."""

    def __init__(self, simulation: Simulation, feed: ChangeFeed) -> None:
        self._simulation, self._feed = simulation, feed
        self._paints = Catalogue(2 * MAX_KINDS, lambda paint: paint.values)
        self._figures = Catalogue(2 * MAX_MOBS, figure_of)
        self._sounds = Catalogue(MOST_SOUNDS, _recording)
        self._is_first = True
        self._palette_version = -1
        self._controls: object = None
        self._keys: frozenset[str] = frozenset()
        self._help = Help()

    def build(self, blend: float) -> Frame:
        """`blend` is how far the picture is through the latest step."""
        simulation, seat = self._simulation, self._simulation.seat
        simulation.rules.budget.begin_drawing()
        hud = simulation.hud_state()  # This and the next run scene code.
        outline, air = simulation.hud.outline(), simulation.atmosphere
        self._follow_controls()
        player = self._player(blend)
        eye, yaw, pitch = seat.avatar.viewpoint(blend)
        poser = simulation.creatures.poser
        defeats = [] if self._is_first else list(poser.take_defeats(simulation.steps))
        camera = Camera(eye, yaw, pitch, self._tint(eye))
        poses = poser.pose(blend, simulation.steps, self._figures.number)
        if seat.outside_view:
            camera = seat.outside_view.camera(player, yaw)
            figure = self._figures.number(seat.character.look or PERSON)
            player = player._replace(tool=None, figure=figure)
        is_seen = not simulation.is_2d and seat.avatar.is_seen_from(camera.eye)
        if player.figure is not None and is_seen:
            poses = [*poses, own_pose(player, seat.avatar.drawn_heading(blend), player.figure)]
        return Frame(
            seconds=simulation.steps * STEP,
            blocks=self._blocks(),
            kinds=self._kinds(),
            changed=self._feed.take(),
            daylight=air.daylight,
            hour=air.hour,
            scenery=air.scenery,
            camera=camera,
            player=player,
            poses=poses,
            shots=[
                Volley(self._figures.number(look), *rows)
                for look, *rows in simulation.shots.volleys(blend)
            ],
            signs=simulation.signs_showing(),
            music=self._sounds.number(air.music) if air.music else None,
            target=self._target(outline),
            events=[*self._events(), *defeats],
            hud=hud,
            keys=self._keys,
            help=self._help,
            assets=Assets(  # Last, when all the rest has been given its numbers.
                self._paints.take_unsent(), self._figures.take_unsent(), self._sounds.take_unsent()
            ),
        )

    def _follow_controls(self) -> None:
        simulation, triggers = self._simulation, self._simulation.triggers
        if (controls := help_version(simulation)) != self._controls:
            self._controls = controls
            self._keys = frozenset(
                each.key for group in (triggers.on_key, triggers.on_use) for each in group
            )
            self._help = help_for(simulation)

    def _blocks(self) -> Blocks | None:
        if not self._is_first:
            return None
        self._is_first = False
        grid, terrain = self._simulation.grid, self._simulation.blocks.edits.terrain
        return Blocks(
            grid.bounds, grid.walls, _read_only(grid.cells), _read_only(terrain), grid.highest
        )

    def _kinds(self) -> tuple[BlockKind, ...] | None:
        palette = self._simulation.grid.palette
        if palette.version == self._palette_version:
            return None
        self._palette_version = palette.version
        varieties = list(zip(palette.kinds, map(data_of, palette.names), strict=True))
        paints = {
            (kind, data): self._paints.number(paint_of(kind or Voxel, data))
            for kind, data in dict.fromkeys(varieties)
        }
        return tuple(
            BlockKind(name, paints[variety], traits)
            for name, variety, traits in zip(palette.names, varieties, palette.traits, strict=True)
        )

    def _player(self, blend: float) -> PlayerPose:
        avatar, character = self._simulation.seat.avatar, self._simulation.seat.character
        return PlayerPose(
            feet=avatar.body.drawn_at(blend),
            figure=self._figures.number(character.look) if character.look else None,
            tool=self._figures.number(character.tool) if character.tool else None,
            faces=avatar.faces,
            moving=avatar.motion.moving,
            walked=avatar.motion.walked,
            pointer=avatar.pointer,
        )

    def _tint(self, eye: Point) -> Color | None:
        grid = self._simulation.grid
        kind = None if self._simulation.is_2d else grid.palette.kinds[grid.fluid_at(*eye)]
        return (*paint_of(kind).average[:3], UNDER_WATER) if kind else None

    def _target(self, outline: Color | None) -> Aim | None:
        if outline and (target := self._simulation.seat.avatar.target):
            return Aim(target.cell, outline)
        return None

    def _events(self) -> Iterator[Event]:
        seat, broken = self._simulation.seat, self._simulation.blocks.broken
        while seat.sounds:
            sound, volume = seat.sounds.popleft()
            yield SoundPlayed(self._sounds.number(sound), volume)
        while broken:
            cell, kind = broken.popleft()
            yield BlockBroken(cell, color_of(kind))
        while self._simulation.bursts:
            yield self._simulation.bursts.popleft()
        if seat.is_shaken:
            yield Shaken()
        if seat.flash:
            yield Flashed(seat.flash)
        character = seat.character
        if character.swung or character.jabbed:
            yield ToolSwung(self._figures.number(character.tool), jab=not character.swung)
        seat.flash, seat.is_shaken, character.swung, character.jabbed = None, False, False, False


def figure_of(look: Look) -> Figure:
    if isinstance(look, Sprite):
        return Figure((), (), look.extent, look)
    return Figure(parts_of(look), parts_of(look, pointing=True), extent_of(look))


def _recording(sound: Sound) -> Recording:
    return Recording(sound.samples, sound.RATE, sound.peak)


def _read_only(array: NDArray[Number]) -> NDArray[Number]:
    view = array.view()
    view.flags.writeable = False
    return view

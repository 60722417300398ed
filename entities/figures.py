"""`figures`: ready-made `parts` for a person, an animal, a bird and a car, in any colours.

Each is built to be known from the front, from the side and from above, so its eyes wrap round the
corners of its head, and its top says which way it faces.
"""

from core.meshing.figures import FLAPS, ROLLS, Vector
from entities.box import Box, Limb
from textures_gen.colors import WHITE, Color, mix, shade, to_color

INK, PINK = "#23202b", to_color("#ff7f8e")


class Figures:
    """Ready-made parts: `parts = figures.person(shirt="green")`."""

    __slots__ = ()

    def person(
        self,
        shirt: object = "tomato",
        trousers: object = "#3f5185",
        skin: object = "#f2c9a0",
        hair: object = "#5a3a22",
    ) -> list[Box]:
        """Someone 29 pixels tall, whose arms and legs swing."""
        top, face, locks = to_color(shirt), to_color(skin), to_color(hair)
        lips = shade(mix(face, PINK, 0.6), 0.55)
        hip, shoulder = (2, 8, 0), (5.2, 16, 0)
        return [
            Box(top, size=(8, 9.5, 5.6), at=(0, 12.75, 0)),
            Box(trousers, size=(8.2, 2, 5.8), at=(0, 8, 0)),
            Limb(trousers, size=(3.4, 6, 3.6), at=(2, 5, 0), joint=hip),
            Limb(INK, size=(3.7, 2, 5), at=(2, 1, 0.5), joint=hip),
            Limb(shade(top, 0.86), size=(2.6, 5, 3.2), at=(5.2, 14.6, 0), joint=shoulder, way=-1),
            Limb(face, size=(2.2, 3.4, 2.6), at=(5.2, 10.4, 0), joint=shoulder, way=-1),
            Box(face, size=(10, 9.5, 7.4), at=(0, 22.25, -0.8)),
            Box(face, size=(7.4, 8.6, 2), at=(0, 22.2, 3.6)),
            Box(shade(face, 0.93), size=(1.4, 1.1, 1), at=(0, 21.4, 4.9)),  # Nose
            Box(mix(face, PINK, 0.45), size=(1.4, 1, 1.4), at=(3.1, 20.6, 4), pair=True),  # Cheeks
            Box(lips, size=(2, 0.6, 1), at=(0, 19.1, 4.2)),
            Box(lips, size=(0.6, 0.6, 1), at=(1.3, 19.6, 4.2), pair=True),
            *_eyes(corner=(3.7, 22.9, 4.6)),
            Box(locks, size=(10.8, 3, 9.8), at=(0, 27.1, 0)),
            Box(locks, size=(10.8, 6, 4.6), at=(0, 22.6, -2.6)),
            Box(locks, size=(5, 1.1, 1), at=(-2.9, 25.05, 4.4)),  # Fringe
        ]

    def animal(self, fur: object = "#e08a3c", belly: object = "#fff1dc") -> list[Box]:
        """A four-legged friend 17 pixels tall, with pointed ears and a tail."""
        coat = to_color(fur)
        dark = shade(coat, 0.72)
        legs = [
            Limb(color, size=size, at=(2.4, y, z), joint=(2.4, 5, z), way=way)
            for z, way in ((2.4, 1), (-5, -1))
            for color, size, y in ((dark, (2.4, 4, 2.4), 3.2), (belly, (2.7, 1.4, 2.9), 0.7))
        ]
        return [
            Box(coat, size=(7.6, 6, 11.5), at=(0, 7, -1.25)),
            Box(belly, size=(5, 4, 9), at=(0, 5.7, 0.3)),
            Box(dark, size=(7.8, 2.4, 1.4), at=(0, 8.9, -1.4)),  # Stripes
            Box(dark, size=(7.8, 2.4, 1.4), at=(0, 8.9, -4.4)),
            *legs,
            Box(coat, size=(9, 7, 7), at=(0, 10.5, 5)),
            Box(belly, size=(4.4, 2.6, 2.4), at=(0, 8.4, 9.3)),  # Muzzle
            Box(INK, size=(1.8, 1.1, 1.1), at=(0, 9.4, 10.3)),
            *_eyes(corner=(4.5, 11.4, 8.5)),
            Box(dark, size=(2.8, 2, 1.8), at=(2.9, 15, 4), pair=True),  # Ears
            Box(dark, size=(1.5, 1, 1.8), at=(3.3, 16.5, 4), pair=True),
            Box(PINK, size=(1.4, 1.4, 0.4), at=(3, 14.8, 4.9), pair=True),
            Box(coat, size=(2.2, 2.2, 3), at=(0, 9.3, -8)),  # Tail
            Box(belly, size=(2.6, 3.6, 2.6), at=(0, 11.2, -9.6)),
        ]

    def bird(self, feathers: object = "#3fa9f5", beak: object = "orange") -> list[Box]:
        """A round bird 13 pixels tall, which flaps while it is off the ground."""
        down = to_color(feathers)
        dark, wing, hip = shade(down, 0.76), (4.5, 7.5, 0), (1.8, 2.5, 0)
        return [
            Box(down, size=(8, 8, 9), at=(0, 6.5, 0)),
            Box(down, size=(6.4, 1, 7), at=(0, 11, 0.5)),
            Box(mix(down, WHITE, 0.8), size=(6, 3.4, 6), at=(0, 3.9, 1.9)),  # Breast
            Box(beak, size=(2.6, 1.3, 3), at=(0, 7.2, 5.8)),
            Box(shade(to_color(beak), 0.8), size=(2, 0.8, 2), at=(0, 6.15, 5.3)),
            *_eyes(corner=(4, 8.8, 4.5)),
            Box(dark, size=(1.2, 1.8, 1.4), at=(0, 12.4, 1.8)),  # Crest
            Box(dark, size=(1.2, 1, 1.6), at=(0, 12, 0.3)),
            Box(dark, size=(3.6, 1.6, 2.4), at=(0, 6, -5.5)),  # Tail
            Box(dark, size=(5.2, 1.6, 2.2), at=(0, 7.2, -7.2)),
            Limb(dark, size=(1, 3.4, 5.4), at=(4.5, 5.8, -1.2), joint=wing, motion=FLAPS),
            Limb(_paler(down), size=(1, 2, 4), at=(4.5, 3.1, -1.9), joint=wing, motion=FLAPS),
            Limb(beak, size=(0.9, 2, 0.9), at=(1.8, 1.6, 0), joint=hip),
            Limb(beak, size=(2, 0.7, 2.8), at=(1.8, 0.35, 0.6), joint=hip),
        ]

    def car(
        self, color: object = "#e8413c", stripe: object = "white", helmet: object = "gold"
    ) -> list[Box]:
        """An open car 26 pixels long, with a driver, and wheels that roll."""
        body, skin = to_color(color), "#f2c9a0"
        dark = shade(body, 0.72)
        wheels = [
            Limb(paint, size=size, at=(7, 3.5, z), joint=(7, 3.5, z), motion=ROLLS)
            for z in (7, -7)
            for paint, size in (
                (INK, (3.4, 7, 4)),
                (INK, (3.4, 4, 7)),
                (INK, (3.4, 5.8, 5.8)),
                ("#d9dde6", (3.9, 2.8, 2.8)),
            )
        ]
        return [
            Box(body, size=(11, 4, 23), at=(0, 4.2, 0)),
            Box(body, size=(9, 1.6, 8), at=(0, 7, 6.4)),  # Bonnet
            Box(stripe, size=(2.6, 1.8, 8.2), at=(0, 7, 6.4)),
            Box(body, size=(11, 1.6, 9), at=(0, 7, -2.1)),  # Doors
            Box("#454a57", size=(12, 1.6, 25.4), at=(0, 2.6, 0)),  # Bumpers
            Box("#fff6b8", size=(2.4, 1.6, 1.4), at=(4.4, 5, 11.1), pair=True),  # Lights
            Box("#ff9d2e", size=(2.4, 1.4, 1.4), at=(4.4, 5, -11.1), pair=True),
            Box("#bfe8ff", size=(8, 2.2, 0.8), at=(0, 8.9, 3.2)),  # Windscreen
            Box(INK, size=(7.4, 4, 1.6), at=(0, 8, -5.6)),  # Seat
            Box(dark, size=(1, 3, 1.6), at=(3.4, 7.6, -10), pair=True),  # Spoiler
            Box(body, size=(13, 1, 3.6), at=(0, 9.5, -10.6)),
            Box(stripe, size=(2.6, 1.2, 3.8), at=(0, 9.5, -10.6)),
            *wheels,
            Box(stripe, size=(6, 3.6, 4), at=(0, 8, -2.4)),  # Driver
            Box(skin, size=(6.4, 5, 6), at=(0, 12.2, -1.6)),
            Box(helmet, size=(7.4, 2.6, 7.4), at=(0, 15, -1.8)),
            Box(helmet, size=(7.4, 4, 3.6), at=(0, 11.7, -3.7)),
            Box(body, size=(1.8, 4, 7.6), at=(0, 14.5, -1.85)),
            *_eyes(corner=(3.2, 12.2, 1.4)),
        ]


def _eyes(corner: Vector) -> list[Box]:
    """Dark, with a glint. Each wraps round a front corner of the face, to show from the side."""
    x, y, z = corner
    return [
        Box(INK, size=(1.9, 2.3, 1.4), at=(x - 0.8, y, z - 0.55), pair=True),
        Box(WHITE, size=(0.7, 0.8, 0.6), at=(x - 1.1, y + 0.5, z), pair=True),
    ]


def _paler(color: Color) -> Color:
    return mix(color, WHITE, 0.55)


figures = Figures()

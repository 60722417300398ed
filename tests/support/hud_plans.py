"""HUD plans like those of the three titles, and a crowded one, for the interface's tests."""

from core.mistakes.errors import Problem
from core.protocol.hud import ActionButton, Help, HudState, Label, Slot, StartCard
from core.protocol.views import FIRST_PERSON, SIDE
from textures_gen.colors import to_color
from textures_gen.paints import flat
from ui.events import TitleCard

COLORS = {"Grass": "#62b746", "Dirt": "#8b5e3c", "Stone": "#a5a9ad", "Wood": "#7a5230"}
PROBLEM = Problem(
    "/home/pupil/games/my_game.py",
    42,
    "Python does not know the name Gras.",
    "Did you mean Grass? Capital letters matter too.",
    "    world[x, height, z] = Gras if height < 5 else Stone",
)
_ROWS = tuple(
    (f"Ctrl+F{n}", "look around" if n % 4 else "save a picture of the game to your folder")
    for n in range(22)
)
HELP = Help(_ROWS, _ROWS)


def blockbound():
    icons = ("plant", "block", "block", "log")
    return HudState(
        "Blockbound",
        is_2d=False,
        view=FIRST_PERSON,
        title_style="plain",
        hint="WASD move · mouse look · left click break · right click place · 1–4 select",
        touch_hint="Use the joystick to explore · tap BREAK or PLACE.",
        labels=[Label("top right", "Blocks: 6885")],
        slots=[
            Slot(name, icon, flat(COLORS[name]).values)
            for name, icon in zip(COLORS, icons, strict=True)
        ],
        buttons=[ActionButton("BREAK", "left click"), ActionButton("PLACE", "right click")],
        buttons_on_desktop=True,
    )


def block_valley():
    return HudState(
        "Block Valley",
        is_2d=False,
        view=FIRST_PERSON,
        title_style="panel",
        hint="WASD move · mouse drag look · Space jump\n"
        "E / Sword attacks zombies · Break mines · Place builds",
        labels=[Label("top", "Health: 10"), Label("top", "Blocks: 24")],
        slots=[Slot(name, "block", flat(COLORS[name]).values) for name in list(COLORS)[:3]],
        buttons=[
            ActionButton(name, name[0].lower()) for name in ("Break", "Place", "Sword", "Fly")
        ],
        direction_pad=True,
        start_card=StartCard("", "Play", to_color("green")),
        status="A zombie got you. Back to the start!",
    )


def paper_blocks():
    text = "A legal Scratch-style riff on Paper Minecraft: mine, jump and place blocks in 2D."
    return HudState(
        "Paper Blocks",
        is_2d=True,
        view=SIDE,
        title_style="none",
        labels=[
            Label("top left", "Blocks mined: 12"),
            Label("top left", "X: 8 Y: 33"),
            Label("top left", "Mode: Break"),
            Label(
                "top right",
                "A/D move · Space jump · click break/place · E mode · 1–5 select",
                narrow="A/D · Space · click · E mode · 1–5",
            ),
        ],
        slots=[
            Slot(name, "block", flat(color).values)
            for name, color in {**COLORS, "Sand": "#e3cf94"}.items()
        ],
        buttons=[ActionButton("Mode", "e")],
        start_card=StartCard(text, "Start mining", to_color("yellow")),
        status="Too far away",
    )


def crowded():
    """As many slots and buttons as a scene may have."""
    plan = block_valley()
    return plan._replace(
        title="The Extraordinarily Long Adventures of Élève",
        slots=plan.slots * 3,
        buttons=[*plan.buttons, ActionButton("Teleport home", "t"), ActionButton("Go", "g")],
        buttons_on_desktop=True,
        labels=[*plan.labels, Label("bottom left", "a < b"), Label("top right", "é ⬆ 山田")],
    )


PLANS = (blockbound, block_valley, paper_blocks, crowded)


def cards(count):
    blurb = "Dig, build and explore a bright green clearing of blocky hills."
    return [TitleCard(f"game_{n}", f"Block Game {n}", blurb) for n in range(count)]

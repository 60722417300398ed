"""Run by test_drawing.py: draws the interface off screen and prints what it measured."""

import gc
import json
import sys

import numpy as np
from PIL import Image

from blockyard.desktop import ursina_app
from blockyard.desktop.rendering.changes import Changes
from blockyard.desktop.rendering.still_layers import IN_WINDOW, STILL_FRAMES, StillLayers
from core.protocol.hud import Card
from entities.backend.ursina_import import ursina
from support.hud_plans import PLANS, block_valley, blockbound, cards, paper_blocks
from ui.events import PauseState
from ui.interface import Interface

SIZE = (801, 601)
app = ursina_app.start("offscreen", SIZE, software=sys.argv[1] == "software")
app.win.set_clear_color((0.5, 0.75, 1, 1))
ui = Interface(SIZE, touch=False)


def picture(name=None):
    ui.update(0)
    ursina_app.draw()
    ursina_app.draw()
    pixels = bytes(app.win.get_screenshot().get_ram_image_as("RGB"))
    image = np.frombuffer(pixels, np.uint8).reshape(SIZE[1], SIZE[0], 3)[::-1].astype(int)
    box = ui.boxes().get(name)
    return image[box.y : box.bottom, box.x : box.right] if box else image


def spread(pixels):
    """How far the pixels are from being all one colour."""
    return int(np.ptp(pixels.reshape(-1, 3), axis=0).max())


def census(rounds):
    for index in range(rounds):
        ui.show_hud(PLANS[index % 4]())
        ui.resize((400 + index % 12 * 70, 900 - index % 12 * 20))
        ui.show_pause(PauseState(1, True))
        ui.show_pause(None)
        ui.show_hud(blockbound()._replace(card=Card(index, "question", f"♥ {index}?", ())))
        ursina_app.draw()
    ui.show_hud(blockbound())
    ui.resize(SIZE)
    gc.collect()
    picture()
    nodes = ursina.camera.ui.find_all_matches("**").get_num_paths()
    return {
        "nodes": nodes,
        "entities": sum(isinstance(each, ursina.Entity) for each in gc.get_objects()),
        "textures": app.win.get_gsg().prepared_objects.get_num_prepared_textures(),
    }


found = {}
plan = blockbound()
ui.show_hud(plan)
found["white in crosshair"] = int((picture("crosshair").min(axis=2) > 245).sum())
found["chosen border"] = picture("slot 1")[29, 1].tolist()
resting = picture("button BREAK")
ui.press(ui.boxes()["button BREAK"].center)
found["press brightens"] = float((picture("button BREAK") - resting).mean())
ui.release()

plan = block_valley()
plan = plan._replace(title="", status="")
ui.show_hud(plan)
found["panel spread"] = spread(picture("title")[5:-5, 5:-5])
plan = plan._replace(title="H H H H H H H H")
ui.show_hud(plan)
ink = picture("title")[8:34, 8:-8, 0] > 150
found["letter rows"] = sorted(
    {
        tuple(np.flatnonzero(part.any(axis=1))[[0, -1]].tolist())
        for part in np.array_split(ink[:, :130], 4, axis=1)
    }
)

ui.show_hud(plan._replace(card=Card(1, "question", "Who?", ())))
for letter in "HHH":
    ui.card.type(letter)
found["caret"] = np.flatnonzero((picture("answer")[22] == (255, 216, 74)).all(axis=1)).tolist()

ui.show_menu(cards(1))
ui.set_card_picture("game_0", Image.new("RGB", (320, 180), (200, 0, 200)))
found["card picture"] = picture("card game_0")[60, 60].tolist()
ui.show_menu(None)
ui.show_hud(None)
found["empty spread"] = spread(picture())
ui.effects.tint((1, 0, 0, 0.5))
found["tint"], found["tint spread"] = picture()[300, 100].tolist(), spread(picture())
ui.effects.tint(None)

found["before"], found["after"] = census(12), census(24)

changes, cube = Changes(app.win), ursina.Entity(model="cube", texture="brick")
found["noticed"] = {}
for name, change in {
    "nothing": lambda: (ui.show_hud(blockbound()), cube.set_x(0)),
    "status": lambda: ui.show_hud(blockbound()._replace(status="Hi")),
    "fade": lambda: ui.show_hud(blockbound()._replace(status="Hi", status_opacity=0.5)),
    "move": lambda: cube.set_x(1),
    "colour": lambda: setattr(cube, "color", ursina.color.red),
    "texels": lambda: cube.find_all_textures()[0].modify_ram_image(),
    "lens": lambda: setattr(ursina.camera, "fov", 50),
    "sky": lambda: app.win.set_clear_color((0, 0, 0, 1)),
    "hide": cube.hide,
}.items():
    changes.in_picture(), changes.in_picture()
    change()
    found["noticed"][name] = changes.in_picture()

ui.show_hud(paper_blocks())
for _ in range(4):
    ui.hover((300, 200))
    ui.show_hud(paper_blocks())
    ui.effects.tint(None)
    ui.effects.show_progress(None)
    picture()
    found["redrawn under a resting cursor"] = changes.in_picture()

still = StillLayers(app.win, ui.screen)
found["still"] = []
ui.hover(None)
for plan, zoom in [(plan(), 1) for plan in PLANS] + [(blockbound(), 1.25)]:
    ui.show_hud(plan)
    ui.resize(SIZE, zoom)
    still.update()
    as_widgets = picture()
    for _ in range(STILL_FRAMES + 1):
        still.update()
        as_picture = picture()
    is_picture = ui.screen.layers["hud"].is_hidden(IN_WINDOW)
    found["still"].append([is_picture, int(abs(as_picture - as_widgets).max()), spread(as_picture)])
found["shaders"] = app.win.gsg.prepared_objects.get_num_prepared_shaders()
ui.show_hud(None)
still.update()
found["spread once a still HUD has gone"] = spread(picture())
print(json.dumps(found))

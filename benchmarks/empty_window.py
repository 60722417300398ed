"""The floor: plain Ursina with its overheads off, drawing nothing. It runs until it is ended."""

from panda3d.core import load_prc_file_data

load_prc_file_data("", "model-cache-dir\naudio-library-name null\nsync-video 0")

import ursina  # noqa: E402  (Version 8 opens the sound card on import, unless told not to.)

ursina.Entity.default_shader = None
app = ursina.Ursina(
    icon="", size=(1280, 720), borderless=False, fullscreen=False, development_mode=False
)
ursina.application.hot_reloader.enabled = False
ursina.window.input_entity.enabled = False
ursina.window.editor_ui.enabled = False
ursina.camera.overlay.enabled = False
ursina.camera.ui.set_shader_off(1)
ursina.window.color = ursina.color.azure  # Unlike a window that has only just opened.
app.run()

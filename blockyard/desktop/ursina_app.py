"""Start Ursina, poll it and draw. This patches its internals, to make versions 7 and 8 alike."""

import contextlib
import ctypes
import os
import sys
from collections.abc import Iterator
from functools import cache
from types import SimpleNamespace
from typing import Any, Literal

from direct import showbase
from direct.showbase.ShowBase import ShowBase
from panda3d.core import (
    ConfigVariableBool,
    ConfigVariableString,
    GraphicsPipeSelection,
    ModifierButtons,
    RenderState,
    TransformState,
    WindowProperties,
)

from core.mistakes.errors import Mistake
from entities.backend.ursina_globals import explain_editor_part, stand_in_for_the_window
from entities.backend.ursina_import import quietly as quietly
from entities.backend.ursina_import import ursina

Display = Literal["window", "offscreen", "none"]

_FREE = WindowProperties.M_absolute
_app: Any = None


def screen_size(software: bool = False) -> tuple[int, int] | None:
    """The desktop's size in pixels, or None where there is no desktop to open a window on."""
    screen = screen_and_scaling(software)
    return screen[0] if screen else None


def screen_and_scaling(software: bool) -> tuple[tuple[int, int], float] | None:
    """The same, with the display's scaling: 1.5 where its settings say 150%."""
    if software and sys.platform == "darwin":
        raise Mistake(
            "On a Mac, --software can take a screenshot but cannot open a window.",
            "Leave out --software: every Mac has OpenGL.",
        )
    pipe = _desktop(software)
    if pipe is None:
        return None
    return (pipe.get_display_width(), pipe.get_display_height()), max(1, pipe.get_display_zoom())


@cache
def _desktop(software: bool) -> Any:
    """Panda3D's connection to it, which is slow to make."""
    if sys.platform not in ("win32", "darwin") and not os.environ.get("DISPLAY"):
        return None
    # Panda3D goes on to draw with the first renderer that it loads.
    modules = ("p3tinydisplay",) if software else ("pandagl", "p3tinydisplay")
    ConfigVariableString("load-display").value = modules[0]
    selection = GraphicsPipeSelection.get_global_ptr()
    for module in modules:
        with quietly():
            pipe = selection.make_module_pipe(module)
        if pipe and pipe.is_valid() and pipe.get_display_width() > 0:
            return pipe
    return None


def start(
    display: Display,
    size: tuple[int, int] = (1280, 720),
    *,
    software: bool = False,
    vsync: bool = False,
) -> Any:
    """Start Ursina, once in a process, with its shaders, editor and update loop off."""
    global _app
    if _app is not None:
        return _app
    opengl = "p3headlessgl" if display == "offscreen" and sys.platform == "linux" else "pandagl"
    ursina.Entity.default_shader = None  # Version 8's shaders need more than OpenGL 2.1.
    ursina.window.make_editor_gui = _make_no_editor
    ShowBase.createBaseAudioManagers = lambda base: None  # The speaker opens the one that we use.
    # Panda3D's screen fades are never used, and would import its whole widget kit.
    showbase.Transitions = SimpleNamespace(Transitions=lambda loader: None)
    # This would import Python's profiler, only to change how it prints.
    setattr(ShowBase, "_ShowBase__setupProfile", lambda base: None)  # noqa: B010
    if display == "window" and (pipe := _desktop(software)):
        ShowBase.makeDefaultPipe = lambda base: _use_pipe(base, pipe)
    _load_each_font_once()
    renderer = ConfigVariableString("load-display")
    renderer.value = "p3tinydisplay" if software else opengl
    ConfigVariableBool("sync-video").value = vsync
    try:
        with quietly(), _without_gltf():
            _app = ursina.Ursina(
                title="Blockyard",
                icon="",
                size=size,
                borderless=False,
                fullscreen=False,
                development_mode=False,
                window_type="onscreen" if display == "window" else display,
            )
    except Exception as error:  # Panda3D raises a bare Exception when no window opens.
        remedy = "" if software or sys.platform == "darwin" else " with --software"
        raise Mistake(
            f"A window could not be opened ({error}).",
            f"Try again{remedy}, or use --check, which needs no window.",
        ) from error
    _strip_down(_app, display)
    return _app


def poll() -> None:
    """Deliver the keys, clicks and window changes that have arrived."""
    with contextlib.redirect_stdout(None):  # Ursina announces every resize.
        # Panda3D hears from the system only as it renders, so it renders, with nothing to draw.
        _app.win.active = False
        _app.graphicsEngine.render_frame()
        _app.win.active = True
        _app.dgTrav.traverse(_app.dataRootNode)
        _app.eventMgr.doEvents()


def draw() -> None:
    _app.graphicsEngine.render_frame()
    if _app.pipe and _app.pipe.get_type().name == "glxGraphicsPipe":
        # Without a graphics card, Mesa paints nothing until it is told to. Told now, it paints
        # on the other cores while the next frame is worked out. Panda3D has no call for this.
        _opengl().glFlush()
    for states in (TransformState, RenderState):
        while states.garbage_collect():  # A pass can stop after one, and leave old textures alive.
            pass


def present() -> None:
    """Show what was drawn now. Otherwise it shows when the next frame is drawn."""
    _app.graphicsEngine.flip_frame()


def window() -> Any:
    """Panda3D's own: a window, or a buffer off the screen."""
    return _app.win


def is_software() -> bool:
    return "tiny" in _app.pipe.get_interface_name().lower()


@cache
def _opengl() -> ctypes.CDLL:
    return ctypes.CDLL("libGL.so.1")


@contextlib.contextmanager
def _without_gltf() -> Iterator[None]:
    """Ursina would import its reader of .glb models, to call a function that is no longer there."""
    loaded = sys.modules.setdefault("gltf", None)  # type: ignore[arg-type]
    try:
        yield
    finally:
        if not loaded:
            del sys.modules["gltf"]


def _use_pipe(base: Any, pipe: Any) -> None:
    base.pipe, base.pipeList = pipe, [pipe]


def _make_no_editor() -> None:
    """Pasted scripts often hide the editor's parts, so each is there to be hidden."""
    for part in ("editor_ui", "fps_counter", "exit_button", "cog_button", "entity_counter"):
        hidden = ursina.Entity(add_to_scene_entities=False, enabled=False)
        hidden.on_enable = explain_editor_part
        setattr(ursina.window, part, hidden)


def _strip_down(app: Any, display: Display) -> None:
    ursina.application.print_info = ursina.application.print_warnings = False
    app.run = lambda *args, **settings: None  # A scene may end with a pasted app.run().
    app.taskMgr.remove("update")  # A loaded scene updates entities itself, under its guard.
    for event in ("buttonDown", "buttonUp", "buttonHold", "keystroke"):
        app.ignore(event)
    for event in app.get_all_accepting():
        if event.startswith("raw-"):
            app.ignore(event)
    for entity in ursina.scene.entities:
        entity.ignore = True  # The hot reloader and the F10-F12 keys.
    ursina.scene.collidables.clear()  # Ursina's own, which would have the mouse polled for ever.
    ursina.scene.clear_fog()
    ursina.scene.set_shader_off(100)
    _tame_mouse(display)
    if display == "none":
        _make_no_editor()
        stand_in_for_the_window()
        return
    ursina.camera.overlay.enabled = False  # An invisible quad over the whole screen.
    ursina.camera.ui.set_shader_off(100)
    for unused in (app.cam2d, app.cam2dp):  # Each would clear the depth buffer every frame.
        unused.node().get_display_region(0).set_active(False)
    with quietly():
        ursina.window.update_aspect_ratio()
    if display == "window":  # Or Ctrl+click arrives under another name, and sticks.
        app.buttonThrowers[0].node().set_modifier_buttons(ModifierButtons())


def _tame_mouse(display: Display) -> None:
    """A scene may read Ursina's mouse, even with no window, but the window owns the pointer."""
    mouse = type(ursina.mouse)
    for name, value in {"locked": False, "visible": True}.items():
        setattr(mouse, name, property(lambda _, value=value: value, lambda *_: None))  # type: ignore[misc]

    def is_free() -> bool:  # A captured pointer wanders, but what it means is the crosshair.
        return display == "window" and window().get_properties().mouse_mode == _FREE

    def axis(read: Any) -> property:
        return property(lambda its: read(its) if is_free() else 0.0, lambda *_: None)

    mouse.x, mouse.y = axis(mouse.x.fget), axis(mouse.y.fget)


def _load_each_font_once() -> None:
    """Setting a Text's font clears the shared glyph cache, which leaks 67 KB each time."""
    text_class, original = ursina.Text, ursina.Text.font
    fonts: dict[str, Any] = {}

    def set_font(text: Any, name: str) -> None:
        if name not in fonts:
            original.fset(text, name)
            fonts[name] = text._font  # noqa: SLF001
        text._font = fonts[name]  # noqa: SLF001
        if text.text:
            text.text = text.raw_text

    text_class.font = property(original.fget, set_font)
    text_class.resolution = property(text_class.resolution.fget, lambda text, value: None)

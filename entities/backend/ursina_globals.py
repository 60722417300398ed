"""Ursina's `camera`, `window` and the rest are Blockyard's: honour a setting, or say why not."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import ModuleType, SimpleNamespace
from typing import Any

from panda3d import core as panda

from core.mistakes.errors import Problem
from core.mistakes.notices import called_by_scene, notice
from entities.backend.ursina_import import ursina
from entities.backend.ursina_patching import replace_everywhere

USUAL_FOV, WIDEST_FOV = 98, 150  # Degrees from side to side.
_NO_NEED = "Take this line out."
_SKY = 'To change the sky and its haze, use game.daylight(sky="orange").'
_MOUSE = "A click in the world captures the mouse, and Esc frees it. Take this line out."


def _each_axis(*names: str) -> str:
    return " ".join(f"{name} {name}_x {name}_y {name}_z" for name in names)


# For each of Ursina's objects: the names that Blockyard keeps, why, and what to do instead.
KEPT = {
    "camera": [
        (
            "position x y z world_position world_x world_y world_z parent world_parent "
            "set_position add_script",
            "the camera goes with the player",
            "Move the player instead: player.position = (0, 5, 0)",
        ),
        (
            f"{_each_axis('rotation', 'world_rotation')} look_at look_at_2d look_at_xz shake",
            "the camera looks where the player does",
            "To choose the first view, use FirstPerson(facing=(0, 2, 10)).",
        ),
        ("orthographic", "the player decides the view", "For a flat view, use SideView()."),
        (
            f"{_each_axis('scale')} clip_plane_near clip_plane_far shader",
            "Blockyard draws the view",
            "To see more or less, set camera.fov = 110",
        ),
    ],
    "window": [
        ("color", "the sky is behind everything", _SKY),
        ("title", "the game names the window", 'Put the name in Game("My game", world, player).'),
        ("size forced_aspect_ratio", "the window is Blockyard's", "Start with --size 800x600."),
        ("fullscreen", "the window is Blockyard's", "Press F11, or start with --fullscreen."),
        ("vsync", "Blockyard paces the frames", "Start with --fps 30, or another number."),
        (
            "position center_on_screen borderless icon always_on_top render_mode",
            "the window is Blockyard's",
            _NO_NEED,
        ),
    ],
    "scene": [("fog fog_color fog_density", "the fog comes from the sky", _SKY)],
    "mouse": [("locked visible position x y", "Blockyard looks after the mouse", _MOUSE)],
    "application": [
        ("paused pause resume", "Blockyard runs the game", "Press P to pause."),
        ("time_scale", "Blockyard runs the game", "Multiply time.dt by a number of your own."),
    ],
}
_ADVICE = {
    (owner, name): (f"{owner}.{name} does nothing here, because {why}.", hint)
    for owner, rows in KEPT.items()
    for names, why, hint in rows
    for name in names.split()
}
_active: "SceneSettings | None" = None


class SceneSettings:
    """What one load has asked for. It goes when the load does."""

    def __init__(self, problem_here: Callable[[str, str], Problem]) -> None:
        self.fov: float | None = None
        self.if_flat: Problem | None = None  # To mention if the game turns out to be 2D.
        self._problem_here = problem_here
        vars(ursina.application).update(paused=False, time_scale=1)

    @contextmanager
    def in_use(self) -> Iterator[None]:
        global _active
        outer, _active = _active, self
        try:
            yield
        finally:
            _active = outer

    def set_fov(self, degrees: float) -> None:
        if degrees > WIDEST_FOV:
            notice(f"camera.fov can be {WIDEST_FOV} at most.", "Try 110 for a wide view.")
        if self.fov is None:
            self.if_flat = self._problem_here("camera.fov does nothing in a 2D game.", _NO_NEED)
        self.fov = min(max(1.0, float(degrees)), WIDEST_FOV)


def follow_the_lens() -> None:
    """So that `screen_position` and the mouse's ray fit the view that is really drawn."""
    if view := ursina.application.base.camNode:
        vars(ursina.camera).update(lens=view.get_lens(), lens_node=view)


def stand_in_for_the_window() -> None:
    """With no window Ursina leaves these out, and --check would fail where a window plays."""
    camera, lens, flat = ursina.camera, panda.PerspectiveLens(), panda.OrthographicLens()
    lens.set_aspect_ratio(ursina.window.aspect_ratio)
    lens.set_fov(USUAL_FOV)
    ui_render = panda.NodePath("ui_render")
    vars(camera).update(
        lens=lens,
        perspective_lens=lens,
        orthographic_lens=flat,
        ui_lens=flat,
        lens_node=panda.LensNode("lens", lens),
        ui_render=ui_render,
        ui_camera=ui_render.attach_new_node(panda.Camera("ui_camera", flat)),
        render=ursina.application.base.render,
        perspective_lens_node=panda.LensNode("lens", lens),
        orthographic_lens_node=panda.LensNode("lens", flat),
        display_region=None,
        ui_display_region=None,
        filter_manager=None,
        filter_quad=None,
        render_texture=None,
        depth_texture=None,
        _clip_plane_near=0.1,
        _clip_plane_far=10_000,
    )
    camera.position = 0, 0, -20
    vars(ursina.scene).update(camera=camera, ui_camera=camera.ui_camera)
    vars(ursina.window).update(prev_size=ursina.window.size, prev_aspect_ratio=camera.aspect_ratio)
    vars(ursina.mouse).update(_mouse_watcher=SimpleNamespace(has_mouse=lambda: False))


def explain_editor_part() -> None:
    notice("Ursina's counters and buttons are not shown here.", "Press F3 for the frame rate.")


def _keep(owner: str, kind: Any) -> None:
    """Make a scene's changes to these names notices. Blockyard's own go through."""
    plain_set = kind.__setattr__

    def set_unless_kept(thing: Any, name: str, value: object) -> None:
        if _active and (owner, name) in _ADVICE:
            if called_by_scene():
                notice(*_ADVICE[owner, name])
            if owner != "application":  # Those are harmless, and a scene may read them back.
                return
        plain_set(thing, name, value)

    kind.__setattr__ = set_unless_kept
    for (whose, name), advice in _ADVICE.items():
        if whose == owner and callable(method := getattr(kind, name, None)):
            setattr(kind, name, _explaining(method, advice))


def _explaining(plain: Any, advice: tuple[str, str], runs: bool = False) -> Any:
    def explained(*args: Any, **options: Any) -> Any:
        if _active:
            notice(*advice)
        return plain(*args, **options) if runs or not _active else None

    return explained


def _animate_camera(camera: Any, name: str, *args: Any, **options: Any) -> Any:
    if advice := _ADVICE.get(("camera", name)):
        notice(*advice)
    return ursina.Entity.animate(camera, name, *args, **options)


def _overlay(camera: Any) -> Any:
    if called_by_scene():
        notice("camera.overlay is not drawn here.", 'To flash the screen, use game.flash("red").')
    return vars(camera)["overlay"]


def _start(*args: Any, **options: Any) -> Any:
    if not _active:
        return _plain_start(*args, **options)
    if args or options:
        notice("The window is open already, so Ursina(...) changes nothing.", _NO_NEED)
    return ursina.application.base


class _Application(ModuleType):
    """A module can only watch its own names being set if it has a class of its own."""


_Camera, _plain_start = type(ursina.camera), ursina.Ursina
_plain_fov = _Camera.fov
_Camera.fov = property(
    lambda camera: (_active.fov or USUAL_FOV) if _active else _plain_fov.fget(camera),
    lambda camera, fov: _active.set_fov(fov) if _active else _plain_fov.fset(camera, fov),
)
_Camera.aspect_ratio = property(lambda camera: ursina.window.aspect_ratio)
_Camera.overlay = property(_overlay, lambda camera, new: vars(camera).update(overlay=new))
_Camera.animate = _animate_camera
ursina.application.__class__ = _Application
for _owner in KEPT:
    _keep(_owner, type(getattr(ursina, _owner)))
replace_everywhere(
    {_plain_start: _start}
    | {
        plain: _explaining(plain, _ADVICE["application", plain.__name__], runs=True)
        for plain in (ursina.application.pause, ursina.application.resume)
    }
)

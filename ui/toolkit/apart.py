"""Keeps the interface's widgets apart from a scene's own Ursina entities.

Ursina notes every new entity, collider and animation in lists that belong to the scene, and a
scene may change the defaults from which widgets are made.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from types import SimpleNamespace

from entities.backend.ursina_import import ursina

_DEFAULTS: dict[tuple[object, str], object] = {
    (kind, name): value
    for kind in (ursina.Text, ursina.Button)
    for name, value in vars(kind).items()
    if name.startswith("default_") or name == "size"
}
# The first Draggable makes a plane for all to slide on, which the scene's mouse has to find.
_DEFAULTS[ursina.Draggable, "_z_plane"] = SimpleNamespace(model="quad")


@contextmanager
def apart() -> Iterator[None]:
    """Whatever is made in here gets Ursina's own defaults, and goes on none of its lists."""
    scene = ursina.scene
    ours: dict[tuple[object, str], object] = _DEFAULTS | {
        (scene, "entities"): [],
        (scene, "_entities_marked_for_removal"): [],  # Only Ursina 8 has this one.
        (scene, "collidables"): set(),
        (ursina.application, "sequences"): [],
    }
    theirs = {place: getattr(*place, []) for place in ours}
    changed = [place for place in ours if ours[place] is not theirs[place]]
    for owner, name in changed:
        setattr(owner, name, ours[owner, name])
    try:
        yield
        for entity in list(scene.collidables):
            entity.collider = None
    finally:
        for owner, name in changed:
            setattr(owner, name, theirs[owner, name])

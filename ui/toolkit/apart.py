"""Keeps the interface's widgets apart from a scene's own Ursina entities.

Ursina notes every new entity, collider and animation in lists that belong to the scene, and a
scene may change the defaults from which widgets are made.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from types import SimpleNamespace

from entities.backend.ursina_import import ursina

_DEFAULTS = {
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
    ours = _DEFAULTS | {
        (scene, "entities"): [],
        (scene, "collidables"): set(),
        (ursina.application, "sequences"): [],
    }
    theirs = {place: getattr(*place) for place in ours}
    changed = [place for place in ours if ours[place] is not theirs[place]]
    for place in changed:
        setattr(*place, ours[place])
    try:
        yield
        for entity in list(scene.collidables):
            entity.collider = None
    finally:
        for place in changed:
            setattr(*place, theirs[place])

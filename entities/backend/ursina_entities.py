"""The plain Ursina entities and animations that a scene makes.

Ursina keeps these in global lists and runs them unguarded. Here each load owns its own, so that
they can be guarded one by one and all removed on a reload.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from core.mistakes.errors import Mistake
from core.mistakes.limits import MAX_ENTITIES
from core.mistakes.notices import running_scene
from entities.backend.ursina_import import ursina
from textures_gen.colors import to_color

Caller = Callable[..., object]
Entity = ursina.Entity

_OWN_PLAYER = "Import {0} from blockyard.scene, and write player = {0}() in its place."
RIVALS = {  # Ursina's classes that would fight Blockyard for the camera, or blacken the blocks.
    "FirstPersonController": ("player", _OWN_PLAYER.format("FirstPerson")),
    "EditorCamera": (
        "camera",
        "Take this line out. To look around from above: player.flying = True",
    ),
    "PlatformerController2d": ("player", _OWN_PLAYER.format("SideView")),
    "Light": ("light", 'Take this out. To change the sky, use game.daylight(sky="orange").'),
    "Sky": ("sky", 'Take this out. To change its colour, use game.daylight(sky="orange").'),
}

_owner: "SceneEntities | None" = None
_plain_init, _plain_color = ursina.Entity.__init__, ursina.Entity.color


def _owned_init(entity: Any, *args: Any, **settings: Any) -> None:
    if _owner is not None:
        _refuse_rivals(entity)
        _owner.adopt(entity)  # First, because a constructor that fails still leaves a node.
        if "color" in settings:
            settings["color"] = _any_color(settings["color"])
    _plain_init(entity, *args, **settings)


def _any_color(color: object) -> object:
    """Ursina knows "#ff8800" but not "orange", which works everywhere else in a scene."""
    return ursina.Color(*to_color(color)) if isinstance(color, str) else color


def _refuse_rivals(entity: Any) -> None:
    for kind in type(entity).__mro__:
        if kind.__name__ in RIVALS and kind.__module__.startswith("ursina"):
            ours, hint = RIVALS[kind.__name__]
            if ours == "player" and running_scene().has_game:
                hint = "Take this line out. The game already has its player."
            name = type(entity).__name__
            raise Mistake(f"Blockyard has its own {ours}, so {name} does not work here.", hint)


ursina.Entity.__init__ = _owned_init
ursina.Entity.color = _plain_color.setter(
    lambda entity, color: _plain_color.fset(entity, _any_color(color))
)


class _Sequences(list[Any]):
    """Ursina adds to this for each `animate` and `invoke`."""

    def append(self, sequence: Any) -> None:
        if len(self) >= MAX_ENTITIES:
            raise Mistake(
                f"More than {MAX_ENTITIES:,} animations and invoke calls are waiting.",
                "Start fewer. Is this in a loop that never ends?",
            )
        super().append(sequence)


class SceneEntities:
    def __init__(self) -> None:
        self._entities: list[Any] = []
        self._sequences = _Sequences()

    @contextmanager
    def collecting(self) -> Iterator[None]:
        global _owner
        outer = _owner, ursina.application.sequences
        _owner, ursina.application.sequences = self, self._sequences
        try:
            yield
        finally:
            _owner, ursina.application.sequences = outer

    def adopt(self, entity: Any) -> None:
        if len(self._entities) >= MAX_ENTITIES:
            self._forget_destroyed()
        if len(self._entities) >= MAX_ENTITIES:
            raise Mistake(
                f"A scene can have {MAX_ENTITIES:,} entities, and this is one too many.",
                "For lots of blocks use world[x, y, z] = Grass, which is far quicker.",
            )
        self._entities.append(entity)

    def begin_frame(self, seconds: float) -> None:
        time.dt = time.dt_unscaled = seconds  # type: ignore[attr-defined]

    def update(self, ask: Caller, call: Caller) -> None:
        """`ask` returns what a function does, or None if it fails; `call` lets it yield."""
        if ursina.scene.collidables and ursina.application.window_type == "onscreen":
            call(ursina.mouse.update)
        for sequence in self._sequences[:]:
            if not ask(partial(_animate, sequence)) and sequence in self._sequences:
                self._sequences.remove(sequence)
        for method in self._methods("update"):
            call(method)
        if getattr(ursina.scene, "_entities_marked_for_removal", None):
            _purge()

    def note_key(self, key: str) -> None:
        """Keep Ursina's `held_keys` true."""
        ursina.input_handler.input(key)

    def input(self, key: str, call: Caller) -> None:
        for method in self._methods("input"):
            call(method, key)
        if ursina.scene.collidables and ursina.application.window_type == "onscreen":
            call(ursina.mouse.input, key)

    def remove_all(self) -> None:
        self._sequences.clear()
        owned = set(map(id, self._entities))
        _keep_listed(lambda entity: id(entity) not in owned)  # Or Ursina would search for each.
        with self.collecting():
            for entity in reversed(self._entities):
                destroy(entity)
        self._entities.clear()
        _purge()

    def _forget_destroyed(self) -> None:
        self._entities = [entity for entity in self._entities if _is_whole(entity)]

    def _methods(self, name: str) -> Iterator[Any]:
        for entity in self._entities[:]:
            own = vars(entity)
            has_code = name in own or hasattr(type(entity), name) or own.get("scripts")
            if has_code and _is_running(entity):
                for holder in (entity, *entity.scripts):
                    if callable(method := getattr(holder, name, None)):
                        yield method


def _animate(sequence: Any) -> bool:
    sequence.update()
    return True


def destroy(entity: Any) -> None:
    """Remove an entity and its children, however odd or half-made it is."""
    if not _is_whole(entity):
        return
    if entity is ursina.camera:  # A scene may hang the camera on an entity of its own.
        entity.parent = ursina.scene
        return
    for child in vars(entity).get("_children", [])[:]:
        destroy(child)
    vars(entity).update(_eternal=False, animations=[], on_destroy=lambda: None)
    with suppress(Exception):
        ursina.destroy(entity)
    if _is_whole(entity):
        entity.clear_python_tag("Entity")
        entity.remove_node()


def _is_whole(entity: Any) -> bool:
    try:
        return not entity.is_empty()
    except TypeError:  # Its constructor failed before it had a node.
        return False


def _is_running(entity: Any) -> bool:
    with suppress(AttributeError):
        return bool(
            _is_whole(entity)
            and entity.enabled
            and not entity.ignore
            and not entity.has_disabled_ancestor()
        )
    return False


def _purge() -> None:
    """Version 8 only marks a destroyed entity, and a half-made one is never taken out."""
    getattr(ursina.scene, "_entities_marked_for_removal", []).clear()
    _keep_listed(_is_whole)


def _keep_listed(wanted: Callable[[Any], bool]) -> None:
    children = (parent._children for parent in (ursina.scene, ursina.camera.ui))  # noqa: SLF001
    for entities in (ursina.scene.entities, *children):
        entities[:] = filter(wanted, entities)

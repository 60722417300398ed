"""The plain Ursina entities and animations that a scene makes.

Ursina keeps these in global lists and runs them unguarded. Here each load owns its own, so that
they can be guarded one by one and all removed on a reload.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

from core.mistakes.errors import Mistake, Problem
from core.mistakes.limits import MAX_ENTITIES
from core.mistakes.notices import running_scene
from entities.backend.first_use import put_to_sleep, wake, waking
from entities.backend.ursina_assets import Files, SceneAssets
from entities.backend.ursina_colors import any_color
from entities.backend.ursina_globals import SceneSettings, follow_the_lens
from entities.backend.ursina_import import ursina

Caller = Callable[..., object]
Entity = ursina.Entity
MobEntity = waking(Entity)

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
_plain_init = ursina.Entity.__init__


def _owned_init(entity: Any, *args: Any, **settings: Any) -> None:
    if _owner is not None:
        _refuse_rivals(entity)
        _owner.adopt(entity)  # First, because a constructor that fails still leaves a node.
        if "color" in settings:
            settings["color"] = any_color(settings["color"])
    _plain_init(entity, *args, **settings)


def _refuse_rivals(entity: Any) -> None:
    for kind in type(entity).__mro__:
        if kind.__name__ in RIVALS and kind.__module__.startswith("ursina"):
            ours, hint = RIVALS[kind.__name__]
            if ours == "player" and running_scene().has_game:
                hint = "Take this line out. The game already has its player."
            name = type(entity).__name__
            raise Mistake(f"Blockyard has its own {ours}, so {name} does not work here.", hint)


ursina.Entity.__init__ = _owned_init


def let_sleep(mob: Any, on_waking: Callable[[Any], None]) -> None:
    if _owner and _owner.has_only_creatures:
        put_to_sleep(mob, on_waking)
    else:
        on_waking(mob)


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
    def __init__(self, files: Files, problem_here: Callable[[str, str], Problem]) -> None:
        self.has_only_creatures = True
        self._assets, self._settings = SceneAssets(files), SceneSettings(problem_here)
        self._entities: list[Any] = []
        self._fields: list[Any] = []
        self._sequences = _Sequences()

    @contextmanager
    def collecting(self) -> Iterator[None]:
        global _owner
        outer = _owner, ursina.application.sequences
        _owner, ursina.application.sequences = self, self._sequences
        try:
            with self._assets.in_use(), self._settings.in_use():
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
        if self.has_only_creatures and not isinstance(entity, MobEntity):
            self.has_only_creatures = False
            for mob in self._entities:  # Any other entity may hang on one, or measure from one.
                wake(mob)
        self._entities.append(entity)
        if isinstance(entity, ursina.TextField):
            self._fields = [*filter(_is_whole, self._fields), entity]

    @property
    def count(self) -> int:
        """Creatures are among them."""
        return len(self._entities)

    @property
    def fov(self) -> float | None:
        """Degrees from side to side, if the scene has set `camera.fov`."""
        return self._settings.fov

    @property
    def notice_if_flat(self) -> Problem | None:
        return self._settings.if_flat

    def play_sounds(self, heard: bool) -> None:
        self._assets.play_sounds(heard)

    def begin_frame(self, seconds: float) -> None:
        time.dt = time.dt_unscaled = seconds  # type: ignore[attr-defined]
        follow_the_lens()

    def update(self, ask: Caller, call: Caller) -> None:
        """`ask` returns what a function does, or None if it fails; `call` lets it yield."""
        if _mouse_matters():
            call(_hover)
        for sequence in self._sequences[:]:
            if not ask(partial(_animate, sequence)) and sequence in self._sequences:
                self._sequences.remove(sequence)
        for method in self._methods("update"):
            call(method)
        if getattr(ursina.scene, "_entities_marked_for_removal", None):
            _purge()

    def note_key(self, key: str) -> None:
        """Keep Ursina's `held_keys` and `mouse.left` true."""
        ursina.input_handler.input(key)
        button, is_click, edge = key.partition(" mouse ")
        if is_click:
            setattr(ursina.mouse, button, edge == "down")

    def input(self, key: str, call: Caller) -> None:
        for method in self._methods("input"):
            call(method, key)
        if _mouse_matters():
            call(ursina.mouse.input, key)

    def points_at_control(self, call: Caller) -> bool:
        """Whether the mouse is on a Button, or on anything clickable in `camera.ui`."""
        if not _mouse_matters():
            return False
        call(_hover)  # It may have moved since the last frame.
        hovered = ursina.mouse.hovered_entity
        return _is_running(hovered) and (
            isinstance(hovered, ursina.Button) or ursina.camera.ui.is_ancestor_of(hovered)
        )

    def click_handlers(self) -> list[Caller]:
        """One `on_click` for each kind of entity and line of code."""
        handlers = self._methods("on_click")
        return list({getattr(each, "__code__", id(each)): each for each in handlers}.values())

    def active_field(self) -> Any:
        """The TextField that is being typed in, if any. An InputField holds one."""
        return next((each for each in self._fields if _is_running(each) and each.active), None)

    def type(self, method: str, key: str, call: Caller) -> None:
        if field := self.active_field():
            for holder in (field, field.bg):  # An InputField is its TextField's background.
                if handler := getattr(holder, method, None):
                    call(handler, key)

    def stop_typing(self) -> None:
        while field := self.active_field():
            field.active = False

    def remove_all(self) -> None:
        self._sequences.clear()
        self._fields.clear()
        self._assets.close()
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
        kinds = {id(kind) for kind in set(map(type, self._entities)) if hasattr(kind, name)}
        for entity in self._entities[:]:
            own = vars(entity)
            has_code = name in own or id(type(entity)) in kinds or own.get("scripts")
            if has_code and _is_running(entity):
                for holder in (entity, *entity.scripts):
                    if callable(method := getattr(holder, name, None)):
                        yield method


def _mouse_matters() -> bool:
    return bool(ursina.scene.collidables) and ursina.application.window_type == "onscreen"


def _hover() -> None:
    if not _is_running(
        ursina.mouse.hovered_entity
    ):  # Ursina would go on clicking one that is gone.
        ursina.mouse.hovered_entity = None
    ursina.mouse.update()


def _animate(sequence: Any) -> bool:
    sequence.update()
    return True


def destroy(entity: Any) -> None:
    """Remove an entity and its children, however odd or half-made it is."""
    if not _is_whole(entity):
        return
    if entity is ursina.camera:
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

"""Every public name of the scene API, found by looking at the code."""

import inspect
import json

from blockyard import scene
from blockyard.api.bag import Bag
from blockyard.api.hud import Hotbar, Hud
from core.mistakes.values import Cell, Point
from core.physics.rays import Target
from entities.shot import Hit
from entities.tool import Tool

ENGINE = ("ursina", "panda3d", "builtins")
PANDA_BOOKKEEPING = ("Dtool", "this")  # Panda3D writes these into every subclass.

# Each class whose objects reach a scene, and what the manual calls one of them.
OWNERS = {
    scene.World: "world",
    scene.Game: "game",
    Hud: "game.hud",
    Hotbar: "hotbar",
    scene.Player: "player",
    scene.FirstPerson: "player",
    scene.SideView: "player",
    scene.TopDown: "player",
    scene.ThirdPerson: "player",
    Target: "target",
    Cell: "cell",
    Point: "position",
    Tool: "tool",
    scene.Voxel: "Voxel",
    scene.Mob: "mob",
    scene.Item: "Item",
    Bag: "bag",
    scene.Shot: "shot",
    Hit: "hit",
    scene.Box: "box",
    type(scene.sounds): "sounds",
    type(scene.figures): "figures",
}


def surface():
    """(owner, name, parameters) for each name. Owner or parameters may be None."""
    for name in scene.__all__:
        value = getattr(scene, name)
        is_called = callable(value) and value not in (
            scene.Voxel,
            scene.Mob,
            scene.Item,
            scene.Shot,
            scene.Player,
        )
        yield None, name, _parameters(value) if is_called else None
    for owner in OWNERS:
        ours = [base for base in owner.__mro__ if not base.__module__.startswith(ENGINE)]
        names = {name for base in ours for name in vars(base)}
        for name in sorted(n for n in names if not n.startswith(("_", *PANDA_BOOKKEEPING))):
            value = getattr(owner, name)
            yield owner, name, _parameters(value) if inspect.isfunction(value) else None


def written(prefix, name, parameters, *, star=False):
    """As the manual writes it. With `star`, a * comes before the keyword-only parameters."""
    text = f"{prefix}.{name}" if prefix else name
    if parameters is None:
        return text
    parts = []
    for parameter in parameters:
        if star and parameter.kind is parameter.KEYWORD_ONLY and not any("*" in p for p in parts):
            parts.append("*")
        stars = {parameter.VAR_POSITIONAL: "*", parameter.VAR_KEYWORD: "**"}.get(parameter.kind, "")
        default = "" if parameter.default is parameter.empty else f"={_shown(parameter.default)}"
        parts.append(stars + parameter.name + default)
    return f"{text}({', '.join(parts)})"


def _parameters(function):
    function = function.__init__ if isinstance(function, type) else function
    return [p for p in inspect.signature(function).parameters.values() if p.name != "self"]


def _shown(value):
    if isinstance(value, type):
        return value.__name__
    return json.dumps(value) if isinstance(value, str) else repr(value)

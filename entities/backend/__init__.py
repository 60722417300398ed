"""Chooses the base class of `Voxel` and `Mob`: Ursina's `Entity`, or a plain one with no engine."""

from importlib.util import find_spec

HAS_ENGINE = find_spec("ursina") is not None

if HAS_ENGINE:
    from entities.backend.loose_cube import attach_cube
    from entities.backend.mob_nodes import carry, look_of, scale_of
    from entities.backend.ursina_entities import (
        Entity,
        MobEntity,
        SceneEntities,
        destroy,
        let_sleep,
    )
else:
    from entities.backend.plain import (  # type: ignore[assignment]
        Entity,
        MobEntity,
        SceneEntities,
        attach_cube,
        carry,
        destroy,
        let_sleep,
        look_of,
        scale_of,
    )

__all__ = [
    "HAS_ENGINE",
    "Entity",
    "MobEntity",
    "SceneEntities",
    "attach_cube",
    "carry",
    "destroy",
    "let_sleep",
    "look_of",
    "scale_of",
]

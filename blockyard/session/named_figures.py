"""The figures that a loaded scene has, for an editor to show. None of the scene's code is run."""

from pathlib import Path

from blockyard.scripting.script import Script
from core.meshing.figures import Cuboid
from entities.box import MOST_BOXES, parts_of


def figure_named(script: Script, file: Path, name: str) -> tuple[Cuboid, ...]:
    """The `parts` of a class in that file, or the boxes in a variable. Empty if it has none."""
    namespace = next((each for each in script.namespaces if each.get("__file__") == str(file)), {})
    found = namespace.get(name)
    boxes = vars(found).get("parts") if isinstance(found, type) else found
    if not isinstance(boxes, list | tuple):
        return ()
    boxes = boxes[:MOST_BOXES]
    return parts_of(boxes) + parts_of(boxes, pointing=True)

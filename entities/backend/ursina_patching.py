"""For the modules that change how Ursina behaves while a scene is running."""

import sys


def replace_everywhere(replacements: dict[object, object]) -> None:
    """Ursina's modules import each other's functions by name, so each has a copy to replace."""
    by_id = {id(old): new for old, new in replacements.items()}
    for name, module in list(sys.modules.items()):
        if name.partition(".")[0] == "ursina":
            names = vars(module)
            names.update({key: by_id[id(old)] for key, old in names.items() if id(old) in by_id})

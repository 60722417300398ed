"""What a lesson says on a touch screen, where its README speaks of keys and a mouse.

The page has both wordings, and shows the one that goes with the game's own controls.
"""

import re

from blockyard.publishing.markdown_tree import Element, Node

BY_TOUCH = {
    r"Click the game to look around with the mouse; Esc gives the mouse back\.": (
        "Drag across the game to look around."
    ),
    r"Click the game, look": "Look",
    r"Click the game, point": "Point",
    r"Walk with W, A, S and D": "Walk with the joystick",
    r"Walk with A and D": "Walk with the arrows",
    r"Walk right with D": "Walk right with the arrow",
    r"jump with Space": "tap Jump to jump",
    r"keep W held": "keep the joystick pushed",
    r"Space goes up and Shift goes down": "hold Jump to go up and Down to go down",
    r"press E\b": "tap the yellow button",  # E is the key of game.on_use.
    r"press ([A-Z])\b": r"tap the \1 button",
    r"Press ([A-Z])\b": r"Tap the \1 button",
    r"Ctrl\+Z takes": "Undo, in the game's menu, takes",
    r" or Ctrl\+S": "",
}


def add_touch_words(element: Element) -> None:
    """Code is left as it is."""
    if element["tag"] not in ("pre", "code"):
        element["children"] = [each for child in element["children"] for each in _both_ways(child)]


def _both_ways(node: Node) -> list[Node]:
    if not isinstance(node, str):
        add_touch_words(node)
        return [node]
    words = node
    for with_keys, by_touch in BY_TOUCH.items():
        words = re.sub(with_keys, by_touch, words)
    if words == node:
        return [node]
    return [Element(tag="with-keys", children=[node]), Element(tag="by-touch", children=[words])]

"""Messages as a page words them, where there is no terminal and no folder to put files in."""

import re

_ON_THE_DESKTOP = "It needs Blockyard on the desktop: press Download to take it there."
IN_A_PAGE = {
    r"Put (it|the file) beside your script.*": "Press + Files to add it, then press Run.",
    r"Put a picture file beside your script,": "Press + Files to add a picture,",
    r"Put it beside \S+,": "Press + Files to add it,",
    r"save \S+ beside the scene": "press + Files to add it",
    r"Check its name and its folder": "Check its name under + Files",
    r" from the same folder": "",
    r" in the terminal": "",
    r"Start (a game|Blockyard) with --mcpi.*": _ON_THE_DESKTOP,
    r"Run it by itself: .*": _ON_THE_DESKTOP,
    r"Start over with --fresh": "Choose Start over in the menu",
    r"--history lists those that it has": "Choose another one",
    r"Make it again with --game SCRIPT.py --pack FILE.zip": "Make the pack again",
    r"Unzip it, and open one script or --check.*": "Unzip it, and open one of its .py files.",
}


def for_a_page(words: str) -> str:
    for on_the_desktop, in_a_page in IN_A_PAGE.items():
        words = re.sub(on_the_desktop, in_a_page, words)
    return words

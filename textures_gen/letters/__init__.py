"""The shape of any letter: from a given font, as a drawn symbol, or from the computer's fonts."""

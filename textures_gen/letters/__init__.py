"""The shape of any letter: from a given font, as a drawn symbol, or from the computer's fonts.

The computer's fonts are listed only when a letter is first missing. Text is set letter by letter,
with no shaping.
"""

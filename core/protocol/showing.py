"""How long and how strongly every front end shows and plays things."""

MOST_NOTICES = 3
NOTICE_SECONDS = 3.0
READING_SPEED = 25  # A player reads this many letters a second, so a long notice stays longer.
LONGEST_NOTICE = 10.0

FRAMES_A_SECOND = 8  # Of a creature whose paint is a list of pictures.
READOUT_SECONDS = 0.25  # The frame rate is counted over this long.
NEARLY_MESHED = 0.7  # Each step into the fog meshes a little, and that needs no loading bar.

FLASH_SECONDS = 0.4
STRONGEST_FLASH = 0.85

CALM_SECONDS = 0.4  # A press this soon after a card appears was meant for the game.
LONGEST_ANSWER = 200  # A player can type this many letters on a card.

MOST_VOICES = 12  # This many sounds can play at once.
MUSIC_VOLUME = 0.35  # Music is quiet, so that effects are heard over it.


def notice_seconds(text: str) -> float:
    return min(LONGEST_NOTICE, NOTICE_SECONDS + len(text) / READING_SPEED)

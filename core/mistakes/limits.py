"""Sizes past which a scene or a save is refused, so that a slip cannot exhaust memory."""

MAX_CELLS = 128_000_000
MAX_COORDINATE = 100_000  # Further out, the graphics card's rounding shows as jitter.
MAX_FLOWING = 20_000  # Cells that a fluid has spread to. Its sources do not count.
MAX_KINDS = 255
MAX_MOBS = 1_000
MAX_ENTITIES = 10_000
MAX_SCENE_BYTES = 1_000_000
MAX_FILE_BYTES = 40_000_000  # For a picture or a sound. Three minutes of WAV take 32 MB.
MAX_PICTURE_PIXELS = 60_000_000
MAX_SOUND_SECONDS = 300
MAX_SAVE_BYTES = 64_000_000
MOST_BURSTS, BIGGEST_BURST = 40, 10  # Past that many at once, the oldest sparks go out early.
MOST_FRAMES = 16  # Of one sprite.
MOST_SIGNS, LONGEST_SIGN = 100, 200

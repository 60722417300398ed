"""Host a shared world, or join one. Both work on bytes, and neither has a socket in it."""

MOST_PLAYERS = 60  # The teacher can always join as well.
MOST_CELLS = 16_000_000

"""A saved game as bytes."""

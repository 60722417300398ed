"""The grid, and what has been done to it."""

"""The state of one loaded game, and its fixed step."""

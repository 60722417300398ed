"""Draws a `Frame` with Panda3D. It changes nothing in the game."""

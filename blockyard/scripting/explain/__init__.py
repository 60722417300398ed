"""Turning what Python raised into a line, an explanation and something to try."""

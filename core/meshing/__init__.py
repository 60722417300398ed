"""Blocks and figures, as arrays of lit faces."""

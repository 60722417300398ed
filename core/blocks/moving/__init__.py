"""Blocks that flow and fall."""

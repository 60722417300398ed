"""Ursina's widgets, placed in pixels and dressed in pictures that Pillow paints."""

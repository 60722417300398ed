"""Rectangles, text and shapes, and the Ursina entities that show them."""

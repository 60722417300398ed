"""Rectangles, text and shapes, and the Ursina entity that shows them."""

"""The packages that stand beside `blockyard` in a checkout, and inside it once installed."""

NESTED = ("core", "entities", "sounds_gen", "textures_gen", "ui", "worlds")

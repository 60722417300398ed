"""Every picture in the games, drawn with Pillow when it is first needed."""

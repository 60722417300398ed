"""Every picture in the games. Pillow draws each one when it is first needed: see `surface`."""

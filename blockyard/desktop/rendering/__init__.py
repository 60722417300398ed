"""The desktop's `Canvas`, made with Panda3D, and the pictures that are taken of it."""

"""How a game looks: turns frames into meshes and nodes on a `Canvas`, for any renderer.

The sky, flames, debris and the rest are built here from plain arrays. A renderer only implements
`Canvas`, so the desktop and the browser cannot drift apart. Even for a sign, a renderer only turns
lines of text into a texture.
"""

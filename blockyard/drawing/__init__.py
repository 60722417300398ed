"""How a game looks: turns frames into meshes and nodes on a `Canvas`, for any renderer."""

"""A player who is followed by the camera, on foot or in a kart."""

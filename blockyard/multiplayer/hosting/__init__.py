"""The host runs the scene, and tells each player what has changed."""

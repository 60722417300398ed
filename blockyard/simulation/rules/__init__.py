"""When a scene's functions run: what sets them off, and how they wait."""

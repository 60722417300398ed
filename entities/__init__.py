"""Everything drawn in the world: blocks, creatures, players, terrain and sky."""

"""`Game`, `World` and `game.hud`: check what a pupil wrote, then call the simulation."""

"""Everything that passes between a game and a front end. Values only, never functions."""

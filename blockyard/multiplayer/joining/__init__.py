"""A guest walks its own player through its own copy of the world, and makes its own frames."""

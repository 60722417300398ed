"""How creatures move: alone, to order, and in a crowd."""

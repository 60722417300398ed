"""Moving as seen from above. A 2D world that is seen so is a plan: its y is north, not height."""

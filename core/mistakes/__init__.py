"""How a slip is caught and put into words."""

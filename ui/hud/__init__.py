"""What shows during play."""

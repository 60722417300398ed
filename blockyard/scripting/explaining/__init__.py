"""Tell a pupil what went wrong: the line, an explanation and something to try."""

"""The parts of `--check`."""

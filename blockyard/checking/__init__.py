"""`--check`: play a scene with no window, and try each of its rules."""

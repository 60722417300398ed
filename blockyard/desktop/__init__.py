"""The Ursina front end: one window, its frame loop and its sound."""

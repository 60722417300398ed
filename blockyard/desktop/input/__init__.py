"""Keys, mouse and touch, turned into a session's inputs and the window's shortcuts."""

"""Keys, mouse, touch and a gamepad, turned into a session's inputs and the window's shortcuts."""

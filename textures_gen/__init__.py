"""Every picture in the games, drawn with numpy when it is first needed."""

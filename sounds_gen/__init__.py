"""Every sound in the games, worked out with numpy when it is first needed."""

"""Watch it build: record a private load of a scene, and play that back line by line."""

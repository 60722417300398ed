"""Build the site that plays the games in a browser, serve it, and export it."""

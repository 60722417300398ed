"""One scene file through reloads, mistakes and saves. Every front end starts here."""

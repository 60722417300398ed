"""The browser front end's Python side: one session, in a worker."""

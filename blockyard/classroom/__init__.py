"""The server behind --web and --host: the site, the way into a shared world, and its teacher."""

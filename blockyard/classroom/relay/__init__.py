"""Pupils' games with friends. Each runs in its host's browser, and the server only relays."""

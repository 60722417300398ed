"""See inside: a look at a running game's values, rules and blocks, which changes none of them."""

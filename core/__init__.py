"""Plain data and arithmetic: numpy and the standard library, with no engine, disk or thread."""

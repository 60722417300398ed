"""The words of a pass: short, easy to spell, and kind in any pair."""

ADJECTIVES = (
    *("amber", "blue", "bold", "brave", "brisk", "calm", "clear", "cool", "crisp", "early"),
    *("fair", "fast", "fine", "fresh", "glad", "gold", "grand", "green", "happy", "jolly"),
    *("keen", "kind", "lucky", "merry", "mild", "misty", "neat", "new", "noble", "north"),
    *("proud", "quick", "quiet", "rapid", "rare", "red", "round", "royal", "sandy", "shiny"),
    *("silver", "smart", "snowy", "soft", "sunny", "super", "swift", "tidy", "warm", "wise"),
)
NOUNS = (
    *("acorn", "apple", "bell", "boat", "book", "brick", "bridge", "cake", "castle", "cloud"),
    *("comet", "crab", "drum", "duck", "eagle", "fern", "flag", "fox", "frog", "garden"),
    *("harp", "hill", "kite", "lake", "lamp", "leaf", "lemon", "lion", "map", "moon"),
    *("oak", "otter", "owl", "panda", "pencil", "piano", "planet", "pond", "river", "robin"),
    *("robot", "rocket", "shell", "star", "swan", "tent", "tiger", "tower", "train", "zebra"),
)

"""The file that marks a pack. Every launch looks for it, and most need no slow `zipfile`."""

CONTENTS = "blockyard-pack.json"  # Says which file is which.

"""The player's files. Disks, locks and the saving thread are here and nowhere below."""

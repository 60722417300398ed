"""Things made of boxes: creatures, shots and the tool in the hand."""

"""The cards with which a game asks a question, or ends."""

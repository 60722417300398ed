"""The cards with which a game starts, asks a question, or ends."""

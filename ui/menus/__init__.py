"""What covers play: cards, menus and the help sheet."""

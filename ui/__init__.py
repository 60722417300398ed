"""Everything drawn over the world: the HUD, cards, panels and menus."""

"""Blockyard: block games whose rules are short scripts. Scenes import `blockyard.scene`."""

__version__ = "1.0.0"

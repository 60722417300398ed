"""Run scripts written for Minecraft Pi's `mcpi` client. See docs/minecraft-pi.md."""

from blockyard.mcpi.server import Server

__all__ = ["Server"]

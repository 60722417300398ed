"""Measurements of speed and memory. Start with run.py."""

"""Chooses the base class."""

"""Keeping someone else's game away from this computer's files, programs and network.

A whole process is confined, for good, so a thread or a `__del__` that acts later gains nothing.
Python's audit hooks do the work. They stop pranks, though not an expert.
"""

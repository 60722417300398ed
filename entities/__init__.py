"""The classes that a scene subclasses or makes. They draw nothing."""

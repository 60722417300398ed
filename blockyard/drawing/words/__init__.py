"""Text that stands in the world: signs and speech bubbles."""

"""What lies behind the blocks: the sky of a 3D world, and the backdrop of a 2D one."""

"""The world as plain data: grid, edits, light, meshes, bodies, rays, steering, saves. No Ursina."""

"""Bodies that move through the grid."""

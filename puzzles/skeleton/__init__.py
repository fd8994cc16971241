"""Skeleton grids: fit every listed word into the frame exactly once."""

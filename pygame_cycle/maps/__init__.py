"""Tiled maps: read into pytmx, and drawn as Tiled draws them."""

"""Draws maps, sprites and light on pygame Surfaces."""

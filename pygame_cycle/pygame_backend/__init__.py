"""Draws a map on a pygame Surface, from chunks that are baked as they come into view."""

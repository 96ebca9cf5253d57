"""Palette animation, team colours and cycling Tiled maps for pygame-ce and Arcade."""

from . import _quiet  # noqa: F401  (first, so that it is what imports pygame)

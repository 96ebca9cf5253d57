"""Tiled maps: one plain model, the reader that fills it, and the rules for what lands where."""

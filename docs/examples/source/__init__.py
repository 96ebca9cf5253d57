"""Paints the examples' art and records their pictures."""

"""Palettes and the stage that runs them: NumPy only, with no Surface in it."""

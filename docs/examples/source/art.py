"""Writes every file of docs/examples/art."""

from . import castle, city, fjord, lava, lessons, meadow, monolith, pond


def build(folder):
    folder.mkdir(parents=True, exist_ok=True)
    for scene in monolith, lava, fjord, pond, castle, city, lessons, meadow:
        scene.write(folder)

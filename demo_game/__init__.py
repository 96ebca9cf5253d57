"""Harbour Race, the demo of pygame_cycle. Run `python -m demo_game`."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
"""Inside the package when it is installed, beside it in a checkout."""

SIZE = WIDTH, HEIGHT = 480, 270
"""The usual view, in the game's own pixels. A window of another shape shows more."""

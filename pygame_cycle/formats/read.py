"""Opening a picture file of any format."""

from pathlib import Path

from ..errors import blaming
from .bitmap import read_bitmap
from .picture import Picture


def read_picture(path: Path, *, transparency: bool = True) -> Picture:
    """Decode a picture file. Its bytes, not its extension, say what format it is."""
    with blaming(path):
        return read_bitmap(path.read_bytes())

"""Opening a picture file of any format."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TypeAlias

from ..errors import blaming
from . import gif, iff, pcx, png, swatch_exchange
from .aseprite import read_aseprite
from .aseprite_file import is_aseprite
from .bitmap import read_bitmap
from .files import File, SameKind, files_in, read_start
from .foreign import refuse_foreign
from .picture import Picture
from .scene import is_scene, read_scene

PICTURE_SUFFIXES = frozenset(
    {".png", ".apng", ".gif", ".bmp", ".pcx", ".tga", ".webp", ".jpg", ".jpeg", ".tif", ".tiff"}
    | {".lbm", ".iff", ".ilbm", ".bbm", ".ase", ".aseprite"}
)


def pictures_in(folder: SameKind) -> list[SameKind]:
    """Return the picture files in a folder and its subfolders, without hidden ones."""
    return pictures_among(files_in(folder))


def pictures_among(files: Iterable[SameKind]) -> list[SameKind]:
    return [
        path for path in files if path.suffix.lower() in PICTURE_SUFFIXES and not is_swatch_exchange(path)
    ]


def is_swatch_exchange(path: File) -> bool:
    """Tell Adobe's `.ase` files from Aseprite's."""
    return (
        path.suffix.lower() == ".ase" and path.is_file() and read_start(path, 4) == swatch_exchange.SIGNATURE
    )


Layers: TypeAlias = str | Iterable[str] | None


def read_picture(path: File, *, transparency: bool = True, layers: Layers = None) -> Picture:
    """Decode a picture file. Its bytes, not its extension, say what format it is.

    With `transparency` off, masks, transparent indices and alpha are ignored: every pixel is opaque.
    `layers` names the layers of an Aseprite file to draw.
    """
    with blaming(path):
        return decode_picture(file_bytes(path), transparency=transparency, layers=layers)


def file_bytes(path: File) -> bytes:
    """Return a file's bytes, of which there must be some."""
    if path.is_dir():
        raise ValueError("This is a folder. Name a file in it, or read it with pc.load_set.")
    if not (data := path.read_bytes()):
        raise ValueError("The file is empty. Save or copy it again.")
    return data


def decode_picture(data: bytes, *, transparency: bool = True, layers: Layers = None) -> Picture:
    """Do what `read_picture` does, given a file's bytes."""
    if layers is not None and not is_aseprite(data):
        raise ValueError("Only an Aseprite file has layers to choose from. Leave layers out.")
    if data.startswith(png.SIGNATURE):
        picture = png.read_png(data)
    elif data.startswith(gif.SIGNATURES):
        picture = gif.read_gif(data, transparency)
    elif data.startswith(iff.SIGNATURE):
        picture = iff.read_iff(data, transparency)
    elif is_aseprite(data):
        picture = read_aseprite(data, layers)
    elif pcx.SIGNATURE.match(data):
        picture = pcx.read_pcx(data)
    elif is_scene(data):
        picture = read_scene(data)
    else:
        refuse_foreign(data)
        picture = read_bitmap(data)
    return picture if transparency else _without_alpha(picture)


def _without_alpha(picture: Picture) -> Picture:
    rgba = (picture.frames if picture.colors is None else picture.colors).copy()
    rgba[..., 3] = 255
    return replace(picture, frames=rgba) if picture.colors is None else replace(picture, colors=rgba)

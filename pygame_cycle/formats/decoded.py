"""Pictures that a game has already loaded: Surfaces, PIL images and Arcade's Textures."""

import sys
from dataclasses import replace
from typing import Any, Protocol, TypeAlias, TypeGuard

import numpy as np
import pygame
from PIL import Image

from ..colors import unpack
from ..errors import blaming
from ..images.image import IndexedImage
from ..images.indexing import look_up
from ..images.pixels import Pixels, TextureOrigin
from .bitmap import read_pil_image
from .picture import Picture

_TURNS: dict[tuple[int, int, int, int], tuple[bool, int, int]] = {
    (0, 1, 2, 3): (False, 1, 1),
    (1, 0, 3, 2): (False, 1, -1),
    (2, 3, 0, 1): (False, -1, 1),
    (3, 2, 1, 0): (False, -1, -1),
    (0, 2, 1, 3): (True, 1, 1),
    (2, 0, 3, 1): (True, 1, -1),
    (1, 3, 0, 2): (True, -1, 1),
    (3, 1, 2, 0): (True, -1, -1),
}
"""For each order of a Texture's corners: whether it is transposed, and then its steps down and across."""


class ArcadeTexture(Protocol):
    @property
    def size(self) -> tuple[int, int]: ...

    @property
    def image(self) -> Image.Image: ...

    @property
    def atlas_name(self) -> str: ...

    @property
    def hit_box_algorithm(self) -> Any: ...

    @property
    def hit_box_points(self) -> Any: ...


Decoded: TypeAlias = pygame.Surface | Image.Image | ArcadeTexture


def is_decoded(source: object) -> TypeGuard[Decoded]:
    arcade = sys.modules.get("arcade")  # A game that has a Texture has imported it.
    return isinstance(source, (pygame.Surface, Image.Image, getattr(arcade, "Texture", ())))


def picture_of(source: Any) -> tuple[str, Picture]:
    """Return what errors call a PIL image or a Texture, and its pixels as it shows them."""
    if isinstance(source, Image.Image):
        name = f"the {source.width}x{source.height} PIL image"
        with blaming(name):
            return name, read_pil_image(source)
    if isinstance(ours := getattr(source, "unturned", None), IndexedImage):
        picture = Picture(unpack(look_up(ours.colors.source(), ours.indices))[None])
    else:
        picture = read_pil_image(source.image)
    is_transposed, down, across = _TURNS[_corners(source)]
    frames = picture.frames.swapaxes(1, 2) if is_transposed else picture.frames
    turned = np.ascontiguousarray(frames[:, ::down, ::across])
    return f"the {source.width}x{source.height} Texture", replace(picture, frames=turned)


def origin_of(source: Any, pixels: Pixels) -> TextureOrigin | None:
    """Return what to keep of a source, if it is a Texture, given the pixels that were loaded from it."""
    if not is_decoded(source) or isinstance(source, pygame.Surface | Image.Image):
        return None
    corners = _corners(source)
    is_transposed, down, across = turn = _TURNS[corners]
    if pixels.size != source.size:  # It was cut into frames.
        return TextureOrigin(source.hit_box_algorithm)
    unflipped = pixels.view[::down, ::across]
    unturned = None if turn == (False, 1, 1) else Pixels(unflipped.T if is_transposed else unflipped)
    return TextureOrigin(source.hit_box_algorithm, source.hit_box_points, corners, unturned)


def _corners(texture: ArcadeTexture) -> tuple[int, int, int, int]:
    """A flipped Texture keeps its image as it was. Only its name tells how it lies."""
    return next(corners for corners in _TURNS if texture.atlas_name.endswith(str(corners)))

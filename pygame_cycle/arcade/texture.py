"""An image from `pc.load` as a texture."""

from weakref import WeakKeyDictionary, WeakValueDictionary

import numpy as np
from arcade import Texture
from arcade.texture.transforms import Transform
from PIL import Image

from ..colors import OPAQUE, RGB_BITS, unpack
from ..images.image import IndexedImage
from ..images.indexing import look_up
from ..images.pixels import Pixels
from ..palette.live import LiveColors
from .atlas_picture import UPRIGHT, AtlasPicture, Corners, PicturePalette, unique_image_data
from .live_texture import LiveTexture

_encoded: WeakKeyDictionary[Pixels, dict[Corners, Texture]] = WeakKeyDictionary()
"""For each order of the corners, one texture that all teams share. The atlas drops it with the pixels."""
_pictures: WeakKeyDictionary[IndexedImage, AtlasPicture] = WeakKeyDictionary()
_palettes: WeakValueDictionary[LiveColors, PicturePalette] = WeakValueDictionary()


def _encode(image: IndexedImage) -> Texture:
    """Return a texture whose RGB is each pixel's entry plus one, and whose alpha is for hit boxes."""
    entries = image.colors.entries
    drawn = entries.padded
    alpha = drawn & OPAQUE if entries.flipbook is None else entries.any_frame(drawn > RGB_BITS) * OPAQUE
    indices = image.pixels.indices
    texels = look_up(alpha.astype(np.uint32), indices) | indices.astype(np.uint32) + np.uint32(1)
    return Texture(unique_image_data(Image.fromarray(unpack(texels))))


def _picture_of(image: IndexedImage) -> AtlasPicture:
    if image not in _pictures:
        pixels = image.pixels
        if pixels not in _encoded:
            _encoded[pixels] = {UPRIGHT: _encode(image)}
        palette = _palettes.setdefault(image.colors, PicturePalette(image.colors))
        _pictures[image] = AtlasPicture(
            palette, _encoded[pixels][UPRIGHT].image, lambda: pixels.indices[None]
        )
    return _pictures[image]


class CycleTexture(LiveTexture):
    """An image from `pc.load` as a Texture. It stays live on any sprite, in any list, and flipped or turned."""

    source: IndexedImage
    """The image that it shows."""

    def __init__(self, image: IndexedImage) -> None:
        if not isinstance(image, IndexedImage):
            raise ValueError(f"{image!r} is not an IndexedImage. Pass what pc.load(...) returns.")
        self._show(image, UPRIGHT)

    def _show(self, image: IndexedImage, corners: Corners) -> None:
        self.source = image
        picture = _picture_of(image)
        self.encoded = _encoded[image.pixels][corners]
        super().__init__(picture, self.encoded, corners)

    @property  # type: ignore[misc]
    def image(self) -> Image.Image:
        """A still copy in the present colours, unflipped as with any Texture."""
        return Image.fromarray(self.source.rgba())

    def crop(self, x: int, y: int, width: int, height: int) -> "CycleTexture":
        return CycleTexture(self.source.crop((x, y, width, height)))

    def _turned(self, transform: type[Transform]) -> "CycleTexture":
        corners = transform.transform_vertex_order(self.corners)
        _encoded[self.source.pixels].setdefault(corners, self.encoded.transform(transform))
        return TurnedCycleTexture(self.source, corners)


class TurnedCycleTexture(CycleTexture):
    def __init__(self, image: IndexedImage, corners: Corners) -> None:
        self._show(image, corners)

"""An image from `pc.load` as a texture."""

from weakref import WeakKeyDictionary, WeakValueDictionary

import numpy as np
from arcade import Texture
from arcade.hitbox import HitBoxAlgorithm
from arcade.texture import ImageData
from arcade.texture.transforms import Transform
from arcade.types import Point2List
from PIL import Image

from ..colors import OPAQUE, RGB_BITS, unpack
from ..images.image import IndexedImage
from ..images.indexing import look_up
from ..images.pixels import Pixels, TextureOrigin
from ..palette.live import LiveColors
from .atlas_picture import UPRIGHT, AtlasPicture, Corners, PicturePalette, TurnedTexture, unique_image_data
from .live_texture import LiveTexture

_encoded: WeakKeyDictionary[Pixels, dict[Corners, Texture]] = WeakKeyDictionary()
"""For each order of the corners, one texture that all teams share. The atlas drops it with the pixels."""
_hit_boxes: WeakKeyDictionary[Pixels, dict[HitBoxAlgorithm | None, Texture]] = WeakKeyDictionary()
"""For each algorithm, a texture that has the hit box which it finds."""
_NO_ORIGIN = TextureOrigin(None)
_pictures: WeakKeyDictionary[IndexedImage, AtlasPicture] = WeakKeyDictionary()
_palettes: WeakValueDictionary[LiveColors, PicturePalette] = WeakValueDictionary()


def _encode(image: IndexedImage) -> ImageData:
    """Return a picture whose RGB is each pixel's entry plus one, and whose alpha is for hit boxes."""
    entries = image.colors.entries
    drawn = entries.padded
    alpha = drawn & OPAQUE if entries.flipbook is None else entries.any_frame(drawn > RGB_BITS) * OPAQUE
    indices = image.pixels.indices
    texels = look_up(alpha.astype(np.uint32), indices) | indices.astype(np.uint32) + np.uint32(1)
    return unique_image_data(Image.fromarray(unpack(texels)))


def _encoded_texture(image: IndexedImage, corners: Corners) -> Texture:
    if (textures := _encoded.get(image.pixels)) is None:
        textures = _encoded[image.pixels] = {UPRIGHT: TurnedTexture(_encode(image), UPRIGHT)}
    if corners not in textures:
        textures[corners] = TurnedTexture(textures[UPRIGHT].image_data, corners)
    return textures[corners]


def _picture_of(image: IndexedImage, unturned: IndexedImage) -> AtlasPicture:
    if image not in _pictures:
        pixels = unturned.pixels
        palette = _palettes.setdefault(image.colors, PicturePalette(image.colors))
        still = _encoded_texture(unturned, UPRIGHT).image
        _pictures[image] = AtlasPicture(palette, still, lambda: pixels.indices[None])
    return _pictures[image]


def _with_hit_box(
    image: IndexedImage, algorithm: HitBoxAlgorithm | None, points: Point2List | None
) -> Texture:
    """Return a plain texture with an image's size and a hit box: by default that of the Texture it came from."""

    def make(algorithm: HitBoxAlgorithm | None, points: Point2List | None) -> Texture:
        image_data = _encoded_texture(image, UPRIGHT).image_data
        return Texture(image_data, hit_box_algorithm=algorithm, hit_box_points=points)

    if points:
        return make(algorithm, points)
    made = _hit_boxes.setdefault(image.pixels, {})
    if algorithm not in made:
        origin = image.pixels.origin or _NO_ORIGIN
        made[algorithm] = (
            make(algorithm, None) if algorithm else make(origin.hit_box_algorithm, origin.hit_box_points)
        )
    return made[algorithm]


class CycleTexture(LiveTexture):
    """An image from `pc.load` as a Texture. It stays live on any sprite, in any list, and flipped or turned.

    `hit_box_algorithm` and `hit_box_points` are as for any Texture. An image that was loaded from a Texture
    has that one's by default.
    """

    source: IndexedImage
    """The image that it shows."""

    def __init__(
        self,
        image: IndexedImage,
        *,
        hit_box_algorithm: HitBoxAlgorithm | None = None,
        hit_box_points: Point2List | None = None,
    ) -> None:
        if not isinstance(image, IndexedImage):
            raise ValueError(f"{image!r} is not an IndexedImage. Pass what pc.load(...) returns.")
        corners = (image.pixels.origin or _NO_ORIGIN).corners
        self._show(image, _with_hit_box(image, hit_box_algorithm, hit_box_points), corners)

    def _show(self, image: IndexedImage, like: Texture, corners: Corners) -> None:
        self.source = image
        # Arcade smooths a flipped texture differently from flipped pixels, so one that came flipped stays so.
        pixels = (image.pixels.origin or _NO_ORIGIN).unturned
        self.unturned = image if pixels is None else IndexedImage(pixels, image.painter)
        self.encoded = _encoded_texture(self.unturned, corners)
        super().__init__(_picture_of(image, self.unturned), like, corners)

    @property  # type: ignore[misc]
    def image(self) -> Image.Image:
        """A still copy in the present colours, unflipped as with any Texture."""
        return Image.fromarray(self.unturned.rgba())

    def crop(self, x: int, y: int, width: int, height: int) -> "CycleTexture":
        part = self.unturned.crop((x, y, width, height))
        return CycleTexture(part, hit_box_algorithm=self.hit_box_algorithm)

    def _turned(self, transform: type[Transform]) -> "CycleTexture":
        corners = transform.transform_vertex_order(self.corners)
        return TurnedCycleTexture(self.source, self.like.transform(transform), corners)


class TurnedCycleTexture(CycleTexture):
    def __init__(self, image: IndexedImage, like: Texture, corners: Corners) -> None:
        self._show(image, like, corners)

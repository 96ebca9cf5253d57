"""A picture as Arcade holds it: entries in the atlas, and a palette beside them."""

from itertools import count
from weakref import WeakKeyDictionary

import numpy as np
from arcade import Texture
from arcade.texture.transforms import Transform
from PIL import Image

from ..colors import OPAQUE, RGB_BITS, unpack
from ..errors import Uncopyable
from ..images.image import IndexedImage
from ..images.indexing import look_up
from ..images.pixels import Pixels

_UPRIGHT: tuple[int, int, int, int] = (0, 1, 2, 3)
_serials = count()
_encoded: WeakKeyDictionary[Pixels, dict[tuple[int, ...], Texture]] = WeakKeyDictionary()
"""For each order of the corners, one texture that all teams share. The atlas drops it with the pixels."""


def _encode(image: IndexedImage) -> Texture:
    """Return a texture whose RGB is each pixel's entry plus one, and whose alpha is for hit boxes."""
    entries = image.colors.entries
    drawn = entries.padded
    alpha = drawn & OPAQUE if entries.flipbook is None else entries.any_frame(drawn > RGB_BITS) * OPAQUE
    indices = image.pixels.indices
    texels = look_up(alpha.astype(np.uint32), indices) | indices.astype(np.uint32) + np.uint32(1)
    return Texture(Image.fromarray(unpack(texels)), hash=f"{__name__} {next(_serials)}")


class CycleTexture(Uncopyable, Texture):
    """An image from `pc.load` as a Texture, for Arcade's own animation classes. It copies no pixels.

    Any sprite can wear it, but only a `CycleSpriteList` can draw it.
    """

    _instead = "Share this one, or save its picture's path."
    corners = _UPRIGHT

    def __init__(self, image: IndexedImage) -> None:
        if not isinstance(image, IndexedImage):
            raise ValueError(f"{image!r} is not an IndexedImage. Pass what pc.load(...) returns.")
        if image.pixels not in _encoded:
            _encoded[image.pixels] = {_UPRIGHT: _encode(image)}
        self.source = image
        """The image that it shows."""
        self.encoded = _encoded[image.pixels][self.corners]
        super().__init__(self.encoded.image_data, hit_box_points=self.encoded.hit_box_points)
        self.size = self.encoded.size

    @property
    def atlas_name(self) -> str:
        """Whatever draws a texture asks for this first, and would show the entries as if they were colours."""
        raise ValueError(
            f"Only a CycleSpriteList can draw {self.source}. Put its sprite in a "
            "pygame_cycle.arcade.CycleSpriteList; in a Scene, add_sprite_list(name, sprite_list=CycleSpriteList()) "
            "first. For a copy that does not move, use arcade.Texture(sprite.texture.image)."
        )

    @property  # type: ignore[misc]
    def image(self) -> Image.Image:
        """A still copy in the present colours, unflipped as with any Texture."""
        return Image.fromarray(self.source.rgba())

    def transform(self, transform: type[Transform]) -> "CycleTexture":
        corners = transform.transform_vertex_order(self.corners)
        _encoded[self.source.pixels].setdefault(corners, self.encoded.transform(transform))
        return TurnedTexture(self.source, corners)

    def crop(self, x: int, y: int, width: int, height: int) -> "CycleTexture":
        return CycleTexture(self.source.crop((x, y, width, height)))


class TurnedTexture(CycleTexture):
    """One that has been flipped or turned, which Arcade does by putting its corners in another order."""

    def __init__(self, image: IndexedImage, corners: tuple[int, int, int, int]) -> None:
        self.corners = corners
        super().__init__(image)

"""A picture that Arcade's own shaders can draw, because its place in the atlas is painted again as it changes."""

from collections.abc import Callable
from functools import cached_property
from itertools import count

import numpy as np
from arcade import Texture, hitbox
from arcade.texture import ImageData
from numpy.typing import NDArray
from PIL import Image

from ..colors import Indices, Packed
from ..images.indexing import distinct
from ..maps.animation import Animation, Animations
from ..palette.live import LiveColors

Corners = tuple[int, int, int, int]
"""Arcade flips and turns a texture by putting its corners in another order."""
UPRIGHT: Corners = (0, 1, 2, 3)
_serials = count()


def unique_image_data(image: Image.Image) -> ImageData:
    """Return a picture that shares its place in an atlas with no other, however alike they look now."""
    return ImageData(image, hash=f"{__name__} {next(_serials)}")


def is_unique(name: str) -> bool:
    """Return whether a picture's hash is from `unique_image_data`."""
    return name.startswith(__name__)


class TurnedTexture(Texture):
    """A plain texture with its corners in a given order. It is only ever put in an atlas."""

    def __init__(self, image_data: ImageData, corners: Corners) -> None:
        super().__init__(image_data, hit_box_algorithm=hitbox.algo_bounding_box)
        self._vertex_order = corners
        self._update_cache_names()  # type: ignore[no-untyped-call]


class PicturePalette:
    """What some pictures' entries stand for: a palette's colours, and after its blank the *fringe* colours.

    Arcade's smoothing mixes the colour of clear pixels into their neighbours. A palette forgets that colour,
    so a tile that must look just as Arcade draws it keeps it here.
    """

    def __init__(self, colors: LiveColors, animations: Animations | None = None) -> None:
        self.colors = colors
        self.animations = animations
        self.blank = colors.entries.count
        self._fringe = np.zeros(0, np.uint32)

    def fringe_entries(self, pixels: Packed) -> Indices:
        """Return an entry for each of some clear pixels."""
        found, numbers = distinct(pixels)
        first = self.blank + 1 + len(self._fringe)
        self._fringe = np.concatenate([self._fringe, found])
        return numbers.astype(np.uint32) + np.uint32(first)

    def sure_to_move(self) -> NDArray[np.bool_]:
        """Return which entries a range or a motion drives. A filter or a change of frame may move others."""
        entries = self.colors.entries
        moves = np.zeros(self.blank + 1, bool)
        if entries.flipbook is None:
            moves[len(entries.colors) : self.blank] = True
            if (plan := self.colors.plan).ranges:
                moves[plan.moving] = True
        return moves

    def with_fringe(self, colors: Packed) -> Packed:
        if not len(self._fringe):
            return colors
        return np.concatenate([colors, self.colors.lighting.shown().ordinary.apply(self._fringe)])


class AtlasPicture:
    def __init__(
        self,
        palette: PicturePalette,
        still: Image.Image,
        make_frames: Callable[[], Indices],
        animation: Animation | None = None,
    ) -> None:
        """`still` holds the place until it is first painted. `animation` says which frame shows."""
        self.palette = palette
        self.image_data = unique_image_data(still)
        self.animation = animation
        self._make_frames = make_frames
        self._plain: dict[Corners, Texture] = {}

    @cached_property
    def frames(self) -> Indices:
        """Its entries: shape (frames, h, w)."""
        return self._make_frames()

    def plain(self, corners: Corners) -> Texture:
        """Return the texture that an atlas holds. The atlas drops it with this picture."""
        if corners not in self._plain:
            self._plain[corners] = TurnedTexture(self.image_data, corners)
        return self._plain[corners]

    def crop(self, x: int, y: int, width: int, height: int) -> "AtlasPicture":
        still = self.image_data.image.crop((x, y, x + width, y + height))
        return AtlasPicture(
            self.palette, still, lambda: self.frames[:, y : y + height, x : x + width], self.animation
        )

"""The pool of light that a lamp throws: how bright it is at each pixel."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from pygame import Rect

from ..colors import Bytes, Packed, unpack
from ..effects.lighting import Light
from ..teams.tables import RGB

WHITE: RGB = (255, 255, 255)
RIM = 0.7
"""The outer part of a round pool's radius, over which the light falls away."""


class PoolPicture:
    """A picture that gives a pool its shape. Its brightest channel times its alpha is the light."""

    def __init__(self, pixels: Packed) -> None:
        channels = unpack(pixels)
        levels = channels[..., :3].max(axis=2) * (channels[..., 3] / 255) + 0.5
        self.image = Image.fromarray(levels.astype(np.uint8))


class PoolShape(NamedTuple):
    radius: float
    picture: PoolPicture | None = None
    angle: float = 0.0

    @property
    def reach(self) -> int:
        """How many pixels it may spread from its centre."""
        return math.ceil(self.radius * (math.sqrt(2) if self.picture and self.angle % 90 else 1))

    def levels(self, part: Rect) -> NDArray[np.float32]:
        """Return the light, from 0 to 1, in some of its box. The box's top left is (0, 0)."""
        left, top = part.left - self.reach, part.top - self.reach
        if self.picture is not None:
            return self._sampled(self.picture.image, left, top, part.size)
        across = np.arange(left, left + part.w, dtype=np.float32)
        down = np.arange(top, top + part.h, dtype=np.float32)[:, None]
        level = ((self.radius - np.sqrt(across * across + down * down)) / (self.radius * RIM)).clip(0, 1)
        smoothed: NDArray[np.float32] = level * level * (3 - 2 * level)
        return smoothed

    def _sampled(self, image: Image.Image, left: int, top: int, size: tuple[int, int]) -> NDArray[np.float32]:
        """The picture's middle is on the lamp, and its longer side is twice the radius."""
        step = max(image.size) / (2 * self.radius)
        cos, sin = (step * part(math.radians(self.angle)) for part in (math.cos, math.sin))
        to_picture = (
            *(cos, -sin, image.width / 2 + left * cos - top * sin),
            *(sin, cos, image.height / 2 + left * sin + top * cos),
        )
        sampled = image.transform(size, Image.Transform.AFFINE, to_picture, Image.Resampling.BILINEAR)
        return np.asarray(sampled, np.float32) / np.float32(255)


class PoolLook(NamedTuple):
    """All of a pool but its place. Lamps that look alike share their pictures."""

    shape: PoolShape
    strength: float
    color: RGB


Pool = tuple[PoolLook, int, int]
"""A lamp as it shines at one moment, with the x and y of its box's top left."""


def box_of(pool: Pool) -> Rect:
    look, x, y = pool
    side = 2 * look.shape.reach + 1
    return Rect(x, y, side, side)


def shrunk(pool: Pool, factor: int) -> Pool:
    """Return a pool for a picture of the map that is so many times smaller."""
    look, x, y = pool
    shape = PoolShape(look.shape.radius / factor, look.shape.picture, look.shape.angle)
    reach = look.shape.reach
    return (
        PoolLook(shape, look.strength, look.color),
        (x + reach) // factor - shape.reach,
        (y + reach) // factor - shape.reach,
    )


def lamp_color(color: RGB, night_luma: float) -> tuple[float, float, float]:
    """Return the light that a lamp aims for in the middle of its pool, each channel from 0 to 1.

    The pool raises the night to that. If the colour were only added, a torch would be pink beside a blue
    night. It pales as the day comes, so that at noon no lamp shows.
    """
    red, green, blue = (level / 255 + (1 - level / 255) * night_luma for level in color)
    return red, green, blue


def no_darker(pools: list[Pool], night: Light) -> list[Pool]:
    """Raise each colour until its `lamp_color` lacks nothing that the night has. A lamp takes no light away."""
    luma = night.luma
    least = [round(255 * (level - luma) / max(1 - luma, 1e-9)) for level in night[:3]]

    def raised(look: PoolLook) -> PoolLook:
        red, green, blue = map(max, look.color, least)
        return PoolLook(look.shape, look.strength, (red, green, blue))

    return [(look if look.color == WHITE else raised(look), x, y) for look, x, y in pools]


def lamp_texels(pools: Sequence[Pool], area: Rect) -> Bytes:
    """Return some pools as RGBA, shape (h, w, 4): their colour, and as alpha how far they light each pixel.

    Where they overlap, their light adds up. Give it pools that are `no_darker` than the night.
    """
    light = np.zeros((area.h, area.w), np.float32)
    is_white = all(look.color == WHITE for look, _, _ in pools)
    colors = None if is_white else np.zeros((area.h, area.w, 3), np.float32)
    for pool in pools:
        look, x, y = pool
        part = box_of(pool).clip(area)
        levels = look.shape.levels(part.move(-x, -y)) * np.float32(look.strength)
        where = np.s_[part.top - area.y : part.bottom - area.y, part.left - area.x : part.right - area.x]
        light[where] += levels
        if colors is not None:
            colors[where] += levels[..., None] * np.array(look.color, np.float32)
    texels = np.full((*light.shape, 4), 255, np.uint8)
    if colors is not None:
        texels[..., :3] = np.minimum(colors / light.clip(1e-9, 1)[..., None], 255) + 0.5
    texels[..., 3] = np.minimum(light, 1) * 255 + 0.5
    return texels

"""The light at one moment. Tints and overlays fold into one multiply-and-add, so colours are rounded once."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..colors import LUMA, RGBA, Bytes, Indices, Packed
from .ranges import to_lanes

DUSK = 0.6
"""It is dusk when the scene's light is below this part of daylight."""
_LEVEL_AND_ONE = np.array([np.arange(256.0), np.ones(256)])
_CHANNELS = np.int64(0x0300020001000000)


class Light(NamedTuple):
    """Each channel is multiplied by one number, and then has another added."""

    r: float = 1.0
    g: float = 1.0
    b: float = 1.0
    add_r: float = 0.0
    add_g: float = 0.0
    add_b: float = 0.0

    @classmethod
    def of_tint(cls, color: RGBA) -> "Light":
        return cls(color[0] / 255, color[1] / 255, color[2] / 255)

    @classmethod
    def of_overlay(cls, color: RGBA, amount: float) -> "Light":
        red, green, blue, alpha = color
        covered = amount * (alpha / 255)
        return cls(1 - covered, 1 - covered, 1 - covered, red * covered, green * covered, blue * covered)

    def then(self, later: "Light") -> "Light":
        if later is PLAIN:
            return self
        if self is PLAIN:
            return later
        r, g, b, add_r, add_g, add_b = later
        return Light(
            *(self.r * r, self.g * g, self.b * b),
            *(self.add_r * r + add_r, self.add_g * g + add_g, self.add_b * b + add_b),
        )

    @property
    def luma(self) -> float:
        """The part of daylight that it lets through."""
        return LUMA[0] * self.r + LUMA[1] * self.g + LUMA[2] * self.b

    def apply(self, colors: Packed) -> Packed:
        """Return new colours under this light, with their alpha as it was."""
        if self == PLAIN:
            return colors.copy()
        return self.apply_to(level_places(colors))

    def apply_to(self, places: Indices) -> Packed:
        """As `apply`, given the colours' `level_places`."""
        return _levels(self).take(places, mode="wrap").view(np.uint32)


def level_places(colors: Packed) -> Indices:
    """Return where each channel of each colour is in a light's table of levels."""
    return (to_lanes(colors) + _CHANNELS).view(np.uint16)


PLAIN = Light()
DARK = Light(0.0, 0.0, 0.0)


@lru_cache(maxsize=512)
def _levels(light: Light) -> Bytes:
    """Return what each level of red, green, blue and alpha becomes, end to end."""
    red, green, blue, add_red, add_green, add_blue = light
    factors = np.array((red, add_red + 0.5, green, add_green + 0.5, blue, add_blue + 0.5, 1, 0.5))
    levels: Bytes = factors.reshape(4, 2).dot(_LEVEL_AND_ONE).astype(np.uint8).ravel()
    return levels


class Shading(NamedTuple):
    """What light does to a palette's colours."""

    ordinary: Light = PLAIN
    glowing: Light = PLAIN
    """For the entries that glow."""
    dusk: bool = False
    """Whether glows that switch are on."""


UNSHADED = Shading()


class Lighting(NamedTuple):
    """The light on a palette, in the order in which it applies."""

    own: Light = PLAIN
    """The palette's own tints."""
    scene: Light = PLAIN
    """The scene's light: the tints of the stage or of a map, and any day and night."""
    flash: Light = PLAIN
    """The palette's own flashes and fades."""
    cover: Light = PLAIN
    """The flashes and fades of the stage or of a map."""

    @property
    def dusk(self) -> bool:
        return self.scene.luma < DUSK

    def then(self, later: "Lighting") -> "Lighting":
        if self is UNLIT or later is UNLIT:
            return later if self is UNLIT else self
        return Lighting(*map(Light.then, self, later))

    def shown(self, daylight: float = 0.0) -> Shading:
        """Return all of it, less that part of the night, from 0 to 1."""
        scene = self.scene
        if daylight:
            scene = Light(*(level * (1 - daylight) + daylight for level in scene[:3]))
        overlays = self.flash.then(self.cover)
        return Shading(self.own.then(scene).then(overlays), overlays, self.dusk)

    def before_scene(self, dusk: bool) -> Shading:
        """Return only the palette's own part, for something that a light map will light."""
        return Shading(self.own.then(self.flash), self.flash, dusk)

    def reflected(self, dusk: bool) -> Shading:
        """Return the part of `before_scene` that needs light to be seen. Glows and flashes are black in it."""
        return Shading(self.own.then(Light(*self.flash[:3])), DARK, dusk)

    def reflected_through_cover(self) -> Shading:
        """Return as much of `reflected` as a fade lets through."""
        ordinary, glowing, dusk = self.reflected(self.dusk)
        return Shading(ordinary.then(Light(*self.cover[:3])), glowing, dusk)


UNLIT = Lighting()

"""Folds tints and veils into one multiply-and-add, so that colours are rounded only once."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, Self

import numpy as np

from ..colors import Bytes, Packed
from .base import ALWAYS, SLACK, Effect, Span
from .light import Fade
from .rings import to_lanes

DUSK = 0.6
_CHANNELS = np.int64(0x0300020001000000)


class Light(NamedTuple):
    """Each channel is multiplied by one number, and then has another added."""

    r: float = 1.0
    g: float = 1.0
    b: float = 1.0
    add_r: float = 0.0
    add_g: float = 0.0
    add_b: float = 0.0

    def then(self, later: "Light") -> "Light":
        r, g, b, add_r, add_g, add_b = later
        return Light(
            *(self.r * r, self.g * g, self.b * b),
            *(self.add_r * r + add_r, self.add_g * g + add_g, self.add_b * b + add_b),
        )

    def apply(self, colors: Packed) -> Packed:
        """Return new colours under this light, with their alpha as it was."""
        if self == PLAIN:
            return colors.copy()
        return _levels(self).take((to_lanes(colors) + _CHANNELS).view(np.uint16), mode="wrap").view(np.uint32)


PLAIN = Light()


@lru_cache(maxsize=512)
def _levels(light: Light) -> Bytes:
    scale, add = np.array([[*light[:3], 1], [*light[3:], 0]])[..., None]
    levels: Bytes = (np.arange(256.0) * scale + (add + 0.5)).astype(np.uint8).ravel()
    return levels


class Lighting(NamedTuple):
    """All the light at one moment."""

    night: Light = PLAIN
    """Tints and veils: what most entries get."""
    day: Light = PLAIN
    """Veils alone: what glowing entries and lamplight get."""
    tint: Light = PLAIN
    """Tints alone, which tell when it is dusk."""

    @property
    def dusk(self) -> bool:
        return 0.299 * self.tint.r + 0.587 * self.tint.g + 0.114 * self.tint.b < DUSK

    def then(self, later: Self) -> "Lighting":
        if self is UNLIT:
            return later
        return Lighting(*(first.then(second) for first, second in zip(self, later, strict=True)))

    def lifted(self, daylight: float) -> "Lighting":
        """Return this lighting with that part of the night, from 0 to 1, taken away."""
        mixed = (
            dark * (1 - daylight) + day * daylight for dark, day in zip(self.night, self.day, strict=True)
        )
        return self._replace(night=Light(*mixed))


UNLIT = Lighting()


def lighting_at(effects: Sequence[Effect], seconds: float) -> tuple[Lighting, Span]:
    """Return the light of one palette's or stage's effects, and a span in which it stays the same.

    Tints come before veils, in whatever order they were added, so that a fade ends on its own colour.
    """
    tint = veil = PLAIN
    since, until = ALWAYS
    for effect in effects:
        first, last = effect.steady(seconds)
        since, until = max(since, first), min(until, last)
    for effect in _in_force(effects, seconds):
        if color := effect.tint(seconds):
            tint = tint.then(Light(color[0] / 255, color[1] / 255, color[2] / 255))
        if (cover := effect.veil(seconds)) and cover[1]:
            r, g, b, alpha = cover[0]
            part = cover[1] * (alpha / 255)
            veil = veil.then(Light(1 - part, 1 - part, 1 - part, r * part, g * part, b * part))
    return Lighting(tint.then(veil), veil, tint), (since, until)


def _in_force(effects: Sequence[Effect], seconds: float) -> Iterable[Effect]:
    """Leave out each fade that a later fade from its colour has taken over, and that one until it has."""
    idle: set[Effect] = set()
    outward: dict[tuple[int, ...], list[Fade]] = {}
    for fade in sorted((e for e in effects if isinstance(e, Fade)), key=lambda fade: fade.start or 0.0):
        if not fade.reverse:
            outward.setdefault(fade.color, []).append(fade)
        elif earlier := [out for out in outward.pop(fade.color, []) if out.start != fade.start]:
            idle.update(earlier if fade.elapsed(seconds) >= -SLACK else [fade])
    return (effect for effect in effects if effect not in idle)

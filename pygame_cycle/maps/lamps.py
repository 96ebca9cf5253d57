"""Pools of light, in which a map shows its daytime colours."""

import math
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

from ..effects.lighting import Lighting
from ..errors import flag, number
from .geometry import nearest, squares_over

Pool = tuple[int, int, float, float]
"""A lamp as it is drawn: x, y, radius and strength."""

_BUCKET = 256
_LIMITS = {"x": (-1e8, 1e8), "y": (-1e8, 1e8), "radius": (0, 8192), "strength": (0, 1)}
_RIM = 0.7
"""The outer part of the radius, over which the light falls away."""


class Lamp:
    """A pool of daylight at a map pixel. Append it to `level.lamps`; assign to its attributes at any time.

    `strength` runs from 0, off, to 1, full daylight at the centre.
    """

    def __init__(self, x: float, y: float, radius: float = 64, strength: float = 1.0) -> None:
        self._owner: Lamps | None = None
        self.x, self.y, self.radius, self.strength = x, y, radius, strength

    def __setattr__(self, name: str, value: Any) -> None:
        if name in _LIMITS:
            value = number(value, f"A lamp's {name}", *_LIMITS[name])
        super().__setattr__(name, value)
        if name in _LIMITS and self._owner is not None:
            self._owner.append(self)

    def __repr__(self) -> str:
        return f"Lamp({self.x:g}, {self.y:g}, radius={self.radius:g}, strength={self.strength:g})"


class Lamps:
    """A map's lamps. Use it as a list: `append`, `extend`, `remove`, `clear`, index and iterate."""

    def __init__(self) -> None:
        self.version = 0
        """Rises whenever the light changes."""
        self._wait_for_dusk = False
        self._pools: dict[Lamp, Pool] = {}
        self._buckets: dict[tuple[int, int], dict[Lamp, None]] = {}

    @property
    def wait_for_dusk(self) -> bool:
        """Whether they stay off until it is dark enough for `Glow` entries to switch on."""
        return self._wait_for_dusk

    @wait_for_dusk.setter
    def wait_for_dusk(self, wait: bool) -> None:
        self._wait_for_dusk = flag(wait, "wait_for_dusk")
        self.version += 1

    def shine(self, lighting: Lighting) -> bool:
        """Tell whether they make any difference under a lighting."""
        return (
            bool(self._pools)
            and lighting.night != lighting.day
            and (lighting.dusk or not self._wait_for_dusk)
        )

    def __iter__(self) -> Iterator[Lamp]:
        return iter(list(self._pools))

    def __contains__(self, lamp: object) -> bool:
        return lamp in self._pools

    def __len__(self) -> int:
        return len(self._pools)

    def __getitem__(self, position: int) -> Lamp:
        return list(self._pools)[position]

    def append(self, lamp: Lamp) -> None:
        if not isinstance(lamp, Lamp) or lamp._owner not in (None, self):
            raise ValueError(
                f"{lamp!r} is not a pc.Lamp, or is on another map. Pass a new pc.Lamp(x, y, radius)."
            )
        pool = nearest(lamp.x), nearest(lamp.y), lamp.radius, lamp.strength
        if self._pools.get(lamp) != pool:
            self._lift(lamp)
            self._pools[lamp], lamp._owner = pool, self
            for bucket in squares_over(box_of(pool), _BUCKET):
                self._buckets.setdefault(bucket, {})[lamp] = None

    def extend(self, lamps: Iterable[Lamp]) -> None:
        for lamp in lamps:
            self.append(lamp)

    def remove(self, lamp: Lamp) -> None:
        if lamp not in self._pools:
            raise ValueError(f"{lamp!r} is not on this map. Pass one of level.lamps.")
        self._lift(lamp)
        del self._pools[lamp]
        lamp._owner = None

    def clear(self) -> None:
        for lamp in self:
            self.remove(lamp)

    def _lift(self, lamp: Lamp) -> None:
        self.version += 1
        for bucket in squares_over(box_of(self._pools[lamp]), _BUCKET) if lamp in self._pools else ():
            del self._buckets[bucket][lamp]

    def over(self, area: Rect) -> tuple[Pool, ...]:
        """Return the pools that reach into an area."""
        near = {lamp for bucket in squares_over(area, _BUCKET) for lamp in self._buckets.get(bucket, ())}
        pools = (self._pools[lamp] for lamp in near)
        return tuple(sorted(pool for pool in pools if pool[2] and pool[3] and box_of(pool).colliderect(area)))


def box_of(pool: Pool) -> Rect:
    reach = math.ceil(pool[2])
    return Rect(pool[0] - reach, pool[1] - reach, 2 * reach + 1, 2 * reach + 1)


def daylight(pools: Iterable[Pool], area: Rect) -> NDArray[np.uint8]:
    """Return how much daylight each pixel of an area gets, from 0 to 255, shape (h, w). Pools add up."""
    light = np.full((area.h, area.w), 0.5, np.float32)
    for pool in pools:
        x, y, radius, strength = pool
        part = box_of(pool).clip(area)
        across = np.arange(part.left - x, part.right - x, dtype=np.float32)
        down = np.arange(part.top - y, part.bottom - y, dtype=np.float32)[:, None]
        level = ((radius - np.sqrt(across * across + down * down)) / (radius * _RIM)).clip(0, 1)
        part.move_ip(-area.x, -area.y)
        light[part.top : part.bottom, part.left : part.right] += (
            level * level * (3 - 2 * level) * (255 * strength)
        )
    return np.minimum(light, 255).astype(np.uint8)

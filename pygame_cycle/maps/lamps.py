"""Lamps, and a map's list of them."""

import math
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any, TypeAlias

from pygame import Rect, Surface

from ..colors import Color, parse_color
from ..effects.lighting import PLAIN, Lighting
from ..effects.weather import noise
from ..errors import Uncopyable, blaming, flag, number
from ..formats.files import FileSource
from ..formats.load import read_art
from ..images.image import IndexedImage
from ..images.indexing import look_up
from ..limits import MAX_DEGREES
from ..palette.changes import Change, ChangeLog
from .geometry import unshrunk
from .pools import Pool, PoolLook, PoolPicture, PoolShape, box_of, lamp_texels, shrunk

ShapeSource: TypeAlias = FileSource | Surface | IndexedImage | None

_FARTHEST = 1e8
_LIMITS = {"radius": (0, 8192), "strength": (0, 1), "flicker": (0, 1), "angle": (-MAX_DEGREES, MAX_DEGREES)}
_FLICKERS_A_SECOND = 20
_FLICKER_STEPS = 1200
_FLICKER_LEVELS = 12
"""Few enough that lamps which flicker still share their pictures."""


class Lamp:
    """A pool of light at a map pixel. Append it to `level.lamps`; assign to its attributes at any time.

    `strength` runs from 0, off, to 1. A white lamp gives full daylight at its centre, and any other gives
    light of its `color`. `flicker`, from 0 to 1, makes it waver by the stage's clock: at 1, down to half.

    `shape` is a picture to use in place of the round pool, such as a cone: white is light, and black or
    clear is none. Its middle goes on the lamp, and its longer side is made twice the radius. `angle` turns
    it anticlockwise, in degrees.
    """

    def __init__(
        self,
        x: float,
        y: float,
        radius: float = 64,
        strength: float = 1.0,
        color: Color = "white",
        flicker: float = 0,
        shape: ShapeSource = None,
        angle: float = 0,
    ) -> None:
        self.changes: ChangeLog | None = None  # That of the list which it is in.
        self.box = (
            Rect()
        )  # The pixels that it may light. It is changed in place, since its list holds it too.
        self.look: PoolLook | None = None
        self._reach = 0
        self.radius = radius
        self.strength = strength
        self.color = color
        self.flicker = flicker
        self.shape = shape
        self.angle = angle
        self._update_look()
        self.x = x
        self.y = y

    def __setattr__(self, name: str, value: Any) -> None:
        own = self.__dict__
        if name == "x" or name == "y":  # A game may move a hundred lamps a frame, so this path is short.
            if type(value) not in (float, int) or not -_FARTHEST <= value <= _FARTHEST:
                value = number(value, f"A lamp's {name}", -_FARTHEST, _FARTHEST)
            own[name] = value
            self.box[name == "y"] = math.floor(value + 0.5) - self._reach
        elif name in _LIMITS or name in ("color", "shape"):
            own.update(_checked(name, value))
            if self.look is not None:
                self._update_look()
        else:
            super().__setattr__(name, value)
            return
        if self.changes is not None:
            self.changes.record(Change.LIGHT)

    def _update_look(self) -> None:
        own = self.__dict__
        shape = PoolShape(self.radius, own["_picture"], self.angle % 360 if own["_picture"] else 0.0)
        self.look = PoolLook(shape, self.strength, own["_rgb"])
        self.box.move_ip(self._reach - shape.reach, self._reach - shape.reach)
        self._reach = shape.reach
        side = 2 * shape.reach + 1 if self.radius and self.strength else 0
        self.box.size = side, side

    def __getstate__(self) -> dict[str, Any]:
        """A copy is on no map."""
        state = self.__dict__ | {"changes": None, "box": self.box.copy()}
        if isinstance(self.shape, Surface | IndexedImage):  # Those cannot be pickled.
            state["shape"] = state["_picture"]
        return state

    def __repr__(self) -> str:
        more = f", color={self.color!r}" * (self.color != "white") + f", flicker={self.flicker:g}" * bool(
            self.flicker
        )
        return f"Lamp({self.x:g}, {self.y:g}, radius={self.radius:g}, strength={self.strength:g}{more})"


def _checked(name: str, value: Any) -> dict[str, Any]:
    """Return the attributes that an assignment to a lamp sets."""
    if name in _LIMITS:
        return {name: number(value, f"A lamp's {name}", *_LIMITS[name])}
    with blaming(f"A lamp's {name}"):
        if name == "color":
            return {name: value, "_rgb": parse_color(value)[:3]}
        return {name: value, "_picture": _picture_of(value)}


def _picture_of(shape: ShapeSource | PoolPicture) -> PoolPicture | None:
    if isinstance(shape, PoolPicture):
        return shape
    if isinstance(shape, IndexedImage):
        return PoolPicture(look_up(shape.colors.source(), shape.indices))
    return None if shape is None else PoolPicture(read_art(shape).first_frame())


@cache
def _flicker_pattern() -> list[float]:
    """Return how far a flame has sunk at each step, from 0 to 1: a slow swell, with a quick tremble on it."""

    def wave(seed: int, steps: int, step: int) -> float:
        knot, part = divmod(step / steps, 1)
        old, new = (noise(seed, (int(knot) + ahead) % (_FLICKER_STEPS // steps)) for ahead in (0, 1))
        return old + (new - old) * part

    sunk = (0.65 * wave(1, 6, step) + 0.35 * wave(2, 2, step) for step in range(_FLICKER_STEPS))
    return [round(level * _FLICKER_LEVELS) / _FLICKER_LEVELS for level in sunk]


class Lamps(Uncopyable):
    """A map's lamps. Use it as a list: `append`, `extend`, `remove`, `pop`, `clear`, index and iterate."""

    _instead = "Save list(lamps), and extend a map's lamps with that."

    def __init__(self) -> None:
        self.changes = ChangeLog()
        self._wait_for_dusk = False
        self._lamps: list[Lamp] = []
        self._boxes: list[Rect] = []
        self._flicker_offsets: list[int] = []
        """Where in the pattern each one's flicker starts, so that they are out of step."""
        self._ever_added = 0
        self._flicker_step = 0
        self._flicker_seen = False

    @property
    def wait_for_dusk(self) -> bool:
        """Whether they stay off until it is dark enough for `Glow` entries to switch on."""
        return self._wait_for_dusk

    @wait_for_dusk.setter
    def wait_for_dusk(self, wait: bool) -> None:
        self._wait_for_dusk = flag(wait, "wait_for_dusk")
        self.changes.record(Change.LIGHT)

    def __iter__(self) -> Iterator[Lamp]:
        return iter(self._lamps.copy())

    def __contains__(self, lamp: object) -> bool:
        return isinstance(lamp, Lamp) and lamp.changes is self.changes

    def __len__(self) -> int:
        return len(self._lamps)

    def __getitem__(self, position: int) -> Lamp:
        return self._lamps[position]

    def __setitem__(self, position: int, lamp: Lamp) -> None:
        lamps = list(self)
        lamps[position] = lamp
        self.keep(lamps)

    def __delitem__(self, position: int | slice) -> None:
        lamps = list(self)
        del lamps[position]
        self.keep(lamps)

    def __add__(self, lamps: Iterable[Lamp]) -> list[Lamp]:
        return [*self, *lamps]

    def _check(self, lamp: Lamp) -> None:
        if not isinstance(lamp, Lamp):
            raise ValueError(f"{lamp!r:.60} is not a pc.Lamp. Pass a pc.Lamp(x, y, radius).")
        if lamp.changes not in (None, self.changes):
            raise ValueError(f"{lamp!r} is on another map. Remove it from that one's lamps, or pass a copy.")

    def append(self, lamp: Lamp) -> None:
        self._check(lamp)
        if lamp.changes is None:
            lamp.changes = self.changes
            self._lamps.append(lamp)
            self._boxes.append(lamp.box)
            self._flicker_offsets.append(self._ever_added * 457)  # no factor in common with the pattern
            self._ever_added += 1
            self.changes.record(Change.LIGHT)

    def extend(self, lamps: Iterable[Lamp]) -> None:
        for lamp in lamps:
            self.append(lamp)

    def remove(self, lamp: Lamp) -> None:
        if lamp not in self:
            raise ValueError(f"{lamp!r} is not on this map. Pass one of level.lamps.")
        at = self._lamps.index(lamp)
        del self._lamps[at], self._boxes[at], self._flicker_offsets[at]
        lamp.changes = None
        self.changes.record(Change.LIGHT)

    def pop(self, position: int = -1) -> Lamp:
        self.remove(lamp := self._lamps[position])
        return lamp

    def keep(self, lamps: Iterable[Lamp]) -> None:
        """Hold just these, in this order. If one is refused, nothing changes."""
        wanted = list(lamps)
        for lamp in wanted:
            self._check(lamp)
        for lamp in set(self._lamps).difference(wanted):
            self.remove(lamp)
        self.extend(wanted)
        offsets = dict(zip(self._lamps, self._flicker_offsets, strict=True))
        self._lamps = list(dict.fromkeys(wanted))
        self._boxes = [lamp.box for lamp in self._lamps]
        self._flicker_offsets = [offsets[lamp] for lamp in self._lamps]

    def clear(self) -> None:
        for lamp in self:
            self.remove(lamp)

    def shine(self, lighting: Lighting) -> bool:
        """Tell whether they make any difference under a lighting."""
        return bool(self._lamps) and lighting.scene != PLAIN and (lighting.dusk or not self._wait_for_dusk)

    def seek(self, seconds: float) -> None:
        """Move the flames to a stage time."""
        step = math.floor(seconds * _FLICKERS_A_SECOND + 1e-6)
        if step != self._flicker_step and self._flicker_seen:
            self._flicker_seen = False
            self.changes.record(Change.STEP)
        self._flicker_step = step

    def shining_over(self, area: Rect, shrink: int, lighting: Lighting, seconds: float) -> list[Pool]:
        """As `over`, at a time, and none unless they `shine`."""
        if not self.shine(lighting):
            return []
        self.seek(seconds)
        return self.over(area, shrink)

    def over(self, area: Rect, shrink: int = 1) -> list[Pool]:
        """Return the pools that reach into an area, as of the last `seek`.

        With `shrink`, both are in a picture of the map that is so many times smaller.
        """
        if shrink > 1:
            small = (shrunk(pool, shrink) for pool in self.over(unshrunk(area, shrink)))
            return [pool for pool in small if box_of(pool).colliderect(area)]
        pools = []
        for at in area.collidelistall(self._boxes):
            lamp = self._lamps[at]
            look = lamp.look
            assert look is not None
            if lamp.flicker:
                self._flicker_seen = True
                sunk = _flicker_pattern()[(self._flicker_step + self._flicker_offsets[at]) % _FLICKER_STEPS]
                look = PoolLook(look.shape, look.strength * (1 - lamp.flicker * sunk / 2), look.color)
            pools.append((look, lamp.box.x, lamp.box.y))
        return pools

    def light_at(self, x: int, y: int) -> float:
        """Return how far they light a pixel, from 0 to 1, as of the last `seek`."""
        spot = Rect(x, y, 1, 1)
        pools = self.over(spot)
        return int(lamp_texels(pools, spot)[0, 0, 3]) / 255 if pools else 0.0

"""Keeps the Surfaces of one palette current, for as long as anything holds them."""

from typing import Any, Protocol
from weakref import WeakValueDictionary, ref

import numpy as np
import pygame

from ..colors import Packed
from ..palette.changes import Change
from ..palette.entries import Flags
from ..palette.live import LiveColors
from ..palette.palette import Palette
from .eight_bit import EightBitLayout
from .live_surface import Canvas, set_canvas
from .sdl import color_objects, rgb_bytes
from .shown_colors import note_first_surface

_PATIENCE = 120
"""Changes with no Surface to paint, after which the stage stops working the palette out."""
_CHECK_EVERY = 16
"""Changes between checks on whether 8-bit Surfaces are still in use. They cost less to paint than to check."""
_RGBA = np.dtype("V4")


class Holder(Protocol):
    def age(self) -> None:
        """Let go of a Surface that has not been asked for since the last call."""


class Painter:
    """It holds Surfaces weakly. Each holds it, so the palette lives exactly as long as something shows it."""

    def __init__(self, colors: LiveColors, layout: EightBitLayout, palette: Palette | None = None) -> None:
        self.colors = colors
        self.palette = palette or Palette(colors)
        self.layout = layout
        self.head: Painter | None = None
        """The painter of its palette's own entries, if it paints others. See `showing`."""
        self._related: WeakValueDictionary[EightBitLayout, Painter] | None = None
        self._eight_bit: dict[ref[pygame.Surface], ref[Holder] | None] = {}
        self._true_color: dict[ref[pygame.Surface], tuple[Canvas, ref[Holder] | None]] = {}
        self._watching = False
        self._changes = colors.changes.reader()
        self._count = 0
        self._idle = 0
        # What is worked out once for all its Surfaces:
        self._bgra: Packed | None = None
        self._list: list[Any] | None = None
        self._list_is_stale = False
        self._moving: Flags | None = None
        self._moving_slots: list[int] = []
        self._moving_entries = np.zeros(0, np.intp)
        self._patching = False

    def showing(self, layout: EightBitLayout) -> "Painter":
        """Return a painter under the same palette, for other entries that are made of the same base colours.

        An animation, its frames and the pictures of its set each number their pixels in their own way.
        """
        if self.head is not None:
            return self.head.showing(layout)
        if layout.entries is self.colors.entries:
            return self
        self._related = self._related or WeakValueDictionary()
        if (painter := self._related.get(layout)) is None:
            painter = self._related[layout] = self.showing_apart(layout)
        return painter

    def showing_apart(self, layout: EightBitLayout) -> "Painter":
        """Return a new such painter, whose animation plays on its own."""
        painter = Painter(LiveColors(layout.entries, self.colors.stage, self.colors), layout, self.palette)
        painter.head = self
        return painter

    @property
    def makes_8_bits(self) -> bool:
        return self.layout.fits and not self.colors.plan.turns_clear

    @property
    def needs_no_alpha(self) -> bool:
        """Whether it is an opaque picture in motion. Such are often backdrops, and blit in half the time without."""
        is_opaque = self.colors.entries.moving is not None and self.layout.opaque[:-1].all()
        return bool(is_opaque) and not self.colors.plan.turns_clear

    def keep_live(self, surface: pygame.Surface, canvas: Canvas, holder: Holder | None = None) -> None:
        """Paint a Surface now, and after every change. `holder` is the image's, if it is an image's own."""
        with self.colors.stage.lock:
            if not self._watching:
                self._watching = True
                self.colors.watch(self)
                self._take_changes()
                note_first_surface(self.colors)
            self._idle = 0
            set_canvas(surface, canvas)
            weak_holder = None if holder is None else ref(holder)
            if surface.get_bitsize() == 8:
                self._eight_bit[ref(surface, self.forget)] = weak_holder
            else:
                self._true_color[ref(surface, self.forget)] = canvas, weak_holder
            canvas.paint(surface)

    def forget(self, surface: ref[pygame.Surface]) -> None:
        self._eight_bit.pop(surface, None)
        self._true_color.pop(surface, None)

    def colors_changed(self) -> None:
        self._take_changes()
        self._count += 1
        if self._eight_bit:
            self._paint_8_bits()
        elif not self._true_color:
            self._idle += 1
            if self._idle > _PATIENCE:
                self._watching = False
                self.colors.unwatch(self)
            return
        for reference, (canvas, weak_holder) in self._true_color.copy().items():
            if weak_holder is not None and (holder := weak_holder()) is not None:
                holder.age()
            if (surface := reference()) is not None:
                canvas.paint(surface)
            surface = None  # Holding it here would keep it from being let go.

    def _paint_8_bits(self) -> None:
        if self._count % _CHECK_EVERY == 0:
            for weak_holder in self._eight_bit.copy().values():
                if weak_holder is not None and (holder := weak_holder()) is not None:
                    holder.age()
        colors = self.color_list()
        for reference in self._eight_bit.copy():
            if (surface := reference()) is not None:
                surface.set_palette(colors)

    def _take_changes(self) -> None:
        change = self._changes.take()
        self._bgra = None
        self._list_is_stale = True
        if change >= Change.LIGHT:
            self._list = None
            self._patching = False
            if change is Change.EFFECTS:
                self._moving = None

    def moving(self) -> Flags:
        """Return which entries can change under steady light: the same array until the effects change."""
        if self._moving is None:
            self._moving = self.colors.recipe.moving()
            # Only opaque entries show on an 8-bit Surface, and `set_palette` refuses any other alpha.
            slots = np.flatnonzero((self._moving & self.layout.opaque)[self.layout.slots])
            self._moving_slots = slots.tolist()
            self._moving_entries = self.layout.slot_entries[slots]
        return self._moving

    @property
    def has_few_surfaces(self) -> bool:
        """Whether it paints so few that each may as well work out only the colours that it shows."""
        return len(self._true_color) <= 3 and not self._eight_bit

    def bgra(self) -> Packed:
        """Return the present colours, in the order of a 32-bit Surface."""
        if self._bgra is None:
            self._bgra = self.colors.current(bgra=True)
        return self._bgra

    def color_list(self) -> list[Any]:
        """Return the present colours as a list for `set_palette`."""
        listed = self._list
        if listed is not None and not self._list_is_stale:
            return listed
        self._list_is_stale = False
        colors = self.colors.current()
        if listed is not None and self._patching:
            moved = colors[self._moving_entries].view(_RGBA).tolist()
            for slot, color in zip(self._moving_slots, moved):  # noqa: B905  (strict costs time here)
                listed[slot] = color
            return listed
        shown = colors[self.layout.slots]
        if self.colors.recipe.is_plain_variant:  # There may be thousands, mostly in the same colours.
            self._list = self.layout.lists.of(shown)
            return self._list
        if listed is not None:
            # The light is steady. If few colours move, replace just those from now on.
            self.moving()
            self._patching = 3 * len(self._moving_slots) <= len(listed)
        # `set_palette` reads a `pygame.Color` fastest, but making one only pays if it is read twice.
        is_read_twice = self._patching or len(self._eight_bit) > 1
        self._list = color_objects(shown) if is_read_twice else rgb_bytes(shown)
        return self._list

"""What the artist has chosen: entries, a cycle to try on them, and how time and light go."""

from collections.abc import Iterable

import numpy as np

from ...colors import RGB_BITS
from ...effects.cycle import MODES
from ...effects.keys import INDEX, describe
from ...effects.light import Tint
from ...effects.night import DayNight
from ...formats.load import overlay
from ...formats.sidecar import parse_sidecar
from ...palette.entries import NO_KEY
from ...teams.shades import brightness
from ..document import Document
from ..loops import SMOOTH_FPS, Timing, survey
from ..tables import spans, table_text

SPEEDS = (0.125, 0.25, 0.5, 1, 2, 4, 8)
RATES = (0.25, 0.5, 1, 1.5, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 30, 60)


def _stepped(values: tuple[float, ...], value: float, steps: int) -> float:
    return values[min(max(values.index(value) + steps, 0), len(values) - 1)]


class Session:
    def __init__(self, document: Document) -> None:
        self.paused = self.trying = False
        self.speed: float = 1
        self.rate: float = 6
        self.mode = MODES[0]
        self.blend: bool | None = None
        """Overrides every cycle's own."""
        self.hour: int | None = None
        """Overrides the file's time of day."""
        self.keys: list[int] = []
        """The selection, in order, as a sidecar would name it."""
        self._take(document)

    def _take(self, document: Document) -> None:
        self.document, self._stored = document, document.stored
        self.animated = bool(document.animations)
        entries = document.colors.entries
        names = entries.indices + INDEX if document.indexed and entries.indices is not None else None
        self.names = (entries.colors & RGB_BITS if names is None else names).astype(np.int64)
        """The key that selects each entry. Clear pixels that have no index have none."""
        if entries.mask_keys is not None:
            self.names = np.where(entries.mask_keys == NO_KEY, self.names, entries.mask_keys)
        if not document.indexed:
            self.names[entries.colors <= RGB_BITS] = NO_KEY
        shown = np.flatnonzero((document.used | document.indexed) & (self.names != NO_KEY))
        self.listed = np.sort(shown[np.unique(self.names[shown], return_index=True)[1]])
        """The entries that the palette panel shows: one for each key."""
        self._entries = dict(zip(self.names[self.listed].tolist(), self.listed.tolist(), strict=True))

    def reload(self, document: Document) -> None:
        """Carry on with a new version of the document. The trial ends, since the save may have added it."""
        document.colors.stage.time = self.time
        self._take(document)
        self.keys, self.trying = [key for key in self.keys if key in self._entries], False
        self.apply()

    @property
    def time(self) -> float:
        return self.document.colors.stage.time

    def advance(self, dt: float) -> None:
        self.document.colors.stage.time += 0 if self.paused else dt * self.speed

    def step(self, direction: int) -> None:
        """Pause, and go to the next or the last change; by one frame of video where colours blend."""
        self.paused, now = True, self.time
        motions, endless = survey(self.document, now)
        timing, stage = Timing(motions, 1000, None), self.document.colors.stage
        if endless or timing.even_fps or not motions:
            stage.time += direction / SMOOTH_FPS
            return
        reach = 2 * min(motion.period for motion in motions)
        edges = timing.edges(now - reach, 2 * reach)
        moments, at = timing.moments(edges), int(np.searchsorted(edges, now + 1e-7)) - 1
        stage.time = float(moments.take(at + direction, mode="clip"))

    def change_speed(self, steps: int) -> None:
        self.speed = _stepped(SPEEDS, self.speed, steps)

    def change_rate(self, steps: int) -> None:
        self.rate = _stepped(RATES, self.rate, steps)
        self.apply()

    def next_mode(self) -> None:
        self.mode = MODES[(MODES.index(self.mode) + 1) % len(MODES)]
        self.apply()

    def next_blend(self) -> None:
        self.blend = {None: True, True: False, False: None}[self.blend]
        self.apply()

    def set_hour(self, hour: int | None) -> None:
        self.hour = None if hour is None else hour % 24
        self.apply()

    def toggle_trial(self) -> None:
        self.trying = not self.trying
        self.apply()

    def keys_of(self, entries: Iterable[int]) -> list[int]:
        found = (int(self.names[entry]) for entry in entries if entry < len(self.names))
        return [key for key in found if key in self._entries]

    def entries_of(self, keys: Iterable[int]) -> list[int]:
        """Return the entry that the palette panel shows for each key."""
        return [self._entries[key] for key in keys]

    def select(self, keys: Iterable[int]) -> None:
        if (keys := list(dict.fromkeys(keys))) != self.keys:
            self.keys = keys
            if self.trying:
                self.apply()

    def sort(self) -> None:
        """Order the selection from dark to light or, if it is so already, the other way."""
        levels = brightness(self.document.colors.entries.colors[self.entries_of(self.keys)])
        keys = [self.keys[at] for at in np.argsort(levels, kind="stable")]
        self.select(keys[::-1] if keys == self.keys else keys)

    @property
    def lines(self) -> str:
        """The sidecar table for a cycle over the selection; empty until that is two entries."""
        if len(self.keys) < 2:
            return ""
        entries = [key - INDEX if key >= INDEX else describe(key) for key in self.keys]
        runs = spans(entries)
        table = {"entries": runs[0] if len(runs) == 1 else runs, "rate": self.rate, "mode": self.mode}
        return table_text("cycle", table | ({"blend": True} if self.blend else {}))

    def apply(self) -> None:
        """Give the document its own effects, as the choices alter them."""
        document, stored = self.document, self._stored
        if self.trying and self.lines:
            trial = [
                effect for _, effect in parse_sidecar(self.lines, "The trial", document.path.parent).effects
            ]
            if document.kind == "map":
                stored = [*stored, (trial[0], None)]
            else:
                own = [effect for effect, _ in stored]
                stored = [(effect, None) for effect in overlay(document.colors.entries, own, trial)]
        if self.blend is not None:
            stored = [(effect.blended(self.blend), part) for effect, part in stored]
        document.colors.stage.clear()
        if self.hour is not None:
            own_day = next((effect for effect, _ in stored if effect.day), DayNight(24))
            tint = own_day.replace(hour=self.hour).tint(0)
            stored = [(effect, part) for effect, part in stored if not effect.day]
            document.colors.stage.add(Tint(tint or "white"))
        document.set_effects(stored)

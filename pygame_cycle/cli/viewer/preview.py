"""The document as a draft makes it, and its clock. It is loaded on another thread, so the old one plays on."""

import tempfile
import threading
import warnings
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import numpy as np

from ...colors import Packed
from ...formats.sidecar import Sidecar
from ...maps.map_sidecar import lamps_of
from ..document import Document, at_hour
from ..loops import SMOOTH_FPS, Timing, survey
from ..map_document import MapDocument
from ..terminal import describe_error
from .draft import Draft
from .kinds import HIDDEN, name_in_list

Opener = Callable[[Sidecar | None], Document]
"""Opens the file with a sidecar in place of its own."""
SPEEDS = (0.125, 0.25, 0.5, 1, 2, 4, 8)
_LOADING = threading.Lock()


def load_draft(opener: Opener, draft: Draft, scratch: Path) -> tuple[Document, list[str]]:
    """Return the document, and the library's warnings about it."""
    with _LOADING, warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", UserWarning)
        document = opener(draft.sidecar(scratch))
    return document, [str(each.message) for each in caught]


def _as_listed(error: str, draft: Draft) -> str:
    """The library counts the tables of each name apart, but the list numbers all effects together."""
    counts: Counter[str] = Counter()
    for position, table in enumerate(each for each in draft.text.tables if each.name not in HIDDEN):
        counts[table.name] += 1
        place = f"{draft.path}, [[{table.name}]] number {counts[table.name]}:"
        error = error.replace(place, f"{name_in_list(position, table)}:")
    return error


class Lighter:
    """Shows a document at a fixed hour, or with every cycle blended or not, without changing its files."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self._stored = document.stored
        self._shown = self._stored
        self._look: tuple[float | None, bool | None] = None, None

    def show(self, hour: float | None, blend: bool | None) -> None:
        if (hour, blend) == self._look:
            return
        self._look = hour, blend
        effects = self._stored
        if blend is not None:
            effects = [(effect.blended(blend), part) for effect, part in effects]
        stage = self._document.colors.stage
        stage.clear()
        if hour is not None:
            effects, light = at_hour(effects, hour)
            stage.add(light)
        if effects != self._shown:
            self._document.set_effects(effects)
            self._shown = effects


class Preview:
    def __init__(self, opener: Opener, document: Document, draft: Draft) -> None:
        self.document = document
        self.draft = draft
        """What `document` shows."""
        self.error = ""
        """Why the latest draft could not be loaded."""
        self.warnings: list[str] = []
        self.paused = False
        self.speed: float = 1
        self.hour: float | None = None
        self.blend: bool | None = None
        self.rehearse: Callable[[Document], object] = bool
        """Draws a new document once, on the loading thread, since a map's first draw is slow."""
        self._opener = opener
        self._colors: tuple[object, Packed] | None = None
        self._lighter = Lighter(document)
        self._lamp_count = sum(table.name == "lamp" for table in draft.text.tables)
        self._tried: Draft | None = draft
        self._job: tuple[Draft, Future[tuple[Document, Lighter, list[str]]]] | None = None
        self._worker = ThreadPoolExecutor(1)
        self._scratch = tempfile.TemporaryDirectory(prefix="pygame-cycle-")

    def close(self) -> None:
        self._worker.shutdown()
        self._scratch.cleanup()

    def follow(self, draft: Draft, wait: bool = False) -> None:
        """Move towards showing a draft. Drafts that come while one is loading are skipped, but for the last."""
        if self._job and (wait or self._job[1].done()):
            self._finish(*self._job)
        if self._job or draft == self._tried:
            return
        is_settled = self._tried == self.draft
        self._tried = draft
        if is_settled and self._move_lamps(draft):
            return
        self._job = draft, self._worker.submit(self._load, draft)
        if wait:
            self._finish(*self._job)

    def _load(self, draft: Draft) -> tuple[Document, Lighter, list[str]]:
        document, caught = load_draft(self._opener, draft, Path(self._scratch.name))
        lighter = Lighter(document)
        lighter.show(self.hour, self.blend)
        self.rehearse(document)
        return document, lighter, caught

    def forget(self) -> None:
        """Load the next draft afresh, since the art has changed."""
        self._tried = None

    def _finish(self, draft: Draft, job: Future[tuple[Document, Lighter, list[str]]]) -> None:
        self._job = None
        try:
            document, lighter, self.warnings = job.result()
        except (ValueError, OSError, MemoryError) as error:
            self.error = _as_listed(describe_error(error), draft)
            return
        document.colors.stage.time = self.time
        self.document = document
        self.draft = draft
        self.error = ""
        self._lamp_count = sum(table.name == "lamp" for table in draft.text.tables)
        self._lighter = lighter
        self._lighter.show(self.hour, self.blend)

    def _move_lamps(self, draft: Draft) -> bool:
        """If only lamps have changed, change just those, so that one follows the mouse. Tell whether it did."""
        old, new = (
            [table for table in each.text.tables if table.name != "lamp"] for each in (self.draft, draft)
        )
        if not isinstance(self.document, MapDocument) or old != new or draft.masks != self.draft.masks:
            return False
        level = self.document.level
        lamps = lamps_of(draft.sidecar(Path(self._scratch.name)), level.layout.art.scale)
        for lamp in list(level.lamps)[len(level.lamps) - self._lamp_count :]:
            level.lamps.remove(lamp)
        level.lamps.extend(lamps)
        self._lamp_count = len(lamps)
        self.draft = draft
        return True

    @property
    def time(self) -> float:
        return self.document.colors.stage.time

    def colors(self) -> Packed:
        """Return the colours of all entries now: the same array, for as long as they are the same.

        A large flow has millions of entries, which are worth working out only when it steps.
        """
        live = self.document.colors
        live.catch_up()
        key = live, live.changes.count
        if self._colors is None or self._colors[0] != key:
            self._colors = key, live.current().view()
        return self._colors[1]

    def advance(self, dt: float) -> None:
        self.document.colors.stage.time += 0 if self.paused else dt * self.speed

    def toggle_pause(self) -> None:
        self.paused = not self.paused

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
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + steps, 0), len(SPEEDS) - 1)]

    def next_blend(self) -> None:
        self.blend = {None: True, True: False, False: None}[self.blend]
        self._lighter.show(self.hour, self.blend)

    def set_hour(self, hour: float | None) -> None:
        """None leaves the time of day to the file."""
        self.hour = hour
        self._lighter.show(self.hour, self.blend)

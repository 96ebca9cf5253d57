"""Writes what the editor shows as a GIF, on another thread."""

import tempfile
import threading
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pygame

from ...colors import Packed, parse_color, unpack
from ...formats.write import animated_gif
from ...formats.write_gif import GifColorError
from ...images.art import surface_pixels
from ...images.indexing import index_sequences, look_up
from ..document import Document
from ..loops import Timing, hasten, survey
from ..map_document import MapDocument
from ..nearest import nearest_colors
from ..outputs import save
from ..picture_document import PictureDocument
from ..render import enlarged, laid_on
from ..terminal import describe_error
from .editor import Editor
from .preview import Lighter, load_draft
from .team_strip import teams_of
from .theme import CHECKS

_LEAST_SIDE = 256
"""Smaller art is enlarged to about this."""
_MOST_FRAMES = 120
"""A longer loop is cut short, and its rates are nudged so that it still closes."""
_GIF_FPS, _EVEN_FPS = 50, 20
"""The most frames a second that a GIF plays, and how many it gets where they cannot follow the steps."""
_NOTICED_CHANGE = 0.05
_TEAMS_A_ROW = 4


class GifView(NamedTuple):
    """What a GIF shows."""

    area: pygame.Rect
    step: int = 1
    """It has one pixel in so many, each way."""
    in_teams: bool = False
    """Whether it shows the area eight times, with the chosen region in each team's colour."""


class GifExport:
    """Starts at once. It never replaces a file."""

    def __init__(self, editor: Editor, view: GifView) -> None:
        art = editor.art.document.path  # Inside a set's folder, the GIF would become one of its pictures.
        stem = f"{art.stem}-preview"
        paths = (art.parent / f"{stem}{f'-{number}' if number > 1 else ''}.gif" for number in count(1))
        self.path = next(path for path in paths if not path.exists())
        self.error = ""
        self.note = ""
        self._opener = editor.opener
        self._draft = editor.draft
        self._look = editor.preview.hour, editor.preview.blend
        self._view = view
        self._region = editor.effect.values.get("name") if editor.effect else None
        self.thread = threading.Thread(target=self._run, daemon=True)
        self.thread.start()

    def _run(self) -> None:
        try:
            with tempfile.TemporaryDirectory(prefix="pygame-cycle-") as scratch:
                self._write(Path(scratch))
        except (ValueError, OSError, MemoryError) as error:
            self.error = describe_error(error)

    def _write(self, scratch: Path) -> None:
        document, _ = load_draft(self._opener, self._draft, scratch)
        Lighter(document).show(*self._look)
        timing, length = self._short_loop(document)
        edges = timing.edges(0, length)
        colors, entries = index_sequences(self._frames(document, timing.moments(edges).tolist()))
        if (colors == colors[0]).all():
            colors, edges = colors[:1], edges[[0, -1]]
            self.note = " Nothing in it moves."
        scale = max(_LEAST_SIDE * (1 + self._view.in_teams) // max(entries.shape), 1)
        indices = enlarged(entries, scale)
        palettes, durations = unpack(colors), np.diff(edges).tolist()
        try:
            data = animated_gif(indices, palettes, durations)
        except GifColorError:  # Soft edges and lamplight are more than a GIF holds.
            flat = laid_on(parse_color(CHECKS[1]), palettes)
            data = animated_gif(indices, nearest_colors(indices, flat), durations)
            self.note += " A GIF cannot hold all its colours, so it has the nearest."
        save({self.path: data}, document.files)

    def _short_loop(self, document: Document) -> tuple[Timing, float]:
        """Return where the frames fall, and the seconds that they take. The document's rates may be nudged."""
        motions, endless = survey(document, 0)
        is_irregular = endless or document.lamps_flicker
        timing = Timing(motions, _GIF_FPS, _EVEN_FPS if is_irregular else None)
        if is_irregular and not motions:
            return timing, _MOST_FRAMES / _EVEN_FPS
        if timing.count(timing.period) <= _MOST_FRAMES:
            return timing, timing.period
        timing = Timing(motions, _GIF_FPS, _EVEN_FPS)
        length, change = timing.nearest_loop(_MOST_FRAMES)
        hasten(document, timing.factors(length), length)
        if change > _NOTICED_CHANGE:
            self.note = f" Its speeds were changed to make a loop of {length:.2g} seconds."
        return timing.nudged(length), length

    def _frames(self, document: Document, times: Iterable[float]) -> Iterator[Packed]:
        area, step, in_teams = self._view
        teams = teams_of(document, self._region) if in_teams else []
        for seconds in times:
            document.colors.stage.time = seconds
            if isinstance(document, MapDocument):
                surface = pygame.Surface([max(side // step, 1) for side in area.size], pygame.SRCALPHA, 32)
                document.level.draw(surface, area.move(document.level.frame.topleft).topleft, zoom=1 / step)
                yield surface_pixels(surface)
                continue
            assert isinstance(document, PictureDocument)
            entries = document.showing(area, step)
            if in_teams:
                cells = [np.pad(look_up(team.current(), entries), 1) for team in teams]
                yield np.block([cells[:_TEAMS_A_ROW], cells[_TEAMS_A_ROW:]])
            else:
                yield look_up(document.colors.current(), entries)

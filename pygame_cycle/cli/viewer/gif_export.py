"""Writes what the editor shows as a GIF, on another thread."""

import math
import tempfile
import threading
from itertools import count
from pathlib import Path

from ...colors import parse_color
from ...formats.write import animated_gif
from ...formats.write_gif import GifColorError
from ..arguments import parser
from ..loops import Repeat, Timing, survey
from ..nearest import nearest_colors
from ..outputs import save
from ..render import laid_on, record_animation
from ..terminal import describe_error
from .editor import Editor
from .preview import Lighter, load_draft
from .theme import CHECKS

_LEAST_SIDE = 256
"""Smaller art is enlarged to about this."""
_MOST_FRAMES = 120
"""A longer loop is cut short, and its rates are nudged so that it still closes."""
_MOST_FPS = 20
_SHORTEST_LOOP = 4


class GifExport:
    """Starts at once. It never replaces a file."""

    def __init__(self, editor: Editor) -> None:
        art = editor.art.document.path  # Inside a set's folder, the GIF would become one of its pictures.
        stem = f"{art.stem}-preview"
        paths = (art.parent / f"{stem}{f'-{number}' if number > 1 else ''}.gif" for number in count(1))
        self.path = next(path for path in paths if not path.exists())
        self.error = ""
        self.note = ""
        self._opener = editor.opener
        self._draft = editor.draft
        self._look = editor.preview.hour, editor.preview.blend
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
        motions, endless = survey(document, 0)
        if not (motions or endless):
            self.note = " Nothing in it moves."
        words = ["render", "--nudge", f"--scale={max(_LEAST_SIDE // max(document.size), 1)}"]
        timing = Timing(motions, 50, None)
        if endless or timing.count(timing.period) > _MOST_FRAMES:
            words += [f"--duration={_loop_length(motions)}", f"--fps={_MOST_FPS}"]
        arguments = parser().parse_args([*words, f"--output={self.path}", "--", str(document.path)])
        indices, palettes, durations = record_animation(document, arguments, gif=True)
        try:
            data = animated_gif(indices, palettes, durations)
        except GifColorError:  # Soft edges and lamplight are more than a GIF holds.
            flat = laid_on(parse_color(CHECKS[1]), palettes)
            data = animated_gif(indices, nearest_colors(indices, flat), durations)
            self.note += " A GIF cannot hold all its colours, so it has the nearest."
        save({self.path: data}, document.files)


def _loop_length(motions: list[Repeat]) -> float:
    """Return a short length that suits the slowest motion. The others are nudged to fit it."""
    slowest = max((motion.unit for motion in motions), default=_SHORTEST_LOOP)
    return min(slowest * math.ceil(_SHORTEST_LOOP / slowest), _MOST_FRAMES / _MOST_FPS)

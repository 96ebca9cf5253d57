"""Writes what the editor shows as a GIF, on another thread."""

import math
import tempfile
import threading
from itertools import count
from pathlib import Path

import numpy as np
from PIL import Image

from ...colors import Bytes, Indices
from ...formats.write import animated_gif
from ..arguments import parser
from ..loops import Repeat, Timing, survey
from ..outputs import save
from ..render import record_animation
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
_SAMPLES = 100_000
"""The pixels of a frame from which its colours are chosen."""


class GifExport:
    """Starts at once. It never replaces a file."""

    def __init__(self, editor: Editor) -> None:
        stem = f"{editor.art.document.path.stem}-preview"
        paths = (editor.folder / f"{stem}{f'-{number}' if number > 1 else ''}.gif" for number in count(1))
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
        except ValueError:  # Soft edges and lamplight are more than a GIF holds. Any other fault comes again.
            data = animated_gif(indices, _reduced(palettes, indices), durations)
            self.note += " A GIF cannot hold all its colours, so it has the nearest."
        save({self.path: data}, document.files)


def _loop_length(motions: list[Repeat]) -> float:
    """Return a short length that suits the slowest motion. The others are nudged to fit it."""
    slowest = max((motion.unit for motion in motions), default=_SHORTEST_LOOP)
    return min(slowest * math.ceil(_SHORTEST_LOOP / slowest), _MOST_FRAMES / _MOST_FPS)


def _reduced(palettes: Bytes, indices: Indices) -> Bytes:
    """Return RGBA palettes, shape (frames, n, 4), laid on the editor's backdrop and cut to 255 colours."""
    backdrop = Image.new("RGBA", palettes.shape[1::-1], CHECKS[1])
    flat = Image.alpha_composite(backdrop, Image.fromarray(palettes)).convert("RGB")
    shown = np.asarray(flat)[:: len(palettes) // 4 + 1].take(
        indices.ravel()[:: indices.size // _SAMPLES + 1], axis=1
    )
    best = Image.fromarray(shown).quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=1)
    return np.asarray(flat.quantize(palette=best, dither=Image.Dither.NONE).convert("RGBA"))

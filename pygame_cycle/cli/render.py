"""`pygame-cycle render`."""

from argparse import Namespace
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..colors import unpack
from ..errors import blaming
from ..formats.write import animated_gif, animated_png, check_outputs
from ..limits import MAX_FRAME_PIXELS, MAX_FRAMES, check_size
from .document import Document
from .loops import SMOOTH_FPS, Timing, hasten, survey
from .opening import open_document
from .outputs import png_bytes, save, suffix_of
from .terminal import counted, note, progress

LONG_LOOP = 1500
"""Frames past which a loop is written only on request."""
SHORT_LOOP = 600
"""The most frames that `--nudge` chooses."""


def run(arguments: Namespace) -> None:
    output, scale = arguments.output, arguments.scale
    suffix = suffix_of(output, (".png", ".gif", ".apng"))
    animated = suffix != ".png" or arguments.animate
    if not animated and (arguments.fps or arguments.nudge or arguments.duration):
        raise ValueError("--fps, --nudge and --duration are for animations. Add --animate, or write a .gif.")
    document = open_document(arguments)
    if output.parent.is_dir():
        check_outputs([output], document.files)
    with blaming(output):
        check_size(document.size[0] * scale, document.size[1] * scale)
    if animated:
        data = _animation(document, arguments, gif=suffix == ".gif")
    else:
        data = png_bytes(unpack(_enlarged(document.pixels(arguments.time), scale)))
    save({output: data}, document.files)


def _enlarged(pixels: NDArray[Any], scale: int) -> NDArray[Any]:
    return pixels if scale == 1 else pixels.repeat(scale, axis=1).repeat(scale, axis=0)


def _animation(document: Document, arguments: Namespace, gif: bool) -> bytes:
    recording = record_animation(document, arguments, gif)
    encode = animated_gif if gif else animated_png
    with blaming(arguments.output):
        return encode(*recording, partial(progress, doing="Encoding"))


def record_animation(
    document: Document, arguments: Namespace, gif: bool
) -> tuple[NDArray[Any], NDArray[Any], list[float]]:
    """Return the indices, their RGBA colours in each frame, and the frames' durations."""
    area = document.size[0] * document.size[1] * arguments.scale**2
    with blaming(document.path):
        timing, length = _plan(
            document, arguments, 50 if gif else 90, min(MAX_FRAME_PIXELS // area, MAX_FRAMES)
        )
    edges = timing.edges(arguments.time, length)
    indices, palettes = document.record(timing.moments(edges).tolist())
    shown = palettes[:, np.unique(indices)]
    fresh = np.r_[True, (shown[1:] != shown[:-1]).any(axis=1)]
    durations = np.diff(edges[np.r_[fresh, True]]).tolist()
    return _enlarged(indices, arguments.scale), unpack(palettes[fresh]), durations


def _plan(document: Document, arguments: Namespace, fastest: float, room: int) -> tuple[Timing, float]:
    """Settle the timing and the length of at most `room` frames, nudging the document if that is asked."""
    motions, endless = survey(document, arguments.time)
    length, fps = arguments.duration, arguments.fps
    if endless and not length:
        raise ValueError(
            f"It has {endless[0]}, which never repeats. Give --duration SECONDS to record a part."
        )
    timing = Timing(motions, fastest, min(fps or SMOOTH_FPS, fastest) if fps or endless else None)
    period = timing.period
    if not length and timing.count(period) <= min(LONG_LOOP, room):
        length = period
    elif not length:
        length, change = timing.nearest_loop(min(SHORT_LOOP, room - 1))
        if not arguments.nudge:
            raise ValueError(
                f"{_too_long(timing, room)} Add --nudge for a loop of {length:.3g} s that changes no rate by "
                f"more than {change:.1%}, or give --duration SECONDS (seamless with --nudge) or a lower --fps."
            )
    seamless = not motions or abs(length / period - max(round(length / period), 1)) < 1e-9
    if arguments.nudge and not seamless:
        factors = timing.factors(length)
        hasten(document, factors, length)
        timing = timing.nudged(length)
        change = max(abs(factor - 1) for factor in factors.values())
        note(f"The loop is {length:.3g} s long, with rates changed by up to {change:.1%}.")
    if (count := timing.count(length)) > room:
        raise ValueError(
            f"{length:g} s is {counted(count, 'frame')}, and at this size an animation holds {room:,}. "
            "Give a lower --duration, --fps or --scale."
        )
    if not (seamless or arguments.nudge):
        note(f"{length:g} s is not a whole loop, so it jumps when it starts again. --nudge would close it.")
    return timing, length


def _too_long(timing: Timing, room: int) -> str:
    period = timing.period
    count = timing.count(period)
    if period >= 1e7:
        return "Its rates would take months, and millions of frames, to line up."
    limit = f", and at this size an animation holds {room:,}" if count > room else ""
    return f"Its rates line up only after {period:.10g} s, which is about {counted(count, 'frame')}{limit}."

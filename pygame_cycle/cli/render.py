"""`pygame-cycle render`."""

import math
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ..colors import RGBA, Bytes, Indices, pack, parse_color, unpack
from ..errors import blaming
from ..formats.archives import folded
from ..formats.rendered import marked
from ..formats.typed import as_typed
from ..formats.write import animated_gif, animated_png, check_outputs, png_bytes
from ..formats.write_gif import GIF_COLORS, GifColorError
from ..images.indexing import count_each, distinct
from ..limits import MAX_FRAME_PIXELS, MAX_FRAMES, MAX_PIXELS, MAX_SIDE, check_size
from .document import Document
from .loops import SMOOTH_FPS, Timing, hasten, survey
from .nearest import nearest_colors
from .opening import open_art
from .outputs import save, suffix_of
from .sidecars import note_misnamed, why_still
from .terminal import counted, note, progress

LONG_LOOP = 1500
"""Frames past which a loop is written only on request."""
SHORT_LOOP = 600
"""The most frames that `--nudge` chooses."""
_LOWEST_ADVISED_FPS = 4
_WHITE = 255, 255, 255, 255


def run(arguments: Namespace) -> None:
    output, scale = arguments.output, arguments.scale
    suffix = suffix_of(output, (".png", ".gif", ".apng"))
    animated = suffix != ".png" or arguments.animate
    if not animated and (arguments.fps or arguments.nudge or arguments.duration):
        raise ValueError("--fps, --nudge and --duration are for animations. Add --animate, or write a .gif.")
    if arguments.nearest and suffix != ".gif":
        raise ValueError(
            "--nearest is for a GIF, since a PNG holds every colour. Leave it out, or write a .gif."
        )
    background = _background(arguments.background)
    document = open_art(arguments)
    if document.path.resolve() in output.resolve().parents and document.path.is_dir():
        raise ValueError(
            f"{output} would become one of the pictures of {arguments.file}. Write it outside that folder."
        )
    if arguments.hour is not None:
        document.hold_hour(arguments.hour)
    if output.parent.is_dir():
        check_outputs([output], document.files)
    with blaming(output):
        _check_scale(*document.size, scale)
    if animated:
        _save_animation(document, arguments, background, gif=suffix == ".gif")
    else:
        pixels = laid_on(background, unpack(document.pixels(arguments.time)))
        _save(document, output, png_bytes(enlarged(pixels, scale)))
    note_misnamed(document)


def _save(document: Document, output: Path, data: bytes) -> None:
    """Beside its source and under the same name, it is marked so that it does not take the same sidecar."""
    sidecar = document.sidecar_paths[document.path]
    if sidecar.is_file() and folded(output.stem) == folded(document.path.stem):
        data = marked(data, document.path.suffix)
    save({output: data}, document.files)


def _check_scale(width: int, height: int, scale: int) -> None:
    check_size(width, height)
    most = min(MAX_SIDE // max(width, height, 1), math.isqrt(MAX_PIXELS // max(width * height, 1)))
    if scale > most:
        raise ValueError(
            f"It would be {width * scale}x{height * scale} pixels, which is too large. Give --scale {most} or less."
        )


def _background(text: str | None) -> RGBA | None:
    if text is None:
        return None
    with blaming(f"--background {text}"):
        color = parse_color(as_typed("color", text))
        if color[3] < 255:
            raise ValueError(f"A background must be opaque. Give --background {bytes(color[:3]).hex()}.")
    return color


def laid_on(background: RGBA | None, colors: Bytes) -> Bytes:
    """Return rows of RGBA colours as they look over a background, if there is one."""
    if background is None:
        return colors
    ground = Image.new("RGBA", (colors.shape[1], colors.shape[0]), background)
    return np.asarray(Image.alpha_composite(ground, Image.fromarray(colors)))


def enlarged(pixels: NDArray[Any], scale: int) -> NDArray[Any]:
    return pixels if scale == 1 else pixels.repeat(scale, axis=1).repeat(scale, axis=0)


def _save_animation(document: Document, arguments: Namespace, background: RGBA | None, gif: bool) -> None:
    output = arguments.output
    remarks: list[str] = []
    try:
        indices, palettes, durations = _record_animation(document, arguments, gif, remarks.append)
    except ValueError as error:
        if gif and not arguments.nearest and not _fits_gif(_first_colors(document, arguments, background)):
            raise ValueError(
                f"{error} Add --nearest too, since a GIF cannot hold its colours exactly."
            ) from None
        raise
    palettes = laid_on(background, palettes)
    paced = partial(progress, doing="Encoding")
    with blaming(output):
        try:
            data = (animated_gif if gif else animated_png)(indices, palettes, durations, paced)
        except GifColorError as error:
            if not arguments.nearest:
                raise ValueError(f"{error.cause} {_ways_out(indices, palettes)}") from None
            data = animated_gif(indices, nearest_colors(indices, palettes), durations, paced)
    _save(document, output, data)
    for remark in remarks:
        note(remark)
    if len(durations) > 1:
        return
    if (arguments.duration or arguments.fps) and any(survey(document, arguments.time)):
        note(f"Nothing moves in {output}, which is one frame. Give a longer --duration or a higher --fps.")
    else:
        note(f"Nothing moves in {document.path}, so {output} is a still. {why_still(document)}")


def _first_colors(document: Document, arguments: Namespace, background: RGBA | None) -> Bytes:
    return laid_on(background, unpack(distinct(document.pixels(arguments.time))[0][None]))


def _fits_gif(frames: Bytes) -> bool:
    """Tell whether a GIF holds each of these rows of RGBA colours."""
    alpha = frames[..., 3]
    if ((alpha > 0) & (alpha < 255)).any():
        return False
    return all(len(distinct(frame)[0]) <= GIF_COLORS for frame in np.where(alpha, pack(frames), 0))


def _ways_out(indices: Indices, palettes: Bytes) -> str:
    """Return the advice for colours that a GIF cannot hold."""
    shown = palettes[:, count_each(indices, palettes.shape[1]) > 0]
    apng = "To keep every colour, write an APNG: end the output with .apng."
    if _fits_gif(laid_on(_WHITE, shown)):
        return f"Lay them on a colour, as with --background white, or add --nearest for hard edges. {apng}"
    return f"Add --nearest for a GIF in the nearest colours. {apng}"


def _record_animation(
    document: Document, arguments: Namespace, gif: bool, remark: Callable[[str], None] = note
) -> tuple[NDArray[Any], NDArray[Any], list[float]]:
    """Return the indices, their RGBA colours in each frame, and the frames' durations."""
    area = document.size[0] * document.size[1] * arguments.scale**2
    with blaming(document.path):
        timing, length = _plan(
            document, arguments, 50 if gif else 90, min(MAX_FRAME_PIXELS // area, MAX_FRAMES), remark
        )
    edges = timing.edges(arguments.time, length)
    indices, palettes = document.record(timing.moments(edges).tolist())
    shown = palettes[:, count_each(indices, palettes.shape[1]) > 0]
    fresh = np.r_[True, (shown[1:] != shown[:-1]).any(axis=1)]
    durations = np.diff(edges[np.r_[fresh, True]]).tolist()
    return enlarged(indices, arguments.scale), unpack(palettes[fresh]), durations


def _plan(
    document: Document, arguments: Namespace, fastest: float, room: int, remark: Callable[[str], None]
) -> tuple[Timing, float]:
    """Settle the timing and the length of at most `room` frames, nudging the document if that is asked."""
    motions, endless = survey(document, arguments.time)
    length, fps, nudge = arguments.duration, arguments.fps, arguments.nudge
    if endless and not length:
        raise ValueError(
            f"It has {endless[0]}, which never repeats. Give --duration SECONDS to record a part."
        )
    # A flame is random, so it needs even frames, but any length closes its loop.
    is_even = fps or endless or document.lamps_flicker
    timing = Timing(motions, fastest, min(fps or SMOOTH_FPS, fastest) if is_even else None)
    period = timing.period
    if not length and timing.count(period) <= min(LONG_LOOP, room):
        length = period
    elif not length:
        length, change = timing.nearest_loop(min(SHORT_LOOP, room - 1))
        nudge = nudge or timing.may_nudge(change)
        if not nudge:
            fitting_fps = math.floor(min(LONG_LOOP, room) / period)
            slower = f" or --fps {fitting_fps}" if fitting_fps >= _LOWEST_ADVISED_FPS else ""
            raise ValueError(
                f"{_too_long(timing, room)} Add --nudge for a loop of {length:.3g} s that changes no speed by "
                f"more than {change:.1%}, or give --duration SECONDS (seamless with --nudge){slower}."
            )
    seamless = not motions or abs(length / period - max(round(length / period), 1)) < 1e-9
    if nudge and not seamless:
        factors = timing.factors(length)
        hasten(document, factors, length)
        timing = timing.nudged(length)
        change = max(abs(factor - 1) for factor in factors.values())
        remark(f"The loop is {length:.3g} s long, with speeds changed by up to {change:.1%}.")
    if (count := timing.count(length)) > room:
        raise ValueError(
            f"{length:g} s is {counted(count, 'frame')}, and at this size an animation holds {room:,}. "
            "Give a lower --duration, --fps or --scale."
        )
    if not (seamless or nudge):
        remark(f"{length:g} s is not a whole loop, so it jumps when it starts again. --nudge would close it.")
    return timing, length


def _too_long(timing: Timing, room: int) -> str:
    period = timing.period
    count = timing.count(period)
    if period >= 1e7:
        return (
            "Its effects have different speeds, so one whole loop would take months, and millions of frames."
        )
    limit = f", and at this size an animation holds {room:,}" if count > room else ""
    return (
        f"Its effects have different speeds, so one whole loop takes {period:.10g} s. "
        f"That is about {counted(count, 'frame')}{limit}."
    )

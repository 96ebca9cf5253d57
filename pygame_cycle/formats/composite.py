"""Stacking RGBA patches: the layers of a picture, and the frames of an animation."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

Disposal = Literal["keep", "clear", "restore"]


@dataclass(frozen=True)
class Patch:
    """One frame as GIF and APNG store it: a rectangle to draw, and what becomes of it afterwards."""

    pixels: NDArray[np.uint8]
    x: int
    y: int
    disposal: Disposal
    blend: bool = True


def browser_duration(seconds: float) -> float:
    """Return how long browsers show a frame: they take 10 ms and less to mean 100 ms."""
    return seconds if seconds > 0.0105 else 0.1


def play(patches: Sequence[Patch], width: int, height: int) -> NDArray[np.uint8]:
    """Return the whole frames, shape (len(patches), height, width, 4), that the patches make."""
    frames = np.zeros((len(patches), height, width, 4), np.uint8)
    canvas = np.zeros((height, width, 4), np.uint8)
    for frame, patch in zip(frames, patches, strict=True):
        area, pixels = overlap(canvas, patch.pixels, patch.x, patch.y)
        before = area.copy() if patch.disposal == "restore" else 0
        if patch.blend:
            draw_over(area, pixels)
        else:
            area[:] = pixels
        frame[:] = canvas
        if patch.disposal != "keep":
            area[:] = before
    return frames


def overlap(
    canvas: NDArray[np.uint8], pixels: NDArray[np.uint8], x: int, y: int
) -> tuple[NDArray[np.uint8], NDArray[np.uint8]]:
    """Return views of the parts of `canvas`, and of `pixels` placed at (x, y), that lie on each other."""
    pixels = pixels[max(0, -y) :, max(0, -x) :]
    area = canvas[max(0, y) :, max(0, x) :][: pixels.shape[0], : pixels.shape[1]]
    return area, pixels[: area.shape[0], : area.shape[1]]


def draw_over(area: NDArray[np.uint8], pixels: NDArray[np.uint8], opacity: int = 255) -> None:
    """Blend straight RGBA `pixels` onto `area`, of the same shape, rounding as Aseprite does.

    >>> area = np.array([[[0, 0, 200, 255]]], np.uint8)
    >>> draw_over(area, np.array([[[200, 0, 0, 255]]], np.uint8), opacity=128)
    >>> area.tolist()
    [[[100, 0, 100, 255]]]
    """
    alpha = pixels[..., 3] if opacity == 255 else scaled(pixels[..., 3], opacity)
    solid = alpha == 255
    np.copyto(area.view(np.uint32)[..., 0], pixels.view(np.uint32)[..., 0], where=solid)
    soft = (alpha > 0) & ~solid
    if soft.any():
        top, below, share = pixels[soft], area[soft].astype(np.int32), alpha[soft][:, None]
        total = below[:, 3:] + share - scaled(below[:, 3:], share)
        mixed = below + np.trunc((top - below) * share / total)
        mixed[:, 3:] = total
        area[soft] = mixed


def scaled(alpha: NDArray[np.integer] | int, opacity: NDArray[np.uint8] | int) -> NDArray[np.uint8]:
    """Return `alpha * opacity / 255`, rounded."""
    return ((np.asarray(alpha, np.uint16) * opacity + 127) // 255).astype(np.uint8)

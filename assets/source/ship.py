"""The ship: a small model made of points, photographed at each heading. Its team parts are red."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from .paint import Field, Pixels, blank, fill, grid, grown, outlined, shade, sheet, shifted
from .palette import LANTERN, PLASTER, TEAM, WOOD
from .sea import awash

HEADINGS = 32
SIZE = 48
ORIGIN = 24, 32
"""Where the middle of the waterline is in a frame."""
FORESHORTEN = 0.68
SUN = np.array([-0.55, 0.45, 0.7])
U, V = np.meshgrid(np.linspace(-1, 1, 161), np.linspace(0, 1, 81))


@dataclass
class Part:
    """A surface. The bow is along x, y is to starboard and z is up."""

    x: Field
    y: Field
    z: Field
    ramp: list[int]
    tone: Field | float
    """The step of `ramp` that it shows in even light."""
    relief: float = 0.0
    """How many steps the sun adds or takes away."""
    where: np.ndarray | bool = True


def hull() -> Iterator[Part]:
    beam = 5.6 * np.where(U > 0, 1 - np.abs(U) ** 2.4, 1 - 0.42 * U**2)
    sheer = 4.2 + 2.2 * U**2
    for side in -1, 1:
        skin = U * (12 + 2 * V), side * beam * (0.9 + 0.1 * V), V * sheer
        strake = (1 - V) * sheer < 1.9
        yield Part(*skin, WOOD, 1.3, 0.7, ~strake)
        yield Part(*skin, TEAM[:4], 2.5, 1.2, strake)
        yield Part(U * 14, side * (beam - V * 1.2), sheer + 0.1, WOOD, 4)
        yield Part(U * 14, side * beam * V, sheer - 0.5, WOOD, np.where(beam * (1 - V) < 2, 2.0, 3.0))
    cabin = (np.abs(np.abs(U) - 0.45) < 0.22) & (np.abs(V - 0.6) < 0.12)
    yield Part(-12.2 - 2 * V, U * 3.3, V * 8, WOOD, 1.4, 0.8, ~cabin)
    yield Part(-12.2 - 2 * V, U * 3.3, V * 8, LANTERN, 1, where=cabin)
    yield Part(
        -13.8 + 5 * V, U * (3.3 + V), 8 + 0 * U, WOOD, np.where((np.abs(U) > 0.7) | (V > 0.75), 4.0, 3.0)
    )
    yield Part(-8.8 + 0 * U, U * 4.3, 4 + 4 * V, WOOD, 1)
    for side in -1, 1:
        yield Part(-11.3 + 2.5 * U, side * (3.8 + 0.5 * U), 5.5 + 2.4 * V, WOOD, 1.4, 0.7)
    yield Part(13 + 6 * V, 0.2 * U, 6 + 2.5 * V, WOOD, 3)
    yield Part(-14.2 + 0.7 * U, 0.5 * np.sin(U * 9), 8.5 + 1.6 * V, LANTERN, 1)


def rigging(brace: float) -> Iterator[Part]:
    """Yield the mast, the jib, the pennant, and a striped square sail turned `brace` radians off the keel."""
    yield Part(0.3 * np.sin(U * 4) - 1, 0.3 * np.cos(U * 4), 3 + 24 * V, WOOD, 1)
    belly = 0.8 + 3.6 * (1 - 0.7 * U**2) * np.sin(np.pi * (0.22 + 0.78 * V))
    span = U * (9.5 - 1.6 * V)
    cos, sin = np.cos(brace), np.sin(brace)
    sail = belly * cos - span * sin - 1, belly * sin + span * cos, 9 + 13 * V + 1.2 * (1 - U**2) * (1 - V)
    stripe = np.floor((U + 1) * 2.499) % 2 == 0
    yield Part(*sail, PLASTER, 1.2 + 0.5 * V, 0.9, ~stripe)
    yield Part(*sail, TEAM[1:6], 1.3 + 1.0 * V, 1.2, stripe)
    yield Part(0.8 * cos - U * 9 * sin - 1, 0.8 * sin + U * 9 * cos, 22.2 + 0.5 * V, WOOD, 2)
    luff = (U + 1) / 2
    yield Part(18 - 12 * V - 9.5 * luff * (1 - V), 1.5 * (1 - U**2) * (1 - V), 9 + 9 * V, PLASTER, 1.7, 0.7)
    fly = 6.5 * V
    yield Part(
        -1 - fly * np.cos(0.5), fly * np.sin(0.5), 26 + 1.3 * U * (1 - V), TEAM, 4.6 + 1.2 * U + 1.5 * V
    )


def photograph(heading: float) -> Pixels:
    """Return the ship heading so many radians clockwise from east."""
    cos, sin = np.cos(heading), np.sin(heading)
    # A square sail vanishes when seen edge on, so it is braced round towards the viewer.
    brace = 0.85 * cos * (1 if sin > -0.01 else -1)
    points, paints = [], []
    for part in (*hull(), *rigging(brace)):
        world = np.stack([part.x * cos - part.y * sin, part.x * sin + part.y * cos, part.z], axis=-1)
        normal = np.cross(np.gradient(world, axis=0), np.gradient(world, axis=1))
        normal /= np.linalg.norm(normal, axis=-1, keepdims=True) + 1e-12
        normal *= np.sign(normal @ (0, 1, FORESHORTEN))[..., None]
        shown = np.broadcast_to(part.where, U.shape)
        points.append(world[shown])
        paints.append(shade(part.ramp, part.tone + part.relief * (normal @ SUN * 1.6 - 0.4))[shown])
    x, y, z = np.concatenate(points).T
    depth = y + z * FORESHORTEN
    order = np.argsort(depth, kind="stable")
    # Four samples a side for each pixel, of which the commonest wins.
    fine = blank(SIZE * 4, SIZE * 4)
    rows, columns = (ORIGIN[1] + y * FORESHORTEN - z * 0.95) * 4, (ORIGIN[0] + x) * 4
    fine[rows.astype(int)[order], columns.astype(int)[order]] = np.concatenate(paints)[order]
    used = np.unique(fine)
    votes = (fine.reshape(SIZE, 4, SIZE, 4, 1) == used).sum(axis=(1, 3)) * np.where(used, 1, 0.3)
    pixels: Pixels = used[votes.argmax(axis=-1)]
    cloth = np.isin(pixels, PLASTER)
    fill(pixels, shifted(cloth, 0, 1) & np.isin(pixels, WOOD), WOOD[0])
    keel = np.isin(pixels, WOOD) & ~shifted(pixels > 0, 0, -1) & (grid(SIZE, SIZE)[1] >= ORIGIN[1] - 2)
    edged = outlined(pixels)
    fill(edged, grown(np.isin(pixels, TEAM)) & (pixels == 0), TEAM[0])
    return awash(edged, grown(keel))


def headings() -> Pixels:
    return sheet([photograph(2 * np.pi * step / HEADINGS) for step in range(HEADINGS)], 8)

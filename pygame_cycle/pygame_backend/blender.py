"""Blends a map's entries with BGRA pixels, in one kind of light. `maps/blending.py` says how light is handled.

The formulas are Qt's, as Tiled uses them. `multiply` is by far the most used, and SDL does that one itself.
"""

from functools import cache

import numpy as np
import pygame
from numpy.typing import NDArray

from ..colors import OPAQUE, RGB_BITS, Bytes, Indices, Packed, pack, swap_red_blue, unpack
from ..effects.lighting import PLAIN, Light, Shading
from ..formats.blend_modes import BLEND_MODES
from ..images.indexing import look_up
from ..maps.blending import SHINING, black_under, gives_light_above, in_daylight, white_under, whites
from ..palette.changes import Change, ChangeLog
from ..palette.live import LiveColors
from .pixel_arrays import faded, premultiplied, surface_on
from .tile_pixels import EntryKinds, TilePixels, TileSurfaces

_FORMULAS = {
    "multiply": BLEND_MODES[1],
    "screen": BLEND_MODES[2],
    "overlay": BLEND_MODES[3],
    "darken": BLEND_MODES[4],
    "lighten": BLEND_MODES[5],
    "color-dodge": BLEND_MODES[6],
    "color-burn": BLEND_MODES[7],
    "hard-light": BLEND_MODES[8],
    "soft-light": BLEND_MODES[9],
    "difference": BLEND_MODES[10],
    "exclusion": BLEND_MODES[11],
    "add": BLEND_MODES[16],
}
_STEEP = "color-dodge", "color-burn"
"""Modes in which one level more in the colour below can change the result by many."""
_TOP_BYTE = np.uint32(24)


@cache
def _results(mode: str) -> Bytes:
    """Return what a mode makes of each two levels, at `256 * below + top`."""
    below, top = np.divmod(np.arange(256 * 256, dtype=np.int32), 256)
    return np.asarray(_FORMULAS[mode](below, top).clip(0, 255), np.uint8)


def _mixed(mode: str, below: Bytes, top: Bytes) -> Bytes:
    return look_up(_results(mode), below.astype(np.uint16) << np.uint16(8) | top)


def _between(start: Bytes, end: Bytes, share: Packed) -> Packed:
    """Go a share of 255 from some colours to others. Unlike SDL's, this leaves a colour that is the same in both."""
    part = unpack(share * np.uint32(0x01010101)).astype(np.uint16)
    return pack(((end * part + start * (255 - part) + 127) // 255).astype(np.uint8))


def _dimmed(mode: str, top: Bytes, lit: NDArray[np.floating]) -> Bytes:
    """Return a layer's colours with only a share, from 0 to 1, of the light that they give off."""
    given_off = np.maximum(top - np.float32(255 * gives_light_above(mode)), 0)
    return np.asarray(top - given_off * (1 - lit.clip(0, 1)) + 0.5, np.uint8)


class Blender:
    """A *number* is an entry with its tile's opacity as its top byte. 0 stands for nothing."""

    def __init__(self, colors: LiveColors, kinds: EntryKinds) -> None:
        self.changes = ChangeLog()
        """To its daylight colours and to the frames of tiles."""
        self.factors = TileSurfaces(kinds, self._factor_tile)
        """What `multiply` multiplies by: white where a tile is clear."""
        self.numbers = TileSurfaces(kinds, self._number_tile)
        self.whites = np.zeros(0, np.uint32)
        self._colors = colors
        self._kinds = kinds
        self._shading: Shading | None = None
        self._black = np.zeros(4, np.uint8)
        self._glow_white = np.full(4, 255, np.uint8)
        self._lifts_black = False
        self.beams = PLAIN
        """It dims the light that blended layers give off, and nothing else."""
        self._beam_whites = self.whites
        self._daylight = self.whites
        self._absorbed = self.whites
        """What each entry lacks of white, times its alpha."""
        self._factors: dict[int, Packed] = {}
        self._lit_and_daylight: tuple[Packed, Packed] | None = None

    def catch_up(self, shading: Shading, in_palette: Change, in_frames: Change, beams: Light) -> None:
        if shading != self._shading or in_palette is Change.EFFECTS:
            self.whites = swap_red_blue(whites(self._colors, shading))
            self._black = np.rint([*black_under(shading.ordinary)[::-1], 0]).astype(np.uint8)
            self._glow_white = np.rint([*white_under(shading.glowing)[::-1], 255]).astype(np.uint8)
            self._lifts_black = bool(self._black.any())
        self._shading = shading
        self._lit_and_daylight = None
        change = Change.STEP if in_frames else Change.NONE
        if beams != self.beams:
            change = Change.LIGHT
        if beams != PLAIN:
            self._beam_whites = swap_red_blue(whites(self._colors, Shading(beams, PLAIN, shading.dusk)))
        self.beams = beams
        daylight = swap_red_blue(in_daylight(self._colors, shading))
        daylight[self._kinds.clear] = 0
        if daylight.tobytes() != self._daylight.tobytes():
            is_step = len(self._daylight) and self._kinds.moving[daylight != self._daylight].all()
            change = max(change, Change.STEP if is_step else Change.LIGHT)
            self._daylight = daylight
            self._absorbed = premultiplied(daylight ^ RGB_BITS)
            self._factors.clear()
        if change:
            self.factors.forget(change)
            self.numbers.forget(change)
            self.changes.record(change)

    def uses_factors(self, mode: str) -> bool:
        """Tell whether multiplying opaque pixels by `factors` is right. It is not under a flash or a pale fade."""
        return mode == "multiply" and not self._lifts_black

    def blend_opaque(self, under: Packed, entries: Indices, opacity: Packed | None, mode: str) -> Packed:
        """Do what `blend` does, for pixels that are all opaque. It may change `under`."""
        if not self.uses_factors(mode):
            top_bytes = OPAQUE if opacity is None else opacity << _TOP_BYTE
            return self.blend(under, entries.astype(np.uint32) | top_bytes, mode)
        absorbed = self._absorbed[entries]
        factors = ~(absorbed if opacity is None else faded(absorbed, opacity))
        surface_on(under[None]).blit(surface_on(factors[None]), (0, 0), None, pygame.BLEND_RGB_MULT)
        return under

    def blend(self, under: Packed, numbers: Packed, mode: str, white: Packed | None = None) -> Packed:
        """Return some pixels, with ordinary alpha, after a number has been blended onto each.

        `white` is each one's white, where lamps make that differ from `whites`.
        """
        entries = numbers & RGB_BITS
        source = look_up(self._daylight, entries)
        opacity = numbers >> _TOP_BYTE
        if mode == "add":  # Qt adds a soft pixel's share before it clips, but applies the opacity after.
            top = unpack(premultiplied(source))
            share = opacity
        else:
            top = unpack(source)
            share = ((source >> _TOP_BYTE) * opacity + np.uint32(127)) // np.uint32(255)
        if self.beams != PLAIN:
            top = _dimmed(mode, top, unpack(look_up(self._beam_whites, entries)) / np.float32(255))
        if white is None and self._shading is not None and self._shading[:2] == (PLAIN, PLAIN):
            mixed = _mixed(mode, unpack(under), top)
        else:
            white = look_up(self.whites, entries) if white is None else white
            mixed = self._mixed_in_light(mode, unpack(under), top, unpack(white))
        result = _between(unpack(under), mixed, share) | OPAQUE
        if len(soft := (under < OPAQUE).nonzero()[0]):
            white = self.whites[entries[soft]] if white is None else white[soft]
            result[soft] = self._over_soft(
                under[soft], result[soft], source[soft], opacity[soft], white, mode
            )
        return result

    def _mixed_in_light(self, mode: str, below: Bytes, top: Bytes, white: Bytes) -> Bytes:
        """What glows, or was never lit, is brighter than white. The night does not hold it down."""
        mixed = self._mixed_up_to(mode, below, top, white)
        excess = np.maximum(below, white) - white
        if len(at := (pack(excess) & RGB_BITS).nonzero()[0]):
            black = self._black.astype(np.float32)
            dimmed = _dimmed(mode, top[at], (white[at] - black) / np.maximum(self._glow_white - black, 1))
            shining = self._mixed_up_to(mode, below[at], dimmed, self._glow_white)
            share = np.interp(excess[at, :3].max(axis=1), SHINING, (0, 255)).astype(np.uint32)
            mixed[at] = unpack(_between(mixed[at], shining, share))
        return mixed

    def _mixed_up_to(self, mode: str, below: Bytes, top: Bytes, white: Bytes) -> Bytes:
        """Blend between black and a white. A level that lies outside those widens them."""
        low = (
            np.minimum(below, np.broadcast_to(self._black, below.shape).copy())
            if self._lifts_black
            else np.uint8(0)
        )
        span = (np.maximum(below, white) - low).astype(np.uint16)
        by_day = ((below - low) * np.float32(255) / np.maximum(span, 1) + 0.5).astype(np.uint8)
        if mode in _STEEP:
            # The light has rounded levels together. A colour that is the map's own can be looked up instead.
            known = self._daylight_of(below)
            fits = np.abs(known * (span / np.float32(255)) - (below - low)) <= 1.5
            by_day = np.where(fits[:, :3].all(axis=1, keepdims=True), known, by_day)
        return np.asarray((_mixed(mode, by_day, top) * span + 127) // 255 + low, np.uint8)

    def _daylight_of(self, pixels: Bytes) -> Bytes:
        """Return the daylight colour of the entry that now shows each pixel's colour, or of any if none does."""
        if self._lit_and_daylight is None:
            assert self._shading
            lit = swap_red_blue(self._colors.shaded(self._shading))
            order = lit.argsort()
            self._lit_and_daylight = lit[order], self._daylight[order]
        lit, daylight = self._lit_and_daylight
        return unpack(daylight.take(lit.searchsorted(pack(pixels)), mode="clip"))

    def _over_soft(
        self, under: Packed, if_opaque: Packed, source: Packed, opacity: Packed, white: Packed, mode: str
    ) -> Packed:
        """As far as the pixel under it is see-through, a tile is drawn as it is."""
        below, blended, top, brightest = (
            unpack(each) / np.float32(255) for each in (under, if_opaque, source, white)
        )
        black = self._black / np.float32(255)
        lit = black + top * (brightest - black)
        solid, own, fade = below[:, 3:], top[:, 3:], opacity[:, None] / np.float32(255)
        if mode == "add":
            colors = below * solid + fade * np.minimum(lit * own, 1 - below * solid)
            alpha = solid + fade * np.minimum(own, 1 - solid)
        else:
            colors = blended * solid + lit * (own * fade * (1 - solid))
            alpha = solid + own * fade * (1 - solid)
        colors /= np.maximum(alpha, 1e-6)
        colors[:, 3:] = alpha
        return pack((colors.clip(0, 1) * 255 + 0.5).astype(np.uint8))

    def _factor_tile(self, tile: TilePixels) -> pygame.Surface:
        if tile.opacity not in self._factors:
            self._factors[tile.opacity] = ~faded(self._absorbed, np.array([tile.opacity], np.uint32)) | OPAQUE
        return surface_on(look_up(self._factors[tile.opacity], tile.entries))

    def _number_tile(self, tile: TilePixels) -> pygame.Surface:
        shows = ~look_up(self._kinds.clear, tile.entries)
        return surface_on((tile.entries | np.uint32(tile.opacity << 24)) * shows)

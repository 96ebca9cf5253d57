"""Lamps as `level.draw` shows them: the map's daytime colours, blended over its night."""

import pygame

from ..colors import OPAQUE, RGB_BITS, pack
from ..maps.lamps import Lamps
from ..maps.layout import MapLayout
from ..maps.pools import Pool, box_of, lamp_texels, no_darker
from ..palette.changes import ChangeLog
from .chunk import Chunk
from .color_cache import ColorCache
from .pixel_arrays import surface_on
from .tile_pixels import EntryKinds


class PaletteLamps:
    """A map's lamps, with the colours that they show."""

    def __init__(self, layout: MapLayout, lamps: Lamps, kinds: EntryKinds) -> None:
        self.changes: ChangeLog = lamps.changes
        self.shine = False
        self.day = ColorCache(layout, kinds)
        self._reflected = ColorCache(layout, kinds)
        self._colors = layout.colors
        self._lamps = lamps

    def catch_up(self) -> None:
        self.shine = bool(self._lamps) and self._lamps.shine(self._colors.lighting)
        if self.shine:
            self._lamps.seek(self._colors.stage.time)
            self.day.catch_up(self._colors.lighting.shown(daylight=1))

    @property
    def night_luma(self) -> float:
        return self._colors.lighting.scene.luma

    def reflected(self) -> ColorCache:
        """Return the part of the daytime colours that a lamp's own colour acts on."""
        self._reflected.catch_up(self._colors.lighting.reflected_through_cover())
        return self._reflected

    def over(self, area: pygame.Rect, shrink: int) -> list[Pool]:
        if not self.shine:
            return []
        return no_darker(self._lamps.over(area, shrink), self._colors.lighting.scene)


class ChunkLamps:
    """The pools in one chunk, as a mask."""

    def __init__(self, pools: list[Pool], area: pygame.Rect) -> None:
        self.pools = pools
        box = box_of(pools[0]).unionall([box_of(pool) for pool in pools]).clip(area)
        texels = lamp_texels(pools, box)
        self._box = box.move(-area.x, -area.y)
        self._mask = surface_on(pack(texels) | RGB_BITS)
        is_white = all(min(look.color) == 255 for look, _, _ in pools)
        self._absorbed = None if is_white else pygame.image.frombuffer((~texels).data, box.size, "RGBA")
        """What the lamps' colours lack of white."""

    def light(
        self,
        chunk: Chunk,
        lamps: PaletteLamps,
        night: pygame.Surface,
        corner: tuple[int, int],
        part: pygame.Rect,
    ) -> None:
        """Light a part of a chunk, of which `night` holds an opaque copy at `corner`."""
        if not (part := part.clip(self._box)):
            return
        in_mask = part.move(-self._box.x, -self._box.y)
        pixels, is_opaque = chunk.painted(lamps.day, 1, part)
        if not is_opaque:
            pixels |= OPAQUE
        day = surface_on(pixels)
        if self._absorbed is not None:
            lacking = surface_on(chunk.painted(lamps.reflected(), 2, part)[0])
            lacking.blit(self._absorbed, part, in_mask, pygame.BLEND_RGB_MULT)
            lacking.fill([round(255 * (1 - lamps.night_luma))] * 3, part, pygame.BLEND_RGB_MULT)
            day.blit(lacking, part, part, pygame.BLEND_RGB_SUB)
        day.blit(self._mask, part, in_mask, pygame.BLEND_RGBA_MIN)
        night.blit(day, part.move(corner), part)

"""The tiles and tile objects that are sorted among sprites, as quads from the back to the front."""

import numpy as np
from pygame import Rect

from ..maps.layout import MapLayout
from ..maps.model import Layer
from ..maps.placing import DrawList
from .gpu import Gpu
from .interleaving import NO_BOXES, SortedBoxes
from .quads import QuadChunk, QuadGeometry

_MARGIN = 128
"""How far the view may scroll before the list is made again."""


class SortedQuads(QuadGeometry):
    """Keeps them for an area a little larger than the view."""

    def __init__(self, layout: MapLayout, layers: tuple[Layer, ...], gpu: Gpu) -> None:
        super().__init__(gpu)
        self.boxes = NO_BOXES
        """Where its quads are."""
        self._layout = layout
        self._layers = layers
        self._gpu = gpu
        self._area = Rect()
        self._chunk: QuadChunk | None = None
        self._frame_changes = layout.animations.changes.reader()
        layout.layers.picture_edits.add(self._edited)
        layout.layers.opacity_edits.add(self._edited)

    def prepare(self, area: Rect) -> None:
        """Fill `geometry` with what an area shows now."""
        has_new_frames = self._frame_changes.take() and self._chunk and self._chunk.is_animated
        if not (self._area and self._area.contains(area)):
            self._area = area.inflate(2 * _MARGIN, 2 * _MARGIN)
            self._list()
        elif not has_new_frames:
            return
        self.fill([self._chunk] if self._chunk else [])

    def _list(self) -> None:
        found = self._layout.draw_list(self._layers, self._area, depths=True)
        in_order = DrawList()
        for at in np.argsort(found.depths, kind="stable").tolist():
            in_order.add(found.tiles[at], found.xs[at], found.ys[at])
        self._chunk = QuadChunk(self._gpu, in_order, self._area, None) if in_order.tiles else None
        edges = self._chunk.quads()[:, :4].T.astype(np.float32, order="C") if self._chunk else NO_BOXES.edges
        self.boxes = SortedBoxes(np.sort(found.depths), edges)

    def _edited(self, layer: Layer, area: Rect | None) -> None:
        if layer in self._layers and (area is None or area.colliderect(self._area)):
            self._area = Rect()

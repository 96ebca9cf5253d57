"""Tiled's rules for which stamps each kind of layer puts where."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np
from pygame import Rect, Surface

from .animation import Animation
from .geometry import nearest
from .model import ObjectLayer, TileLayer
from .sheets import finish_of
from .tile_image import AnimatedTile, Source, TileImage, Transform, stamp_of

if TYPE_CHECKING:
    from .layout import MapLayout

_SHARED = 256 * 256
"""An object or image of more pixels than this is stamped afresh for each area, so that none is held whole."""


@dataclass
class DrawList:
    """What covers an area, in drawing order."""

    tiles: list[TileImage] = field(default_factory=list)
    xs: list[int] = field(default_factory=list)
    ys: list[int] = field(default_factory=list)
    """Each stamp's top left, from the area's. A tuple for each would set off the garbage collector."""
    animations: dict[Animation, None] = field(default_factory=dict)
    """Those whose frames it depends on."""

    def add(self, stamp: TileImage, x: int, y: int) -> None:
        self.tiles.append(stamp)
        self.xs.append(x)
        self.ys.append(y)

    def __iter__(self) -> Iterator[tuple[TileImage, tuple[int, int]]]:
        return zip(self.tiles, zip(self.xs, self.ys, strict=True), strict=True)

    def blits(
        self, surfaces: Mapping[TileImage, Surface], part: slice = slice(None)
    ) -> Iterator[tuple[Surface, tuple[int, int]]]:
        """Return what `fblits` takes, given each stamp's Surface."""
        corners = zip(self.xs[part], self.ys[part], strict=True)
        return zip(map(surfaces.__getitem__, self.tiles[part]), corners, strict=True)


class Placer:
    def __init__(self, scene: "MapLayout", layer: Any) -> None:
        self._scene, self._layer, self._finish = scene, layer, finish_of(layer)
        self._opacity = round(min(max(layer.opacity, 0), 1) * layer.tint[3])

    def add_to(self, pieces: DrawList, area: Rect) -> None:
        raise NotImplementedError

    def _stamp(self, gid: int, pose_of: Callable[[int], Transform], clip: Rect | None = None) -> TileImage:
        """Return a tile's stamp, or its reel, given the pose of each gid that it may show."""
        scene = self._scene
        animation, frames = scene.frames(gid)
        stamps = {
            tile_id: stamp_of(
                scene.source(scene.file.tile(each), self._finish), pose_of(each), self._opacity, clip
            )
            for tile_id, each in frames.items()
        }
        stamp = (
            AnimatedTile(animation, stamps, scene.colors.entries.count) if animation else stamps.popitem()[1]
        )
        stamp.shared = clip is None
        return stamp


class TilePlacer(Placer):
    def __init__(self, scene: "MapLayout", layer: TileLayer) -> None:
        super().__init__(scene, layer)
        self._stamps: dict[int, TileImage] = {}
        self._reach: Rect | None = None
        """The box round every stamp, from a cell's corner."""
        self._alike = True
        """Whether they all fill that box."""
        self._waiting: list[int] = layer.used.tolist()

    def anchor(self, corner_x: int, corner_y: int) -> tuple[int, int]:
        """Return where a tile's bottom left goes, for a cell's corner."""
        x, y = self._layer.offset
        return corner_x + nearest(x), corner_y + nearest(y) + self._scene.grid.height

    def admit(self, gid: int) -> None:
        """Prepare for a tile that has been put on the layer."""
        self._waiting.append(gid)

    @property
    def reach(self) -> Rect | None:
        while self._waiting:
            if (gid := self._waiting.pop()) and gid not in self._stamps:
                self._stamps[gid] = stamp = self._stamp(gid, self._pose)
                self._alike &= self._reach in (None, stamp.box)
                self._reach = stamp.box if self._reach is None else self._reach.union(stamp.box)
        return self._reach

    def _pose(self, gid: int) -> Transform:
        x, y = self._layer.offset
        return self._scene.pose(gid).moved(x, y + self._scene.grid.height)

    def cells_over(self, area: Rect) -> tuple[list[int], Any, Any]:
        """Return the gids that may reach into an area, and arrays of their cells' corners."""
        if (reach := self.reach) is None:
            return [], np.zeros(0, int), np.zeros(0, int)
        corners = Rect(
            area.x - reach.right + 1, area.y - reach.bottom + 1, area.w + reach.w - 1, area.h + reach.h - 1
        )
        columns, rows, x, y = self._scene.cells_in(corners)
        gids = self._layer.gids[rows, columns]
        filled = gids.nonzero()[0]
        return gids[filled].tolist(), x[filled], y[filled]

    def add_to(self, pieces: DrawList, area: Rect) -> None:
        gids, x, y = self.cells_over(area)
        if not gids or not self._opacity or self._reach is None:
            return
        shown = self._stamps
        if self._alike:
            pieces.tiles += map(shown.__getitem__, gids)
            pieces.xs += (x + (self._reach.x - area.x)).tolist()
            pieces.ys += (y + (self._reach.y - area.y)).tolist()
            return
        for gid, left, top in zip(gids, (x - area.x).tolist(), (y - area.y).tolist(), strict=True):
            box = shown[gid].box
            if -box.right < left < area.w - box.x and -box.bottom < top < area.h - box.y:
                pieces.add(shown[gid], left + box.x, top + box.y)


class ObjectPlacer(Placer):
    def __init__(self, scene: "MapLayout", layer: ObjectLayer) -> None:
        super().__init__(scene, layer)
        self._stamps: dict[tuple[int, Transform], TileImage] = {}
        self._boxes: dict[int, Rect] = {}

    def pose(self, item: Any, gid: int) -> Transform:
        """Return how a tile object, showing the tile `gid`, lies on the map."""
        scene = self._scene
        alignment = scene.file.tile(gid).tileset.alignment
        if alignment == "unspecified":
            alignment = "bottom" if scene.file.orientation == "isometric" else "bottomleft"
        across = 0 if "left" in alignment else 1 if "right" in alignment else 0.5
        up = 0 if "bottom" in alignment else 1 if "top" in alignment else 0.5
        pose = scene.pose(gid, (item.width, item.height)).moved(-across * item.width, up * item.height)
        x, y = scene.grid.project(*scene.file.anchor(item))
        return pose.moved(x + self._layer.offset[0], y + self._layer.offset[1], item.rotation)

    def gid_of(self, item: Any) -> int:
        if not 0 <= item.gid < len(self._scene.file.sources):
            raise ValueError(
                f"Object {item.id} has gid {item.gid}, which pytmx has not given out. "
                "For one of Tiled's gids, assign level.tmx.register_gid(gid)."
            )
        gid = self._scene.file.sources[item.gid]
        return gid if isinstance(gid, int) else 0

    def box(self, item: Any) -> Rect:
        """Return the pixels that a tile object covers in any of its frames."""
        frames = self._scene.frames(self.gid_of(item))[1].values()
        first, *rest = (self.pose(item, gid).box(self._scene.file.tile(gid).rect[2:]) for gid in frames)
        return first.unionall(rest)

    @cached_property
    def _placed(self) -> tuple[list[Any], list[Rect]]:
        items = [item for item in self._layer.tmx if self.gid_of(item) and item.width and item.height]
        if not self._layer.by_index:
            items.sort(key=lambda item: self._scene.file.anchor(item)[1])
        self._boxes = {id(item): self._boxes.get(id(item)) or self.box(item) for item in items}
        return items, list(self._boxes.values())

    def refresh(self, item: Any) -> list[Rect]:
        """Take in a change to one tile object. Return where it was, if it has been drawn, and where it is."""
        self.__dict__.pop("_placed", None)
        return [box for box in (self._boxes.pop(id(item), None), self.box(item)) if box]

    def add_to(self, pieces: DrawList, area: Rect) -> None:
        items, boxes = self._placed
        for at in area.collidelistall(boxes) if self._opacity else ():
            if items[at].visible:
                stamp, x, y = self._stamp_of(items[at], boxes[at], area)
                if stamp.box:
                    pieces.add(stamp, x + stamp.box.x - area.x, y + stamp.box.y - area.y)

    def _stamp_of(self, item: Any, box: Rect, area: Rect) -> tuple[TileImage, int, int]:
        """Return an object's stamp, and the point that it is put down at."""
        gid, x, y = self.gid_of(item), box.x, box.y

        def pose_of(frame: int) -> Transform:
            return self.pose(item, frame).moved(-x, -y)

        if box.w * box.h > _SHARED:
            return self._stamp(gid, pose_of, area.move(-x, -y)), x, y
        if (key := (gid, pose_of(gid))) not in self._stamps:
            if len(self._stamps) >= 512:
                self._stamps.clear()
            self._stamps[key] = self._stamp(gid, pose_of)
        return self._stamps[key], x, y


class ImagePlacer(Placer):
    @cached_property
    def source(self) -> Source:
        indices, first = self._scene.sheets.pixels(self._layer, self._layer.image, self._finish)
        return Source(indices, first, self._scene.colors.entries.count)

    def add_to(self, pieces: DrawList, area: Rect) -> None:
        if self._layer.image is None or not self._opacity:
            return
        indices, first, _ = self.source
        x, y = (nearest(value) for value in self._layer.offset)
        columns, rows = np.arange(area.left - x, area.right - x), np.arange(area.top - y, area.bottom - y)
        (height, width), (repeat_x, repeat_y) = indices.shape, self._layer.repeat
        columns = columns if repeat_x else columns[(columns >= 0) & (columns < width)]
        rows = rows if repeat_y else rows[(rows >= 0) & (rows < height)]
        if len(columns) and len(rows):

            def make() -> Any:
                part = indices[rows % height].take(columns % width, axis=1)
                return part.astype(np.uint32) + np.uint32(first)

            pieces.add(
                TileImage(Rect(0, 0, len(columns), len(rows)), make, self._opacity),
                int(columns[0]) + x - area.x,
                int(rows[0]) + y - area.y,
            )

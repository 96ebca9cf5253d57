"""Drawing the frames of an Aseprite file as the editor shows them."""

from collections.abc import Sequence
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from ..limits import MAX_PIXELS, check_size, damaged
from .aseprite_file import AsepriteFile, Cel, Frame, SpriteLayer
from .composite import draw_over, overlap, scaled
from .indexed import covering, grey_ramp, look_up, padded
from .picture import Picture

_BLEND_MODES = (
    *("Normal", "Multiply", "Screen", "Overlay", "Darken", "Lighten", "Color Dodge", "Color Burn"),
    *("Hard Light", "Soft Light", "Difference", "Exclusion", "Hue", "Saturation", "Color", "Luminosity"),
    *("Addition", "Subtract", "Divide"),
)
_MAX_DRAWN = 8 * MAX_PIXELS
"""Pixels in all the visible cels. Linked cels cost a file nothing, so its size is no bound."""


def read_aseprite(data: bytes) -> Picture:
    """Flatten each frame's visible layers. One indexed frame keeps its indices unless layers mix colours."""
    sprite = AsepriteFile(data)
    painter = _FrameDrawer(sprite)
    frames = np.zeros((len(sprite.frames), *sprite.size[::-1], 4), np.uint8)
    for canvas, frame in zip(frames, sprite.frames, strict=True):
        painter.paint(canvas, frame, frame.colors)
    if len(frames) > 1:
        durations = tuple(frame.seconds for frame in sprite.frames)
        return Picture(frames, durations=durations, tags=sprite.tags, format="Aseprite")
    if sprite.depth == 1:
        # Drawn in greys, each pixel's red is its index.
        greys = np.zeros_like(frames)
        painter.paint(greys[0], sprite.frames[0], grey_ramp(256))
        clear, key = greys[..., 3] == 0, sprite.transparent_index
        indices = np.where(clear, key, greys[..., 0])
        colors = covering(sprite.frames[0].colors, indices)
        if clear.any() or not any(layer.background and layer.visible for layer in sprite.layers):
            colors[key : key + 1, 3] = 0
        shown = look_up(colors, indices)
        shown[shown[..., 3] == 0] = 0
        if np.array_equal(shown, frames):
            return Picture(indices, colors, tags=sprite.tags, format="Aseprite")
    return Picture(frames, tags=sprite.tags, format="Aseprite")


class _FrameDrawer:
    def __init__(self, sprite: AsepriteFile) -> None:
        self._sprite = sprite
        self._tiles: dict[int, NDArray[np.uint8]] = {}
        drawn = 0
        for frame in sprite.frames:
            for number in self._visible(frame):
                drawn += self._cost(sprite.layers[number], frame.cels[number])
        if drawn > _MAX_DRAWN:
            raise ValueError(f"The layers hold more than {_MAX_DRAWN} pixels in all. Flatten some of them.")

    def paint(self, canvas: NDArray[np.uint8], frame: Frame, colors: NDArray[np.uint8]) -> None:
        """Draw a frame onto a clear canvas, with `colors` for its indices."""
        order = sorted(self._visible(frame), key=lambda n: (n + frame.cels[n].z_index, frame.cels[n].z_index))
        cels = [(self._sprite.layers[number], frame.cels[number]) for number in order]
        self._paint_cels(canvas, cels, padded(colors[:256], 256), 0)

    def _visible(self, frame: Frame) -> list[int]:
        return [number for number in frame.cels if self._sprite.layers[number].visible]

    def _faded_groups(self, layer: SpriteLayer) -> list[int]:
        return [group for group in layer.groups if self._sprite.layers[group].opacity < 255]

    def _cost(self, layer: SpriteLayer, cel: Cel) -> int:
        """Return at most how many pixels it takes to draw a cel, having checked that it can be drawn."""
        for each in (layer, *(self._sprite.layers[group] for group in layer.groups)):
            if mode := each.blend_mode:
                name = _BLEND_MODES[mode] if mode < len(_BLEND_MODES) else mode
                raise ValueError(
                    f"SpriteLayer {each.name!r} has the blend mode {name}, and only Normal is supported. "
                    "Merge the layer down, or hide it."
                )
        width, height = cel.grid.width, cel.grid.height
        if cel.tile_masks:
            tiles = self._tileset(layer)
            width, height = width * tiles.shape[2], height * tiles.shape[1]
            check_size(width, height)
        return width * height + len(self._faded_groups(layer)) * self._sprite.size[0] * self._sprite.size[1]

    def _paint_cels(
        self,
        canvas: NDArray[np.uint8],
        cels: Sequence[tuple[SpriteLayer, Cel]],
        colors: NDArray[np.uint8],
        level: int,
    ) -> None:
        """Draw cels in order. Those of a translucent group are flattened first, and fade as one."""
        for group, members in groupby(cels, lambda pair: self._faded_groups(pair[0])[level : level + 1]):
            if group:
                sheet = np.zeros_like(canvas)
                self._paint_cels(sheet, list(members), colors, level + 1)
                draw_over(canvas, sheet, self._sprite.layers[group[0]].opacity)
                continue
            for layer, cel in members:
                stored = self._tilemap(layer, cel) if cel.tile_masks else cel.grid.unpack()
                area, pixels = overlap(canvas, stored, cel.x, cel.y)
                draw_over(area, self._rgba(pixels, layer, colors), int(scaled(layer.opacity, cel.opacity)))

    def _rgba(
        self, pixels: NDArray[np.uint8], layer: SpriteLayer, colors: NDArray[np.uint8]
    ) -> NDArray[np.uint8]:
        if self._sprite.depth == 4:
            return pixels
        if self._sprite.depth == 2:
            return pixels.take([0, 0, 0, 1], axis=-1)
        if not layer.background:
            colors = colors.copy()
            colors[self._sprite.transparent_index] = 0
        return look_up(colors, pixels[..., 0])

    @property
    def _blank(self) -> int:
        """The byte that clear pixels are made of."""
        return self._sprite.transparent_index if self._sprite.depth == 1 else 0

    def _tileset(self, layer: SpriteLayer) -> NDArray[np.uint8]:
        """Return a layer's tiles, shape (n + 1, h, w, depth). The last is clear, for numbers past the end."""
        if layer.tileset is None:
            raise damaged(f"layer {layer.name!r} has tiles but no tileset")
        if layer.tileset not in self._sprite.tilesets:
            raise ValueError(
                f"The tileset of layer {layer.name!r} is not in this file. Convert it to an ordinary layer."
            )
        if layer.tileset not in self._tiles:
            height, grid = self._sprite.tilesets[layer.tileset]
            tiles = grid.unpack().reshape(-1, height, grid.width, grid.depth)
            self._tiles[layer.tileset] = np.concatenate([tiles, np.full_like(tiles[:1], self._blank)])
        return self._tiles[layer.tileset]

    def _tilemap(self, layer: SpriteLayer, cel: Cel) -> NDArray[np.uint8]:
        tiles = self._tileset(layer)
        cells = cel.grid.unpack().view(f"<u{cel.grid.depth}")[..., 0].astype(np.uint32)
        numbers, flip_x, flip_y, diagonal = (cells & mask for mask in cel.tile_masks)
        placed = tiles[np.minimum(numbers, len(tiles) - 1)]
        side = min(tiles.shape[1:3])  # A tile that is not square is cut to its own outline when turned.
        turned = placed[diagonal > 0, :side, :side].swapaxes(1, 2)
        placed[diagonal > 0] = self._blank
        placed[diagonal > 0, :side, :side] = turned
        placed[flip_x > 0] = placed[flip_x > 0, :, ::-1]
        placed[flip_y > 0] = placed[flip_y > 0, ::-1]
        rows, columns, height, width, depth = placed.shape
        return np.ascontiguousarray(placed.swapaxes(1, 2)).reshape(rows * height, columns * width, depth)

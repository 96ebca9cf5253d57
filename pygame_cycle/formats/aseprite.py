"""Drawing the frames of an Aseprite file as the editor shows them."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from ..limits import MAX_PIXELS, check_size, damaged
from .aseprite_file import AsepriteFile, Cel, SpriteLayer
from .aseprite_layers import LayerStack, PaintStep
from .blend_modes import BLEND_MODES, COLOR_MODES, blend_over
from .composite import overlap, scaled
from .indexed import from_greys, grey_ramp, look_up, padded, shows
from .picture import Picture

_MAX_DRAWN = 8 * MAX_PIXELS
"""Pixels in all the visible cels. Linked cels cost a file nothing, so its size is no bound."""


def read_aseprite(data: bytes, layers: str | Iterable[str] | None = None) -> Picture:
    """Flatten each frame's visible layers, or the named ones. Indices are kept unless layers mix colours."""
    sprite = AsepriteFile(data)
    stack = LayerStack(sprite, layers)
    drawer = _FrameDrawer(sprite, stack)
    if sprite.depth > 1:
        picture = Picture(drawer.draw())
    else:
        picture = _indexed(sprite, stack, drawer.draw(grey_ramp(256)))
        if not drawer.only_stacks_indices and not shows(picture, frames := drawer.draw()):
            picture = Picture(frames)
    return replace(
        picture,
        durations=tuple(frame.seconds for frame in sprite.frames) if len(sprite.frames) > 1 else (),
        tags=sprite.tags,
        tags_played_once=frozenset(sprite.tags_played_once),
        slices=sprite.slices,
        layers=stack.names,
        format="Aseprite",
    )


def _indexed(sprite: AsepriteFile, stack: LayerStack, greys: NDArray[np.uint8]) -> Picture:
    key = sprite.transparent_index
    picture = from_greys(greys, sprite.frames[0].colors, key)
    assert picture.colors is not None
    if not stack.shows_background:
        picture.colors[key : key + 1, 3] = 0
    return picture


class _FrameDrawer:
    def __init__(self, sprite: AsepriteFile, stack: LayerStack) -> None:
        self._sprite = sprite
        self._tiles: dict[int, NDArray[np.uint8]] = {}
        self._steps = [stack.steps(frame) for frame in sprite.frames]
        self._mixes = False
        if sum(map(self._cost, self._steps)) > _MAX_DRAWN:
            raise ValueError(f"The layers hold more than {_MAX_DRAWN} pixels in all. Flatten some of them.")

    @property
    def only_stacks_indices(self) -> bool:
        """Whether every pixel is sure to be an entry of the first frame's palette."""
        first = self._sprite.frames[0].colors
        see_through = set(np.flatnonzero(first[:, 3] < 255).tolist()) - {self._sprite.transparent_index}
        same_palette = all(frame.colors is first for frame in self._sprite.frames)
        return same_palette and not see_through and not self._mixes

    def draw(self, colors: NDArray[np.uint8] | None = None) -> NDArray[np.uint8]:
        """Return all the frames as RGBA, with `colors` in place of their own palettes if it is given."""
        frames = np.zeros((len(self._steps), *self._sprite.size[::-1], 4), np.uint8)
        for canvas, frame, steps in zip(frames, self._sprite.frames, self._steps, strict=True):
            self._draw_steps(canvas, steps, padded(frame.colors[:256], 256) if colors is None else colors)
        return frames

    def _cost(self, steps: list[PaintStep]) -> int:
        """Return at most how many pixels it takes to draw some steps, having checked that they can be drawn."""
        total = 0
        for layer, cel, inside in steps:
            if layer.blend_mode and layer.blend_mode not in BLEND_MODES:
                raise ValueError(
                    f"Layer {layer.name!r} has blend mode {layer.blend_mode}, which is newer than this library. "
                    "Merge the layer down, or hide it."
                )
            self._mixes |= bool(layer.blend_mode) or min(layer.opacity, cel.opacity if cel else 255) < 255
            width, height = (cel.grid.width, cel.grid.height) if cel else self._sprite.size
            if cel and cel.tile_masks:
                tiles = self._tileset(layer)
                width, height = width * tiles.shape[2], height * tiles.shape[1]
                check_size(width, height)
            total += width * height + self._cost(inside)
        return total

    def _draw_steps(
        self, canvas: NDArray[np.uint8], steps: list[PaintStep], colors: NDArray[np.uint8]
    ) -> None:
        for layer, cel, inside in steps:
            is_grey = self._sprite.depth == 2
            mode = 0 if is_grey and layer.blend_mode in COLOR_MODES else layer.blend_mode
            if cel is None:
                sheet = np.zeros_like(canvas)
                self._draw_steps(sheet, inside, colors)
                blend_over(canvas, sheet, layer.opacity, mode)
            else:
                stored = self._tilemap(layer, cel) if cel.tile_masks else cel.grid.unpack()
                area, pixels = overlap(canvas, stored, cel.x, cel.y)
                blend_over(
                    area, self._rgba(pixels, layer, colors), int(scaled(layer.opacity, cel.opacity)), mode
                )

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

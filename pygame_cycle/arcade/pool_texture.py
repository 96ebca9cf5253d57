"""The lamps' pools, added up on the GPU. The sums do not depend on the night, so a sunset leaves them alone."""

from array import array
from weakref import WeakKeyDictionary

import numpy as np
from arcade.gl import BufferDescription
from pygame import Rect

from ..maps.lamps import Lamps
from ..maps.pools import Pool, PoolPicture
from .gpu import LIGHT_UNIT, Gpu, Shader
from .heap import Block

_MARGIN = 96
"""How far the view may scroll before lamps that stand still are drawn again."""
_ROUND = 0, 0, 0


class PoolTexture:
    """A texel is a map pixel, or `shrink` of them each way. Its first row is the top."""

    def __init__(self, lamps: Lamps, gpu: Gpu, y_runs_up: bool) -> None:
        """With `y_runs_up`, a lamp's y is that of Arcade's world, which is minus the map's."""
        self._y_runs_up = y_runs_up
        self.area = Rect()
        """The texels that it holds, counted from the map's (0, 0)."""
        self.shrink = 1
        self._lamps = lamps
        self._changes = lamps.changes.reader()
        self._gpu = gpu
        self._pictures: WeakKeyDictionary[PoolPicture, Block] = WeakKeyDictionary()
        self._numbers = gpu.ctx.buffer(reserve=11 * 4, usage="dynamic")
        self._starts = gpu.ctx.buffer(reserve=4, usage="dynamic")
        self._geometry = gpu.ctx.geometry(
            [
                BufferDescription(self._numbers, "4f 4f 3f", ["in_pool", "in_light", "in_picture"]),
                BufferDescription(self._starts, "1i", ["in_start"]),
            ]
        )
        self._resize(1, 1)

    def use(self, area: Rect, shrink: int, seconds: float) -> None:
        """Bind it, holding at least an area."""
        self._lamps.seek(seconds)
        has_changed = self._changes.take()
        if has_changed or shrink != self.shrink or not self.area.contains(area):
            self.area = area if has_changed else area.inflate(2 * _MARGIN, 2 * _MARGIN)
            self.shrink = shrink
            self._draw(self._pools())
        self._target.color_attachments[0].use(LIGHT_UNIT)

    def _pools(self) -> list[Pool]:
        area = self.area
        if not self._y_runs_up:
            return self._lamps.over(area, self.shrink)
        mirrored = self._lamps.over(Rect(area.x, 1 - area.bottom, *area.size), self.shrink)
        return [(look, x, -y - 2 * look.shape.reach) for look, x, y in mirrored]

    def _resize(self, width: int, height: int) -> None:
        ctx = self._gpu.ctx
        texture = ctx.texture((width, height), dtype="f2", filter=(ctx.NEAREST, ctx.NEAREST))
        self._target = ctx.framebuffer(color_attachments=[texture])

    def _draw(self, pools: list[Pool]) -> None:
        width, height = self._target.size
        if self.area.w > width or self.area.h > height:
            self._resize(max(self.area.w + _MARGIN, width), max(self.area.h + _MARGIN, height))
        self._target.viewport = 0, 0, *self.area.size
        with self._target.activate():
            self._target.clear()
            self._add([pool for pool in pools if not pool[0].shape.picture], self._gpu.round_pool_shader)
            if shaped := [pool for pool in pools if pool[0].shape.picture]:
                self._add(shaped, self._gpu.shaped_pool_shader)

    def _add(self, pools: list[Pool], shader: Shader) -> None:
        if not pools:
            return
        numbers, starts = array("f"), array("i")
        left, top = self.area.topleft
        for (shape, strength, color), x, y in pools:
            radius, picture, angle = shape
            facts = (*picture.image.size, angle) if picture else _ROUND
            numbers.extend((x - left, y - top, shape.reach, radius, *color, strength, *facts))
            starts.append(self._stored(picture).start if picture else 0)
        for buffer, data in (self._numbers, numbers), (self._starts, starts):
            buffer.orphan(size=4 * len(data))
            buffer.write(data)
        self._gpu.use()
        shader.set(area_size=self.area.size)
        shader.draw(self._geometry, range(len(pools)), True, self._gpu.ctx.BLEND_ADDITIVE)

    def _stored(self, picture: PoolPicture) -> Block:
        if picture not in self._pictures:
            self._pictures[picture] = self._gpu.heap.store(np.asarray(picture.image, np.uint32).reshape(-1))
        return self._pictures[picture]

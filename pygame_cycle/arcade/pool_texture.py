"""The light that falls on each pixel in view: the night, with the lamps' pools drawn into it on the GPU."""

from array import array
from weakref import WeakKeyDictionary

import numpy as np
from arcade.gl import BufferDescription
from pygame import Rect
from pyglet import gl

from ..effects.lighting import PLAIN, Light
from ..maps.lamps import Lamps
from ..maps.pools import Pool, PoolLook, PoolPicture
from .gpu import LIGHT_UNIT, Gpu, Shader
from .heap import Block

_MARGIN = 96
"""How far the view may scroll before lamps that stand still are drawn again."""


class PoolTexture:
    """A texel is a map pixel, or `shrink` of them each way. Its first row is the top."""

    def __init__(self, lamps: Lamps, gpu: Gpu, y_runs_up: bool) -> None:
        """With `y_runs_up`, a lamp's y is that of Arcade's world, which is minus the map's."""
        self.area = Rect()
        """The texels that it holds, counted from the map's (0, 0)."""
        self.shrink = 1
        self._lamps = lamps
        self._changes = lamps.changes.reader()
        self._gpu = gpu
        self._y_runs_up = y_runs_up
        self._night = PLAIN
        self._pictures: WeakKeyDictionary[PoolPicture, Block] = WeakKeyDictionary()
        self._buffer = gpu.ctx.buffer(reserve=13 * 4, usage="dynamic")
        names = ["in_corner", "in_size", "in_light", "in_picture", "in_start"]
        self._geometry = gpu.ctx.geometry([BufferDescription(self._buffer, "2f 2f 4f 3f 2f", names)])
        self._runs: list[tuple[Shader, range]] = []
        """The round pools in the buffer, and then those that have a picture."""
        self._resize(1, 1)

    def use(self, seen: Rect, shrink: int, night: Light, seconds: float) -> None:
        """Bind it, holding at least the area that is seen."""
        self._lamps.seek(seconds)
        has_changed = self._changes.take()
        is_scrolled_out = shrink != self.shrink or not self.area.contains(seen)
        if has_changed or is_scrolled_out:
            self.area = seen if has_changed else seen.inflate(2 * _MARGIN, 2 * _MARGIN)
            self.shrink = shrink
            self._list(self._pools())
        if has_changed or is_scrolled_out or night != self._night:
            self._night = night
            self._draw()
        self._target.color_attachments[0].use(LIGHT_UNIT)

    def _pools(self) -> list[Pool]:
        area = self.area
        if not self._y_runs_up:
            return self._lamps.over(area, self.shrink)
        mirrored = self._lamps.over(Rect(area.x, 1 - area.bottom, *area.size), self.shrink)
        return [(look, x, -y - 2 * look.shape.reach) for look, x, y in mirrored]

    def _list(self, pools: list[Pool]) -> None:
        facts = {look: self._facts(look) for look in {look for look, _, _ in pools}}
        round_pools = [pool for pool in pools if not pool[0].shape.picture]
        shaped = [pool for pool in pools if pool[0].shape.picture]
        numbers = array("f")
        left, top = self.area.topleft
        for look, x, y in round_pools + shaped:
            numbers.append(x - left)
            numbers.append(y - top)
            numbers += facts[look]
        self._runs = []
        if round_pools:
            self._runs.append((self._gpu.round_pool_shader, range(len(round_pools))))
        if shaped:
            self._runs.append((self._gpu.shaped_pool_shader, range(len(round_pools), len(pools))))
        if pools:
            self._buffer.orphan(size=4 * len(numbers))
            self._buffer.write(numbers)

    def _facts(self, look: PoolLook) -> "array[float]":
        radius, picture, angle = look.shape
        of_picture: tuple[float, ...] = (0,) * 5
        if picture is not None:
            if picture not in self._pictures:
                self._pictures[picture] = self._gpu.heap.store(np.asarray(picture.image, np.uint32).ravel())
            # A float could not hold the start in one piece.
            of_picture = (*picture.image.size, angle, *divmod(self._pictures[picture].start, 1 << 16))
        return array("f", (look.shape.reach, radius, *look.color, look.strength, *of_picture))

    def _resize(self, width: int, height: int) -> None:
        ctx = self._gpu.ctx
        texture = ctx.texture((width, height), filter=(ctx.NEAREST, ctx.NEAREST))
        self._target = ctx.framebuffer(color_attachments=[texture])

    def _draw(self) -> None:
        width, height = self._target.size
        if self.area.w > width or self.area.h > height:
            self._resize(max(self.area.w, width), max(self.area.h, height))
        red, green, blue = (round(255 * level) for level in self._night[:3])
        self._target.viewport = 0, 0, *self.area.size
        self._gpu.use()
        with self._target.activate():
            gl.glClearColor(red / 255, green / 255, blue / 255, 1)
            gl.glClear(gl.GL_COLOR_BUFFER_BIT)
            night = red, green, blue, self._night.luma
            for shader, run in self._runs:
                shader.set(area_size=self.area.size, night=night)
                shader.draw(self._geometry, run, True, self._gpu.ctx.BLEND_ADDITIVE)

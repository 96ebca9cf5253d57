"""What each window holds: the shaders, and the present colours of every palette in use."""

from functools import cached_property, partial
from importlib.resources import files
from typing import Any
from weakref import WeakKeyDictionary, WeakValueDictionary, finalize, ref

from arcade import ArcadeContext
from arcade.gl import Geometry
from arcade.gl.types import BlendFunction

from ..maps.tile_image import TileImage
from ..palette.palette import Palette
from .heap import Block, Heap

ATLAS_UNIT, UV_UNIT, HEAP_UNIT, LIGHT_UNIT = range(4)


def _source(name: str) -> str:
    return (files(__package__) / "shaders" / name).read_text("utf-8")


class Shader:
    """A program that turns points into quads. It skips what has not changed: each GL call costs a microsecond."""

    def __init__(self, ctx: ArcadeContext, name: str, **units: int) -> None:
        self._ctx = ctx
        self._program = ctx.program(
            vertex_shader=_source(f"{name}.vert"),
            geometry_shader=ctx.shader_inc(_source(f"{name}.geom")),
            fragment_shader=_source(f"{name}.frag").replace("#include heap.glsl", _source("heap.glsl")),
        )
        self._values: dict[str, object] = {}
        self.set(heap=HEAP_UNIT, **units)

    def set(self, **uniforms: object) -> None:
        for name, value in uniforms.items():
            if self._values.get(name) != value:
                self._program[name] = self._values[name] = value

    def draw(self, points: Geometry, count: int, blend: bool, function: BlendFunction | None) -> None:
        """Draw, and leave blending off, as Arcade's sprite lists do."""
        ctx: Any = self._ctx
        before, function = ctx.blend_func, function or ctx.BLEND_DEFAULT
        (ctx.enable if blend else ctx.disable)(ctx.BLEND)
        ctx.blend_func = function  # always, since pyglet's text sets it behind Arcade's back
        points.render(self._program, mode=ctx.POINTS, vertices=count)
        ctx.disable(ctx.BLEND)
        if function != before:
            ctx.blend_func = before


class Colors:
    """A palette on the GPU. It is kept current for as long as something holds this."""

    def __init__(self, palette: Palette, daylight: float, heap: Heap, stale: set["ref[Colors]"]) -> None:
        self.palette, self.daylight = palette, daylight
        changed = partial(stale.add, ref(self))
        palette.watch(changed)
        finalize(self, palette.unwatch, changed).atexit = False
        self.block = heap.store(palette.current(daylight))


class Gpu:
    def __init__(self, ctx: ArcadeContext) -> None:
        self.ctx, self.heap = ctx, Heap(ctx)
        self._colors: WeakValueDictionary[tuple[Palette, float], Colors] = WeakValueDictionary()
        self._stale: set[ref[Colors]] = set()
        self._stamps: WeakKeyDictionary[TileImage, Block] = WeakKeyDictionary()

    @staticmethod
    def of(ctx: ArcadeContext) -> "Gpu":
        """Return a context's own. The context holds it, so that they are freed together."""
        gpu: Gpu = vars(ctx).get(__name__) or vars(ctx).setdefault(__name__, Gpu(ctx))
        return gpu

    def colors(self, palette: Palette, daylight: float = 0.0) -> Colors:
        if (colors := self._colors.get((palette, daylight))) is None:
            colors = self._colors[palette, daylight] = Colors(palette, daylight, self.heap, self._stale)
        return colors

    def stamp(self, stamp: TileImage) -> Block:
        """Return the block that holds a stamp's entries, row by row."""
        if (block := self._stamps.get(stamp)) is None:
            block = self._stamps[stamp] = self.heap.store(stamp.entries.reshape(-1))
        return block

    def use(self) -> None:
        """Send the palettes that have changed, and bind the heap."""
        stale, write = self._stale, self.heap.write
        while stale:
            if colors := stale.pop()():
                write(colors.block, colors.palette.current(colors.daylight))
        self.heap.use(HEAP_UNIT)

    @cached_property
    def sprite_shader(self) -> Shader:
        return Shader(self.ctx, "sprite", sprite_texture=ATLAS_UNIT, uv_texture=UV_UNIT)

    @cached_property
    def map_shader(self) -> Shader:
        return Shader(self.ctx, "map", light=LIGHT_UNIT)

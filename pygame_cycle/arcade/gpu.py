"""What each window holds: the shaders, and the present colours of every palette in use."""

from functools import cached_property, partial
from importlib.resources import files
from weakref import WeakKeyDictionary, WeakValueDictionary, finalize, ref

from arcade import ArcadeContext
from arcade.gl import Program

from ..core.palette import Palette
from ..tiled.stamps import Stamp
from .heap import Block, Heap

HEAP_UNIT, LIGHT_UNIT = 2, 3
"""Arcade's sprite lists bind texture units 0 and 1."""


def _source(name: str) -> str:
    return (files(__package__) / "shaders" / name).read_text("utf-8")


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
        self._stamps: WeakKeyDictionary[Stamp, Block] = WeakKeyDictionary()

    @staticmethod
    def of(ctx: ArcadeContext) -> "Gpu":
        """Return a context's own. The context holds it, so that they are freed together."""
        gpu: Gpu = vars(ctx).get(__name__) or vars(ctx).setdefault(__name__, Gpu(ctx))
        return gpu

    def colors(self, palette: Palette, daylight: float = 0.0) -> Colors:
        if (colors := self._colors.get((palette, daylight))) is None:
            colors = self._colors[palette, daylight] = Colors(palette, daylight, self.heap, self._stale)
        return colors

    def stamp(self, stamp: Stamp) -> Block:
        """Return the block that holds a stamp's entries, row by row."""
        if (block := self._stamps.get(stamp)) is None:
            block = self._stamps[stamp] = self.heap.store(stamp.entries.reshape(-1))
        return block

    def use(self) -> None:
        """Send the palettes that have changed, and bind the heap."""
        while self._stale:
            if colors := self._stale.pop()():
                self.heap.write(colors.block, colors.palette.current(colors.daylight))
        self.heap.use(HEAP_UNIT)

    @cached_property
    def sprite_program(self) -> Program:
        return self._program("sprite", sprite_texture=0, uv_texture=1)

    @cached_property
    def map_program(self) -> Program:
        return self._program("map", light=LIGHT_UNIT)

    def _program(self, name: str, **units: int) -> Program:
        program = self.ctx.program(
            vertex_shader=_source(f"{name}.vert"),
            geometry_shader=self.ctx.shader_inc(_source(f"{name}.geom")),
            fragment_shader=_source(f"{name}.frag").replace("#include heap.glsl", _source("heap.glsl")),
        )
        for sampler, unit in {"heap": HEAP_UNIT, **units}.items():
            program[sampler] = unit
        return program

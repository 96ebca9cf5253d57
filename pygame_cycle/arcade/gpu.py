"""What each window holds: the shaders, and the present colours of every palette in use."""

import re
from collections.abc import Callable
from functools import cached_property
from importlib.resources import files
from typing import Any
from weakref import WeakKeyDictionary, WeakSet, WeakValueDictionary, ref

from arcade import ArcadeContext
from arcade.gl import Geometry
from arcade.gl.types import BlendFunction

from ..colors import Packed
from ..maps.pools import RIM
from ..maps.tile_image import TileImage
from ..palette.live import LiveColors
from ..palette.stage import Stage
from .batch_mirror import BatchMirror
from .heap import Block, Heap

ColorView = Callable[[LiveColors], Packed]
"""Gives a palette's present colours in some light."""
ATLAS_UNIT, UV_UNIT, HEAP_UNIT, LIGHT_UNIT = range(4)
BACKDROP_UNIT, DAYLIGHT_UNIT = 9, 10
_SPRITE_UNITS = {"heap": HEAP_UNIT, "sprite_texture": ATLAS_UNIT, "uv_texture": UV_UNIT}
_BLEND_UNITS = {"backdrop": BACKDROP_UNIT, "daylight_texture": DAYLIGHT_UNIT}
GLOW_UNITS = {"drawn": 4, "reflected": 5, "whole": 6, "in_the_dark": 7, "screen": 8}


def shines(colors: LiveColors) -> bool:
    """Return whether some of a palette needs no light to be seen: it has a glow, or is flashing."""
    return any(colors.lighting.flash[3:]) or bool(colors.plan.glows)


def _source(name: str) -> str:
    return (files(__package__) / "shaders" / name).read_text("utf-8")


class Shader:
    """A program that turns points into quads. It skips what has not changed: each GL call costs a microsecond."""

    def __init__(self, ctx: ArcadeContext, name: str, variant: str = "", **constants: float) -> None:
        """`variant` holds the names to define for the fragment shader."""
        self._ctx = ctx
        fragment = re.sub(r"#include (\S+)", lambda line: _source(line[1]), _source(f"{name}.frag"))
        defines = "".join(f"#define {word}\n" for word in variant.split())
        self._program = ctx.program(
            vertex_shader=_source(f"{name}.vert"),
            geometry_shader=ctx.shader_inc(_source(f"{name}.geom")),
            fragment_shader=fragment.replace("\n", f"\n{defines}", 1),
        )
        self._values: dict[str, object] = {}
        self.set(**constants)

    def set(self, **uniforms: object) -> None:
        for name, value in uniforms.items():
            if self._values.get(name) != value:
                self._program[name] = self._values[name] = value

    def draw(self, points: Geometry, run: range, blend: bool, function: BlendFunction | None) -> None:
        """Draw some of the points, and leave blending off, as Arcade's sprite lists do."""
        if not run:
            return
        ctx: Any = self._ctx
        before, function = ctx.blend_func, function or ctx.BLEND_DEFAULT
        (ctx.enable if blend else ctx.disable)(ctx.BLEND)
        ctx.blend_func = function  # always, since pyglet's text sets it behind Arcade's back
        points.render(self._program, mode=ctx.POINTS, first=run.start, vertices=len(run))
        ctx.disable(ctx.BLEND)
        if function != before:
            ctx.blend_func = before


class GpuPalette:
    """A palette on the GPU. It is kept current for as long as something holds this."""

    def __init__(
        self, colors: LiveColors, view: ColorView, heap: Heap, stale: set["ref[GpuPalette]"]
    ) -> None:
        self.colors = colors
        self.view = view
        self._stale = stale
        self._weak = ref(self)
        colors.watch(self, reads_table=view is LiveColors.current)
        self.block = heap.store(view(colors))

    def colors_changed(self) -> None:
        self._stale.add(self._weak)


class Gpu:
    def __init__(self, ctx: ArcadeContext) -> None:
        self.ctx, self.heap = ctx, Heap(ctx)
        self._colors: WeakValueDictionary[tuple[LiveColors, ColorView], GpuPalette] = WeakValueDictionary()
        self._stale: set[ref[GpuPalette]] = set()
        self.shining: WeakSet[GpuPalette] = WeakSet()
        """The palettes for which `shines` holds, as of the last `use`."""
        self._mirrors: dict[ref[Stage], BatchMirror] = {}
        self._sprite_shaders: dict[tuple[bool, bool], Shader] = {}
        self._tiles: WeakKeyDictionary[TileImage, Block] = WeakKeyDictionary()

    @staticmethod
    def of(ctx: ArcadeContext) -> "Gpu":
        """Return a context's own. The context holds it, so that they are freed together."""
        gpu: Gpu = vars(ctx).get(__name__) or vars(ctx).setdefault(__name__, Gpu(ctx))
        return gpu

    def palette(self, colors: LiveColors, view: ColorView = LiveColors.current) -> GpuPalette:
        if (palette := self._colors.get((colors, view))) is None:
            palette = self._colors[colors, view] = GpuPalette(colors, view, self.heap, self._stale)
            if view is LiveColors.current:
                self._note_shine(palette)
                if ref(colors.stage) not in self._mirrors:
                    self._mirrors[ref(colors.stage)] = BatchMirror(self.heap)
                self._mirrors[ref(colors.stage)].add(palette)
        return palette

    def tile(self, image: TileImage) -> Block:
        """Return the block that holds a tile's entries, row by row and frame by frame."""
        if (block := self._tiles.get(image)) is None:
            block = self._tiles[image] = self.heap.store(image.entries.reshape(-1))
        return block

    def use(self) -> None:
        """Send the palettes that have changed, and bind the heap."""
        for weak, mirror in list(self._mirrors.items()):
            if stage := weak():
                self._stale.difference_update(mirror.catch_up(stage))
            else:
                del self._mirrors[weak]
        stale, write = self._stale, self.heap.write
        while stale:
            if palette := stale.pop()():
                write(palette.block, palette.view(palette.colors))
                if palette.view is LiveColors.current:
                    self._note_shine(palette)
        self.heap.use(HEAP_UNIT)

    def _note_shine(self, palette: GpuPalette) -> None:
        if shines(palette.colors):
            self.shining.add(palette)
        elif self.shining:
            self.shining.discard(palette)

    def sprite_shader(self, is_smooth: bool, blends: bool = False) -> Shader:
        """Each kind is a program of its own, since a software renderer pays for both sides of a branch."""
        if (is_smooth, blends) not in self._sprite_shaders:
            variant = ("SMOOTH" if is_smooth else "CRISP") + (" BLENDS" if blends else "")
            units = _SPRITE_UNITS | (_BLEND_UNITS if blends else {})
            shader = Shader(self.ctx, "sprite", variant, smoothing=float(is_smooth), **units)
            self._sprite_shaders[is_smooth, blends] = shader
        return self._sprite_shaders[is_smooth, blends]

    @cached_property
    def map_shader(self) -> Shader:
        return Shader(self.ctx, "map", heap=HEAP_UNIT, light=LIGHT_UNIT)

    @cached_property
    def multiplying_map_shader(self) -> Shader:
        return Shader(self.ctx, "map", "MULTIPLIES", heap=HEAP_UNIT, light=LIGHT_UNIT)

    @cached_property
    def blending_map_shader(self) -> Shader:
        return Shader(self.ctx, "map", "BLENDS", heap=HEAP_UNIT, light=LIGHT_UNIT, backdrop=BACKDROP_UNIT)

    @cached_property
    def round_pool_shader(self) -> Shader:
        return Shader(self.ctx, "pools", rim=RIM)

    @cached_property
    def shaped_pool_shader(self) -> Shader:
        return Shader(self.ctx, "pools", "SHAPED", heap=HEAP_UNIT)

    @cached_property
    def light_shader(self) -> Shader:
        return Shader(self.ctx, "light", pools=LIGHT_UNIT)

    @cached_property
    def glowing_light_shader(self) -> Shader:
        return Shader(self.ctx, "light", "GLOWS", pools=LIGHT_UNIT, **GLOW_UNITS)

"""A sprite list whose shader looks colours up."""

from array import array
from types import EllipsisType
from typing import Any, NamedTuple, cast
from weakref import ref

from arcade import SpriteList, SpriteType, Texture, get_window, gl
from arcade.gl.types import BlendFunction, OpenGlFilter, PyGLenum
from arcade.texture_atlas import TextureAtlasBase

from .atlas_painter import atlas_shines
from .copying import OnGpu
from .draw_log import note
from .gpu import ATLAS_UNIT, UV_UNIT, Gpu, GpuPalette, Shader
from .plane import Plane, is_normal
from .texture import CycleTexture

_PLAIN = -1


class _Gate:
    """Stands before a list's atlas, so that a `CycleTexture` goes in as entries, which all its teams share."""

    def __init__(self, atlas: TextureAtlasBase) -> None:
        self.atlas = atlas

    def add(self, texture: Texture) -> object:
        return self.atlas.add(texture.encoded if isinstance(texture, CycleTexture) else texture)


class _CycleListDrawing(NamedTuple):
    sprites: "ref[CycleSpriteList[Any]]"
    blend_function: BlendFunction | None

    def shines(self) -> bool:
        return (sprites := self.sprites()) is not None and sprites.shines()

    def blends(self) -> bool:
        return (sprites := self.sprites()) is not None and sprites.blends(self.blend_function)

    def draw_again(self, plane: Plane) -> None:
        if (sprites := self.sprites()) is not None:
            sprites.draw_again(plane, self.blend_function)


class CycleSpriteList(OnGpu, SpriteList[SpriteType]):
    """An `arcade.SpriteList` that draws any mix of `CycleSprite`s and plain sprites in one call."""

    DEFAULT_TEXTURE_FILTER = gl.NEAREST, gl.NEAREST
    _instead = "Save each sprite's position and its picture's path, and make a new list."
    _colors: dict[SpriteType, GpuPalette]
    _starts: "array[int]"
    """Where in the heap the palette of each slot's sprite starts."""
    _starts_changed: bool
    _starts_buffer: gl.Buffer
    _shader: Shader
    _filters: tuple[PyGLenum, PyGLenum]

    def draw(
        self,
        *,
        filter: PyGLenum | OpenGlFilter | EllipsisType | None = ...,
        pixelated: bool | None = None,
        blend_function: BlendFunction | None = None,
    ) -> None:
        """Draw the sprites: crisp, unless given `filter=arcade.gl.LINEAR` or, alone, `pixelated=False`."""
        if self.sprite_list and self._visible:
            self._get_ready(filter, pixelated)
            self._draw_run(range(len(self.sprite_list)), blend_function)
            self._note_drawn(blend_function)

    # These three are for a `LightMap`, which draws a list again in other colours.

    def shines(self) -> bool:
        return self._initialized and (bool(self._shining_palettes()) or atlas_shines(self.atlas))

    def blends(self, blend_function: BlendFunction | None) -> bool:
        return not is_normal(blend_function)

    def draw_again(self, plane: Plane, blend_function: BlendFunction | None) -> None:
        if self.sprite_list:
            self._get_ready_again(plane)
            self._draw_run(range(len(self.sprite_list)), plane.blend_function(blend_function))

    def _note_drawn(self, blend_function: BlendFunction | None) -> None:
        note(_CycleListDrawing(ref(self), blend_function), self.ctx)

    def _shining_palettes(self) -> set[GpuPalette]:
        return set(self._gpu.shining).intersection(self._colors.values()) if self._gpu.shining else set()

    def _get_ready_again(self, plane: Plane) -> None:
        self._write_sprite_buffers_to_gpu()
        changed = set(self._colors.values()) if plane.is_dark else self._shining_palettes()
        others = {own.block.start: plane.palette(own.colors).block.start for own in changed}
        self._send_starts(array("i", map(others.get, self._starts, self._starts)))
        self._starts_changed = True
        self._use(plane.atlas(self._gate.atlas))

    def _get_ready(
        self, filter: PyGLenum | OpenGlFilter | EllipsisType | None = ..., pixelated: bool | None = None
    ) -> None:
        if filter is ...:  # A Scene passes pixelated=False unasked, but always with a filter, if only None.
            filter = gl.LINEAR if pixelated is False else None
        chosen: Any = filter or (gl.NEAREST if pixelated else self.DEFAULT_TEXTURE_FILTER)
        self._filters = (chosen, chosen) if isinstance(chosen, int) else tuple(chosen)
        self._write_sprite_buffers_to_gpu()
        if self._starts_changed:
            self._send_starts(self._starts)
            self._starts_changed = False
        self._use(self._gate.atlas)

    def _send_starts(self, starts: "array[int]") -> None:
        self._starts_buffer.orphan(size=4 * len(starts))
        self._starts_buffer.write(starts)

    def _use(self, atlas: TextureAtlasBase) -> None:
        self._shader = self._choose_shader(is_smooth=gl.NEAREST not in self._filters)
        self._shader.set(list_color=self._color)
        if atlas.texture.filter != self._filters:
            atlas.texture.filter = self._filters
        atlas.texture.use(ATLAS_UNIT)
        atlas.use_uv_texture(UV_UNIT)
        self._gpu.use()

    def _choose_shader(self, is_smooth: bool) -> Shader:
        return self._gpu.sprite_shader(is_smooth)

    def _draw_run(self, run: range, blend_function: BlendFunction | None) -> None:
        self._shader.draw(self.data.geometry, run, self._blend, blend_function)

    @property
    def atlas(self) -> TextureAtlasBase | None:
        return self._atlas.atlas if isinstance(self._atlas, _Gate) else self._atlas

    def insert(self, index: int, sprite: SpriteType) -> None:
        super().insert(index, sprite)
        self._sprite_index_changed = True  # which Arcade forgets

    def remove(self, sprite: SpriteType) -> None:
        super().remove(sprite)
        self._release(sprite)

    def pop(self, index: int = -1) -> SpriteType:
        # Arcade counts a negative index from the end of its buffer, not of the list.
        sprite = super().pop(index + len(self) if -len(self) <= index < 0 else index)
        self._release(sprite)
        return sprite

    def __setitem__(self, index: int, sprite: SpriteType) -> None:
        replaced = self[index]
        super().__setitem__(index, sprite)
        if replaced is not sprite:
            self._release(replaced)

    def _release(self, sprite: SpriteType) -> None:
        if self._initialized:
            self._colors.pop(sprite, None)

    def _init_deferred(self) -> None:
        """Make the GPU's side: when there is a window, and again after `clear`."""
        if self._initialized:
            return
        ctx = get_window().ctx
        self._gpu = Gpu.of(ctx)
        self._gate = _Gate(self.atlas or ctx.default_atlas)
        self._atlas = cast(Any, self._gate)
        self._colors, self._starts, self._starts_changed = {}, array("i"), False
        self._starts_buffer = ctx.buffer(reserve=4)
        super()._init_deferred()
        geometry: Any = self.data.geometry
        geometry.append_buffer_description(gl.BufferDescription(self._starts_buffer, "1i", ["in_palette"]))

    def _update_all(self, sprite: SpriteType) -> None:
        super()._update_all(sprite)
        self._update_palette(sprite)

    def _update_texture(self, sprite: SpriteType) -> None:
        super()._update_texture(sprite)
        self._update_palette(sprite)

    def _update_palette(self, sprite: SpriteType) -> None:
        if not self._initialized:
            return
        texture, slot, start = sprite.texture, self.sprite_slot[sprite], _PLAIN
        if isinstance(texture, CycleTexture):
            colors = self._colors[sprite] = self._gpu.palette(texture.source.colors)
            start = colors.block.start
        else:
            self._release(sprite)
        if slot >= len(self._starts):
            self._starts.extend([_PLAIN] * (slot + 1))
        self._starts[slot], self._starts_changed = start, True

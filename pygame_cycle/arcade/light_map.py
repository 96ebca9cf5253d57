"""`LightMap`: light for all that an Arcade game has drawn."""

import arcade
from arcade import ArcadeContext
from arcade.gl import BufferDescription
from pyglet import gl

from ..effects.lighting import PLAIN, Light, Lighting
from ..maps.lamps import Lamps
from ..maps.level import Level
from ..maps.scene_light import SceneLight
from ..palette.stage import Stage
from .cycle_map import CycleMap
from .draw_log import mark, readers
from .glow_planes import GlowPlanes
from .gpu import Gpu, Shader
from .place import MapPlace
from .pool_texture import PoolTexture
from .tilemap import LiveTileMap
from .view import pixels_seen

_NO_MAP = MapPlace()
_MULTIPLY_AND_ADD = gl.GL_ONE, gl.GL_SRC1_COLOR, gl.GL_ZERO, gl.GL_ONE


class LightMap(SceneLight):
    """As `pc.LightMap`: it lights all that has been drawn, plain sprites and the sky included.

    With no `level`, a lamp's x and y are in Arcade's world. With one, they are that map's pixels.
    `level` may also be a `CycleMap` or a map from `load_tilemap`. Glows and flashes shine through it.
    """

    def __init__(
        self, level: Level | CycleMap | LiveTileMap | None = None, *, stage: Stage | None = None
    ) -> None:
        if isinstance(level, arcade.TileMap) and not isinstance(level, LiveTileMap):
            raise ValueError(
                "This map is from arcade.load_tilemap, so it has no lamps or glows. Load it with "
                "pygame_cycle.arcade.load_tilemap, or give LightMap no map."
            )
        self._level = level.level if isinstance(level, CycleMap | LiveTileMap) else level
        super().__init__(self._level, stage)
        self._pass: _LightPass | None = None
        self._last_drawn = -1
        readers.add(self)

    def draw(self) -> None:
        """Light what the active camera sees. Draw the scene first, and the HUD afterwards."""
        lighting = self.lighting
        since, self._last_drawn = self._last_drawn, mark()
        if lighting.scene == PLAIN and lighting.cover == PLAIN:
            return
        ctx = arcade.get_window().ctx
        if self._pass is None or self._pass.ctx is not ctx:
            self._pass = _LightPass(self._level, self.lamps, ctx)
        self._pass.draw(lighting, self.stage.time, since)


class _LightPass:
    """The part of a `LightMap` that belongs to one window."""

    def __init__(self, level: Level | None, lamps: Lamps, ctx: ArcadeContext) -> None:
        self.ctx = ctx
        self._level = level
        self._lamps = lamps
        self._gpu = Gpu.of(ctx)
        self._pools = PoolTexture(lamps, self._gpu, y_runs_up=level is None)
        self._glows = GlowPlanes(self._gpu)
        self._point = ctx.geometry([BufferDescription(ctx.buffer(data=bytes(4)), "1f", ["in_depth"])])

    def draw(self, lighting: Lighting, seconds: float, since: int) -> None:
        ctx, night, cover = self.ctx, lighting.scene, lighting.cover
        place = _NO_MAP if self._level is None else MapPlace.of(self._level)
        if tests_depth := ctx.is_enabled(ctx.DEPTH_TEST):
            ctx.disable(ctx.DEPTH_TEST)  # type: ignore[no-untyped-call]
        has_glows = night != PLAIN and self._glows.use(lighting.dusk, since)
        shader = self._gpu.glowing_light_shader if has_glows else self._gpu.light_shader
        if self._lamps.shine(lighting):
            self._use_pools(shader, place, night, seconds)
        else:
            shader.set(pools_size=(0, 0))
        shader.set(
            night=night[:3],
            cover=(cover.add_r / 255, cover.add_g / 255, cover.add_b / 255, cover.r),
        )
        shader.draw(self._point, range(1), True, _MULTIPLY_AND_ADD)
        if tests_depth:
            ctx.enable(ctx.DEPTH_TEST)

    def _use_pools(self, shader: Shader, place: MapPlace, night: Light, seconds: float) -> None:
        target, pools = self.ctx.active_framebuffer, self._pools
        area, shrink = pixels_seen(
            self.ctx.projection_matrix, self.ctx.view_matrix, target.viewport, target.scissor, place
        )
        pools.use(area, shrink, night, seconds)
        scale = 1 / (place.scaling * shrink)
        x, y = place.origin
        shader.set(
            to_pools=(scale, -scale, x / shrink - pools.area.x, y / shrink - pools.area.y),
            pools_size=pools.area.size,
        )

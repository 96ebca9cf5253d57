"""Lets glows and flashes shine through a `LightMap`.

What the game has drawn is drawn again off screen, into *planes* that each have other colours. `light.frag` compares
them with the screen, to see what shapes or text have covered since.
"""

from functools import partial
from itertools import groupby
from operator import itemgetter

from arcade.gl import Framebuffer
from pygame import Rect
from pyglet import gl

from ..effects.lighting import DARK, Light, Shading
from ..maps.blending import present_shading
from ..palette.live import LiveColors
from .draw_log import CameraState, Drawing, drawn_since
from .gpu import GLOW_UNITS, Gpu
from .plane import Plane


def _whole(colors: LiveColors, dusk: bool) -> Shading:
    """Return a palette's own light, with its glows switched for a light map's dusk."""
    drawn = present_shading(colors)
    return Shading(drawn.ordinary, drawn.glowing, dusk or drawn.dusk)


def _flash_light(colors: LiveColors) -> tuple[float, ...]:
    """Return the levels that a palette's flashes add to it."""
    lighting = colors.lighting
    return lighting.flash.then(Light(*lighting.cover[:3]))[3:]


def _reflected(colors: LiveColors, dusk: bool) -> Shading:
    """Return the part of `_whole` that needs light to be seen."""
    ordinary, _, dusk = _whole(colors, dusk)
    less_flash = Light(1, 1, 1, *(-level for level in _flash_light(colors)))
    return Shading(ordinary.then(less_flash), DARK, dusk)


def _shining(colors: LiveColors, dusk: bool) -> Shading:
    """Return the rest of `_whole`."""
    _, glowing, dusk = _whole(colors, dusk)
    return Shading(Light(0, 0, 0, *_flash_light(colors)), glowing, dusk)


_LIGHTS = {
    dusk: [partial(light, dusk=dusk) for light in (_reflected, _whole, _shining)] for dusk in (False, True)
}


def _has_alpha(target: Framebuffer) -> bool:
    if target.is_default:
        return (target.ctx.window.config.alpha_size or 0) >= 8
    return target.color_attachments[0].components == 4


class GlowPlanes:
    def __init__(self, gpu: Gpu) -> None:
        self._gpu = gpu
        self._ctx = gpu.ctx
        self._dusk: bool | None = None
        self._planes: dict[str, Plane] = {}
        self._targets: dict[str, Framebuffer] = {}
        self._size = 1, 1

    def use(self, dusk: bool, since: int) -> bool:
        """If anything shines, draw the planes, copy the screen, and give them to the glowing light's shader.

        Return whether anything does. Only what was drawn after the `mark` given as `since` counts.
        """
        for plane in self._planes.values():
            plane.start_frame()
        calls = drawn_since(since, self._ctx)
        first = next((at for at, (_, drawing) in enumerate(calls) if drawing.shines()), None)
        if first is None:
            return False
        # What lies under all that shines can be read from the screen, unless something has blended with it.
        has_blends = any(drawing.blends() for _, drawing in calls[first:])
        calls = calls if has_blends else calls[first:]

        camera = CameraState.of(self._ctx)
        seen = Rect(camera.viewport).clip(camera.scissor)
        self._make_room(*seen.bottomright)
        self._follow_dusk(dusk)
        planes = {name: plane for name, plane in self._planes.items() if has_blends or not plane.is_dark}
        for name, plane in planes.items():
            self._draw(plane, self._target(name), calls, seen)
        camera.look(self._ctx)

        for name in *planes, "screen":
            self._target(name).color_attachments[0].use(GLOW_UNITS[name])
        seen = seen.clip((0, 0), self._size)
        gl.glCopyTexSubImage2D(gl.GL_TEXTURE_2D, 0, *seen.topleft, *seen)
        has_alpha = _has_alpha(self._ctx.active_framebuffer)
        self._gpu.glowing_light_shader.set(has_blends=has_blends, screen_has_alpha=has_alpha)
        return True

    def _draw(
        self, plane: Plane, target: Framebuffer, calls: list[tuple[CameraState, Drawing]], seen: Rect
    ) -> None:
        with target.activate():
            target.scissor = seen.x, seen.y, seen.w, seen.h
            gl.glClearColor(0, 0, 0, plane.light is None)
            gl.glClear(gl.GL_COLOR_BUFFER_BIT)
            for camera, run in groupby(calls, itemgetter(0)):
                camera.look(self._ctx)
                target.viewport = camera.viewport
                target.scissor = tuple(seen.clip(camera.scissor))
                for _, drawing in run:
                    drawing.draw_again(plane)

    def _follow_dusk(self, dusk: bool) -> None:
        if dusk != self._dusk:
            self._dusk = dusk
            reflected, whole, shining = _LIGHTS[dusk]
            self._planes = {
                "drawn": Plane(self._gpu),
                "reflected": Plane(self._gpu, reflected),
                "whole": Plane(self._gpu, whole),
                "in_the_dark": Plane(self._gpu, shining, is_dark=True),
            }

    def _make_room(self, width: int, height: int) -> None:
        if width > self._size[0] or height > self._size[1]:
            self._size = max(width, self._size[0]), max(height, self._size[1])
            self._targets.clear()

    def _target(self, name: str) -> Framebuffer:
        if name not in self._targets:
            self._targets[name] = self._ctx.framebuffer(color_attachments=[self._ctx.texture(self._size)])
        return self._targets[name]

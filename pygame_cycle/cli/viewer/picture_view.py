"""The middle of the window: the picture, with what is picked lit up, and the tools' marks over it."""

import math

import numpy as np
import pygame

from ...colors import RGB_BITS, Packed
from ...images.indexing import look_up
from ...images.sdl import rows_of
from ...images.still import surface_of
from ...palette.entries import Flags
from ...palette.playback import Playback
from ...teams.shades import brightness
from ..document import Document
from ..map_document import MapDocument
from ..picture_document import PictureDocument
from .camera import Camera
from .editor import Editor
from .picking import Pick
from .theme import ACCENT, BACKDROP, TEXT, checkerboard
from .tools import LAMP_HANDLE, REMOVE, Point, Tools, direction_degrees, draw_stroke

_DIM, _HAZE = 0xC0121318, 0xD0BCC0C8
"""What covers the pixels that are not picked, as ARGB: dark, unless the picked ones are too."""
_DARK = 56
_ADDING, _REMOVING = (255, 200, 87, 130), (255, 70, 90, 130)


class PictureView:
    def __init__(self, editor: Editor, camera: Camera, tools: Tools) -> None:
        self._editor = editor
        self._camera = camera
        self._tools = tools
        editor.preview.rehearse = self._rehearse
        self._colors: Packed | None = None
        self._picture: tuple[object, pygame.Surface] | None = None
        self._lit: tuple[object, Flags, int] | None = None
        self._shade: tuple[object, pygame.Surface] | None = None
        self._stroke: tuple[object, pygame.Surface, int] | None = None

    def draw(self, screen: pygame.Surface, lit: Pick, mouse: Point) -> None:
        camera = self._camera
        screen.set_clip(camera.port)
        screen.fill(BACKDROP)
        if seen := camera.on_screen(camera.area).clip(camera.port):
            self._draw_document(screen, seen)
            if lit:
                screen.blit(self._shade_of(lit), camera.on_screen(camera.area))
        self._draw_marks(screen, mouse)
        screen.set_clip(None)

    def _draw_document(self, screen: pygame.Surface, seen: pygame.Rect) -> None:
        document, camera = self._editor.preview.document, self._camera
        board = checkerboard(screen.size)
        if isinstance(document, MapDocument):
            screen.blit(board, seen, seen)
            self._draw_map(document, screen.subsurface(seen), seen)
            return
        assert isinstance(document, PictureDocument)
        colors = self._editor.preview.colors()
        place = camera.on_screen(camera.area)
        key = camera.area, place, seen, _frame_of(document)
        if colors is not self._colors or self._picture is None or self._picture[0] != key:
            self._colors = colors
            pixels = surface_of(look_up(colors, document.showing(camera.area, camera.step)))
            picture = board.subsurface(seen).copy()
            picture.blit(_scaled(pixels, place.size), place.move(-seen.x, -seen.y))
            self._picture = key, picture
        screen.blit(self._picture[1], seen)

    def _draw_map(self, document: MapDocument, target: pygame.Surface, seen: pygame.Rect) -> None:
        corner = pygame.Vector2(self._camera.to_picture(seen.topleft)) + document.level.frame.topleft
        document.level.draw(target, corner.elementwise() + 1e-6, zoom=self._camera.zoom)

    def _rehearse(self, document: Document) -> None:
        seen = self._camera.on_screen(self._camera.area).clip(self._camera.port)
        if seen and isinstance(document, MapDocument):
            self._draw_map(document, pygame.Surface(seen.size, 0, 32), seen)

    def _shade_of(self, pick: Pick) -> pygame.Surface:
        """Return what dims all but the picked pixels."""
        art, camera = self._editor.art, self._camera
        if self._lit is None or self._lit[0] != (art, pick):
            rows = pick.rows(art) & (art.entries.table > RGB_BITS)
            is_dark = rows.any() and brightness(art.entries.table[rows]).max() <= _DARK
            self._lit = (art, pick), pick.region(art) if pick.paint else rows, _HAZE if is_dark else _DIM
        size = camera.on_screen(camera.area).size
        key = art, pick, camera.area, size, _frame_of(art.document)
        if self._shade is None or self._shade[0] != key:
            _, flags, cover = self._lit
            lit = look_up(flags, (art.spots if pick.paint else art.rows_in)(camera.area, camera.step))
            shade = pygame.Surface(lit.shape[::-1], pygame.SRCALPHA, 32)
            np.multiply(~lit, np.uint32(cover), out=rows_of(shade))
            self._shade = key, _scaled(shade, size)
        return self._shade[1]

    def _draw_marks(self, screen: pygame.Surface, mouse: Point) -> None:
        tools, camera, effect = self._tools, self._camera, self._editor.effect
        if tools.paints and tools.drag:
            self._draw_stroke(screen)
        if tools.paints and camera.port.collidepoint(mouse):
            _ring(screen, TEXT, mouse, max(tools.brush / 2, 2))
        elif (pixel := camera.pixel_at(mouse)) and camera.zoom >= 4:
            pygame.draw.rect(screen, TEXT, camera.on_screen(pygame.Rect(pixel, (1, 1))).inflate(2, 2), 1)
        for at, place in tools.lamps().items():
            is_chosen = at == self._editor.state.chosen
            if is_chosen or tools.tool == "Lamp":
                _ring(screen, ACCENT if is_chosen else TEXT, place, LAMP_HANDLE)
        if tools.aims and effect:
            if tools.drag and tools.drag.moved:
                start = pygame.Vector2(tools.drag.points[0])
                length = max(math.dist(start, tools.drag.points[-1]), 30)
            else:
                start, length = pygame.Vector2(camera.port.x + 52, camera.port.y + 52), 32
                pygame.draw.aacircle(screen, BACKDROP, start, 40)
            heading = pygame.Vector2(1, 0).rotate(-direction_degrees(effect.values.get("direction")))
            is_dial = not (tools.drag and tools.drag.moved)
            _arrow(screen, start - heading * (length * is_dial), start + heading * length)

    def _draw_stroke(self, screen: pygame.Surface) -> None:
        drag = self._tools.drag
        assert drag
        if self._stroke is None or self._stroke[0] is not drag:
            self._stroke = drag, pygame.Surface(screen.size, pygame.SRCALPHA), 0
        _, layer, drawn = self._stroke
        draw_stroke(
            layer, _REMOVING if drag.mode == REMOVE else _ADDING, drag.points[drawn:], self._tools.brush
        )
        self._stroke = drag, layer, len(drag.points) - 1
        screen.blit(layer)


def _frame_of(document: Document) -> int:
    flipbook = document.flipbook if isinstance(document, PictureDocument) else None
    if flipbook is None:
        return 0
    return Playback(flipbook.clock, once=flipbook.once).frame_at(document.colors.stage.time)[0]


def _scaled(surface: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    return surface if surface.size == size else pygame.transform.scale(surface, size)


def _ring(screen: pygame.Surface, color: str, center: Point, radius: float) -> None:
    pygame.draw.circle(screen, BACKDROP, center, radius + 1, 4)
    pygame.draw.circle(screen, color, center, radius, 2)


def _arrow(screen: pygame.Surface, tail: pygame.Vector2, tip: pygame.Vector2) -> None:
    along = (tip - tail).normalize()
    across, neck = along.rotate(90), tip - along * 20
    half = [(tail, 3), (neck, 3), (neck, 12)]
    outline = [*(p + across * w for p, w in half), tip, *(p - across * w for p, w in half[::-1])]
    pygame.draw.polygon(screen, ACCENT, outline)
    pygame.draw.aalines(screen, BACKDROP, True, outline)

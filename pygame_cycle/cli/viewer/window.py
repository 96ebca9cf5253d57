"""The window: its events, and the picture in it."""

from collections.abc import Callable

import numpy as np
import pygame

from ...formats.files import sidecar_path
from ...images.indexing import look_up
from ...images.still import surface_of
from ...teams.shades import brightness
from ..document import Document
from ..terminal import say
from .camera import Camera
from .controls import Bar, controls
from .panel import WIDTH, Panel
from .session import Session
from .theme import ACCENT, ALARM, BACKDROP, MARGIN, RAISED, TEXT, Pen, checkerboard
from .watching import FileWatcher

SIZE, SMALLEST = (1280, 800), (720, 520)
_DIM, _HAZE = 0xD0181312, 0xD0C8C0BC
"""What covers the pixels that are not picked: dark, unless the picked ones are too."""
_PANS = {pygame.K_LEFT: (48, 0), pygame.K_RIGHT: (-48, 0), pygame.K_UP: (0, 48), pygame.K_DOWN: (0, -48)}
Point = tuple[int, int]


class Viewer:
    """Opens the window. Call `frame` until it returns False."""

    def __init__(self, document: Document, reopen: Callable[[], Document]) -> None:
        desktop = pygame.display.get_desktop_sizes()[0]
        size = [min(side, room - 64) for side, room in zip(SIZE, desktop, strict=True)]
        self.window = pygame.Window(f"{document.path.name} - pygame-cycle", size, resizable=True)
        self.window.minimum_size = SMALLEST
        pygame.key.set_repeat(400, 60)
        self.session, self.watcher, self._pen = Session(document), FileWatcher(document, reopen), Pen()
        self.camera = Camera(document.size, pygame.Rect((0, 0), size))
        self.panel, self.bar = Panel(self.session, self._pen), Bar(controls(self), self._pen)
        self.highlighting = self._open = True
        self._mouse: Point = -1, -1
        self._drag: tuple[Point, list[int]] | None = None
        """Where the left button went down, and the selection before that."""
        self._notice, self._notice_left = "", 0.0
        self._shade: tuple[object, pygame.Surface] | None = None
        self._lay_out()

    def frame(self, dt: float) -> bool:
        """Handle the waiting events, move on by `dt` seconds, and draw. Return whether it is still open."""
        if document := self.watcher.poll(dt):
            self.session.reload(document)
            self._lay_out()
            self._tell("Reloaded")
        if self.window.size != self._size:
            self._lay_out()
        for event in pygame.event.get():
            self._handle(event)
        self.session.advance(dt)
        self._notice_left -= dt
        self._draw(self.window.get_surface())
        self.window.flip()
        return self._open

    def close(self) -> None:
        self._open = False

    def toggle_trial(self) -> None:
        if self.session.trying or self._has_lines():
            self.session.toggle_trial()
            self.highlighting = not self.session.trying

    def copy(self) -> None:
        if not self._has_lines():
            return
        document = self.session.document
        place = "the map's cycle property" if document.kind == "map" else sidecar_path(document.path).name
        say(f"# Add to {place}\n{self.session.lines}")
        try:
            pygame.scrap.put_text(f"\n{self.session.lines}")
        except pygame.error:
            self._tell(f"Printed in the terminal. Add it to {place}.")
        else:
            self._tell(f"Copied. Paste it at the end of {place}.")

    def hovered(self) -> tuple[int | None, Point | None]:
        """Return the entry under the mouse, and the pixel if that is on the picture."""
        if (place := self.panel.place_at(self._mouse)) is not None:
            return int(self.session.listed[place]), None
        pixel = self.camera.pixel_at(self._mouse)
        return next(iter(self._entries_along(self._mouse, self._mouse)), None), pixel

    def _has_lines(self) -> bool:
        if not self.session.lines:
            self._tell("Pick two or more entries first.")
        return bool(self.session.lines)

    def _tell(self, notice: str) -> None:
        self._notice, self._notice_left = notice, 3.0

    def _lay_out(self) -> None:
        width, height = self._size = self.window.size
        self.bar.lay_out(width, height)
        self.panel.lay_out(pygame.Rect(width - WIDTH, 0, WIDTH, self.bar.rect.top))
        port = pygame.Rect(0, 0, max(width - WIDTH, 1), max(self.bar.rect.top, 1))
        self.camera.resize(self.session.document.size, port)

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.close()
        elif event.type == pygame.KEYDOWN and event.key in _PANS:
            self.camera.pan(_PANS[event.key])
        elif event.type == pygame.KEYDOWN:
            self.bar.press(getattr(event, "unicode", ""), pygame.key.name(event.key))
        elif event.type == pygame.MOUSEWHEEL and self.panel.rect.collidepoint(self._mouse):
            self.panel.scroll(-2 * event.y)
        elif event.type == pygame.MOUSEWHEEL and event.y:
            self.camera.zoom_by(event.y, self._mouse)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._mouse = event.pos
            self._press()
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._drag = None
        elif event.type == pygame.MOUSEMOTION:
            before, self._mouse = self._mouse, event.pos
            if any(event.buttons[1:]):
                self.camera.pan(event.rel)
            elif self._drag:
                self._sweep(before, *self._drag)
        elif event.type == pygame.WINDOWLEAVE and not self._drag:
            self._mouse = -1, -1

    def _press(self) -> None:
        """A click picks an entry, or drops one that is picked."""
        session, entry = self.session, self.hovered()[0]
        if self.bar.rect.collidepoint(self._mouse):
            self.bar.click(self._mouse)
            return
        self._drag = self._mouse, session.keys
        for key in session.keys_of([] if entry is None else [entry]):
            picked = key in session.keys
            session.select(
                [other for other in session.keys if other != key] if picked else [*session.keys, key]
            )

    def _sweep(self, before: Point, start: Point, keys: list[int]) -> None:
        """A drag adds a run of the palette, or the entries that it crosses in the picture, in order."""
        session = self.session
        first, last = self.panel.place_at(start), self.panel.place_at(self._mouse)
        if first is not None and last is not None and first != last:
            step = 1 if first < last else -1
            session.select([*keys, *session.keys_of(session.listed[np.arange(first, last + step, step)])])
        elif self.camera.port.collidepoint(start) and self.camera.pixel_at(before) != self.camera.pixel_at(
            self._mouse
        ):
            session.select([*session.keys, *session.keys_of(self._entries_along(before, self._mouse))])

    def _entries_along(self, start: Point, end: Point) -> list[int]:
        points = np.linspace(start, end, max(abs(end[0] - start[0]), abs(end[1] - start[1])) + 1)
        pixels = [self.camera.pixel_at((round(x), round(y))) for x, y in points.tolist()]
        if not (boxes := [pygame.Rect(pixel, (1, 1)) for pixel in pixels if pixel]):
            return []
        area = boxes[0].unionall(boxes)
        entries = self.session.document.entries_in(area)
        found = (int(entries[box.y - area.y, box.x - area.x]) for box in boxes)
        return [entry for entry in found if entry < len(self.session.names)]

    def _draw(self, screen: pygame.Surface) -> None:
        entry, pixel = self.hovered()
        screen.set_clip(self.camera.port)
        screen.fill(BACKDROP)
        pointed = self.session.keys_of([entry]) if entry is not None and not pixel else []
        self._draw_picture(screen, [*self.session.keys, *pointed] if self.highlighting else [])
        if pixel and self.camera.zoom >= 4:
            pygame.draw.rect(screen, TEXT, self.camera.on_screen(pygame.Rect(pixel, (1, 1))).inflate(2, 2), 1)
        if self.watcher.error:
            self._banner(screen, f"{self.watcher.error}\nThis is the last version that loaded.", TEXT, ALARM)
        elif self._notice_left > 0:
            self._banner(screen, self._notice, ACCENT, RAISED)
        screen.set_clip(None)
        self.panel.draw(screen, entry, pixel)
        self.bar.draw(screen, self._mouse)

    def _draw_picture(self, screen: pygame.Surface, lit: list[int]) -> None:
        if not (area := self.camera.area):
            return
        place, port = self.camera.on_screen(area), self.camera.port
        screen.blit(checkerboard(port.size), place.clip(port), place.clip(port))
        scale = pygame.transform.scale if self.camera.zoom >= 1 else pygame.transform.smoothscale
        screen.blit(scale(self.session.document.draw(area), place.size), place)
        if not lit:
            return
        # A frame animation moves entries about, so its shade is made again ten times a second.
        document = self.session.document
        key = document, area, place.size, lit, self.session.animated and int(self.session.time * 10)
        if self._shade is None or self._shade[0] != key:
            picked = np.isin(self.session.names, lit)
            cover = _DIM if brightness(document.colors.entries.colors[picked]).max() > 56 else _HAZE
            dims = np.append(np.where(picked, 0, cover), cover).astype(np.uint32)
            self._shade = key, scale(surface_of(look_up(dims, document.entries_in(area))), place.size)
        screen.blit(self._shade[1], place)

    def _banner(self, screen: pygame.Surface, text: str, color: str, ground: str) -> None:
        words = self._pen.render(text[:600], color, 14, max(self.camera.port.w - 4 * MARGIN, 40))
        box = words.get_rect(topleft=(2 * MARGIN, MARGIN + 10))
        pygame.draw.rect(screen, ground, box.inflate(2 * MARGIN, 20), 0, 8)
        screen.blit(words, box)

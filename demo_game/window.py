"""The window. The view takes the window's shape, and is enlarged to fill it."""

import math

import pygame

from . import ASSETS, HEIGHT, SIZE, WIDTH

WHOLE_FIT = 0.93, 1.2
"""To get a whole scale, the view may be this many times its usual size. Below the first, the menus do not fit."""


def scale_for(window_size: tuple[int, int]) -> float:
    """Return how many of the window's pixels one of the game's takes. A whole number keeps them crisp."""
    exact = min(window_size[0] / WIDTH, window_size[1] / HEIGHT)
    whole = (math.ceil(exact), max(1, math.floor(exact)))
    return next((scale for scale in whole if WHOLE_FIT[0] <= exact / scale <= WHOLE_FIT[1]), exact)


class WindowFit:
    """A `view` for the game to draw on, and the way from it to a window of one size."""

    def __init__(self, window_size: tuple[int, int]) -> None:
        self.window_size = window_size
        self.scale = scale_for(window_size)
        width, height = (math.ceil(side / self.scale - 1e-9) for side in window_size)
        self.view = pygame.Surface((width, height), depth=32)
        times = math.ceil(self.scale)
        self._large = pygame.Surface((width * times, height * times), depth=32)

    def fill(self, window: pygame.Surface) -> None:
        pygame.transform.scale(self.view, self._large.size, self._large)
        if self.scale % 1 == 0:
            window.blit(self._large)
        else:  # Shrinking a larger picture smoothly gives pixels of even width.
            window.blit(pygame.transform.smoothscale(self._large, window.size))


class GameWindow:
    def __init__(self) -> None:
        desktop_width, desktop_height = pygame.display.get_desktop_sizes()[0]
        times = max(1, int(0.85 * min(desktop_width / WIDTH, desktop_height / HEIGHT)))
        self._window = pygame.Window("Harbour Race", (WIDTH * times, HEIGHT * times), resizable=True)
        self._window.minimum_size = SIZE
        self._window.set_icon(pygame.image.load(ASSETS / "icon.png"))
        self._fit = WindowFit(self._window.get_surface().size)
        self._full_screen = False

    def view(self) -> pygame.Surface:
        """Return the Surface to draw the next frame on."""
        size = self._window.get_surface().size
        if size != self._fit.window_size:
            self._fit = WindowFit(size)
        return self._fit.view

    def events(self) -> list[pygame.Event]:
        """Return the waiting events, with the mouse's place in the view's pixels."""
        events = pygame.event.get()
        for event in events:
            if hasattr(event, "pos"):
                event.pos = tuple(part / self._fit.scale for part in event.pos)
        return events

    def show(self) -> None:
        self._fit.fill(self._window.get_surface())
        self._window.flip()

    def set_full_screen(self, full_screen: bool) -> None:
        if full_screen and not self._full_screen:
            self._window.set_fullscreen(desktop=True)
        elif self._full_screen and not full_screen:
            self._window.set_windowed()
        self._full_screen = full_screen


def open_window() -> GameWindow | None:
    """Return a window, or None where there is no screen."""
    try:
        pygame.display.init()
        if pygame.display.get_driver() in ("dummy", "offscreen", "evdev"):
            return None
        window = GameWindow()
    except pygame.error:
        return None
    pygame.joystick.init()
    return window

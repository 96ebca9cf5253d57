"""The picture in windows of any size."""

import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from demo_game.window import GameWindow, WindowFit
from tests.pixels import rgba


@given(st.integers(480, 1400), st.integers(270, 900))
def test_any_window_is_filled_and_has_room_for_the_menus(width, height):
    fit, window = WindowFit((width, height)), pygame.Surface((width, height), depth=32)
    fit.view.fill((200, 200, 200))
    fit.fill(window)
    assert pygame.mask.from_threshold(window, (200, 200, 200), (6, 6, 6)).count() == width * height
    assert fit.view.width >= 446
    assert fit.view.height >= 251
    assert fit.view.width / fit.view.height == pytest.approx(width / height, rel=0.01)


@pytest.mark.parametrize(("size", "scale"), [((900, 600), 2), ((1366, 768), 3), ((1920, 1080), 4)])
def test_usual_windows_get_crisp_pixels(size, scale):
    fit, window = WindowFit(size), pygame.Surface(size, depth=32)
    noise = np.random.default_rng(0).integers(0, 256, (*fit.view.size, 3))
    pygame.surfarray.blit_array(fit.view, noise)
    fit.fill(window)
    expected = rgba(fit.view).repeat(scale, axis=0).repeat(scale, axis=1)[: size[1], : size[0]]
    assert np.array_equal(rgba(window), expected)


def test_the_mouse_is_given_in_the_games_pixels(monkeypatch):
    pygame.display.init()
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1920, 1080)])
    window = GameWindow()
    pygame.event.clear()
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=(300, 90)))
    assert window.view().size == (480, 270)
    assert [event.pos for event in window.events() if event.type == pygame.MOUSEBUTTONDOWN] == [(100, 30)]

import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

import pygame_cycle as pc
from tests.art import BLUE, GREEN, RED, ramp, row, strip
from tests.pixels import assert_same, rgba

BACKGROUND = np.random.default_rng(0).integers(0, 256, (40, 30, 3))


def drawn(trail, camera=(0, 0)):
    target = pygame.surfarray.make_surface(BACKGROUND)
    trail.draw(target, camera)
    return pygame.surfarray.array3d(target)


marks = st.lists(st.tuples(st.integers(-3, 43), st.integers(-3, 33), st.integers(0, 40)), max_size=60)


@given(marks, st.sampled_from([(0, 0), (5, -4)]))
def test_marks_age_through_the_ramp_and_leave_exactly_the_background(steps, camera):
    stage, born = pc.Stage(), {}
    trail = pc.Trail((40, 30), ramp(4), 1.0, stage=stage)
    for x, y, wait in steps:
        trail.add([(x, y)], radius=1)
        born |= {(x + dx, y + dy): stage.time for dx, dy in ((0, 0), (1, 0), (-1, 0), (0, 1), (0, -1))}
        stage.update(wait / 64)
        expected = BACKGROUND.copy()
        for (px, py), then in born.items():
            at = px - camera[0], py - camera[1]
            if stage.time - then < 1 and all(0 <= a < 40 and 0 <= b < 30 for a, b in (at, (px, py))):
                expected[at] = ramp(4)[int((stage.time - then) * 4)]
        assert np.array_equal(drawn(trail, camera), expected)
    stage.update(1.0)
    assert np.array_equal(drawn(trail, camera), BACKGROUND)


def test_a_long_trail_at_a_high_frame_rate_reuses_its_entries():
    stage = pc.Stage()
    trail = pc.Trail((1500, 1), [RED, GREEN], 1.0, stage=stage)
    for x in range(1500):
        trail.add((x, 0))
        stage.update(1 / 1000)
    target = strip(*[BLUE] * 1500)
    trail.draw(target)
    shown = row(target)
    assert (set(shown[:500]), set(shown[505:999]), set(shown[1005:])) == ({BLUE}, {GREEN}, {RED})


def test_alpha_night_lines_and_going_back_in_time():
    stage = pc.Stage()
    trail = pc.Trail((4, 1), [(255, 255, 255, 128)], 1, stage=stage)
    stage.add(pc.Tint("red"))
    trail.line((0, 0), (2, 0))
    for seconds, expected in ((0, [(128, 0, 100)] * 3 + [BLUE]), (-0.1, [BLUE] * 4)):
        stage.time, target = seconds, strip(*[BLUE] * 4)
        trail.draw(target)
        assert_same(rgba(target), rgba(strip(*expected)), within=1)
    with pytest.raises(ValueError, match="points must be"):
        trail.add([1, 2, 3])

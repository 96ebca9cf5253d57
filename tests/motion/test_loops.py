import numpy as np
import pytest

import pygame_cycle as pc
from tests.motion.water import BLUE, best_shift, blue, load, strokes


@pytest.mark.parametrize(
    ("size", "direction", "speed"),
    [*((150, degrees, 16) for degrees in range(0, 360, 25)), (150, 315, 16), (150, 270, 50), (150, 0, 7), (16, 315, 16), (32, 45, 16), (16, 30, 16)],
)  # fmt: skip
def test_a_flow_a_ripple_and_a_sparkle_repeat_together_within_eight_seconds(size, direction, speed):
    flow = pc.Flow(BLUE, direction, speed, tile=size if size < 100 else None)
    image = load(blue(strokes(size, size)), flow, pc.Ripple(BLUE), pc.Sparkle(BLUE))
    for seconds in (0.01, 0.77, 2.3):
        assert np.array_equal(image.rgba(seconds + 8), image.rgba(seconds))
    assert not np.array_equal(image.rgba(0.77), image.rgba(0))


@pytest.mark.parametrize(("direction", "shift"), [(315, (8.5, 8.5)), (30, (10.4, -6)), (200, (-11.3, 4.1))])
def test_a_rounded_loop_keeps_its_speed(direction, shift):
    art = blue(strokes(90, 150))
    frame = load(art, pc.Flow(BLUE, direction)).rgba(0.75)
    found, _ = best_shift(art, frame, np.ones(art.shape[:2], bool), 12)
    assert np.abs(np.subtract(found, shift)).max() < 1

"""Animated GIF, APNG and WebP."""

import numpy as np
import pytest
from PIL import Image
from PIL.PngImagePlugin import Blend, Disposal

from pygame_cycle.formats.read import decode_picture
from tests.formats.files import COLORS, GIF_LOOP, GIF_RANGE, gif, gif_frame, noise, paletted, saved, shown
from tests.pixels import assert_same


def reds(data):
    """The first row of each frame: its reds, with None where it is clear."""
    return [[r if a else None for r, _, _, a in row] for row in shown(data)[:, 0].tolist()]


def animation(frames, format, **options):
    first, *rest = (Image.fromarray(np.asarray(frame, np.uint8)) for frame in frames)
    return saved(first, format, save_all=True, append_images=rest, **options)


@pytest.mark.parametrize(
    ("format", "options"), [("GIF", {"disposal": 2}), ("PNG", {}), ("WEBP", {"lossless": True})]
)
def test_frames_come_whole_each_with_its_own_duration(format, options):
    colors = np.array([(0, 0, 0, 0), *((*color, 255) for color in COLORS[:5])])
    frames = [colors[noise(9, 7, 6, seed)] for seed in range(3)]
    first, *rest = (paletted(noise(9, 7, 6, seed), colors[:, :3].tolist()) for seed in range(3))
    for image in (first, *rest):
        image.info["transparency"] = 0
    data = saved(first, format, save_all=True, append_images=rest, duration=[40, 250, 70], **options)
    picture = decode_picture(data)
    assert_same(shown(picture), frames)
    assert picture.durations == pytest.approx((0.04, 0.25, 0.07))


@pytest.mark.parametrize(("disposal", "after"), [(0, 5), (1, 5), (2, None), (3, 2)])
def test_gif_disposal(disposal, after):
    frames = gif_frame([[1, 2]]), gif_frame([[5]], at=(1, 0), disposal=disposal), gif_frame([[7, 0]], key=0)
    assert reds(gif((2, 1), GIF_LOOP, *frames)) == [[1, 2], [1, 5], [7, after]]


def test_gif_frames_have_their_own_palettes_and_keys_and_are_cut_to_the_picture():
    frames = gif_frame([[1, 2]], key=2), gif_frame([[2, 2]], at=(1, 0), colors=COLORS[::-1])
    assert reds(gif((2, 1), *frames)) == [[1, None], [1, 253]]


def test_an_index_that_is_clear_in_one_frame_is_a_color_in_another():
    assert reds(gif((2, 1), gif_frame([[0, 0]], key=0), gif_frame([[0, 1]], key=1))) == [
        [None, None],
        [0, None],
    ]


def test_delays_of_10_ms_and_less_play_as_in_browsers():
    data = gif((1, 1), *(gif_frame([[delay]], delay=delay) for delay in (0, 1, 2)))
    assert decode_picture(data).durations == (0.1, 0.1, 0.02)


def test_a_looping_gif_keeps_its_frames_and_its_ranges():
    picture = decode_picture(gif((1, 1), GIF_LOOP, GIF_RANGE, gif_frame([[1]]), gif_frame([[2]])))
    assert (picture.frames.tolist(), len(picture.ranges)) == ([[[1]], [[2]]], 1)


@pytest.mark.parametrize("count", [1, 2])
def test_an_apngs_default_image_is_not_a_frame(count):
    frames = [[[(red, 0, 0, 255)]] for red in (9, 1, 2)][: count + 1]
    assert reds(animation(frames, "PNG", default_image=True, duration=50)) == [[1], [2]][:count]


def test_apng_blends_soft_alpha_over_the_last_frame():
    below, above = (0, 0, 200, 128), (200, 0, 0, 128)
    data = animation([[[below]], [[above]]], "PNG", blend=Blend.OP_OVER, disposal=Disposal.OP_NONE)
    expected = Image.alpha_composite(Image.new("RGBA", (1, 1), below), Image.new("RGBA", (1, 1), above))
    assert_same(shown(data)[1], expected, within=1)


@pytest.mark.parametrize("format", ["GIF", "PNG"])
@pytest.mark.parametrize("clear", [{}, {"transparency": 0}])
def test_frames_under_one_palette_keep_their_indices(format, clear):
    frames = [noise(9, 7, 8, seed) for seed in range(3)]
    first, *rest = (paletted(frame, COLORS[:8]) for frame in frames)
    options = {"optimize": False, "disposal": 2 if format == "GIF" else 0, **clear}
    picture = decode_picture(saved(first, format, save_all=True, append_images=rest, loop=0, **options))
    assert np.array_equal(picture.frames, frames)
    assert picture.colors[0, 3] == (0 if clear else 255)


def test_a_gif_frames_own_palette_may_differ_where_it_is_not_used():
    frames = gif_frame([[1, 2]]), gif_frame([[3, 9]], key=9, colors=COLORS[:4] + COLORS[:3:-1])
    assert decode_picture(gif((2, 1), GIF_LOOP, *frames)).frames.tolist() == [[[1, 2]], [[3, 2]]]

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import pygame_cycle as pc
from tests.art import BLUE, GREEN, GREY, RED, alphas, row, staged, strip
from tests.pixels import assert_same, rgba, surface_of


@given(st.integers(0, 99), st.lists(st.integers(1, 9), min_size=1, max_size=6), st.sampled_from([2, 4, 400]))
def test_frames_play_exactly_each_for_its_own_time(seed, tenths, count):
    rng, stage = np.random.default_rng(seed), pc.Stage()
    table = np.hstack(
        [rng.integers(0, 256, (count, 3)), rng.choice([255, 255, 0, 99][: 2 + seed % 3], (count, 1))]
    )
    frames = table[rng.integers(0, count, (len(tenths), 9, 13))].astype(np.uint8)
    image = pc.load_frames(map(surface_of, frames), [tenth / 10 for tenth in tenths], stage=stage)
    held = image.surface
    for frame in np.tile(np.repeat(np.arange(len(tenths)), tenths), 2):
        assert_same(rgba(held), frames[frame])
        stage.update(0.1)
    sequences = (frames * (frames[..., 3:] > 0)).transpose(1, 2, 0, 3).reshape(9 * 13, -1)
    assert len(image.palette.at(0)) == len(np.unique(sequences, axis=0))


@pytest.mark.parametrize("name", ["a.gif", "a.png"])
def test_an_animated_file_plays_under_teams_cycles_and_night(tmp_path, name):
    frames = [Image.fromarray(rgba(strip(*line))) for line in ((RED, GREY, (0, 0, 0, 0)), (GREY, RED, RED))]
    options = {}
    if name == "a.gif":  # Indexed beforehand, since some Pillows spoil a colour when they do it.
        options = {"disposal": 2, "transparency": 0, "optimize": False}
        frames = [Image.frombytes("P", (3, 1), bytes(line)) for line in ((1, 2, 0), (2, 1, 1))]
        for frame in frames:
            frame.putpalette([0, 0, 0, *RED, *GREY])
    frames[0].save(
        tmp_path / name, save_all=True, append_images=frames[1:], duration=[100, 300], loop=0, **options
    )
    stage, image = staged(tmp_path / name, pc.Track(GREY, [GREEN], 1))
    held = image.remap([RED], [BLUE]).surface
    stage.add(pc.Tint((255, 255, 128)))
    stage.time = 0.39
    assert (row(held), alphas(held)) == ([GREEN, (0, 0, 100), (0, 0, 100)], [255] * 3)
    stage.time = 0.41
    assert (row(held)[:2], alphas(held)) == ([(0, 0, 100), GREEN], [255, 255, 0])
    if name == "a.png":
        with pytest.raises(ValueError, match=r"not an indexed picture.*List colours"):
            image.palette.add(pc.Cycle([0, 1], 1))


def test_opaque_frames_are_8_bit_and_bad_ones_are_refused():
    assert pc.load_frames([strip(RED), strip(BLUE)], 0.1).surface.get_bitsize() == 8
    with pytest.raises(ValueError, match="one size"):
        pc.load_frames([strip(RED), strip(RED, RED)], 0.1)
    with pytest.raises(ValueError, match="2 frames but 1 durations"):
        pc.load_frames([strip(RED), strip(RED)], [0.1])
    with pytest.raises(ValueError, match="/ 1000"):
        pc.load_frames([strip(RED), strip(BLUE)], 100)
    with pytest.raises(ValueError, match="list of Surfaces"):
        pc.load_frames(strip(RED), 0.1)
    assert row(pc.load_frames(pc.load(strip(RED, BLUE)).split(1, 1), 0.1, stage=pc.Stage())) == [RED]

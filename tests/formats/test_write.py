import io
import os
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from pygame_cycle.formats.picture import Picture, Range
from pygame_cycle.formats.read import decode_picture
from pygame_cycle.formats.write import animated_gif, animated_png, indexed_png, write_together
from tests.formats.files import noise, pillow_frames, shown
from tests.pixels import assert_same

STILL = Picture(noise(13, 7, 40)[None], noise(4, 40, seed=1))
ENCODERS = pytest.mark.parametrize("encode", [animated_gif, animated_png])


def opaque_palettes(frames, count, seed=0):
    palettes = np.random.default_rng(seed).integers(0, 256, (frames, count, 4), np.uint8)
    palettes[..., 3] = 255
    return palettes


def assert_plays(data, indices, palettes):
    assert_same(pillow_frames(data)[0], palettes[:, indices])
    assert_same(shown(data), palettes[:, indices])


@given(st.integers(0, 38), st.integers(2, 9), st.floats(0.01, 239), st.sampled_from(["forward", "reverse"]))
def test_an_indexed_png_round_trips(low, count, rate, mode):
    entries = tuple(range(low, min(40, low + count)))
    data = indexed_png(replace(STILL, ranges=(Range(entries, rate, mode),) * 2))
    back = decode_picture(data)
    assert np.array_equal(back.frames, STILL.frames)
    assert np.array_equal(back.colors, STILL.colors)
    assert back.ranges == (Range(entries, pytest.approx(rate, abs=0.006), mode, "crNg"),) * 2
    assert_same(Image.open(io.BytesIO(data)).convert("RGBA"), shown(STILL)[0])


@pytest.mark.parametrize(
    ("cycle", "mode"),
    [
        (Range((3, 2, 1), 5), "reverse"),
        (Range((3, 2, 1), 5, "reverse"), "forward"),
        (Range((2, 3, 1), 5), "forward"),
        (Range((1, 2, 3), -5), "reverse"),
        (Range((1, 2, 3), 36 * 60 / 16384), "forward"),
    ],
)
def test_equivalent_ranges_are_stored_as_runs(cycle, mode):
    (back,) = decode_picture(indexed_png(replace(STILL, ranges=(cycle,)))).ranges
    assert (back.entries, back.mode) == ((1, 2, 3), mode)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"ranges": (Range((1, 2, 4), 5),)}, "not a run"),
        ({"ranges": (Range((1, 3, 2, 4), 5),)}, "not a run"),
        ({"ranges": (Range((1, 2), 5, "pingpong"),)}, "pingpong"),
        ({"ranges": (Range((1, 2), 241),)}, "rate 241"),
        ({"ranges": (Range((1, 2), 0.001),)}, "rate 0.001"),
        ({"ranges": (Range((1, 2), 5, ring=((0, 0, 0),) * 3, cells=(0, 2)),)}, "DRNG"),
        ({"ranges": (Range((1, 2), 5),), "half_bright": True}, "EHB"),
        ({"colors": noise(4, 257)}, "257 entries"),
        ({"colors": None}, "no palette"),
        ({"frames": STILL.frames.repeat(2, 0)}, "one frame"),
    ],
)
def test_what_a_png_cannot_hold_is_an_error(change, message):
    with pytest.raises(ValueError, match=message):
        indexed_png(replace(STILL, **change))


@ENCODERS
@given(
    st.sampled_from([1, 2, 17, 255, 256]), st.floats(0, 1), st.sampled_from(["opaque", "holes", "blinking"])
)
def test_animations_are_exact(encode, count, share_still, alpha):
    indices = np.arange(20 * 15).reshape(15, 20).astype(np.uint16) % count
    palettes = opaque_palettes(4, count)
    palettes[:, : int(count * share_still)] = palettes[0, : int(count * share_still)]
    if alpha == "holes":
        palettes[:, ::3, 3] = 0
    elif alpha == "blinking":
        palettes[..., 3] = noise(count, 4, 2) * 255
    assert_plays(encode(indices, palettes, [0.1] * 4), indices, palettes)


@ENCODERS
@pytest.mark.parametrize("alphas", [(255, 0), (0, 255), (255, 0, 255)])
def test_a_pixel_may_vanish_from_an_opaque_frame(encode, alphas):
    indices, palettes = np.array([[0, 1]], np.uint8), opaque_palettes(len(alphas), 2)
    palettes[:, 1, 3] = alphas
    assert_plays(encode(indices, palettes, [0.1] * len(alphas)), indices, palettes)


@ENCODERS
def test_many_entries_with_few_colors_in_each_frame(encode):
    indices = np.arange(900, dtype=np.uint32).reshape(30, 30) * 80
    palettes = np.stack(
        [colors[noise(72_000, 1, 200, seed)[0]] for seed, colors in enumerate(opaque_palettes(3, 200))]
    )
    assert_plays(encode(indices, palettes, [0.1] * 3), indices, palettes)


@given(st.integers(0, 999), st.sampled_from([1, 100, 255]))
def test_later_frames_of_a_gif_may_have_more_than_256_colours(seed, changes):
    random = np.random.default_rng(seed)
    indices = np.arange(900, dtype=np.uint16).reshape(30, 30)
    palettes = opaque_palettes(1, 256, seed)[:, indices.ravel() % 256].repeat(5, axis=0)
    for frame in range(1, 5):
        palettes[frame:, random.choice(900, changes, replace=False), :3] = random.integers(
            0, 256, (changes, 3)
        )
    assert_plays(animated_gif(indices, palettes, [0.1] * 5), indices, palettes)


@given(st.integers(0, 999), st.sampled_from([255, 128, 0]))
def test_an_apng_of_many_colours_is_exact_whatever_their_alpha(seed, alpha):
    random = np.random.default_rng(seed)
    indices = np.arange(900, dtype=np.uint16).reshape(30, 30)
    palettes = random.integers(1, 256, (1, 900, 4), np.uint8).repeat(4, axis=0)
    for frame, opacity in enumerate((255, alpha, 255), 1):
        palettes[frame:, random.choice(900, 50)] = *(random.integers(0, 256, 3) * bool(opacity)), opacity
    assert_plays(animated_png(indices, palettes, [0.1] * 4), indices, palettes)


def test_later_frames_of_a_gif_hold_only_the_area_that_moves():
    indices, palettes = noise(200, 200, 32), opaque_palettes(1, 34).repeat(9, axis=0)
    indices[50:54, 70:76] = 33
    palettes[:, 33, 0] = range(9)
    data = animated_gif(indices, palettes, [0.1] * 9)
    assert_plays(data, indices, palettes)
    assert len(data) < len(animated_gif(indices, palettes[:1], [0.1])) + 8 * 60


@pytest.mark.parametrize(
    ("count", "alpha", "message"), [(257, 255, "257 colours"), (2, 128, "partly transparent")]
)
def test_what_gif_cannot_hold_apng_can(count, alpha, message):
    indices, palettes = np.arange(count, dtype=np.uint16)[None], opaque_palettes(2, count)
    palettes[1, 0, 3] = alpha
    with pytest.raises(ValueError, match=f"{message}.*APNG"):
        animated_gif(indices, palettes, [0.1, 0.1])
    assert_plays(animated_png(indices, palettes, [0.1, 0.1]), indices, palettes)


@pytest.mark.parametrize(("encode", "tick", "shortest"), [(animated_gif, 10, 20), (animated_png, 1, 11)])
@given(st.lists(st.floats(0.001, 0.2) | st.floats(600, 700), min_size=1, max_size=30))
def test_the_loop_keeps_its_length_and_no_delay_is_too_short_for_browsers(encode, tick, shortest, durations):
    data = encode(np.zeros((1, 1), np.uint8), opaque_palettes(len(durations), 1), durations)
    delays = pillow_frames(data)[1]
    assert sum(delays) == pytest.approx(max(shortest, sum(durations) * 1000), abs=tick * 0.51)
    assert min(delays) >= shortest
    assert Image.open(io.BytesIO(data)).info["loop"] == 0


def test_gif_rounding_does_not_add_up():
    data = animated_gif(np.zeros((1, 1), np.uint8), opaque_palettes(30, 1), [1 / 30] * 30)
    assert pillow_frames(data)[1] == [30, 40, 30] * 10


@ENCODERS
@pytest.mark.parametrize("durations", [[0.1], [0.1, 0], [0.1, float("nan")]])
def test_bad_durations(encode, durations):
    with pytest.raises(ValueError, match="duration"):
        encode(np.zeros((1, 1), np.uint8), opaque_palettes(2, 1), durations)


def test_a_new_file_has_ordinary_permissions_and_a_replaced_one_keeps_its_own(tmp_path):
    plain, ours = tmp_path / "plain", tmp_path / "ours"
    plain.write_bytes(b"")
    write_together({ours: b"one"})
    assert ours.stat().st_mode == plain.stat().st_mode
    ours.chmod(0o640)
    mode = ours.stat().st_mode
    write_together({ours: b"two"}, inputs=[plain, tmp_path / "absent"])
    assert (ours.read_bytes(), ours.stat().st_mode) == (b"two", mode)
    assert sorted(tmp_path.iterdir()) == [ours, plain]


def test_an_input_is_never_replaced_under_any_name(tmp_path):
    source = tmp_path / "source"
    source.write_bytes(b"art")
    (tmp_path / "soft").symlink_to(source)
    (tmp_path / "hard").hardlink_to(source)
    for name in ("source", "soft", "hard", f"../{tmp_path.name}/source"):
        with pytest.raises(ValueError, match="would replace an input"):
            write_together({tmp_path / name: b"new"}, inputs=[source])
    assert source.read_bytes() == b"art"


def test_a_failed_write_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    output = tmp_path / "out.png"
    output.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(OSError, match=r"No space.*out\.png"):
        write_together({output: b"new"})
    assert (output.read_bytes(), list(tmp_path.iterdir())) == (b"old", [output])


def test_outputs_that_cannot_be_files(tmp_path):
    with pytest.raises(FileNotFoundError, match="does not exist"):
        write_together({tmp_path / "absent" / "out.png": b""})
    with pytest.raises(ValueError, match="folder"):
        write_together({tmp_path: b""})


def test_a_read_only_file_is_not_replaced(tmp_path):
    (kept := tmp_path / "kept").write_bytes(b"old")
    kept.chmod(0o444)
    with pytest.raises(PermissionError, match="kept: This file is read-only"):
        write_together({tmp_path / "other": b"new", kept: b"new"})
    assert (kept.read_bytes(), list(tmp_path.iterdir())) == (b"old", [kept])

"""Aseprite's blend modes and drawing order, and sprites taken by layer, tag and slice."""

import json
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import pygame_cycle as pc
from pygame_cycle.cli import main
from pygame_cycle.formats.parts import part_of
from pygame_cycle.formats.read import decode_picture
from tests.formats.files import (
    COLORS,
    ase_cel,
    ase_layer,
    ase_palette,
    ase_slice,
    ase_tags,
    aseprite,
    noise,
    paletted,
    shown,
)

PALETTE = ase_palette(COLORS[:16])
HIDDEN, BACKGROUND, GROUP = 0, 9, 1
FLAT, COMPOSED = 1, 3


def hard_light(b, s):
    return 2 * b * s if s <= 0.5 else 1 - 2 * (1 - b) * (1 - s)


def soft_light(b, s):
    peak = ((16 * b - 12) * b + 4) * b if b <= 0.25 else math.sqrt(b)
    return b - (1 - 2 * s) * b * (1 - b) if s <= 0.5 else b + (2 * s - 1) * (peak - b)


def divide(b, s):
    return 0 if b == 0 else 1 if b >= s else b / s


def lum(color):
    return np.dot(color, (0.3, 0.59, 0.11))


def set_lum(color, model):
    color = color + (level := lum(model)) - lum(color)
    if (low := color.min()) < -1e-9:
        color = level + (color - level) * level / (level - low)
    if (high := color.max()) > 1 + 1e-9:
        color = level + (color - level) * (1 - level) / (high - level)
    return color


def set_sat(color, model):
    return (color - color.min()) * np.ptp(model) / (np.ptp(color) or 1)


# The W3C's formulas, on levels from 0 to 1, in the order of Aseprite's numbers.
FORMULAS = [
    lambda b, s: s,
    lambda b, s: b * s,
    lambda b, s: 1 - (1 - b) * (1 - s),
    np.vectorize(lambda b, s: hard_light(s, b), [float]),
    np.minimum,
    np.maximum,
    np.vectorize(lambda b, s: divide(b, 1 - s), [float]),
    np.vectorize(lambda b, s: 1 - divide(1 - b, s), [float]),
    np.vectorize(hard_light, [float]),
    np.vectorize(soft_light, [float]),
    lambda b, s: abs(b - s),
    lambda b, s: b + s - 2 * b * s,
    lambda b, s: set_lum(set_sat(s, b), b),
    lambda b, s: set_lum(set_sat(b, s), b),
    lambda b, s: set_lum(s, b),
    lambda b, s: set_lum(b, s),
    lambda b, s: np.minimum(b + s, 1),
    lambda b, s: np.maximum(b - s, 0),
    np.vectorize(divide, [float]),
]


def blended(below, top, mode, opacity=255, bits=32):
    chunks = [ase_layer(), ase_layer(blend=mode, opacity=opacity), ase_cel(0, [below]), ase_cel(1, [top])]
    return shown(aseprite((len(below), 1), chunks, bits=bits))[0, 0]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("mode", range(19))
@pytest.mark.parametrize("opacity", [255, 100])
def test_blend_modes_follow_their_formulas(mode, opacity):
    below, top = (noise(4, 300, seed=seed) for seed in (1, 2))
    below[:150], top[:150] = (noise(4, 150, 4, seed) * 85 for seed in (3, 4))  # Greys, ties and extremes.
    below[:, 3] = top[:, 3] = 255
    mixed = np.array([FORMULAS[mode](b[:3] / 255, s[:3] / 255) for b, s in zip(below, top, strict=True)])
    expected = below[:, :3] + (mixed * 255 - below[:, :3]) * opacity / 255
    assert np.abs(blended(below, top, mode, opacity)[:, :3] - expected).max() < 1.5


def test_a_blend_mode_counts_as_far_as_there_is_something_below():
    below = [(0, 0, 0, 0), (0, 0, 0, 128), (0, 0, 0, 255), (9, 9, 9, 255)]
    top = [(200, 200, 200, 255)] * 3 + [(0, 0, 0, 0)]
    assert blended(below, top, 1).tolist() == [
        [200] * 3 + [255],
        [50] * 3 + [255],
        [0, 0, 0, 255],
        [9, 9, 9, 255],
    ]


def test_in_a_grey_sprite_the_colour_modes_are_normal():
    levels = [blended([(100, 255)], [(51, 255)], mode, bits=16)[0, 0] for mode in (1, 12, 15)]
    assert levels == [20, 51, 51]


@pytest.mark.parametrize(
    ("flags", "on_group", "red"), [(COMPOSED, True, 40), (COMPOSED, False, 51), (FLAT, False, 40)]
)
def test_a_composed_group_blends_as_one_and_its_layers_only_with_each_other(flags, on_group, red):
    layers = ase_layer(), ase_layer(kind=GROUP, blend=on_group), ase_layer(level=1, blend=not on_group)
    cels = ase_cel(0, [[(200, 0, 0, 255)]]), ase_cel(2, [[(51, 0, 0, 255)]])
    assert shown(aseprite((1, 1), [*layers, *cels], bits=32, flags=flags))[0, 0, 0, 0] == red


def top_index(*chunks, flags=FLAT):
    return decode_picture(aseprite((1, 1), [PALETTE, *chunks], flags=flags)).frames.item()


@pytest.mark.parametrize(("low", "high"), [(0, -5), (5, 0)])
def test_the_background_is_drawn_first_whatever_the_z_index(low, high):
    cels = ase_cel(0, [[1]], z=low), ase_cel(1, [[2]], z=high)
    assert top_index(ase_layer(flags=BACKGROUND), ase_layer(), *cels) == 2


def test_a_z_index_stays_inside_a_composed_group_and_passes_one_in_a_single_step():
    inside = ase_layer(kind=GROUP), ase_layer(level=1), ase_layer(), ase_cel(1, [[1]], z=9), ase_cel(2, [[2]])
    assert [top_index(*inside, flags=flags) for flags in (FLAT, COMPOSED)] == [1, 2]
    layers = ase_layer(), ase_layer(kind=GROUP), ase_layer(level=1), ase_layer(level=1)
    under = *layers, ase_cel(0, [[1]], z=1), ase_cel(3, [[2]])
    assert [top_index(*under, flags=flags) for flags in (FLAT, COMPOSED)] == [2, 1]


def test_an_indexed_animation_keeps_its_indices_and_their_twins_apart():
    first = [ase_palette(COLORS[:2] * 2), ase_layer(), ase_cel(0, [[1, 3, 0]])]
    picture = decode_picture(aseprite((3, 1), first, [ase_cel(0, [[2, 1]], at=(1, 0))]))
    assert picture.frames.tolist() == [[[1, 3, 0]], [[0, 2, 1]]]
    assert picture.colors[:, 3].tolist() == [0, 255, 255, 255]


HERO = aseprite(
    (5, 1),
    [
        PALETTE,
        ase_layer("Body"),
        ase_layer("Hats", flags=HIDDEN, kind=GROUP),
        ase_layer("Cap", level=1),
        ase_layer("Crown", flags=HIDDEN, level=1),
        ase_layer("Arms", kind=GROUP),
        ase_layer("Cap", level=1),
        *(ase_cel(layer, [[layer + 1]], at=(x, 0)) for x, layer in enumerate((0, 2, 3, 5))),
    ],
)


@pytest.mark.parametrize(
    ("layers", "expected"),
    [
        (None, [1, 0, 0, 6, 0]),
        ("Body", [1, 0, 0, 0, 0]),
        (["crown", "Body"], [1, 0, 4, 0, 0]),
        (["Hats"], [0, 3, 0, 0, 0]),
        (["Cap"], [0, 3, 0, 6, 0]),
        (["Arms/Cap"], [0, 0, 0, 6, 0]),
    ],
)
def test_layers_by_name_group_or_path(layers, expected):
    assert decode_picture(HERO, layers=layers).frames.tolist() == [[expected]]


@pytest.mark.parametrize(
    ("layers", "message"), [("Bdy", "Did you mean 'Body'"), ([], "empty"), (3, "no layer 3")]
)
def test_layers_that_are_not_there(layers, message):
    with pytest.raises(ValueError, match=message):
        decode_picture(HERO, layers=layers)


@pytest.mark.parametrize(
    ("direction", "repeats", "expected"),
    [(0, 0, "123"), (0, 2, "123123"), (1, 1, "321"), (2, 1, "123"), (2, 2, "12321"), (3, 3, "3212321")],
)
def test_a_tag_plays_as_often_as_it_says(direction, repeats, expected):
    frames = [[ase_cel(0, [[index]])] for index in range(4)]
    frames[0][:0] = PALETTE, ase_layer(), ase_tags(("go", 1, 3, direction, repeats))
    picture = part_of(decode_picture(aseprite((1, 1), *frames)), "go")
    assert "".join(map(str, picture.frames.ravel())) == expected
    assert picture.durations == pytest.approx([0.05 * (int(frame) + 1) for frame in expected])
    assert picture.once == bool(repeats)


BOXES = st.tuples(st.integers(-4, 6), st.integers(-4, 6), st.integers(1, 6), st.integers(1, 6))


@given(BOXES, BOXES, st.sampled_from([8, 32]), st.sampled_from([1, BACKGROUND]), st.integers(0, 3))
def test_a_slice_follows_its_keys_and_is_clear_outside_the_canvas(first, second, bits, layer, flags):
    pixels = noise(5, 4, 16) if bits == 8 else noise(20, 4).reshape(4, 5, 4) | 1
    chunks = [PALETTE, ase_layer(flags=layer), ase_slice("head", (0, *first), (2, *second), flags=flags)]
    whole = decode_picture(
        aseprite((5, 4), [*chunks, ase_cel(0, pixels)], *[[ase_cel(0, link=0)]] * 2, bits=bits)
    )
    around = np.pad(shown(whole)[0], ((9, 9), (9, 9), (0, 0)))
    part = shown(part_of(whole, None, "head"))
    assert part.shape[1:3] == (max(first[3], second[3]), max(first[2], second[2]))
    for frame, (x, y, width, height) in zip(part, (first, first, second), strict=True):
        expected = np.zeros_like(frame)
        expected[:height, :width] = around[9 + y :, 9 + x :][:height, :width]
        assert np.array_equal(frame * (frame[..., 3:] > 0), expected * (expected[..., 3:] > 0))


TWINS = [(0, 0, 0), (200, 0, 0), (0, 200, 0), (200, 0, 0)]
SWING = aseprite(
    (3, 1),
    [
        ase_palette(TWINS),
        ase_layer("Body"),
        ase_layer("Sword", flags=HIDDEN),
        ase_tags(("swing", 0, 1, 0, 1), ("idle", 0, 1, 0)),
        ase_slice("hand", (0, 1, 0, 2, 1)),
        ase_cel(0, [[1, 2, 3]]),
        ase_cel(1, [[1]], at=(1, 0)),
    ],
    [ase_cel(0, [[3, 1, 2]])],
)


def colors_of(image):
    return [tuple(image.surface.get_at((x, 0)))[:3] for x in range(image.width)]


def test_teams_and_cycles_name_an_animations_indices():
    image = pc.load(SWING, stage=(stage := pc.Stage()))
    team = image.remap([3], ["blue"])
    assert colors_of(team) == [TWINS[1], TWINS[2], (0, 0, 255)]
    image.palette.add(pc.Cycle([1, 2], 20))
    stage.update(0.06)
    assert colors_of(team) == [(0, 0, 255), TWINS[2], TWINS[1]]
    assert [frame.indices.tolist() for frame in image.frames] == [[[1, 2, 3]], [[3, 1, 2]]]


def test_a_tag_with_a_repeat_count_starts_when_loaded_and_stays_on_its_last_frame():
    (stage := pc.Stage()).update(7.01)
    image = pc.load(SWING, tag="swing", stage=stage)
    seen = []
    for _ in range(5):
        seen.append(colors_of(image)[2])
        stage.update(0.08)
    assert seen == [TWINS[3]] + [TWINS[2]] * 4
    assert image.finished and not image.play().finished
    stage.update(0.16)
    assert image.finished and not image.play(once=False, start=0).finished


def test_sets_and_atlases_keep_repeat_counts(tmp_path):
    paletted([[1, 2]]).save(tmp_path / "hero.png")
    frames = {str(x): {"frame": {"x": x, "y": 0, "w": 1, "h": 1}} for x in (0, 1)}
    tags = [{"name": "swing", "from": 0, "to": 1, "repeat": "1"}, {"name": "idle", "from": 0, "to": 1}]
    (tmp_path / "hero.json").write_text(json.dumps({"frames": frames, "meta": {"frameTags": tags}}))
    for sources in ({"hero": SWING}, tmp_path / "hero.json"):
        animations = pc.load_set(sources, stage=(stage := pc.Stage())).animations
        stage.update(0.61)
        assert [(image.frame, image.finished) for image in animations.values()] == [(1, True), (0, False)]


def test_layers_and_slice_in_code_in_a_sidecar_and_on_the_command_line(tmp_path):
    (path := tmp_path / "hero.aseprite").write_bytes(SWING)
    images = [pc.load(path, layers=["Body", "Sword"], slice="hand", stage=pc.Stage())]
    part = "--layers", "Body,Sword", "--slice", "hand"
    assert main(["render", str(path), *part, "-o", str(tmp_path / "still.png")]) == 0
    path.with_suffix(".cycle.toml").write_text('[image]\nlayers = "Body, Sword"\nslice = "hand"')
    assert main(["remap", str(path), "--from", "2", "--to", "blue", "-o", str(tmp_path / "blue.png")]) == 0
    images += [pc.load(tmp_path / name, stage=pc.Stage()) for name in (path.name, "still.png", "blue.png")]
    assert [colors_of(image) for image in images] == [[TWINS[1], TWINS[3]]] * 4
    with pytest.raises(ValueError, match="Only an Aseprite file"):
        pc.load(tmp_path / "still.png", layers="Body")

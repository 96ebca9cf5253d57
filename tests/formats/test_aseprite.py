import struct

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from pygame_cycle.formats.read import decode_picture
from tests.formats.files import (
    COLORS,
    ase_cel,
    ase_chunk,
    ase_layer,
    ase_palette,
    ase_tags,
    ase_tileset,
    aseprite,
    noise,
    shown,
)
from tests.pixels import assert_same

PALETTE = ase_palette(COLORS[:16])
RED, BLUE = (200, 0, 0, 255), (0, 0, 200, 255)
HIDDEN, BACKGROUND, REFERENCE = 0, 9, 65
GROUP, TILEMAP = 1, 2


def indices(size, *chunks, **options):
    picture = decode_picture(aseprite(size, [PALETTE, *chunks], **options))
    assert (picture.colors is not None, picture.durations) == (True, ())
    return picture.frames[0].tolist()


def test_layers_stack_by_index_around_the_transparent_one():
    cels = ase_cel(0, [[0, 1, 3]], raw=True), ase_cel(1, [[3, 2]])
    picture = decode_picture(aseprite((4, 1), [PALETTE, ase_layer(), ase_layer(), *cels], key=3))
    assert picture.frames.tolist() == [[[0, 2, 3, 3]]]
    assert shown(picture)[0, 0, :, 3].tolist() == [255, 255, 0, 0]


def test_the_transparent_index_is_opaque_on_a_background():
    chunks = [PALETTE, ase_layer(flags=BACKGROUND), ase_layer(), ase_cel(0, [[0, 1]]), ase_cel(1, [[0, 0]])]
    assert shown(aseprite((2, 1), chunks)).tolist() == [[[[*COLORS[0], 255], [*COLORS[1], 255]]]]


@given(st.integers(-6, 6), st.integers(-6, 6))
def test_cels_are_cut_to_the_canvas(x, y):
    cel = noise(4, 3, 16)
    expected = Image.new("L", (3, 5))
    expected.paste(Image.fromarray(cel), (x, y))
    assert indices((3, 5), ase_layer(), ase_cel(0, cel, at=(x, y))) == np.asarray(expected).tolist()


def test_hidden_reference_and_grouped_layers():
    layers = [
        ase_layer(flags=HIDDEN, blend=1),
        ase_layer(flags=REFERENCE),
        ase_layer(flags=HIDDEN, kind=GROUP),
        ase_layer(kind=GROUP, level=1),
        ase_layer(level=2),
        ase_layer(kind=GROUP, opacity=0),
        ase_layer(level=1),
    ]
    cels = [ase_cel(layer, [[5]], at=(x, 0)) for x, layer in enumerate((0, 1, 4, 6))]
    assert indices((4, 1), *layers, *cels) == [[0, 0, 0, 5]]


@pytest.mark.parametrize(("low", "high", "top"), [(0, 0, 2), (1, 0, 1), (0, -1, 1), (1, 1, 2)])
def test_z_index(low, high, top):
    cels = ase_cel(0, [[1]], z=low), ase_cel(1, [[2]], z=high)
    assert indices((1, 1), ase_layer(), ase_layer(), *cels) == [[top]]


@given(st.integers(0, 255), st.integers(0, 255))
def test_opacity_agrees_with_pillow(layer, cel):
    below, above = (noise(16, 4, seed=seed).reshape(4, 4, 4) for seed in (1, 2))
    chunks = [ase_layer(), ase_layer(opacity=layer), ase_cel(0, below), ase_cel(1, above, opacity=cel)]
    above[..., 3] = (above[..., 3] * (layer * cel / 255**2)).round()
    expected = Image.alpha_composite(Image.fromarray(below), Image.fromarray(above))
    assert_same(shown(aseprite((4, 4), chunks, bits=32))[0], expected, within=3)


def test_mixed_colors_make_an_indexed_file_true_color():
    layers = ase_palette([BLUE, BLUE, RED]), ase_layer(), ase_layer(opacity=128)
    picture = decode_picture(aseprite((1, 1), [*layers, ase_cel(0, [[1]]), ase_cel(1, [[2]])]))
    assert (picture.colors, picture.frames.tolist()) == (None, [[[[100, 0, 100, 255]]]])


def test_an_entry_with_soft_alpha_keeps_its_index():
    picture = decode_picture(
        aseprite((1, 1), [ase_palette([RED, (1, 2, 3, 99)]), ase_layer(), ase_cel(0, [[1]])])
    )
    assert (picture.frames.tolist(), picture.colors[1].tolist()) == ([[[1]]], [1, 2, 3, 99])


@pytest.mark.parametrize(("flags", "alpha"), [(3, 128), (1, 255)])
def test_a_group_fades_as_one_where_the_file_says_groups_blend(flags, alpha):
    layers = ase_layer(kind=GROUP, opacity=128), ase_layer(level=1), ase_layer(level=1)
    data = aseprite((1, 1), [*layers, ase_cel(1, [[BLUE]]), ase_cel(2, [[RED]])], bits=32, flags=flags)
    assert shown(data).tolist() == [[[[200, 0, 0, alpha]]]]


def test_grey():
    assert shown(aseprite((1, 1), [ase_layer(), ase_cel(0, [[(7, 99)]])], bits=16)).tolist() == [
        [[[7, 7, 7, 99]]]
    ]


def test_linked_cels_empty_frames_and_a_palette_that_changes():
    first = [PALETTE, ase_layer(), ase_cel(0, [[1]])]
    picture = decode_picture(aseprite((1, 1), first, [], [ase_palette([BLUE, RED]), ase_cel(0, link=0)]))
    assert shown(picture)[:, 0, 0].tolist() == [[*COLORS[1], 255], [0] * 4, list(RED)]
    assert picture.durations == (0.05, 0.1, 0.15)


@pytest.mark.parametrize(("kind", "red"), [(0x0004, 63), (0x0011, 255)])
def test_the_old_palette_counts_unless_there_is_a_new_one(kind, red):
    old = ase_chunk(kind, struct.pack("<H5B", 1, 1, 1, 63, 0, 0))
    chunks = [old, ase_layer(), ase_cel(0, [[1]])]
    assert shown(aseprite((1, 1), chunks))[0, 0, 0, 0] == red
    assert shown(aseprite((1, 1), [PALETTE, *chunks]))[0, 0, 0, 0] == COLORS[1][0]


def test_tags_in_each_direction():
    tags = ase_tags(
        ("on", 1, 3, 0), ("back", 1, 3, 1), ("swing", 0, 3, 2), ("gniws", 1, 3, 3), ("é", 2, 2, 2)
    )
    assert decode_picture(aseprite((1, 1), [tags], [], [], [])).tags == {
        "on": (1, 2, 3),
        "back": (3, 2, 1),
        "swing": (0, 1, 2, 3, 2, 1),
        "gniws": (3, 2, 1, 2),
        "é": (2,),
    }


def test_tilemaps_with_flips():
    tileset = ase_tileset([[[0, 0], [0, 0]], [[1, 2], [3, 4]]])
    x, y, diagonal = 1 << 31, 1 << 30, 1 << 29
    cel = ase_cel(0, tiles=[[1, 1 | x, 1 | y], [1 | diagonal, 1 | diagonal | x, 99]])
    assert indices((6, 4), tileset, ase_layer(kind=TILEMAP), cel) == [
        [1, 2, 2, 1, 3, 4],
        [3, 4, 4, 3, 1, 2],
        [1, 3, 3, 1, 0, 0],
        [2, 4, 4, 2, 0, 0],
    ]


def test_an_unknown_blend_mode_is_refused():
    with pytest.raises(ValueError, match=r"'Shade' has blend mode 19"):
        indices((1, 1), ase_layer("Shade", blend=19), ase_cel(0, [[1]]))


def test_a_tileset_in_another_file_is_refused():
    with pytest.raises(ValueError, match="not in this file"):
        indices((1, 1), ase_layer(kind=TILEMAP), ase_cel(0, tiles=[[1]]))

import struct

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pygame_cycle.formats.picture import Range
from pygame_cycle.formats.read import decode_picture
from tests.formats.files import COLORS, crng, iff, iff_chunk, iff_form, noise, shown

HAM, EHB = iff_chunk(b"CAMG", (0x800).to_bytes(4)), iff_chunk(b"CAMG", (0x80).to_bytes(4))


def ranges(*chunks, **options):
    return decode_picture(iff([[0, 1]], *chunks, **options)).ranges


@given(
    st.integers(1, 150),
    st.integers(1, 5),
    st.integers(1, 8),
    st.sampled_from([(b"ILBM", 0), (b"ILBM", 1), (b"PBM ", 0), (b"PBM ", 1), (b"ACBM", 0)]),
)
def test_indices_survive_any_width_depth_and_layout(width, height, depth, layout):
    indices = noise(width, height, 1 << depth)
    indices[0] = indices[0, 0]
    picture = decode_picture(iff(indices, kind=layout[0], compression=layout[1], depth=depth))
    assert np.array_equal(picture.frames, [indices])
    assert picture.colors.tolist() == [[*color, 255] for color in COLORS]


def test_runs_may_cross_rows_and_128_does_nothing():
    data = iff(np.zeros((2, 4)), kind=b"PBM ", body=bytes([128, 251, 7, 1, 8, 9]))
    assert decode_picture(data).frames.tolist() == [[[7, 7, 7, 7], [7, 7, 8, 9]]]


def test_odd_pbm_rows_without_their_padding():
    data = iff(np.zeros((2, 3)), kind=b"PBM ", compression=0, body=bytes(range(6)))
    assert decode_picture(data).frames.tolist() == [[[0, 1, 2], [3, 4, 5]]]


@pytest.mark.parametrize("size", [0, 20, 10**6])
def test_a_wrong_form_size_and_padding_after_the_file_are_harmless(size):
    data = iff([[3, 4]], crng(1, 2))
    picture = decode_picture(data[:4] + size.to_bytes(4) + data[8:] + b"\x1a" * 99)
    assert picture.frames.tolist() == [[[3, 4]]]
    assert len(picture.ranges) == 1


@pytest.mark.parametrize(
    ("kind", "flags", "rate", "mode"),
    [
        (b"ILBM", 1, 8192, "forward"),
        (b"ILBM", 3, 8192, "reverse"),
        (b"ILBM", 0, 8192, None),
        (b"ILBM", 2, 8192, None),
        (b"ILBM", 1, 36, None),
        (b"ILBM", 1, 0, None),
        (b"ILBM", 0x5A31, 8192, None),
        (b"PBM ", 0, 8192, "forward"),
        (b"PBM ", 2, 8192, "reverse"),
        (b"PBM ", 0, 6825, None),
        (b"PBM ", 0x100, 6825, "forward"),
    ],
)
def test_each_programs_idea_of_on(kind, flags, rate, mode):
    expected = [Range((2, 3, 4), pytest.approx(rate * 60 / 16384), mode)] if mode else []
    assert list(ranges(crng(2, 4, rate, flags), kind=kind)) == expected


def test_junk_ranges_are_left_out_and_the_rest_keep_their_order():
    junk = [crng(5, 5), crng(9, 2), *(iff_chunk(name, b"\1") for name in (b"CRNG", b"DRNG", b"CCRT"))]
    assert [each.entries for each in ranges(crng(4, 5), *junk, crng(1, 2), crng(4, 5))] == [
        (4, 5),
        (1, 2),
        (4, 5),
    ]


def test_the_palette_is_padded_for_ranges_and_pixels():
    assert (
        decode_picture(iff([[0]], crng(1, 3), colors=COLORS[:2])).colors[2:].tolist() == [[0, 0, 0, 255]] * 2
    )
    assert len(decode_picture(iff([[9]], colors=COLORS[:2])).colors) == 10


def test_no_palette_means_greys():
    assert shown(iff([[0, 1, 3]], depth=2, colors=None))[0, 0, :, 0].tolist() == [0, 85, 255]


def test_drng_fills_empty_cells_round_the_ring():
    cells = bytes([12, 100, 0, 0]) + bytes([10, 1, 13, 0, 14, 1, 99, 0])
    chunk = iff_chunk(b"DRNG", struct.pack(">BBHHBB", 10, 15, 16384, 1, 1, 4) + cells)
    (ring,) = ranges(chunk, colors=[(7, 7, 7), (0, 0, 40)])
    assert (ring.entries, ring.cells, ring.rate, ring.source) == ((1, 0), (0, 3), 60, "DRNG")
    assert ring.ring == ((0, 0, 40), (50, 0, 20), (100, 0, 0), (7, 7, 7), (0, 0, 40), (0, 0, 40))


def test_ccrt():
    chunks = [iff_chunk(b"CCRT", struct.pack(">hBBII2x", way, 1, 2, 0, 250_000)) for way in (1, 0, -1)]
    assert ranges(*chunks) == (Range((1, 2), 4, "reverse", "CCRT"), Range((1, 2), 4, "forward", "CCRT"))


@pytest.mark.parametrize(("flag", "count"), [(EHB, 32), (EHB, 64), (b"", 32)])
def test_half_bright_entries_are_recomputed(flag, count):
    picture = decode_picture(iff([[5, 37]], flag, depth=6, colors=COLORS[:count]))
    assert picture.half_bright
    assert shown(picture).tolist() == [[[[5, 250, 35, 255], [2, 125, 17, 255]]]]


@pytest.mark.parametrize(("depth", "level"), [(6, 0xAA), (8, 0x28)])
def test_ham_holds_two_channels_and_modifies_one(depth, level):
    blue, red, green = (code << (depth - 2) | 10 for code in (1, 2, 3))
    picture = decode_picture(iff([[2, red, green, blue], [red, 1, 1, 1]], HAM, depth=depth))
    assert picture.frames[0, 0, :, :3].tolist() == [
        [2, 253, 14],
        [level, 253, 14],
        [level, level, 14],
        [level] * 3,
    ]
    assert picture.frames[0, 1, 0].tolist() == [level, 255, 0, 255]


@pytest.mark.parametrize(("depth", "alpha"), [(24, 255), (32, 0x80)])
def test_deep_pictures_are_true_color(depth, alpha):
    assert shown(iff([[0x80332211]], depth=depth, colors=None)).tolist() == [[[[0x11, 0x22, 0x33, alpha]]]]


@pytest.mark.parametrize(("used", "stored"), [(4, 4), (4, 256), (256, 256)])
def test_a_mask_plane_hides_pixels_and_leaves_the_others_their_indices(used, stored):
    indices = np.tile(np.arange(used), (2, 1))
    mask = np.array([[1] * used, [0] * used])
    data = iff(indices, crng(stored - 2, stored - 1), mask=mask, colors=COLORS[:stored])
    picture = decode_picture(data)
    assert np.array_equal(shown(picture)[0, ..., 3], mask * 255)
    assert np.array_equal(picture.frames[0, 0], indices[0])
    assert picture.colors[:stored, :3].tolist() == [list(color) for color in COLORS[:stored]]
    assert picture.frames[0, 1, 0] not in picture.ranges[0].entries
    unmasked = decode_picture(data, transparency=False)
    assert np.array_equal(unmasked.frames[0], indices)
    assert unmasked.colors[:, 3].all()


def test_a_mask_plane_on_true_color():
    assert shown(iff([[1, 1]], depth=24, mask=[[0, 1]]))[0, 0, :, 3].tolist() == [0, 255]


def test_a_transparent_index_can_be_switched_off():
    data = iff([[0, 1]], key=1)
    assert shown(data)[0, 0, :, 3].tolist() == [255, 0]
    assert shown(decode_picture(data, transparency=False))[0, 0, :, 3].tolist() == [255, 255]


@pytest.mark.parametrize(
    ("data", "name"),
    [
        (iff([[0]], iff_chunk(b"PCHG", bytes(20))), "PCHG"),
        (iff([[0]], iff_chunk(b"SHAM", bytes(20))), "SHAM"),
        (iff([[0]], compression=2), "Atari"),
        (iff([[0]], depth=12), "12 bits"),
        (iff_form(b"ANIM", iff([[0]])), "ANIM"),
        (iff_form(b"ILBM", iff_chunk(b"CMAP", bytes(6))), "load_colors"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals_name_the_cause(data, name):
    with pytest.raises(ValueError, match=name):
        decode_picture(data)

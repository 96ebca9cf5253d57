"""PNG, GIF, PCX, BMP and what else Pillow decodes."""

import struct

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from pygame_cycle.formats.picture import Range
from pygame_cycle.formats.read import decode_picture, read_picture
from tests.formats.files import (
    COLORS,
    GIF_RANGE,
    gif,
    gif_frame,
    iff,
    noise,
    paletted,
    pcx,
    png,
    png_chunk,
    saved,
    shown,
)
from tests.pixels import assert_same

GREYS = [(i, i, i) for i in range(256)]


@pytest.mark.parametrize("format", ["PNG", "GIF", "BMP", "PCX", "TGA", "TIFF"])
@pytest.mark.parametrize(
    "colors", [COLORS, COLORS[:13], GREYS, GREYS[:16], [(0, 0, 0), (255, 255, 255)]], ids=len
)
def test_indexed_pictures_keep_their_indices(format, colors):
    indices = noise(37, 19, len(colors))
    picture = decode_picture(saved(paletted(indices, colors), format, optimize=False))
    assert np.array_equal(picture.frames, [indices])
    assert np.array_equal(picture.colors[: len(colors)], [(*color, 255) for color in colors])
    assert (picture.format, picture.durations) == (format, ())


@pytest.mark.parametrize("format", ["PNG", "BMP", "PCX", "TIFF"])
def test_one_bit_pictures_have_indices_0_and_1(format):
    bits = noise(11, 3, 2)
    picture = decode_picture(saved(Image.fromarray(bits > 0), format))
    assert np.array_equal(picture.frames, [bits])
    assert picture.colors.tolist() == [[0, 0, 0, 255], [255] * 4]


@pytest.mark.parametrize(
    ("format", "mode"),
    [("PNG", mode) for mode in ("RGB", "RGBA", "L", "LA")]
    + [("TGA", "RGBA"), ("TGA", "L"), ("WEBP", "RGBA"), ("BMP", "RGB"), ("PCX", "RGB")],
)
def test_true_color_and_grey(format, mode):
    image = Image.fromarray(noise(7 * 4, 5).reshape(5, 7, 4)).convert(mode)
    assert_same(shown(saved(image, format, lossless=True))[0], image.convert("RGBA"))


def test_jpeg():
    data = saved(Image.new("RGB", (9, 9), (200, 40, 90)), "JPEG")
    assert_same(shown(data)[0], np.full((9, 9, 4), (200, 40, 90, 255)), within=3)


def test_the_bytes_tell_the_format(tmp_path):
    (tmp_path / "picture.PNG").write_bytes(iff([[1]]))
    assert read_picture(tmp_path / "picture.PNG").format == "ILBM"


@given(st.integers(1, 40), st.sampled_from([(1, 2), (1, 3), (1, 4), (2, 1), (4, 1), (8, 1)]))
def test_pcx_layouts(width, layout):
    indices = noise(width, 3, 1 << layout[0] * layout[1])
    assert np.array_equal(shown(pcx(indices, *layout))[0, ..., :3], np.array(COLORS)[indices])


def test_png_alpha_for_each_entry():
    data = saved(paletted([[0, 1, 2]]), "PNG", transparency=bytes([0, 99]))
    assert shown(data)[0, 0, :, 3].tolist() == [0, 99, 255]
    assert shown(decode_picture(data, transparency=False))[0, 0, :, 3].tolist() == [255] * 3


@pytest.mark.parametrize(
    ("bits", "kind", "row", "key", "reds"),
    [
        (2, 0, "60", "0001", [85, 170]),
        (8, 0, "0708", "0007", [7, 8]),
        (16, 0, "8001 8002", "8001", [128, 128]),
        (8, 2, "010203 010204", "0001 0002 0003", [1, 1]),
        (16, 2, "4000 0200 0300 4000 0200 0301", "4000 0200 0300", [64, 64]),
    ],
)
def test_png_color_keys_match_at_the_files_own_depth(bits, kind, row, key, reds):
    pixels = shown(png((2, 1), bits, kind, [bytes.fromhex(row)], png_chunk(b"tRNS", bytes.fromhex(key))))
    assert pixels[0, 0, :, 0].tolist() == reds
    assert pixels[0, 0, :, 3].tolist() == [0, 255]


@pytest.mark.parametrize("format", ["PNG", "TIFF"])
def test_sixteen_bit_greys_are_scaled(format):
    image = Image.fromarray(np.array([[0, 0x1234, 0xFFFF]], np.uint16))
    assert shown(saved(image, format))[0, 0, :, 1].tolist() == [0, 0x12, 255]


def test_interlaced_png_and_gif():
    assert decode_picture(png((2, 2), 8, 0, [[1], [2], [3, 4]], interlaced=True)).frames.tolist() == [
        [[1, 2], [3, 4]]
    ]
    indices = noise(20, 21)
    assert np.array_equal(
        decode_picture(saved(paletted(indices), "GIF", interlace=True, optimize=False)).frames[0], indices
    )


def test_grafx2_ranges_in_png_leave_out_gradients():
    records = struct.pack(">" + "HHBB" * 3, 0, 0, 0, 5, 8192, 3, 1, 3, 0, 1, 4, 9)
    picture = decode_picture(
        png((1, 1), 8, 3, [[0]], png_chunk(b"PLTE", bytes(6)), png_chunk(b"crNg", records))
    )
    assert picture.ranges == (Range((1, 2, 3), 30, "reverse", "crNg"),)
    assert len(picture.colors) == 4


def test_grafx2_ranges_and_transparency_in_gif():
    picture = decode_picture(gif((2, 1), GIF_RANGE, gif_frame([[1, 9]], key=9)))
    assert picture.ranges == (Range((1, 2, 3), 30, "reverse"),)
    assert picture.frames.tolist() == [[[1, 9]]]
    assert shown(picture)[0, 0, :, 3].tolist() == [255, 0]


@pytest.mark.parametrize(("extension", "delay"), [(GIF_RANGE, 10), (b"", 0xFFFF)])
def test_grafx2_layers_are_one_picture(extension, delay):
    picture = decode_picture(
        gif((2, 1), extension, gif_frame([[1, 2]]), gif_frame([[0, 3]], key=0, delay=delay))
    )
    assert (picture.frames.tolist(), picture.durations) == ([[[1, 3]]], ())


def test_a_gif_is_clear_outside_its_one_frame():
    assert shown(gif((2, 1), gif_frame([[0]], at=(1, 0))))[0, 0, :, 3].tolist() == [0, 255]


def test_postscript_is_not_run():
    with pytest.raises(ValueError, match="EPS"):
        decode_picture(saved(Image.new("RGB", (2, 2)), "EPS"))


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ([(255, 0, 0), (0, 0, 255)], [(255, 0, 0), (0, 0, 255)]),
        ([(255, 255, 255), (0, 0, 0)], [(255, 255, 255), (0, 0, 0)]),
        ([(0, 0, 0), (0, 0, 0)], [(0, 0, 0), (255, 255, 255)]),
    ],
)
def test_a_two_colour_pcx_has_its_headers_colours_unless_they_are_blank(header, expected):
    bits = noise(11, 3, 2)
    assert np.array_equal(shown(pcx(bits, 1, 1, header))[0, ..., :3], np.array(expected)[bits])


@given(st.integers(0, 900), st.integers(0, 3), st.sampled_from([b"\0", b"\x1a", b"\x0c"]), st.integers(0, 9))
def test_a_pcx_may_have_padding_on_both_sides_of_its_palette(after, before, byte, seed):
    colors = [(12, index, 12) for index in range(256)]  # 12 also marks where the palette starts.
    indices = noise(7, 5, seed=seed).repeat(3, axis=1)
    data = saved(paletted(indices, colors), "PCX")
    padded = data[:-769] + bytes(before) + data[-769:] + byte * after
    assert np.array_equal(shown(padded)[0, ..., :3], np.array(colors)[indices])


def test_no_damage_to_a_png_chunk_loses_its_transparency_in_silence():
    data = saved(paletted([[0, 1, 2]], COLORS[:3]), "PNG", transparency=bytes([0, 99]))
    start = data.index(b"tRNS")
    for at in range(start - 4, start + 10):
        for bit in range(8):
            with pytest.raises(ValueError, match="damaged"):
                decode_picture(data[:at] + bytes([data[at] ^ 1 << bit]) + data[at + 1 :])


def test_a_png_loads_despite_a_bad_checksum_on_a_note():
    note = png_chunk(b"tEXt", b"Author\0me")[:-4] + bytes(4)
    assert shown(png((1, 1), 8, 0, [[7]], note)).tolist() == [[[[7, 7, 7, 255]]]]


@pytest.mark.parametrize(("start", "kind"), [(b"ASEF\0\1", "Adobe swatch"), (b"PK\3\4", "a zip")])
def test_a_file_that_is_no_picture_is_called_what_it_is(start, kind):
    with pytest.raises(ValueError, match=kind):
        decode_picture(start + bytes(40))

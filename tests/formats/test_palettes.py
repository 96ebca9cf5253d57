import struct

import numpy as np
import pytest
from PIL import Image

from pygame_cycle.formats.palettes import load_colors
from tests.formats.files import (
    COLORS,
    ase_palette,
    aseprite,
    flat,
    iff,
    iff_chunk,
    iff_form,
    noise,
    paletted,
    saved,
    swatch_exchange,
)

RAMP = [(255, 0, 16), (255, 0, 16), (0, 0, 0), (0, 0, 0), (1, 171, 3), (1, 171, 3)]
TEXTS = {
    "gpl": "GIMP Palette\nName: Sjö\nColumns: 4\n#\n#123456\n"
    + "".join(f"{r:3} {g:3} {b:3}\tA 1\n" for r, g, b in RAMP),
    "aseprite gpl": "GIMP Palette\nChannels: RGBA\n"
    + "".join(f"{r} {g} {b} 255 Untitled\n" for r, g, b in RAMP),
    "jasc": "JASC-PAL\n0100\n6\n" + "".join(f"{r} {g} {b}\n" for r, g, b in RAMP),
    "hex": "".join(f"{bytes(color).hex()}\n" for color in RAMP),
    "paint.net": "; paint.net Palette File\n;Colors: 6\n" + "".join(f"80{bytes(c).hex()}\n" for c in RAMP),
    "bare paint.net": "".join(f"FF{bytes(color).hex()}\n" for color in RAMP),
    "typed hex": "# Mine\n" + "".join(f"#{bytes(color).hex()} ; a shade\n" for color in RAMP),
}
SAVES = {
    "clean": str.encode,
    "notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "old mac": lambda text: text.replace("\n", "\r").encode(),
    "ansi": lambda text: text.encode("cp1252"),
    "upper case": lambda text: text.upper().encode(),
    "loose": lambda text: ("\n" + text.replace("\n", " \n\n")).encode(),
    "no last newline": lambda text: text.rstrip().encode(),
}
RIFF = b"RIFF\0\0\0\0PAL data" + struct.pack("<IHH", 28, 0x300, 6) + flat((*color, 4) for color in RAMP)


@pytest.fixture
def load(tmp_path):
    def load(data, name="COLORS.PAL"):
        (tmp_path / name).write_bytes(data)
        return load_colors(str(tmp_path / name))

    return load


@pytest.mark.parametrize("text", TEXTS)
@pytest.mark.parametrize("save", SAVES)
def test_text_palettes_however_saved(load, text, save):
    assert load(SAVES[save](TEXTS[text])) == RAMP


def test_binary_palettes(load):
    assert load(RIFF) == RAMP
    assert load(flat(COLORS)) == COLORS
    assert load(flat(COLORS) + struct.pack(">HH", 5, 0xFFFF)) == COLORS[:5]
    assert load(iff_form(b"ILBM", iff_chunk(b"CMAP", flat(RAMP)))) == RAMP
    assert load(aseprite((1, 1), [ase_palette(RAMP)], bits=32)) == RAMP
    assert load(aseprite((1, 1), [ase_palette(COLORS * 2)], bits=32)) == COLORS * 2


def test_768_bytes_are_raw_only_if_they_are_nothing_else(load):
    assert load(b"010203\r\n" * 96) == [(1, 2, 3)] * 96
    like_pcx = [(10, 5, 1), (8, 0, 0), *COLORS[2:]]
    assert load(flat(like_pcx)) == like_pcx


@pytest.mark.parametrize("size", [192, 768, 772])
@pytest.mark.parametrize(
    ("start", "name"),
    [
        (noise(800, 1).tobytes(), "save.dat"),
        (noise(800, 1).tobytes(), "ship.png"),
        (noise(800, 1).tobytes(), "README"),
        (b"Dear diary, no colours today.\n", "notes.pal"),
        ("GIMP Palette\n1 2 3\n".encode("utf-16"), "wide.pal"),
        (saved(paletted(noise(40, 40)), "PNG"), "cut_short.pal"),
        (b"PK\3\4\0", "zipped.act"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_files_of_a_raw_palettes_size_are_refused(load, start, name, size):
    with pytest.raises(ValueError, match=name):
        load((start * size)[:size], name)


def test_nes_and_vga_palettes(load):
    assert load(flat(COLORS[:64])) == load_colors(flat(COLORS[:64])) == COLORS[:64]
    assert load(flat(COLORS * 2)) == COLORS * 2
    dark = bytes(range(64)) * 12
    assert np.abs(np.ravel(load(dark)) - np.array(list(dark)) * 255 / 63).max() < 1
    assert load(bytes([63, 0, 63]) * 256) == [(255, 0, 255)] * 256
    assert flat(load(dark, "night.act")) == dark
    assert flat(load(dark[:-1] + b"\x40")) == dark[:-1] + b"\x40"


def test_adobe_swatches_in_each_colour_model(load):
    swatches = (b"RGB", 1, 0.5, 0), (b"Gray", 0.2), (b"CMYK", 1, 0, 0.5, 0.2), (b"LAB", 0.5429, 80.81, 69.89)
    assert load(swatch_exchange(*swatches), "a.ase") == [
        (255, 128, 0),
        (51, 51, 51),
        (0, 204, 102),
        (255, 0, 0),
    ]


def test_an_indexed_picture_gives_its_whole_palette(load):
    assert load(iff([[1, 2]])) == COLORS
    assert load(saved(paletted(noise(8, 8, 3)), "PNG")) == COLORS
    assert load(saved(paletted(np.zeros((4, 4))), "PNG")) == COLORS


@pytest.mark.parametrize("scale", [1, 8, 32])
@pytest.mark.parametrize("shape", [(1, 6), (6, 1)])
@pytest.mark.parametrize("mode", ["RGB", "P"])
def test_strips_keep_order_and_duplicates_at_any_scale(load, scale, shape, mode):
    cells = np.reshape([2, 2, 0, 0, 1, 1], shape).repeat(scale, 0).repeat(scale, 1)
    assert load(saved(paletted(cells, [RAMP[2], RAMP[4], RAMP[0]]).convert(mode), "PNG")) == RAMP


def test_tall_swatches_and_grids(load):
    strip = paletted(np.arange(5).repeat(3)[None].repeat(20, 0))
    assert load(saved(strip, "PNG")) == COLORS[:5]
    grid = paletted(np.arange(6).reshape(2, 3).repeat(4, 0).repeat(4, 1))
    grid.info["transparency"] = 5
    assert load(saved(grid.convert("RGBA"), "PNG")) == COLORS[:5]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"GIMP Palette\n1 2 3\n\n1 2 256\n", "Line 4, '1 2 256'"),
        (b"GIMP Palette\n", "no colours"),
        (b"JASC-PAL\n0100\n3\n1 2 3\n", "'3' as the count, but 1"),
        (b"ff0000\nff00\n", "Line 2"),
        (b"ff0000, 00ff00\n", "one RRGGBB a line"),
        (TEXTS["hex"].encode("utf-16"), "UTF-8"),
        (RIFF[:-1], "cut short"),
        (b"", "empty"),
        (b"FF112233\nFF1122\n", "Line 2.*AARRGGBB"),
        (b"112233ff\n445566ff\n", "end with their alpha"),
        (swatch_exchange((b"RGB", 1, 0, 0))[:-9], "cut short"),
        (saved(Image.fromarray(noise(90, 30).reshape(30, 30, 3)), "PNG"), "not a strip"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_errors_name_the_file_and_the_cause(load, data, message):
    with pytest.raises(ValueError, match=rf"COLORS\.PAL: .*{message}"):
        load(data)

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
)

RAMP = [(255, 0, 16), (255, 0, 16), (0, 0, 0), (0, 0, 0), (1, 171, 3), (1, 171, 3)]
TEXTS = {
    "gpl": "GIMP Palette\nName: Sjö\nColumns: 4\n#\n#123456\n"
    + "".join(f"{r:3} {g:3} {b:3}\tA 1\n" for r, g, b in RAMP),
    "aseprite gpl": "GIMP Palette\nChannels: RGBA\n"
    + "".join(f"{r} {g} {b} 255 Untitled\n" for r, g, b in RAMP),
    "jasc": "JASC-PAL\n0100\n6\n" + "".join(f"{r} {g} {b}\n" for r, g, b in RAMP),
    "hex": "".join(f"{bytes(color).hex()}\n" for color in RAMP),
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
        (saved(Image.fromarray(noise(90, 30).reshape(30, 30, 3)), "PNG"), "not a strip"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_errors_name_the_file_and_the_cause(load, data, message):
    with pytest.raises(ValueError, match=rf"COLORS\.PAL: .*{message}"):
        load(data)

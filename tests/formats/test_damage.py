"""A damaged file loads or gives our one-line error, and never makes us allocate what it merely claims."""

import json
import os
import random
import struct
import tracemalloc
import zlib

import numpy as np
import pytest
from PIL import Image

from pygame_cycle.errors import blaming
from pygame_cycle.formats.palettes import load_colors
from pygame_cycle.formats.parts import part_of
from pygame_cycle.formats.read import decode_picture, read_picture
from tests.formats import files as f

ROUNDS = int(os.environ.get("PYGAME_CYCLE_MUTATIONS", "200"))
INDICES = f.noise(9, 6, 16)
RGB = f.paletted(f.noise(32, 32)).convert("RGB")
RANGES = (
    f.crng(1, 5),
    f.iff_chunk(b"DRNG", struct.pack(">BBHHBB", 0, 5, 900, 1, 1, 2) + bytes([2, 9, 9, 9, 0, 1, 4, 2])),
    f.iff_chunk(b"CCRT", struct.pack(">hBBII2x", 1, 1, 2, 0, 9000)),
)
FRAMES = {"save_all": True, "append_images": [f.paletted(INDICES[::-1], f.COLORS[:16])], "duration": 50}
SPRITE = [
    f.ase_palette(f.COLORS[:4]),
    f.ase_tileset(f.noise(2, 6, 4).reshape(3, 2, 2)),
    f.ase_layer(kind=1, opacity=99),
    f.ase_layer(level=1, blend=12),
    f.ase_layer(kind=2, blend=7),
    f.ase_tags(("walk", 0, 1, 2, 3)),
    f.ase_slice("head", (0, 1, 1, 4, 3), (1, -1, 4, 3, 3), flags=3),
    f.ase_cel(1, INDICES % 4),
    f.ase_cel(2, tiles=[[1, 2 | 1 << 29]]),
]
SCENE = {"width": 3, "height": 2, "colors": f.COLORS[:3], "cycles": [{"rate": 9, "low": 0, "high": 2}]}
PICTURES = {
    "ILBM": f.iff(INDICES, *RANGES, depth=4, colors=f.COLORS[:16], mask=INDICES % 2),
    "HAM": f.iff(INDICES * 4, depth=6, colors=f.COLORS[:16]),
    "ACBM": f.iff(INDICES, kind=b"ACBM", depth=24, compression=0, colors=None),
    "PBM": f.iff(INDICES, *RANGES, kind=b"PBM ", colors=f.COLORS[:16], key=1),
    "PNG": f.png(
        (9, 6), 8, 3, INDICES, f.png_chunk(b"PLTE", bytes(48)), f.png_chunk(b"crNg", b"\1\0\0\1\1\5")
    ),
    "APNG": f.saved(f.paletted(INDICES, f.COLORS[:16]), "PNG", transparency=1, **FRAMES),
    "GIF": f.gif((9, 6), f.GIF_RANGE, f.gif_frame(INDICES, key=1)),
    "animated GIF": f.saved(f.paletted(INDICES, f.COLORS[:16]), "GIF", transparency=1, loop=0, **FRAMES),
    "PCX": f.pcx(INDICES, 4, 1),
    "8-bit PCX": f.pcx(INDICES, 8, 1),
    "two-colour PCX": f.pcx(INDICES % 2, 1, 1),
    "padded PCX": f.pcx(INDICES * 16, 8, 1) + b"\x1a" * 50,
    "Aseprite": f.aseprite((9, 6), SPRITE, flags=3),
    "animated Aseprite": f.aseprite((9, 6), SPRITE, [f.ase_cel(1, link=0)]),
    "scene": json.dumps(SCENE | {"pixels": [0, 1, 2] * 2}).replace('"', "'").encode(),
    **{name: f.saved(RGB, name) for name in ("BMP", "JPEG", "TGA", "WEBP")},
}
PALETTES = {
    "gpl": b"GIMP Palette\nName: x\n#\n1 2 3 a\n40 50 60 b\n",
    "JASC": b"JASC-PAL\r\n0100\r\n2\r\n1 2 3\r\n40 50 60\r\n",
    "RIFF": b"RIFF\x18\0\0\0PAL data\x0c\0\0\0\0\3\2\0" + bytes(range(8)),
    "act": f.flat(f.COLORS) + b"\0\x10\xff\xff",
    "Paint.NET": b"; paint.net Palette File\r\nFF112233\r\n80445566\r\n",
    "Adobe": f.swatch_exchange(
        (b"RGB", 1, 0.5, 0), (b"LAB", 0.5, 9, -9), (b"CMYK", 0, 1, 0, 0.5), (b"Gray", 1)
    ),
    "NES": f.flat(f.COLORS[:64]),
    "VGA": bytes(range(64)) * 12,
    "hex": b"ff0000\n00ff00\n",
    "ILBM": PICTURES["ILBM"],
    "Aseprite": PICTURES["Aseprite"],
}


def with_good_checksums(data):
    """Let a PNG's damage get past its checksums."""
    at = 8
    while data.startswith(b"\x89PNG") and (end := at + 8 + int.from_bytes(data[at : at + 4])) + 4 <= len(
        data
    ):
        data[end : end + 4] = zlib.crc32(data[at + 4 : end]).to_bytes(4)
        at = end + 4
    return data


def mutations(original):
    rng = random.Random(len(original))
    for _ in range(ROUNDS):
        data = bytearray(original)
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(min(len(data), rng.choice([40, 160, len(data)])))
            byte = bytes([rng.choice([0, 1, 0x7F, 0x80, 0xFF, rng.randrange(256), rng.choice(original)])])
            removed, added = rng.choice([(1, 1)] * 6 + [(2, 2), (4, 4), (0, 1), (3, 0)])
            data[at : at + removed] = byte * added
        yield with_good_checksums(data)


def outcomes(reader, versions, path):
    """Yield what each version of a file reads as, or None where it gets a well-formed error."""
    for data in versions:
        path.write_bytes(data)
        try:
            yield reader(path)
        except ValueError as error:
            message = str(error)
            assert message.startswith(f"{path}: ") and message.endswith(".") and "\n" not in message
            assert ". " in message, "no remedy is named"
            yield None


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", PICTURES)
def test_mutated_pictures(name, tmp_path):
    assert decode_picture(PICTURES[name]).frames.size
    for picture in filter(None, outcomes(read_picture, mutations(PICTURES[name]), tmp_path / "file")):
        assert picture.frames.ndim == (4 if picture.colors is None else 3)
        assert len(picture.durations) == (len(picture.frames) if len(picture.frames) > 1 else 0)
        if picture.colors is not None:
            assert picture.frames.max() < len(picture.colors)
        for each in picture.ranges:
            assert each.rate > 0 and max(each.entries) < len(picture.colors)


@pytest.mark.filterwarnings("error")
def test_mutated_sprites_by_layer_tag_and_slice(tmp_path):
    def read(path):
        with blaming(path):
            return part_of(read_picture(path, layers="Layer/Layer"), "walk", "head")

    pictures = list(filter(None, outcomes(read, mutations(PICTURES["animated Aseprite"]), tmp_path / "file")))
    assert pictures
    assert all(len(f.shown(picture)) == len(picture.tags["walk"]) for picture in pictures)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", PALETTES)
def test_mutated_palettes(name, tmp_path):
    for colors in outcomes(load_colors, mutations(PALETTES[name]), tmp_path / "file.pal"):
        assert colors is None or (colors and all(len(bytes(color)) == 3 for color in colors))


@pytest.mark.parametrize("name", PICTURES)
def test_a_file_that_is_cut_short_is_never_a_wrong_picture(name, tmp_path):
    data = PICTURES[name]
    cuts = [data[:size] for size in range(0, len(data), 1 + len(data) // 300)]
    for picture in filter(None, outcomes(read_picture, cuts, tmp_path / "file")):
        assert np.array_equal(f.shown(picture), f.shown(data))


def claiming(name, width, height):
    """A small file with another size in its header."""
    data = bytearray(PICTURES[name])
    if name == "scene":
        return json.dumps(SCENE | {"width": width, "height": height, "pixels": [0]}).encode()
    at, layout = {
        "ILBM": (20, ">HH"),
        "PBM": (20, ">HH"),
        "PNG": (16, ">II"),
        "GIF": (data.find(b",\0\0\0\0") + 5, "<HH"),
        "PCX": (8, "<HH"),
        "Aseprite": (8, "<HH"),
        "animated Aseprite": (8, "<HH"),
        "BMP": (18, "<II"),
        "TGA": (12, "<HH"),
    }[name]
    struct.pack_into(layout, data, at, width - (name == "PCX"), height - (name == "PCX"))
    return bytes(with_good_checksums(data))


def refused_cheaply(data, message):
    Image.init()
    tracemalloc.start()
    try:
        with pytest.raises(ValueError, match=message):
            decode_picture(data)
        return tracemalloc.get_traced_memory()[1] < 2**20
    finally:
        tracemalloc.stop()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("size", [(16385, 1), (8193, 8192), (10000, 10000), (60000, 60000)])
@pytest.mark.parametrize("name", ["ILBM", "PBM", "PNG", "GIF", "PCX", "Aseprite", "BMP", "TGA", "scene"])
def test_pictures_past_the_limit_are_refused_from_the_header(name, size):
    assert refused_cheaply(claiming(name, *size), "too large.*16384 a side and 8192x8192")


@pytest.mark.parametrize("name", ["ILBM", "PBM", "PNG", "GIF", "PCX", "BMP", "TGA", "scene"])
def test_a_size_that_the_file_could_not_hold_is_not_allocated(name):
    assert refused_cheaply(claiming(name, 8192, 8192), "damaged")


def test_frames_count_towards_the_limit():
    sprite = claiming("animated Aseprite", 8192, 8192)
    assert refused_cheaply(sprite[:6] + struct.pack("<H", 5) + sprite[8:], "5 frames of 8192x8192")
    assert refused_cheaply(f.gif((8192, 8192), f.gif_frame([[0]]) * 5), "5 frames of 8192x8192")


@pytest.mark.parametrize("size", [(8192, 8192), (16384, 1)])
def test_pictures_at_the_limit_load(size):
    data = f.png(size, 1, 0, [bytes(size[0] // 8)] * size[1])
    assert decode_picture(data).frames.shape == (1, *size[::-1])


def test_missing_foreign_and_folder(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"gone\.png"):
        read_picture(tmp_path / "gone.png")
    with pytest.raises(ValueError, match="folder"):
        read_picture(tmp_path)
    (tmp_path / "notes.png").write_text("Not a picture at all.")
    with pytest.raises(ValueError, match=r"notes\.png: This is not a picture in a known format"):
        read_picture(tmp_path / "notes.png")

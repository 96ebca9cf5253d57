"""Small files of each format, built from the specifications without the library's help."""

import io
import struct
import zlib
from itertools import groupby

import numpy as np
from PIL import Image, ImageSequence

from pygame_cycle.formats.read import decode_picture

COLORS = [(i, 255 - i, i * 7 % 256) for i in range(256)]


def shown(picture):
    """RGBA frames of a Picture, or of a file's bytes."""
    if isinstance(picture, bytes):
        picture = decode_picture(picture)
    return picture.frames if picture.colors is None else picture.colors[picture.frames]


def noise(width, height, count=256, seed=0):
    return np.random.default_rng(seed).integers(0, count, (height, width)).astype(np.uint8)


def flat(colors):
    return bytes(channel for color in colors for channel in color)


def saved(image, format, **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def paletted(indices, colors=COLORS):
    image = Image.fromarray(np.asarray(indices, np.uint8))
    image.putpalette(flat(colors))
    return image


def pillow_frames(data):
    """RGBA frames and milliseconds, as Pillow plays a file."""
    with Image.open(io.BytesIO(data)) as image:
        frames = [(np.asarray(f.convert("RGBA")), f.info["duration"]) for f in ImageSequence.Iterator(image)]
    return np.stack([pixels for pixels, _ in frames]), [duration for _, duration in frames]


def iff_chunk(name, data):
    return name + struct.pack(">I", len(data)) + data + bytes(len(data) % 2)


def iff_form(kind, *chunks):
    return iff_chunk(b"FORM", kind + b"".join(chunks))


def crng(low, high, rate=16384, flags=1):
    return iff_chunk(b"CRNG", struct.pack(">2xHHBB", rate, flags, low, high))


def byte_run(row):
    packed = bytearray()
    for repeats, runs in groupby((bytes(run) for _, run in groupby(row)), lambda run: len(run) > 2):
        for run in runs if repeats else [b"".join(runs)]:
            for part in (run[start : start + 128] for start in range(0, len(run), 128)):
                repeat = repeats and len(part) > 1
                packed += bytes([257 - len(part), part[0]]) if repeat else bytes([len(part) - 1]) + part
    return bytes(packed)


def iff(values, *extra, kind=b"ILBM", depth=8, colors=COLORS, compression=1, mask=None, key=None, body=None):
    values = np.asarray(values, np.uint32)
    height, width = values.shape
    if kind == b"PBM ":
        rows = np.pad(values, ((0, 0), (0, width % 2))).astype(np.uint8)
    else:
        planes = [values >> bit & 1 for bit in range(depth)] + ([] if mask is None else [np.asarray(mask)])
        bits = np.pad(np.stack(planes, axis=int(kind != b"ACBM")), ((0, 0), (0, 0), (0, -width % 16)))
        rows = np.packbits(bits, axis=2).reshape(len(planes) * height, -1)
    if body is None:
        body = b"".join(byte_run(row.tobytes()) for row in rows) if compression else rows.tobytes()
    masking = 1 if mask is not None else 2 if key is not None else 0
    header = struct.pack(
        ">HH4xBBBxHBBHH", width, height, depth, masking, compression, key or 0, 1, 1, 320, 200
    )
    palette = iff_chunk(b"CMAP", flat(colors)) if colors else b""
    picture = iff_chunk(b"ABIT" if kind == b"ACBM" else b"BODY", body)
    return iff_form(kind, iff_chunk(b"BMHD", header), palette, *extra, picture)


def png_chunk(name, data):
    return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))


def png(size, bits, kind, rows, *extra, interlaced=False):
    header = png_chunk(b"IHDR", struct.pack(">IIBB2x?", *size, bits, kind, interlaced))
    pixels = png_chunk(b"IDAT", zlib.compress(b"".join(b"\0" + bytes(row) for row in rows)))
    return b"\x89PNG\r\n\x1a\n" + header + b"".join(extra) + pixels + png_chunk(b"IEND", b"")


def gif_frame(indices, at=(0, 0), key=None, disposal=1, delay=10, colors=None):
    """A frame whose LZW data is all literals. `colors`, if given, must be 256."""
    indices = np.asarray(indices, np.uint8)
    codes = [code for index in indices.ravel().tolist() for code in (256, index)] + [257]
    data = sum(code << 9 * place for place, code in enumerate(codes)).to_bytes(
        len(codes) * 9 // 8 + 1, "little"
    )
    blocks = b"".join(bytes([len(data[i : i + 255])]) + data[i : i + 255] for i in range(0, len(data), 255))
    control = b"!\xf9\x04" + struct.pack("<BHBx", disposal << 2 | (key is not None), delay, key or 0)
    header = b"," + struct.pack("<4HB", *at, *indices.shape[::-1], 0x87 if colors else 0)
    return control + header + flat(colors or []) + b"\x08" + blocks + b"\0"


GIF_LOOP = b"!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0"
GIF_RANGE = b"!\xff\x0bCRNG\0\0\0\x001.0\x06" + struct.pack(">HHBB", 8192, 3, 1, 3) + b"\0"


def gif(size, *blocks):
    return b"GIF89a" + struct.pack("<HHBBB", *size, 0xF7, 0, 0) + flat(COLORS) + b"".join(blocks) + b";"


def pcx(indices, bits, planes, colors=COLORS):
    height, width = indices.shape
    stride = (width * bits + 15) // 16 * 2
    layers = [indices] if planes == 1 else [indices >> plane & 1 for plane in range(planes)]
    digits = np.unpackbits(np.stack(layers, axis=1)[..., None], axis=3)[..., 8 - bits :]
    rows = np.packbits(digits.reshape(height, planes, -1), axis=2)
    rows = np.pad(rows, ((0, 0), (0, 0), (0, stride - rows.shape[2])))
    header = struct.pack(
        "<4B4H4x48sxBHH58x", 10, 5, 1, bits, 0, 0, width - 1, height - 1, flat(colors), planes, stride, 1
    )
    body = b"".join(bytes([0xC1, byte] if byte >= 0xC0 else [byte]) for byte in rows.tobytes())
    return header + body + (b"\x0c" + flat(colors) if bits == 8 else b"")


def ase_chunk(kind, data):
    return struct.pack("<IH", len(data) + 6, kind) + data


def ase_string(text):
    return struct.pack("<H", len(text.encode())) + text.encode()


def ase_layer(name="Layer", flags=1, kind=0, level=0, blend=0, opacity=255):
    fields = struct.pack("<3H4xHB3x", flags, kind, level, blend, opacity)
    return ase_chunk(0x2004, fields + ase_string(name) + bytes(4 if kind == 2 else 0))


def ase_cel(layer, pixels=None, at=(0, 0), opacity=255, z=0, link=None, tiles=None, raw=False):
    if link is not None:
        kind, data = 1, struct.pack("<H", link)
    elif tiles is not None:
        tiles = np.asarray(tiles, "<u4")
        fields = struct.pack("<3H4I10x", *tiles.shape[::-1], 32, 0x1FFFFFFF, 1 << 31, 1 << 30, 1 << 29)
        kind, data = 3, fields + zlib.compress(tiles.tobytes())
    else:
        pixels = np.asarray(pixels, np.uint8)
        body = pixels.tobytes() if raw else zlib.compress(pixels.tobytes())
        kind, data = (0 if raw else 2), struct.pack("<HH", *pixels.shape[1::-1]) + body
    return ase_chunk(0x2005, struct.pack("<HhhBHh5x", layer, *at, opacity, kind, z) + data)


def ase_palette(colors):
    entries = b"".join(bytes([0, 0, *color, 255][:6]) for color in colors)
    return ase_chunk(0x2019, struct.pack("<3I8x", len(colors), 0, len(colors) - 1) + entries)


def ase_tags(*tags):
    """Each tag is its name, first frame, last frame and direction, and perhaps its repeat count."""
    body = b"".join(struct.pack("<HHBH10x", *(*fields, 0)[:4]) + ase_string(name) for name, *fields in tags)
    return ase_chunk(0x2018, struct.pack("<H8x", len(tags)) + body)


def ase_slice(name, *keys, flags=0):
    """Each key is a frame, x, y, width and height."""
    extra = bytes(16 * (flags & 1) + 4 * (flags & 2))
    body = b"".join(struct.pack("<IiiII", *key) + extra for key in keys)
    return ase_chunk(0x2022, struct.pack("<II4x", len(keys), flags) + ase_string(name) + body)


def swatch_exchange(*swatches):
    """An Adobe swatch file, with its colours in a group. Each is a model's name and its values."""
    name = b"\0\2\0a\0\0"
    colors = [name + model.ljust(4) + struct.pack(f">{len(v)}fH", *v, 2) for model, *v in swatches]
    blocks = [(0xC001, name), *((1, color) for color in colors), (0xC002, b"")]
    body = b"".join(struct.pack(">HI", kind, len(data)) + data for kind, data in blocks)
    return b"ASEF" + struct.pack(">HHI", 1, 0, len(blocks)) + body


def ase_tileset(tiles):
    tiles = np.asarray(tiles, np.uint8)
    packed = zlib.compress(tiles.tobytes())
    fields = struct.pack("<3IHH16x", 0, 2, len(tiles), *tiles.shape[2:0:-1]) + ase_string("Tiles")
    return ase_chunk(0x2023, fields + struct.pack("<I", len(packed)) + packed)


def aseprite(size, *frames, bits=8, key=0, flags=1):
    """Each frame is a list of chunks. Frame n lasts 50 * (n + 1) ms."""
    body = b""
    for number, chunks in enumerate(frames, 1):
        data = b"".join(chunks)
        body += struct.pack("<I3H2xI", len(data) + 16, 0xF1FA, len(chunks), 50 * number, len(chunks)) + data
    return (
        struct.pack("<I5HIH8xB99x", len(body) + 128, 0xA5E0, len(frames), *size, bits, flags, 100, key) + body
    )

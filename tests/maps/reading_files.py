"""Small Tiled files for the reading tests, and the model as plain values to compare."""

import base64
import dataclasses
import gzip
import json
import zlib

import numpy as np
import pytmx
from PIL import Image

import pygame_cycle as pc
from pygame_cycle.maps.model import ImageFile
from pygame_cycle.maps.reading import read_map
from pygame_cycle.maps.reading.decode import zstd
from pygame_cycle.maps.tmx.export import export_map

PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd.compress}
ENCODINGS = ["csv", "xml", *PACKERS]


def picture(path, size=(64, 32)):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", size).save(path, "PNG")


def sheet(inner="", first='firstgid="1"', image="sheet.png"):
    """A tileset of eight tiles."""
    return (
        f'<tileset {first} name="sheet" tilewidth="16" tileheight="16">'
        f'<image source="{image}" width="64" height="32"/>{inner}</tileset>'
    )


def packed(raw, compression):
    return base64.b64encode(PACKERS[compression](raw)).decode()


def stored(gids, encoding):
    """The attributes of a data element, and its content."""
    flat = np.array(gids, "<u4").ravel()
    if encoding == "csv":
        return 'encoding="csv"', "\n" + ",\n".join(map(str, flat)) + "\n"
    if encoding == "xml":
        return "", "".join(f'<tile gid="{gid}"/>' if gid else "<tile/>" for gid in flat)
    return f'encoding="base64" compression="{encoding}"', f"\n {packed(flat.tobytes(), encoding)}\n"


def raw_layer(how, content, size=(2, 2), name="ground", more="", inner=""):
    return (
        f'<layer name="{name}" width="{size[0]}" height="{size[1]}" {more}>'
        f"{inner}<data {how}>{content}</data></layer>"
    )


def layer(gids=((1, 2), (0, 3)), encoding="csv", **options):
    return raw_layer(*stored(gids, encoding), size=np.shape(gids)[::-1], **options)


def chunked(cells, encoding="csv", name="ground", side=16):
    """An infinite layer from {(x, y): gid}."""
    chunks = {}
    for (x, y), gid in cells.items():
        chunk = chunks.setdefault((x - x % side, y - y % side), np.zeros((side, side), "<u4"))
        chunk[y % side, x % side] = gid
    content = "".join(
        f'<chunk x="{x}" y="{y}" width="{side}" height="{side}">{stored(gids, encoding)[1]}</chunk>'
        for (x, y), gids in chunks.items()
    )
    return raw_layer(stored([], encoding)[0], content, name=name)


def objects(inner):
    return f'<objectgroup name="things">{inner}</objectgroup>'


def props(**values):
    items = "".join(f'<property name="{name}" value="{value}"/>' for name, value in values.items())
    return f"<properties>{items}</properties>"


def tmx_text(body, tilesets=None, size=(2, 2), more=""):
    return (
        f'<?xml version="1.0" encoding="UTF-8"?>\n<map width="{size[0]}" height="{size[1]}" '
        f'tilewidth="16" tileheight="16" {more}>\n'
        f"{sheet() if tilesets is None else tilesets}\n{body}\n</map>\n"
    )


def write(folder, text, name="map.tmx"):
    if not (folder / "sheet.png").exists():
        picture(folder / "sheet.png")
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes((text if isinstance(text, str) else json.dumps(text, indent=1)).encode())
    return path


class Found:
    """A map's model, with its pytmx export beside it. No image is decoded."""

    def __init__(self, path):
        self.model = read_map(path)
        self.tmx = export_map(self.model, None)
        self.sources = self.tmx.gid_sources
        self.register = self.tmx.register_gid

    def __getattr__(self, name):
        return getattr(self.model, name)

    def exported(self, layer):
        return self.tmx.layers[self.model.tree.index(layer)]


def read(folder, body, **options):
    return Found(write(folder, tmx_text(body, **options)))


def load(folder, body, scale=1, **options):
    return pc.load_map(write(folder, tmx_text(body, **options)), stage=pc.Stage(), scale=scale)


def plain(value):
    """Any part of the model as lists and dicts."""
    if isinstance(value, pytmx.TiledElement):
        left_out = {"parent", "data", "custom_types", "template"}
        if not isinstance(value, pytmx.TiledObject):
            left_out |= {"x", "y", "tilecount", "columns", "version", "tiledversion"}
        fields = {k: v for k, v in vars(value).items() if k not in left_out and not k.startswith("_")}
        fields["visible"] = getattr(value, "visible", None)
        if isinstance(value, pytmx.TiledTileLayer):
            fields["cells"] = list(value.iter_data())
        return [plain(fields), plain(list(value)) if isinstance(value, list) else None]
    if dataclasses.is_dataclass(value):
        names = {field.name for field in dataclasses.fields(value)} - {"where", "attributes", "files"}
        names -= {"tiles", "store"} | ({"path"} if not isinstance(value, ImageFile) else set())
        return plain({name: getattr(value, name) for name in names})
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    return value.tolist() if isinstance(value, np.ndarray) else value


def model(found):
    facts = [found.model, found.tilesets, found.sources]
    tmx = found.tmx
    return plain([facts, found.cells, tmx.properties, tmx.layers, tmx.tilesets, tmx.tile_properties])

"""Reads a map file."""

from os import PathLike
from pathlib import Path

from ...errors import blaming
from ...formats.files import File, FileSource, NotAFileError, checked_path
from ..model import LayerGroup, ObjectLayer, Properties, TileLayer
from ..tiled_map import MapModel
from .cells import CellReader
from .classes import apply_class_defaults
from .documents import parse_document
from .files import NamedFiles, TileNames
from .layers import read_layers
from .objects import ObjectReader
from .properties import read_properties
from .tileset_list import TilesetList
from .values import Inside, attributes, color, integer


def read_map(source: FileSource, wanted: TileNames | None = None) -> MapModel:
    """Read a TMX or JSON map, and all that it names but the pixels of its images.

    With `wanted`, the other tiles of its collections of images are left out.
    """
    path = map_path(source)
    if not path.is_file():
        raise FileNotFoundError(f"There is no map file at {_absolute(path)}. Check the path.")
    try:
        with blaming(path):
            return _read(_absolute(path), wanted)
    except FileNotFoundError as error:
        raise FileNotFoundError(f"{path}: {error}") from None
    except RecursionError:
        raise ValueError(f"{path}: its groups or properties are nested too deeply. Flatten them.") from None


def map_path(source: FileSource) -> File:
    """Return the file that a game gives as a map."""
    if isinstance(source, str | PathLike) and not Path(source).name:
        return Path(source)
    try:
        return checked_path(source)
    except NotAFileError:
        raise ValueError(f"Pass a Tiled map's path, bytes or open file, not {source!r:.60}.") from None


def _absolute(path: File) -> File:
    if not isinstance(path, Path):
        return path
    return path.absolute() if ".." not in path.parts else path.parent.resolve() / path.name


def _read(path: File, wanted: TileNames | None) -> MapModel:
    root = parse_document(path.read_bytes(), "map")
    found = attributes(root)
    size = integer(root, "width"), integer(root, "height")
    cell_size = found.get("tilewidth", 0), found.get("tileheight", 0)
    infinite = found.get("infinite", False)
    if 0 in cell_size or (0 in size and not infinite):
        raise ValueError("it has no size. Give it a width, height, tilewidth and tileheight above 0.")

    files = NamedFiles(path, wanted)
    cycle = files.cycle(path, root, "the map")
    objects = ObjectReader(files)
    tilesets = TilesetList(root, files, objects)
    tree = list(read_layers(root, files))
    tile_layers = [(layer, node) for layer, node in tree if isinstance(layer, TileLayer)]
    cells = CellReader(size, infinite, tilesets.tiles)
    store = cells.read(tile_layers)
    for layer, node in tree:
        if isinstance(layer, ObjectLayer):
            with Inside("layer", layer.name):
                objects.fill(layer, path, node, tilesets.find_tile)

    orientation = found.get("orientation", "orthogonal")
    model = MapModel(
        path=path,
        files=list(files.found),
        properties=read_properties(root),
        attributes=found,
        size=size,
        cell_size=cell_size,
        infinite=infinite,
        orientation=orientation,
        render_order=found.get("renderorder", "right-down"),
        hex_side=found.get("hexsidelength", 0) if orientation == "hexagonal" else 0,
        skew=_skew(found, cell_size) if orientation == "oblique" else (0, 0),
        stagger_axis=found.get("staggeraxis", "y"),
        stagger_index=found.get("staggerindex", "odd"),
        art_parallax_origin=(found.get("parallaxoriginx", 0), found.get("parallaxoriginy", 0)),
        background=color(found["backgroundcolor"]) if found.get("backgroundcolor") else None,
        cycle=cycle,
        tiles=tilesets.tiles,
        store=store,
        tree=[layer for layer, _ in tree],
        layers=[layer for layer, _ in tree if not isinstance(layer, LayerGroup)],
        losses=[*cells.losses, *objects.losses, *tilesets.deleted_frames()],
    )
    apply_class_defaults(model, files)
    return model


def _skew(found: Properties, cell_size: tuple[int, int]) -> tuple[int, int]:
    across, down = found.get("skewx", 0), found.get("skewy", 0)
    if across * down == cell_size[0] * cell_size[1]:
        raise ValueError(
            f"a skew of {across} and {down} flattens its cells into a line. Change one in Tiled."
        )
    return across, down

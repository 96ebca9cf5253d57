"""Reads one tileset, embedded in the map or from a file of its own."""

from dataclasses import replace
from typing import NamedTuple
from xml.etree.ElementTree import Element

from ...formats.files import File
from ..cache import file_cache
from ..model import Box, CycleText, ImageFile, Lack, Properties, TileDetails, Tileset
from .automap import built_in_tileset, is_built_in
from .documents import parse_document
from .files import NamedFiles
from .images import UnsupportedImageError
from .objects import ObjectReader
from .properties import read_properties
from .values import Inside, attributes, integer, whole

_NOT_READ = "This tile is not on the map, so its image was not read. Use pc.load_map to have every tile."
_MEMORY_A_BYTE = 8
"""About how many bytes of Python objects one byte of a tileset file becomes."""


class _ParsedTileset(NamedTuple):
    tileset: Tileset
    head: Element
    """Its element with just the properties, from which its `cycle` can be read again."""
    images: list[tuple[Element, ImageFile | None]]
    """For each image that it names, an element that names it, and what was found."""
    cycling_tiles: list[Element]


def read_tileset_file(path: File, firstgid: int, files: NamedFiles, objects: ObjectReader) -> Tileset:
    """Return an external tileset. It is parsed again only if it, or the size of an image, has changed."""
    contents = path.read_bytes()
    parsed: _ParsedTileset | None = file_cache.get(path, contents)
    if parsed and files.wanted is not None and not parsed.tileset.sheet:
        parsed = None  # Reading a few of its tiles is quicker than checking the images of all.
    if parsed is None or not _images_stand(parsed, files):
        root = parse_document(contents, "tileset")
        tileset = read_tileset(path, root, firstgid, files, objects)
        if tileset.missing or root.find("tile/objectgroup/object[@template]") is not None:
            return tileset  # It depends on those files too, which is too rare to follow.
        holders = [_only(node, "image") for node in (root, *root) if node.find("image") is not None]
        images = [(node, files.image(path, node)) for node in holders]
        parsed = _ParsedTileset(tileset, _only(root, "properties"), images, _cycling_tiles(root, tileset))
        file_cache.put(path, contents, parsed, _MEMORY_A_BYTE * len(contents))
    shared = parsed.tileset
    return replace(
        shared,
        firstgid=firstgid,
        cycle=files.cycle(path, parsed.head, f"tileset {shared.name!r}"),
        tile_cycles=_tile_cycles(path, shared.name, parsed.cycling_tiles, files),
        details=dict(shared.details),
        animations=dict(shared.animations),
    )


def _images_stand(parsed: _ParsedTileset, files: NamedFiles) -> bool:
    try:
        return all(files.image(parsed.tileset.path, node) == image for node, image in parsed.images)
    except (ValueError, FileNotFoundError):
        return False  # Parsing it again gives the error its place.


def _only(node: Element, tag: str) -> Element:
    """Return an element with just the children of one kind, so that the rest need not be kept."""
    part = Element(node.tag)
    part.extend(node.findall(tag))
    return part


def read_tileset(
    owner: File, node: Element, firstgid: int, files: NamedFiles, objects: ObjectReader
) -> Tileset:
    """Return the tileset of an element, which is in the file `owner`."""
    found = attributes(node)
    name = found.get("name", "")
    tileset = Tileset(
        name,
        owner,
        firstgid,
        (found.get("tilewidth", 0), found.get("tileheight", 0)),
        read_properties(node),
        found,
        alignment=found.get("objectalignment", "unspecified"),
        fit_grid=found.get("tilerendersize") == "grid",
        keep_aspect=found.get("fillmode") == "preserve-aspect-fit",
        cycle=files.cycle(owner, node, f"tileset {name!r}"),
        margin=found.get("margin", 0),
        spacing=found.get("spacing", 0),
    )
    if any(is_built_in(image.get("source", "")) for image in node.findall("image")):
        return built_in_tileset(owner, firstgid)
    try:
        tileset.sheet = files.image(owner, node)
    except (FileNotFoundError, UnsupportedImageError) as error:
        tileset.missing[None] = Lack.of(error)
    if (shift := node.find("tileoffset")) is not None:
        tileset.offset = integer(shift, "x", cast=whole), integer(shift, "y", cast=whole)
    if (grid := node.find("grid")) is not None and grid.get("orientation") == "isometric":
        width, height = tileset.tile_size
        tileset.isometric_grid = integer(grid, "width") or width, integer(grid, "height") or height or 1
    if tileset.sheet:
        tileset.columns, tileset.rows = _columns_and_rows(tileset, tileset.sheet)
    on_sheet = tileset.columns * tileset.rows
    for child in node.findall("tile"):
        tile_id = integer(child, "id")
        if not on_sheet and files.wanted is not None and (name, tile_id) not in files.wanted:
            tileset.missing[tile_id] = Lack(FileNotFoundError, _NOT_READ)
            continue
        # A game's tilesets describe thousands of tiles, nearly all by just a few strings.
        if tile_id < on_sheet and (strings := _only_strings(child)) is not None:
            tileset.details[tile_id] = TileDetails(strings, {"id": tile_id})
            continue
        with Inside("tile", tile_id):
            _read_tile(tileset, tile_id, child, files, objects)
    _follow_missing_frames(tileset)
    tileset.tile_cycles = _tile_cycles(owner, name, _cycling_tiles(node, tileset), files)
    tileset.id_count = max(on_sheet, max([0, *tileset.details, *filter(None, tileset.missing)]) + 1)
    images = [tileset.sheet, *(details.image for details in tileset.details.values())]
    tileset.images = tuple(dict.fromkeys(filter(None, images)))
    return tileset


def _cycling_tiles(node: Element, tileset: Tileset) -> list[Element]:
    """Return the elements of the tiles that have a `cycle` property."""
    names = {name for details in tileset.details.values() for name in details.properties}
    if not (spellings := {name for name in names if name.strip().lower() == "cycle"}):
        return []
    return [
        child
        for child in node.findall("tile")
        if (details := tileset.details.get(integer(child, "id"))) and spellings & details.properties.keys()
    ]


def _tile_cycles(owner: File, name: str, tiles: list[Element], files: NamedFiles) -> dict[int, CycleText]:
    by_id = {integer(tile, "id"): tile for tile in tiles}
    texts = {at: files.cycle(owner, tile, f"tile {at} of tileset {name!r}") for at, tile in by_id.items()}
    return {at: text for at, text in texts.items() if text}


def _only_strings(tile: Element) -> Properties | None:
    """Return a tile's properties, if it has nothing else and all are one-line strings."""
    if len(tile) != 1 or tile[0].tag != "properties" or tile.keys() != ["id"]:
        return None
    properties = {}
    for item in tile[0]:
        value = item.get("value")
        if not value or item.tag != "property" or item.get("type", "string") != "string":
            return None
        properties[item.get("name", "")] = value
    return properties


def _read_tile(
    tileset: Tileset, tile_id: int, node: Element, files: NamedFiles, objects: ObjectReader
) -> None:
    try:
        image = files.image(tileset.path, node)
    except (FileNotFoundError, UnsupportedImageError) as error:
        tileset.missing[tile_id] = Lack.of(error)
        return
    if image is None and tile_id >= tileset.columns * tileset.rows:
        return  # Tiled keeps what it knew of tiles that a sheet has lost.
    details = TileDetails(read_properties(node), attributes(node))
    if image:
        details.image = image
        details.rect = _rect(node, image)
    if (shapes := node.find("objectgroup")) is not None:
        details.colliders = objects.colliders(tileset.path, shapes)
    if (animation := node.find("animation")) is not None and (frames := animation.findall("frame")):
        tileset.animations[tile_id] = tuple((integer(f, "tileid"), integer(f, "duration")) for f in frames)
    tileset.details[tile_id] = details


def _columns_and_rows(tileset: Tileset, image: ImageFile) -> tuple[int, int]:
    """Return what the image really has room for, which is what Tiled goes by."""
    if 0 in tileset.tile_size:
        raise ValueError("it has no tile size. Give it a tilewidth and a tileheight above 0.")
    columns, rows = (
        max(0, (length - tileset.margin + tileset.spacing) // (tile + tileset.spacing))
        for length, tile in zip(image.size, tileset.tile_size, strict=True)
    )
    return columns, rows


def _rect(node: Element, image: ImageFile) -> Box:
    """Return the part of its image that a collection's tile shows."""
    x, y = integer(node, "x"), integer(node, "y")
    room = image.size[0] - x, image.size[1] - y
    if min(room) <= 0:
        raise ValueError(f"it starts at ({x}, {y}), outside {image.path}. Correct its image rect in Tiled.")
    width = min(integer(node, "width") or room[0], room[0])
    height = min(integer(node, "height") or room[1], room[1])
    return x, y, width, height


def _follow_missing_frames(tileset: Tileset) -> None:
    """A tile whose animation needs a missing image cannot be used either."""
    shown_by: dict[int | None, list[int]] = {}
    for tile_id, frames in tileset.animations.items() if tileset.missing else ():
        for frame, _ in frames:
            shown_by.setdefault(frame, []).append(tile_id)
    waiting = list(tileset.missing)
    for lacking in waiting:
        for tile_id in shown_by.get(lacking, ()):
            if tile_id not in tileset.missing:
                tileset.missing[tile_id] = tileset.missing[lacking]
                del tileset.details[tile_id], tileset.animations[tile_id]
                waiting.append(tile_id)

"""The sidecar beside a map: `island.cycle.toml` for `island.tmx`."""

from ..errors import blaming
from ..formats.files import SUFFIX, File, find_file, is_in_memory, same_file, sidecar_path
from ..formats.sidecar import Sidecar, read_sidecar
from .lamps import Lamp
from .scale import MapScale
from .tiled_map import MapModel


def map_sidecar_path(file: MapModel) -> File:
    """Return the map's sidecar, which need not exist.

    Where the usual name belongs to one of its images, tilesets or layers, it is `island.tmx.cycle.toml`.
    """
    usual = sidecar_path(file.path)
    full = find_file(file.path.parent, file.path.name + SUFFIX)
    stem = file.path.stem.casefold()
    taken = {str(sidecar_path(each.path)) for each in file.images if each.path.stem.casefold() == stem}
    texts = [*(each.cycle for each in file.tilesets), *(each.cycle for each in file.layers)]
    texts += [text for each in file.tilesets for text in each.tile_cycles.values()]
    taken |= {text.where for text in texts if text}
    return full if str(usual) in taken or full.is_file() else usual


def read_map_sidecar(file: MapModel, given: Sidecar | None = None) -> Sidecar:
    """Return the map's sidecar, or what is `given` in its place. A map without one has an empty one."""
    if is_in_memory(file.path):
        return Sidecar()
    path = map_sidecar_path(file)
    if file.cycle and file.cycle.where == str(path):  # The property names it, and it must not apply twice.
        file.cycle = None
    sidecar = given or (read_sidecar(path) if path.is_file() else Sidecar())
    if table := sidecar.picture_table:
        raise ValueError(
            f"{path}: {table} is about one picture, but this is the sidecar of the map {file.path.name}. "
            f"Move it to that picture's sidecar, or give the map one of its own, {file.path.name}{SUFFIX}."
        )
    return sidecar


def masks_of(file: MapModel, sidecar: Sidecar) -> dict[File, File]:
    """Return the mask that the `[[mask]]` tables give each image."""
    masks: dict[File, File] = {}
    for place, table in sidecar.masks:
        images = {each.path for each in file.images}
        image = next(
            (each for each in images if table.image.is_file() and same_file(each, table.image)), None
        )
        if image is None:
            names = ", ".join(sorted(each.name for each in images)[:8])
            raise ValueError(
                f"{place}: The map does not use {table.image}. Give the path of one of: {names}."
            )
        if image in masks:
            raise ValueError(f"{place}: {image.name} has a mask already. Paint both regions in that one.")
        masks[image] = table.file
    return masks


def lamps_of(sidecar: Sidecar, scale: MapScale) -> list[Lamp]:
    """Return the `[[lamp]]` tables as lamps. Their lengths are in the art's pixels."""
    lamps = []
    for place, table in sidecar.lamps:
        with blaming(place):
            lamp = Lamp(table.x, table.y, table.radius, table.strength, table.color, table.flicker)
            lamp.x, lamp.y, lamp.radius = map(scale.up, (lamp.x, lamp.y, lamp.radius))
        lamps.append(lamp)
    return lamps

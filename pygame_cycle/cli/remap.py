"""`pygame-cycle remap`."""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np

from ..colors import Indices, Packed
from ..effects.keys import INDEX, parse_keys
from ..formats.files import checked_path, sidecar_path
from ..formats.read import PICTURE_SUFFIXES, pictures_in
from ..formats.set_sidecar import set_sidecar
from ..formats.sidecar import RemapTable, Sidecar, read_sidecar
from ..palette.selection import MASK
from ..teams.matching import NEAR, miss
from ..teams.team import UNCHANGED
from .advice import for_commands
from .document import files_of, sidecars_of
from .outputs import save, suffix_of
from .set_document import common_name
from .sprite import PART_KEYS, Sprite
from .teams import RemapOrder, read_order
from .terminal import counted, note, progress, say


def run(arguments: Namespace) -> None:
    order, output = read_order(arguments), arguments.output
    sources = _sources(arguments, order)
    single = output.suffix.lower() in PICTURE_SUFFIXES and not output.is_dir()
    if single:
        suffix_of(output, (".png", ".apng", ".gif"))
        if len(sources) * len(order.teams) > 1:
            raise ValueError(f"{output} is one file, but there are several variants. Give -o a folder.")
    files: dict[Path, bytes] = {}
    makers: dict[str, str] = {}
    notes = list(_sets_left_behind(arguments.sprites, order))
    part = {key: value for key in PART_KEYS if (value := getattr(arguments, key)) is not None}
    inputs, unmatched = list(order.files), []
    for path, below, of_set in progress(sources, "Remapping"):
        saved = _regions([*sidecars_of([path]).values(), of_set]) if order.is_default else []
        region = saved[0] if saved else RemapTable(order.color_from, UNCHANGED)
        order.check_lengths(region.color_from)
        tolerance = arguments.tolerance or region.tolerance
        sprite = Sprite(path, region.color_from, tolerance, _mask_of(path, arguments), part, of_set)
        if len(saved) > 1:
            notes.append(f"There are several team regions. Only {region.name or 'the first'} was changed.")
        inputs += sprite.files
        notes += _remarks(sprite, tolerance)
        if not sprite.matches:
            unmatched.append(sprite.entries.visible_pixels())
        for team, color_to in order.teams:
            name = arguments.name.replace("{name}", path.stem).replace("{team}", team) + sprite.suffix
            target = output if single else output / below / name
            if (rival := makers.get(str(target).casefold())) is not None:
                raise ValueError(
                    f"{target} would be both {rival} and {path} in team {team}. Name teams apart with "
                    "--to NAME=TEAM, keep {name} and {team} in --name, or rename a sprite."
                )
            makers[str(target).casefold()] = f"{path} in team {team}"
            files |= sprite.variant(color_to, target)
    if len(unmatched) == len(sources):
        name = ", ".join(map(str, arguments.sprites[:3])) + (" ..." if arguments.sprites[3:] else "")
        if order.is_default and not saved:
            raise _no_region(name, order, unmatched)
        raise _nothing_matched(name, region.color_from, unmatched)
    save(files, inputs)
    for line in dict.fromkeys(notes):
        note(line)
    plain = f"; {counted(len(unmatched), 'sprite')} had no team colour" if unmatched else ""
    say(f"Wrote {counted(len(makers), 'variant')} to {output}{plain}.")


def _sources(arguments: Namespace, order: RemapOrder) -> list[tuple[Path, Path, Sidecar]]:
    """Return each sprite, the folder below the output that it goes to, and the sidecar of its set."""
    sources: dict[Path, tuple[Path, Path, Sidecar]] = {}
    shared = _sidecar_of_files(arguments.sprites)
    for given in arguments.sprites:
        of_set = shared or _sidecar_of_set(given)
        if given.is_dir():
            found = [
                (path, path.parent.relative_to(given))
                for path in _pictures_in(given, of_set, arguments, order)
            ]
            if not found:
                raise ValueError(f"{given} holds no pictures. Name a sprite, or a folder of sprites.")
        else:
            found = [(checked_path(given), Path())]
        sources |= {path.absolute(): (path, below, of_set) for path, below in found}
    return list(sources.values())


def _sidecar_of_set(given: Path) -> Sidecar:
    path = set_sidecar(given)
    return read_sidecar(path) if path else Sidecar()


def _sidecar_of_files(paths: list[Path]) -> Sidecar | None:
    """Return the sidecar that the editor saves for several files, unless it is a picture's own."""
    if len(paths) < 2 or any(path.is_dir() for path in paths):
        return None
    name = common_name(paths)
    path = sidecar_path(name)
    return read_sidecar(path) if path.is_file() and not name.exists() else None


def _regions(sidecars: list[Sidecar]) -> list[RemapTable]:
    """Return the team regions of the first sidecar that has any. The one named `team`, or unnamed, is first."""
    tables = next((sidecar.remaps for sidecar in sidecars if sidecar.remaps), [])
    return sorted((table for _, table in tables), key=lambda table: table.name not in (None, "team"))


def _sets_left_behind(sprites: list[Path], order: RemapOrder) -> Iterator[str]:
    """A set's tables name its files and their colours, and the variants have neither."""
    for given in sprites:
        sidecar = _sidecar_of_set(given)
        used = 1 if order.is_default and sidecar.remaps else 0
        if len(sidecar.tables) > used:
            remedy = "" if sidecar.remaps else "give the set a Team in pygame-cycle view, and "
            yield (
                f"{set_sidecar(given)}: The variants are single pictures, without this set's effects and animations. "
                f"To keep those, {remedy}let the game load the set and choose its team."
            )


def _pictures_in(folder: Path, of_set: Sidecar, arguments: Namespace, order: RemapOrder) -> list[Path]:
    """Return a folder's sprites: not its masks, swatches or hidden files, nor an output folder inside it."""
    output = arguments.output.resolve()
    nested = folder.resolve() in output.parents
    paths = [path for path in pictures_in(folder) if not (nested and output in path.resolve().parents)]
    masks = [_mask_of(path, arguments) for path in paths]
    named = files_of(paths, [of_set, *sidecars_of(paths).values()], {})[len(paths) :]
    others = {path.resolve() for path in [*order.files, *named, *masks] if path}
    return [path for path in paths if path.resolve() not in others]


def _mask_of(sprite: Path, arguments: Namespace) -> Path | None:
    pattern: str | None = arguments.team_mask
    if not pattern:
        return None
    if "{name}" not in pattern:
        return checked_path(pattern)
    return checked_path(sprite.parent / pattern.replace("{name}", sprite.stem))


def _remarks(sprite: Sprite, tolerance: float) -> Iterator[str]:
    if sprite.near_misses:
        yield (
            f"{sprite.path}: {counted(sprite.near_misses, 'pixel')} nearly matched and stayed unchanged. "
            f"--tolerance {tolerance + NEAR:g} would take them in."
        )
    if sprite.loses_tags:
        yield f"{sprite.path}: Its variants have all its frames, but no tags. --tag writes one animation."


def _no_region(name: str, order: RemapOrder, present: list[tuple[Packed, Indices]]) -> ValueError:
    """Return the error for art that has neither a saved team region nor the default colours."""
    missed = for_commands(str(_nothing_matched(name, order.color_from, present)))
    return ValueError(
        f"{name} has no team region. Save one with pygame-cycle view, or add --from. "
        "If it is part of a set that has one, name the set's whole folder. "
        + missed.replace("No colour of --from", "No colour of the default table, COLOR_FROM,", 1)
    )


def _nothing_matched(name: str, color_from: Any, present: list[tuple[Packed, Indices]]) -> ValueError:
    if color_from == MASK or max(keys := parse_keys(color_from)) >= INDEX:
        return ValueError(f"No visible pixel of {name} has those entries. See them with pygame-cycle view.")
    colors, pixels = (np.concatenate(column) for column in zip(*present, strict=True))
    return miss(name, keys, colors, pixels)

"""`pygame-cycle remap`."""

from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from ..colors import Indices, Packed
from ..effects.keys import INDEX, parse_keys
from ..formats.files import checked_path
from ..formats.read import PICTURE_SUFFIXES, pictures_in
from ..formats.sets import set_sidecar
from ..formats.sidecar import Sidecar, read_sidecar
from ..palette.selection import MASK
from ..teams.matching import NEAR, miss
from .document import files_of, sidecars_of
from .outputs import save, suffix_of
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
    notes = list(_sets_left_behind(arguments.sprites))
    part = {key: value for key in PART_KEYS if (value := getattr(arguments, key)) is not None}
    inputs, unmatched = list(order.files), []
    for path, below, of_set in progress(sources, "Remapping"):
        sprite = Sprite(path, order.color_from, arguments.tolerance, _mask_of(path, arguments), part, of_set)
        inputs += sprite.files
        notes += _remarks(sprite, arguments.tolerance)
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
        raise _nothing_matched(", ".join(map(str, arguments.sprites[:3])), order, unmatched)
    save(files, inputs)
    for line in notes:
        note(line)
    plain = f"; {counted(len(unmatched), 'sprite')} had no team colour" if unmatched else ""
    say(f"Wrote {counted(len(makers), 'variant')} to {output}{plain}.")


def _sources(arguments: Namespace, order: RemapOrder) -> list[tuple[Path, Path, Sidecar]]:
    """Return each sprite, the folder below the output that it goes to, and the sidecar of its set."""
    sources: dict[Path, tuple[Path, Path, Sidecar]] = {}
    for given in arguments.sprites:
        of_set = _sidecar_of_set(given)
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


def _sets_left_behind(sprites: list[Path]) -> Iterator[str]:
    """A set's tables name its files and their colours, and the variants have neither."""
    for given in sprites:
        if _sidecar_of_set(given).tables:
            yield (
                f"{set_sidecar(given)}: The variants are single pictures, without this set's effects and animations. "
                "To keep those, add a [[remap]] table to it, or remap the set when the game loads it."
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


def _nothing_matched(name: str, order: RemapOrder, present: list[tuple[Packed, Indices]]) -> ValueError:
    if order.color_from == MASK or max(keys := parse_keys(order.color_from)) >= INDEX:
        return ValueError(f"No visible pixel of {name} has those entries. See them with pygame-cycle view.")
    colors, pixels = (np.concatenate(column) for column in zip(*present, strict=True))
    return miss(name, keys, colors, pixels)

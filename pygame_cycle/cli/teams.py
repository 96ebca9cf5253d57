"""Reads the shades and the teams that `remap` is given."""

import re
from argparse import Namespace
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ..colors import parse_color, parse_colors
from ..effects.keys import is_hue, parse_keys
from ..errors import blaming
from ..formats.files import checked_path
from ..formats.palettes import load_colors
from ..formats.tables import read_swatch
from ..formats.typed import TEAM_PREFIX, named_table, names_file, typed_entries, typed_triple
from ..palette.selection import MASK
from ..teams.tables import COLORBLIND_TEAMS, NAMED_TABLES, TEAMS
from ..teams.team import ColorTo
from .terminal import counted

_SETS = {"teams": TEAMS, "colorblind": COLORBLIND_TEAMS}
_NAMED = re.compile(r"([\w-]+)=(.+)")


@dataclass
class RemapOrder:
    """What to recolour, and into what."""

    color_from: Any = MASK
    is_default: bool = False
    """Whether the command did not say what to recolour, so that a sidecar's team region comes first."""
    teams: list[tuple[str, ColorTo]] = field(default_factory=list)
    files: list[Path] = field(default_factory=list)
    """The palette files and swatches that it came from."""
    lengths: dict[str, int] = field(default_factory=dict)
    """How many colours each `--to` has, of those that list them."""

    def check_lengths(self, color_from: Any) -> None:
        """Refuse a team that lacks a colour for each of some listed shades."""
        if color_from == MASK or is_hue(min(keys := parse_keys(color_from))):
            return
        for text, length in self.lengths.items():
            if length != len(keys):
                raise ValueError(
                    f"--to {text}: It has {length} colours, to replace {counted(len(keys), 'shade')}. "
                    "Give one for each, or just one to shade from."
                )


def read_order(arguments: Namespace) -> RemapOrder:
    order = RemapOrder()
    if arguments.by and not arguments.swatch:
        raise ValueError("--by says which way a swatch runs. Add --swatch FILE, or leave it out.")
    if arguments.swatch:
        order.files.append(checked_path(arguments.swatch))
        order.color_from, *tables = read_swatch(
            arguments.swatch, arguments.by, "Add --by rows or --by columns."
        )
        order.teams += [(str(number), table) for number, table in enumerate(tables, 1) if not arguments.to]
    elif not arguments.team_mask and (arguments.source or "").lower() != MASK:
        order.is_default = arguments.source is None
        text = "COLOR_FROM" if order.is_default else arguments.source.strip()
        with blaming(f"--from {text}"):
            order.color_from = named_table(text) or _listed(text, order)
            parse_keys(order.color_from, "It")
    for text in arguments.to:
        with blaming(f"--to {text}"):
            order.teams += _teams(text.strip(), order)
    if not order.teams:
        raise ValueError("No team is named. Add one, such as --to green, or all eight with --to teams.")
    return order


def _listed(text: str, order: RemapOrder) -> list[Any]:
    if not names_file(text):
        return typed_entries(text)
    order.files.append(checked_path(text))
    return load_colors(order.files[-1])


def _teams(text: str, order: RemapOrder) -> list[tuple[str, ColorTo]]:
    if text.lower() in _SETS:
        return list(_SETS[text.lower()].items())
    name = ""
    if (named := _NAMED.fullmatch(text)) and not Path(text).is_file():
        name, text = named[1], named[2]
    if text not in NAMED_TABLES and (team := text.lower().removeprefix(TEAM_PREFIX)) in TEAMS:
        return [(name or team, TEAMS[team])]
    if triple := typed_triple(text):
        color = parse_color(triple)
        return [(name or bytes(color[:3]).hex(), color)]
    colors = NAMED_TABLES.get(text) or _listed(text, order)
    if len(colors) == 1:
        return [(name or Path(text).stem.lstrip("#").lower(), parse_color(colors[0]))]
    table = parse_colors(colors, "It")
    order.lengths[text] = len(table)
    if text in NAMED_TABLES or "." in text:
        return [(name or (text.lower() if text in NAMED_TABLES else order.files[-1].stem), table)]
    return [(name or str(len(order.teams) + 1), table)]

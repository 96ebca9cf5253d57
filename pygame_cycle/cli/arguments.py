"""The commands' arguments and help. Nothing here imports a command."""

import math
import re
from argparse import ArgumentParser, ArgumentTypeError, RawDescriptionHelpFormatter
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

_COMMANDS = {
    "info": (
        "Describe a picture, a map, a palette file, or a set: a folder or an atlas.",
        "harbour.lbm",
        "ship.png --json",
        "green_team.gpl",
    ),
    "view": (
        "Open a picture, a set or a map in the editor, to give it motion, lights and teams.",
        "harbour.lbm",
        "hero.aseprite --tag walk",
        "level.tmx",
        "sprites/hero",
    ),
    "render": (
        "Write a picture, a set or a map as a PNG at one time, or as a seamless GIF or APNG loop.",
        "level.tmx --time 2.5 -o level.png",
        "harbour.lbm --scale 2 -o harbour.gif",
        "harbour.lbm --nudge -o harbour.apng",
        "town.tmx --hour 22 -o night.png",
        "town.tmx --hour 22 --nearest -o night.gif",
        "sprites/hero -o hero.png",
        "smoke.png --background 203040 -o smoke.gif",
        "storm.png --duration 10 --animate -o preview.png",
    ),
    "remap": (
        "Write sprites in teams' colours.",
        "ship.png --to GREEN -o green_ship.png",
        "units --from wesnoth --to teams -o build/units",
        'tank.pcx --from 208-211 --to "gold=#e0b020" --to ice.gpl -o build',
        'ships --team-mask "{name}_pc.png" --to red --to blue -o build',
        "hero --from hue:3060c0 --to teams -o build",
        "units --swatch factions.png -o build",
    ),
    "export": (
        "Write indices, palette and ranges for a shader, or an indexed PNG that GrafX2 opens.",
        "harbour.lbm -o build/harbour.json",
        "harbour.lbm -o build/harbour.png",
        "sea.png --skip-unsupported -o for_grafx2.png",
    ),
}
"""Each one's summary, and then its examples."""


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}. See {self.prog} --help.\n")


def parser() -> ArgumentParser:
    top = _Parser(
        prog="pygame-cycle",
        description="Palette animation and team colours for pictures and Tiled maps.",
        epilog=_examples([f"{name} {first}" for name, (_, first, *_) in _COMMANDS.items()]),
        formatter_class=RawDescriptionHelpFormatter,
    )
    commands = top.add_subparsers(dest="command", required=True, metavar="COMMAND")
    adders = {"info": _info, "view": _files, "render": _render, "remap": _remap, "export": _export}
    for name, (summary, *examples) in _COMMANDS.items():
        command = commands.add_parser(
            name,
            help=summary,
            description=summary,
            epilog=_examples([f"{name} {example}" for example in examples]),
            formatter_class=RawDescriptionHelpFormatter,
        )
        adders[name](command)
    return top


def _examples(lines: list[str]) -> str:
    return "\n  pygame-cycle ".join(["examples:", *lines])


def _number(low: float, high: float, whole: bool = False) -> Callable[[str], float]:
    def parse(text: str) -> float:
        try:
            value = int(text) if whole else float(text)
        except ValueError:
            value = math.nan
        if not low <= value <= high:
            raise ArgumentTypeError(f"{text!r} is not a {'whole ' * whole}number from {low:g} to {high:g}")
        return value

    return parse


def _hour(text: str) -> float:
    if clock := re.fullmatch(r"([01]?\d|2[0-3]):([0-5]\d)", text):
        return int(clock[1]) + int(clock[2]) / 60
    return _number(0, 24)(text)


def _file(command: ArgumentParser) -> None:
    command.add_argument("file", type=Path, metavar="FILE", help="a picture, or a Tiled map")
    add = command.add_argument_group("how to load a picture (these override its sidecar)").add_argument
    _aseprite(add)
    add("--transparent", metavar="ENTRY", help="the clear index or colour, or 'none' for an opaque picture")
    add("--mask", type=Path, metavar="FILE", help="a picture whose colours name the entries under them")
    add("--alpha-entries", metavar="SPAN", help="alpha values that are codes, such as 246-254")


def _aseprite(add: Callable[..., object]) -> None:
    add("--tag", help="just this Aseprite animation")
    add("--layers", metavar="NAMES", help="just these Aseprite layers or groups, with commas between")
    add("--slice", metavar="NAME", help="just this Aseprite slice")


def _info(command: ArgumentParser) -> None:
    _file(command)
    command.add_argument("--json", action="store_true", help="print one JSON object")


def _files(command: ArgumentParser) -> None:
    _file(command)
    command.add_argument(
        "more",
        type=Path,
        nargs="*",
        metavar="MORE",
        help="more pictures, to open as one set. A folder is a set too",
    )


def _render(command: ArgumentParser) -> None:
    _files(command)
    add = command.add_argument
    add("-o", "--output", type=Path, required=True, metavar="OUT", help="a .png, .gif or .apng file")
    add("--time", type=_number(-1e12, 1e12), default=0.0, metavar="T", help="seconds; where a loop starts")
    add("--scale", type=_number(1, 64, whole=True), default=1, metavar="N", help="enlarge N times")
    add("--hour", type=_hour, metavar="H", help="at this time of day, 22 or 6:30, with glows and lamps")
    add("--background", metavar="COLOR", help="lay it on this colour, as a GIF of soft edges needs")
    add("--nearest", action="store_true", help="take the nearest colours where a GIF cannot hold them all")
    add = command.add_argument_group("animation").add_argument
    add("--animate", action="store_true", help="make a .png an APNG")
    add("--fps", type=_number(0.001, 90), help="even frames (default: one for each step; 25 for blends)")
    add("--nudge", action="store_true", help="change the speeds a little, so that they make a short loop")
    add("--duration", type=_number(0.02, 1e6), metavar="S", help="S seconds; seamless if with --nudge")


def _remap(command: ArgumentParser) -> None:
    add = command.add_argument
    add("sprites", type=Path, nargs="+", metavar="SPRITE", help="pictures, or folders of them")
    add("-o", "--output", type=Path, required=True, metavar="OUT", help="a folder, or a file for one variant")
    add(
        "--to",
        action="append",
        default=[],
        metavar="[NAME=]TEAM",
        help="GREEN, YELLOW or BLUE (the classic tables), a ready team such as purple, one colour, colours "
        "with commas between, a palette file, or a set of eight: teams or colorblind. May be repeated",
    )
    add = command.add_mutually_exclusive_group().add_argument
    add(
        "--from",
        dest="source",
        metavar="SHADES",
        help="COLOR_FROM, GREEN, YELLOW, BLUE, wesnoth, a hue such as hue:3060c0, indices such as 208-211, "
        "colours with commas between, a palette file, or mask for the team_mask that a sidecar names "
        "(default: the sidecar's team region, or else COLOR_FROM)",
    )
    add("--swatch", type=Path, metavar="FILE", help="a grid of tables: the art's shades, then each team's")
    add("--team-mask", "--mask", metavar="FILE", help="white marks the team's parts; {name} is the sprite's")
    add = command.add_argument
    add("--by", choices=("rows", "columns"), help="which way the swatch's tables run")
    add("--tolerance", type=_number(0, 255), default=0, metavar="N", help="how far off a channel may be")
    _aseprite(add)
    add(
        "--name",
        default="{name}_{team}",
        metavar="PATTERN",
        help="such as {team}/{name}; default: %(default)s",
    )


def _export(command: ArgumentParser) -> None:
    _file(command)
    add = command.add_argument
    add("-o", "--output", type=Path, required=True, metavar="OUT", help="a .json for a shader, or a .png")
    add("--skip-unsupported", action="store_true", help="leave out, and list, effects that OUT cannot hold")

"""`pygame-cycle info`."""

import json
from argparse import Namespace
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from ..colors import Indices, Packed, pack, parse_colors, to_hex_with_alpha
from ..effects.hue import Hue
from ..formats.files import File, checked_path
from ..formats.palettes import is_palette, load_colors
from ..formats.picture import Picture, Range
from ..formats.sets import load_set
from ..images.indexing import distinct
from ..palette.stage import Stage
from ..teams.hues import main_hues
from .document import Document
from .highlights import Highlights
from .opening import map_in, open_document
from .ramps import find_ramps
from .set_document import is_set
from .sidecars import note_misnamed, outcomes
from .tables import spans, toml_value
from .terminal import counted, say, shows_color, swatches

Report = dict[str, Any]
_MOST_PASTED = 48
_LISTED = 256
"""The most colours that a picture's report lists."""
_LARGE = 0.1
"""The least share of a hue whose highlights are listed."""
_MOST_SEARCHED = 2048 * 2048
"""The most pixels that are searched for highlights."""


def run(arguments: Namespace) -> None:
    path = checked_path(arguments.file)
    if path.is_dir():
        path = map_in(path) or path
    document = None
    if is_set([path]):
        report = _of_set(path)
    elif is_palette(path):
        report = _of_palette(path)
    else:
        document = open_document(Namespace(**vars(arguments) | {"file": path}))
        report = _of_document(document)
    say(json.dumps(report, default=str) if arguments.json else "\n".join(_lines(report)))
    if document:
        note_misnamed(document)


def _of_palette(path: Path) -> Report:
    colors = pack(parse_colors(load_colors(path)))
    ramps, misses = find_ramps(colors, np.ones(len(colors), np.int64))
    facts = {"file": str(path), "kind": "palette", "width": len(colors), "height": 1, "entries": len(colors)}
    lists = {"cycles": [], "effects": [], "hues": [], "team_ramps": ramps, "near_misses": misses}
    return facts | lists | {"colors": _names(colors)}


def _of_set(path: Path) -> Report:
    images = load_set(path, stage=Stage())
    colors, pixels = next(iter(images.values())).colors.entries.visible_pixels()
    ramps, misses = find_ramps(colors, pixels)
    shown = distinct(colors[pixels > 0])[0]
    return {
        "file": str(path),
        "kind": "set",
        "width": max(image.width for image in images.values()),
        "height": max(image.height for image in images.values()),
        "entries": len(shown),
        "pictures": list(images),
        "animations": {name: image.durations for name, image in images.animations.items()},
        "cycles": [],
        "effects": [],
        "hues": _of_hues(colors, pixels),
        "team_ramps": ramps,
        "near_misses": misses,
        "colors": _names(shown[:_LISTED]),
    }


def _of_document(document: Document) -> Report:
    entries, headers = document.colors.entries, document.headers
    pixels = entries.visible_pixels()[1]
    ramps, misses = find_ramps(entries.colors, entries.pixels * (pixels > 0))
    colors = entries.colors if document.indexed else distinct(entries.colors[document.used])[0]
    report: Report = {
        "file": str(document.path),
        "kind": document.kind,
        "width": document.size[0],
        "height": document.size[1],
        "entries": len(colors),
        "entries_used": int(document.used.sum()) if document.indexed else len(colors),
        "indexed": document.indexed,
    }
    return (
        report
        | document.facts
        | {
            "cycles": [
                _of_range(each, path, header) | asdict(outcome)
                for path, header in headers.items()
                for each, outcome in zip(header.ranges, outcomes(document, path, header), strict=True)
            ],
            "effects": [
                {"effect": name, "where": where, "arguments": arguments}
                for where, sidecar in document.sidecars.items()
                for name, arguments in sidecar.tables
            ],
            "hues": _of_hues(entries.colors, pixels, _highlights(document)),
            "team_ramps": ramps,
            "near_misses": misses,
            "colors": _names(colors[:_LISTED]),
        }
    )


def _highlights(document: Document) -> Highlights | None:
    width, height = document.size
    return Highlights(document.pixels(0)) if 0 < width * height <= _MOST_SEARCHED else None


def _of_hues(colors: Packed, pixels: Indices, highlights: Highlights | None = None) -> list[Report]:
    return [
        {
            "name": name,
            "color": hue.color,
            "within": int(hue.within),
            "saturation": hue.saturation,
            "lightness": hue.lightness,
            "highlights": _highlights_of(hue, highlights, colors) if share >= _LARGE else [],
            "pixels": count,
            "share": round(share, 4),
        }
        for hue, name, count, share in main_hues(colors, pixels)
    ]


def _highlights_of(hue: Hue, highlights: Highlights | None, colors: Packed) -> list[str]:
    """A colour that only the mixing of layers or an effect makes is left out, since it names no entry."""
    found = highlights.of(hue) if highlights else colors[:0]
    return _names(found[(found[:, None] == colors).any(axis=1)])


def _of_range(stored: Range, path: File, header: Picture) -> Report:
    assert header.colors is not None
    return {
        "file": str(path),
        "source": stored.source,
        "low": min(stored.entries),
        "high": max(stored.entries),
        "entries": list(stored.entries),
        "rate": stored.rate,
        "mode": stored.mode,
        "colors": _names(
            pack(parse_colors(stored.ring) if stored.ring else header.colors[[*stored.entries]])
        ),
    }


def _names(colors: Packed) -> list[str]:
    return [to_hex_with_alpha(color) for color in colors.tolist()]


def _lines(report: Report) -> Iterator[str]:
    yield from _summary(report)
    if shows_color() or report["kind"] == "palette":
        row = 32 if shows_color() else 8
        for first in range(0, len(colors := report["colors"]), row):
            yield f"  {first:>4}  {_strip(colors[first : first + row]) or ' '.join(colors[first : first + row])}"
    sections = {
        "Ranges": [line for each in report["cycles"] for line in _range_lines(each, report["file"])],
        "Effects": list(_effect_lines(report["effects"])),
        "Hues (in code, and in a sidecar or a command)": [
            line for hue in report["hues"] for line in _hue_lines(hue)
        ],
        "Team ramps": [
            f"{ramp['name']:<12} {counted(len(ramp['colors']), 'shade'):>10}  "
            + ("" if report["kind"] == "palette" else f"{counted(ramp['pixels'], 'pixel'):>16}  ")
            + f"{_strip(ramp['colors'])}\n    {_to_paste(ramp['colors'])}"
            for ramp in report["team_ramps"]
        ],
        "Near misses": [
            f"{miss['color']} is nearly {miss['ramp']}'s {miss['near']}: {counted(miss['pixels'], 'pixel')}"
            for miss in report["near_misses"]
        ],
    }
    for title, lines in sections.items():
        if lines:
            yield f"\n{title}"
            yield from (f"  {line}".rstrip() for line in lines)


def _hue_lines(facts: Report) -> Iterator[str]:
    hue = Hue(facts["color"], facts["within"], facts["saturation"], facts["lightness"])
    code, data = "pc." + repr(hue).replace("'", '"'), toml_value(hue.to_data())
    yield f"{facts['name']:<8} {facts['share']:>6.1%}  {code}  {data}  {_strip([hue.color])}"
    if lights := ", ".join(map(toml_value, facts["highlights"])):
        yield f"  to move it with its highlights: [{code}, {lights}]  [{data}, {lights}]"


def _summary(report: Report) -> Iterator[str]:
    entries = counted(report["entries"], "entry", "entries")
    if report["kind"] == "palette":
        yield f"{report['file']}: palette, {entries}"
        return
    if report["kind"] == "set":
        names = report["pictures"]
        yield f"{report['file']}: set of {counted(len(names), 'picture')}, {entries}"
        yield f"  Pictures: {', '.join(names[:8])}{' ...' if names[8:] else ''}"
        for name, durations in report["animations"].items():
            yield f"  Animation {name}: {counted(len(durations), 'frame')}"
        return
    yield f"{report['file']}: {report['format']} {report['kind']}, {report['width']}x{report['height']} pixels"
    naming = f"{report['entries_used']} used, indexed" if report["indexed"] else "named by colour"
    if report["kind"] == "map":
        yield f"  {entries}, {naming}"
        yield "  {}, {}x{} cells, ".format(report["orientation"], *report["cells"]) + counted(
            len(report["images"]), "image"
        )
        yield f"  Layers: {', '.join(report['layers'])}"
        return
    yield f"  {entries}, {naming}; its Surface is {report['depth']}-bit"
    if report["frames"] > 1:
        yield f"  {report['frames']} frames, {sum(report['durations']):g} s"
    for name, frames in report["tags"].items():
        yield f"  Tag {name}: {counted(len(frames), 'frame')}"
    for title in ("layers", "slices"):
        if report[title]:
            yield f"  {title.capitalize()}: {', '.join(report[title])}"


def _range_lines(stored: Report, own_file: str) -> Iterator[str]:
    entries = ", ".join(map(str, spans(stored["entries"])))
    file = "" if stored["file"] == own_file else Path(stored["file"]).name
    yield (
        f"{entries:<9} {stored['mode']:<9} {stored['rate']:7.3f} steps/s  "
        f"{stored['source']}  {file} {_strip(stored['colors'])}"
    )
    if where := stored["replaced_by"]:
        yield f"  The sidecar wins: a cycle in {where} replaces this range."
    if where := stored["shared_with"]:
        yield f"  Both play: this range, and then a cycle in {where} that shares entries with it."


def _effect_lines(effects: list[Report]) -> Iterator[str]:
    where = None
    for effect in effects:
        if where != (where := effect["where"]):
            yield where
        text = ", ".join(f"{key} = {_brief(toml_value(value))}" for key, value in effect["arguments"].items())
        yield f"  {effect['effect']:<10} {text}"


def _to_paste(colors: list[str]) -> str:
    """A list that is cut short would be pasted as if it were whole."""
    return ",".join(colors) if len(colors) <= _MOST_PASTED else "Too many to list here: name it by its hue."


def _brief(text: str) -> str:
    return text if len(text) <= 48 else f"{text[:44]} ..."


def _strip(colors: Sequence[str]) -> str:
    return swatches(colors[:32]) if shows_color() else ""

"""One sprite, written again in a team's colours."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from ..colors import OPAQUE, RGB_BITS, closest, pack_one, parse_color, to_hex, to_hex_with_alpha, unpack
from ..effects.hue import Hue, as_hue
from ..effects.keys import INDEX, describe, is_hue, parse_keys
from ..errors import blaming
from ..formats.files import SUFFIX
from ..formats.load import art_of, read_art
from ..formats.parts import part_of
from ..formats.read import read_picture
from ..formats.sidecar import Sidecar
from ..formats.write import animated_gif, animated_png, indexed_apng, indexed_gif, indexed_png, png_bytes
from ..images.indexing import look_up
from ..palette.selection import MASK, select
from ..teams.matching import NEAR
from ..teams.team import UNCHANGED, ColorTo, Team
from .document import files_of, sidecars_of
from .tables import table_text

PART_KEYS = ("tag", "layers", "slice")
"""The options that choose a part of an Aseprite file. A variant holds just that part."""
_ENTRY_KEYS = ("entries", "entry", "color_from", "rain", "bolt", "sky", "transparent", "where")
_COLOR_KEYS = ("colors", "color_to", "on", "off", "sky_color")


class Sprite:
    """A picture as its file has it, and which of its entries are the team's."""

    def __init__(
        self,
        path: Path,
        color_from: Any,
        tolerance: float,
        mask: Path | None,
        part: dict[str, Any],
        of_set: Sidecar,
    ) -> None:
        """`of_set` is the sidecar of the folder that it was found in. Its `[image]` table gives the defaults."""
        self.path = path
        self._sidecar = next(iter(sidecars_of([path]).values()), Sidecar() if of_set.image else None)
        self.files = files_of([path], filter(None, [self._sidecar, of_set]), {"team_mask": mask})
        self._options = of_set.image | (self._sidecar or Sidecar()).image
        part = {key: self._options.pop(key, None) for key in PART_KEYS} | part
        transparency = self._options.get("transparent") is not False
        picture = read_picture(path, transparency=transparency, layers=part["layers"])
        with blaming(path):
            self.picture = part_of(picture, part["tag"], part["slice"])
        self.loses_tags = bool(picture.tags) and not part["tag"]
        self._art = art_of(str(path), self.picture)
        self._is_masked: bool = color_from == MASK
        if self._is_masked:
            if not (mask := mask or self._options.get("team_mask")):
                raise ValueError(f"{path} has no sidecar that names a team_mask. Give --team-mask FILE.")
            self._art = self._art.with_team_mask(read_art(mask))
        self.entries, self._indices = self._art.settle(self.picture.durations)
        self._selection = select(self.entries, self.entries.colors, color_from, tolerance)
        self.matches = bool(self._selection and self.entries.visible[self._selection.rows].any())
        self.near_misses = self._count_near_misses(color_from, tolerance)

    def _count_near_misses(self, color_from: Any, tolerance: float) -> int:
        if color_from == MASK or max(keys := parse_keys(color_from)) >= INDEX or is_hue(min(keys)):
            return 0
        distance = closest(self.entries.colors, np.array(keys, np.uint32))[1]
        near = self.entries.visible & (distance > tolerance) & (distance <= tolerance + NEAR)
        return int(self.entries.pixels[near].sum())

    @property
    def suffix(self) -> str:
        """The extension of the format that holds it best."""
        return ".gif" if self.entries.flipbook and self.picture.format == "GIF" else ".png"

    def variant(self, color_to: ColorTo, output: Path) -> dict[Path, bytes]:
        """Return the files of a team variant: its picture, and its sidecar if the sprite has one."""
        team = Team(self._selection, color_to) if self._selection else None
        with blaming(self.path):
            if team:
                self._check_effects(team)
            files = {output: self._encoded(team, gif=output.suffix.lower() == ".gif")}
        if self._sidecar:
            files[output.with_name(output.stem + SUFFIX)] = self._sidecar_text(team, output.parent).encode()
        return files

    def _check_effects(self, team: Team) -> None:
        """Refuse a variant in which an effect would reach other pixels than it does in the sprite."""
        entries, named = self.entries, self._renames(team)[0]
        recolored = team.recolor(entries.colors) & RGB_BITS
        keys = [INDEX + index for stored in self.picture.ranges for index in stored.entries]
        sidecar = self._sidecar or Sidecar()
        keys += [key for _, effect in sidecar.effects for key in effect.keys]
        keys += [key for _, motion in sidecar.motions for key in motion.keys]
        for key in dict.fromkeys(keys):
            before = {row for row in entries.find(key) if entries.visible[row]}
            if key >= INDEX:  # A mask gives its pixels new indices.
                after = {row for row in before if not entries.team_weight(row)}
            elif is_hue(key):
                shades = self._shades_for(Hue.of_key(key), team)
                after = (
                    set(np.flatnonzero(np.isin(recolored, shades) & entries.visible).tolist())
                    if shades
                    else before
                )
            else:
                after = set(np.flatnonzero((recolored == named.get(key, key)) & entries.visible).tolist())
            if before != after:
                raise ValueError(
                    f"In this team, the effect on {describe(key)} would reach other pixels than it does now. "
                    "Choose another team, or take that effect out of the sidecar."
                )

    def _shades_for(self, hue: Hue, team: Team | None) -> list[int]:
        """Return the colours to list in place of a hue, if the team changes which pixels have it."""
        entries = self.entries
        recolored = (team.recolor(entries.colors) if team else entries.colors) & RGB_BITS
        if np.array_equal(hue.picks(recolored)[entries.visible], hue.picks(entries.colors)[entries.visible]):
            return []
        rows = [row for shade in entries.shades_of(hue.key) for row in entries.find(shade)]
        return list(dict.fromkeys(recolored[rows].tolist()))

    def _renames(self, team: Team | None) -> tuple[dict[int, int], dict[int, int]]:
        """Return what the team makes of the colours that name entries, and of those that effects list."""
        if team is None or team.selection.weights is not None:
            return {}, {}
        listed = dict(zip(team.selection.ramp.tolist(), team.table.tolist(), strict=True))
        olds = self.entries.colors[team.selection.rows] & RGB_BITS
        return listed | dict(
            zip(olds.tolist(), team.table[team.selection.shades].tolist(), strict=True)
        ), listed

    def _encoded(self, team: Team | None, gif: bool) -> bytes:
        entries, picture = self.entries, self.picture
        colors = team.recolor(entries.colors) if team else entries.colors
        if entries.flipbook and picture.ranges:
            raise ValueError(
                "A variant cannot hold both frames and stored ranges. Save each frame as a picture, and remap those."
            )
        if entries.flipbook and picture.colors is not None and len(colors) <= 256:
            frames = self._art.frames.astype(np.uint8)
            return (indexed_gif if gif else indexed_apng)(frames, unpack(colors), picture.durations)
        if entries.flipbook:
            palettes = unpack(colors[entries.flipbook.rows[:, :-1]])
            return (animated_gif if gif else animated_png)(self._indices, palettes, picture.durations)  # type: ignore[arg-type]
        if gif:
            raise ValueError("It is a still picture, whose variant is a PNG. End the output with .png.")
        if picture.colors is not None and (len(colors) <= 256 or picture.ranges):
            return indexed_png(
                replace(picture, frames=self._indices[None].astype(np.uint8), colors=unpack(colors))
            )
        return png_bytes(unpack(look_up(colors, self._indices)))

    def _with_hues_listed(self, value: Any, team: Team | None) -> Any:
        """Return entries as a sidecar names them, with colours in place of each hue that no longer fits."""
        items = value if isinstance(value, list) else [value]
        listed = []
        for item in items:
            shades = self._shades_for(hue, team) if (hue := as_hue(item)) else []
            listed += list(map(to_hex, shades)) or [item]
        return value if listed == items else listed

    def _sidecar_text(self, team: Team | None, folder: Path) -> str:
        """Return the sidecar with the team's colours in place of the shades that it names."""
        assert self._sidecar
        named, listed = self._renames(team)
        tables = [("image", self._options)] if self._options else []
        for name, arguments in self._sidecar.tables:
            # A region's saved colour would paint over the team's, when the variant is loaded.
            is_replaced = name == "remap" and self._is_recolored(arguments)
            tables.append((name, arguments | {"color_to": UNCHANGED} if is_replaced else arguments))

        def written(key: str, value: Any) -> Any:
            if isinstance(value, Path):
                return Path(os.path.relpath(value, folder))
            value = _in_team(key, value, named, listed)
            return self._with_hues_listed(value, team) if key in _ENTRY_KEYS else value

        return "\n".join(
            table_text(name, {key: written(key, value) for key, value in arguments.items()})
            for name, arguments in tables
        )

    def _is_recolored(self, region: dict[str, Any]) -> bool:
        """Tell whether the team has taken all of a `[[remap]]` table's pixels."""
        if self._selection is None or self._is_masked or region["color_from"] == MASK:
            return self._is_masked and region["color_from"] == MASK
        theirs = select(self.entries, self.entries.colors, region["color_from"], region.get("tolerance", 0))
        return theirs is not None and bool(np.isin(theirs.rows, self._selection.rows).all())


def _in_team(key: str, value: Any, named: dict[int, int], listed: dict[int, int]) -> Any:
    if key in _COLOR_KEYS or (key in ("entry", "bolt", "sky") and isinstance(value, list)):
        return _recolored(value, listed if key in _COLOR_KEYS else named)
    if key in _ENTRY_KEYS:  # Here a list of numbers is a list of indices.
        return (
            [_recolored(item, named) for item in value]
            if isinstance(value, list)
            else _recolored(value, named)
        )
    return value


def _recolored(value: Any, table: dict[int, int]) -> Any:
    with suppress(ValueError):
        color = pack_one(parse_color(value))
        new = table.get(color & int(RGB_BITS))
        return value if new is None else to_hex_with_alpha(new | color & int(OPAQUE))
    return [_recolored(item, table) for item in value] if isinstance(value, list) else value

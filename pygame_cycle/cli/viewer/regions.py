"""Writes a pick into a table, with any mask that it needs, and reads it back.

A picture's motions and its first team each have a mask of their own, painted white. All other effects share an
image's one mask, where each has a colour, its *mark*, and names that colour as its entry. A glow or a preset
has a few marks, from dark to light, so that the art keeps its detail. A cycle has one for each colour.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import count, product
from pathlib import Path
from typing import Any

import numpy as np

from ...colors import OPAQUE, RGB_BITS, Indices, Packed, is_one_color, to_hex, unpack
from ...effects.keys import entry_names, parse_group, parse_keys
from ...formats.files import find_file, path_from
from ...formats.load import read_art
from ...formats.palettes import is_palette, load_colors
from ...formats.sidecar import MOTIONS
from ...formats.write import png_bytes
from ...motion.choosing import marked_pixels
from ...palette.entries import NO_KEY, Flags
from ...palette.selection import MASK
from ...teams.shades import brightness
from ..tables import spans
from .artwork import ArtImage, Artwork
from .draft import Draft
from .kinds import kind_of
from .picking import Pick
from .sidecar_text import TableText, is_file_name, new_table

_WHITE = np.uint32(0xFFFFFFFF)
_GLOW_SHADES = 4
_MOST_CYCLED = 64
_SIGNALS = ("beacon", "siren", "traffic_light")
_MARKS = (0xFF00FF, 0xFFFF00, 0x00FFFF, 0x00FF00, 0x0080FF, 0xFF0080, 0x80FF00, 0x8000FF)


class Regions:
    def __init__(self, art: Artwork) -> None:
        self._art = art
        self._is_map = art.document.kind == "map"
        self.reusable: set[str] = set()
        """The masks that the editor has opened or saved, and so may write again."""

    def read(self, draft: Draft, position: int) -> Pick:
        """Return what a table acts on."""
        table = draft.text.tables[position]
        value = table.values.get(kind_of(table.name).pick_key)
        if value is None:
            return Pick()
        if not self._art.can_paint and (
            value == MASK or (is_file_name(value) and not is_palette(Path(value)))
        ):
            return Pick()
        if value == MASK:
            weights = self._pixels(draft, self._image_option(draft, "team_mask"), self._art.images[0])
            return self._pick_of({self._art.images[0]: (weights > OPAQUE)})
        if is_file_name(value) and is_palette(path := find_file(draft.path.parent, value)):
            value = load_colors(path)
        elif is_file_name(value):
            marked = marked_pixels(self._pixels(draft, value, self._art.images[0]), None, value)
            fitting = [each for each in self._art.images if self._art.mask_shape(each) == marked.shape]
            return self._pick_of(dict.fromkeys(fitting, marked))
        keys = parse_keys(value) if table.name == "cycle" else parse_group(value)
        if self._art.entries.masked(keys) and self._image_option(draft, "mask") not in draft.masks:
            return Pick(keys)
        marks = [key | OPAQUE for key in keys if 0 <= key <= RGB_BITS]
        names_art = table.name == "remap" and any(map(self._art.entries.find, keys))
        masks = self._shared_masks(draft) if marks and self._art.can_paint and not names_art else {}
        return self._pick_of({image: np.isin(mask, marks) for image, mask in masks.items()}) or Pick(keys)

    def write(self, draft: Draft, position: int, pick: Pick) -> Draft:
        """Return a draft in which a table acts on a pick."""
        table = draft.text.tables[position]
        key = kind_of(table.name).pick_key
        if isinstance(table.values.get("direction"), dict):
            raise ValueError(
                "This flow has a direction for each colour of its mask. Change that mask instead."
            )
        before = draft
        if not pick.paint:
            names = entry_names(pick.keys)
            runs = names if any(isinstance(name, dict) for name in names) else spans(names)
            value: Any = runs[0] if len(runs) == 1 else runs
        elif table.name == "remap" and (table.values.get(key) == MASK or not _has_team_mask(draft)):
            draft = self._write_team_mask(draft, pick)
            value = MASK
        elif table.name in MOTIONS and not self._is_map:
            old = table.values.get(key)
            is_own = isinstance(old, str) and [name for *_, name in draft.mask_names()].count(old) == 1
            value = self._name(draft, old if is_own else None, f"{table.name}_mask")
            draft = draft.with_mask(value, self._white(pick))
        else:
            marking = self._marking_colors if table.name == "cycle" else self._marking
            draft, marks = marking(draft, position, pick)
            value = to_hex(marks[0]) if len(marks) == 1 else list(map(to_hex, marks))
        return self.tidied(draft.with_text(draft.text.changing(position, {key: value})), before)

    def tidied(self, draft: Draft, before: Draft) -> Draft:
        """Return a draft less the paint of the effects that it has lost."""
        named = _named_marks(draft.text.tables)
        if lost := _named_marks(before.text.tables) - named:
            draft = self._paint_marks(draft, dict.fromkeys(lost))
        if (
            not _has_team_mask(draft)
            and self._image_option(draft, "team_mask") in draft.masks
            and _has_team_mask(before)
        ):
            draft = with_image_option(draft, "team_mask", None)
        return draft

    def _pick_of(self, marked: dict[ArtImage, Flags]) -> Pick:
        region = np.zeros(len(self._art.rows), bool)
        for image, flags in marked.items():
            image.part(region)[:] = flags[: image.shape[0], : image.shape[1]]
        return Pick.of_region(region)

    def _spread(self, image: ArtImage, region: Flags) -> Flags:
        """Return an image's part of a region at the size of its mask: on every frame, for a strip."""
        height, width = self._art.mask_shape(image)
        if height % image.shape[0] or width % image.shape[1]:
            raise ValueError(
                f"Only a part of {image.path.name} is open, so it cannot be painted. Pick colours."
            )
        return np.tile(image.part(region), (height // image.shape[0], width // image.shape[1])).astype(bool)

    def _white(self, pick: Pick) -> bytes:
        return png_bytes(unpack(self._spread(self._art.images[0], pick.region(self._art)) * _WHITE))

    def _name(self, draft: Draft, old: Any, role: str) -> str:
        """A mask that the artist made elsewhere is left as it is, and a copy takes its place."""
        return str(old) if old in draft.masks else draft.free_name(role, self.reusable)

    def _write_team_mask(self, draft: Draft, pick: Pick) -> Draft:
        name = self._name(draft, self._image_option(draft, "team_mask"), "team_mask")
        return with_image_option(draft, "team_mask", name).with_mask(name, self._white(pick))

    def _pixels(self, draft: Draft, name: str | None, image: ArtImage) -> Packed:
        if name is None:
            return np.zeros(self._art.mask_shape(image), np.uint32)
        return read_art(
            draft.masks.get(name) or find_file(draft.path.parent, name.replace("{name}", draft.stem))
        ).first_frame()

    def _image_option(self, draft: Draft, key: str) -> str | None:
        return next((each.values.get(key) for each in draft.text.tables if each.name == "image"), None)

    def _mask_table(self, draft: Draft, image: ArtImage) -> int | None:
        """Return the position of the `[[mask]]` table for one of a map's images."""
        for position, table in enumerate(draft.text.tables):
            if table.name == "mask" and find_file(draft.path.parent, table.values["image"]).samefile(
                image.path
            ):
                return position
        return None

    def _shared_name(self, draft: Draft, image: ArtImage) -> str | None:
        if not self._is_map:
            return self._image_option(draft, "mask")
        if (position := self._mask_table(draft, image)) is not None:
            return str(draft.text.tables[position].values["file"])
        own = self._art.own_mask(image)
        return str(own.absolute()) if own else None

    def _shared_masks(self, draft: Draft) -> dict[ArtImage, Packed]:
        names = {image: self._shared_name(draft, image) for image in self._art.images}
        return {image: self._pixels(draft, name, image) for image, name in names.items() if name}

    def _marking(self, draft: Draft, position: int, pick: Pick) -> tuple[Draft, list[int]]:
        """Return a draft in which some marks cover just a pick, and those marks.

        A pixel has one mark. So where the pick overlaps another effect, both effects name the same one.
        """
        tables = draft.text.tables
        region = pick.region(self._art)
        masks = self._shared_masks(draft)
        shared: list[int] = []
        overlaps: dict[int, Flags] = {}
        for mark in sorted(_named_marks(tables[:position] + tables[position + 1 :])):
            if theirs := self._pick_of({image: mask == mark | OPAQUE for image, mask in masks.items()}):
                marked = theirs.region(self._art)
                if not (marked & ~region).any():
                    shared.append(mark)
                elif (marked & region).any():
                    overlaps[mark] = marked & region
                region = region & ~marked
        parts = [region] if region.any() else []
        if parts and keeps_shades(tables[position]):
            parts = self._by_shade(Pick.of_region(region))
        taken = self._taken_marks(draft, position)
        marks = [_free_mark(_MARKS, taken) for _ in range(len(parts) + len(overlaps))]
        for old, new in zip(overlaps, marks[len(parts) :], strict=True):
            draft = _naming_too(draft, position, old, new)
        regions: dict[int, Flags | None] = dict(zip(marks, [*parts, *overlaps.values()], strict=True))
        return self._paint_marks(draft, regions), marks + shared

    def _marking_colors(self, draft: Draft, position: int, pick: Pick) -> tuple[Draft, list[int]]:
        """As `_marking`, with a mark for each colour of the pick, from dark to light.

        A cycle shows its marks. So each is the free colour that is next to the art's, which looks the same.
        """
        art, tables = self._art, draft.text.tables
        colors = dict.fromkeys((art.entries.colors[pick.shades(art)] & RGB_BITS).tolist())
        if len(colors) > _MOST_CYCLED:
            raise ValueError(f"That has {len(colors):,} colours, which are too many to cycle. Try Flow.")
        spots = np.flatnonzero(pick.region(art))
        drawn = art.entries.table[art.rows[spots]] & RGB_BITS
        beneath = self._marks_at(draft, spots, _named_marks(tables[:position] + tables[position + 1 :]))
        taken = self._taken_marks(draft, position)
        regions: dict[int, Flags | None] = {}
        for color in colors:
            mark = _free_mark([color], taken)
            old, *others = np.unique(beneath[drawn == color]).tolist()
            if others:
                raise ValueError(
                    "That partly overlaps another painted effect. Leave those pixels out with the Eraser."
                )
            if old != NO_KEY:
                draft = _naming_too(draft, position, old, mark)
            regions[mark] = region = np.zeros(len(art.rows), bool)
            region[spots[drawn == color]] = True
        return self._paint_marks(draft, regions), list(regions)

    def _marks_at(self, draft: Draft, spots: Indices, marks: set[int]) -> Indices:
        """Return which of some marks each of the spots has, or `NO_KEY`."""
        painted = np.zeros(len(self._art.rows), np.uint32)
        for image, mask in self._shared_masks(draft).items():
            image.part(painted)[:] = mask[: image.shape[0], : image.shape[1]]
        found = painted[spots].astype(np.int64) - int(OPAQUE)
        return np.where(np.isin(found, list(marks)), found, NO_KEY)

    def _by_shade(self, pick: Pick) -> list[Flags]:
        """Split a pick into a few regions, from the darkest to the lightest."""
        region, rows = pick.region(self._art), pick.shades(self._art)
        levels = brightness(self._art.entries.colors[rows]).astype(float)
        shades = np.zeros(len(self._art.names), np.int8)
        if len(rows):
            shades[rows] = (levels - levels[0]) * _GLOW_SHADES / (levels[-1] - levels[0] + 1)
        by_spot = shades[self._art.rows]
        parts = (region & (by_spot == shade) for shade in range(_GLOW_SHADES))
        return [part for part in parts if part.any()]

    def _taken_marks(self, draft: Draft, position: int) -> set[int]:
        """Return the colours that are in an image or another table, or in the artist's own part of a mask."""
        tables = draft.text.tables
        taken: set[int] = set()
        for mask in self._shared_masks(draft).values():
            taken.update(np.unique(mask[mask >= OPAQUE] & RGB_BITS).tolist())
        taken -= _named_marks([tables[position]])
        taken |= _named_marks(tables[:position] + tables[position + 1 :])
        taken.update((self._art.entries.colors & RGB_BITS).tolist())
        return taken

    def _paint_marks(self, draft: Draft, regions: Mapping[int, Flags | None]) -> Draft:
        """Return a draft in which each mark covers just its region. None wipes it from the editor's own masks."""
        painted = {mark: region for mark, region in regions.items() if region is not None}
        for image in self._art.images:
            old_name = self._shared_name(draft, image)
            is_reached = any(image.part(region).any() for region in painted.values())
            if not is_reached and (old_name is None or (not painted and old_name not in draft.masks)):
                continue
            old = self._pixels(draft, old_name, image)
            mask = np.where(np.isin(old, [mark | OPAQUE for mark in regions]), np.uint32(0), old)
            for mark, region in painted.items():
                mask[self._spread(image, region)] = mark | OPAQUE
            if np.array_equal(mask, old):
                continue
            name = self._name(draft, old_name, f"{image.path.stem}.mask" if self._is_map else "mask")
            if (mask > RGB_BITS).any():
                draft = self._naming(draft, image, name).with_mask(name, png_bytes(unpack(mask)))
            else:
                draft = self._naming(draft, image, None)
        return draft

    def _naming(self, draft: Draft, image: ArtImage, name: str | None) -> Draft:
        """Return a draft that gives an image a shared mask, or none."""
        if not self._is_map:
            return with_image_option(draft, "mask", name)
        text = draft.text
        if (position := self._mask_table(draft, image)) is not None:
            return draft.with_text(
                text.changing(position, {"file": name}) if name else text.removing(position)
            )
        if name is None:
            return draft
        relative = path_from(draft.path.parent.absolute(), image.path)
        return draft.with_text(text.adding(new_table("mask", {"image": relative, "file": name})))


def keeps_shades(table: TableText) -> bool:
    """Tell whether a painted effect has a mark for each of a few shades. A signal blinks as one."""
    return table.name == "glow" or (table.name == "preset" and table.values["name"] not in _SIGNALS)


def _free_mark(wanted: Sequence[int], taken: set[int]) -> int:
    """Take the first of some colours that is free, or else a free one that is very like one of them."""
    marks = (
        color ^ int.from_bytes(change)
        for reach in count(1)
        for color, change in product(wanted, product(range(reach), repeat=3))
    )
    mark = next(mark for mark in marks if mark not in taken)
    taken.add(mark)
    return mark


def _has_team_mask(draft: Draft) -> bool:
    return any(table.values.get("color_from") == MASK for table in draft.text.tables)


def _named_marks(tables: Iterable[TableText]) -> set[int]:
    """Return the colours that tables act on. Any of them may be a mark."""
    keys: set[int] = set()
    for table in tables:
        value = table.values.get(kind_of(table.name).pick_key)
        if value not in (None, [], MASK) and not is_file_name(value):
            keys.update(parse_keys(value))
    return {key for key in keys if 0 <= key <= RGB_BITS}


def _naming_too(draft: Draft, position: int, old: int, new: int) -> Draft:
    """Return a draft in which the tables that name one mark, but for that at `position`, treat another alike."""
    text = draft.text
    for at, table in enumerate(text.tables):
        if at == position or old not in _named_marks([table]):
            continue
        if table.name in ("cycle", "track"):
            raise ValueError(
                f"That overlaps the mask of a {table.name}. Leave those pixels out with the Eraser."
            )
        key = kind_of(table.name).pick_key
        keys = parse_keys(table.values[key])
        changes = {key: entry_names([*keys, new])}
        for name in ("on", "off"):
            colors = table.values.get(name)
            if isinstance(colors, list) and not is_one_color(colors):
                changes[name] = [*colors, colors[keys.index(old)]]
        text = text.changing(at, changes)
    return draft.with_text(text)


def with_image_option(draft: Draft, key: str, value: str | None) -> Draft:
    text = draft.text
    for position, table in enumerate(text.tables):
        if table.name == "image":
            text = text.changing(position, {key: value})
            is_bare = text.tables[position].text == "[image]"
            return draft.with_text(text.removing(position) if is_bare else text)
    return draft.with_text(text.adding(new_table("image", {key: value}))) if value else draft

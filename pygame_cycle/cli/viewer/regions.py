"""Writes a pick into a table, with any mask that it needs, and reads it back.

A picture's motions and its first team each have a mask of their own, painted white. All other effects have
*marks* in an image's one shared mask.
"""

from pathlib import Path
from typing import Any

import numpy as np

from ...colors import OPAQUE, RGB_BITS, to_hex
from ...effects.keys import entry_names, parse_group, parse_keys
from ...formats.files import find_file
from ...formats.palettes import is_palette, load_colors
from ...formats.sidecar import MOTIONS
from ...motion.choosing import marked_pixels
from ...palette.selection import MASK
from ..tables import spans
from .artwork import Artwork
from .draft import Draft
from .kinds import kind_of
from .marks import MarkPainter, named_marks
from .masks import Masks, image_option, with_image_option
from .picking import Pick
from .sidecar_text import TableText, is_file_name


class Regions:
    def __init__(self, art: Artwork, masks: Masks) -> None:
        self._art = art
        self._is_map = art.document.kind == "map"
        self._masks = masks
        self._marks = MarkPainter(art, masks)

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
            weights = self._masks.pixels(draft, image_option(draft, "team_mask"), self._art.images[0])
            return self._masks.pick_of({self._art.images[0]: (weights > OPAQUE)})
        if is_file_name(value) and is_palette(path := find_file(draft.path.parent, value)):
            value = load_colors(path)
        elif is_file_name(value):
            marked = marked_pixels(self._masks.pixels(draft, value, self._art.images[0]), None, value)
            fitting = [each for each in self._art.images if self._art.mask_shape(each) == marked.shape]
            return self._masks.pick_of(dict.fromkeys(fitting, marked))
        keys = parse_keys(value) if table.name == "cycle" else parse_group(value)
        if self._art.entries.masked(keys) and image_option(draft, "mask") not in draft.masks:
            return Pick(keys)
        marks = [key | OPAQUE for key in keys if 0 <= key <= RGB_BITS]
        names_art = table.name == "remap" and any(map(self._art.entries.find, keys))
        masks = self._masks.shared(draft) if marks and self._art.can_paint and not names_art else {}
        return self._masks.pick_of({image: np.isin(mask, marks) for image, mask in masks.items()}) or Pick(
            keys
        )

    def is_painted(self, draft: Draft, effect: TableText) -> bool:
        """Tell whether an effect acts on a mask, and not on the art's colours."""
        named = effect.values.get(kind_of(effect.name).pick_key)
        if is_file_name(named):
            return not is_palette(Path(str(named)))
        if named in (None, MASK):
            return named == MASK
        has_masks = any(key in ("mask", "file") for _, key, _ in draft.mask_names())
        return has_masks and not any(map(self._art.entries.find, parse_keys(named)))

    def lost_mask(self, draft: Draft, position: int) -> str | None:
        """Return the name of the missing file that held an effect's pixels, if there is one."""
        effect = draft.text.tables[position]
        named = effect.values.get(kind_of(effect.name).pick_key)
        for at, key, name in draft.missing_masks():
            if key == "where":
                is_lost = at == position
            elif key == "team_mask" or named == MASK:
                is_lost = key == "team_mask" and named == MASK
            else:
                is_marked = not is_file_name(named) and self.is_painted(draft, effect)
                is_lost = is_marked and not self.read(draft, position).paint
            if is_lost:
                return name
        return None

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
            value = self._masks.name(draft, old if is_own else None, f"{table.name}_mask")
            draft = draft.with_mask(value, self._masks.white(pick))
        else:
            draft, marks = self._marks.marking(draft, position, pick)
            value = to_hex(marks[0]) if len(marks) == 1 else list(map(to_hex, marks))
        return self.tidied(draft.with_text(draft.text.changing(position, {key: value})), before)

    def tidied(self, draft: Draft, before: Draft) -> Draft:
        """Return a draft less the paint of the effects that it has lost."""
        named = named_marks(draft.text.tables)
        if lost := named_marks(before.text.tables) - named:
            draft = self._masks.paint_marks(draft, dict.fromkeys(lost))
        if (
            not _has_team_mask(draft)
            and image_option(draft, "team_mask") in draft.masks
            and _has_team_mask(before)
        ):
            draft = with_image_option(draft, "team_mask", None)
        return draft

    def _write_team_mask(self, draft: Draft, pick: Pick) -> Draft:
        name = self._masks.name(draft, image_option(draft, "team_mask"), "team_mask")
        return with_image_option(draft, "team_mask", name).with_mask(name, self._masks.white(pick))


def _has_team_mask(draft: Draft) -> bool:
    return any(table.values.get("color_from") == MASK for table in draft.text.tables)

"""The mask pictures of a draft: what they are called, what they hold, and painting them."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from ...colors import OPAQUE, RGB_BITS, Packed, unpack
from ...formats.files import find_file, path_from
from ...formats.load import read_art
from ...formats.write import png_bytes
from ...palette.entries import Flags
from .artwork import ArtImage, Artwork
from .draft import Draft
from .picking import Pick
from .sidecar_text import new_table

_WHITE = np.uint32(0xFFFFFFFF)


class Masks:
    def __init__(self, art: Artwork) -> None:
        self._art = art
        self._is_map = art.document.kind == "map"
        self.reusable: set[str] = set()
        """The masks that the editor has opened or saved, and so may write again."""

    def pick_of(self, marked: dict[ArtImage, Flags]) -> Pick:
        region = np.zeros(len(self._art.rows), bool)
        for image, flags in marked.items():
            if flags.shape[0] < image.shape[0] or flags.shape[1] < image.shape[1]:
                raise ValueError(f"{image.path.name} has outgrown its mask. Delete its painted effects.")
            image.part(region)[:] = flags[: image.shape[0], : image.shape[1]]
        return Pick.of_region(region)

    def spread(self, image: ArtImage, region: Flags) -> Flags:
        """Return an image's part of a region at the size of its mask: on every frame, for a strip."""
        height, width = self._art.mask_shape(image)
        if height % image.shape[0] or width % image.shape[1]:
            raise ValueError(
                f"Only a part of {image.path.name} is open, so it cannot be painted. Pick colours."
            )
        return np.tile(image.part(region), (height // image.shape[0], width // image.shape[1])).astype(bool)

    def white(self, pick: Pick) -> bytes:
        return png_bytes(unpack(self.spread(self._art.images[0], pick.region(self._art)) * _WHITE))

    def name(self, draft: Draft, old: Any, role: str) -> str:
        """A mask that the artist made elsewhere is left as it is, and a copy takes its place."""
        return str(old) if old in draft.masks else draft.free_name(role, self.reusable)

    def pixels(self, draft: Draft, name: str | None, image: ArtImage) -> Packed:
        if name is None or not draft.has_mask(name):
            return np.zeros(self._art.mask_shape(image), np.uint32)
        return read_art(draft.masks.get(name) or draft.mask_path(name)).first_frame()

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
            return image_option(draft, "mask")
        if (position := self._mask_table(draft, image)) is not None:
            return str(draft.text.tables[position].values["file"])
        own = self._art.own_mask(image)
        return str(own.absolute()) if own else None

    def shared(self, draft: Draft) -> dict[ArtImage, Packed]:
        names = {image: self._shared_name(draft, image) for image in self._art.images}
        return {image: self.pixels(draft, name, image) for image, name in names.items() if name}

    def paint_marks(self, draft: Draft, regions: Mapping[int, Flags | None]) -> Draft:
        """Return a draft in which each mark covers just its region. None wipes it from the editor's own masks."""
        painted = {mark: region for mark, region in regions.items() if region is not None}
        for image in self._art.images:
            old_name = self._shared_name(draft, image)
            is_reached = any(image.part(region).any() for region in painted.values())
            if not is_reached and (old_name is None or (not painted and old_name not in draft.masks)):
                continue
            old = self.pixels(draft, old_name, image)
            mask = np.where(np.isin(old, [mark | OPAQUE for mark in regions]), np.uint32(0), old)
            for mark, region in painted.items():
                mask[self.spread(image, region)] = mark | OPAQUE
            if np.array_equal(mask, old):
                continue
            name = self.name(draft, old_name, f"{image.path.stem}.mask" if self._is_map else "mask")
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


def image_option(draft: Draft, key: str) -> str | None:
    return next((each.values.get(key) for each in draft.text.tables if each.name == "image"), None)


def without_missing_masks(draft: Draft) -> Draft:
    """Return a draft whose `[image]` and `[[mask]]` tables name no file that has gone."""
    for position, key, _ in reversed(draft.missing_masks()):
        if key == "file":
            draft = draft.with_text(draft.text.removing(position))
        elif key != "where":
            draft = with_image_option(draft, key, None)
    return draft


def with_image_option(draft: Draft, key: str, value: str | None) -> Draft:
    text = draft.text
    for position, table in enumerate(text.tables):
        if table.name == "image":
            text = text.changing(position, {key: value})
            is_bare = text.tables[position].text == "[image]"
            return draft.with_text(text.removing(position) if is_bare else text)
    return draft.with_text(text.adding(new_table("image", {key: value}))) if value else draft

"""The work in hand: the draft, what is picked, the chosen effect, and the way back. It knows no window."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from typing import Any

from ...effects.keys import entry_names, parse_keys
from ...formats.files import path_from
from ...formats.sidecar import Sidecar
from ..document import Document
from .artwork import artwork_of, sidecar_of
from .draft import Draft
from .kinds import HIDDEN, kind_of, name_in_list
from .marks import keeps_shades
from .masks import Masks, with_image_option, without_missing_masks
from .picking import Pick, Pixel
from .preview import Opener, Preview
from .regions import Regions
from .shades import glow_shades
from .sidecar_text import TableText, is_file_name, new_table
from .stored_cycles import StoredCycles, stopping

NIGHT = 22
_MOST_UNDONE = 500


@dataclass(frozen=True)
class EditState:
    draft: Draft
    pick: Pick = field(default_factory=Pick)
    chosen: int | None = None
    """The position, among the effects, of the one that is being changed. The pick is then what it acts on."""
    has_loose_paint: bool = False
    """Whether the pick is a painted region that has not had an effect yet. No file keeps that."""


class Editor:
    """Each method that cannot do its job raises a ValueError, in words for the artist."""

    def __init__(self, opener: Opener, mask: Path | None = None) -> None:
        """`mask` is one that the command line gave. A new effect may need it, so the sidecar is given it too."""
        self._mask = mask
        self.opener = opener
        document, is_whole = self._open()
        self.saved = Draft.read(sidecar_of(document))
        """What was on disk when it was last read or written."""
        self.state = EditState(self.saved)
        self.preview = Preview(opener, document, self.saved if is_whole else Draft(self.saved.path))
        if not is_whole:
            self.preview.forget()
        self._undone: list[EditState] = []
        self._done: list[EditState] = []
        self._gesture: Hashable = None
        self._read_art(document)
        self.state = EditState(self._without_unused_masks(self.saved))
        self._losses: tuple[object, str] = None, ""

    def _open(self) -> tuple[Document, bool]:
        """Return the file, and whether it has its sidecar's effects.

        An effect may have lost its mask, or no longer fit repainted art. The artist must still get in, to change it.
        """
        try:
            return self.opener(None), True
        except (ValueError, FileNotFoundError):
            return self.opener(Sidecar()), False

    def _read_art(self, document: Document) -> None:
        """Picking needs the art without the draft's effects and paint. The artist's own mask has entries to pick."""
        options = {} if document.kind == "map" else self.saved.without_missing().image
        options.pop("team_mask", None)
        if "mask" in options and options["mask"].name in self.saved.masks:
            del options["mask"]
        self.art = artwork_of(self.opener(Sidecar(image=options)))
        named = (name for _, _, name in self.saved.mask_names() if is_file_name(name))
        self.files = [*document.files, *map(self.saved.mask_path, named)]
        self.stored = StoredCycles(self.art)
        self._masks = Masks(self.art)
        self._regions = Regions(self.art, self._masks)
        self._masks.reusable.update(self.saved.masks)

    # What there is

    @property
    def draft(self) -> Draft:
        return self.state.draft

    @property
    def effects(self) -> list[TableText]:
        """The sidecar's, and then the cycles that the picture stores."""
        return [*_own(self.draft), *self.stored.playing(self.draft)]

    def is_stored(self, position: int) -> bool:
        return position >= len(_own(self.draft))

    def _in_sidecar(self, chosen: int) -> tuple[Draft, int]:
        """Return a draft that holds an effect, and its position. A stored cycle is given a table in its place."""
        if not self.is_stored(chosen):
            return self.draft, chosen
        return self.draft.with_text(self.draft.text.adding(self.effects[chosen])), len(_own(self.draft))

    def _to_change(self, chosen: int) -> tuple[Draft, int]:
        if self.is_stored(chosen):
            self.stored.check_changeable(self.effects[chosen])
        return self._in_sidecar(chosen)

    @property
    def effect(self) -> TableText | None:
        return None if self.state.chosen is None else self.effects[self.state.chosen]

    def is_painted(self, effect: TableText) -> bool:
        return self._regions.is_painted(self.draft, effect)

    def _lost_masks(self, draft: Draft) -> dict[int, str]:
        """Return the missing file of each effect that has one, by the effect's position."""
        names = (self._regions.lost_mask(draft, _position(draft, at)) for at in range(len(_own(draft))))
        return {at: name for at, name in enumerate(names) if name}

    def _without_unused_masks(self, draft: Draft) -> Draft:
        """A missing mask stays named while an effect needs it, since the artist may put the file back."""
        return draft if self._lost_masks(draft) else without_missing_masks(draft)

    @property
    def fault(self) -> str:
        """Why a game could not load the draft, if it could not."""
        if not self.preview.error:
            return ""
        if self._losses[0] != (self.art, self.draft):
            losses = (
                f"{name_in_list(at, self.effects[at])}: Its mask file, {name}, is missing. "
                "Put that file back if you have it."
                for at, name in self._lost_masks(self.draft).items()
            )
            self._losses = (self.art, self.draft), next(losses, "")
        return self._losses[1] or self.preview.error

    @property
    def is_unsaved(self) -> bool:
        return self.draft != self.saved

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    # History

    def _become(self, state: EditState, gesture: Hashable = None) -> None:
        """Changes of one `gesture`, such as the drag of a slider, are undone together."""
        if state == self.state:
            return
        if gesture is None or gesture != self._gesture:
            self._done = [*self._done[-_MOST_UNDONE:], self.state]
        self._gesture = gesture
        self._undone = []
        self.state = state

    def end_gesture(self) -> None:
        self._gesture = None

    def undo(self) -> None:
        self._step(self._done, self._undone)

    def redo(self) -> None:
        self._step(self._undone, self._done)

    def _step(self, source: list[EditState], target: list[EditState]) -> None:
        self._gesture = None
        if source:
            target.append(self.state)
            self.state = source.pop()

    # Picking

    def pick_anew(self, pick: Pick, gesture: Hashable = None) -> None:
        """Leave the chosen effect, and start on the next."""
        self._become(EditState(self.draft, pick, has_loose_paint=bool(pick.paint)), gesture)

    def change_pick(self, pick: Pick, gesture: Hashable = None) -> None:
        """Change the pick, and with it what the chosen effect acts on."""
        effect, chosen = self.effect, self.state.chosen
        if pick == self.state.pick:
            return
        if effect is None or chosen is None or not self.state.pick:
            self.pick_anew(pick, gesture)
        elif not pick:
            raise ValueError("That would leave the effect with no pixels. To be rid of it, press Delete.")
        else:
            self._become(self._acting_on(*self._to_change(chosen), pick), gesture)

    def order_pick(self) -> None:
        """Order the picked colours from dark to light or, if they are so already, the other way."""
        if self.state.pick.paint:  # A painted cycle is in order already.
            if self.effect and self.effect.name == "cycle":
                self.change({"entries": entry_names(parse_keys(self.effect.values["entries"])[::-1])})
            return
        pick = Pick.of_rows(self.art, self.state.pick.shades(self.art))
        self.change_pick(Pick(pick.keys[::-1]) if pick == self.state.pick else pick)

    def _acting_on(self, draft: Draft, chosen: int, pick: Pick) -> EditState:
        before = draft
        table = draft.text.tables[_position(draft, chosen)]
        if table.name == "cycle" and len(pick.keys) < 2 and len(pick.shades(self.art)) < 2:
            raise ValueError("A cycle needs two colours or more. Shift+click adds one.")
        draft = self._regions.write(draft, _position(draft, chosen), pick)
        if table.name == "glow":
            glow = draft.text.tables[_position(draft, chosen)]
            colors = {key: glow_shades(self.art, table.values.get(key), glow) for key in ("on", "off")}
            draft = draft.with_text(draft.text.changing(_position(draft, chosen), colors))
        if table.values.get(kind_of(table.name).pick_key):  # It is not a new effect.
            draft = self.stored.kept_stopped(draft, before)
        return EditState(draft, pick, chosen)

    # Effects

    def choose(self, chosen: int) -> None:
        draft, own = self._in_sidecar(chosen)
        self._gesture = None
        if self.state.has_loose_paint:
            self._done.append(self.state)  # Undo brings it back.
        # Even if its mask cannot be read, it can be deleted.
        self.state = EditState(self.draft, Pick(), chosen)
        if self.effects[chosen].name in ("glow", "lamp"):
            self._show_night()
        if not self._regions.lost_mask(draft, _position(draft, own)):
            self.state = EditState(self.draft, self._regions.read(draft, _position(draft, own)), chosen)

    def add(self, name: str) -> None:
        """Add an effect on what is picked, and choose it."""
        kind, pick = kind_of(name), self.state.pick
        if kind.pick_key and not pick:
            raise ValueError("Pick something first: click on the picture.")
        values: dict[str, Any] = ({kind.pick_key: []} if kind.pick_key else {}) | kind.start
        if name == "remap":
            values["name"] = self._new_team_name()
        draft = self.draft.with_text(self.draft.text.adding(new_table(name, values)))
        if self._mask and self.art.entries.masked(pick.keys):
            draft = with_image_option(draft, "mask", path_from(self.folder.absolute(), self._mask.absolute()))
        chosen = len(_own(self.draft))
        self._become(
            self._acting_on(draft, chosen, pick) if kind.pick_key else EditState(draft, Pick(), chosen)
        )
        if name == "glow":
            self._show_night()
        elif name == "day_night":
            self.preview.set_hour(None)

    def _new_team_name(self) -> str:
        taken = [table.values.get("name") for table in self.effects]
        names = ("team" if number == 1 else f"team{number}" for number in count(1))
        return next(name for name in names if name not in taken)

    def add_lamp(self, pixel: Pixel, gesture: Hashable) -> None:
        """A new lamp is like the chosen one."""
        like = self.effect.values if self.effect and self.effect.name == "lamp" else kind_of("lamp").start
        place = {"x": pixel[0], "y": pixel[1]}
        draft = self.draft.with_text(self.draft.text.adding(new_table("lamp", place | like | place)))
        self._become(EditState(draft, Pick(), len(self.effects)), gesture)
        self._show_night()

    def _show_night(self) -> None:
        if self.preview.hour is None or 5 < self.preview.hour < 20:
            self.preview.set_hour(NIGHT)

    def change(self, values: Mapping[str, Any], gesture: Hashable = None) -> None:
        """Change settings of the chosen effect."""
        if self.state.chosen is None:
            return
        if "on" in values and self.effect:
            values = {**values, "on": glow_shades(self.art, values["on"], self.effect)}
        draft, chosen = self._to_change(self.state.chosen)
        position, pick = _position(draft, chosen), self.state.pick
        changed = draft.with_text(draft.text.changing(position, values))
        old, new = draft.text.tables[position], changed.text.tables[position]
        if pick.paint and draft.masks and keeps_shades(old) != keeps_shades(new):
            changed = self._regions.write(changed, position, pick)
        self._become(EditState(changed, pick, chosen), gesture)

    def can_move(self, steps: int) -> bool:
        chosen = self.state.chosen
        return chosen is not None and chosen + steps >= 0 and not self.is_stored(max(chosen, chosen + steps))

    def move(self, steps: int) -> None:
        chosen = self.state.chosen
        if chosen is not None and self.can_move(steps):
            text = self.draft.text.swapping(
                _position(self.draft, chosen), _position(self.draft, chosen + steps)
            )
            self._become(EditState(self.draft.with_text(text), self.state.pick, chosen + steps))

    def delete(self) -> None:
        """What the effect acted on stays picked, ready for another. A stored cycle can only be stopped."""
        chosen = self.state.chosen
        if chosen is not None and self.is_stored(chosen):
            self._become(EditState(stopping(self.draft, self.effects[chosen]), self.state.pick))
        elif chosen is not None:
            draft = self.draft.with_text(self.draft.text.removing(_position(self.draft, chosen)))
            draft = self._without_unused_masks(self._regions.tidied(draft, self.draft))
            self._become(EditState(draft, self.state.pick))

    # Files

    def is_changed_on_disk(self) -> bool:
        try:
            return Draft.read(self.saved.path).files != self.saved.files
        except (ValueError, OSError):
            return True

    def would_erase(self) -> bool:
        """Tell whether saving would lose another program's change: a new one, or one that Undo went back past."""
        return self.draft.reading < self.saved.reading or self.is_changed_on_disk()

    def save(self) -> None:
        """Write the sidecar and its masks, unless a game could not load them."""
        self.preview.follow(self.draft, wait=True)
        if self.fault:
            raise ValueError(f"Not saved. {self.fault}")
        own = self.draft.files
        self.draft.save(
            [*(image.path for image in self.art.images), *(path for path in self.files if path not in own)]
        )
        self.saved = self.draft
        self._masks.reusable.update(self.saved.masks)

    def reload(self, keep_work: bool = True) -> None:
        """Take in what has changed on disk. Unsaved work stays, unless told otherwise."""
        document, _ = self._open()
        layout = self._layout
        state = self.state
        if not (keep_work and self.is_unsaved) and self.is_changed_on_disk():
            self.saved = Draft.read(sidecar_of(document))
            state = replace(state, draft=self.saved) if state.has_loose_paint else EditState(self.saved)
        self._read_art(document)
        self._become(state if keep_work else EditState(self.saved))
        if layout != self._layout:
            self.state = EditState(self.draft)
            self._done = [EditState(each.draft) for each in self._done]
            self._undone = [EditState(each.draft) for each in self._undone]
        self.state = replace(self.state, draft=self._without_unused_masks(self.draft))
        self.preview.forget()

    @property
    def _layout(self) -> object:
        """When this changes, spots and effects have new numbers, so old picks and choices mean nothing."""
        return self.art.images, len(self.art.names), self.stored.playing(Draft(self.saved.path))

    @property
    def folder(self) -> Path:
        return self.saved.path.parent


def _own(draft: Draft) -> list[TableText]:
    return [table for table in draft.text.tables if table.name not in HIDDEN]


def _position(draft: Draft, chosen: int) -> int:
    """Return where an effect is among all the tables."""
    return [at for at, table in enumerate(draft.text.tables) if table.name not in HIDDEN][chosen]

"""The left of the window: the tools that pick pixels, and the palette."""

from functools import partial

import pygame
import pygame_gui as gui

from ...colors import to_hex_with_alpha
from ...effects.keys import is_hue
from ..document import Document
from ..set_document import SetDocument
from ..terminal import counted
from .editor import Editor
from .form import Column, Form, columns
from .palette_grid import PaletteGrid
from .picking import Pick, Pixel
from .theme import MARGIN, MUTED, PANEL, TEXT, Pen
from .tools import MODES, TOOLS, Tools

WIDTH = 232
_MODE_TIPS = (
    "Each click starts a new pick.",
    "Each click adds to what is picked. Or hold Shift.",
    "Each click takes away from what is picked. Or hold Ctrl.",
)
_NO_PAINT = "A set is picked by its colours. To paint one of its pictures, open that file."


class PickPanel:
    def __init__(self, editor: Editor, tools: Tools, manager: gui.UIManager) -> None:
        self.form = Form(manager)
        self.palette = PaletteGrid(editor, tools)
        self._editor = editor
        self._tools = tools

    def lay_out(self, rect: pygame.Rect) -> None:
        self.rect = rect
        form, tools, editor = self.form, self._tools, self._editor
        form.clear()
        column = Column(rect.inflate(-2 * MARGIN, -MARGIN))
        form.label(column.row(24), "1  PICK PIXELS", "#heading")
        names = [name for name in TOOLS if name != "Lamp"]
        for name, box in zip(names, [*columns(column.row(), 3), *columns(column.row(), 3)], strict=True):
            tip = TOOLS[name] if tools.can_use(name) else _NO_PAINT
            is_on = partial(self._is, "tool", name)
            form.button(box, name, partial(tools.use, name), tip, is_on, partial(tools.can_use, name))
        for mode, box, tip in zip(MODES, columns(column.row(above=8), 3), _MODE_TIPS, strict=True):
            form.button(
                box, mode, partial(setattr, tools, "mode", mode), tip, partial(self._is, "mode", mode)
            )
        column.row(0)
        form.labelled_slider(column, "Colour range", (1, 90, 1), lambda: tools.shown_within, tools.set_within)
        if editor.art.can_paint:
            self._lay_out_brush(column)
        picked, none = column.row(above=8), pygame.Rect(0, 0, 56, 28)
        form.label(picked.move_to(w=picked.w - none.w), lambda: describe_pick(editor.state.pick), "#heading")
        none.topright = picked.topright
        form.button(
            none,
            "None",
            lambda: editor.pick_anew(Pick()),
            "Pick nothing (Esc).",
            bool,
            lambda: editor.state.pick,
        )
        form.label(column.row(22, above=4), f"Palette: {counted(len(editor.art.listed), 'colour')}")
        self.palette.lay_out(column.rest.move_to(h=column.rest.h - 40))

    def _lay_out_brush(self, column: Column) -> None:
        form, tools = self.form, self._tools
        form.labelled_slider(
            column, "Brush size", (2, 120, 2), lambda: tools.brush, partial(setattr, tools, "brush")
        )
        form.button(
            column.row(above=4),
            "Brush keeps to one colour",
            lambda: setattr(tools, "keeps_to_color", not tools.keeps_to_color),
            "A stroke reaches only pixels like the one where it starts, so you can paint loosely.",
            lambda: tools.keeps_to_color,
        )

    def _is(self, setting: str, value: str) -> bool:
        return bool(getattr(self._tools, setting) == value)

    def draw(self, screen: pygame.Surface, pen: Pen, row: int | None, pixel: Pixel | None) -> None:
        """`row` is the base colour under the mouse, and `pixel` where that is on the picture."""
        screen.fill(PANEL, self.rect)
        self.palette.draw(screen, row)
        first, second = describe_row(self._editor, row, pixel)
        pen.write(screen, first, TEXT, 12, topleft=(MARGIN, self.rect.bottom - 40))
        pen.write(screen, second, MUTED, 12, topleft=(MARGIN, self.rect.bottom - 23))


def describe_pick(pick: Pick) -> str:
    hues = sum(map(is_hue, pick.keys))
    parts = [
        counted(count, word) for count, word in ((hues, "hue"), (len(pick.keys) - hues, "colour")) if count
    ]
    return "A painted region" if pick.paint else ", ".join(parts) or "Nothing picked"


def _describe_place(document: Document, pixel: Pixel) -> str:
    if not isinstance(document, SetDocument):
        return "at {}, {}".format(*pixel)
    place = document.place_at(pixel)
    return "" if place is None else f"in {document.names[place][-30:]}"


def describe_row(editor: Editor, row: int | None, pixel: Pixel | None) -> tuple[str, str]:
    entries, where = editor.art.entries, _describe_place(editor.art.document, pixel) if pixel else ""
    if row is None or row >= len(entries.colors):
        return "", where
    color = to_hex_with_alpha(int(entries.colors[row]))
    has_index = editor.art.document.indexed and entries.indices is not None
    return f"Index {entries.indices[row]}   {color}" if has_index else color, where  # type: ignore[index]

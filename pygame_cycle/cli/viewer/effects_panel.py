"""The right of the window: new effects, the list of the file's effects, and the settings of the chosen one."""

import math
from functools import partial
from typing import Any

import pygame
import pygame_gui as gui

from ...effects.hue import Hue
from ...effects.keys import is_hue, parse_group
from ...effects.presets import Preset
from ...teams.hues import hue_name
from ..set_document import SetDocument
from ..terminal import counted
from .dialogs import Dialogs
from .editor import Editor
from .form import GAP, Column, Form, columns
from .kinds import AS_DRAWN, Setting, kind_of
from .shades import main_color
from .sidecar_text import TableText, is_file_name
from .theme import MARGIN
from .tools import NEW, Tools, direction_degrees, direction_value

WIDTH = 280
_OFFERED = {
    "flow": "Water that runs: a sea, a river, a waterfall.",
    "ripple": "Calm water that sways.",
    "sparkle": "Highlights that twinkle.",
    "cycle": "The picked colours take each other's place, in turn.",
    "glow": "Pixels that shine at night: windows, lava.",
    "preset": "Ready-made lights with their own colours: neon, a siren, a beacon.",
    "remap": "The part of a character that takes its team's colour. Not for maps.",
    "lamp": "A pool of light at night. For maps.",
    "day_night": "Let days pass whenever this file is shown.",
}
_SETTINGS_HEIGHT = 260


class EffectsPanel:
    def __init__(self, editor: Editor, tools: Tools, dialogs: Dialogs, manager: gui.UIManager) -> None:
        self.form = Form(manager)
        self.settings = Form(manager)
        self._editor = editor
        self._tools = tools
        self._dialogs = dialogs
        self._shown: object = None
        self._lines: tuple[object, list[str]] = None, []

    def lay_out(self, rect: pygame.Rect) -> None:
        self.rect = rect
        form, editor = self.form, self._editor
        form.clear()
        column = Column(rect.inflate(-2 * MARGIN, -MARGIN))
        form.label(column.row(24), "2  BRING THEM TO LIFE", "#heading")
        boxes = [box for _ in range(3) for box in columns(column.row(), 3)]
        for (name, tip), box in zip(_OFFERED.items(), boxes, strict=True):
            is_on = (lambda: self._tools.tool == "Lamp") if name == "lamp" else bool
            form.button(
                box, kind_of(name).label, partial(self.add, name), tip, is_on, partial(self._can_add, name)
            )
        heading = column.row(24, above=8)
        form.label(heading, "EFFECTS", "#heading")
        if others := len(editor.art.document.stored) - len(editor.stored):
            form.label(
                heading, f"{others} more are in the art" if others > 1 else "1 more is in the art", "#value"
            )
        height = min(max((column.rest.h - _SETTINGS_HEIGHT - 40) // 24, 2), 9) * 24 + GAP
        form.list_box(column.row(height), "Effects", self._listed, lambda: editor.state.chosen, editor.choose)
        up, down, delete = columns(column.row(), 3)
        for box, text, steps in ((up, "Up", -1), (down, "Down", 1)):
            form.button(box, text, partial(editor.move, steps), is_enabled=partial(editor.can_move, steps))
        form.button(delete, "Delete", editor.delete, is_enabled=lambda: editor.effect)
        self._room = column.rest
        self._shown = None

    def _can_add(self, name: str) -> bool:
        return name != ("remap" if self._editor.art.document.kind == "map" else "lamp")

    def add(self, name: str) -> None:
        if name == "lamp":
            self._tools.use("Hue" if self._tools.tool == "Lamp" else "Lamp")
        else:
            self._editor.add(name)
            self._tools.mode = NEW
            if self._tools.tool == "Lamp" or (name == "flow" and self._tools.paints):
                self._tools.use("Hue")  # so that the next drag sets the direction

    def _listed(self) -> list[str]:
        editor = self._editor
        if self._lines[0] != (editor.art, editor.draft):
            lines = [
                f"{at + 1}  {describe_table(table, editor.is_painted(table))}"
                + (", in the art" if editor.is_stored(at) else ", stopped" * (table.values.get("rate") == 0))
                for at, table in enumerate(editor.effects)
            ]
            self._lines = (editor.art, editor.draft), lines
        return self._lines[1]

    def refresh(self) -> None:
        effect = self._editor.effect
        settings = [each for each in kind_of(effect.name).settings if self._applies(each)] if effect else []
        menus = [self._value(each) for each in settings if each.options and not each.is_color]
        if (shown := (effect and effect.name, menus, len(settings))) != self._shown:
            self._shown = shown
            self.settings.clear()
            if effect:
                self._lay_out_settings(effect, settings)
        self.form.refresh()
        self.settings.refresh()

    def _applies(self, setting: Setting) -> bool:
        """A map knows its tiles. A flow with several directions has them in its mask."""
        effect = self._editor.effect
        if setting.key == "direction":
            return not (effect and isinstance(effect.values.get("direction"), dict))
        if setting.key != "tile":
            return True
        is_set_already = self._value(setting) != setting.default
        return self._editor.art.document.kind != "map" and (is_set_already or len(self._options(setting)) > 1)

    def _options(self, setting: Setting) -> list[Any]:
        """Only those tile sizes are offered that fill the picture, or each picture of a set."""
        if setting.key != "tile":
            return list(setting.options)
        document = self._editor.art.document
        places = document.places if isinstance(document, SetDocument) else [document.rect]
        largest = math.gcd(*(side for place in places for side in place.size))
        return [size for size in setting.options if size == setting.default or largest % size == 0]

    def _lay_out_settings(self, effect: TableText, settings: list[Setting]) -> None:
        form, column = self.settings, Column(self._room)
        form.label(column.row(24, above=8), f"3  ADJUST THE {kind_of(effect.name).label.upper()}", "#heading")
        for setting in settings:
            value, change = partial(self._value, setting), partial(self._change, setting)
            if setting.limits:
                words = _describe_direction if setting.key == "direction" else "{:g}".format
                form.labelled_slider(column, setting.label, setting.limits, value, change, words)
            elif setting.is_color:
                self._lay_out_colors(column, setting)
            elif isinstance(setting.default, bool):
                tip = "Mix colours between steps. Leave it off for pixel art."
                form.button(column.row(above=4), setting.label, partial(self._flip, setting), tip, value)
            else:
                left, right = columns(column.row(above=4), 2)
                form.label(left, setting.label)
                if setting.options:
                    form.menu(right, setting.label, self._options(setting), value(), change)
                else:
                    form.text_box(right, setting.label, value, change)
        if effect.name == "cycle":
            form.button(
                column.row(),
                "Order by lightness",
                self._editor.order_pick,
                "Order its colours from dark to light. Press again for the other way (O).",
            )

    def _lay_out_colors(self, column: Column, setting: Setting) -> None:
        form, change = self.settings, partial(self._change, setting)
        form.label(column.row(20), setting.label)
        for color, box in zip(
            setting.options, columns(column.row(26, -GAP), len(setting.options)), strict=True
        ):
            form.swatch(box, color, partial(change, color), partial(self._has_color, setting, color))
        boxes = columns(column.row(), 1 + (setting.key in AS_DRAWN))
        form.button(
            boxes[0], "Other colour", lambda: self._dialogs.ask_color(self._color(setting) or "white", change)
        )
        if setting.key in AS_DRAWN:
            tip = "Keep the colours that you drew."
            form.button(
                boxes[1],
                "As drawn",
                partial(change, AS_DRAWN[setting.key]),
                tip,
                lambda: not self._color(setting),
            )

    def _color(self, setting: Setting) -> str | None:
        value = self._value(setting)
        return None if value in AS_DRAWN.values() else main_color(value)

    def _has_color(self, setting: Setting, color: str) -> bool:
        return self._color(setting) == color

    def _value(self, setting: Setting) -> Any:
        effect = self._editor.effect
        values = effect.values if effect else {}
        if setting.key == "direction":
            return direction_degrees(values.get("direction"))
        if effect and effect.name == "preset" and setting.key == "rate":
            return Preset(values["name"], [0], values.get("rate")).rate
        value = values.get(setting.key, setting.default)
        return tuple(value) if setting.key == "tile" and isinstance(value, list) else value

    def _flip(self, setting: Setting) -> None:
        self._change(setting, not self._value(setting))

    def _change(self, setting: Setting, value: Any) -> None:
        if setting.key == "direction":
            value = direction_value(value)
        elif value == setting.default and setting.default in ("", "none", False):
            value = None
        is_gradual = setting.limits or setting.default == ""
        self._editor.change({setting.key: value}, setting.key if is_gradual else None)


def _describe_direction(degrees: float) -> str:
    value = direction_value(degrees)
    return value if isinstance(value, str) else f"{value:g}\N{DEGREE SIGN}"


def describe_table(table: TableText, is_painted: bool) -> str:
    """Return an effect's line in the list."""
    kind, values = kind_of(table.name), table.values
    if table.name == "lamp":
        return f"Lamp at {values['x']:g}, {values['y']:g}"
    name = str(values.get("name", "team")).replace("_", " ")
    title = kind.label if name == "team" else f"{kind.label} ({name[:14]})"
    if (named := values.get(kind.pick_key)) is None:
        return title
    if is_painted:
        return f"{title}: painted"
    return f"{title}: colours of {named}" if is_file_name(named) else f"{title}: {_describe_entries(named)}"


def _describe_entries(named: Any) -> str:
    """
    >>> _describe_entries("1-4"), _describe_entries(63), _describe_entries("hue:#3060c0")
    ('4 colours', '1 colour', 'shades of blue')
    """
    try:
        keys = parse_group(named)
    except ValueError:  # The window shows what is wrong with it.
        return str(named)
    if not all(map(is_hue, keys)):
        return counted(len(keys), "colour")
    names = {hue_name(pygame.Color(Hue.of_key(key).color).hsva[0]) for key in keys}
    return f"shades of {names.pop() if len(names) == 1 else counted(len(names), 'colour')}"

"""A group of pygame_gui widgets, each tied to a value: it shows the value, and reports a change to it."""

from collections.abc import Callable, Sequence
from typing import Any

import pygame
import pygame_gui as gui
from pygame_gui.core import UIElement
from pygame_gui.elements import (
    UIButton,
    UIDropDownMenu,
    UIHorizontalSlider,
    UILabel,
    UISelectionList,
    UITextEntryLine,
)

ROW = 28
GAP = 4
_HANDLE = 14
Action = Callable[[], object]
Getter = Callable[[], Any]
Setter = Callable[[Any], object]


def columns(row: pygame.Rect, count: int) -> list[pygame.Rect]:
    """Cut a row into equal boxes."""
    edges = [row.x + (row.w + GAP) * at // count for at in range(count + 1)]
    return [pygame.Rect(edges[at], row.y, edges[at + 1] - edges[at] - GAP, row.h) for at in range(count)]


class Column:
    """Hands out the rows of a panel, from the top."""

    def __init__(self, rect: pygame.Rect) -> None:
        self.rest = rect.copy()

    def row(self, height: int = ROW, above: int = 0) -> pygame.Rect:
        row = pygame.Rect(self.rest.x, self.rest.y + above, self.rest.w, height)
        self.rest.h -= row.bottom + GAP - self.rest.y
        self.rest.y = row.bottom + GAP
        return row


class Form:
    def __init__(self, manager: gui.UIManager) -> None:
        self.manager = manager
        self.widgets: dict[str, Any] = {}
        """Those that take input, by their labels."""
        self._all: list[UIElement] = []
        self._handlers: dict[tuple[int, UIElement], Callable[[pygame.Event], object]] = {}
        self._followers: list[Action] = []
        self._tracks: list[tuple[pygame.Rect, Setter]] = []
        self._tips: list[tuple[pygame.Rect, str]] = []
        self._sliding: Setter | None = None

    def clear(self) -> None:
        for widget in self._all:
            widget.kill()  # type: ignore[no-untyped-call]
        for each in (self.widgets, self._all, self._handlers, self._followers, self._tracks, self._tips):
            each.clear()
        self._sliding = None

    @property
    def is_typing(self) -> bool:
        return any(isinstance(each, UITextEntryLine) and each.is_focused for each in self._all)

    def tip_at(self, point: tuple[int, int]) -> str:
        """Return what the button at a point does. A tip that popped up would hide the buttons beside it."""
        return next((tip for rect, tip in self._tips if rect.collidepoint(point)), "")

    def _slide(self, event: pygame.Event) -> None:
        """A slider of pygame_gui moves only by its handle, but people click anywhere along it."""
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            menus = (each for each in self._all if isinstance(each, UIDropDownMenu))
            if not any(menu.current_state is menu.menu_states["expanded"] for menu in menus):
                self._sliding = next(
                    (move for rect, move in self._tracks if rect.collidepoint(event.pos)), None
                )
        elif event.type == pygame.MOUSEBUTTONUP:
            self._sliding = None
        if self._sliding and event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION):
            self._sliding(event.pos[0])

    def handle(self, event: pygame.Event) -> None:
        self._slide(event)
        if handler := self._handlers.get((event.type, getattr(event, "ui_element", None))):  # type: ignore[arg-type]
            handler(event)

    def refresh(self) -> None:
        for follower in self._followers:
            follower()

    def _follow(self, value: Getter, show: Setter) -> None:
        """Call `show` now, and whenever the value has changed."""
        shown = [value()]
        show(shown[0])

        def follower() -> None:
            if (now := value()) != shown[0]:
                shown[0] = now
                show(now)

        self._followers.append(follower)

    def _add(self, name: str, widget: Any, event: int, handler: Callable[[pygame.Event], object]) -> None:
        self.widgets[name] = widget
        self._all.append(widget)
        self._handlers[event, widget] = handler

    def label(self, rect: pygame.Rect, text: str | Callable[[], str], style: str | None = None) -> None:
        label = UILabel(rect, "", self.manager, object_id=style)
        self._all.append(label)
        self._follow(text if callable(text) else lambda: text, label.set_text)

    def button(
        self,
        rect: pygame.Rect,
        text: str,
        action: Action,
        tip: str = "",
        is_on: Getter = bool,
        is_enabled: Getter = lambda: True,
    ) -> None:
        button: Any = UIButton(rect, text, self.manager)
        self._tips.append((rect, tip))
        self._add(text, button, gui.UI_BUTTON_PRESSED, lambda _: action())
        self._follow(lambda: bool(is_enabled()), lambda now: button.enable() if now else button.disable())
        # A click leaves a button unselected, so its own state is part of what is followed.
        self._follow(
            lambda: (bool(is_on()), button.is_selected, button.is_enabled),
            lambda now: None if now[0] == now[1] else button.select() if now[0] else button.unselect(),
        )

    def swatch(self, rect: pygame.Rect, color: str, action: Action, is_on: Getter) -> None:
        button: Any = UIButton(rect, "", self.manager, object_id="#swatch")
        for state in ("normal", "hovered", "active", "selected"):
            button.colours[f"{state}_bg"] = pygame.Color(color)
        button.rebuild()
        self._add(color, button, gui.UI_BUTTON_PRESSED, lambda _: action())
        self._follow(is_on, lambda now: button.select() if now else button.unselect())

    def slider(
        self, rect: pygame.Rect, name: str, limits: tuple[float, float, float], value: Getter, change: Setter
    ) -> None:
        """`limits` are the least, the most and the step. A click on the track goes straight there."""
        least, most, step = limits
        slider = UIHorizontalSlider(rect, float(least), (float(least), float(most)), self.manager)

        def move_to(x: int) -> None:
            part = min(max((x - rect.x - _HANDLE / 2) / (rect.w - _HANDLE), 0), 1)
            stepped = round(round((least + part * (most - least)) / step) * step, 6)
            change(int(stepped) if stepped == int(stepped) else stepped)

        self.widgets[name] = slider
        self._all.append(slider)
        self._tracks.append((rect.inflate(0, 8), move_to))
        self._follow(
            lambda: (value(), self._sliding is move_to),
            lambda now: slider.set_current_value(float(min(max(now[0], least), most))),
        )

    def labelled_slider(
        self,
        column: Column,
        name: str,
        limits: tuple[float, float, float],
        value: Getter,
        change: Setter,
        words: Callable[[float], str] = "{:g}".format,
    ) -> None:
        top = column.row(20)
        self.label(top, name)
        self.label(top, lambda: words(value()), "#value")
        self.slider(column.row(16, above=-GAP), name, limits, value, change)

    def menu(self, rect: pygame.Rect, name: str, options: Sequence[Any], value: Any, change: Setter) -> None:
        by_text = {str(each).replace("_", " "): each for each in (*options, value)}
        menu = UIDropDownMenu(list(by_text), str(value).replace("_", " "), rect, self.manager)
        self._add(name, menu, gui.UI_DROP_DOWN_MENU_CHANGED, lambda event: change(by_text[event.text]))

    def text_box(self, rect: pygame.Rect, name: str, value: Getter, change: Setter) -> None:
        box = UITextEntryLine(rect, self.manager)
        self._add(name, box, gui.UI_TEXT_ENTRY_CHANGED, lambda event: change(event.text))
        self._follow(value, lambda now: now == box.get_text() or box.set_text(now))

    def list_box(self, rect: pygame.Rect, name: str, lines: Getter, chosen: Getter, choose: Setter) -> None:
        """`lines` gives distinct texts, and `chosen` the position of one or None."""
        box: Any = UISelectionList(rect, [], self.manager, allow_double_clicks=False)

        def is_in_view(line: UIButton | None) -> bool:
            return line is not None and rect.contains(line.rect)

        def show(now: tuple[list[str], int | None]) -> None:
            if now[0] != [item["text"] for item in box.item_list]:
                box.set_item_list(now[0])
            if (
                box.scroll_bar
                and now[1] is not None
                and not is_in_view(box.item_list[now[1]]["button_element"])
            ):
                box.scroll_bar.set_scroll_from_start_percentage(now[1] / len(now[0]))
            for at, item in enumerate(box.item_list):
                item["selected"] = at == now[1]
                if button := item["button_element"]:
                    button.select() if item["selected"] else button.unselect()

        def chose(event: pygame.Event) -> None:
            if event.text in lines():
                choose(lines().index(event.text))
            show((lines(), chosen()))

        self._add(name, box, gui.UI_SELECTION_LIST_NEW_SELECTION, chose)
        self._handlers[gui.UI_SELECTION_LIST_DROPPED_SELECTION, box] = lambda _: show((lines(), chosen()))
        self._follow(lambda: (lines(), chosen()), show)

"""Questions that stop the work until they are answered."""

import html
from collections.abc import Callable, Mapping
from typing import Any

import pygame
import pygame_gui as gui
from pygame_gui.elements import UIButton, UITextBox, UIWindow
from pygame_gui.windows import UIColourPickerDialog

from ...colors import color_name
from .form import ROW, Action, columns
from .theme import MARGIN


class Dialogs:
    def __init__(self, manager: gui.UIManager) -> None:
        self.buttons: dict[str, UIButton] = {}
        self._manager = manager
        self._window: Any = None
        self._answers: dict[UIButton, Action] = {}
        self._take_color: Callable[[str], object] = str

    @property
    def is_open(self) -> bool:
        return bool(self._window and self._window.alive())

    def close(self) -> None:
        if self.is_open:
            self._window.kill()

    def _centred(self, width: int, height: int) -> pygame.Rect:
        self.close()
        return pygame.Rect(0, 0, width, height).move_to(
            center=pygame.Rect((0, 0), self._manager.window_resolution).center
        )

    def ask(self, title: str, question: str, answers: Mapping[str, Action]) -> None:
        """Offer some answers, and Cancel."""
        window = UIWindow(self._centred(460, 180), self._manager, title)
        window.set_blocking(True)
        inside = pygame.Rect((0, 0), window.get_container().get_size()).inflate(-2 * MARGIN, -2 * MARGIN)
        UITextBox(
            html.escape(question), inside.move_to(h=inside.h - ROW - MARGIN), self._manager, container=window
        )
        answers = {**answers, "Cancel": self.close}
        boxes = columns(inside.move_to(h=ROW, y=inside.bottom - ROW), len(answers))
        self.buttons = {
            text: UIButton(box, text, self._manager, window) for text, box in zip(answers, boxes, strict=True)
        }
        self._answers = {self.buttons[text]: action for text, action in answers.items()}
        self._window = window

    def ask_color(self, color: str, take: Callable[[str], object]) -> None:
        rect = self._centred(420, 400)
        self._window = UIColourPickerDialog(
            rect, self._manager, initial_colour=pygame.Color(color), window_title="Colour"
        )
        self._window.set_blocking(True)
        self._take_color = take

    def handle(self, event: pygame.Event) -> None:
        if event.type == gui.UI_COLOUR_PICKER_COLOUR_PICKED:
            self._take_color(color_name((event.colour.r, event.colour.g, event.colour.b, 255)))
        elif event.type == gui.UI_BUTTON_PRESSED and (answer := self._answers.get(event.ui_element)):
            self.close()
            answer()

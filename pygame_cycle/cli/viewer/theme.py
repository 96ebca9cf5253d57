"""The editor's colours and lettering."""

from functools import lru_cache
from importlib.resources import files
from typing import Any

import pygame

BACKDROP, PANEL, RAISED, LINE = "#121318", "#1c1e26", "#2a2d39", "#3a3e4e"
TEXT, MUTED, ACCENT, ALARM = "#e8eaf2", "#9298ac", "#ffc857", "#8c2332"
CHECKS = "#23252d", "#2d3039"
MARGIN = 12

_FLAT = {"shape": "rounded_rectangle", "shape_corner_radius": "4", "border_width": "0", "shadow_width": "0"}
_PADDED = {"text_horiz_alignment": "left", "text_horiz_alignment_padding": "8"}
_COLORS = {
    "normal_bg": RAISED,
    "hovered_bg": LINE,
    "disabled_bg": "#21232c",
    "selected_bg": ACCENT,
    "active_bg": "#4a5066",
    "dark_bg": BACKDROP,
    "normal_text": TEXT,
    "hovered_text": TEXT,
    "active_text": TEXT,
    "selected_text": BACKDROP,
    "disabled_text": "#5c6174",
    "normal_border": LINE,
}
WIDGETS: dict[str, Any] = {
    "defaults": {"colours": _COLORS},
    "button": {"misc": _FLAT | {"text_horiz_alignment_padding": "0"}},
    "#colour_picker_dialog.button": {"misc": {"text_horiz_alignment_padding": "16"}},
    "label": {"colours": {"normal_text": MUTED}, "misc": {"text_horiz_alignment": "left"}},
    "#value": {"colours": {"normal_text": TEXT}, "misc": {"text_horiz_alignment": "right"}},
    "#heading": {"colours": {"normal_text": TEXT}, "misc": {"text_horiz_alignment": "left"}},
    "#swatch": {"colours": {"selected_border": TEXT}, "misc": _FLAT | {"border_width": "2"}},
    "horizontal_slider": {"misc": _FLAT | {"enable_arrow_buttons": "0", "sliding_button_width": "14"}},
    "horizontal_slider.#sliding_button": {"colours": {"normal_bg": MUTED, "hovered_bg": TEXT}, "misc": _FLAT},
    "selection_list": {"misc": _FLAT | {"list_item_height": "24"}},
    "selection_list.@selection_list_item": {"colours": {"normal_bg": BACKDROP}, "misc": _FLAT | _PADDED},
    "vertical_scroll_bar": {"misc": _FLAT | {"enable_arrow_buttons": "0"}},
    "drop_down_menu": {
        "misc": _FLAT | {"expand_direction": "up"}
    },  # Menus are near the bottom of the window.
    "text_entry_line": {"misc": _FLAT},
    "text_box": {"colours": {"dark_bg": RAISED}, "misc": _FLAT},
    "window": {"colours": {"dark_bg": PANEL}, "misc": _FLAT | {"border_width": "1"}},
}
"""The theme of pygame_gui."""


class Pen:
    """Writes in the typeface of the widgets."""

    def __init__(self) -> None:
        pygame.font.init()
        face = str(files("pygame_gui.data") / "NotoSans-Regular.ttf")
        self._fonts = {size: pygame.Font(face, size) for size in (12, 14, 18)}
        self.render = lru_cache(maxsize=512)(self._render)

    def _render(self, text: str, color: str = TEXT, size: int = 14, wrap: int = 0) -> pygame.Surface:
        return self._fonts[size].render(text.replace("\0", ""), True, color, wraplength=wrap)

    def write(
        self,
        target: pygame.Surface,
        text: str,
        color: str = TEXT,
        size: int = 14,
        wrap: int = 0,
        **place: object,
    ) -> pygame.Rect:
        """Draw text at a place such as `topleft=(x, y)`, and return its box."""
        image = self.render(text, color, size, wrap)
        box = image.get_rect(**place)
        target.blit(image, box)
        return box


@lru_cache(maxsize=2)
def checkerboard(size: tuple[int, int]) -> pygame.Surface:
    """Return what shows through clear pixels."""
    board = pygame.Surface(size)
    board.fill(CHECKS[0])
    for y in range(0, size[1], 8):
        for x in range(y % 16, size[0], 16):
            board.fill(CHECKS[1], (x, y, 8, 8))
    return board

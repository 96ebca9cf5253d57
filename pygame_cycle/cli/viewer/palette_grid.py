"""The live palette, to look at and to pick from."""

import numpy as np
import pygame

from ...colors import unpack
from .editor import Editor
from .picking import Pick
from .theme import ACCENT, BACKDROP, MUTED, PANEL, TEXT
from .tools import Drag, Point, Tools


class PaletteGrid:
    def __init__(self, editor: Editor, tools: Tools) -> None:
        self._editor = editor
        self._tools = tools
        self._first_row = 0
        self._drag: Drag | None = None
        self._picked: tuple[object, set[int]] | None = None
        self._drawn: tuple[object, pygame.Surface] | None = None

    def lay_out(self, rect: pygame.Rect) -> None:
        count = len(self._editor.art.listed)
        self._columns = 8 if count <= 64 else 16
        self._side = rect.w // self._columns
        self._rows = -(-count // self._columns)
        self.rect = rect.move_to(h=max(min(self._rows, rect.h // self._side), 1) * self._side)
        self.scroll(0)

    def scroll(self, rows: int) -> None:
        self._first_row = max(min(self._first_row + rows, self._rows - self.rect.h // self._side), 0)

    def _place_at(self, point: Point) -> int | None:
        """Return the position, among the listed base colours, of the swatch at a point."""
        column, row = (point[0] - self.rect.x) // self._side, (point[1] - self.rect.y) // self._side
        place = (row + self._first_row) * self._columns + min(column, self._columns - 1)
        return place if self.rect.collidepoint(point) and place < len(self._editor.art.listed) else None

    def row_at(self, point: Point) -> int | None:
        place = self._place_at(point)
        return None if place is None else int(self._editor.art.listed[place])

    def swatch(self, place: int) -> pygame.Rect:
        row, column = divmod(place, self._columns)
        x, y = self.rect.x + column * self._side, self.rect.y + (row - self._first_row) * self._side
        return pygame.Rect(x, y, self._side - 1, self._side - 1)

    def press(self, point: Point) -> None:
        self._drag = Drag([point], self._tools.mode_now())
        self.move(point)

    def move(self, point: Point) -> None:
        """A drag picks a run of the palette, in order."""
        if self._drag is None:
            return
        art, first, last = self._editor.art, self._place_at(self._drag.points[0]), self._place_at(point)
        if first is not None and last is not None:
            step = 1 if first <= last else -1
            run = Pick.of_rows(art, art.listed[np.arange(first, last + step, step)])
            self._tools.apply(run, self._drag.mode, self._drag)

    def release(self) -> None:
        self._drag = None

    def draw(self, screen: pygame.Surface, hovered: int | None) -> None:
        art, pick = self._editor.art, self._editor.state.pick
        if self._picked is None or self._picked[0] != (art, pick):
            self._picked = (art, pick), set(art.names[pick.rows(art)].tolist())
        first = self._first_row * self._columns
        rows = art.listed[first : first + self.rect.h // self._side * self._columns]
        # A mask gives a map's images more base colours, and then the numbers no longer match the art's.
        shown = self._editor.preview.document
        is_live = shown.kind != "map" or shown.colors.entries.part_starts == art.entries.part_starts
        colors = (self._editor.preview.colors() if is_live else art.entries.colors).take(rows, mode="clip")
        key = art, pick, self.rect, first, colors.tobytes()
        if self._drawn is None or self._drawn[0] != key:
            sheet = pygame.Surface(self.rect.size)
            sheet.fill(PANEL)
            for at, (row, color) in enumerate(zip(rows.tolist(), unpack(colors).tolist(), strict=True)):
                box = self.swatch(first + at).move(-self.rect.x, -self.rect.y)
                sheet.fill(
                    color[:3] if color[3] else BACKDROP,
                    box if art.document.used[row] else box.inflate(-6, -6),
                )
                if not color[3]:
                    pygame.draw.line(sheet, MUTED, (box.x, box.bottom - 1), (box.right - 1, box.y))
                if art.names[row] in self._picked[1]:
                    _frame(sheet, box, ACCENT)
            self._drawn = key, sheet
        screen.blit(self._drawn[1], self.rect)
        for same in np.flatnonzero(art.names[rows] == art.names[hovered]) if hovered is not None else ():
            _frame(screen, self.swatch(first + int(same)), TEXT)
        if (whole := self._rows * self._side) > self.rect.h:
            top, length = (part * self.rect.h / whole for part in (self._first_row * self._side, self.rect.h))
            pygame.draw.rect(screen, MUTED, (self.rect.right + 3, self.rect.y + top, 4, max(length, 4)), 0, 2)


def _frame(target: pygame.Surface, box: pygame.Rect, color: str) -> None:
    pygame.draw.rect(target, BACKDROP, box.inflate(-2, -2), 1)
    pygame.draw.rect(target, color, box, 1 + (box.w > 16))

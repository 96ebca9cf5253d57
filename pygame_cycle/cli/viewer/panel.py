"""The side of the window: the live palette, the entry under the mouse, and the cycle being tried."""

import numpy as np
import pygame

from ...colors import to_hex, unpack
from ..terminal import counted
from .session import Session
from .theme import ACCENT, BACKDROP, LINE, MARGIN, MUTED, PANEL, TEXT, Pen

WIDTH = 320
_TOP, _BELOW = 84, 230
"""The room above the palette, and the least below it."""
_ADVICE = (
    "Click or drag over the picture or the palette to pick two or more entries, in the order of the flow."
)


class Panel:
    def __init__(self, session: Session, pen: Pen) -> None:
        self._session, self._pen = session, pen
        self._first_row = 0

    def lay_out(self, rect: pygame.Rect) -> None:
        count, width = len(self._session.listed), WIDTH - 2 * MARGIN
        self.rect = rect
        self._columns = 8 if count <= 32 else 16 if count <= 320 else 24
        self._side = width // self._columns
        self._rows = -(-count // self._columns)
        rows = min(self._rows, max((rect.h - _TOP - _BELOW) // self._side, 2))
        self.grid = pygame.Rect(rect.x + MARGIN, _TOP, width, rows * self._side)
        self.scroll(0)

    def scroll(self, rows: int) -> None:
        self._first_row = min(max(self._first_row + rows, 0), self._rows - self.grid.h // self._side)

    def place_at(self, point: tuple[int, int]) -> int | None:
        """Return the position, among the session's listed entries, of the swatch at a point."""
        column, row = (point[0] - self.grid.x) // self._side, (point[1] - self.grid.y) // self._side
        place = (row + self._first_row) * self._columns + column
        return place if self.grid.collidepoint(point) and place < len(self._session.listed) else None

    def swatch(self, place: int) -> pygame.Rect:
        row, column = divmod(place, self._columns)
        x, y = self.grid.x + column * self._side, self.grid.y + (row - self._first_row) * self._side
        return pygame.Rect(x, y, self._side - 1, self._side - 1)

    def draw(self, screen: pygame.Surface, entry: int | None, pixel: tuple[int, int] | None) -> None:
        """Draw it, with the entry that the mouse is on, and the pixel if it is on the picture."""
        document, write, left = self._session.document, self._pen.write, self.grid.x
        screen.set_clip(self.rect)
        screen.fill(PANEL)
        write(screen, document.path.name, size=18, topleft=(left, 12))
        entries = counted(len(self._session.listed), "entry", "entries")
        write(screen, "{} x {} pixels, ".format(*document.size) + entries, MUTED, topleft=(left, 36))
        write(screen, "PALETTE", MUTED, 12, topleft=(left, _TOP - 20))
        write(
            screen,
            "by index" if document.indexed else "by colour",
            MUTED,
            12,
            topright=(self.grid.right, _TOP - 20),
        )
        self._draw_swatches(screen, entry)
        self._draw_entry(screen, entry, pixel, self.grid.bottom + 12)
        self._draw_trial(screen, self.grid.bottom + 66)
        screen.set_clip(None)

    def _draw_swatches(self, screen: pygame.Surface, entry: int | None) -> None:
        session, first = self._session, self._first_row * self._columns
        entries = session.listed[first : first + self.grid.h // self._side * self._columns]
        colors = unpack(session.document.colors.current()[entries]).tolist()
        chosen, hovered = set(session.keys), session.keys_of([] if entry is None else [entry])
        unused = (~session.document.used[entries]).tolist()
        for at, (key, color) in enumerate(zip(session.names[entries].tolist(), colors, strict=True)):
            box = self.swatch(first + at)
            screen.fill(color[:3] if color[3] else BACKDROP, box.inflate(-6, -6) if unused[at] else box)
            if not color[3]:
                pygame.draw.line(screen, MUTED, (box.x, box.bottom - 1), (box.right - 1, box.y))
            if key in chosen or key in hovered:
                pygame.draw.rect(screen, BACKDROP, box.inflate(-2, -2), 2)
                pygame.draw.rect(screen, ACCENT if key in chosen else TEXT, box, 2)
        if (whole := self._rows * self._side) > self.grid.h:
            top, length = (part * self.grid.h / whole for part in (self._first_row * self._side, self.grid.h))
            pygame.draw.rect(screen, MUTED, (self.grid.right + 4, self.grid.y + top, 4, max(length, 4)), 0, 2)

    def _draw_entry(
        self, screen: pygame.Surface, entry: int | None, pixel: tuple[int, int] | None, top: int
    ) -> None:
        box = pygame.Rect(self.grid.x, top, 40, 40)
        first, second = describe_entry(self._session, entry, pixel)
        if entry is not None:
            color = unpack(self._session.document.colors.current()[entry : entry + 1])[0].tolist()
            pygame.draw.rect(screen, color[:3] if color[3] else BACKDROP, box, 0, 6)
        pygame.draw.rect(screen, LINE, box, 1, 6)
        self._pen.write(screen, first, MUTED if entry is None else TEXT, topleft=(box.right + 12, top + 2))
        self._pen.write(screen, second, MUTED, 12, topleft=(box.right + 12, top + 22))

    def _draw_trial(self, screen: pygame.Surface, top: int) -> None:
        session, write, left = self._session, self._pen.write, self.grid.x
        screen.fill(LINE, (left, top, self.grid.w, 1))
        write(screen, "NEW CYCLE", MUTED, 12, topleft=(left, top + 10))
        if not (lines := session.lines):
            write(screen, _ADVICE, MUTED, 14, self.grid.w, topleft=(left, top + 32))
            return
        state = f"{len(session.keys)} entries, {'playing' if session.trying else 'Enter tries it'}"
        write(screen, state, ACCENT if session.trying else MUTED, 12, topright=(self.grid.right, top + 10))
        firsts = session.entries_of(session.keys[: self.grid.w // 2])
        edges = np.linspace(left, self.grid.right, len(firsts) + 1).astype(int).tolist()
        for at, color in enumerate(unpack(session.document.colors.current()[firsts]).tolist()):
            screen.fill(color[:3], (edges[at], top + 32, edges[at + 1] - edges[at], 14))
        brief = "\n".join(line if len(line) < 80 else f"{line[:72]} ..." for line in lines.splitlines())
        text = self._pen.render(brief, TEXT, 12, self.grid.w - 20)
        pygame.draw.rect(screen, BACKDROP, (left, top + 54, self.grid.w, text.height + 16), 0, 6)
        screen.blit(text, (left + 10, top + 62))


def describe_entry(session: Session, entry: int | None, pixel: tuple[int, int] | None) -> tuple[str, str]:
    """Return two lines: an entry as the art has it, and as it shows now."""
    place = "at {}, {}".format(*pixel) if pixel else ""
    if entry is None:
        return ("Nothing here", place) if pixel else ("Point at a pixel or a swatch", "")
    colors = session.document.colors
    base, now = int(colors.entries.colors[entry]), int(colors.current()[entry])
    indices = colors.entries.indices
    name = f"Index {indices[entry]}" if session.document.indexed and indices is not None else f"Entry {entry}"
    alpha = "" if base >> 24 == 255 else f"   alpha {base >> 24}"
    return f"{name}   {to_hex(base)}{alpha}", f"now {to_hex(now)}   {place}"

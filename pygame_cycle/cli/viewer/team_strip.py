"""Under the picture, while a team region is chosen: the art in eight teams."""

import math

import pygame

from ...colors import RGB_BITS
from ...images.indexing import look_up
from ...images.still import surface_of
from ...motion.grids import runs
from ...palette.entries import Flags
from ...palette.live import LiveColors
from ...palette.variants import change_team, variant_of
from ..document import Document
from ..picture_document import PictureDocument
from ..set_document import SetDocument
from .camera import Camera
from .editor import Editor
from .form import GAP, columns
from .kinds import TEAMS
from .picking import Pixel
from .theme import BACKDROP, MARGIN, checkerboard

_SHARE = 0.4
"""Its part of the height that it shares with the picture."""
_LEAST_FIGURES = 3
"""A picture that clear lines cut into so many large parts is taken for a sheet."""
_ENTRIES_A_FRAME = 2_000_000


def teams_of(document: Document, region: str | None) -> list[LiveColors]:
    """Return the document's palette with a region in each team's colour."""
    teams = [variant_of(document.colors) for _ in TEAMS]
    for colors, color in zip(teams, TEAMS, strict=True):
        change_team(colors, color, region)
    return teams


class TeamStrip:
    def __init__(self, editor: Editor, camera: Camera) -> None:
        self.cells: list[pygame.Rect] = []
        """Where each team was last drawn."""
        self._editor = editor
        self._camera = camera
        self._height = 0
        self._pointed: Pixel = 0, 0
        self._teams: tuple[object, list[LiveColors]] | None = None
        self._pictures: dict[str, tuple[object, pygame.Surface]] = {}
        self._turn = 0
        self._figures: tuple[object, list[pygame.Rect]] | None = None

    @property
    def is_shown(self) -> bool:
        return bool(self._editor.effect and self._editor.effect.name == "remap")

    def lay_out(self, room: int) -> int:
        """Return the height that it takes."""
        self._height = round(room * _SHARE) * self.is_shown
        return self._height

    def point_at(self, pixel: Pixel | None) -> None:
        """Of a set or a sheet, it shows the figure that the mouse was last over."""
        self._pointed = pixel or self._pointed

    def draw(self, screen: pygame.Surface) -> None:
        rect = pygame.Rect(self._camera.port.bottomleft, (self._camera.port.w, self._height))
        screen.fill(BACKDROP, rect)
        document, effect = self._editor.preview.document, self._editor.effect
        if not (effect and isinstance(document, PictureDocument)):
            return
        name = effect.values.get("name")
        area = self.figure().clip(document.rect)
        if not area or not any(team.name == name for team in document.colors.recipe.teams):
            return  # It is still loading.
        if self._teams is None or self._teams[0] != (document, name):
            self._teams = (document, name), teams_of(document, name)
        room = rect.inflate(-2 * MARGIN, -MARGIN)
        self.cells = max((_cells(room, rows) for rows in (1, 2)), key=lambda cells: _zoom(area, cells[0]))
        self._repaint(document, self._teams[1], area, _zoom(area, self.cells[0]))
        for cell, color in zip(self.cells, TEAMS, strict=True):
            screen.blit(checkerboard(screen.size), cell, cell)
            if color in self._pictures:
                picture = self._pictures[color][1]
                screen.blit(picture, picture.get_rect(center=cell.move(0, -2).center))
            screen.fill(color, cell.move_to(h=4, y=cell.bottom - 4))

    def _repaint(
        self, document: PictureDocument, teams: list[LiveColors], area: pygame.Rect, zoom: float
    ) -> None:
        """Paint the teams that have changed. A large flow has millions of entries, so there they take turns."""
        count = min(max(_ENTRIES_A_FRAME // document.colors.entries.count, 1), len(TEAMS))
        for _ in range(count):
            self._turn = (self._turn + 1) % len(TEAMS)
            color, colors = TEAMS[self._turn], teams[self._turn]
            colors.catch_up()
            key = colors, colors.changes.count, area, zoom, document.flipbook and colors.stage.time
            if color not in self._pictures or self._pictures[color][0] != key:
                pixels = look_up(colors.current(), document.showing(area, max(int(1 / zoom), 1)))
                size = area.w * zoom, area.h * zoom
                self._pictures[color] = key, pygame.transform.scale(surface_of(pixels), size)

    def figure(self) -> pygame.Rect:
        """Return the part of the art that it shows."""
        art = self._editor.art
        if self._figures is None or self._figures[0] is not art:
            self._figures = art, self._find_figures()
        figures = self._figures[1]
        under = pygame.Rect(self._pointed, (1, 1)).collidelist(figures)
        if under < 0:
            return min(figures, key=lambda figure: math.dist(figure.center, self._pointed))
        return figures[under]

    def _find_figures(self) -> list[pygame.Rect]:
        """Return the pictures of a set, the figures of a sheet, or the one picture less its clear border."""
        art = self._editor.art
        document = art.document
        if isinstance(document, PictureDocument) and document.flipbook:
            return [document.rect]
        drawn = look_up(art.entries.table > RGB_BITS, art.rows_in(document.rect))
        if isinstance(document, SetDocument):
            return _trimmed(document.places, drawn)
        figures = _parts(drawn)
        largest = max(figure.w * figure.h for figure in figures)
        large = [figure for figure in figures if figure.w * figure.h >= largest / 4]
        return large if len(large) >= _LEAST_FIGURES else [figures[0].unionall(figures)]


def _trimmed(places: list[pygame.Rect], drawn: Flags) -> list[pygame.Rect]:
    """Return places less the clear border that all those of one size have, so that a walk keeps its place."""
    ever: dict[tuple[int, int], Flags] = {}
    for place in places:
        ever[place.size] = drawn[place.top : place.bottom, place.left : place.right] | ever.get(
            place.size, False
        )
    boxes = {size: _parts(flags) for size, flags in ever.items()}
    return [boxes[place.size][0].unionall(boxes[place.size]).move(place.topleft) for place in places]


def _parts(drawn: Flags) -> list[pygame.Rect]:
    """Return the boxes into which clear lines cut a picture, or all of it if nothing is drawn."""
    return [
        pygame.Rect(across.start, down.start, across.stop - across.start, down.stop - down.start)
        for down in runs(drawn.any(axis=1))
        for across in runs(drawn[down].any(axis=0))
    ] or [pygame.Rect((0, 0), drawn.shape[::-1])]


def _cells(room: pygame.Rect, rows: int) -> list[pygame.Rect]:
    height = (room.h + GAP) // rows
    lines = [room.move_to(h=height - GAP, y=room.y + row * height) for row in range(rows)]
    return [cell for line in lines for cell in columns(line, len(TEAMS) // rows)]


def _zoom(area: pygame.Rect, cell: pygame.Rect) -> float:
    room = min((cell.w - 4) / area.w, (cell.h - 6) / area.h)
    return math.floor(room) or room

"""Under the picture, while a team region is chosen: the art in eight teams."""

import math

import numpy as np
import pygame

from ...colors import RGB_BITS
from ...images.indexing import look_up
from ...images.still import surface_of
from ...palette.live import LiveColors
from ...palette.variants import change_team, variant_of
from ..picture_document import PictureDocument
from .camera import Camera
from .editor import Editor
from .form import columns
from .kinds import TEAMS
from .theme import BACKDROP, MARGIN, checkerboard

HEIGHT = 160


class TeamStrip:
    def __init__(self, editor: Editor, camera: Camera) -> None:
        self._editor = editor
        self._camera = camera
        self._teams: tuple[object, list[LiveColors]] | None = None
        self._area: tuple[object, pygame.Rect] | None = None

    @property
    def is_shown(self) -> bool:
        return bool(self._editor.effect and self._editor.effect.name == "remap")

    @property
    def rect(self) -> pygame.Rect:
        return pygame.Rect(self._camera.port.bottomleft, (self._camera.port.w, HEIGHT))

    def draw(self, screen: pygame.Surface) -> None:
        screen.fill(BACKDROP, self.rect)
        document, effect = self._editor.preview.document, self._editor.effect
        if not (effect and isinstance(document, PictureDocument) and (area := self._drawn_part(document))):
            return
        name = effect.values.get("name")
        if not any(team.name == name for team in document.colors.recipe.teams):
            return  # It is still loading.
        if self._teams is None or self._teams[0] != (document, name):
            self._teams = (document, name), [variant_of(document.colors) for _ in TEAMS]
            for colors, color in zip(self._teams[1], TEAMS, strict=True):
                change_team(colors, color, name)
        cells = columns(self.rect.inflate(-2 * MARGIN, -2 * MARGIN), len(TEAMS))
        room = min((cells[0].w - 8) / area.w, (cells[0].h - 12) / area.h)
        zoom = math.floor(room) or room
        entries = document.showing(area, max(int(1 / zoom), 1))
        for cell, colors, color in zip(cells, self._teams[1], TEAMS, strict=True):
            picture = pygame.transform.scale(
                surface_of(look_up(colors.current(), entries)), (area.w * zoom, area.h * zoom)
            )
            screen.blit(checkerboard(screen.size), cell, cell)
            screen.blit(picture, picture.get_rect(center=cell.move(0, -2).center))
            screen.fill(color, cell.move_to(h=4, y=cell.bottom - 4))

    def _drawn_part(self, document: PictureDocument) -> pygame.Rect:
        """Return what is in view, less its clear border. To see one frame of a sheet, zoom in on it."""
        area, art = self._camera.area, self._editor.art
        if document.flipbook or not area:
            return area
        if self._area is None or self._area[0] != (art, area):
            step = self._camera.step
            rows, across = np.nonzero((art.entries.table > RGB_BITS)[art.rows_in(area, step)])
            part = area
            if len(rows):
                box = (across.min(), rows.min(), np.ptp(across) + 1, np.ptp(rows) + 1)
                part = pygame.Rect([int(side) * step for side in box]).move(area.topleft).clip(area)
            self._area = (art, area), part
        return self._area[1]

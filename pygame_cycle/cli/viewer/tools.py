"""What the left button does on the picture."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import pairwise

import numpy as np
import pygame

from ...colors import RGB_BITS
from ...effects.hue import WITHIN
from .artwork import Artwork
from .camera import Camera
from .editor import Editor
from .picking import Pick, Pixel, alike, pick_hue, pick_main_hue, pick_patch, pick_similar

Point = tuple[int, int]
TOOLS = {
    "Hue": "Click to pick every shade of a colour: all the sea, or a whole shirt.",
    "Colour": "Click to pick one exact colour. Drag to pick several, in order, for a cycle.",
    "Patch": "Click to pick only the touching pixels of a like colour: one window, or one pool.",
    "Similar": "Click one window to pick it, and all the others that look like it.",
    "Brush": "Paint the pixels that you want.",
    "Eraser": "Rub pixels out of what is picked.",
    "Lamp": "Click to place a lamp, or drag one to move it.",
}
_PATCH_TOOLS = {"Patch": pick_patch, "Similar": pick_similar}
NEW, ADD, REMOVE = MODES = ("New", "Add", "Remove")
LAMP_HANDLE = 9
"""The radius of a lamp's marker, in screen pixels."""
_LEAST_DRAG = 6
_DEGREES_A_STEP = 15
_WORDS = {0: "right", 90: "up", 180: "left", 270: "down"}


@dataclass(eq=False)
class Drag:
    """One press of the button, until it is let go."""

    points: list[Point]
    mode: str
    moved: bool = False
    crossed: list[int] = field(default_factory=list)
    """The base colours that the Colour tool has passed over."""


@dataclass(frozen=True)
class RangeClick:
    """A click whose pick depends on the colour range."""

    art: Artwork
    tool: str
    pixel: Pixel
    mode: str
    before: Pick
    after: Pick


class Tools:
    def __init__(self, editor: Editor, camera: Camera) -> None:
        self.tool = "Hue"
        self.mode = NEW
        self.within: float = WITHIN
        self.brush = 24
        """Its width in screen pixels, so that zooming in gives a finer one."""
        self.keeps_to_color = False
        """Whether a stroke reaches only pixels like the one where it starts."""
        self.held = 0
        """The modifier keys that are down."""
        self.drag: Drag | None = None
        self._editor = editor
        self._camera = camera
        self._last_click: RangeClick | None = None
        self._is_range_set = False
        """Until the artist sets the colour range, a hue gets the one that suits the art."""

    @property
    def paints(self) -> bool:
        return self.tool in ("Brush", "Eraser")

    @property
    def aims(self) -> bool:
        """Whether a drag sets the direction of a flow."""
        effect = self._editor.effect
        is_flow = effect and effect.name == "flow" and not isinstance(effect.values.get("direction"), dict)
        return bool(is_flow) and not self.paints and self.tool != "Lamp"

    def can_use(self, tool: str) -> bool:
        return self._editor.art.can_paint or tool in ("Hue", "Colour")

    def use(self, tool: str) -> None:
        self.tool = tool
        self.drag = None

    @property
    def shown_within(self) -> float:
        """The colour range of the picked hue, such as a saved effect's, or else that of the next click."""
        return self._editor.state.pick.within or self.within

    def set_within(self, degrees: float) -> None:
        """What was just clicked is picked again. Otherwise the picked hues follow."""
        self.within = degrees
        self._is_range_set = True
        editor, last = self._editor, self._last_click
        if last and (last.art, last.after) == (editor.art, editor.state.pick):
            pick = self._combined(last.before, self._pick_at(last.tool, last.pixel), last.mode)
            editor.change_pick(pick, "within")
            self._last_click = replace(last, after=editor.state.pick)
        else:
            editor.change_pick(editor.state.pick.widened(degrees), "within")

    def mode_now(self) -> str:
        """Shift adds, and Ctrl, Alt or Command takes away."""
        held = self.held
        if self.tool == "Eraser" or held & (pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_META):
            return REMOVE
        return ADD if held & pygame.KMOD_SHIFT else self.mode

    def apply(self, pick: Pick, mode: str, gesture: object = None) -> None:
        editor = self._editor
        if mode == NEW:
            editor.pick_anew(pick, gesture)
        else:
            editor.change_pick(self._combined(editor.state.pick, pick, mode), gesture)

    def _combined(self, old: Pick, pick: Pick, mode: str) -> Pick:
        if mode == NEW:
            return pick
        return old.plus(pick, self._editor.art) if mode == ADD else old.minus(pick, self._editor.art)

    def lamps(self) -> dict[int, Point]:
        """Return where each lamp is on the screen, by its position among the effects."""
        corner = self._map_corner()
        return {
            at: self._camera.on_screen(
                pygame.Rect(each.values["x"] - corner[0], each.values["y"] - corner[1], 1, 1)
            ).center
            for at, each in enumerate(self._editor.effects)
            if each.name == "lamp"
        }

    def _map_corner(self) -> Pixel:
        """An infinite map's pixels do not start at 0."""
        level = getattr(self._editor.art.document, "level", None)
        return level.frame.topleft if level else (0, 0)

    def _map_pixel(self, point: Point) -> Pixel | None:
        pixel, corner = self._camera.pixel_at(point), self._map_corner()
        return pixel and (pixel[0] + corner[0], pixel[1] + corner[1])

    def press(self, point: Point) -> None:
        self.drag = Drag([point], self.mode_now())
        if self.tool != "Lamp":
            return
        near = [at for at, place in self.lamps().items() if math.dist(place, point) <= LAMP_HANDLE + 2]
        if near:
            self._editor.choose(near[-1])
        elif pixel := self._map_pixel(point):
            self._editor.add_lamp(pixel, self.drag)
        else:
            self.drag = None

    def move(self, point: Point) -> None:
        if (drag := self.drag) is None:
            return
        drag.points.append(point)
        start = drag.points[0]
        drag.moved |= math.dist(start, point) >= _LEAST_DRAG
        if not drag.moved or self.paints:
            return
        if self.tool == "Lamp" and (pixel := self._map_pixel(point)):
            self._editor.change({"x": pixel[0], "y": pixel[1]}, drag)
        elif self.aims and drag.mode != REMOVE:
            degrees = math.degrees(math.atan2(start[1] - point[1], point[0] - start[0]))
            self._editor.change(
                {"direction": direction_value(round(degrees / _DEGREES_A_STEP) * _DEGREES_A_STEP)}, drag
            )
        elif self.tool == "Colour":
            path = drag.points[-2:] if drag.crossed else drag.points
            drag.crossed += [row for pair in pairwise(path) for row in self._rows_along(*pair)]
            self.apply(Pick.of_rows(self._editor.art, drag.crossed), drag.mode, drag)

    def release(self) -> None:
        drag, self.drag = self.drag, None
        if drag is None or self.tool == "Lamp":
            return
        if self.paints:
            # Strokes add up until they are given an effect.
            goes_on = drag.mode == NEW and self._editor.effect is None and self._editor.state.pick.paint
            self.apply(self._stroke(drag.points), ADD if goes_on else drag.mode)
        elif not drag.moved or not (drag.crossed or (self.aims and drag.mode != REMOVE)):
            pixel = self._camera.pixel_at(drag.points[0])
            before = self._editor.state.pick
            self.apply(self._pick_at(self.tool, pixel) if pixel else Pick(), drag.mode)
            if pixel and self.tool != "Colour":
                after = self._editor.state.pick
                self._last_click = RangeClick(self._editor.art, self.tool, pixel, drag.mode, before, after)

    def _pick_at(self, tool: str, pixel: Pixel) -> Pick:
        art = self._editor.art
        row = art.row_at(pixel)
        if tool == "Hue":
            suited = Pick() if self._is_range_set else pick_main_hue(art, row)
            return suited or pick_hue(art, row, self.within)
        if tool in _PATCH_TOOLS:
            return _PATCH_TOOLS[tool](art, pixel, self.within)
        return Pick.of_rows(art, self._rows_at([pixel]))

    def _rows_along(self, start: Point, end: Point) -> list[int]:
        points = np.linspace(start, end, max(abs(end[0] - start[0]), abs(end[1] - start[1])) + 1)
        pixels = dict.fromkeys(self._camera.pixel_at((round(x), round(y))) for x, y in points.tolist())
        return self._rows_at(filter(None, pixels))

    def _rows_at(self, pixels: Iterable[Pixel]) -> list[int]:
        """Return the base colours of those pixels that are not clear."""
        art = self._editor.art
        return [row for row in map(art.row_at, pixels) if art.entries.table[row] > RGB_BITS]

    def _stroke(self, points: list[Point]) -> Pick:
        art, area = self._editor.art, self._camera.area
        canvas = pygame.Surface(area.size, depth=8)
        path = [
            (math.floor(x) - area.x, math.floor(y) - area.y) for x, y in map(self._camera.to_picture, points)
        ]
        draw_stroke(canvas, 1, path, self.brush / self._camera.zoom)
        rows = art.rows_in(area)
        painted = (pygame.surfarray.array2d(canvas).T > 0) & (art.entries.table >> 24 > 0)[rows]
        if self.keeps_to_color and (first := self._camera.pixel_at(points[0])):
            painted &= alike(art, art.row_at(first), self.within)[rows]
        return Pick.of_region(art.region(area, painted))


def draw_stroke(
    canvas: pygame.Surface, color: int | tuple[int, ...], path: list[Point], width: float
) -> None:
    """Draw the track of a round brush."""
    radius = round(width / 2)
    for start, end in pairwise([path[0], *path]):
        pygame.draw.line(canvas, color, start, end)
        for center in np.linspace(start, end, int(math.dist(start, end) / max(radius / 4, 1)) + 2).tolist():
            if width >= 2:
                pygame.draw.circle(canvas, color, center, radius)


def direction_value(degrees: float) -> str | float:
    """Return a direction as a sidecar would say it.

    >>> direction_value(-90), direction_value(45)
    ('down', 45)
    """
    return _WORDS.get(int(degrees % 360), degrees % 360)


def direction_degrees(value: object) -> float:
    words = {word: degrees for degrees, word in _WORDS.items()}
    return value % 360 if isinstance(value, int | float) else words.get(str(value).strip().casefold(), 270)

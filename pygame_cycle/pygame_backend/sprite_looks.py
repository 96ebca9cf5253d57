"""Sprites' pictures as a light map needs them: without the scene's light, which ours already have in them."""

from functools import cached_property
from typing import Any
from weakref import WeakKeyDictionary

import pygame

from ..colors import Packed
from ..effects.lighting import PLAIN, Shading
from ..images.image import IndexedImage
from ..images.live_surface import Canvas, canvas_of
from ..palette.changes import Change
from ..palette.live import LiveColors
from ..palette.stage import Stage
from .plain_looks import PlainLooks
from .sprite_look import SpriteLook


class PaletteLook:
    """What one palette needs on this frame."""

    def __init__(self, colors: LiveColors, whole: Shading | None, reflected: Shading | None) -> None:
        self.whole = whole
        """None if its Surfaces will do as they are."""
        self.reflected = reflected
        self._colors = colors

    @cached_property
    def tables(self) -> list[Packed | None]:
        """Its colours under those two shadings. All its Surfaces share them."""
        return [None if each is None else self._colors.shaded(each) for each in (self.whole, self.reflected)]


class Stills:
    """One live Surface under other shadings. Each is kept until its colours or the game's drawing change."""

    def __init__(self, colors: LiveColors) -> None:
        self._colors = colors
        self._changes = colors.changes.reader()
        self._made_from: object = None
        self._look: SpriteLook | None = None
        self._tables: object = None

    def look(
        self, surface: pygame.Surface, canvas: Canvas, wanted: PaletteLook, drawing: object
    ) -> SpriteLook:
        change = self._changes.take()
        made_from = wanted.whole, wanted.reflected, drawing, surface.get_alpha()
        plan, entries = self._colors.plan if change else None, self._colors.entries
        may_move = plan and (plan.ranges or plan.timed_filters or entries.flipbook or entries.moving)
        if (
            self._look is not None
            and made_from == self._made_from
            and change < Change.EFFECTS
            and not may_move
        ):
            return self._look
        tables = wanted.tables
        contents = [None if table is None else table.tobytes() for table in tables]
        if self._look is None or made_from != self._made_from or contents != self._tables:
            whole, reflected = (
                None if table is None else canvas.recolored(surface, table) for table in tables
            )
            self._look = SpriteLook(whole or surface.copy(), reflected)
        self._made_from = made_from
        self._tables = contents
        return self._look


class SpriteLooks(dict[Any, SpriteLook]):
    """For one frame, the look of each Surface or image that sprites have."""

    def __init__(self, stage: Stage) -> None:
        self.plain = PlainLooks(stage)
        self._stills: WeakKeyDictionary[pygame.Surface, Stills] = WeakKeyDictionary()
        self._palettes: dict[LiveColors, PaletteLook] = {}
        self._drawings: dict[Canvas, object] = {}
        self._is_dark = False
        self._dusk = False

    def begin(self, is_dark: bool, dusk: bool) -> None:
        """`is_dark` is whether the scene's light is other than daylight."""
        self._is_dark = is_dark
        self._dusk = dusk
        self.plain.next_frame(is_dark)

    def end(self) -> None:
        """Let go of the game's Surfaces."""
        self.clear()
        self._palettes.clear()
        self._drawings.clear()

    def __missing__(self, image: pygame.Surface | IndexedImage) -> SpriteLook:
        surface = image.surface if isinstance(image, IndexedImage) else image
        look = SpriteLook(surface)
        if (canvas := canvas_of(surface)) is None:
            look = self.plain.look(surface)
            look = look if self._is_dark else SpriteLook(look.whole)
        else:
            wanted = self.palette_look(canvas.colors)
            if wanted.whole or wanted.reflected:
                if canvas not in self._drawings:  # A sheet's subsurfaces share one.
                    self._drawings[canvas] = canvas.drawing(surface)
                stills = self._stills.get(surface) or self._stills.setdefault(surface, Stills(canvas.colors))
                look = stills.look(surface, canvas, wanted, self._drawings[canvas])
        self[image] = look
        return look

    def of_shadow(self, image: pygame.Surface | IndexedImage) -> SpriteLook:
        """A plain Surface that darkens what is behind it holds amounts and not colours, so no grade applies."""
        if isinstance(image, pygame.Surface) and canvas_of(image) is None:
            return SpriteLook(image)
        return self[image]

    def palette_look(self, colors: LiveColors) -> PaletteLook:
        if colors in self._palettes:
            return self._palettes[colors]
        colors.catch_up()
        lighting = colors.lighting
        glows = bool(colors.plan.glows)
        dusk = glows and (self._dusk or lighting.dusk)
        is_as_shown = lighting.scene == lighting.cover == PLAIN and not dusk
        shines = self._is_dark and (glows or any(lighting.flash[3:]))
        look = self._palettes[colors] = PaletteLook(
            colors,
            None if is_as_shown and not shines else lighting.before_scene(dusk),
            lighting.reflected(dusk) if shines else None,
        )
        return look

"""Keeps live pictures current in an atlas. It paints only those whose colours or frame have changed."""

from collections.abc import Iterable
from typing import NamedTuple
from weakref import WeakSet, finalize, ref

import numpy as np
from arcade import DefaultTextureAtlas
from arcade.gl import Texture2D

from ..colors import Indices, Packed
from ..maps.animation import Animation
from ..palette.changes import Change
from ..palette.live import LiveColors
from .atlas_picture import AtlasPicture, PicturePalette
from .gpu import ColorView, shines
from .heap import send_pixels


class Strip(NamedTuple):
    """Pictures that lie side by side in the atlas, with their borders, and so are sent together."""

    x: int
    y: int
    frames: Indices
    animation: Animation | None


def _bordered(picture: AtlasPicture, atlas: DefaultTextureAtlas) -> Strip:
    """As the atlas does it: the edges are repeated outwards, and the corners are empty."""
    region, border = atlas.get_image_region_info(picture.image_data.hash), atlas.border
    count, height, width = picture.frames.shape
    frames = np.full((count, height + 2 * border, width + 2 * border), picture.palette.blank, np.intp)
    rows, columns = slice(border, border + height), slice(border, border + width)
    frames[:, rows, columns] = picture.frames
    frames[:, :border, columns] = picture.frames[:, :1]
    frames[:, rows.stop :, columns] = picture.frames[:, -1:]
    frames[:, rows, :border] = picture.frames[:, :, :1]
    frames[:, rows, columns.stop :] = picture.frames[:, :, -1:]
    return Strip(region.x - border, region.y - border, frames, picture.animation)


def _strips(pictures: Iterable[AtlasPicture], atlas: DefaultTextureAtlas) -> list[Strip]:
    runs: list[list[Strip]] = []
    for each in sorted((_bordered(picture, atlas) for picture in pictures), key=lambda at: (at.y, at.x)):
        if runs and _follows(runs[-1][-1], each):
            runs[-1].append(each)
        else:
            runs.append([each])
    return [
        Strip(run[0].x, run[0].y, np.concatenate([each.frames for each in run], axis=2), run[0].animation)
        for run in runs
    ]


def _follows(before: Strip, strip: Strip) -> bool:
    _, height, width = before.frames.shape
    is_next = (strip.x, strip.y, strip.frames.shape[1]) == (before.x + width, before.y, height)
    return is_next and before.animation is None and strip.animation is None


class PaletteGroup:
    """The pictures of one palette in one atlas."""

    def __init__(self, palette: PicturePalette, view: ColorView, stale: "set[ref[PaletteGroup]]") -> None:
        self.pictures: WeakSet[AtlasPicture] = WeakSet()
        self.shines = False
        """Whether the palette had a glow or a flash when it was last painted."""
        self._palette = palette
        self._view = view
        self._stale = stale
        self._weak = ref(self)
        self._changes = palette.colors.changes.reader()
        self._frame_changes = palette.animations.changes.reader() if palette.animations is not None else None
        self._has_new_frames = False
        self._unpainted: WeakSet[AtlasPicture] = WeakSet()
        self._shown = np.zeros(palette.blank + 1, np.uint32)
        self._has_moved = np.zeros(palette.blank + 1, bool)
        """The entries that cycle or flow, and any others that have been seen to move."""
        self._moving: WeakSet[AtlasPicture] = WeakSet()
        """The pictures that have some of those entries."""
        self._kept: dict[str, list[Strip]] = {}
        palette.colors.watch(self)

    def colors_changed(self) -> None:
        self._stale.add(self._weak)

    def add(self, picture: AtlasPicture) -> None:
        self.pictures.add(picture)
        self._unpainted.add(picture)
        self.forget_strips()

    def forget_strips(self) -> None:
        self._kept = {}
        self.colors_changed()

    def start_again(self) -> None:
        """The atlas has moved its pictures, or written their stills again."""
        self._unpainted = self.pictures.copy()
        self.forget_strips()

    def follow_clock(self) -> None:
        assert self._palette.animations is not None and self._frame_changes is not None
        self._palette.animations.seek(self._palette.colors.stage.time)
        if self._frame_changes.take():
            self._has_new_frames = True
            self.colors_changed()

    def paint(self, atlas: DefaultTextureAtlas) -> None:
        """Send what has changed to the bound texture."""
        colors = self._view(self._palette.colors)
        strips = self._due(colors, atlas)
        table = self._palette.with_fringe(colors) if strips else colors
        for x, y, frames, animation in strips:
            send_pixels(table.take(frames[animation.frame if animation else 0], mode="wrap"), x, y)

    def _due(self, colors: Packed, atlas: DefaultTextureAtlas) -> list[Strip]:
        changed = colors != self._shown
        self._shown[:] = colors
        change = self._changes.take()
        due = []
        if change > Change.STEP or self._unpainted:
            self.shines = shines(self._palette.colors)
        if change is Change.EFFECTS:
            self._has_moved = self._palette.sure_to_move()
            self._moving.clear()
            self._kept.pop("moving", None)
        if self._has_moved.any() and (change is Change.EFFECTS or self._unpainted):
            self._find_moving(self.pictures if change is Change.EFFECTS else self._unpainted)
        if change > Change.STEP and changed.any():
            due += self._strips("all", self.pictures, atlas)
        else:
            if self._unpainted:
                due += _strips(self._unpainted, atlas)
            if changed.any():
                due += self._stepped(changed, atlas)
            if self._has_new_frames:
                due += self._strips("playing", (each for each in self.pictures if each.animation), atlas)
        if self._unpainted:
            self._unpainted.clear()
        self._has_new_frames = False
        return due

    def _stepped(self, changed: Indices, atlas: DefaultTextureAtlas) -> list[Strip]:
        if (changed > self._has_moved).any():
            self._has_moved |= changed != 0
            self._find_moving(self.pictures - self._moving)
            self._kept.pop("moving", None)
        if "moving" not in self._kept:
            self._kept["moving"] = [self._moving_rows(strip) for strip in _strips(self._moving, atlas)]
        return self._kept["moving"]

    def _moving_rows(self, strip: Strip) -> Strip:
        """Cut a strip down to the rows in which something moves: often a tile's surface."""
        rows = np.flatnonzero(self._has_moved.take(strip.frames, mode="clip").any(axis=(0, 2)))
        frames = strip.frames[:, rows[0] : rows[-1] + 1].copy()
        return Strip(strip.x, strip.y + int(rows[0]), frames, strip.animation)

    def _find_moving(self, pictures: Iterable[AtlasPicture]) -> None:
        for picture in pictures:
            # Fringe entries are clipped to the blank, which never cycles.
            if self._has_moved.take(picture.frames, mode="clip").any():
                self._moving.add(picture)
                self._kept.pop("moving", None)

    def _strips(self, name: str, pictures: Iterable[AtlasPicture], atlas: DefaultTextureAtlas) -> list[Strip]:
        if name not in self._kept:
            self._kept[name] = _strips(pictures, atlas)
        return self._kept[name]


class AtlasPainter:
    """It holds its pictures weakly, and a palette for only as long as it has pictures."""

    def __init__(self, view: ColorView = LiveColors.current) -> None:
        self._view = view
        self._groups: dict[PicturePalette, PaletteGroup] = {}
        self._playing: list[PaletteGroup] = []
        self._stale: set[ref[PaletteGroup]] = set()
        self._dropped: list[ref[PicturePalette]] = []
        """The garbage collector may run at any moment, so it only leaves word here."""
        self._version = -1
        self._shining: set[PaletteGroup] = set()
        self.additions = 0
        """How many pictures it has ever taken in."""

    @staticmethod
    def of(atlas: DefaultTextureAtlas) -> "AtlasPainter":
        """Return an atlas's own. The atlas holds it, so that they are freed together."""
        painter: AtlasPainter = vars(atlas).get(__name__) or vars(atlas).setdefault(__name__, AtlasPainter())
        return painter

    def pictures(self) -> list[AtlasPicture]:
        return [picture for group in self._groups.values() for picture in group.pictures]

    def shines(self) -> bool:
        return bool(self._shining)

    def add(self, picture: AtlasPicture) -> None:
        """Take in a picture that is in the atlas."""
        palette = picture.palette
        if (group := self._groups.get(palette)) is None:
            group = self._groups[palette] = PaletteGroup(palette, self._view, self._stale)
            self._list_playing()
        if picture not in group.pictures:
            group.add(picture)
            self.additions += 1
            finalize(picture, self._dropped.append, ref(palette)).atexit = False

    def paint(self, atlas: DefaultTextureAtlas, target: Texture2D | None = None) -> None:
        """Bring the atlas, or another texture that is laid out like it, up to date."""
        while self._dropped:
            self._let_go(self._dropped.pop()())
        if atlas.version != self._version:
            self._version = atlas.version
            for group in self._groups.values():
                group.start_again()
        for group in self._playing:
            group.follow_clock()
        if self._stale:
            texture = target or atlas.texture
            texture.use(texture.ctx.default_texture_unit)
            while self._stale:
                if stale := self._stale.pop()():
                    stale.paint(atlas)
                    (self._shining.add if stale.shines else self._shining.discard)(stale)

    def _let_go(self, palette: PicturePalette | None) -> None:
        if palette in self._groups and self._groups[palette].pictures:
            self._groups[palette].forget_strips()
        elif palette in self._groups:
            self._shining.discard(self._groups.pop(palette))
            self._list_playing()

    def _list_playing(self) -> None:
        self._playing = [group for palette, group in self._groups.items() if palette.animations is not None]


def atlas_shines(atlas: object) -> bool:
    """Return whether any picture in an atlas had a glow or a flash when the atlas was last drawn from."""
    return isinstance(atlas, DefaultTextureAtlas) and AtlasPainter.of(atlas).shines()

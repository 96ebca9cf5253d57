"""The colours that our Surfaces have shown in a scene's light, by which a still of one can be known again.

`pygame.transform` returns a plain Surface, and tells nobody. Only its colours say that it has the night in it.
"""

import math
from weakref import WeakKeyDictionary

import numpy as np

from ..colors import RGB_BITS, Packed, unpack
from ..effects.lighting import PLAIN, Lighting
from ..palette.entries import Flags
from ..palette.live import LiveColors
from ..palette.stage import Stage

_MOST_KEPT = 256
_MOST_CHANCE = 1e-4
"""A Surface is not taken for a still if other art would match as well more often than this."""
_first_shown: WeakKeyDictionary[Stage, dict[object, "ShownColors"]] = WeakKeyDictionary()


class ShownColors:
    """One palette at one moment. Its tables are RGB, with a row for each base colour that is not clear."""

    def __init__(self, colors: LiveColors, lighting: Lighting) -> None:
        daylight = colors.recipe.inherited().daylight
        shading = lighting.shown(daylight)
        rows = colors.entries.table > RGB_BITS
        self.shown, self.whole, self.reflected = (
            colors.base_in(each)[rows] & RGB_BITS
            for each in (shading, lighting.before_scene(shading.dusk), lighting.reflected(shading.dusk))
        )
        self.scene_light = Lighting(scene=lighting.scene, cover=lighting.cover).shown(daylight).ordinary
        self.is_graded = bool(colors.stage.grades)
        changed = self.shown != colors.recipe.compiled().rest[rows] & RGB_BITS
        self._changed = frozenset(self.shown[changed].tolist())
        self._unchanged = frozenset(self.shown[~changed].tolist())
        possible = math.prod(255 * factor + 1 for factor in shading.ordinary[:3])
        self._chance = len(self._changed) / possible
        """That any one colour in this light is among the changed ones."""

    def are_in(self, counts: dict[int, int], may_be_fill: bool) -> bool:
        """Tell whether a Surface is a still in these colours, given how many pixels it has of each.

        Colours that the light left alone prove nothing. Any others come from smoothing, or were drawn later.
        """
        found = self._changed.intersection(counts)
        if not found or (may_be_fill and len(self._changed) > 1):
            return False
        others = list(counts.keys() - self._unchanged - found)
        if min(self._chance * (1 + len(others) / len(found)), 1) ** len(found) > _MOST_CHANCE:
            return False
        if 2 * self.count_in(counts) >= sum(counts[color] for color in [*found, *others]):
            return True
        # Smoothing leaves few pixels as they were. But it leaves many of the colours, and makes none brighter.
        has_many = len(found) >= max(3, len(self._changed) / 4)
        return has_many and bool(self.may_show(np.array(others, np.uint32)).all())

    def count_in(self, counts: dict[int, int]) -> int:
        """Return how many pixels have one of its colours. Teams share some, so the greatest count wins."""
        return sum(counts[color] for color in self._changed.intersection(counts))

    def may_show(self, colors: Packed) -> Flags:
        """Return which colours are no brighter than white is in the scene's light."""
        white = unpack(self.scene_light.apply(np.array([RGB_BITS], np.uint32)))
        return np.asarray((unpack(colors) <= white).all(axis=1))

    def find(self, colors: Packed) -> tuple[Packed, Packed]:
        """Return the row of each of some colours, and whether it has one."""
        order = self.shown.argsort(kind="stable")
        rows = order[np.searchsorted(self.shown[order], colors).clip(max=len(order) - 1)]
        return rows, self.shown[rows] == colors


def _is_changed(colors: LiveColors, lighting: Lighting) -> bool:
    return lighting.scene != PLAIN or lighting.cover != PLAIN or bool(colors.stage.grades)


def note_first_surface(colors: LiveColors) -> None:
    """Keep the colours of a palette's first Surface. Games scale it at once, and let go of the palette."""
    if _is_changed(colors, colors.lighting):
        kept = _first_shown.setdefault(colors.stage, {})
        key = colors.base_in(colors.lighting.shown()).tobytes()
        kept[key] = kept.pop(key) if key in kept else ShownColors(colors, colors.lighting)
        if len(kept) > _MOST_KEPT:
            del kept[next(iter(kept))]


def recently_shown(stage: Stage, known: dict[object, ShownColors]) -> dict[object, ShownColors]:
    """Return the colours of the stage's Surfaces: as they are, before its light last changed, and at first.

    `known` is an earlier result, which saves work.
    """
    recent: dict[object, ShownColors] = {}
    with stage.lock:
        for colors in stage.batch.members():
            assert isinstance(colors, LiveColors)
            for lighting in colors.lighting, colors.lighting_before:
                key = colors.recipe.compiled(), lighting, colors.recipe.inherited().daylight
                if key not in recent and _is_changed(colors, lighting):
                    is_known = key in known and not colors.plan.ranges and not colors.plan.timed_filters
                    recent[key] = known[key] if is_known else ShownColors(colors, lighting)
        return recent | _first_shown.get(stage, {})

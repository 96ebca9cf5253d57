"""Where a map lies in Arcade's world, in which y runs up."""

from dataclasses import dataclass

from ..maps.level import Level


@dataclass(frozen=True)
class MapPlace:
    origin: tuple[float, float] = (0, 0)
    """The map pixel at the world's (0, 0)."""
    scaling: float = 1
    """Units of the world to one map pixel."""

    def to_world(self, x: float, y: float) -> tuple[float, float]:
        return (x - self.origin[0]) * self.scaling, (self.origin[1] - y) * self.scaling

    def to_map(self, x: float, y: float) -> tuple[float, float]:
        return self.origin[0] + x / self.scaling, self.origin[1] - y / self.scaling

    def give_to(self, level: Level) -> None:
        """Note that a map is shown here, so that a `LightMap` which is given only the level can follow it."""
        vars(level)[__name__] = self

    @staticmethod
    def of(level: Level) -> "MapPlace":
        """Return where a map was last put. By default its bottom left is the world's (0, 0)."""
        return vars(level).get(__name__) or MapPlace(level.rect.bottomleft)

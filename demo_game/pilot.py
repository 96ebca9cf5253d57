"""A computer captain."""

from random import Random

import numpy as np
from pygame import Vector2

from .chart import CELL
from .race import GUARD, SHOT_SPEED, SHOT_TIME, SPEED, Beacon, Order, Race

THINK = 0.15  # seconds between decisions
PATIENCE = 1.0  # seconds without headway
SKILLS = {"EASY": (0.62, 0.59, 0.56), "NORMAL": (0.76, 0.73, 0.7), "HARD": (1.0, 0.96, 0.92)}
"""The three rivals' skill at each difficulty."""
_ANGLES = np.linspace(0, 2 * np.pi, 24, endpoint=False)
_RAYS = np.stack([np.cos(_ANGLES), np.sin(_ANGLES)], axis=-1)[:, None] * np.arange(1.0, 30, 2)[:, None]
"""Points round a ship that its lookout checks, shape (directions, distances, 2)."""


class Pilot:
    """Sails for the handiest light that is not its own, and fires at ships that cross its bow.

    `skill`, up to 1, sets its speed, its aim and how long it dawdles at a light. The same
    seed always sails the same way.
    """

    def __init__(self, race: Race, team: int, seed: int, skill: float) -> None:
        self._race, self._ship, self._skill = race, race.ships[team], skill
        self._random = Random(f"{seed} {team}")
        self._goal: Beacon | None = None
        self._order = Order()
        self._seen_at, self._seen = 0.0, self._ship.position.copy()
        self._dawdle = (1 - skill) * 9
        self._decide_at = self._choose_at = self._dawdle / 2

    def order(self) -> Order:
        now = self._race.time
        if self._goal and self._goal.team == self._ship.team:
            self._goal, self._order, self._decide_at = None, Order(), now + self._dawdle
        if not self._order.course or self._ship.position.distance_to(self._seen) > 6:
            self._seen_at, self._seen = now, self._ship.position.copy()
        elif now > self._seen_at + PATIENCE:  # wedged in a nook too small for the routes: try any way out
            self._order = Order(Vector2(1, 0).rotate(self._random.uniform(0, 360)))
            self._seen_at, self._decide_at = now, now + PATIENCE
        if now >= self._decide_at:
            self._decide_at = now + THINK
            if self._goal is None or now >= self._choose_at:
                self._choose_at = now + 4
                wanted = [light for light in self._race.lights if light.team != self._ship.team]
                self._goal = min(wanted, key=self._cost, default=None)
            course = self._course(self._goal) if self._goal else Vector2()
            self._order = Order(course, self._has_target() and self._random.random() < self._skill**6)
        return self._order

    def _cost(self, light: Beacon) -> float:
        """Return roughly how far away a light feels. The unclaimed and the present goal feel nearer."""
        race, position = self._race, self._ship.position
        x, y = int(position.x // CELL), int(position.y // CELL)
        distance = float(light.mark.route[x - 1 : x + 3, y - 1 : y + 3].min())
        distance = max(distance, (light.claimed_at + GUARD - race.time) * SPEED * 2)
        tempting = light.team is None or light is self._goal
        return distance * (0.7 if tempting else 1) * self._random.uniform(0.7, 1.3)

    def _course(self, goal: Beacon) -> Vector2:
        """Head for the point in plain sight from which there is least left to sail."""
        water = self._race.chart.water
        points = np.clip(_RAYS + tuple(self._ship.position), 0, np.subtract(water.shape, 1)).astype(int)
        x, y = points[..., 0], points[..., 1]
        in_sight = np.logical_and.accumulate(water[x, y], axis=1)
        left = np.where(in_sight, goal.mark.route[x // CELL, y // CELL], np.inf).min(axis=1)
        way = Vector2(*_RAYS[left.argmin(), 0])
        headwind = max(0.0, -way.dot(self._race.drift(self._ship.position)))
        return way * (self._skill + headwind / SPEED)

    def _has_target(self) -> bool:
        offsets = (
            (other.position - self._ship.position).rotate(-self._ship.heading) for other in self._race.ships
        )
        return any(20 < ahead < SHOT_SPEED * SHOT_TIME and abs(aside) < 16 for ahead, aside in offsets)


def rivals(race: Race, seed: int, difficulty: str = "NORMAL") -> list[Pilot]:
    """Return the captains of teams 1 to 3."""
    return [Pilot(race, team, seed, skill) for team, skill in enumerate(SKILLS[difficulty], 1)]

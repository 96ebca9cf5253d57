"""The rules. Nothing here draws, reads a key or looks at a clock. Lengths are pixels and times seconds."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations

from pygame import Vector2

from .chart import Chart, Mark

LENGTH = 180.0
STORM_BEGINS, STORM_ENDS = 95.0, 145.0
GALE = Vector2(-16, 5)

SPEED = 74.0
TURN = 220.0  # degrees a second
BEAM = 18.0  # how close two ships can be
GUARD = 4.0  # how long a light that was just claimed is safe
RELOAD = 1.6
SHOT_SPEED, SHOT_TIME, HIT_RADIUS = 210.0, 0.6, 12.0
STUN, RECOVERY = 1.3, 3.0  # after a hit a ship spins for the first, and is safe for the second


@dataclass(frozen=True)
class Order:
    """What a captain wants: a direction, whose length up to 1 is the share of full speed, and the cannon."""

    course: Vector2 = field(default_factory=Vector2)
    fire: bool = False


@dataclass(eq=False)
class Ship:
    team: int
    position: Vector2
    heading: float = 90.0
    """Degrees clockwise from east."""
    speed: float = 0.0
    fired_at: float = -RELOAD
    hit_at: float = -RECOVERY

    @property
    def bow(self) -> Vector2:
        return Vector2(1, 0).rotate(self.heading)


@dataclass(eq=False)
class Beacon:
    mark: Mark
    team: int | None = None
    claimed_at: float = -GUARD


@dataclass(eq=False)
class Shot:
    team: int
    position: Vector2
    velocity: Vector2
    fired_at: float


class Race:
    """One round. Team 0 is the player's."""

    def __init__(self, chart: Chart) -> None:
        self.chart = chart
        self.time = 0.0
        self.ships = [Ship(team, start.copy()) for team, start in enumerate(chart.starts)]
        self.lights = [Beacon(mark) for mark in chart.marks]
        self.shots: list[Shot] = []
        self.held = [0.0] * len(self.ships)
        """Each team's seconds of ownership, summed over the lights. It breaks ties."""

    @property
    def over(self) -> bool:
        return self.time >= LENGTH

    @property
    def storm(self) -> float:
        """How hard it blows, from 0 to 1."""
        return max(0.0, min(1.0, (self.time - STORM_BEGINS) / 5, (STORM_ENDS - self.time) / 5))

    def drift(self, point: Vector2) -> Vector2:
        """Return the push of current and wind."""
        return self.chart.current(point) + GALE * self.storm

    def score(self, team: int) -> int:
        return sum(light.team == team for light in self.lights)

    def ranking(self) -> list[int]:
        """Return the teams, the leader first."""
        return sorted(range(len(self.ships)), key=lambda team: (-self.score(team), -self.held[team]))

    def step(self, orders: Sequence[Order], dt: float) -> None:
        """Play `dt` seconds, with one order for each ship."""
        if self.over:
            return
        self.time += dt
        for ship, order in zip(self.ships, orders, strict=True):
            self._obey(ship, order, dt)
            self._move(ship, (ship.bow * ship.speed + self.drift(ship.position)) * dt)
        self._jostle()
        self.shots = [shot for shot in self.shots if self._fly(shot, dt) and not self.over]
        for light in self.lights:
            self._contest(light)
            if light.team is not None:
                self.held[light.team] += dt

    def _obey(self, ship: Ship, order: Order, dt: float) -> None:
        wanted = 0.0
        if self.time < ship.hit_at + STUN:
            ship.heading += 360 / STUN * dt
        else:
            if order.course:
                off_course = (ship.bow.angle_to(order.course) + 180) % 360 - 180
                ship.heading += max(-TURN * dt, min(TURN * dt, off_course))
                wanted = SPEED * min(1.0, order.course.length()) * (1 - abs(off_course) / 200)
            if order.fire and self.time >= ship.fired_at + RELOAD:
                ship.fired_at = self.time
                self.shots.append(
                    Shot(ship.team, ship.position + ship.bow * 10, ship.bow * SHOT_SPEED, self.time)
                )
        ship.speed += (wanted - ship.speed) * min(1.0, 2.5 * dt)

    def _move(self, ship: Ship, step: Vector2) -> None:
        """Take the step, or slide along the shore that is in its way, or stop."""
        for swerve in 0, 30, -30, 60, -60, 80, -80:
            target = ship.position + step.rotate(swerve) * (1 - abs(swerve) / 130)
            if self.chart.floats(target):
                ship.position = target
                return
        ship.speed = min(ship.speed, SPEED / 3)

    def _jostle(self) -> None:
        for one, other in combinations(self.ships, 2):
            apart = (one.position - other.position) or Vector2(1, 0)
            if apart.length() < BEAM:
                push = apart.normalize() * (BEAM - apart.length()) / 4
                self._move(one, push)
                self._move(other, -push)

    def _fly(self, shot: Shot, dt: float) -> bool:
        """Move a cannonball, and return whether it is still in the air."""
        shot.position += shot.velocity * dt
        for ship in self.ships:
            exposed = ship.team != shot.team and self.time >= ship.hit_at + RECOVERY
            if exposed and ship.position.distance_to(shot.position) < HIT_RADIUS:
                ship.hit_at = self.time
                return False
        return self.time < shot.fired_at + SHOT_TIME

    def _contest(self, light: Beacon) -> None:
        """Give the light to the nearest ship in reach."""
        if self.time >= light.claimed_at + GUARD:
            distance, team = min((light.mark.position.distance_to(s.position), s.team) for s in self.ships)
            if distance < light.mark.reach and team != light.team:
                light.team, light.claimed_at = team, self.time

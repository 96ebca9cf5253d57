"""Record docs/images/demo.gif with the game's own drawing: `python -m assets.source.record`.

Four ships circle the harbour while a whole day goes by in a few seconds.
"""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pygame
from PIL import Image
from pygame import Vector2

import pygame_cycle as pc
from demo_game import SIZE
from demo_game.game import Game
from demo_game.race import SPEED, STORM_BEGINS, STORM_ENDS, Order, Race
from demo_game.sprites import ShipSprite
from demo_game.weather import DAYLIGHT, SEAS

SECONDS, FPS, STEPS = 8, 10, 6
VIEW_CENTRE = Vector2(574, 171)
CENTRE, RADII = Vector2(612, 256), Vector2(122, 26)
LIGHT = {0: 16, 2.2: 16, 2.4: 18.4, 3.8: 18.4, 4: 21.5, 7.8: 21.5}
"""Seconds into the film, and the hour of the game's day whose light it has then."""
SEA_CHANGES, CHANGE = {2.2: "sunset", 3.8: "moon", 7.8: "day"}, 0.2
STORM = 6.6, 7.8
ZOOM = 2
NOTICEABLE = 16
"""A pixel that changes by less is not stored again, which keeps the file small."""
LANTERN_RADIUS = 22
"""Smaller than in the game. The faint rim of a wide one is not NOTICEABLE, and would leave smudges."""


def frames() -> Iterator[np.ndarray]:
    game, target = Game(), pygame.Surface(SIZE)
    race, dt = Race(game.chart), 1 / FPS / STEPS
    keyframes = {24 * second / SECONDS: DAYLIGHT[hour] for second, hour in LIGHT.items()}
    seas = [
        pc.CrossFade(SEAS["day"], SEAS[name], CHANGE, start=SECONDS + second)
        for second, name in SEA_CHANGES.items()
    ]
    game.set_stage(race, [pc.DayNight(SECONDS, 0, keyframes), *seas])
    for sprite in game.scene.group:
        if isinstance(sprite, ShipSprite):
            sprite.lamp.radius = LANTERN_RADIUS
    for number, light in enumerate(race.lights):
        light.team = number % len(race.ships)
    for step in range(2 * SECONDS * FPS * STEPS):  # the first lap only gets the ships under way
        now = step * dt
        if now > SECONDS + STORM[0]:
            race.time = max(race.time, STORM_BEGINS + 10 if now < SECONDS + STORM[1] else STORM_ENDS)
        orders = []
        for ship in race.ships:
            ahead = Vector2(1, 0).rotate(360 * (now / SECONDS + ship.team / 4)).elementwise() * RADII
            orders.append(Order((CENTRE + ahead - ship.position) / SPEED * 2))
        race.step(orders, dt)
        game.advance(dt)
        if now >= SECONDS and step % STEPS == 0:
            game.scene.draw(target, VIEW_CENTRE)
            yield pygame.surfarray.array3d(target).swapaxes(0, 1).astype(int)


def record(path: Path) -> None:
    pictures = []
    shown = np.full((SIZE[1], SIZE[0], 3), -255)
    for frame in frames():
        change = np.abs(frame - shown).max(axis=-1)
        changed = change >= (NOTICEABLE if np.median(change) < NOTICEABLE else 0)
        shown[changed] = frame[changed]
        picture = Image.fromarray(frame.astype(np.uint8)).quantize(255, Image.Quantize.MAXCOVERAGE)
        picture.paste(255, mask=Image.fromarray(~changed))
        pictures.append(picture.resize((SIZE[0] * ZOOM, SIZE[1] * ZOOM), Image.Resampling.NEAREST))
    first, *rest = pictures
    first.save(
        path,
        save_all=True,
        append_images=rest,
        duration=1000 // FPS,
        loop=0,
        transparency=255,
        disposal=1,
        optimize=False,
    )


if __name__ == "__main__":
    record(Path(__file__).parents[2] / "docs" / "images" / "demo.gif")

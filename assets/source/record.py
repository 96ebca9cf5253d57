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
from demo_game.race import SPEED, STORM_BEGINS, Order, Race
from demo_game.weather import DAYLIGHT, SEAS

SECONDS, FPS, STEPS = 12, 10, 6
CAMERA = 334, 40
CENTRE, RADII = Vector2(585, 256), Vector2(152, 30)
LIGHT = {0: 16, 2.4: 16, 3.0: 18.4, 4.4: 18.4, 5.0: 21.5, 11.4: 21.5}
"""Seconds into the film, and the hour of the game's day whose light it has then."""
SEA_CHANGES, CHANGE = {2.4: "sunset", 4.4: "moon", 11.4: "day"}, 0.6
STORM = 8.4, 11.2
ZOOM = 2
NOTICEABLE = 14
"""A pixel that changes by less is not stored again, which keeps the file small."""


def frames() -> Iterator[np.ndarray]:
    game, target = Game(), pygame.Surface(SIZE)
    race, dt = Race(game.chart), 1 / FPS / STEPS
    keyframes = {24 * second / SECONDS: DAYLIGHT[hour] for second, hour in LIGHT.items()}
    seas = [
        pc.CrossFade(SEAS["day"], SEAS[name], CHANGE, start=SECONDS + second)
        for second, name in SEA_CHANGES.items()
    ]
    game.set_stage(race, [pc.DayNight(SECONDS, 0, keyframes), *seas])
    for step in range(2 * SECONDS * FPS * STEPS):  # the first lap only gets the ships under way
        now = step * dt
        race.time = STORM_BEGINS + 10 if STORM[0] < now - SECONDS < STORM[1] else now
        orders = []
        for ship in race.ships:
            ahead = Vector2(1, 0).rotate(360 * (now / SECONDS + ship.team / 4)).elementwise() * RADII
            orders.append(Order((CENTRE + ahead - ship.position) / SPEED * 2))
        race.step(orders, dt)
        for team, light in enumerate(race.lights):
            light.team = team % len(race.ships)
        game.advance(dt)
        if now >= SECONDS and step % STEPS == 0:
            game.scene.draw(target, CAMERA)
            yield pygame.surfarray.array3d(target).swapaxes(0, 1).astype(int)


def record(path: Path) -> None:
    pictures = []
    shown = np.full((SIZE[1], SIZE[0], 3), -255)
    for frame in frames():
        changed = np.abs(frame - shown).max(axis=-1) >= NOTICEABLE
        shown[changed] = frame[changed]
        picture = Image.fromarray(frame.astype(np.uint8)).quantize(255, Image.Quantize.MAXCOVERAGE)
        picture.paste(255, mask=Image.fromarray(~changed))
        pictures.append(picture.resize((SIZE[0] * ZOOM, SIZE[1] * ZOOM), Image.Resampling.NEAREST))
    options = {"duration": 1000 // FPS, "loop": 0, "transparency": 255, "disposal": 1, "optimize": False}
    pictures[0].save(path, save_all=True, append_images=pictures[1:], **options)


if __name__ == "__main__":
    record(Path(__file__).parents[2] / "docs" / "images" / "demo.gif")

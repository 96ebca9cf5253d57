"""Each feature in Arcade, at the usual size and at ten times it.

The targets are those of `bench_tenfold`. Times are the CPU's, with rasterising switched off.
"""

from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

import pygame

import pygame_cycle as pc

from .bench_arcade import CycleMap, CycleSprite, CycleSpriteList, arcade, arcade_map
from .bench_arcade_games import LightMap, frames, load_tilemap
from .bench_motion import SHIRT, WATER, played
from .bench_scenes import scatter
from .bench_tenfold import (
    HARDLY,
    SEA,
    VIEW,
    WITH_THE_JOB,
    figures,
    filtered,
    flashing,
    river,
    side_for,
    walking,
)
from .scenes import NIGHT, screen, write_forest, write_map
from .timing import Row, race

SEEN = pygame.Rect((0, 0), VIEW)
BOTH_LISTS = {"a `CycleSpriteList`": CycleSpriteList, "a `SpriteList`": arcade.SpriteList}


def placed(images, sprites, area=SEEN):
    places = scatter(len(images), area, 1)
    sprites.extend(CycleSprite(image, 1, *place) for image, place in zip(images, places, strict=True))
    return sprites


def hero(stage):
    return pc.load_set(dict(enumerate(figures(8))), stage=stage).remap(SHIRT, "navy")


def flowing(kind):
    def case(folder, pixels):
        stage = pc.Stage()
        return played(
            stage, placed([pc.load(river(pixels), motion=pc.Flow(WATER), stage=stage)], kind()).draw
        )

    return case


def army(drill, kind):
    """Units that each have a palette of their own. `drill` gives a unit's image."""

    def case(folder, number):
        team = hero(stage := pc.Stage())
        return played(stage, placed([drill(team.variant(), at) for at in range(number)], kind()).draw)

    return case


def at_sunset(kind):
    def case(folder, number):
        team = hero(stage := pc.Stage())
        stage.add(pc.DayNight(240, hour=18))
        return played(stage, placed([team.variant()["0"] for _ in range(number)], kind()).draw)

    return case


def changing_frames(kind):
    def case(folder, number):
        walk, steps = list(hero(stage := pc.Stage()).values()), count()
        sprites = placed([walk[0]] * number, kind())

        def draw():
            for at, sprite in enumerate(sprites, next(steps)):
                sprite.image = walk[at // 6 % len(walk)]
            sprites.draw()

        return played(stage, draw)

    return case


def eight_teams(folder, files):
    for number, figure in enumerate(figures(files)):
        pygame.image.save(figure, folder / f"{number}.png")

    def load():
        unit = pc.load_set(folder, stage=pc.Stage())
        images = [image for color in pc.TEAMS.values() for image in unit.remap(SHIRT, color).values()]
        placed(images, CycleSpriteList()).draw()

    return load


def loading_tiles(folder, cells):
    path = arcade_map(folder, side_for(cells), "still")
    return lambda: arcade.Scene.from_tilemap(load_tilemap(path, motion=SEA, stage=pc.Stage())).draw()


def loading_world(folder, cells):
    path = write_map(folder, side_for(cells))
    return lambda: CycleMap(pc.load_map(path, stage=pc.Stage(), motion=SEA), 2).draw()


def tiles(folder, cells):
    stage = pc.Stage()
    stage.add(pc.DayNight(240, hour=18))
    tile_map = load_tilemap(arcade_map(folder, side_for(cells), "still"), motion=SEA, stage=stage)
    return played(stage, arcade.Scene.from_tilemap(tile_map).draw)


def town(folder, cells=4096, people=30, lamps=20, sort_with=None, glows=False):
    stage = pc.Stage()
    level = pc.load_map(write_map(folder, side_for(cells)), stage=stage, motion=SEA)
    if glows:
        level.palette.add(pc.Glow(pc.Hue("gold")))
    world, light = CycleMap(level, 2), LightMap(level)
    light.add(pc.Tint(NIGHT))
    places = [world.to_map(*place) for place in scatter(lamps, SEEN, 2)]
    light.lamps.extend(pc.Lamp(*place, 48, color="wheat", flicker=0.3) for place in places)
    scene = world.scene(sort_with)
    placed([hero(stage)["0"]] * people, scene["things"])
    return played(stage, lambda: (scene.draw(), light.draw()))


def wood(folder, trees):
    stage = pc.Stage()
    world = CycleMap(pc.load_map(write_forest(folder, trees), stage=stage))
    scene, camera = world.scene("trees"), arcade.Camera2D(position=world.rect.center)
    placed([hero(stage)["0"]] * 300, scene["trees"], pygame.Rect(world.rect.lbwh))
    return played(stage, lambda: (camera.use(), scene.draw()))


def walls(folder, cells):
    world = CycleMap(pc.load_map(write_map(folder, side_for(cells)), stage=pc.Stage()))
    solid, player, steps = world.walls("tops"), arcade.SpriteSolidColor(12, 12, 0, 300), count()

    def walk():
        player.center_x = next(steps) % 1000
        player.collides_with_list(solid)

    return walk


def editing(folder, cells):
    level, turns = pc.load_map(write_map(folder, side_for(cells)), stage=pc.Stage()), count()
    world, row = CycleMap(level), side_for(cells) - 1
    return lambda: (level.set_tile("ground", 0, row, 33 + next(turns) % 8), world.draw())


def town_by(name, **options):
    return lambda folder, size: town(folder, **{name: size}, **options)


LOADS = [
    ("Eight teams by hue, to the first frame", "files", 32, eight_teams, WITH_THE_JOB),
    ("`load_tilemap` with a flowing sea", "cells", 1024, loading_tiles, WITH_THE_JOB),
    ("A `CycleMap` with a flowing sea, to the first frame", "cells", 4096, loading_world, WITH_THE_JOB),
]
FRAMES = [
    (f"{name} in {list_name}", things, usual, case, WITH_THE_JOB)
    for list_name, kind in BOTH_LISTS.items()
    for name, things, usual, case in [
        ("A flow", "pixels", 76_800, flowing(kind)),
        ("Units that each play their own walk", "units", 30, army(walking, kind)),
        ("Units whose `image` is set", "units", 30, changing_frames(kind)),
        ("Units that each flash", "units", 10, army(flashing, kind)),
        ("Units that each have a filter", "units", 10, army(filtered, kind)),
        ("Units under the stage's sunset", "units", 30, at_sunset(kind)),
    ]
] + [
    ("`load_tilemap`, flowing through a sunset", "cells", 1024, tiles, WITH_THE_JOB),
    ("A town at night", "people", 30, town_by("people"), WITH_THE_JOB),
    ("A town at night", "flickering lamps", 20, town_by("lamps"), WITH_THE_JOB),
    ("A town at night", "cells", 4096, town_by("cells"), HARDLY),
    ("A town that glows", "people", 30, town_by("people", glows=True), WITH_THE_JOB),
    ("A town with sorted tiles", "people", 30, town_by("people", sort_with="things"), WITH_THE_JOB),
    ("An isometric wood", "trees", 900, wood, WITH_THE_JOB),
    ("A check against `walls`", "cells", 4096, walls, HARDLY),
    ("`set_tile` and a draw", "cells", 4096, editing, HARDLY),
]


def loads(*runners):
    arcade.Camera2D(scissor=arcade.LBWH(0, 0, 1, 1)).use()
    return race(*runners, rounds=3, clock=process_time)


def run():
    screen((64, 64))
    window = arcade.Window(*VIEW, antialiasing=False, visible=False)
    try:
        for cases in LOADS, FRAMES:
            for name, things, usual, case, within in cases:
                with TemporaryDirectory() as small, TemporaryDirectory() as large:
                    runners = case(Path(large), 10 * usual), case(Path(small), usual)
                    cost, base = loads(*runners) if cases is LOADS else frames(*runners, rasterised=False)
                name = name if cases is LOADS else f"{name}, one frame"
                yield Row(f"{name}: {10 * usual:,} {things}", cost, f"{usual:,}", base, within=within)
    finally:
        window.close()

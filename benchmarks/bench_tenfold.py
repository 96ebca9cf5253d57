"""Each feature at the usual size and at ten times it.

A job that is ten times as large may cost twelve times as much. Where only the things that are loaded or out of
view have grown, it may cost half as much again. Each case is a function from a size to the work to be timed.
"""

import json
import math
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

import pygame_cycle as pc

from .bench_motion import SHIRT, WATER, character, land, played, surface_of, water
from .bench_scenes import MIDNIGHT, crowd_of, scatter
from .scenes import screen, units, write_forest, write_map
from .timing import Row, race

WITH_THE_JOB, HARDLY = 12, 1.5
VIEW = 1280, 720


def river(pixels):
    """A picture of about so many pixels, a third of them water."""
    height = round(math.sqrt(pixels * 3 / 4) / 6) * 6
    art = land(height * 4 // 3, height, 1)
    art[:, : height // 9 * 4] = water(height // 9 * 4, height, 2)
    return surface_of(art)


def loading(motion):
    def case(folder, pixels):
        picture = river(pixels)
        return lambda: pc.load(picture, motion=motion, stage=pc.Stage()).surface

    return case


def showing(motion):
    def case(folder, pixels):
        stage = pc.Stage()
        image = pc.load(river(pixels), motion=motion, stage=stage)
        target = pygame.Surface(image.size)
        return played(stage, lambda: target.blit(image.surface, (0, 0)))

    return case


def figures(number):
    return [
        pygame.image.frombytes(character(48, seed, 3).tobytes(), (48, 48), "RGBA") for seed in range(number)
    ]


def eight_teams(hero):
    return [image.surface for color in pc.TEAMS.values() for image in hero.remap(SHIRT, color).values()]


def teams_of_files(folder, files):
    for number, figure in enumerate(figures(files)):
        pygame.image.save(figure, folder / f"{number}.png")
    return lambda: eight_teams(pc.load_set(folder, stage=pc.Stage()))


def teams_of_atlas(folder, frames):
    page = pygame.Surface((48 * frames, 48), pygame.SRCALPHA)
    page.fblits((figure, (48 * at, 0)) for at, figure in enumerate(figures(frames)))
    pygame.image.save(page, folder / "hero.png")
    boxes = {f"walk{at}": {"frame": {"x": 48 * at, "y": 0, "w": 48, "h": 48}} for at in range(frames)}
    (folder / "hero.json").write_text(json.dumps({"frames": boxes, "meta": {"image": "hero.png"}}))
    return lambda: eight_teams(pc.load_set(folder / "hero.json", stage=pc.Stage()))


def army(drill):
    """Units of one team, each with a palette of its own. `drill` gives a unit's image."""

    def case(folder, number):
        stage, target = pc.Stage(), screen(VIEW)
        team = pc.load_set(dict(enumerate(figures(8))), stage=stage).remap(SHIRT, "navy")
        images = [drill(team.variant(), at) for at in range(number)]
        places = scatter(number, target.get_rect(), 1)
        return played(stage, lambda: target.fblits(zip([each.surface for each in images], places)))  # noqa: B905

    return case


def walking(unit, at):
    return unit.animation("*", durations=0.1).play(start=at / 100)


def flashing(unit, at):
    unit.palette.add(pc.Flash("white", 1000 + at))
    return unit["0"]


def filtered(unit, at):
    unit.palette.add(pc.Filter(lambda colors, seconds: colors if seconds % 0.5 < 0.25 else 255 - colors))
    return unit["0"]


def changing_sides(folder, files):
    unit = pc.load_set(dict(enumerate(figures(files))), stage=pc.Stage()).remap(SHIRT, "navy")
    colors, turns = list(pc.TEAMS.values()), count()
    return lambda: (unit.set_team(colors[next(turns) % 8]), unit["0"].surface)


def saving(folder, effects):
    stage = pc.Stage()
    stage.add(*(pc.Flash("white", 1, start=-at) for at in range(effects)))
    return lambda: stage.restore(json.loads(json.dumps(stage.state())))


def town(folder, cells=64, people=30, lamps=20, motion=(), **group_options):
    stage, target = pc.Stage(), screen(VIEW)
    level = pc.load_map(write_map(folder, cells), stage=stage, motion=motion)
    seen = pygame.Rect(0, 0, 640, 360)
    stage.add(pc.Tint(MIDNIGHT))
    level.lamps.extend(pc.Lamp(x, y, 48, color="wheat", flicker=0.3) for x, y in scatter(lamps, seen, 2))
    crowd = crowd_of(pc.load(units(20, 1, 1), stage=stage).surface, scatter(people, seen, 1))
    group = pc.MapGroup(level, crowd, zoom=2, **(group_options or {"layer": 1}))
    return played(stage, lambda: (group.center((320 + stage.time * 60 % 200, 180)), group.draw(target)))


def side_for(cells):
    return round(math.sqrt(cells))


def loading_map(**options):
    def case(folder, cells):
        path, target = write_map(folder, side_for(cells)), screen((640, 360))
        return lambda: pc.load_map(path, stage=pc.Stage(), **options).draw(target)

    return case


def wood(folder, trees):
    stage, target = pc.Stage(), screen(VIEW)
    level = pc.load_map(write_forest(folder, trees), stage=stage)
    crowd = crowd_of(pc.load(units(20, 1, 1), stage=stage).surface, scatter(300, level.rect, 1))
    group = pc.MapGroup(level, crowd, sort_with="trees")
    group.center(level.rect.center)
    return played(stage, lambda: group.draw(target))


def light_map(folder, lamps):
    stage, target = pc.Stage(), screen(VIEW)
    light = pc.LightMap(stage=stage)
    light.add(pc.DayNight(1200, hour=19))
    light.lamps.extend(pc.Lamp(x, y, 64, flicker=0.3) for x, y in scatter(lamps, target.get_rect(), 2))
    return played(stage, lambda: light.draw(target))


def editing(folder, cells):
    level, target = pc.load_map(write_map(folder, side_for(cells)), stage=pc.Stage()), screen((640, 360))
    turns = count()
    return lambda: (level.set_tile("ground", 5, 5, 33 + next(turns) % 8), level.draw(target))


SEA = pc.Flow(pc.Hue("#0a4ca2", 12))
LOADS = [
    ("Loading a flow", "pixels", 76_800, loading(pc.Flow(WATER)), WITH_THE_JOB),
    ("Loading a ripple", "pixels", 76_800, loading(pc.Ripple(WATER)), WITH_THE_JOB),
    ("Loading a sparkle", "pixels", 76_800, loading(pc.Sparkle(WATER)), WITH_THE_JOB),
    ("Eight teams by hue, from a folder", "files", 32, teams_of_files, WITH_THE_JOB),
    ("Eight teams by hue, from an atlas", "frames", 32, teams_of_atlas, WITH_THE_JOB),
    ("One unit of a set changes sides", "files", 32, changing_sides, WITH_THE_JOB),
    ("Saving and restoring a stage", "effects", 20, saving, WITH_THE_JOB),
    ("Loading a map at `scale=4`", "cells", 4096, loading_map(scale=4), WITH_THE_JOB),
    ("Loading a map whose sea flows", "cells", 4096, loading_map(motion=SEA), WITH_THE_JOB),
    ("`set_tile` and a draw", "cells", 4096, editing, HARDLY),
]
FRAMES = [
    ("A flow", "pixels", 76_800, showing(pc.Flow(WATER)), WITH_THE_JOB),
    ("A ripple", "pixels", 76_800, showing(pc.Ripple(WATER)), WITH_THE_JOB),
    ("A sparkle", "pixels", 76_800, showing(pc.Sparkle(WATER)), WITH_THE_JOB),
    ("Units that each play their own walk", "units", 30, army(walking), WITH_THE_JOB),
    ("Units that each flash", "units", 10, army(flashing), WITH_THE_JOB),
    ("Units that each have a filter", "units", 10, army(filtered), WITH_THE_JOB),
    ("A town at night", "people", 30, lambda at, n: town(at, people=n), WITH_THE_JOB),
    ("A town at night", "flickering lamps", 20, lambda at, n: town(at, lamps=n), WITH_THE_JOB),
    ("A town at night", "cells", 4096, lambda at, n: town(at, side_for(n)), HARDLY),
    ("A town whose sea flows", "cells", 4096, lambda at, n: town(at, side_for(n), motion=SEA), HARDLY),
    (
        "A town with sorted tiles",
        "people",
        30,
        lambda at, n: town(at, people=n, sort_with="things"),
        WITH_THE_JOB,
    ),
    ("An isometric wood", "trees", 900, wood, WITH_THE_JOB),
    ("A `LightMap`", "flickering lamps", 20, light_map, WITH_THE_JOB),
]


def run():
    screen((64, 64))
    for cases, calls in (LOADS, 1), (FRAMES, 30):
        for name, things, usual, case, within in cases:
            with TemporaryDirectory() as small, TemporaryDirectory() as large:
                runners = case(Path(large), 10 * usual), case(Path(small), usual)
                cost, base = race(*runners, rounds=5, calls=calls)
            name = name if calls == 1 else f"{name}, one frame"
            yield Row(f"{name}: {10 * usual:,} {things}", cost, f"{usual:,}", base, within=within)

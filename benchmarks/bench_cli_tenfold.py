"""Each command at the usual size and at ten times it.

A job that is ten times as large may cost twelve times as much. Each case writes its files into a folder, and
returns the command's words. The figures are CPU time, without starting Python.
"""

import json
import math
from contextlib import redirect_stderr
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time

import pygame

from .bench_cli import command
from .bench_scenes import scatter
from .bench_tenfold import WITH_THE_JOB, figures, river, side_for
from .scenes import screen, write_map
from .timing import Row, race

WATER = "hue:#3060c0"
SEA = '[[flow]]\nwhere = "hue:#0a4ca2:12"\n'
TEAMS = "--from hue:b03020 --to teams"


def picture(words, sidecar=""):
    def case(folder, pixels):
        pygame.image.save(river(pixels), folder / "river.png")
        (folder / "river.cycle.toml").write_text(sidecar)
        return words.format(file=folder / "river.png", out=folder / "out")

    return case


def moving(motion, suffix):
    return picture("render {file} -o {out}" + suffix, f'[[{motion}]]\nwhere = "{WATER}"')


def level(words, sidecar="", water="still"):
    def case(folder, cells):
        path = write_map(folder, side_for(cells), water)
        path.with_suffix(".cycle.toml").write_text(sidecar)
        return words.format(file=path, out=folder / "out")

    return case


def lamps(number, flicker=0):
    places = scatter(number, pygame.Rect(0, 0, 320, 320), 2)
    return "".join(f"[[lamp]]\nx = {x}\ny = {y}\nradius = 48\nflicker = {flicker}\n" for x, y in places)


def lamplit(words, flicker=0):
    return lambda folder, number: level(words, lamps(number, flicker))(folder, 400)


def long_day(folder, frames):
    sidecar = f"[[day_night]]\nlength = {frames / 25}"
    return level("render {file} -o {out}.apng", sidecar)(folder, 100)


def character(words):
    def case(folder, files):
        (folder / "hero").mkdir()
        for number, figure in enumerate(figures(files)):
            pygame.image.save(figure, folder / "hero" / f"{number}.png")
        return words.format(file=folder / "hero", out=folder / "out")

    return case


def sheet(words):
    def case(folder, frames):
        columns = math.isqrt(frames)
        corners = [(at % columns * 48, at // columns * 48) for at in range(frames)]
        page = pygame.Surface((48 * columns, corners[-1][1] + 48), pygame.SRCALPHA)
        page.fblits(zip(figures(frames), corners, strict=True))
        pygame.image.save(page, folder / "hero.png")
        boxes = {f"{x}_{y}": {"frame": {"x": x, "y": y, "w": 48, "h": 48}} for x, y in corners}
        (folder / "hero.json").write_text(json.dumps({"frames": boxes, "meta": {"image": "hero.png"}}))
        return words.format(file=folder / "hero", out=folder / "out")

    return case


CASES = [
    ("info, a picture's hues", "pixels", 76_800, picture("info {file}")),
    ("info, a map's hues", "cells", 1024, level("info {file}")),
    ("info, a folder", "files", 32, character("info {file}")),
    ("info, an atlas", "frames", 32, sheet("info {file}.json")),
    ("render, a flow as a GIF", "pixels", 76_800, moving("flow", ".gif")),
    ("render, a flow as an APNG", "pixels", 76_800, moving("flow", ".apng")),
    ("render, a ripple as a GIF", "pixels", 76_800, moving("ripple", ".gif")),
    ("render, a sparkle as a GIF", "pixels", 76_800, moving("sparkle", ".gif")),
    ("render, a grade", "pixels", 76_800, picture("render {file} -o {out}.png", "[[grade]]\nsaturation = 0")),
    ("render, a map whose sea flows as a GIF", "cells", 400, level("render {file} -o {out}.gif", SEA)),
    ("render, animated tiles as a GIF", "cells", 400, level("render {file} -o {out}.gif", water="frames")),
    ("render --hour, a map", "cells", 1024, level("render {file} --hour 22 -o {out}.png", lamps(20))),
    ("render --hour, a map", "lamps", 20, lamplit("render {file} --hour 22 -o {out}.png")),
    ("render --nearest, flames", "lamps", 4, lamplit("render {file} --hour 22 --nearest -o {out}.gif", 0.3)),
    ("render, a map's day and night as an APNG", "frames", 25, long_day),
    ("remap, eight teams by hue", "files", 32, character("remap {file} -o {out} " + TEAMS)),
    ("remap, eight teams of a sheet", "frames", 32, sheet("remap {file}.png -o {out} " + TEAMS)),
    ("export, a map for a shader", "cells", 1024, level("export {file} -o {out}.json", water="cycles")),
    ("export, a map for GrafX2", "cells", 1024, level("export {file} -o {out}.png", water="cycles")),
]


def run():
    screen((64, 64))
    for name, things, usual, case in CASES:
        with TemporaryDirectory() as small, TemporaryDirectory() as large, redirect_stderr(StringIO()):
            runners = command(case(Path(large), 10 * usual)), command(case(Path(small), usual))
            cost, base = race(*runners, rounds=3, clock=process_time)
        yield Row(f"{name}: {10 * usual:,} {things}", cost, f"{usual:,}", base, within=WITH_THE_JOB)

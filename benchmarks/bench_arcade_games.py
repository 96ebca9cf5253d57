"""Arcade games.

`load_tilemap` and `LightMap` beside Arcade's own, as the process's CPU time in a window of 1280x720. A frame is
timed twice. With rasterising switched off it is what the CPU would do beside a GPU. "Rasterised" adds Mesa's
drawing of every pixel in software.
"""

import gc
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from types import ModuleType

import numpy as np

import pygame_cycle as pc
from pygame_cycle.maps.cache import file_cache

from .bench_arcade import CycleSprite, CycleSpriteList, arcade, arcade_map, stock_draw
from .scenes import NIGHT, colors, indexed
from .timing import Row, race

# Arcade's light needs none of its controller code, which cannot be imported without a display.
sys.modules.setdefault("arcade.future.input", ModuleType("input"))

from arcade.future.light import Light, LightLayer  # noqa: E402
from pyglet import gl  # noqa: E402

from pygame_cycle.arcade import LightMap, load_tilemap  # noqa: E402

TUTORIAL = ":resources:tiled_maps/map_with_ladders.json"
UNITS, LAMPS = 500, 50


def frames(*runners, rasterised):
    """Return each one's CPU seconds a frame, over enough frames for cycles to step and the light to change."""
    window = arcade.get_window()
    camera = arcade.Camera2D()
    (gl.glDisable if rasterised else gl.glEnable)(gl.GL_RASTERIZER_DISCARD)

    def block(runner, count):
        def run():
            for _ in range(count):
                camera.use()
                runner()
                if rasterised:
                    window.ctx.finish()
            window.ctx.finish()

        return run

    count = 15 if rasterised else 60
    times = race(
        *(block(runner, count) for runner in runners), rounds=5 if rasterised else 9, clock=process_time
    )
    return [each / count for each in times]


def loads(path, scaling, fresh):
    def runner(load, **options):
        def run():
            if fresh:
                arcade.texture.default_texture_cache.flush()
                file_cache.clear()
            atlas = arcade.DefaultTextureAtlas((1024, 1024)) if fresh else None
            load(path, scaling, texture_atlas=atlas, **options)
            gc.collect(0)

        return run

    return race(
        runner(load_tilemap, stage=pc.Stage()), runner(arcade.load_tilemap), rounds=7, clock=process_time
    )


def live_map(path, scaling, night, water):
    stage = pc.Stage()
    tile_map = load_tilemap(path, scaling, stage=stage)
    tile_map.level.palette.add(*water)
    stage.add(night)
    scene = arcade.Scene.from_tilemap(tile_map)
    return lambda: (stage.update(1 / 60), scene.draw())


def still_map(path, scaling):
    lists = arcade.load_tilemap(path, scaling).sprite_lists.values()
    return lambda: [stock_draw(sprites) for sprites in lists]


def tilemaps(folder):
    grass = np.array(arcade.load_texture(":resources:images/tiles/grassMid.png").image)[:24, :, :3]
    shades = np.unique(grass.reshape(-1, 3), axis=0)[:6].tolist()
    cases = [
        ("The platform tutorial's map", TUTORIAL, 0.5, [pc.Cycle(shades, 8)]),
        ("Map of 50x50 cells", arcade_map(folder, 50, "cycles"), 2, []),
    ]
    for name, path, scaling, water in cases:
        for fresh in True, False:
            ours, theirs = loads(path, scaling, fresh)
            yield Row(
                f"{name}, loaded {'first' if fresh else 'again'}", ours, "load_tilemap", theirs, within=1.2
            )
        still = still_map(path, scaling)
        for rasterised in False, True:
            dusk = live_map(path, scaling, pc.Tint(NIGHT), water)
            sunset = live_map(path, scaling, pc.DayNight(240, hour=18), water)
            *ours, theirs = frames(dusk, sunset, still, rasterised=rasterised)
            for light, cost in zip(("at dusk", "through a sunset"), ours, strict=True):
                case = f"{name}, cycling {light}{', rasterised' * rasterised}"
                yield Row(case, cost, "the still one", theirs, within=1.2)


class Army:
    """Units that each have a picture of their own, and lamps, of which `moving` move on every frame."""

    def __init__(self, moving):
        rng = np.random.default_rng(0)
        self.stage = pc.Stage()
        self.live, self.stock = CycleSpriteList(), arcade.SpriteList()
        for seed, (x, y) in enumerate(rng.integers(0, (1280, 720), (UNITS, 2)).tolist()):
            image = pc.load(indexed(rng.integers(0, 32, (32, 32)), colors(32, seed), key=0), stage=self.stage)
            self.live.append(CycleSprite(image, center_x=x, center_y=y))
            self.stock.append(arcade.Sprite(arcade.Texture(self.live[-1].texture.image), 1, x, y))
        places = rng.integers(0, (1280, 720), (LAMPS, 2)).tolist()
        self.light, self.layer = LightMap(stage=self.stage), LightLayer(1280, 720)
        self.light.add(pc.DayNight(240, hour=18.5))
        self.light.lamps.extend(pc.Lamp(x, y, 80, color="wheat") for x, y in places)
        self.layer.extend([Light(x, y, 80, (245, 222, 179), "soft") for x, y in places])
        self.moving = list(zip(self.light.lamps, self.layer, strict=True))[:moving]

    def ours(self):
        for lamp, _ in self.moving:
            lamp.x = (lamp.x + 1) % 1280
        self.stage.update(1 / 60)
        self.live.draw()
        self.light.draw()

    def unlit(self):
        stock_draw(self.stock, pixelated=True)

    def light_layer(self):
        for _, light in self.moving:
            light.position = (light.position[0] + 1) % 1280, light.position[1]
        with self.layer:
            self.unlit()
        self.layer.draw(ambient_color=NIGHT)


def armies():
    for moving in 0, LAMPS:
        army = Army(moving)
        name = (
            f"{UNITS} units from separate files at dusk, {LAMPS} lamps {'moving' if moving else 'standing'}"
        )
        ours, unlit = frames(army.ours, army.unlit, rasterised=False)
        yield Row(name, ours, "stock sprites, no light", unlit, within=1.5)
        ours, unlit, layer = frames(army.ours, army.unlit, army.light_layer, rasterised=True)
        yield Row(f"{name}, rasterised", ours, "stock sprites, no light", unlit, within=1.5)
        yield Row(f"{name}, rasterised", ours, "LightLayer", layer, faster=1)


def run():
    window = arcade.Window(1280, 720, antialiasing=False, visible=False)
    try:
        with TemporaryDirectory() as name:
            yield from tilemaps(Path(name))
        yield from armies()
    finally:
        window.close()

"""Arcade.

The CPU's time for a frame: the update and the draw call. Sprites are off screen and maps are drawn through a
scissor of one pixel, since rasterising in software says nothing about a GPU. The window is 1280x720.
"""

import os
import sys
from itertools import count, product
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image

import pygame_cycle as pc

from .scenes import colors, in_mode, indexed, write_map
from .timing import Row, race

if sys.platform == "linux":
    os.environ.setdefault("ARCADE_HEADLESS", "1")

import arcade

from pygame_cycle.arcade import CycleMap, CycleSprite, CycleSpriteList

SIDE, TEXTURES, TEAMS = 64, 16, 8
CYCLED, SHADES = range(32, 64), range(8)
AWAY = {"center_x": -5000, "center_y": -5000}
INDICES = np.random.default_rng(0).integers(0, 256, (TEXTURES, SIDE, SIDE), np.uint8)
stock_draw = arcade.SpriteList.draw.__wrapped__
"""Arcade's own, without what our import adds to it."""


def team_images(stage, teams=TEAMS, apart=False):
    """Every texture in every team: the frames of one sheet, or each picture loaded `apart`."""
    images = []
    for indices in INDICES if apart else [INDICES.reshape(-1, SIDE)]:
        sheet = pc.load(indexed(indices, colors(256)), stage=stage)
        sheet.palette.add(pc.Cycle(CYCLED, 60))
        for team in range(teams):
            images += sheet.remap(SHADES, colors(8, team + 1)).split(SIDE, SIDE)
    return images


class Ours:
    def __init__(self, sprites, dt=1 / 60, atlas=None, **options):
        self.stage, self.dt, self.sprites = pc.Stage(), dt, CycleSpriteList(atlas=atlas)
        images = team_images(self.stage, **options)
        self.sprites.extend(CycleSprite(images[at % len(images)], **AWAY) for at in range(sprites))

    def __call__(self):
        self.stage.update(self.dt)
        self.sprites.draw()


class Stock:
    """A texture for each picture in each team, which `recolor` paints and uploads again."""

    def __init__(self, sprites, atlas=None):
        self.palettes = np.array([colors(8, team + 1) + colors(256)[8:] for team in range(TEAMS)], np.uint8)
        self.art = [Image.frombytes("P", (SIDE, SIDE), indices.tobytes()) for indices in INDICES]
        self.textures = {
            (team, at): arcade.Texture(self.art[at].convert("RGBA"), hash=f"{id(self)} {team} {at}")
            for team, at in product(range(TEAMS), range(TEXTURES))
        }
        textures, self.sprites = list(self.textures.values()), arcade.SpriteList(atlas=atlas)
        self.sprites.extend(arcade.Sprite(textures[at % len(textures)], **AWAY) for at in range(sprites))

    def draw(self):
        stock_draw(self.sprites, pixelated=True)

    def recolor(self):
        self.palettes[:, CYCLED] = np.roll(self.palettes[:, CYCLED], 1, axis=1)
        palettes = [palette.tobytes() for palette in self.palettes]
        for (team, at), texture in self.textures.items():
            self.art[at].putpalette(palettes[team])
            texture.image = self.art[at].convert("RGBA")
            self.sprites.atlas.update_texture_image(texture)
        self.draw()


def python_calls(frame):
    calls = count()
    frame()
    sys.setprofile(lambda _frame, event, _arg: event.endswith("call") and next(calls))
    frame()
    sys.setprofile(None)
    return next(calls)


def atlas_bytes(make):
    atlas = arcade.DefaultTextureAtlas((128, 128))
    make(atlas)
    return 4 * atlas.width * atlas.height


def sprites():
    each, peer = TEXTURES * TEAMS, "update_texture_image"
    stock = Stock(each)
    sheet, apart, theirs = race(Ours(each), Ours(each, apart=True), stock.recolor, calls=20)
    yield Row("16 textures in 8 teams, all cycling every frame", sheet, peer, theirs, faster=40)
    yield Row("The same from 16 files, so 128 palettes", apart, peer, theirs, faster=40)
    for many in each, 2000, 20_000:
        resting, cycling = Ours(many, dt=0.0), Ours(many)
        ours, busy, theirs = race(resting, cycling, Stock(many).draw, rounds=41, calls=max(10_000 // many, 4))
        yield Row(f"Nothing moving, {many:,} sprites", ours, "SpriteList", theirs, within=1.2)
    few, lots = Ours(each), Ours(20_000)
    calls = f"{python_calls(lots)} Python calls a frame, and {python_calls(few)} for 128"
    yield Row(f"20,000 sprites, all cycling: {calls}", busy, "a still SpriteList", theirs, within=1.2)
    one, eight = (atlas_bytes(lambda atlas, n=n: Ours(each, atlas=atlas, teams=n)) for n in (1, TEAMS))
    yield Row("Atlas for 8 teams", eight, "1 team", one, within=1, unit="bytes")
    yield Row("Atlas for 8 teams", eight, "recoloured", atlas_bytes(lambda at: Stock(each, at)), unit="bytes")


class Scrolling:
    """A map with frame-animated water under a camera that moves 4 px a frame, to and fro."""

    def __init__(self, path, cells, ours):
        self.camera, self.steps = arcade.Camera2D(scissor=arcade.LBWH(0, 0, 1, 1)), count(0, 4)
        self.reach = max(16 * cells - 1280, 200)
        if ours:
            stage = pc.Stage()
            self.update, self.draw = stage.update, CycleMap(pc.load_map(path, stage=stage)).draw
        else:
            scene = arcade.Scene.from_tilemap(arcade.load_tilemap(path))
            self.update, self.draw = scene.update_animation, scene.draw
        self()

    def __call__(self):
        along = self.reach - abs(next(self.steps) % (2 * self.reach) - self.reach)
        self.camera.position = 640 + along, 360 + along // 4
        self.camera.use()
        self.update(1 / 60)
        self.draw()


def arcade_map(folder, cells, water):
    """Arcade's reader needs the attributes that Tiled always writes."""
    path = write_map(folder, cells, water)
    head = '<map version="1.10" tiledversion="1.10" renderorder="right-down" infinite="0" '
    head += 'nextobjectid="1" nextlayerid="2" '
    path.write_text(path.read_text().replace("<map ", head).replace("<layer ", '<layer id="1" '))
    return path


def maps(folder):
    for cells in 50, 158, 1000:
        path, name = arcade_map(folder, cells, "frames"), f"Map of {cells}x{cells} cells"
        made = {}

        def load(ours, path=path, cells=cells, made=made):
            made[ours] = Scrolling(path, cells, ours)

        if cells < 1000:
            opened, theirs = race(lambda: load(True), lambda: load(False), rounds=1)
            yield Row(f"{name}, file to first frame", opened, "load_tilemap", theirs)
            frame, theirs = race(made[True], made[False], rounds=5, calls=15)
            yield Row(f"{name}, scrolling", frame, "load_tilemap", theirs)
        else:
            yield Row(
                f"{name}, file to first frame", race(lambda: load(True), rounds=3)[0], "158x158", opened
            )
            yield Row(f"{name}, scrolling", race(made[True], rounds=5, calls=15)[0], "158x158", frame)


def shadows(folder):
    path = write_map(folder, 158, "cycles", shadows=True)
    both = [Scrolling(each, 158, True) for each in (in_mode(path, "multiply"), path)]
    ours, normal = race(*both, rounds=21, calls=30)
    yield Row("Shadows in `multiply`, scrolling", ours, "normal shadows", normal, within=1.5)


def run():
    window = arcade.Window(1280, 720, antialiasing=False, visible=False)
    try:
        yield from sprites()
        with TemporaryDirectory() as name:
            yield from maps(Path(name))
            yield from shadows(Path(name))
    finally:
        window.close()

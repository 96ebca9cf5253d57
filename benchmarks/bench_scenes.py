"""Whole frames of games.

A frame is the clock's update, the map, the people and the light. The peer draws with pyscroll, multiplies a
light map over that, and enlarges the result once. The two take turns of half a second.
"""

import math
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

import numpy as np
import pygame
import pyscroll
import pytmx

import pygame_cycle as pc

from .bench_maps import Clocked
from .scenes import screen, units, write_forest, write_map
from .timing import CORPUS, Row

TOWNS = CORPUS / "games/tuxemon/maps"
MIDNIGHT = (60, 70, 140)
FRAMES, TURN = 480, 30


def play(*games):
    """Return each game's frame times, less the first. A game is a function of the frame's number."""
    times = np.zeros((len(games), FRAMES))
    for start in range(0, FRAMES, TURN):
        for own, game in zip(times, games, strict=True):
            for frame in range(start, start + TURN):
                began = perf_counter()
                game(frame)
                own[frame] = perf_counter() - began
    return times[:, 1:]


def scatter(count, area, seed):
    return np.random.default_rng(seed).integers(area.topleft, area.bottomright, (count, 2)).tolist()


def crowd_of(image, places):
    crowd = [pygame.sprite.Sprite() for _ in places]
    for sprite, place in zip(crowd, places, strict=True):
        sprite.image, sprite.rect = image, image.get_rect(center=place)
    return crowd


def stroll(frame, area):
    return (
        area.centerx + area.w * math.sin(frame / 190) / 3,
        area.centery + area.h * math.sin(frame / 140) / 3,
    )


def evening(frame):
    return 255 - frame // 5, 240 - frame // 4, 210


class HandLight:
    """The usual light map: fill it with the night, add a round pool for each lamp, and multiply."""

    def __init__(self, canvas, radius):
        self.canvas, self.light, self.radius = canvas, canvas.copy(), radius
        fall = 1 - np.hypot(*np.ogrid[-radius:radius, -radius:radius]) / radius
        self.pool = pygame.surfarray.make_surface(np.dstack([fall.clip(0) * 255] * 3)).convert()

    def draw(self, color, lamps=(), camera=(0, 0)):
        left, top = camera[0] + self.radius, camera[1] + self.radius
        self.light.fill(color)
        self.light.fblits([(self.pool, (x - left, y - top)) for x, y in lamps], pygame.BLEND_RGB_ADD)
        self.canvas.blit(self.light, (0, 0), special_flags=pygame.BLEND_RGB_MULT)


def our_town(path, target, time_of_day, zoom=1, scale=1):
    """Thirty people under the upper layers. At night there are twenty street lamps and a torch."""
    stage = pc.Stage()
    level = pc.load_map(path, stage=stage, scale=scale)
    area, torch = level.rect, pc.Lamp(0, 0, 48 * scale)
    crowd = crowd_of(pc.load(units(20 * scale, 1, 1), stage=stage).surface, scatter(30, area, 1))
    group = pc.MapGroup(level, crowd, layer=min(2, len(level.layer_names) - 2), zoom=zoom, follow=crowd[0])
    if time_of_day == "dusk":
        stage.add(pc.DayNight(120, hour=17))
    elif time_of_day == "night":
        stage.add(pc.Tint(MIDNIGHT))
        level.lamps.extend([torch, *(pc.Lamp(x, y, torch.radius) for x, y in scatter(20, area, 2))])

    def game(frame):
        stage.update(1 / 60)
        torch.x, torch.y = crowd[0].rect.center = stroll(frame, area)
        group.draw(target)

    return game


def their_town(path, target, time_of_day, zoom=1, scale=1):
    tmx = pytmx.load_pygame(str(path))
    tmx.images = [image and pygame.transform.scale_by(image, scale) for image in tmx.images]
    tmx.tilewidth *= scale
    tmx.tileheight *= scale
    area = pygame.Rect(0, 0, tmx.width * tmx.tilewidth, tmx.height * tmx.tileheight)
    canvas = target if zoom == 1 else pygame.Surface([-(-side // zoom) for side in target.size]).convert()
    data = Clocked(tmx)
    view = pyscroll.BufferedRenderer(data, canvas.size)
    crowd = crowd_of(units(20 * scale, 1, 1), scatter(30, area, 1))
    group = pyscroll.PyscrollGroup(view, crowd, default_layer=min(2, len(tmx.layers) - 2))
    light, lamps = HandLight(canvas, 48 * scale), scatter(20, area, 2)

    def game(frame):
        data.now = frame * 1000 / 60
        crowd[0].rect.center = stroll(frame, area)
        group.center(crowd[0].rect.center)
        group.draw(canvas)
        if time_of_day == "dusk":
            light.draw(evening(frame))
        elif time_of_day == "night":
            left, top = view.get_center_offset()
            light.draw(MIDNIGHT, [*lamps, crowd[0].rect.center], (-left, -top))
        if zoom != 1:
            pygame.transform.scale(canvas, target.size, target)

    return game


def geometric_mean(values):
    return np.exp(np.log(values).mean(axis=0))


def towns(name, paths):
    means, slowest = [], []
    for size, zoom in ((1280, 720), 3), ((1920, 1080), 4):
        target = screen(size)
        for path in paths:
            for time_of_day in ("day", "dusk", "night"):
                times = play(*(side(path, target, time_of_day, zoom) for side in (our_town, their_town)))
                means.append(times.mean(axis=1))
                slowest.append(np.percentile(times, 99, axis=1))
    worst = max(means, key=lambda pair: pair[0] / pair[1])
    for case, (ours, theirs), target_ratio in (
        (f"{name}, zoomed to 720p and 1080p, by day, at dusk and at night", geometric_mean(means), 2),
        ("The same: 99th percentile", geometric_mean(slowest), 1.5),
        ("The same: our worst scene", worst, 1.5),
    ):
        yield Row(case, ours, "pyscroll and a light map", theirs, faster=target_ratio)


def enlarged(name, paths):
    target = screen((1280, 720))
    for time_of_day in ("day", "night"):
        means = [
            play(*(side(path, target, time_of_day, scale=4) for side in (our_town, their_town))).mean(axis=1)
            for path in paths
        ]
        ours, theirs = geometric_mean(means)
        case = f"{name} at `scale=4`, 720p, {time_of_day}"
        yield Row(case, ours, "pyscroll on enlarged tiles", theirs, faster=1)


def battle(folder, lamp_count, lamps_move):
    """An isometric wood at dusk, with 300 units that walk among its trees."""
    target, stage = screen((1280, 720)), pc.Stage()
    level = pc.load_map(write_forest(folder), stage=stage)
    view = target.get_rect(center=level.rect.center)
    plain, places = units(32, 1, 1), scatter(300, view, 3)
    # The peer's ground is one still picture, and its trees are plain Surfaces.
    ground = pygame.Surface(level.rect.size).convert()
    level.draw(ground, layers="ground")
    trees = []
    for item in level.tmx.objects:
        trees += crowd_of(level.image_of(item).still().convert_alpha(), [(0, 0)])
        trees[-1].rect.midbottom = item.x, item.y
    trees = [tree for tree in trees if tree.rect.colliderect(view.inflate(80, 80))]
    theirs, light = crowd_of(plain, places), HandLight(target, 64)
    ours = crowd_of(pc.load(plain, stage=stage).surface, places)
    spots = scatter(lamp_count, view, 4)
    level.lamps.extend(pc.Lamp(x, y, 64) for x, y in spots)
    stage.add(pc.DayNight(240, hour=19))
    group = pc.MapGroup(level, ours, sort_with="trees")

    def walk(crowd, frame):
        step = 1 if frame // 40 % 2 else -1
        for unit in crowd:
            unit.rect.move_ip(step, step)
            step = -step
        return view.x + round(30 * math.sin(frame / 50)), view.y

    def our_game(frame):
        stage.update(1 / 60)
        group.camera = walk(ours, frame)
        for lamp, unit in zip(level.lamps, ours, strict=False) if lamps_move else ():
            lamp.x, lamp.y = unit.rect.center
        group.draw(target)

    def their_game(frame):
        left, top = walk(theirs, frame)
        target.blit(ground, (-left, -top))
        ordered = sorted(theirs + trees, key=lambda sprite: sprite.rect.bottom)
        target.fblits([(sprite.image, sprite.rect.move(-left, -top)) for sprite in ordered])
        lamps = [unit.rect.center for unit in theirs[:lamp_count]] if lamps_move else spots
        light.draw(evening(frame), lamps, (left, top))

    cost, peer = play(our_game, their_game).mean(axis=1)
    lamps = f"{lamp_count} {'moving ' if lamps_move else ''}lamps"
    case = f"Isometric, 720p, 300 units among {len(trees)} trees, {lamps}, at dusk"
    return Row(case, cost, "still ground, sorted `fblits` and a light map", peer, within=1.2)


def run():
    with TemporaryDirectory() as name:
        folder = Path(name)
        real = sorted(TOWNS.glob("*.tmx"))
        name, paths = (
            ("Tuxemon's maps", real) if real else ("A generated map", [write_map(folder, 64, "frames")])
        )
        yield from towns(name, paths)
        yield from enlarged(name, paths)
        yield battle(folder, 69, lamps_move=False)
        yield battle(folder, 100, lamps_move=True)

"""Draws the manual's picture of a lit scene: `python -m docs.examples.source.lamps`."""

import pygame

import pygame_cycle as pc

from .record import ROOT

VIEW, ZOOM = (136, 110), 2


def person(feet):
    sprite = pygame.sprite.Sprite()
    sprite.image = pygame.Surface((7, 14), pygame.SRCALPHA)
    pygame.draw.rect(sprite.image, "#f8f8ff", (0, 5, 7, 9), border_radius=2)
    pygame.draw.circle(sprite.image, "#6c3c28", (3.5, 3), 3)
    sprite.rect = sprite.image.get_rect(midbottom=feet)
    return sprite


def draw():
    stage = pc.Stage()
    level = pc.load_map(ROOT / "assets" / "harbour.tmx", stage=stage)
    people = [person(feet) for feet in ((590, 146), (638, 122), (620, 168))]
    group = pc.MapGroup(level, people, sort_with="scenery", zoom=ZOOM)
    group.camera = (530, 98)
    level.lamps.clear()
    level.lamps.append(pc.Lamp(*people[0].rect.center, 44, color="#ffb060", flicker=0.5))
    stage.add(pc.DayNight(240))
    width, height = VIEW[0] * ZOOM, VIEW[1] * ZOOM
    picture = pygame.Surface((3 * width + 8, height))
    for at, hour in enumerate((12, 18.5, 0)):
        stage.hour = hour
        group.draw(picture.subsurface(at * (width + 4), 0, width, height))
    pygame.image.save(picture, ROOT / "docs" / "images" / "lamps.png")


if __name__ == "__main__":
    draw()

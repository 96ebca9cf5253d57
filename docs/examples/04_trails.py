"""The usual faint veil leaves a residue for ever. A Trail leaves nothing."""

import math
from pathlib import Path

import pygame
from pygame import Vector2

import pygame_cycle as pc

ART = Path(__file__).parent / "art"
INK = ["#203070", "#2c58a8", "#4088d0", "#68b0e4", "#90ccf0", "#b4e0f4"]

pygame.init()
pygame.display.set_caption("Trails")
screen = pygame.display.set_mode((240, 135), pygame.SCALED | pygame.RESIZABLE)

pond, skater, captions = (pygame.image.load(ART / f"{n}.png") for n in ("pond", "skater", "pond_captions"))
veiled, veil = pond.convert(), pond.convert()
veil.set_alpha(10)
trail = pc.Trail(pond.size, INK, lifetime=1.2)


def place(seconds):
    """Skate a figure of five loops in four seconds, then rest for two."""
    angle = 180 * (1 - math.cos(math.pi * min(seconds % 6 / 4, 1)))
    return Vector2(60, 71) + Vector2(0, 24).rotate(angle) + Vector2(0, 14).rotate(-4 * angle)


clock, here = pygame.Clock(), place(0)
while not pygame.event.get(pygame.QUIT):
    pc.update(clock.tick(60) / 1000)
    last, here = here, place(pc.default_stage.time)
    veiled.blit(veil, (0, 0))
    if here != last:
        pygame.draw.line(veiled, INK[0], last, here, 3)
        trail.line(last, here, radius=1)
    screen.fblits([(veiled, (0, 0)), (pond, (120, 0))])
    trail.draw(screen, camera=(-120, 0))
    screen.fblits([(skater, (here.x + left - 6, here.y - 14)) for left in (0, 120)])
    screen.blit(captions, (0, 0))
    pygame.display.flip()

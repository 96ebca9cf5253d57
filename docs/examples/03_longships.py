"""Four teams from one red sprite, with the classic tables."""

import math
from pathlib import Path

import pygame

import pygame_cycle as pc

ART = Path(__file__).parent / "art"
PLACES = [(3, 57), (61, 77), (120, 54), (179, 74)]

pygame.init()
pygame.display.set_caption("Longships")
screen = pygame.display.set_mode((240, 135), pygame.SCALED | pygame.RESIZABLE)

fjord = pc.load(ART / "fjord.png")  # fjord.cycle.toml moves the water

red = pc.load(ART / "longship.png")
ships = [red] + [red.remap(pc.COLOR_FROM, table) for table in (pc.GREEN, pc.YELLOW, pc.BLUE)]

clock = pygame.Clock()
while not pygame.event.get(pygame.QUIT):
    pc.update(clock.tick(60) / 1000)
    screen.blit(fjord.surface, (0, 0))
    for ship, (x, y) in zip(ships, PLACES, strict=True):
        bob = round(1.4 * math.sin(math.pi * pc.default_stage.time + x))
        screen.blit(ship.surface, (x, y + bob))
    pygame.display.flip()

"""Rain and lightning as the NES made them: one 8-bit picture, and four entries that change."""

from pathlib import Path

import pygame

import pygame_cycle as pc

ART = Path(__file__).parent / "art"
SKY, RAIN, BOLT = 1, [2, 3], 4

pygame.init()
pygame.display.set_caption("Storm")
screen = pygame.display.set_mode((240, 135), pygame.SCALED | pygame.RESIZABLE)

# Every raindrop and the bolt are in the picture all the time. They hide by taking the sky's colour.
castle = pc.load(ART / "castle.png")
castle.palette.add(pc.Storm(rain=RAIN, bolt=BOLT, sky=SKY, interval=(2, 5), seed=1, sky_color="#8890e0"))
assert castle.surface.get_bitsize() == 8

clock = pygame.Clock()
while not pygame.event.get(pygame.QUIT):
    pc.update(clock.tick(60) / 1000)
    screen.blit(castle.surface, (0, 0))
    pygame.display.flip()

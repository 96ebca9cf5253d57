"""One picture and one rate: cycled in steps on the left, and with BlendShift on the right."""

from pathlib import Path

import pygame

import pygame_cycle as pc

ART = Path(__file__).parent / "art"
LAVA = range(1, 9)

pygame.init()
pygame.display.set_caption("BlendShift")
screen = pygame.display.set_mode((240, 135), pygame.SCALED | pygame.RESIZABLE)

cave = pc.load(ART / "lava.png")
captions = pygame.image.load(ART / "lava_captions.png")

# Variants share the pixels, and each takes effects of its own.
stepped, blended = cave.variant(), cave.variant()
stepped.palette.add(pc.Cycle(LAVA, rate=4))
blended.palette.add(pc.Cycle(LAVA, rate=4, blend=True))

clock = pygame.Clock()
while not pygame.event.get(pygame.QUIT):
    pc.update(clock.tick(60) / 1000)
    screen.blit(stepped.surface, (0, 0))
    screen.blit(blended.surface, (120, 0))
    screen.blit(captions, (0, 0))
    pygame.display.flip()

"""Runes painted in mask colours, and clouds moved by a second picture."""

from pathlib import Path

import pygame

import pygame_cycle as pc

ART = Path(__file__).parent / "art"
GLOW = ["#FFFFFF", "#79f9f7", "#3ed4a4", "#2db19a", "#359399", "#317a85", "#275d65", "#254953"]

pygame.init()
pygame.display.set_caption("Monolith")
screen = pygame.display.set_mode((240, 135), pygame.SCALED | pygame.RESIZABLE)

scene = pc.load(ART / "monolith.png", mask=ART / "monolith_clouds.png")

# The ring is painted #F000FF, and shows each colour of the list for 300 ms.
scene.palette.add(pc.Track("#F000FF", GLOW, rate=1 / 0.3))
# The runes are #F010FF to #F080FF. Each has the list one step later than the last.
for n in range(1, 9):
    scene.palette.add(pc.Track((240, 16 * n, 255), GLOW[-n:] + GLOW[:-n], rate=1 / 0.3))

# The mask is painted in three ramps of eight: for the clouds' shade, body and rim.
ramps = pc.load_colors(ART / "cloud_ramps.png")
for first in 0, 8, 16:
    scene.palette.add(pc.Cycle(ramps[first : first + 8], rate=1 / 0.3, blend=True))

clock = pygame.Clock()
while not pygame.event.get(pygame.QUIT):
    pc.update(clock.tick(60) / 1000)
    screen.blit(scene.surface, (0, 0))
    pygame.display.flip()

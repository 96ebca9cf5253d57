"""A day in twelve seconds: windows that come on at dusk, and ready-made cycles."""

from pathlib import Path

import pygame

import pygame_cycle as pc

ART = Path(__file__).parent / "art"
WINDOWS, LAMPS, STARS, REFLECTIONS = range(1, 5), 5, 6, [7, 8]
BEACONS, NEON, TRAFFIC, RIVER = [9, 10], range(11, 16), range(16, 24), range(24, 32)
LIGHT = {5: "#46508c", 6.5: "#ffb8c8", 8: "white", 16.5: "white", 18: "#ff9c98", 20: "#46508c"}

pygame.init()
pygame.display.set_caption("City lights")
screen = pygame.display.set_mode((240, 135), pygame.SCALED | pygame.RESIZABLE)

city = pc.load(ART / "city.png")
city.palette.add(
    pc.Preset("beacon", BEACONS),
    pc.Preset("neon", NEON, rate=2.5),
    pc.Preset("traffic", TRAFFIC, rate=6),
    pc.Preset("water", RIVER),
    pc.Cycle(REFLECTIONS, rate=3),
    # Glowing entries ignore the night. By day, those with `off` show that colour.
    pc.Glow([*BEACONS, *NEON, *TRAFFIC]),
    pc.Glow(WINDOWS, off="#44587c"),
    pc.Glow(LAMPS, off="#d0c4b8"),
    pc.Glow(STARS, off="#68a8e8"),
    pc.Glow(REFLECTIONS, off="#2860b0"),
)
pc.default_stage.add(pc.DayNight(length=12, hour=16, keyframes=LIGHT))

clock = pygame.Clock()
while not pygame.event.get(pygame.QUIT):
    pc.update(clock.tick(60) / 1000)
    screen.blit(city.surface, (0, 0))
    pygame.display.flip()

import pygame

import pygame_cycle as pc

ART = "docs/examples/art/"

screen = pygame.display.set_mode((240, 135), pygame.SCALED)
clock = pygame.Clock()

river = pc.Flow(pc.Hue("#3470c4"), direction="down", speed=16)
meadow = pc.load(ART + "meadow.png", motion=[river]).surface
art = pc.load(ART + "knight.png")
cloth = pc.Hue("#d83040", within=15)
knight = art.surface
blue_knight = art.remap(cloth, "royalblue").surface
gold_knight = art.remap(cloth, "gold").surface
player = knight.get_frect(center=(98, 74))
rivals = [(blue_knight, (174, 62)), (gold_knight, (190, 72))]

light = pc.LightMap()
light.add(pc.DayNight(60, hour=22))
lantern = pc.Lamp(0, 0, radius=56, color="#ffd090", flicker=0.3)
light.lamps.append(lantern)
light.lamps.append(pc.Lamp(52, 54, radius=30, color="#ffb060"))
light.lamps.append(pc.Lamp(186, 74, radius=34))

while not pygame.event.get(pygame.QUIT):
    seconds = clock.tick(60) / 1000
    pc.update(seconds)
    keys = pygame.key.get_pressed()
    player.x += (keys[pygame.K_RIGHT] - keys[pygame.K_LEFT]) * 60 * seconds
    player.y += (keys[pygame.K_DOWN] - keys[pygame.K_UP]) * 60 * seconds

    screen.blit(meadow, (0, 0))
    screen.blits(rivals)
    screen.blit(knight, player)
    lantern.x, lantern.y = player.center
    light.draw(screen)
    pygame.display.flip()

"""A shadow layer in a blend mode, beside the same map with a normal one.

The maps and the camera are those of `bench_maps`.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

import pygame

import pygame_cycle as pc

from .bench_maps import FULL_HD, SMALL, Ours, scroll
from .scenes import NIGHT, in_mode, screen, write_map
from .timing import Row


class Group(Ours):
    """The shadows fall on sprites, so they are blended at every frame."""

    def __init__(self, path, target):
        super().__init__(path, target)
        walker = pygame.sprite.Sprite()
        walker.image, walker.rect = pygame.Surface((16, 16)), pygame.Rect(99, 99, 16, 16)
        self.group = pc.MapGroup(self.level, [walker], layer="things")

    def __call__(self, camera):
        self.stage.update(1 / 60)
        self.group.camera = camera
        self.group.draw(self.target)


def compare(case, path, make, mode="multiply", within=1.5):
    blended = in_mode(path, mode)
    ours, normal = scroll(lambda: make(blended), lambda: make(path))[:, 0]
    return Row(f"Shadows in `{mode}`: {case}", ours, "normal shadows", normal, within=within)


def cases(still, cycles, size):
    target, name = screen(size), f"{size[0]}x{size[1]}"
    yield compare(f"still, {name}", still, lambda path: Ours(path, target))
    yield compare(f"cycling at night, {name}", cycles, lambda path: Ours(path, target, pc.Tint(NIGHT)))
    yield compare(f"over sprites, {name}", cycles, lambda path: Group(path, target))


def run():
    with TemporaryDirectory() as name:
        still, cycles = (write_map(Path(name), 256, water, shadows=True) for water in ("still", "cycles"))
        yield from cases(still, cycles, FULL_HD)
        yield from cases(still, cycles, SMALL)
        target = screen(SMALL)
        floating = still.with_stem("floating")
        floating.write_text(still.read_text().replace('name="ground"', 'name="ground" visible="0"'))
        yield compare("no ground under them, 480x270", floating, lambda path: Ours(path, target))
        yield compare("cycling, 480x270", cycles, lambda path: Ours(path, target), "overlay", None)
        yield compare("over sprites, 480x270", cycles, lambda path: Group(path, target), "overlay", None)

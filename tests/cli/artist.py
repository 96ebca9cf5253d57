"""Works the editor's window by posted events, and reads its screen."""

from pathlib import Path

import numpy as np
import pygame

import pygame_cycle as pc
from pygame_cycle.cli.arguments import parser
from pygame_cycle.cli.view import editor_for
from pygame_cycle.cli.viewer.window import Viewer
from pygame_cycle.formats.sidecar import read_tables
from tests.cli import samples as s

SHIFT, CTRL = pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL
WATER = np.array([(20, 60, 160, 255), (30, 80, 180, 255), (50, 100, 200, 255)], np.uint8)


def two_pools(sidecar=""):
    """16x12: pools of the same blues on the left and the right of a red wall."""
    pixels = WATER[np.random.default_rng(1).integers(0, 3, (12, 16))]
    pixels[:, 7:9] = 200, 40, 30, 255
    s.true_color(pixels, sidecar)
    return pixels


def in_game(path, seconds=0, night=False):
    stage = pc.Stage()
    loaded = pc.load_map(path, stage=stage) if path.endswith(".tmx") else pc.load(path, stage=stage)
    if night:
        stage.add(pc.Tint("#46508c"))
    stage.time = seconds
    still = loaded.still()
    return np.frombuffer(pygame.image.tobytes(still, "RGBA"), np.uint8).reshape(still.height, still.width, 4)


def saved(name="art"):
    return read_tables(Path(f"{name}.cycle.toml").read_text(encoding="utf-8-sig"))


class Artist:
    def __init__(self, *words):
        self.editor = editor_for(parser().parse_args(["view", *map(str, words)]))
        pygame.display.init()
        self.viewer = Viewer(self.editor)
        self.viewer.frame(0)

    def resize(self, *size):
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self.settle()

    def close(self):
        self.editor.preview.close()
        pygame.display.quit()

    def post(self, kind, **details):
        pygame.event.post(pygame.Event(kind, **details))
        self.viewer.frame(0)

    def settle(self):
        self.viewer.frame(0)
        self.editor.preview.follow(self.editor.draft, wait=True)
        self.viewer.frame(0)

    def press(self, *names, held=0):
        for name in names:
            self.post(pygame.KEYDOWN, key=pygame.key.key_code(name), mod=held, unicode="")
            self.post(pygame.KEYUP, key=pygame.key.key_code(name), mod=0)
        self.settle()

    def move(self, point, rel=(0, 0), buttons=(0, 0, 0)):
        self.post(pygame.MOUSEMOTION, pos=point, rel=rel, buttons=buttons)

    def drag(self, start, *points, held=0):
        pygame.event.post(pygame.Event(pygame.KEYUP, key=pygame.K_LSHIFT, mod=held))
        self.post(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
        for point in points:
            self.move(point, buttons=(1, 0, 0))
        self.post(pygame.MOUSEBUTTONUP, pos=[start, *points][-1], button=1)
        self.settle()

    def widget(self, label):
        if self.viewer.dialogs.is_open:
            return self.viewer.dialogs.buttons[label]
        return next(form.widgets[label] for form in self.viewer.forms if label in form.widgets)

    def click(self, *labels):
        for label in labels:
            self.drag(self.widget(label).rect.center)

    def slide(self, label, *parts):
        rect = self.widget(label).rect
        self.drag(*[(round(rect.x + 7 + part * (rect.w - 14)), rect.centery) for part in parts])

    def choose(self, position):
        self.drag(self.widget("Effects").item_list[position]["button_element"].rect.center)

    def export(self):
        self.viewer.commands.press("ctrl+e")
        self.viewer.commands.export.thread.join()
        self.settle()

    def wait(self, seconds):
        for _ in range(4):
            self.viewer.frame(seconds / 4)
        self.settle()

    def pixel(self, x, y):
        return self.viewer.camera.on_screen(pygame.Rect(x, y, 1, 1)).center

    def color(self, point):
        return (*self.viewer.screen.get_at(point)[:3], 255)

    def picture(self):
        width, height = self.viewer.camera.size
        return np.array([[self.color(self.pixel(x, y)) for x in range(width)] for y in range(height)])

    @property
    def message(self):
        return self.viewer.commands.message[0]

"""Works the editor's window by posted events, and reads its screen."""

import numpy as np
import pygame

from pygame_cycle.cli.arguments import parser
from pygame_cycle.cli.view import editor_for
from pygame_cycle.cli.viewer.window import Viewer

SHIFT, CTRL = pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL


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

"""`pygame-cycle view`."""

import os
from argparse import Namespace
from functools import partial

import pygame

from ..formats.files import checked_path
from .opening import open_document
from .sidecars import note_misnamed
from .viewer.editor import Editor
from .viewer.window import Viewer

_SCREENLESS = ("dummy", "offscreen", "evdev")


def run(arguments: Namespace) -> None:
    editor = Editor(partial(open_document, arguments), arguments.mask and checked_path(arguments.mask))
    note_misnamed(editor.preview.document)
    os.environ.setdefault("XDG_RUNTIME_DIR", os.devnull)  # Without one, SDL's search for Wayland complains.
    try:
        pygame.display.init()
        if pygame.display.get_driver() in _SCREENLESS:
            raise pygame.error("no display was found")
        viewer = Viewer(editor)
        clock = pygame.time.Clock()
        while viewer.frame(clock.tick(60) / 1000):
            pass
    except pygame.error as error:
        raise ValueError(f"view needs a screen ({error}). Without one, use pygame-cycle render.") from None
    finally:
        editor.preview.close()
        pygame.quit()

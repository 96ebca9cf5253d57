"""`pygame-cycle view`."""

import os
from argparse import Namespace
from functools import partial

import pygame

from ..formats.files import checked_path
from .opening import open_art
from .sidecars import note_misnamed
from .terminal import note
from .viewer.editor import Editor
from .viewer.window import Viewer

_SCREENLESS = ("dummy", "offscreen", "evdev")


def editor_for(arguments: Namespace) -> Editor:
    return Editor(partial(open_art, arguments), arguments.mask and checked_path(arguments.mask))


def show(viewer: Viewer) -> None:
    """Run the window until it is closed."""
    clock = pygame.time.Clock()
    while viewer.commands.is_open:
        try:
            viewer.frame(clock.tick(60) / 1000)
        except KeyboardInterrupt:
            has_work = viewer.editor.is_unsaved or viewer.editor.state.has_loose_paint
            if viewer.dialogs.is_open or not has_work:
                raise
            note("There is unsaved work. Answer in the window, or press Ctrl+C again to discard it.")
            viewer.commands.quit()


def run(arguments: Namespace) -> None:
    editor = editor_for(arguments)
    note_misnamed(editor.preview.document)
    os.environ.setdefault("XDG_RUNTIME_DIR", os.devnull)  # Without one, SDL's search for Wayland complains.
    try:
        pygame.display.init()
        if pygame.display.get_driver() in _SCREENLESS:
            raise pygame.error("no display was found")
        show(Viewer(editor))
    except pygame.error as error:
        raise ValueError(f"view needs a screen ({error}). Without one, use pygame-cycle render.") from None
    finally:
        editor.preview.close()
        pygame.quit()

"""`pygame-cycle view`."""

import os
from argparse import Namespace
from functools import partial
from pathlib import Path

import pygame

from ..formats.files import SUFFIX, checked_path
from ..formats.sidecar import Sidecar
from ..formats.typed import typed_transparent
from .document import Document
from .opening import open_document
from .sidecars import note_misnamed
from .terminal import note
from .viewer.editor import Editor
from .viewer.set_document import SetDocument, is_set
from .viewer.window import Viewer

_SCREENLESS = ("dummy", "offscreen", "evdev")
_FOR_ONE_PICTURE = ("tag", "layers", "slice", "mask", "alpha_entries")


def editor_for(arguments: Namespace) -> Editor:
    return Editor(partial(_open, arguments), arguments.mask and checked_path(arguments.mask))


def _open(arguments: Namespace, sidecar: Sidecar | None) -> Document:
    paths = _paths([arguments.file, *arguments.more])
    if not is_set(paths):
        return open_document(Namespace(**vars(arguments) | {"file": paths[0]}), sidecar)
    if given := [name.replace("_", "-") for name in _FOR_ONE_PICTURE if getattr(arguments, name)]:
        raise ValueError(
            f"--{given[0]} is for one picture. Put it in the [image] table of the set's sidecar."
        )
    transparent = None if arguments.transparent is None else typed_transparent(arguments.transparent)
    return SetDocument(paths, {"transparent": transparent}, sidecar)


def _paths(given: list[Path]) -> list[Path]:
    """Windows leaves a pattern such as knight_* to the program. One may also match the set's sidecar."""
    paths: list[Path] = []
    for path in given:
        matches = sorted(path.parent.glob(path.name)) if "*" in path.name else []
        paths += matches or [checked_path(path if path.name else path.absolute())]
    return [path for path in paths if not path.name.lower().endswith(SUFFIX)] or paths[:1]


def show(viewer: Viewer) -> None:
    """Run the window until it is closed."""
    clock = pygame.time.Clock()
    while viewer.commands.is_open:
        try:
            viewer.frame(clock.tick(60) / 1000)
        except KeyboardInterrupt:
            if viewer.dialogs.is_open or not viewer.editor.is_unsaved:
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

"""The bottom of the window: the clock, the zoom, undo, and saving."""

from functools import partial

import pygame

from .camera import Camera
from .commands import Commands
from .editor import Editor
from .form import GAP, ROW, Form
from .theme import MARGIN

BAR_HEIGHT = 48
_FIXED_WIDTH = 800
"""What all but the slider takes."""


def lay_out_bar(form: Form, rect: pygame.Rect, editor: Editor, camera: Camera, commands: Commands) -> None:
    form.clear()
    preview = editor.preview
    last = pygame.Rect(rect.x + MARGIN - GAP, rect.centery - ROW // 2, 0, ROW)

    def box(width: int, space: int = 0) -> pygame.Rect:
        last.update(last.right + GAP + space, last.y, width, ROW)
        return last.copy()

    def hour() -> float:
        return 12 if preview.hour is None else preview.hour

    def clock() -> str:
        return "Hour" if preview.hour is None else f"Hour {int(hour())}:{round(hour() % 1 * 60):02}"

    slider_width = min(rect.w - _FIXED_WIDTH, 280)
    spare = rect.w - _FIXED_WIDTH - slider_width
    form.button(
        box(64), "Pause", preview.toggle_pause, "Stop or start the clock (Space).", lambda: preview.paused
    )
    form.label(box(80, 12), clock, "#value")
    form.slider(box(slider_width, 4).inflate(0, -12), "Hour", (0, 24, 0.25), hour, preview.set_hour)
    form.button(
        box(72),
        "As saved",
        partial(preview.set_hour, None),
        "Show the file's own light again (N).",
        bool,
        lambda: preview.hour is not None,
    )
    form.button(box(28, 16 + spare // 2), "-", partial(camera.zoom_by, -1), "Zoom out. Or turn the wheel.")
    form.button(
        box(28), "+", partial(camera.zoom_by, 1), "Zoom in. Drag with the right button to move about."
    )
    form.button(box(40), "Fit", camera.fit, "Show all of it (0).")
    form.label(box(52), lambda: f"{camera.zoom:.0%}")
    form.button(
        box(64, 8 + spare - spare // 2), "Undo", editor.undo, "Undo (Ctrl+Z).", bool, lambda: editor.can_undo
    )
    form.button(box(64), "Redo", editor.redo, "Redo (Ctrl+Y).", bool, lambda: editor.can_redo)
    form.button(
        box(100, 12),
        "Export GIF",
        commands.export_gif,
        "Write a GIF of what you see, beside the art (Ctrl+E).",
        bool,
        lambda: not commands.export,
    )
    form.button(
        box(88),
        "Save",
        commands.save,
        f"Save the effects as {editor.saved.path.name} (Ctrl+S).",
        lambda: editor.is_unsaved,
    )

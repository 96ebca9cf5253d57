"""What the keys and the bottom bar do: saving, quitting, exporting and playing, and what is said about it."""

from functools import partial
from pathlib import Path

import pygame

from ..set_document import SetDocument
from ..terminal import describe_error, say
from .camera import Camera
from .dialogs import Dialogs
from .editor import NIGHT, Editor
from .form import Action
from .gif_export import GifExport, GifView
from .picking import Pick
from .team_strip import TeamStrip
from .watching import FileWatcher

_NOTICE_SECONDS = 4
_LARGEST_TEAM = 256
"""In a GIF of eight teams, a larger figure is shrunk to about this many pixels."""
_LOOSE_PAINT = "The pixels that you picked have no effect yet. To save them, give them one, such as Flow."
_ALSO = {
    "=": "+",
    "[+]": "+",
    "[-]": "-",
    "backspace": "delete",
    "enter": "return",
    "ctrl+shift+z": "ctrl+y",
    "ctrl+q": "q",
}


class Commands:
    def __init__(self, editor: Editor, camera: Camera, strip: TeamStrip, dialogs: Dialogs) -> None:
        self.is_open = True
        self.is_highlighting = True
        self.export: GifExport | None = None
        self._editor = editor
        self._camera = camera
        self._strip = strip
        self._dialogs = dialogs
        self._watcher = FileWatcher(editor.files)
        self._fault = ""
        """Why the files on disk cannot be loaded."""
        self._notice = "", False
        self._notice_left = 0.0
        preview = editor.preview
        self._keys: dict[str, Action] = {
            "ctrl+s": self.save,
            "ctrl+z": editor.undo,
            "ctrl+y": editor.redo,
            "ctrl+e": self.export_gif,
            "delete": editor.delete,
            "escape": lambda: editor.pick_anew(Pick()),
            "return": partial(editor.add, "cycle"),
            "o": editor.order_pick,
            "c": self.copy,
            "h": self.toggle_highlight,
            "space": preview.toggle_pause,
            ",": partial(preview.step, -1),
            ".": partial(preview.step, 1),
            "s": partial(self.change_speed, -1),
            "f": partial(self.change_speed, 1),
            "b": self.next_blend,
            "[": partial(self.change_hour, -1),
            "]": partial(self.change_hour, 1),
            "n": self.toggle_night,
            "-": partial(camera.zoom_by, -1),
            "+": partial(camera.zoom_by, 1),
            "0": camera.fit,
            "q": self.quit,
        }

    def press(self, *names: str) -> None:
        """Do what the first of these names for a key does, if any does anything."""
        known = (self._keys.get(_ALSO.get(name, name)) for name in names)
        if action := next(filter(None, known), None):
            action()

    def tell(self, text: str, is_bad: bool = False) -> None:
        self._notice = text, is_bad
        self._notice_left = _NOTICE_SECONDS + len(text) / 30

    def dismiss_fault(self) -> None:
        """Take a refusal off the screen, since the artist has gone on to something else."""
        if self._notice[1]:
            self._notice_left = 0

    @property
    def message(self) -> tuple[str, bool]:
        """What to show over the picture, and whether it is a fault."""
        preview = self._editor.preview
        if self._fault:
            return f"{self._fault}\nThis is the last version that loaded.", True
        if self._notice_left > 0:
            return self._notice
        if fault := self._editor.fault:
            remedy = (
                "Change or delete that effect in the list." + " Ctrl+Z goes back." * self._editor.can_undo
            )
            return f"{fault}\n{remedy}", True
        if self.export:
            return f"Writing {self.export.path.name} ...", False
        if any("moves nothing" in warning for warning in preview.warnings):
            return (
                "A motion moves nothing: its pixels are too plain. Pick more shades, or another direction.",
                True,
            )
        return "", False

    def poll(self, dt: float) -> None:
        self._notice_left -= dt
        if self._watcher.poll(dt, bool(self._fault)):
            self._reload(keep_work=True)
        if self.export and not self.export.thread.is_alive():
            export, self.export = self.export, None
            self.tell(export.error or f"Wrote {export.path.name}.{export.note}", bool(export.error))

    def _reload(self, keep_work: bool) -> None:
        editor = self._editor
        try:
            editor.reload(keep_work)
        except (ValueError, OSError) as error:
            self._fault = describe_error(error)
            return
        self._fault = ""
        self._watcher.watch(editor.files)
        is_apart = editor.is_changed_on_disk()
        self.tell(
            f"{editor.saved.path.name} has changed on disk. Your work here is kept."
            if is_apart
            else "Reloaded."
        )

    def save(self, then: Action = bool) -> None:
        editor = self._editor
        if editor.would_erase():
            self._dialogs.ask(
                "Changed on disk",
                f"Another program has changed {editor.saved.path.name}, or a mask of it, since you opened it. "
                "Save mine erases that change.",
                {
                    "Save mine": partial(self._write, then),
                    "Load theirs": partial(self._reload, keep_work=False),
                },
            )
        elif editor.is_unsaved:
            self._write(then)
        elif editor.state.has_loose_paint:
            self.tell(_LOOSE_PAINT, is_bad=True)
        else:
            self.tell("There is nothing new to save.")

    def _write(self, then: Action) -> None:
        self._editor.save()
        files = list(self._editor.saved.files)
        self._watcher.accept([*files, *filter(Path.is_dir, self._editor.files)])
        self._fault = ""
        words = f"Saved {', '.join(path.name for path in reversed(files))}."
        document = self._editor.art.document
        if isinstance(document, SetDocument) and document.is_list:
            words += f' A game loads it with pc.load_set(files, sidecar="{files[-1].name}").'
        self.tell(words)
        then()

    def quit(self) -> None:
        close = partial(setattr, self, "is_open", False)
        if self._editor.is_unsaved:
            question = f"Your changes to {self._editor.saved.path.name} are not saved."
            self._dialogs.ask(
                "Unsaved work", question, {"Save and quit": partial(self.save, self.quit), "Discard": close}
            )
        elif self._editor.state.has_loose_paint:
            self._dialogs.ask("Unsaved work", _LOOSE_PAINT, {"Discard": close})
        elif self.export:
            self._dialogs.ask(
                "Still writing", f"{self.export.path.name} is not finished.", {"Quit anyway": close}
            )
        else:
            close()

    def export_gif(self) -> None:
        if self.export is None:
            self.export = GifExport(self._editor, self._gif_view())
            self._notice_left = 0

    def _gif_view(self) -> GifView:
        """Return what is to be seen: the eight teams, or the part of the art that is in view."""
        if self._strip.is_shown:
            area = self._strip.figure()
            return GifView(area, max(max(area.size) // _LARGEST_TEAM, 1), in_teams=True)
        return GifView(self._camera.area, self._camera.step)

    def copy(self) -> None:
        """Copy the chosen effect's lines, for a `cycle` property in Tiled or for another sidecar."""
        if (effect := self._editor.effect) is None:
            raise ValueError("Choose an effect in the list first.")
        say(effect.text)
        try:
            pygame.scrap.put_text(f"\n{effect.text}\n")
        except pygame.error:
            self.tell("Its lines are printed in the terminal.")
        else:
            self.tell("Its lines are copied.")

    def toggle_highlight(self) -> None:
        self.is_highlighting = not self.is_highlighting
        self.tell(
            "Picked pixels light up."
            if self.is_highlighting
            else "Picked pixels no longer light up. H turns that back on."
        )

    def change_speed(self, steps: int) -> None:
        self._editor.preview.change_speed(steps)
        self.tell(f"Playing at {self._editor.preview.speed:g} times the speed.")

    def next_blend(self) -> None:
        self._editor.preview.next_blend()
        shown = {None: "as saved", True: "smooth", False: "in steps"}[self._editor.preview.blend]
        self.tell(f"Showing every cycle {shown}.")

    def change_hour(self, hours: int) -> None:
        hour = self._editor.preview.hour
        self._editor.preview.set_hour(((12 if hour is None else hour) + hours) % 24)

    def toggle_night(self) -> None:
        self._editor.preview.set_hour(NIGHT if self._editor.preview.hour is None else None)

"""The window: where its parts lie, and which of them each event is for."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager

import pygame
import pygame_gui as gui

from ..terminal import describe_error
from . import effects_panel, pick_panel, team_strip
from .bottom_bar import BAR_HEIGHT, lay_out_bar
from .camera import Camera
from .commands import Commands
from .dialogs import Dialogs
from .editor import Editor
from .form import Form
from .kinds import kind_of
from .picking import Pick, Pixel
from .picture_view import PictureView
from .theme import ACCENT, ALARM, BACKDROP, LINE, MARGIN, PANEL, TEXT, WIDGETS, Pen
from .tools import TOOLS, Point, Tools

SIZE, SMALLEST = (1400, 860), (960, 580)
_HINT_HEIGHT = 36
_GLIMPSE = 0.8
"""Seconds for which an effect's pixels light up when it is chosen, or when they change."""
_PANS = {pygame.K_LEFT: (48, 0), pygame.K_RIGHT: (-48, 0), pygame.K_UP: (0, 48), pygame.K_DOWN: (0, -48)}


class Viewer:
    """Opens the window. Call `frame` until it returns False."""

    def __init__(self, editor: Editor) -> None:
        desktop = pygame.display.get_desktop_sizes()[0]
        size = [
            max(min(side, room - 64), least)
            for side, room, least in zip(SIZE, desktop, SMALLEST, strict=True)
        ]
        pygame.display.set_mode(size, pygame.RESIZABLE)
        with warnings.catch_warnings(action="ignore"):  # `pygame.display` has no other way to a least size.
            self.window = pygame.Window.from_display_module()
        self.window.minimum_size = SMALLEST
        pygame.key.set_repeat(400, 60)
        self.editor = editor
        self._pen = Pen()
        self._manager = manager = gui.UIManager((size[0], size[1]), WIDGETS, enable_live_theme_updates=False)
        self.camera = Camera(editor.art.document.size, pygame.Rect((0, 0), size))
        self.tools = Tools(editor, self.camera)
        self.dialogs = Dialogs(manager)
        self.strip = team_strip.TeamStrip(editor, self.camera)
        self.commands = Commands(editor, self.camera, self.strip, self.dialogs)
        self.left = pick_panel.PickPanel(editor, self.tools, manager)
        self.right = effects_panel.EffectsPanel(editor, self.tools, self.dialogs, manager)
        self.bar = Form(manager)
        self._view = PictureView(editor, self.camera, self.tools)
        self._mouse: Point = -1, -1
        self._used_tip = ""
        """That of the button which was just clicked, and is still under the mouse."""
        self._layout: object = None
        self._glimpsed: object = None
        self._glimpse_left = 0.0
        self._effect_count = len(editor.effects)
        self._title = ""
        self._lay_out()

    @property
    def screen(self) -> pygame.Surface:
        screen = pygame.display.get_surface()
        assert screen
        return screen

    @property
    def forms(self) -> list[Form]:
        return [self.left.form, self.right.form, self.right.settings, self.bar]

    def frame(self, dt: float) -> bool:
        """Handle the waiting events, move on by `dt` seconds, and draw. Return whether it is still open."""
        with self._telling():
            self.commands.poll(dt)
        for event in pygame.event.get():
            with self._telling():
                self._handle(event)
        with self._telling():
            self.editor.preview.follow(self.editor.draft)
        self.editor.preview.advance(dt)
        self.editor.art.document.colors.stage.time = self.editor.preview.time
        self._glimpse_left -= dt
        self._lay_out()
        self.right.refresh()
        self.left.form.refresh()
        self.bar.refresh()
        self._manager.update(dt)
        self._draw(self.screen)
        pygame.display.flip()
        return self.commands.is_open

    @contextmanager
    def _telling(self) -> Iterator[None]:
        """Show a refusal in the window, which must not close on unsaved work."""
        try:
            yield
        except (ValueError, OSError, MemoryError) as error:
            self.commands.tell(describe_error(error), is_bad=True)

    def _lay_out(self) -> None:
        width, height = size = (max(self.screen.width, SMALLEST[0]), max(self.screen.height, SMALLEST[1]))
        height -= BAR_HEIGHT
        if self._layout != (size, self.editor.art):
            self._layout = size, self.editor.art
            self._manager.set_window_resolution(size)
            self.left.lay_out(pygame.Rect(0, 0, pick_panel.WIDTH, height))
            self.right.lay_out(pygame.Rect(width - effects_panel.WIDTH, 0, effects_panel.WIDTH, height))
            self._bar_rect = pygame.Rect(0, height, width, BAR_HEIGHT)
            lay_out_bar(self.bar, self._bar_rect, self.editor, self.camera, self.commands)
        height -= _HINT_HEIGHT + self.strip.lay_out(height)
        port = pygame.Rect(
            self.left.rect.right, _HINT_HEIGHT, self.right.rect.x - self.left.rect.right, height
        )
        if (port, self.editor.art.document.size) != (self.camera.port, self.camera.size):
            self.camera.resize(self.editor.art.document.size, port)
        title = f"{'* ' * self.editor.is_unsaved}{self.editor.art.name} - pygame-cycle"
        if title != self._title:
            self._title = title
            pygame.display.set_caption(title)

    def _handle(self, event: pygame.Event) -> None:
        was_asking = self.dialogs.is_open
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.editor.end_gesture()
            self.commands.dismiss_fault()
            self._used_tip = self._tip_at(event.pos)
        elif event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self.tools.held = event.mod
        is_taken = self._manager.process_events(event)
        self.dialogs.handle(event)
        for form in () if was_asking else self.forms:
            form.handle(event)
        if event.type == pygame.QUIT:
            self.commands.quit()
        elif event.type == pygame.KEYDOWN and was_asking:
            if event.key == pygame.K_ESCAPE:
                self.dialogs.close()
        elif event.type == pygame.KEYDOWN:
            self._press_key(event)
        elif not was_asking:
            self._handle_mouse(event, is_taken)

    def _press_key(self, event: pygame.Event) -> None:
        name = pygame.key.name(event.key)
        is_typing = self.right.settings.is_typing
        if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META) and not event.mod & pygame.KMOD_ALT:
            self.commands.press(f"ctrl+{'shift+' * bool(event.mod & pygame.KMOD_SHIFT)}{name}")
        elif is_typing:
            if name in ("return", "enter", "escape"):
                self._manager.set_focus_set(None)
        elif event.key in _PANS:
            self.camera.pan(_PANS[event.key])
        else:
            self.commands.press(event.unicode.lower(), name)

    def _handle_mouse(self, event: pygame.Event, is_taken: bool) -> None:
        palette = self.left.palette
        if event.type == pygame.MOUSEWHEEL and palette.rect.collidepoint(self._mouse):
            palette.scroll(-2 * event.y)
        elif event.type == pygame.MOUSEWHEEL and event.y and self.camera.port.collidepoint(self._mouse):
            if not self.tools.drag:
                self.camera.zoom_by(event.y, self._mouse)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT and not is_taken:
            self._mouse = event.pos
            if self.camera.port.collidepoint(event.pos):
                self.tools.press(event.pos)
            elif palette.rect.collidepoint(event.pos):
                palette.press(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            palette.release()
            self.tools.release()
        elif event.type == pygame.MOUSEMOTION:
            self._mouse = event.pos
            if self._tip_at(event.pos) != self._used_tip:
                self._used_tip = ""
            if any(event.buttons[1:]):
                self.camera.pan(event.rel)
            else:
                palette.move(event.pos)
                self.tools.move(event.pos)
        elif event.type == pygame.WINDOWLEAVE and not self.tools.drag:
            self._mouse = -1, -1

    def hovered(self) -> tuple[int | None, Pixel | None]:
        """Return the base colour under the mouse, and the pixel if that is on the picture."""
        if pixel := self.camera.pixel_at(self._mouse):
            return self.editor.art.row_at(pixel), pixel
        return self.left.palette.row_at(self._mouse), None

    def _lit(self, pointed: int | None) -> Pick:
        """Return what to light up. An effect is to be seen in its picture, so its pixels light up only briefly."""
        state = self.editor.state
        count = len(self.editor.effects)
        if (state.chosen, state.pick) != self._glimpsed:
            is_new_effect = count > self._effect_count
            self._glimpse_left = 0 if is_new_effect else _GLIMPSE
            self._glimpsed = state.chosen, state.pick
        self._effect_count = count
        if not self.commands.is_highlighting:
            return Pick()
        if pointed is not None and not state.pick:
            return Pick.of_rows(self.editor.art, [pointed])
        return state.pick if state.chosen is None or self._glimpse_left > 0 else Pick()

    def _tip_at(self, point: Point) -> str:
        return "".join(form.tip_at(point) for form in self.forms)

    @property
    def hint(self) -> str:
        """What the button under the mouse does, or else what can be done next."""
        if (tip := self._tip_at(self._mouse)) and tip != self._used_tip and not self.dialogs.is_open:
            return tip
        effect, tool = self.editor.effect, self.tools.tool
        if effect and (self.tools.paints or (tool == "Lamp") != (effect.name == "lamp")) and tool != "Lamp":
            return (
                "Shift+stroke adds to this effect, and the Eraser takes away."
                if self.tools.paints
                else TOOLS[tool]
            )
        if effect and tool != "Lamp":
            return kind_of(effect.name).hint
        if self.editor.state.pick and tool != "Lamp":
            return "Now choose an effect on the right. Shift+click adds more, and Ctrl+click takes away."
        return TOOLS[tool]

    def _draw(self, screen: pygame.Surface) -> None:
        row, pixel = self.hovered()
        port = self.camera.port
        self._view.draw(screen, self._lit(None if pixel else row), self._mouse)
        self.strip.point_at(pixel)
        if self.strip.is_shown:
            self.strip.draw(screen)
        self.left.draw(screen, self._pen, row, pixel)
        top = pygame.Rect(port.x, 0, port.w, _HINT_HEIGHT)
        screen.fill(BACKDROP, top)
        size = 14 if self._pen.render(self.hint, TEXT).width <= port.w - MARGIN else 12
        self._pen.write(screen, self.hint, TEXT, size, port.w - MARGIN, center=top.center)
        for panel in (self.right.rect, self._bar_rect):
            screen.fill(PANEL, panel)
        screen.fill(LINE, self._bar_rect.move_to(h=1))
        text, is_bad = self.commands.message
        if text:
            words = self._pen.render(text[:600], TEXT if is_bad else BACKDROP, 14, port.w - 4 * MARGIN)
            box = words.get_rect(midbottom=(port.centerx, port.bottom - 2 * MARGIN))
            pygame.draw.rect(screen, ALARM if is_bad else ACCENT, box.inflate(2 * MARGIN, 16), 0, 8)
            screen.blit(words, box)
        self._manager.draw_ui(screen)

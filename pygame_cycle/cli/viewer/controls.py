"""The keys, and the bar that lists them. Its buttons can be clicked too."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

import pygame

from .camera import Camera
from .session import Session
from .theme import ACCENT, LINE, MARGIN, MUTED, PANEL, RAISED, TEXT, Pen

_ROW, _GAP = 28, 14
_ALSO = {"=": "+", "return": "Enter", "enter": "Enter", "escape": "Esc", "[+]": "+", "[-]": "-"}


class Control(NamedTuple):
    """One or two keys, and a caption that shows the setting."""

    actions: dict[str, Callable[[], object]]
    caption: Callable[[], str]
    widest: str
    """The longest caption, so that the bar does not shift."""
    active: Callable[[], object] = bool


class Controlled(Protocol):
    """What the keys need of the window."""

    session: Session
    camera: Camera
    highlighting: bool

    def toggle_trial(self) -> None: ...

    def copy(self) -> None: ...

    def close(self) -> None: ...


def controls(viewer: Controlled) -> list[Control]:
    session, camera = viewer.session, viewer.camera

    def pair(keys: str, change: Callable[[int], object]) -> dict[str, Callable[[], object]]:
        return {keys[0]: lambda: change(-1), keys[1]: lambda: change(1)}

    def plain(
        actions: dict[str, Callable[[], object]], caption: str, active: Callable[[], object] = bool
    ) -> Control:
        return Control(actions, lambda: caption, caption, active)

    def flip(owner: object, name: str) -> Callable[[], None]:
        return lambda: setattr(owner, name, not getattr(owner, name))

    def hour(steps: int) -> None:
        session.set_hour((12 if session.hour is None else session.hour) + steps)

    blends = {None: "blend as saved", True: "blend on", False: "blend off"}
    return [
        plain({"Space": flip(session, "paused")}, "pause", lambda: session.paused),
        Control(pair(",.", session.step), lambda: f"step {session.time:.2f} s", "step 000.00 s"),
        Control(pair("SF", session.change_speed), lambda: f"speed x{session.speed:g}", "speed x0.125"),
        Control(
            {"B": session.next_blend}, lambda: blends[session.blend], blends[None], lambda: session.blend
        ),
        Control(
            pair("[]", hour),
            lambda: "hour" if session.hour is None else f"hour {session.hour}:00",
            "hour 00:00",
            lambda: session.hour is not None,
        ),
        plain({"N": lambda: session.set_hour(0 if session.hour is None else None)}, "night / as saved"),
        Control(pair("-+", camera.zoom_by), lambda: f"zoom {camera.zoom:.0%}", "zoom 3200%"),
        plain({"0": camera.fit}, "fit"),
        plain({"H": flip(viewer, "highlighting")}, "light up picked", lambda: viewer.highlighting),
        plain({"Enter": viewer.toggle_trial}, "try as a cycle", lambda: session.trying),
        Control(pair("ER", session.change_rate), lambda: f"rate {session.rate:g}", "rate 0.25"),
        Control({"M": session.next_mode}, lambda: session.mode, "pingpong "),
        plain({"O": session.sort}, "order by light"),
        plain({"C": viewer.copy}, "copy lines"),
        plain({"Esc": lambda: session.select([])}, "pick none"),
        plain({}, "Wheel: zoom.  Right drag or arrows: pan."),
        plain({"Q": viewer.close}, "quit"),
    ]


class Bar:
    def __init__(self, listed: list[Control], pen: Pen) -> None:
        self._controls, self._pen = listed, pen
        self._actions = {key.lower(): action for each in listed for key, action in each.actions.items()}

    def lay_out(self, width: int, bottom: int) -> None:
        self.buttons: dict[str, pygame.Rect] = {}
        self._captions: list[pygame.Rect] = []
        x, y = MARGIN, 10
        for control in self._controls:
            widths = [max(self._pen.render(key, TEXT, 12).width + 12, 22) for key in control.actions]
            caption = self._pen.render(control.widest, TEXT, 12).width
            if x > MARGIN and x + sum(widths) + 2 * len(widths) + caption + 4 > width - 4:
                x, y = MARGIN, y + _ROW
            for key, wide in zip(control.actions, widths, strict=True):
                self.buttons[key] = pygame.Rect(x, y, wide, 22)
                x += wide + 2
            self._captions.append(pygame.Rect(x + 4, y, caption, 22))
            x += 4 + caption + _GAP
        self.rect = pygame.Rect(0, bottom - y - _ROW - 4, width, y + _ROW + 4)
        for box in [*self.buttons.values(), *self._captions]:
            box.y += self.rect.y

    def press(self, *names: str) -> None:
        """Do what the first of these names for a key does, if any does anything."""
        known = (self._actions.get(_ALSO.get(name, name).lower()) for name in names)
        if action := next(filter(None, known), None):
            action()

    def click(self, point: tuple[int, int]) -> None:
        self.press(*(key for key, box in self.buttons.items() if box.collidepoint(point)))

    def draw(self, screen: pygame.Surface, mouse: tuple[int, int]) -> None:
        screen.fill(PANEL, self.rect)
        screen.fill(LINE, (0, self.rect.y, self.rect.w, 1))
        for key, box in self.buttons.items():
            pygame.draw.rect(screen, LINE if box.collidepoint(mouse) else RAISED, box, 0, 5)
            self._pen.write(screen, key, TEXT, 12, center=box.center)
        for control, box in zip(self._controls, self._captions, strict=True):
            self._pen.write(
                screen, control.caption(), ACCENT if control.active() else MUTED, 12, midleft=box.midleft
            )

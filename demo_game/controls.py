"""Turns keyboard and gamepad events into actions and a direction."""

from enum import Enum

import pygame
from pygame import Vector2


class Action(Enum):
    """What the player can do. Each value names the key and the button for the hints on screen."""

    STEER = "ARROWS", "STICK"
    ACCEPT = "SPACE", "A"  # in a race, the cannon
    PAUSE = "P", "START"
    LEAVE = "ESC", "B"
    PALETTE = "V", "X"
    FREEZE = "F", "Y"
    LIGHTNING = "L", "LB"
    MUTE = "M", "LS"
    FULL_SCREEN = "F11", "RB"


KEYS = {
    pygame.K_SPACE: Action.ACCEPT,
    pygame.K_RETURN: Action.ACCEPT,
    pygame.K_KP_ENTER: Action.ACCEPT,
    pygame.K_p: Action.PAUSE,
    pygame.K_ESCAPE: Action.LEAVE,
    pygame.K_v: Action.PALETTE,
    pygame.K_f: Action.FREEZE,
    pygame.K_l: Action.LIGHTNING,
    pygame.K_m: Action.MUTE,
    pygame.K_F11: Action.FULL_SCREEN,
}
BUTTONS = {
    0: Action.ACCEPT,
    1: Action.LEAVE,
    2: Action.PALETTE,
    3: Action.FREEZE,
    4: Action.LIGHTNING,
    5: Action.FULL_SCREEN,
    6: Action.PAUSE,  # Options on a PlayStation pad
    7: Action.PAUSE,  # Start on an Xbox pad
    8: Action.MUTE,
}
STEERING = {
    (-1, 0): {pygame.K_LEFT, pygame.K_a},
    (1, 0): {pygame.K_RIGHT, pygame.K_d},
    (0, -1): {pygame.K_UP, pygame.K_w},
    (0, 1): {pygame.K_DOWN, pygame.K_s},
}
DEAD_ZONE = 0.25


class Controls:
    def __init__(self) -> None:
        self.gamepad = False
        """Whether the latest press came from a gamepad, so that hints can name its buttons."""
        self._keys: set[int] = set()
        self._stick, self._hat = Vector2(), Vector2()
        self._pads: dict[int, pygame.joystick.JoystickType] = {}

    @property
    def direction(self) -> Vector2:
        """Where the player points, with a length of up to 1."""
        total = sum((Vector2(way) for way, keys in STEERING.items() if keys & self._keys), self._hat.copy())
        if self._stick.length() > DEAD_ZONE:
            total += self._stick
        return total.normalize() if total.length() > 1 else total

    def name(self, action: Action) -> str:
        key, button = action.value
        return button if self.gamepad else key

    def handle(self, event: pygame.Event) -> Action | None:
        match event.type:
            case pygame.KEYDOWN:
                self.gamepad = False
                self._keys.add(event.key)
                return KEYS.get(event.key)
            case pygame.KEYUP:
                self._keys.discard(event.key)
            case pygame.JOYBUTTONDOWN:
                self.gamepad = True
                return BUTTONS.get(event.button)
            case pygame.JOYAXISMOTION if event.axis < 2:
                self._stick[event.axis] = event.value
            case pygame.JOYHATMOTION:
                self._hat = Vector2(event.value[0], -event.value[1])
            case pygame.JOYDEVICEADDED:
                pad = pygame.joystick.Joystick(event.device_index)  # it sends events only while we hold it
                self._pads[pad.get_instance_id()] = pad
                self.gamepad = True
            case pygame.JOYDEVICEREMOVED:
                self._pads.pop(event.instance_id, None)
                self._stick, self._hat, self.gamepad = Vector2(), Vector2(), False
        return None

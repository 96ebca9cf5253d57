"""Imports pygame without its banner, which an Arcade game or a JSON report must not show."""

import os

_SWITCH = "PYGAME_HIDE_SUPPORT_PROMPT"

if _SWITCH not in os.environ:
    os.environ[_SWITCH] = "1"
    try:
        import pygame  # noqa: F401
    finally:
        del os.environ[_SWITCH]

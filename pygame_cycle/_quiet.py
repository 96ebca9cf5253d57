"""Imports pygame-ce without its banner, which an Arcade game or a JSON report must not show."""

import os

_SWITCH = "PYGAME_HIDE_SUPPORT_PROMPT"
_was_set = _SWITCH in os.environ

os.environ.setdefault(_SWITCH, "1")
try:
    import pygame
finally:
    if not _was_set:
        del os.environ[_SWITCH]

if not getattr(pygame, "IS_CE", False):
    raise ImportError(
        "pygame_cycle needs pygame-ce, but the original pygame is installed in its place. "
        "Run: pip uninstall -y pygame pygame-ce && pip install pygame-ce"
    )

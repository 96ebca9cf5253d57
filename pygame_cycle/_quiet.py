"""Imports pygame-ce without its banner, which an Arcade game or a JSON report must not show."""

import os
import sys
from pathlib import Path

_SWITCH = "PYGAME_HIDE_SUPPORT_PROMPT"
_was_set = _SWITCH in os.environ

os.environ.setdefault(_SWITCH, "1")
try:
    import pygame
finally:
    if not _was_set:
        del os.environ[_SWITCH]

if not getattr(pygame, "IS_CE", False):
    # A command imports this package before its own code runs, so it cannot catch the error and word it.
    _is_command = sys.argv[0] == "-m" or Path(sys.argv[0]).stem == "pygame-cycle"
    raise (SystemExit if _is_command else ImportError)(
        "pygame_cycle needs pygame-ce, but the original pygame is installed in its place. "
        "Run: pip uninstall -y pygame pygame-ce && pip install pygame-ce"
    )

import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture(scope="module")
def module_window():
    from tests.arcade.screen import open_window

    window = open_window()
    yield window
    window.close()


@pytest.fixture
def window(module_window):
    """The module's window, under its default camera."""
    module_window.default_camera.use()
    return module_window


@pytest.fixture
def run_python(monkeypatch):
    """Runs code in a fresh interpreter, in the checkout, and returns what it prints."""
    monkeypatch.delitem(os.environ, "PYGAME_HIDE_SUPPORT_PROMPT", raising=False)
    root = Path(__file__).resolve().parents[2]
    return lambda code: subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True)

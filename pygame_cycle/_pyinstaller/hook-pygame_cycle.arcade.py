"""The shaders are not imported, so PyInstaller must be told to take them along."""

from pathlib import Path

datas = [(str(Path(__file__).parents[1] / "arcade" / "shaders"), "pygame_cycle/arcade/shaders")]

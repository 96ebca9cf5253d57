"""A command that is told to stop leaves all the old files or all the new ones."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import pygame_cycle as pc

# For each step of saving in turn, a copy of this process is sent the signal just after that step.
PROGRAM = """
import os, shutil, signal, sys
from pathlib import Path
import pygame_cycle.cli.remap
from pygame_cycle.cli import main

stop, ship = getattr(signal, sys.argv[1]), sys.argv[2]
signal.signal(signal.SIGINT, signal.default_int_handler)

def remap(folder, *teams):
    return main(["remap", ship, "--name", "{team}/ship", "-o", folder, *(f"--to={team}" for team in teams)])

def signalling(function):
    def wrapped(*arguments):
        global left
        result = function(*arguments)
        left -= 1
        if left == 0:
            os.kill(os.getpid(), stop)
        return result
    return wrapped

teams = "a=green", "b=pink", "c=blue"
remap("old", "a=red", "b=orange")
remap("new", *teams)
for step in range(1, 100):
    shutil.copytree("old", f"step{step}")
    if not os.fork():
        left = step
        os.fsync, Path.replace, Path.mkdir = map(signalling, (os.fsync, Path.replace, Path.mkdir))
        os._exit(remap(f"step{step}", *teams))
    if not os.wait()[1]:
        break
"""


def contents(folder):
    return {path.relative_to(folder): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.mark.skipif(not hasattr(os, "fork"), reason="Windows ends a process without asking it")
@pytest.mark.parametrize("stop", ["SIGTERM", "SIGINT"])
def test_a_signal_at_any_step_of_remap(stop, tmp_path):
    root = Path(pc.__file__).parents[1]
    command = [sys.executable, "-c", PROGRAM, stop, root / "assets" / "ship.png"]
    subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONPATH": str(root)}, check=True)
    sets = [contents(tmp_path / name) for name in ("old", "new")]
    outcomes = [sets.index(contents(folder)) for folder in tmp_path.glob("step*")]
    assert outcomes.count(0) > 3 and outcomes.count(1) > 3

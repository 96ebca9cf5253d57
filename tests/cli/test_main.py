import itertools
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from pygame_cycle.cli import main, terminal
from pygame_cycle.cli.arguments import parser
from tests.cli import samples as s
from tests.docs.test_pages import blocks

ROOT = Path(__file__).parents[2]
COMMANDS = {
    "info": [],
    "view": [],
    "render": ["-o", "out.gif"],
    "remap": ["--to", "blue", "-o", "out"],
    "export": ["-o", "out.json"],
}


@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS)])
def test_help_shows_examples_that_parse(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([*command, "--help"])
    examples = capsys.readouterr().out.split("examples:\n")[1].splitlines()
    assert len(examples) >= 3
    assert all(parser().parse_args(shlex.split(line)[1:]).command in COMMANDS for line in examples)


def commands_on(page):
    lines = (ROOT / "docs" / page).read_text(encoding="utf-8").splitlines()
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("pygame-cycle ")]


@pytest.mark.parametrize("page", ["command-line.md", "command-reference.md"])
def test_the_manuals_commands_parse(page):
    assert {parser().parse_args(words).command for words in commands_on(page)} == set(COMMANDS)


def test_the_manuals_commands_work(cli):
    for part in ("assets", "docs/examples/art"):
        shutil.copytree(ROOT / part, part)
    results = [cli(*words) for words in commands_on("command-line.md") if words[0] != "view"]
    assert [each.err for each in results if each.err] == []
    (quoted,) = blocks(ROOT / "docs" / "command-line.md", "text")
    assert any(quoted in each.out for each in results)
    assert len(s.played("build/fjord.gif")[0]) == 8
    assert {"skater_blue.png", "skater_gold.png"} < {path.name for path in Path("build").iterdir()}


@pytest.mark.parametrize("command", COMMANDS)
@pytest.mark.parametrize("content", [None, b"", b"\x89PNG\r\n\x1a\nbroken", b"<map", b'{"a": 1}'])
def test_bad_files_get_one_line(command, content, refused):
    if content is not None:
        Path("bad.png").write_bytes(content)
    assert "bad.png" in refused(command, "bad.png", *COMMANDS[command])


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("render art.png -o out.png --time nan", "--time"),
        ("render art.png -o out.png --scale 0", "--scale"),
        ("render art.png -o out.gif --fps 0", "--fps"),
        ("render art.png -o out.png --nudge", "--animate"),
        ("render art.png -o out.jpg", ".png or .gif"),
        ("render art.png -o out.png --tag walk", "no tags"),
        ("render level.tmx -o out.png --tag walk", "is a map"),
        ("render art.png", "--output"),
        ("paint art.png", "invalid choice"),
    ],
)
def test_bad_arguments_get_one_line(words, message, refused):
    s.indexed(), s.level()
    assert message in refused(*words.split())


@pytest.mark.parametrize("command", ["render", "export"])
def test_no_output_replaces_an_input(command, refused):
    s.true_color(s.opaque(s.COLORS), name="mask.png")
    s.true_color([s.COLORS[:2]], name="strip.png")
    s.indexed('[image]\nmask = "mask.png"\n' + s.cycle("strip.png", 2))
    Path("link.png").symlink_to("art.png")
    for target in ("art.png", "mask.png", "strip.png", "link.png"):
        assert "replace an input" in refused(command, "art.png", "-o", target)
    assert "replace an input" in refused(command, s.level(), "-o", "sheet.png")
    assert "replace an input" in refused(command, "sheet.png", "--mask", "mask.png", "-o", "mask.png")


def test_progress_shows_only_on_a_terminal(cli, monkeypatch):
    monkeypatch.setattr(terminal, "monotonic", itertools.count().__next__)
    words = "render", s.level(s.cycle("0-3", 4)), "-o", "out.gif"
    assert cli(*words).err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    shown = cli(*words).err
    assert "Drawing [############............] 2/4" in shown
    assert "Encoding [" in shown


def test_view_without_a_screen_is_one_line_and_imports_no_other_command():
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    env = {key: value for key, value in os.environ.items() if key not in hidden} | {"PYTHONPATH": str(ROOT)}
    if sys.platform != "linux":
        env["SDL_VIDEODRIVER"] = "dummy"
    words = [sys.executable, "-X", "importtime", "-m", "pygame_cycle", "view", s.indexed()]
    done = subprocess.run(words, env=env, capture_output=True, text=True, timeout=60)
    (line,) = (line for line in done.stderr.splitlines() if not line.startswith("import time:"))
    assert (done.returncode, done.stdout) == (1, "")
    assert "needs a screen" in line
    assert "cli.viewer" in done.stderr
    assert "cli.export" not in done.stderr

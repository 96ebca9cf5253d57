import re
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pygame
import pytest

import pygame_cycle as pc
from pygame_cycle.formats.sidecar import parse_sidecar
from tests.pixels import rgba

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL
    )


def replay(page, folder, *arguments):
    for part in ("assets", "docs/examples"):
        shutil.copytree(ROOT / part, folder / part)
    (folder / "page.py").write_text("\n".join(blocks(page, "python")), encoding="utf-8")
    command = [sys.executable, Path(__file__).with_name("replay.py"), "page.py", "31", *arguments]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=120)
    assert result.returncode == 0, result.stderr


# The Arcade pages need OpenGL, so they are run with the Arcade tests. Each recipe has a test of its own.
@pytest.mark.parametrize(
    "page",
    [
        page
        for page in PAGES[1:]
        if blocks(page, "python") and not page.stem.startswith(("arcade", "recipes"))
    ],
    ids=lambda page: page.stem,
)
def test_the_code_on_a_page_runs(page, tmp_path):
    replay(page, tmp_path)


def test_the_readmes_example_shows_a_green_ship_on_moving_water(tmp_path):
    replay(PAGES[0], tmp_path, ".", "0", "30")
    first, later = rgba(tmp_path / "0.png"), rgba(tmp_path / "30.png")
    assert (first[180:228, 220:268] == (0, 255, 0, 255)).all(axis=2).any()
    assert np.mean((first[200:, :200] != later[200:, :200]).any(axis=2)) > 0.02


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_links_lead_somewhere_and_sidecars_parse(page, tmp_path):
    text = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]
    for block in blocks(page, "toml"):
        for name in re.findall(r'(?:mask|where|file) = "(.*\.png)"', block):
            (tmp_path / name).touch()
        sidecar = parse_sidecar(block, page.name, tmp_path)
        assert sidecar.tables or sidecar.image


def named_sidecars():
    """Yield each TOML block whose first line is a comment with its file's name."""
    for page in PAGES:
        for number, block in enumerate(blocks(page, "toml"), 1):
            if named := re.match(r"# (\w+)\.cycle\.toml\n", block):
                yield pytest.param(named[1], block, id=f"{page.stem}-{number}")


def shown(folder, name):
    """Return the pixels of a map, a set or a picture, at several times."""
    stage = pc.Stage()
    if (folder / f"{name}.tmx").exists():
        art = pc.load_map(folder / f"{name}.tmx", stage=stage)
    elif (folder / name).is_dir():
        art = pc.load_set(folder / name, stage=stage)["turn/0"]
    else:
        art = pc.load(folder / f"{name}.png", stage=stage)
    stills = []
    for stage.time in (0.3, 1.7, 70.1):
        stills.append(pygame.image.tobytes(art.still(), "RGBA"))
    return stills


@pytest.mark.parametrize(("name", "block"), list(named_sidecars()))
def test_a_sidecar_on_a_page_changes_its_art(name, block, tmp_path):
    for part in ("assets", "docs/examples/art"):
        shutil.copytree(ROOT / part, tmp_path, dirs_exist_ok=True)
    (tmp_path / "ship" / "turn").mkdir(parents=True)
    shutil.copy(tmp_path / "ship.png", tmp_path / "ship" / "turn" / "0.png")
    sidecar = tmp_path / f"{name}.cycle.toml"
    sidecar.unlink(missing_ok=True)
    plain = shown(tmp_path, name)
    sidecar.write_text(block, encoding="utf-8")
    assert shown(tmp_path, name) != plain


def test_the_api_reference_is_what_the_docstrings_say():
    made = subprocess.run(
        [sys.executable, "docs/make_api.py", "--check"], cwd=ROOT, capture_output=True, text=True
    )
    assert made.returncode == 0, made.stderr

import subprocess
import sys

import numpy as np
import pytest

from tests.arcade.screen import arcade_or_skip
from tests.docs.test_pages import ROOT, blocks
from tests.pixels import rgba

arcade_or_skip()

PAGES = [ROOT / "docs" / name for name in ("arcade.md", "arcade-sprites.md", "arcade-maps.md")]


@pytest.mark.parametrize(
    "block",
    [block for page in PAGES for block in blocks(page, "python")],
    ids=["town", "platformer", "ships", "walker", "night", "harbour"],
)
def test_the_code_on_the_arcade_page_runs(tmp_path, block):
    script = block + "\narcade.get_image().convert('RGB').save(OUT)"
    code = f"exec({script!r}, {{'__name__': 'page', 'OUT': {str(tmp_path / 'page.png')!r}}})"
    result = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert len(np.unique(rgba(tmp_path / "page.png").view(np.uint32))) > 30


def test_the_platform_game_changes_six_lines():
    block = blocks(ROOT / "docs" / "arcade.md", "python")[1]
    assert sum(line.endswith(("# new", "# changed")) for line in block.splitlines()) == 6

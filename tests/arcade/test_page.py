import subprocess
import sys

import numpy as np

from tests.arcade.screen import arcade_or_skip
from tests.docs.test_pages import ROOT, blocks
from tests.pixels import rgba

arcade_or_skip()


def test_the_code_on_the_arcade_page_runs(tmp_path):
    script = "\n".join(blocks(ROOT / "docs" / "arcade.md", "python")) + "\narcade.get_image().save(OUT)"
    code = f"exec({script!r}, {{'__name__': 'page', 'OUT': {str(tmp_path / 'page.png')!r}}})"
    result = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert len(np.unique(rgba(tmp_path / "page.png").reshape(-1, 4), axis=0)) > 30

import re

import pygame_cycle as pc
from pygame_cycle.formats.sidecar import read_tables
from tests.docs.artist_tutorial import ROOT, follow


def test_the_steps_make_what_the_page_shows(tmp_path):
    page = (ROOT / "docs/tutorial-artist.md").read_text(encoding="utf-8")
    assert list(follow(tmp_path)) == re.findall(r"images/editor/(\w+)\.png", page)
    made = {
        name: [table for table, _ in read_tables((tmp_path / f"{name}.cycle.toml").read_text())]
        for name in ("art/falls", "art/city", "art/longship", "assets/harbour")
    }
    assert list(made.values()) == [["flow", "ripple", "sparkle"], ["glow"], ["remap"], ["lamp", "lamp"]]
    falls = pc.load(tmp_path / "art/falls.png", stage=pc.Stage())
    moved = (falls.rgba(0) != falls.rgba(0.4)).any(axis=2)
    assert moved[40:70, 50:70].any() and moved[90:].any()
    assert not moved[:26].any() and not moved[:80, :40].any()
    assert (tmp_path / "art/falls-preview.gif").is_file()

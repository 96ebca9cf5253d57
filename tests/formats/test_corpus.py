"""Real files against their expected results."""

import hashlib
import json

import numpy as np
import pytest

from pygame_cycle.formats.palettes import load_colors
from pygame_cycle.formats.read import read_picture
from tests.formats.files import shown
from tests.pixels import assert_same, rgba


def samples(folder):
    found = sorted(folder.glob("*.expected.json"))
    assert found
    return [(path.with_suffix("").with_suffix(""), json.loads(path.read_text())) for path in found]


def pictures(corpus):
    return [(path, expected) for path, expected in samples(corpus / "images") if not expected.get("refuse")]


def test_first_frames(corpus):
    for path, _ in pictures(corpus):
        assert_same(shown(read_picture(path))[0], rgba(f"{path}.expected.png"))


def test_indices_and_palettes(corpus):
    for path, expected in pictures(corpus):
        if "indices_sha256" in expected:
            picture = read_picture(path, transparency=False)
            assert hashlib.sha256(picture.frames.tobytes()).hexdigest() == expected["indices_sha256"], path
            count = len(picture.colors)
            assert picture.colors[:, :3].tolist() == expected["palette"][:count], path
            assert not np.any(expected["palette"][count:]), path


def test_active_ranges(corpus):
    for path, expected in pictures(corpus):
        active = [each for each in expected["ranges"] if each["active"]]
        ranges = read_picture(path).ranges
        assert len(ranges) == len(active), path
        for ours, theirs in zip(ranges, active, strict=True):
            if theirs["source"] == "DRNG":
                entries = dict.fromkeys(cell["index"] for cell in theirs["register_cells"])
                assert len(ours.ring) == theirs["max_cell"] - theirs["min_cell"] + 1
            else:
                entries = range(theirs["low"], theirs["high"] + 1)
            assert (ours.entries, ours.mode) == (tuple(entries), theirs["direction"]), path
            assert ours.rate == pytest.approx(theirs["steps_per_second"]), path


def test_aseprite_timing_tags_and_palettes(corpus):
    for path, expected in pictures(corpus):
        if "frame_ms" in expected:
            picture = read_picture(path)
            still = len(expected["frame_ms"]) == 1
            assert picture.durations == (() if still else tuple(ms / 1000 for ms in expected["frame_ms"]))
            assert picture.tags == {
                t["name"]: tuple(range(t["first"], t["last"] + 1)) for t in expected["tags"]
            }
            assert (picture.colors is not None) == expected["indexed"]
            if expected["indexed"]:
                assert load_colors(path) == [tuple(color[:3]) for color in expected["palette"]]


def test_a_palette_only_ilbm_is_a_palette_but_no_picture(corpus):
    path = corpus / "images" / "ccrt_palette_only.ilbm"
    with pytest.raises(ValueError, match="no picture"):
        read_picture(path)
    assert load_colors(path)


def test_palette_files(corpus):
    for path, expected in samples(corpus / "palettes"):
        assert load_colors(path) == [tuple(color) for color in expected["colors"]], path

import json
import math
from pathlib import Path

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

import pygame_cycle as pc
from pygame_cycle.formats.read import read_picture
from tests.cli import samples as s
from tests.pixels import assert_same, rgba

TIMES = (0, 0.37, 1.013, 2.91, 7.77)
HEX = s.hexes(s.COLORS)


def steps(span, n, t):
    x = span["rate"] * t
    wave = math.sin(2 * math.pi * x / n) + 1
    swings = {"pingpong": n - abs(x % (2 * n) - n), "sine": wave * n / 2, "half_sine": wave * n / 4}
    return swings.get(span["mode"], x)


def shade(path, t):
    """The manual's formula, from the three files alone."""
    facts = json.loads(Path(path).read_text())
    base = rgba(Path(path).with_name(facts["palette_image"])).reshape(-1, 4).astype(float)
    work = np.column_stack([base[:, :3], np.full(len(base), 255)])
    for span in facts["ranges"]:
        ring = np.array(span["colors"], float) if "colors" in span else work[span["entries"]]
        n, d = len(ring), -1 if span["mode"] == "reverse" else 1
        k, f = divmod(steps(span, n, t) + 1e-9, 1)
        for entry, cell in zip(span["entries"], span.get("cells", range(n)), strict=True):
            now, soon = ring[(cell - d * int(k)) % n], ring[(cell - d * (int(k) + 1)) % n]
            work[entry] = now + (soon - now) * f * span["blend"]
    work[:, 3] *= base[:, 3] / 255
    texels = rgba(Path(path).with_name(facts["index_image"])).astype(int)
    indices = texels[..., 0] + 256 * texels[..., 1] * (facts["index_bits"] == 16)
    ends = np.cumsum(facts["durations"] or [1])
    frame = np.searchsorted(ends, t % ends[-1], side="right")
    return work[indices.reshape(-1, facts["height"], facts["width"])[frame]]


@pytest.fixture
def exports_exactly(cli):
    def check(source, output, within=0):
        cli("export", source, "-o", output)
        for seconds in TIMES:
            cli("render", source, "--time", seconds, "-o", "expected.png")
            is_json = output.endswith(".json")
            found = shade(output, seconds) if is_json else pc.load(output, stage=pc.Stage()).rgba(seconds)
            assert_same(found, rgba("expected.png"), within)

    return check


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(
        st.tuples(
            st.lists(st.integers(0, 9), min_size=2, max_size=6, unique=True),
            st.sampled_from([1.5, -3, 7]),
            st.sampled_from(["forward", "reverse", "pingpong", "sine", "half_sine"]),
            st.booleans(),
        ),
        min_size=1,
        max_size=3,
    )
)
def test_the_formula_plays_any_cycles(exports_exactly, cycles):
    tables = [
        s.cycle(e, rate, f"mode = '{mode}'\nblend = {str(blend).lower()}") for e, rate, mode, blend in cycles
    ]
    exports_exactly(
        s.indexed("".join(tables), transparency=4), "out.json", within=3 * any(c[3] for c in cycles)
    )
    assert np.array_equal(np.array(Image.open("out.index.png")), s.INDICES)


def test_tracks_presets_and_masks(exports_exactly):
    marks = np.zeros((4, 8, 4))
    marks[0, :3] = (240, 0, 255, 255), (1, 2, 3, 255), (4, 5, 6, 255)
    s.true_color(marks, name="marks.png")
    sidecar = "[image]\nmask = 'marks.png'\n[[preset]]\nname = 'runway'\nentries = '8-11'\n"
    sidecar += "[[track]]\nentry = '#f000ff'\ncolors = ['red', '#00ff0000', 'blue']\nrate = 2\n"
    exports_exactly(s.indexed(sidecar + s.cycle(["#010203", "#040506"], 1)), "out.json")


def test_animations_and_many_colors(exports_exactly):
    frames = [s.opaque(s.COLORS), s.opaque(s.COLORS[::-1])]
    exports_exactly(s.with_sidecar(s.animation(frames, [100, 200]), s.cycle(HEX[:3], 2)), "out.json")
    noise = np.random.default_rng(0).integers(0, 256, (30, 30, 4))
    exports_exactly(s.true_color(noise, name="noise.png"), "out.json")
    assert json.loads(Path("out.json").read_text())["index_bits"] == 16


def test_a_png_keeps_indices_transparency_and_ranges(exports_exactly):
    art = s.with_sidecar(s.lbm((0, 7, 4096, 3), (4, 9, 2048, 1), key=20), s.cycle("15-12", 3.75))
    exports_exactly(art, "out.png")
    picture = read_picture(Path("out.png"))
    assert np.array_equal(picture.frames[0], s.INDICES)
    assert np.flatnonzero(picture.colors[:, 3] == 0).tolist() == [20]
    ranges = [(r.entries[0], r.entries[-1], r.rate, r.mode) for r in picture.ranges]
    assert ranges == [(0, 7, 15, "reverse"), (4, 9, 7.5, "forward"), (12, 15, 3.75, "reverse")]


@pytest.mark.parametrize("output", ["out.png", "out.json"])
def test_cycles_by_color_get_entries_side_by_side(exports_exactly, output):
    pixels = s.opaque(s.COLORS)
    pixels[3, :3] = (*s.COLORS[9], 100), (*s.COLORS[2], 100), (9, 9, 9, 0)
    sidecar = s.cycle([HEX[9], "#123456", HEX[2], HEX[17], HEX[2]], 3.75) + s.cycle([HEX[5], HEX[1]], 7.5)
    exports_exactly(s.true_color(pixels, sidecar), output)


@pytest.mark.parametrize("output", ["out.png", "out.json"])
def test_a_map_is_flattened(exports_exactly, output):
    layers = [("", "1,2"), ('opacity="0.5"', "0,2147483650")]
    exports_exactly(s.level(s.cycle("0-3", 3.75), layers), output)


@pytest.mark.parametrize(
    ("sidecar", "output", "message"),
    [
        (s.cycle("0-3", 2, "blend = true"), "out.png", "blending"),
        (s.cycle("0-3", 2, "mode = 'sine'"), "out.png", "'sine'"),
        (s.cycle("0-4", 2) + s.cycle([0, 2, 9], 2), "out.png", "neighbouring"),
        ("[[track]]\nentry = 1\ncolors = ['red', 'blue']\nrate = 1", "out.png", "track"),
        ("[[tint]]\ncolor = 'navy'", "out.json", "Tint"),
        ("[[flicker]]\nentries = '1-3'", "out.json", "Flicker"),
    ],
)
def test_a_loss_is_an_error_unless_asked_for(sidecar, output, message, cli, refused):
    assert message in refused("export", s.indexed(sidecar), "-o", output)
    assert message in cli("export", "art.png", "--skip-unsupported", "-o", output).err
    assert_same(shade(output, 0) if "json" in output else rgba(output), s.opaque(s.COLORS))


@pytest.mark.parametrize(
    "rings",
    [
        [[0, 2, 5]],
        [[9, 3, 30, 4], [10, 11, 12], [31, 1]],
        [[3, 5, 4, 6]],
        [[4, 5, 6, 7], [6, 20, 25, 7]],
        [[20, 1, 9], [3, 1, 28]],
    ],
)
def test_scattered_entries_are_renumbered_for_grafx2(rings, exports_exactly, cli):
    art = s.indexed("".join(s.cycle(ring, 3.75) for ring in rings), transparency=13)
    exports_exactly(art, "out.png")
    picture = read_picture(Path("out.png"))
    assert [len(each.entries) for each in picture.ranges] == list(map(len, rings))
    assert sorted(s.hexes(picture.colors[:32, :3])) == sorted(HEX)
    assert "renumbered" in cli("export", art, "-o", "out.png").err


def test_a_full_palette_gives_up_unused_entries_to_a_cycles_own_colours(exports_exactly):
    colors = [*s.COLORS, *((1, 2, blue) for blue in range(224))]
    exports_exactly(s.indexed(s.cycle([HEX[3], "#123456", HEX[9]], 3.75), colors=colors), "out.png")


def test_what_no_index_can_say_is_an_error(refused):
    noise = np.random.default_rng(0).integers(0, 256, (30, 30, 3))
    assert "256 entries" in refused("export", s.true_color(noise), "-o", "out.png")
    art = s.animation([s.opaque(s.COLORS), s.opaque(s.COLORS[::-1])], 100)
    assert "animation" in refused("export", art, "-o", "out.png")
    art = s.level(s.cycle("0-3", 2), [("", "1,2"), ('opacity="0.5"', "2,0")])
    assert "show through" in refused("export", art, "-o", "out.json")
    assert "animated tiles" in refused("export", s.level(animations={0: [(0, 9), (1, 9)]}), "-o", "out.json")
    Path("ehb.iff").write_bytes(s.iff(s.INDICES * 2, s.crng(0, 7), depth=6, colors=s.COLORS))
    assert "Half-bright" in refused("export", "ehb.iff", "-o", "out.json")


def test_none_of_the_three_files_replaces_an_input(refused):
    assert "replace an input" in refused("export", s.indexed(name="art.palette.png"), "-o", "art.json")


def test_corpus(corpus, exports_exactly):
    for name in ("amiga_dpaint_drng_gaza.iff", "lbm2json_skyline.js", "indexed_tags.aseprite"):
        exports_exactly(corpus / "images" / name, "out.json")
    for name in ("grafx2_skyline.gif", "dos_dpaint_mask_plane.iff", "png_trns_multi.png"):
        exports_exactly(corpus / "images" / name, "out.png")


def test_the_manuals_shader_moves_indices_to_the_same_picture(cli):
    cli("export", s.lbm((0, 7, 1000, 3), (4, 9, 2048, 1), key=5), "-o", "out.json")
    palette, image = rgba("out.palette.png")[0], pc.load("art.lbm", stage=pc.Stage())
    for seconds in TIMES:
        index = np.array(Image.open("out.index.png"), int)
        alpha = palette[index, 3]
        for span in reversed(json.loads(Path("out.json").read_text())["ranges"]):
            low, high = span["low"], span["high"]
            turn = math.floor(span["rate"] * seconds) * (-1 if span["mode"] == "reverse" else 1)
            moved = low + (index - low - turn) % (high - low + 1)
            index = np.where((index >= low) & (index <= high), moved, index)
        assert_same(np.dstack([palette[index, :3], alpha]), image.rgba(seconds))

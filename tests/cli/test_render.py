import csv
import re
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import pygame_cycle as pc
from tests.art import cycled
from tests.cli import samples as s
from tests.pixels import assert_same, rgba


def shown(seconds, *cycles):
    colors = s.COLORS
    for entries, rate, *how in cycles:
        colors = cycled(colors, entries, rate, seconds, *how)
    return s.opaque(colors)


def assert_plays(path, reference, length, start=0):
    """Each frame is right from just after its start to just before its end, in the second loop too."""
    frames, edges = s.played(path)
    assert edges[-1] == pytest.approx(length, abs=0.006)
    for frame, (begin, end) in zip(frames, pairwise(edges), strict=True):
        for seconds in (begin + 0.006, end - 0.006, length + begin + 0.006):
            assert_same(frame, reference(start + seconds))
    return frames


def test_a_still_at_a_time_enlarged(cli):
    cli("render", s.lbm((0, 7, 1638, 1)), "--time", 0.6, "--scale", 3, "-o", "new/OUT.PNG")
    assert_same(rgba("new/OUT.PNG"), shown(0.6, (range(8), 6)).repeat(3, 0).repeat(3, 1))


def test_load_options(cli):
    cli("render", s.indexed(transparency=2), "--transparent", 5, "-o", "out.png")
    assert np.flatnonzero(rgba("out.png")[..., 3] == 0).tolist() == [5]
    cli("render", "art.png", "--transparent", "none", "-o", "out.png")
    assert_same(rgba("out.png"), s.opaque(s.COLORS))


def test_a_map_at_a_time(cli):
    cli("render", s.level(s.cycle("0-11", 2)), "--time", 1.7, "-o", "out.png")
    assert_same(rgba("out.png"), shown(1.7, (range(12), 2)))


@pytest.mark.parametrize("output", [["out.gif"], ["out.apng"], ["out.png", "--animate"]])
@pytest.mark.parametrize("make", [s.indexed, s.level])
def test_frames_fall_exactly_on_the_steps(cli, make, output):
    cli("render", make(s.cycle("0-3", 2) + s.cycle("8-10", 5)), "-o", *output)
    frames = assert_plays(output[0], lambda t: shown(t, (range(4), 2), (range(8, 11), 5)), 6)
    assert len(frames) == 12 + 30 - 6
    assert_same(
        pc.load(output[0], stage=pc.Stage()).rgba(0.55), shown(0.55, (range(4), 2), (range(8, 11), 5))
    )


@settings(max_examples=30, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    size=st.integers(3, 6),
    rate=st.sampled_from([1, 1.25, -1, 0.5]),
    mode=st.sampled_from(["forward", "reverse", "pingpong", "sine"]),
    start=st.sampled_from([0, 0.3, -7.1]),
)
def test_every_mode_loops(cli, size, rate, mode, start):
    art = s.indexed(s.cycle(f"1-{size}", rate, f'mode = "{mode}"'))
    cli("render", art, f"--time={start}", "-o", "out.apng")
    length = size / abs(rate) * (2 if mode == "pingpong" else 1)
    assert_plays("out.apng", lambda t: shown(t, (range(1, size + 1), rate, mode)), length, start)


def test_blends_are_sampled_evenly(cli):
    cli("render", s.indexed(s.cycle("0-3", 2, "blend = true")), "--fps", 10, "-o", "out.gif")
    frames, edges = s.played("out.gif")
    assert edges == pytest.approx(np.arange(21) / 10)
    for frame, seconds in zip(frames, edges, strict=False):
        assert_same(frame, shown(seconds, (range(4), 2, "forward", True)), within=1)


def test_frames_and_a_track_loop_together(cli):
    pictures = [s.opaque(s.COLORS), s.opaque(s.COLORS[::-1])]
    track = f"[[track]]\nentry = '{s.hexes(s.COLORS)[0]}'\ncolors = ['red', 'blue']\nrate = 4"
    cli("render", s.with_sidecar(s.animation(pictures, [100, 200]), track), "-o", "out.gif")

    def reference(seconds):
        colors = [[(255, 0, 0), (0, 0, 255)][int(seconds * 4) % 2], *s.COLORS[1:]]
        return s.opaque(colors if seconds % 0.3 < 0.1 else colors[::-1])

    assert_plays("out.gif", reference, 1.5)


def test_tile_animations_and_cycles_loop_together(cli):
    cli("render", s.level(s.cycle("0-1", 4), animations={0: [(0, 100), (1, 200)]}), "-o", "out.gif")

    def reference(seconds):
        sheet = shown(seconds, (range(2), 4))
        return sheet if seconds % 0.3 < 0.1 else np.hstack([sheet[:, 4:]] * 2)

    frames, edges = s.played("out.gif")
    assert edges[-1] == 1.5
    for seconds in np.arange(0.025, 1.5, 0.05):
        assert_same(frames[np.searchsorted(edges, seconds) - 1], reference(seconds))


def test_a_cycle_that_nothing_shows_does_not_lengthen_the_loop(cli):
    cli("render", s.level(s.cycle("0-3", 4) + s.cycle("4-7", 3.137), layers=[("", "1,1")]), "-o", "out.gif")
    assert s.played("out.gif")[1] == [0, 0.25, 0.5, 0.75, 1]


@pytest.mark.parametrize("make", [s.indexed, s.level])
def test_unaligned_rates_are_refused_and_then_nudged(make, cli, refused):
    art = make(s.cycle("0-3", 4.01) + s.cycle("8-12", 2.49))
    offer = re.search(
        r"about [\d,]{6,} frames.*--nudge for a loop of ([\d.]+) s", refused("render", art, "-o", "o.gif")
    )
    assert "speeds changed by up to 0." in cli("render", art, "--nudge", "-o", "o.apng").err
    length = s.played("o.apng")[1][-1]
    assert length == pytest.approx(float(offer[1]), abs=0.01)
    assert_plays("o.apng", lambda t: shown(t, (range(4), 8 / length), (range(8, 13), 5 / length)), length)


def test_duration_cuts_or_with_nudge_closes_the_loop(cli):
    art = s.indexed(s.cycle("0-3", 4))
    assert "not a whole loop" in cli("render", art, "--duration", 1.1, "-o", "out.gif").err
    assert s.played("out.gif")[1] == [0, 0.25, 0.5, 0.75, 1, 1.1]
    cli("render", art, "--duration", 1.2, "--nudge", "-o", "out.gif")
    assert_plays("out.gif", lambda t: shown(t, (range(4), 4 / 1.2)), 1.2)


def test_nudging_retimes_frames_and_tiles(cli):
    pictures = [s.opaque(s.COLORS), s.opaque(s.COLORS[::-1])]
    for art in (s.animation(pictures, [100, 300]), s.level(animations={0: [(0, 100), (1, 300)]})):
        cli("render", art, "--duration", 0.88, "--nudge", "-o", "out.gif")
        assert s.played("out.gif")[1] == [0, 0.11, 0.44, 0.55, 0.88]


def test_a_nudged_flicker_keeps_its_pace_and_has_no_seam(cli):
    art = s.indexed("[[flicker]]\nentries = [3]\ncolors = ['black', 'white']\nrate = 2")
    assert "up to 0.0%" in cli("render", art, "--duration", 3, "--nudge", "-o", "out.apng").err
    levels = [int(frame[0, 3, 0]) for frame in s.played("out.apng")[0]]
    assert np.ptp(levels) > 200
    assert np.abs(np.diff(levels, append=levels[0])).max() <= 255 * 2 / 25 + 2


def test_what_never_repeats_needs_a_duration(cli, refused):
    art = s.indexed("[[fade]]\ncolor = 'black'\nduration = 1")
    assert "a Fade" in refused("render", art, "-o", "out.gif")
    cli("render", art, "--duration", 2, "--fps", 2, "-o", "out.gif")
    frames, edges = s.played("out.gif")
    assert edges == [0, 0.5, 1, 2]
    assert not frames[-1][..., :3].any()


def test_what_could_not_be_loaded_back_or_held_is_refused(refused):
    art = s.indexed(s.cycle("0-3", 4))
    assert "holds 2,048" in refused("render", art, "--scale", 64, "--duration", 600, "-o", "out.gif")
    assert "APNG" in refused("render", s.true_color([[(1, 2, 3, 99)]], name="soft.png"), "-o", "out.gif")


@pytest.mark.parametrize("output", ["art.gif", "art.apng", "ART.png"])
def test_a_rendering_beside_its_source_does_not_take_its_sidecar_again(output, cli):
    art = s.with_sidecar(s.lbm(), s.cycle("0-3", 4) + "[[tint]]\ncolor = '#808080'")
    assert cli("render", art, "-o", output).err == ""
    rendering = pc.load(output, stage=pc.Stage())
    assert not rendering.palette.effects
    assert_same(rendering.rgba(), pc.load(art, stage=pc.Stage()).rgba())
    assert_same(rgba(output), rendering.rgba())

    Path(f"{output}.cycle.toml").write_text("[[tint]]\ncolor = 'red'")
    assert pc.load(output, stage=pc.Stage()).palette.effects == (pc.Tint("red"),)


def test_a_rendering_whose_source_has_gone_takes_the_usual_sidecar(cli):
    cli("render", s.indexed("[[tint]]\ncolor = 'red'"), "-o", "art.gif")
    Path("art.png").unlink()
    assert len(pc.load("art.gif", stage=pc.Stage()).palette.effects) == 1


def test_another_pictures_sidecar_that_would_claim_the_output_is_pointed_out(cli):
    s.indexed(s.cycle("0-3", 4), "other.png")
    assert "other.cycle.toml applies" in cli("render", s.indexed(s.cycle("0-3", 4)), "-o", "other.gif").err


def gradient(sidecar):
    """Thousands of colours, and a row of four that can cycle."""
    y, x = np.mgrid[:64, :64]
    pixels = np.dstack([100 + x, 60 + y, 200 - x - y, np.full_like(x, 255)])
    pixels[0, :4, :3] = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)
    pixels[1, :4, 3] = 0, 100, 200, 255
    return s.true_color(pixels, s.cycle(["red", "lime", "blue", "yellow"], 4) + sidecar)


@pytest.mark.parametrize("light", ["", "[[day_night]]\nlength = 1"])
def test_nearest_colours_are_near_and_still_pixels_stay_still(light, cli):
    art = gradient(light)
    cli("render", art, "--fps", 10, "-o", "exact.apng")
    cli("render", art, "--fps", 10, "--nearest", "-o", "near.gif")
    exact, near = (np.array(s.played(name)[0], int) for name in ("exact.apng", "near.gif"))
    assert near[0, 1, :4, 3].tolist() == [0, 0, 255, 255]
    gaps = np.abs(exact - near)[..., :3][near[..., 3] > 0]
    assert gaps.mean() < 2
    assert gaps.max() < 16
    assert light or (near[:, 1:] == near[0, 1:]).all()


def test_nearest_changes_nothing_that_a_gif_holds(cli):
    art = s.indexed(s.cycle("0-3", 4))
    cli("render", art, "-o", "exact.gif")
    cli("render", art, "--nearest", "-o", "near.gif")
    assert Path("near.gif").read_bytes() == Path("exact.gif").read_bytes()


def test_corpus_maps(corpus, cli):
    with (corpus / "maps" / "SOURCES.tsv").open(encoding="utf-8") as file:
        sources = {row["name"]: row["map_file"] for row in csv.DictReader(file, delimiter="\t")}
    for name in ("iso_group_offset", "hex_mini", "flips_collection", "town_complex"):
        cli("render", corpus / "maps" / name / sources[name], "-o", "out.png")
        assert_same(rgba("out.png"), rgba(corpus / "maps" / name / "expected.png"), within=3, share=0.995)

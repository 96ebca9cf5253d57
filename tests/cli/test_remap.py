from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import pygame_cycle as pc
from pygame_cycle.cli import main
from pygame_cycle.formats.read import read_picture
from tests.cli import samples as s
from tests.formats import files as f
from tests.pixels import assert_same, rgba

GREY = (90, 90, 90)


def sprite(table=pc.COLOR_FROM):
    return np.array([[(*color, 255 - 20 * at) for at, color in enumerate([*table, GREY])]], np.uint8)


def written(folder="out"):
    return sorted(path.relative_to(folder).as_posix() for path in Path(folder).rglob("*") if path.is_file())


@pytest.mark.parametrize("source", ["classic", "color_from", "reds.hex", ",".join(s.hexes(pc.COLOR_FROM))])
@pytest.mark.parametrize("team", ["GREEN", "greens.hex", " ".join(s.hexes(pc.GREEN)).replace("#", "")])
def test_tables_however_they_are_given(cli, source, team):
    Path("reds.hex").write_text("\n".join(s.hexes(pc.COLOR_FROM)))
    Path("greens.hex").write_text("\n".join(s.hexes(pc.GREEN)))
    cli("remap", s.true_color(sprite()), "--from", source, "--to", team, "-o", "out.png")
    assert np.array_equal(rgba("out.png"), sprite(pc.GREEN))


def test_ready_teams_and_single_colors(cli):
    cli("remap", s.true_color(sprite()), "--to", "teams", "--to", "gold=#e0b020", "--to", "navy", "-o", "out")
    colors = {**pc.TEAMS, "gold": (224, 176, 32), "navy": (0, 0, 128)}
    assert written() == sorted(f"art_{name}.png" for name in colors)
    for name in ("purple", "gold"):
        assert tuple(rgba(f"out/art_{name}.png")[0, 4, :3]) == colors[name]


def test_a_swatch_gives_the_shades_and_the_teams(cli):
    s.true_color([pc.COLOR_FROM, pc.GREEN, pc.BLUE], name="units/swatch.png")
    s.true_color(sprite(), name="units/ship.png")
    cli("remap", "units", "--swatch", "units/swatch.png", "-o", "out")
    assert written() == ["ship_1.png", "ship_2.png"]
    assert np.array_equal(rgba("out/ship_2.png"), sprite(pc.BLUE))


def test_a_swatch_that_could_run_either_way_needs_by(cli, capsys):
    s.true_color([[(200, 0, 0), (0, 200, 0)], [(0, 0, 200), (99, 99, 0)]], name="swatch.png")
    s.true_color([[(200, 0, 0)]])
    assert main(["remap", "art.png", "--swatch", "swatch.png", "-o", "out.png"]) == 1
    assert "--by rows or --by columns" in capsys.readouterr().err
    for by, color in (("rows", [0, 0, 200]), ("columns", [0, 200, 0])):
        cli("remap", "art.png", "--swatch", "swatch.png", "--by", by, "-o", "out.png")
        assert rgba("out.png")[0, 0, :3].tolist() == color


def test_an_indexed_file_keeps_its_indices_alpha_and_ranges(cli):
    cli("remap", s.lbm((0, 7, 4096, 3), key=9), "--from", "2-3", "--to", "red,blue", "-o", "out.png")
    picture = read_picture(Path("out.png"))
    assert np.array_equal(picture.frames[0], s.INDICES)
    expected = s.opaque([*s.COLORS[:2], (255, 0, 0), (0, 0, 255), *s.COLORS[4:]])
    expected[1, 1, 3] = 0
    assert np.array_equal(rgba("out.png"), expected)
    assert [(r.entries, r.rate, r.mode) for r in picture.ranges] == [(tuple(range(8)), 15, "reverse")]


def test_a_variant_plays_as_the_librarys_does(cli):
    s.true_color([[(0, 0, 0, 0)] * 8 + [(240, 0, 255, 255)]], name="marks.png")
    reds = s.hexes(pc.COLOR_FROM)
    track = f"[[track]]\nentry = [240, 0, 255]\ncolors = ['{reds[0]}', 'white', {list(pc.COLOR_FROM[5])}]\nrate = 1"
    day = "\n[[day_night]]\nlength = 9\nkeyframes = { 6 = 'pink', 18.5 = 'navy' }"
    s.true_color(sprite(), "[image]\nmask = 'marks.png'\n" + s.cycle(reds[:4], 2) + track + day)
    cli("remap", "art.png", "--to", "BLUE", "-o", "out")
    variant = pc.load("out/art_blue.png", stage=pc.Stage())
    expected = pc.load("art.png", stage=pc.Stage()).remap(pc.COLOR_FROM, pc.BLUE)
    for seconds in (0, 0.6, 1.2, 2.7):
        assert_same(variant.rgba(seconds), expected.rgba(seconds))


def test_an_animation_stays_one(cli):
    def frames(table):
        return [s.opaque(table, np.array([order])) for order in ([0, 1, 2], [2, 3, 4])]

    cli("remap", s.animation(frames(pc.COLOR_FROM), [50, 200]), "--to", "YELLOW", "-o", "out")
    found, edges = s.played("out/art_yellow.gif")
    assert edges == [0, 0.05, 0.25]
    assert_same(found, frames(pc.YELLOW))


@pytest.mark.parametrize("output", ["out.gif", "out.png"])
def test_an_indexed_animation_keeps_its_indices_for_its_sidecar(cli, output):
    first = [f.ase_palette(f.COLORS[:9]), f.ase_layer(), f.ase_cel(0, [[8, 2, 5, 3]])]
    Path("art.ase").write_bytes(f.aseprite((4, 1), first, [f.ase_cel(0, [[3, 8, 2, 5]])], key=3))
    s.with_sidecar("art.ase", s.cycle([8, 2], 10))
    cli("remap", "art.ase", "--from", "5", "--to", "red", "-o", output)
    assert read_picture(Path(output)).frames.tolist() == [[[8, 2, 5, 3]], [[3, 8, 2, 5]]]
    expected = pc.load("art.ase", stage=pc.Stage()).remap([5], pc.TEAMS["red"])
    for seconds in (0, 0.07, 0.12, 0.17):
        assert_same(pc.load(output, stage=pc.Stage()).rgba(seconds), expected.rgba(seconds))
    assert_same(s.played(output)[0], [expected.rgba(0), expected.rgba(0.07)])


def test_a_folder_with_masks(cli):
    s.true_color([[GREY, GREY]], name="units/sea/ship.PNG")
    s.true_color([[(255, 255, 255), (0, 0, 0)]], name="units/sea/ship_pc.png")
    for _ in range(2):
        cli("remap", "units", "--team-mask", "{name}_pc.png", "--to", "red", "-o", "units/out")
    assert written("units/out") == ["sea/ship_red.png"]
    assert rgba("units/out/sea/ship_red.png")[0, :, :3].tolist() == [list(pc.TEAMS["red"]), list(GREY)]


def test_a_sidecars_team_mask(cli, refused):
    assert "--team-mask" in refused(
        "remap", s.true_color([[GREY, GREY]]), "--from", "mask", "--to", "red", "-o", "out"
    )
    s.true_color([[(0, 0, 0), (255, 255, 255)]], name="parts.png")
    cli(
        "remap",
        s.with_sidecar("art.png", "[image]\nteam_mask = 'parts.png'"),
        "--from",
        "mask",
        "--to",
        "red",
        "-o",
        "out",
    )
    assert pc.load("out/art_red.png", stage=pc.Stage()).rgba()[0, :, :3].tolist() == [
        list(GREY),
        list(pc.TEAMS["red"]),
    ]


def test_frames_without_team_color_are_fine_but_not_a_whole_run(cli, refused):
    s.true_color([[GREY, (253, 0, 0)]], name="units/a.png")
    assert "--tolerance 2" in refused("remap", "units", "--to", "GREEN", "-o", "out")
    s.true_color(sprite(), name="units/b.png")
    done = cli("remap", "units", "--to", "GREEN", "--name", "{team}/{name}", "-o", "out")
    assert "a.png: 1 pixel nearly matched" in done.err
    assert np.array_equal(rgba("out/green/a.png"), rgba("units/a.png"))
    cli("remap", "units/a.png", "--to", "GREEN", "--tolerance", 2, "-o", "a.png")
    assert rgba("a.png")[0, 1].tolist() == [0, 255, 0, 255]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("units --to GREEN --to green -o out", "would be both"),
        ("units --to red --to blue --name {name} -o out", "would be both"),
        ("units units/../twin/a.png --to red -o out", "would be both"),
        ("units --to red --name {name} -o units", "replace an input"),
        ("units --to red -o out.png", "Give -o a folder"),
        ("units --to red,blue -o out", "8 shades"),
        ("units --to gren -o out", "Did you mean 'green'"),
        ("units --from 1-3 --to red -o out", "not an indexed picture"),
        ("units -o out", "--to"),
    ],
)
def test_refusals(words, message, refused):
    for name in ("units/a.png", "units/b.png", "twin/a.png"):
        s.true_color(sprite(), name=name)
    assert message in refused("remap", *words.split())


@pytest.mark.parametrize("failing", range(4))
def test_a_failure_while_writing_leaves_everything_as_it_was(failing, refused, monkeypatch):
    for name in ("units/a.png", "units/b/b.png", "units/c.png"):
        s.true_color(sprite(), name=name)
    Path("out").mkdir()
    for name in ("a", "c"):
        Image.new("RGB", (1, 1)).save(f"out/{name}_red.png")
    calls, replace = iter(range(99)), Path.replace

    def flaky(path, target):
        if next(calls) == failing:
            raise OSError(28, "No space left on device")
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", flaky)
    assert "_red.png: No space left" in refused("remap", "units", "--to", "red", "-o", "out")


def test_one_broken_sprite_stops_the_whole_run(refused):
    s.true_color(sprite(), name="units/a.png")
    Path("units/b.png").write_bytes(b"broken")
    assert "b.png" in refused("remap", "units", "--to", "red", "-o", "out")


@pytest.mark.parametrize("words", ["--from ff0000 --to 0,0,255", "--team-mask mask.png --to blue"])
def test_a_variant_whose_effects_would_go_astray_is_refused(words, refused):
    art = s.true_color([[(255, 0, 0), GREY, (0, 0, 255)]])
    s.true_color([[(255, 255, 255)] * 3], name="mask.png")
    Path("art.cycle.toml").write_text('[[track]]\nentry = "red"\ncolors = ["white", "red"]\nrate = 1')
    assert "would reach other pixels" in refused("remap", art, *words.split(), "-o", "out.png")


def test_a_variant_loads_though_its_sidecar_named_the_old_hue_as_a_region(cli):
    region = '[[remap]]\ncolor_from = "hue:{}"\ncolor_to = "unchanged"\nname = "{}"\n'
    pixels = [[(0, 200, 0, 255), (0, 0, 200, 255)]]
    s.true_color(pixels, region.format("green", "shirt") + region.format("blue", "hair"))
    cli("remap", "art.png", "--from", "hue:green", "--to", "red", "-o", "red.png")
    image = pc.load("red.png", stage=pc.Stage())
    image.set_team("yellow", "hair")
    shirt, hair = image.rgba()[0, :, :3].tolist()
    assert shirt[0] > 150 > shirt[1] and hair[1] > 150 > hair[2]


@pytest.mark.parametrize("entries", ['"hue:#3060c0"', '["hue:#3060c0"]', '{ hue = "#3060c0" }'])
@pytest.mark.parametrize("hue", ["hue:3060c0", "hue:c03030"])
def test_a_glow_on_a_hue_stays_on_its_pixels_whichever_part_the_team_changes(cli, entries, hue):
    s.true_color([[(48, 96, 192), (24, 48, 96), (192, 48, 48), GREY]])
    Path("art.cycle.toml").write_text(f"[[glow]]\nentries = {entries}\n")
    cli("remap", "art.png", "--from", hue, "--to", "green" if "3060" in hue else "blue", "-o", "out.png")
    variant = pc.load("out.png", stage=(night := pc.Stage()))
    night.add(pc.Tint("black"))
    assert variant.rgba()[0, :, :3].any(axis=1).tolist() == [True, True, False, False]
    assert np.array_equal(variant.rgba()[0, :2], rgba("out.png")[0, :2])


def test_a_sets_sidecar_gives_its_variants_their_transparency(cli):
    s.true_color([[(48, 96, 192), (255, 0, 255)]], name="hero/idle.png")
    Path("hero.cycle.toml").write_text(
        '[image]\ntransparent = "magenta"\n[[animation]]\nname = "a"\nframes = "*"\n'
    )
    said = cli("remap", "hero", "--from", "hue:3060c0:20:saturation=0.5-1", "--to", "red", "-o", "out")
    assert pc.load("out/idle_red.png", stage=pc.Stage()).rgba()[0, :, 3].tolist() == [255, 0]
    assert "without this set's effects and animations" in str(said)


def test_several_files_take_the_team_that_the_editor_saved_for_them(cli):
    names = [s.true_color([[(48, 96, 192), GREY]], name=f"jack_{way}.png") for way in ("up", "down")]
    Path("jack.cycle.toml").write_text('[[remap]]\ncolor_from = "hue:#3060c0"\ncolor_to = "unchanged"\n')
    cli("remap", *names, "--to", "red", "-o", "out")
    assert rgba("out/jack_up_red.png")[0, :, :3].tolist() == [list(pc.TEAMS["red"][:3]), list(GREY)]


def test_a_hue_with_limits_that_an_error_suggests_can_be_pasted(cli, refused, corpus):
    goth = corpus / "games/tuxemon/sprites/goth_rose_front.png"
    hue = refused("remap", goth, "--to", "blue", "-o", "out.png").split('"')[1]
    assert hue == "hue:#ffafaf:16:lightness=0.5-1"
    cli("remap", goth, "--from", hue, "--to", "blue", "-o", "out.png")

import io
from itertools import combinations

import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

import pygame_cycle as pc
from tests.art import BLUE, GREEN, GREY, RED, alphas, indexed, ramp, row, save_indexed, staged, strip
from tests.formats.files import paletted, saved
from tests.pixels import assert_same, rgba, surface_of

# The 19 shades that Battle for Wesnoth's art marks team pixels with.
MAGENTA = [
    f"#{color}"
    for color in [
        "F49AC1",
        "3F0016",
        "55002A",
        "690039",
        "7B0045",
        "8C0051",
        "9E005D",
        "B10069",
        "C30074",
        "D6007F",
        "EC008C",
        "EE3D96",
        "EF5BA1",
        "F172AC",
        "F287B6",
        "F6ADCD",
        "F8C1D9",
        "FAD5E5",
        "FDE9F1",
    ]
]
both_ways = pytest.mark.parametrize(
    "remap", [pc.remap, lambda art, *a, **k: staged(art)[1].remap(*a, **k).surface]
)


def luma(colors):
    return np.array(colors) @ (0.299, 0.587, 0.114)


@both_ways
@given(
    st.lists(st.integers(0, 7), min_size=8, max_size=8),
    st.integers(0, 99),
    st.sampled_from([(5, 9), (300, 260)]),
)
def test_a_table_applies_in_one_pass_and_keeps_alpha(remap, targets, seed, size):
    rng, colors = np.random.default_rng(seed), np.array(ramp(12), np.uint8)
    picks, alpha = rng.integers(0, 12, size), rng.choice([0, 60, 255], size)
    picks[0, 0], alpha[0, 0] = 0, 255
    result = remap(surface_of(np.dstack([colors[picks], alpha])), ramp(8), colors[targets])
    assert_same(rgba(result), np.dstack([colors[np.array([*targets, 8, 9, 10, 11])[picks]], alpha]))


@both_ways
def test_the_classic_tables(remap):
    assert row(remap(strip(*pc.COLOR_FROM, GREY), pc.COLOR_FROM, pc.BLUE)) == [*pc.BLUE, GREY]
    assert (pc.COLOR_FROM[2], pc.GREEN[3], pc.YELLOW[1], pc.BLUE[2]) == (
        (160, 21, 0),
        (0, 230, 11),
        (105, 105, 0),
        (21, 0, 160),
    )


@pytest.mark.parametrize("depth", [24, 32])
def test_a_still_remap_keeps_holes_and_makes_none(depth):
    art = pygame.Surface((3, 1), 0, depth)
    art.blit(strip(RED, GREEN, BLUE), (0, 0))
    assert row(pc.remap(art, [RED], [GREY])) == [GREY, GREEN, BLUE]
    art.set_colorkey(GREEN)
    art.set_alpha(200)
    result = pc.remap(art, [RED, GREEN], [GREEN, RED])
    assert (alphas(result), row(result)[::2], result.get_alpha()) == ([255, 0, 255], [GREEN, BLUE], 200)
    assert art.get_at((0, 0))[:3] == RED


@both_ways
@pytest.mark.parametrize("team", ["black", "white", *pc.TEAMS.values(), *pc.COLORBLIND_TEAMS.values()])
def test_one_colour_keeps_the_shading_whatever_the_order(remap, team):
    shades = row(remap(strip(*pc.COLOR_FROM), pc.COLOR_FROM[3:] + pc.COLOR_FROM[:3], team))
    assert (np.diff(luma(shades)) > 0).all()
    assert luma(shades)[-1] > 220
    assert luma(shades)[0] < 70
    if not isinstance(team, str):
        assert shades[4] == team


def test_colour_blind_players_can_tell_their_teams_apart():
    # Machado, Oliveira and Fernandes (2009): protanopia, deuteranopia and tritanopia, in linear light.
    eyes = [
        [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
        [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
        [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    ]
    linear = (np.array(list(pc.COLORBLIND_TEAMS.values())) / 255) ** 2.2
    assert len(linear) == len(pc.TEAMS) == 8
    for eye in eyes:
        seen = (linear @ np.transpose(eye)).clip(0, 1) ** (1 / 2.2) * 255
        assert min(np.linalg.norm(a - b) for a, b in combinations(seen, 2)) > 60


def test_variants_share_pixels_with_each_other():
    _, image = staged(strip(RED, GREEN))
    teams = [image.remap([RED], [color]).split(1, 1)[0].rotate(90) for color in (BLUE, GREY)]
    assert np.shares_memory(teams[0].indices, teams[1].indices)
    assert [row(team) for team in teams] == [[BLUE], [GREY]]


def test_effects_flow_down_in_the_teams_shades_and_never_up_or_sideways():
    stage, image = staged(strip(RED, GREEN, GREY))
    blue, white = image.remap([RED, (1, 2, 3)], [BLUE, (9, 9, 9)]), image.remap([RED], ["white"])
    held = blue.surface
    image.palette.add(pc.Cycle([RED, GREEN, (1, 2, 3)], 1), pc.Track(GREY, [RED], 1))
    stage.update(1)
    assert row(held) == [(9, 9, 9), BLUE, BLUE]
    unit = blue.variant()
    unit.palette.add(pc.Flash("yellow", 1), pc.Track(RED, [GREY], 1))
    assert row(unit) == [(255, 255, 0)] * 3
    assert (row(held)[0], row(white)[0], row(image)[0]) == ((9, 9, 9), (1, 2, 3), (1, 2, 3))
    stage.update(1)
    assert row(unit)[0] == GREY


def test_a_team_changes_colour_and_a_unit_changes_sides():
    _, image = staged(strip(RED, GREY), pc.Track(GREY, [RED], 1))
    team = image.remap([RED], [BLUE])
    mate, turncoat = team.variant().surface, team.variant()
    held = turncoat.flip(True).surface
    turncoat.set_team([GREEN])
    team.set_team("white")
    assert (row(mate), row(held)) == ([(255, 255, 255)] * 2, [GREEN] * 2)
    assert row(image.flip(True).like(turncoat)) == [GREEN] * 2
    with pytest.raises(ValueError, match="remap"):
        image.set_team("red")


def test_a_variant_is_remapped_by_its_own_colours_or_by_the_arts():
    team = staged(strip(RED, GREY))[1].remap([RED], [BLUE])
    assert row(team.remap([BLUE], [GREEN])) == row(team.remap([RED], [GREEN])) == [GREEN, GREY]
    assert row(team.remap([GREY], [GREEN])) == [BLUE, GREEN]


def test_indices_tell_twins_apart_and_a_short_palette_takes_a_longer_table(tmp_path):
    path = save_indexed(tmp_path / "a.png", [RED] * 20)
    for shown in (
        pc.load(path).remap(range(16, 48), ramp(32)),
        pc.remap(pygame.image.load(path), "16-47", ramp(32)),
    ):
        assert row(shown) == [RED] * 16 + ramp(4)
    stage, image = staged(path, pc.Track(19, ramp(100), 1))
    stage.time = 99
    assert row(image)[19] == ramp(100)[99]


def test_a_mask_has_soft_weights():
    art, mask = strip(GREY, GREY, GREY), strip("white", (255, 255, 255, 128), "black")
    expected = [BLUE, (45, 45, 145), GREY]
    assert (
        row(staged(art, team_mask=mask)[1].remap("mask", BLUE)) == row(pc.remap(art, mask, BLUE)) == expected
    )


@both_ways
def test_a_near_miss_is_an_error_that_a_tolerance_mends(remap):
    art = strip((202, 1, 0), GREY)
    with pytest.raises(ValueError, match=r"#ca0100.*tolerance=2"):
        remap(art, [RED], [BLUE])
    assert row(remap(art, [RED], [BLUE], tolerance=2)) == [BLUE, GREY]


@pytest.mark.parametrize("art", [strip(GREY, (*RED, 0)), indexed([GREY, RED], [[0, 0]])])
def test_no_team_colour_is_an_error_for_an_image_but_not_for_one_frame(art):
    assert_same(rgba(pc.remap(art, [RED], [BLUE])), rgba(art))
    with pytest.raises(ValueError, match="nearest colours in it are #5a5a5a"):
        staged(art)[1].remap([RED], [BLUE])


@both_ways
def test_bad_tables_name_the_fix(remap):
    with pytest.raises(ValueError, match="has 8 entries but color_to has 7"):
        remap(strip(*pc.COLOR_FROM), pc.COLOR_FROM, pc.BLUE[:7])
    with pytest.raises(ValueError, match="twice"):
        remap(strip(RED), [RED, RED], [BLUE, GREEN])
    with pytest.raises(ValueError, match="List colours"):
        remap(strip(RED), range(2), [BLUE, GREEN])


@pytest.mark.parametrize(("zoom", "turn"), [((1, 1), False), ((8, 8), True), ((5, 3), False)])
def test_swatches_enlarged_or_not_by_rows_or_columns(zoom, turn):
    tables = [[*table[:4], *table[3:]] for table in (pc.COLOR_FROM, pc.GREEN, pc.BLUE)]
    pixels = np.dstack([tables, np.full((3, 9), 255)]).repeat(zoom[0], axis=0).repeat(zoom[1], axis=1)
    assert pc.load_tables(surface_of(pixels.swapaxes(0, 1) if turn else pixels)) == tables


def swatch_of(tables):
    return surface_of(np.dstack([tables, np.full(np.shape(tables)[:2], 255)]))


def test_a_swatch_whose_direction_is_in_doubt_is_asked_about():
    teams = [
        (20, 20, 90),
        (240, 230, 120),
        (90, 10, 10),
        (230, 230, 230),
        (20, 20, 20),
        (10, 70, 20),
        (250, 170, 90),
    ]
    uneven = [[tuple(int(level * shade) for level in team) for shade in (0.7, 0.8, 0.9, 1)] for team in teams]
    outfits = np.random.default_rng(0).integers(0, 256, (7, 4, 3))
    for tables in (uneven, outfits):
        with pytest.raises(ValueError, match=r"7 rows of 4 colours or 4 columns of 7.*by='rows'"):
            pc.load_tables(swatch_of(tables))
        assert np.array_equal(pc.load_tables(swatch_of(tables), by="rows"), tables)
        assert np.array_equal(pc.load_tables(swatch_of(tables), by="columns"), np.swapaxes(tables, 0, 1))


@pytest.mark.parametrize("color_to", ["blue", ["red", "green", "blue", "white"]])
def test_a_range_may_lie_wholly_past_a_short_palette(color_to):
    file = saved(paletted([[0, 1]], [(9, 9, 9), (200, 0, 0)]), "PNG")
    image = pc.load(file, stage=pc.Stage())
    team = image.remap(range(208, 212), color_to)
    team.set_team("yellow")
    assert_same(rgba(team.surface), image.rgba())
    assert_same(rgba(pc.remap(pygame.image.load(io.BytesIO(file)), range(208, 212), color_to)), image.rgba())
    with pytest.raises(ValueError, match="Index 257 is outside"):
        image.remap(range(254, 258), color_to)


def test_the_green_kenney_ship_gives_the_blue_one(corpus):
    green, blue = (corpus / "sprites" / f"kenney_ship_{color}.png" for color in ("green", "blue"))
    table = pc.learn_table(green, blue)
    assert_same(rgba(pc.load(green).remap(*table).surface), rgba(blue))
    assert_same(rgba(pc.remap(pygame.image.load(green), *table)), rgba(blue))
    with pytest.raises(ValueError, match="other way round"):
        pc.learn_table(blue, green)


def test_the_royal_warriors_near_misses(corpus):
    image = pc.load(corpus / "sprites" / "wesnoth_royal_warrior.png")
    report = image.team_report(MAGENTA)
    assert (report.matched_pixels, report.near_pixels, len(report.near)) == (271, 60, 12)
    assert "60 pixels in 12 colours" in str(report)
    assert (image.remap(MAGENTA, "blue", tolerance=4).rgba() != image.rgba()).any(axis=2).sum() == 331


def test_the_galleon_changes_in_its_team_pixels_alone(corpus):
    path = corpus / "sprites" / "wesnoth_galleon.png"
    before, after = rgba(path), rgba(pc.load(path).remap(MAGENTA, "blue").surface)
    assert ((before != after).any(axis=2) & (before[..., 3] > 0)).sum() == 100
    assert np.array_equal(before[..., 3], after[..., 3])


def test_the_mineship_names_its_own_background(corpus):
    sheet = pc.load(corpus / "sprites" / "openhv_mineship.png", transparent=255)
    frames = sheet.remap(range(48, 64), "red").split(22, 20)
    assert (len(frames), frames[0].surface.get_bitsize()) == (144, 8)
    assert np.array_equal(rgba(frames[0].surface)[..., 3] == 0, frames[0].indices == 255)


def test_the_widelands_mask(corpus):
    art, mask = (corpus / "sprites" / f"widelands_ship{suffix}.png" for suffix in ("", "_pc"))
    image = pc.load(art, team_mask=mask)
    assert_same(rgba(image.surface), rgba(art))
    changed = (image.remap("mask", "blue").rgba() != image.rgba()).any(axis=2)
    weight = rgba(mask)[..., 0] / 255 * rgba(mask)[..., 3] * (rgba(art)[..., 3] > 0)
    assert changed[weight > 30].all()
    assert not changed[weight == 0].any()


@given(st.integers(1, 140), st.integers(0, 99), st.sampled_from([tuple, list, pygame.Color]), st.booleans())
def test_tables_of_any_length_on_surfaces_in_the_screens_format(count, seed, kind, alpha):
    rng = np.random.default_rng(seed)
    colors = np.array(ramp(200), np.uint8)
    picks = np.r_[0, rng.integers(0, 200, 139 * 140 - 1)].reshape(139, 140)
    pixels = np.dstack([colors[picks], np.where(picks % 3 * alpha, 77, 255)])
    art = pygame.Surface((150, 139), pygame.SRCALPHA * alpha, 32).subsurface((5, 0, 140, 139))
    art.blit(surface_of(pixels), (0, 0))
    targets = np.r_[rng.integers(0, 200, count), count:200]
    result = pc.remap(
        art, map(kind, ramp(count)), [kind(color) for color in colors[targets[:count]].tolist()]
    )
    assert np.array_equal(rgba(result), np.dstack([colors[targets[picks]], pixels[..., 3]]))
    assert np.array_equal(rgba(art), pixels)
    with pytest.raises(ValueError, match="tolerance=1"):
        pc.remap(art, [(12, 50, 3)], ["red"])


@pytest.mark.parametrize("team", ["blue", pc.GREEN])
@pytest.mark.parametrize("by_index", [False, True])
def test_cycles_and_tracks_under_a_team_mask_run_in_each_pixels_own_mix(team, by_index):
    shades = [(80, 0, 0), (160, 0, 0), (240, 0, 0)]
    art = indexed(shades, [[0, 1, 2] * 3 + [0]])
    mask = strip(*["white"] * 3, *[GREY] * 3, *["black"] * 3, (200, 200, 200))
    stage, image = staged(art, team_mask=mask)
    variant = image.remap("mask", team)
    before = row(variant)
    image.palette.add(pc.Cycle(range(3) if by_index else shades, 1))
    assert row(variant) == before
    stage.update(1)
    assert row(variant)[:9] == [before[at] for at in (2, 0, 1, 5, 3, 4, 8, 6, 7)]
    assert (
        np.abs(row(variant)[9] - (np.multiply(before[2], 200) + np.multiply(shades[2], 55)) / 255).max() <= 1
    )
    assert row(image)[:3] == [shades[2], *shades[:2]]
    image.palette.add(pc.Track(shades[0], [shades[1]], 1))
    assert row(variant)[:9:3] == before[1:9:3]


@both_ways
def test_a_tuple_with_one_new_colour_is_a_colour_and_not_three_indices(remap):
    art = indexed([GREY, RED, BLUE])
    assert row(remap(art, RED, GREEN)) == row(remap(art, RED, [GREEN])) == [GREY, GREEN, BLUE]
    assert row(remap(art, (0, 1, 2), ramp(3))) == ramp(3)

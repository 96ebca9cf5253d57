import json

import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import pygame_cycle as pc
from pygame_cycle.cli import main
from tests.motion.water import BLUE, blue, strokes
from tests.pixels import assert_same, rgba, surface_of

SHIRT, BOOTS, GREEN = (200, 40, 40, 255), (90, 90, 90, 255), (40, 200, 40, 255)


def figure(seed, shape=(4, 3), colors=(SHIRT, BOOTS, (0, 0, 0, 0))):
    pixels = np.array(colors, np.uint8)[np.random.default_rng(seed).integers(0, len(colors), shape)]
    pixels[0, 0] = colors[0]
    return pixels


def save(path, pixels):
    path.parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(pixels).save(path)
    return path


@pytest.fixture
def hero(tmp_path):
    for number in (1, 2, 10):
        save(tmp_path / "hero" / "walk" / f"{number}.png", figure(number))
    save(tmp_path / "hero" / "grave.png", figure(0, (2, 5), [BOOTS]))
    return tmp_path / "hero"


def test_a_folder_has_one_palette_that_every_file_follows(hero):
    art = pc.load_set(hero, stage=(stage := pc.Stage()))
    assert list(art) == ["grave", "walk/1", "walk/2", "walk/10"]
    assert art["10"] is art["walk/10"]
    assert "run" not in art
    assert {image.palette for image in art.values()} == {art.palette}
    team = art.remap(pc.Hue(SHIRT), "blue")
    unit = team.variant()
    held = {name: image.surface for name, image in unit.items()}
    unit.set_team(GREEN)
    assert_same(rgba(held["walk/2"]), figure(2, colors=(GREEN, BOOTS, (0, 0, 0, 0))))
    unit.palette.add(pc.Flash("white", 1))
    assert {surface.get_at((0, 0))[:3] for surface in held.values()} == {(255, 255, 255)}
    assert team["walk/1"].surface.get_at((0, 0)) == (0, 0, 255)
    stage.update(1.0)
    assert held["grave"].get_at((0, 0)) == BOOTS
    assert held["grave"].get_bitsize() == 8


@given(st.lists(st.tuples(st.integers(0, 99), st.integers(1, 20), st.booleans()), min_size=1, max_size=5))
def test_any_mix_of_pictures_is_exact(recipes):
    surfaces = {}
    for at, (seed, side, indexed) in enumerate(recipes):
        surface = surface_of(np.random.default_rng(seed).integers(0, 256, (side, 20, 4)))
        surfaces[str(at)] = (
            pygame.image.frombytes(bytes(range(seed, seed + 20)), (20, 1), "P") if indexed else surface
        )
    for name, image in pc.load_set(surfaces, stage=pc.Stage()).items():
        assert_same(rgba(image.surface), pc.load(surfaces[name], stage=pc.Stage()).rgba())


def test_a_shared_palette_keeps_its_indices_and_a_files_own_sidecar_stays_its_own(tmp_path):
    for name in "ab":
        image = Image.frombytes("P", (3, 1), bytes([2, 0, 1]))
        image.putpalette([*SHIRT[:3], *BOOTS[:3], *SHIRT[:3]])
        image.save(tmp_path / f"{name}.png")
    assert (
        pc.load_set(tmp_path).remap([2], [GREEN])["b"].rgba()[0].tolist()
        == np.array([GREEN, SHIRT, BOOTS]).tolist()
    )
    (tmp_path / "a.cycle.toml").write_text('[[cycle]]\nentries = "0-1"\nrate = 1')
    art = pc.load_set(tmp_path, stage=pc.Stage())
    assert [tuple(art[name].rgba(1)[0, 1]) for name in "ab"] == [BOOTS, SHIRT]


def test_the_sets_sidecar(hero):
    save(hero / "sea.png", blue(strokes(16, 15)))
    (hero / "hero.cycle.toml").write_text(
        '[[remap]]\ncolor_from = "hue:#c82828"\ncolor_to = "#28c828"\n[[flow]]\nwhere = "hue:#3060c0"\n'
        '[[animation]]\nname = "walk"\nframes = "walk/*"\ndurations = [0.1, 0.2, 0.3]'
    )
    art = pc.load_set(hero, stage=pc.Stage())
    walk = art.animations["walk"]
    assert walk.durations == (0.1, 0.2, 0.3)
    assert_same(walk.rgba(0.35), figure(10, colors=(GREEN, BOOTS, (0, 0, 0, 0))))
    assert_same(art["sea"].rgba(0.25), np.roll(blue(strokes(16, 15)), 4, axis=0))


def test_a_unit_plays_an_animation_once_while_the_rest_loop(hero):
    team = pc.load_set(hero, stage=(stage := pc.Stage())).remap(pc.Hue(SHIRT), SHIRT)
    unit = team.variant()
    stage.time = 7.25
    attack = unit.animation(["2", "10", "1"]).play(once=True)
    surface, flipped = attack.surface, attack.flip(True)
    for frame, seed, finished in [(0, 2, False), (1, 10, False), (2, 1, False), (2, 1, True), (2, 1, True)]:
        assert (attack.frame, attack.finished) == (frame, finished)
        assert_same(rgba(surface), figure(seed))
        assert_same(flipped.rgba(), figure(seed)[:, ::-1])
        stage.update(0.1)
    assert team.animation(["2", "10", "1"]).frame == 77 % 3
    assert attack.palette is unit.palette
    attack.set_team(GREEN)
    assert unit["1"].surface.get_at((0, 0)) == surface.get_at((0, 0)) == GREEN
    stage.time = 7.36
    assert_same(rgba(surface)[..., 3:].repeat(4, 2), figure(10)[..., 3:].repeat(4, 2))


def test_a_sidecar_plays_a_strip_and_a_game_has_its_frames(tmp_path):
    frames = [figure(seed) for seed in range(3)]
    path = save(tmp_path / "strip.png", np.hstack(frames))
    (tmp_path / "strip.cycle.toml").write_text("[image]\nframes = 3\ndurations = 0.25")
    image = pc.load(path, stage=pc.Stage())
    assert (image.size, image.durations) == ((3, 4), (0.25,) * 3)
    unit = image.remap(pc.Hue(SHIRT), GREEN)
    for at, frame in enumerate(image.frames):
        assert_same(image.rgba(at / 4), frames[at])
        assert_same(rgba(frame.surface), frames[at])
        assert_same(frame.like(unit).rgba(9.9), unit.rgba(at / 4))
    grid = np.vstack([np.hstack(frames[:2]), np.hstack([frames[2], frames[0] * 0])])
    assert len(pc.load(surface_of(grid), frame_size=(3, 4)).frames) == 3
    with pytest.raises(ValueError, match="not a strip of 4"):
        pc.load(path, frames=4)
    with pytest.raises(ValueError, match="milliseconds"):
        pc.load(path, durations=100)
    with pytest.raises(ValueError, match="still picture"):
        image.frames[0].play()


def box(x, y, w, h):
    return {"x": x, "y": y, "w": w, "h": h}


@pytest.fixture
def atlas(tmp_path):
    """Three frames of 5x6 from an opaque picture: one whole, one trimmed, and one trimmed and turned."""
    whole, trimmed, turned = (
        figure(seed, shape, (SHIRT, BOOTS)) for seed, shape in enumerate([(6, 5), (4, 3), (4, 3)])
    )
    packed = Image.new("RGB", (12, 6))
    packed.paste(Image.fromarray(whole), (0, 0))
    packed.paste(Image.fromarray(trimmed), (5, 0))
    packed.paste(Image.fromarray(turned).transpose(Image.Transpose.ROTATE_270), (8, 1))
    packed.save(tmp_path / "packed.png")
    common = {"spriteSourceSize": box(2, 1, 3, 4), "sourceSize": {"w": 5, "h": 6}, "trimmed": True}
    frames = {
        "a.png": {"frame": box(0, 0, 5, 6), "duration": 100},
        "run/b.0.png": {"frame": box(5, 0, 3, 4), "rotated": False, "duration": 200, **common},
        "c 2.aseprite": {"frame": box(8, 1, 3, 4), "rotated": True, "duration": 300, **common},
    }
    drawn = [whole, *(np.pad(part, ((1, 1), (2, 0), (0, 0))) for part in (trimmed, turned))]
    return tmp_path / "atlas.json", {"frames": frames, "meta": {"image": "C:\\art\\packed.png"}}, drawn


@pytest.mark.parametrize("form", ["hash", "array"])
def test_an_atlas_gives_its_frames_as_drawn_and_its_tags(atlas, form):
    path, document, drawn = atlas
    if form == "array":
        document["frames"] = [{"filename": name, **frame} for name, frame in document["frames"].items()]
    document["meta"]["frameTags"] = [{"name": "swing", "from": 0, "to": 2, "direction": "pingpong"}]
    path.write_text(json.dumps(document), encoding="utf-8-sig")
    art = pc.load_set(path, stage=pc.Stage())
    assert list(art) == ["a", "run/b.0", "c 2"]
    for image, expected in zip(art.values(), drawn, strict=True):
        assert_same(rgba(image.surface), expected)
    assert art.animation("swing").durations == (0.1, 0.2, 0.3, 0.2)
    assert_same(art.animations["swing"].rgba(0.7), drawn[1])


def test_tags_survive_a_hash_whose_keys_were_sorted(atlas):
    path, document, _ = atlas
    document["frames"] = {
        f"hero {at}.ase": {"frame": box(at, 0, 1, 1), "duration": 1000 + at * 1000} for at in range(12)
    }
    document["meta"]["frameTags"] = [{"name": "go", "from": 1, "to": 3}]
    path.write_text(json.dumps(document, sort_keys=True))
    assert pc.load_set(path).animations["go"].durations == (2, 3, 4)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"frame": box(9, 0, 5, 6)}, "'a', 5x6 at 9, 0, reaches outside packed.png, which is 12x6. Export"),
        ({"frame": box(0, 0, "5", 6)}, "needs whole numbers"),
        ({"frame": None}, "must be a JSON object"),
        ({"sourceSize": {"w": 10**6, "h": 10**6}}, "too large"),
        ({"duration": -1}, "duration"),
    ],
)
def test_a_bad_atlas(atlas, change, words):
    path, document, _ = atlas
    document["frames"]["a.png"] |= change
    path.write_text(json.dumps(document))
    with pytest.raises(ValueError, match=rf"atlas\.json.*{words}"):
        pc.load_set(path)


def test_bad_sets(hero, tmp_path):
    twin = save(tmp_path / "1.png", figure(0))
    with pytest.raises(ValueError, match=r"would both be named '1'\. Rename one"):
        pc.load_set([twin, hero / "walk" / "1.png"])
    with pytest.raises(ValueError, match="no pictures"):
        pc.load_set([])
    with pytest.raises(FileNotFoundError, match=r"no file or folder .*villain\. Correct the path"):
        pc.load_set(tmp_path / "villain")
    for mistyped in (tmp_path / "herro", [tmp_path / "herro" / "grave.png"]):
        with pytest.raises(FileNotFoundError, match=r"herro\. Did you mean .*hero\?"):
            pc.load_set(mistyped)
    with pytest.raises(KeyError, match="go by name, such as 'grave', not by 0"):
        pc.load_set(hero)[0]
    with pytest.raises(ValueError, match="at least one"):
        pc.load_set(hero).animation([])
    with pytest.raises(KeyError, match="Did you mean 'grave'"):
        pc.load_set(hero)["grav"]
    with pytest.raises(ValueError, match="'grave' is 5x2, 'walk/1' is 3x4"):
        pc.load_set(hero).animation("*")
    with pytest.raises(ValueError, match="picks no pixel"):
        pc.load_set(hero, motion=pc.Flow(BLUE))


def test_a_stem_that_two_folders_have_is_said_to_be_ambiguous(hero):
    save(hero / "run" / "1.png", figure(0))
    art = pc.load_set(hero)
    assert "1" not in art
    with pytest.raises(KeyError, match=r"2 pictures are called '1'.*'run/1', 'walk/1'"):
        art["1"]
    with pytest.raises(ValueError, match=r"Several pictures are called '1'.*'\*/1'"):
        art.animation(["1"])


@pytest.mark.parametrize(("folder", "count"), [("lumberjack", 32), ("tuxemon/sprites", 31)])
def test_real_characters(corpus, folder, count):
    art = pc.load_set(corpus / "games" / folder, stage=pc.Stage())
    assert len(art) == count
    for name, image in art.items():
        assert_same(rgba(image.surface), rgba(corpus / "games" / folder / f"{name}.png"))


def test_each_animation_plays_on_its_own_and_may_have_one_frame(hero):
    unit = pc.load_set(hero, stage=(stage := pc.Stage())).variant()
    first, fall = unit.animation("walk/*").play(once=True), unit.animation(["grave"], 0.5).play(once=True)
    surface = fall.surface
    stage.update(0.4)
    second = unit.animation("walk/*")
    assert (first.finished, second.finished, fall.finished) == (True, False, False)
    second.play(once=True)
    unit.palette.add(pc.Tint("red"))
    stage.update(0.15)
    assert (first.finished, second.frame, fall.finished) == (True, 1, True)
    assert_same(rgba(surface), unit["grave"].rgba())


def test_a_tag_takes_other_durations_and_commands_know_an_atlas(atlas, capsys):
    path, document, _ = atlas
    document["meta"]["frameTags"] = [{"name": "swing", "from": 0, "to": 2, "direction": "pingpong"}]
    path.write_text(json.dumps(document))
    art = pc.load_set(path, stage=pc.Stage())
    assert art.animation("swing", 0.5).durations == (0.5,) * 4
    with pytest.raises(KeyError, match="Did you mean 'swing'"):
        art.animations["swign"]
    with pytest.raises(ValueError, match=r"is an atlas.*pc\.load_set"):
        pc.load(path)
    main(["info", str(path)])
    assert "Animation swing: 4 frames" in capsys.readouterr().out


def test_info_on_a_folder(hero, capsys):
    main(["info", str(hero), "--json"])
    report = json.loads(capsys.readouterr().out)
    assert (report["kind"], len(report["pictures"]), report["hues"][0]["color"]) == ("set", 4, "#c82828")


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda hero: pc.load_set(hero).animation("walk"), r"write the pattern 'walk/\*'"),
        (lambda hero: pc.load_set(hero).animation("run*"), r"Try 'grave', 'walk/\*'"),
        (lambda hero: pc.load_set(hero).animations["run"], r"defines none\. Make one with \.animation"),
        (lambda hero: pc.load_set(f"{hero}/walk/*.png"), "is a pattern.*Name the folder"),
    ],
)
def test_errors_name_the_fix(hero, call, words):
    with pytest.raises((ValueError, KeyError), match=words):
        call(hero)


def test_a_scaled_set_keeps_its_size_through_teams_and_animations(hero):
    art = pc.load_set(hero, stage=(stage := pc.Stage()))
    large = art.scale_by(3)
    unit = large.remap(pc.Hue(SHIRT), GREEN).variant()
    walk = unit.animation("walk/*", 0.1)
    stage.time = 0.15
    expected = figure(2, colors=(GREEN, BOOTS, (0, 0, 0, 0))).repeat(3, axis=0).repeat(3, axis=1)
    assert_same(rgba(unit["walk/2"].surface), expected)
    assert_same(rgba(walk.surface), expected)
    assert large.palette is art.palette
    assert large.scale_by((2, 1))["grave"].size == (30, 6)
    with pytest.raises(ValueError, match="factor"):
        art.scale_by(0)


def test_a_sidecars_animation_can_play_once(hero):
    (hero / "hero.cycle.toml").write_text('[[animation]]\nname = "fall"\nframes = "walk/*"\nonce = true\n')
    fall = pc.load_set(hero, stage=(stage := pc.Stage())).variant().animations["fall"].play()
    stage.update(1.0)
    assert (fall.frame, fall.finished) == (2, True)

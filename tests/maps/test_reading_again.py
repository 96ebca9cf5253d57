"""The next map shares what is unchanged on disk, and nothing else; and files are found however they are spelt."""

import gc
import os

import numpy as np
import pytest
from PIL import Image

import pygame_cycle as pc
from pygame_cycle.maps import image_cache
from pygame_cycle.maps.cache import FileCache
from pygame_cycle.maps.reading import tileset
from tests.art import BLUE, GREEN, RED
from tests.maps.maps import drawn
from tests.maps.reading_files import layer, objects, props, sheet, tmx_text, write

CLASS = (
    '<property name="boss" type="class"><properties><property name="hp" value="3"/></properties></property>'
)
TILE = (
    f'<tile id="0">{props(kind="aa")}<properties>{CLASS}</properties>'
    '<objectgroup><object width="3" height="4"/></objectgroup></tile>'
)


def paint(path, left, right, size=(64, 32)):
    """BMP, so that every picture of one size is as long."""
    pixels = np.full((*size[::-1], 3), right, np.uint8)
    pixels[:, 0] = left
    Image.fromarray(pixels).save(path, "BMP")


@pytest.fixture
def folder(tmp_path):
    paint(tmp_path / "art.bmp", RED, GREEN)
    write(tmp_path, sheet(TILE, "", "art.bmp"), "set.tsx")
    return tmp_path


def load(folder, first=1, name="map.tmx"):
    source = os.path.relpath(folder / "set.tsx", (folder / name).parent)
    body = layer([[first, 0], [0, 0]]) + objects("")
    path = write(folder, tmx_text(body, f'<tileset firstgid="{first}" source="{source}"/>'), name)
    return pc.load_map(path, stage=pc.Stage())


def shown(folder):
    level = load(folder)
    level.palette.stage.time = 1
    return [tuple(color) for color in drawn(level, (2, 1))[0, :, :3].tolist()]


def rewrite(path, write_again):
    """Change a file but keep its size and its time."""
    before = path.stat()
    write_again(path)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert path.stat().st_size == before.st_size


def replacing(old, new):
    return lambda path: path.write_text(path.read_text().replace(old, new))


def test_the_next_map_parses_and_decodes_nothing_that_it_has_in_common(folder, monkeypatch):
    first = load(folder)
    monkeypatch.setattr(tileset, "parse_document", None)
    monkeypatch.setattr(image_cache, "read_source", None)
    second = load(folder, 20, "caves/deep.tmx")
    assert (drawn(second, (32, 32)) == drawn(first, (32, 32))).all()
    assert [(each.firstgid, each.source) for each in second.tmx.tilesets] == [(20, "../art.bmp")]
    assert [(each.firstgid, each.source) for each in first.tmx.tilesets] == [(1, "art.bmp")]
    assert {path.name for path in second.layout.file.files} == {"deep.tmx", "set.tsx", "art.bmp"}


def test_one_map_cannot_change_another(folder):
    first, second = load(folder), load(folder)
    properties = first.tmx.get_tile_properties(0, 0, 0)
    properties["kind"] = properties["boss"].hp = "changed"
    properties["colliders"][0].width = 99
    first.refresh()
    second.properties_at(0, 0)["boss"].hp = "changed"
    first.palette.add(pc.Cycle([RED, GREEN], 1))
    assert first.properties_at(0, 0)["kind"] == "changed"
    for other in (second, load(folder)):
        found = other.properties_at(0, 0)
        assert (found["kind"], found["boss"].hp, other.solids(other.rect)) == ("aa", "3", [(0, 0, 3, 4)])
    assert shown(folder) == [RED, GREEN]


def test_a_changed_tileset_or_image_is_read_again(folder):
    assert shown(folder) == [RED, GREEN]
    rewrite(folder / "art.bmp", lambda path: paint(path, BLUE, RED))
    assert shown(folder) == [BLUE, RED]
    rewrite(folder / "set.tsx", replacing('"aa"', '"bb"'))
    assert load(folder).properties_at(0, 0)["kind"] == "bb"
    rewrite(folder / "art.bmp", lambda path: paint(path, BLUE, RED, (32, 64)))
    assert load(folder).tmx.tilesets[0].columns == 2
    (folder / "art.bmp").unlink()
    with pytest.raises(FileNotFoundError, match=r"set\.tsx needs the image"):
        load(folder)


def test_a_sidecar_and_what_it_names_are_read_again(folder):
    assert shown(folder) == [RED, GREEN]
    paint(folder / "mask.bmp", (1, 1, 1), (2, 2, 2))
    (folder / "colors.hex").write_text("ffffff")
    sidecar = folder / "Art.Cycle.TOML"
    sidecar.write_text(
        '[image]\nmask = "mask.bmp"\n[[track]]\nentry = "#010101"\ncolors = "colors.hex"\nrate = 1'
    )
    assert shown(folder) == [(255, 255, 255), GREEN]
    rewrite(folder / "colors.hex", replacing("ffffff", "ffff00"))
    assert shown(folder) == [(255, 255, 0), GREEN]
    rewrite(folder / "mask.bmp", lambda path: paint(path, (2, 2, 2), (1, 1, 1)))
    assert shown(folder) == [RED, (255, 255, 0)]
    rewrite(sidecar, replacing("010101", "020202"))
    assert shown(folder) == [(255, 255, 0), GREEN]
    sidecar.unlink()
    assert shown(folder) == [RED, GREEN]


def test_a_tilesets_cycle_file_is_read_again(folder):
    write(folder, sheet(props(cycle="water.toml"), "", "art.bmp"), "set.tsx")
    write(folder, f"[[cycle]]\nentries = {[list(RED), list(GREEN)]}\nrate = 1", "water.toml")
    assert shown(folder) == [GREEN, RED]
    rewrite(folder / "water.toml", replacing("rate = 1", "rate = 2"))
    assert shown(folder) == [RED, GREEN]


def test_the_cache_drops_what_was_used_longest_ago():
    cache = FileCache(10)
    for key in "ab":
        cache.put(key, b"", key.upper(), 4)
    assert (cache.get("a", b""), cache.get("b", b"other")) == ("A", None)
    cache.put("c", b"", "C", 4)
    cache.put("huge", b"", "H", 11)
    assert ([cache.get(key, b"") for key in ("a", "b", "c", "huge")], cache.size) == (
        ["A", None, "C", None],
        8,
    )


def test_every_kind_of_file_is_found_in_any_case_slash_and_unicode_form(tmp_path):
    stored, typed = "E\u0301te\u0301", "\xe9T\xc9"
    art = tmp_path / stored
    art.mkdir()
    paint(art / "Art.bmp", RED, GREEN)
    paint(art / "Mask.bmp", (1, 1, 1), (2, 2, 2))
    (art / "Colors.hex").write_text("ffffff")
    (art / "aRT.cycle.Toml").write_text(
        f'[image]\nmask = "..\\{typed}\\MASK.BMP"\n[[track]]\nentry = "#010101"\ncolors = "colors.HEX"\nrate = 1',
        encoding="utf-8",
    )
    write(art, tmx_text(layer(), sheet(image="ART.bmp")), "Map.tmx")
    picture = pc.load(f"{tmp_path}\\{typed}\\art.BMP", stage=pc.Stage())
    level = pc.load_map(f"{tmp_path}\\{typed}\\MAP.tmx", stage=pc.Stage())
    assert pc.load_colors(f"{tmp_path}\\{typed}\\COLORS.hex") == [(255, 255, 255)]
    for pixels in (picture.rgba(), drawn(level, (2, 1))):
        assert pixels[0, :2, :3].tolist() == [[255, 255, 255], list(GREEN)]


def test_a_large_soft_sheet_keeps_every_value(tmp_path):
    pixels = np.random.default_rng(1).integers(0, 256, (256, 260, 4), np.uint8) | np.uint8([0, 0, 0, 1])
    Image.fromarray(pixels).save(tmp_path / "soft.png")
    assert (pc.load(tmp_path / "soft.png", stage=pc.Stage()).rgba() == pixels).all()


@pytest.mark.parametrize("enabled", [False, True])
def test_loading_leaves_the_garbage_collector_as_it_was(folder, enabled):
    write(folder, "<map", "bad.tmx")
    gc.enable() if enabled else gc.disable()
    try:
        load(folder)
        with pytest.raises(ValueError, match="not valid XML"):
            pc.load_map(folder / "bad.tmx")
        assert gc.isenabled() == enabled
    finally:
        gc.enable()

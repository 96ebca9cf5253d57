"""The same files give the same result from a folder, a zip, a package, bytes or an open file."""

import gc
import gzip
import importlib.resources
import io
import json
import shutil
import struct
import sys
import tracemalloc
import weakref
import zipfile
from pathlib import Path

import numpy as np
import pygame
import pytest

import pygame_cycle as pc
from tests.formats import files as f
from tests.formats.test_damage import mutations

ASSETS = Path(__file__).parents[2] / "assets"
PICTURE = f.saved(f.paletted([[1, 2, 3, 4]]), "PNG")
MAP = b"""<map width="2" height="1" tilewidth="2" tileheight="1" orientation="orthogonal">
<tileset firstgid="1" source="..\\Sets\\sea.tsx"/>
<layer name="sea" width="2" height="1"><data encoding="csv">2,1</data></layer>
<objectgroup><object id="1" template="../sets/lamp.tx" x="1" y="0"/></objectgroup></map>"""
GAME = {
    "art/sea.png": PICTURE,
    "art/SEA.cycle.toml": b'[image]\nteam_mask = "../masks/sea.png"\n[[cycle]]\nentries = "..\\ramp.hex"\nrate = 1',
    "masks/sea.png": PICTURE,
    "ramp.hex": "\n".join(bytes(color).hex() for color in f.COLORS[1:5]).encode(),
    "sets/sea.tsx": b'<tileset name="sea" tilewidth="2" tileheight="1"><image source="../art/sea.png"/></tileset>',
    "sets/lamp.tx": b'<template><object type="lamp"><properties><property name="shape" type="file" '
    b'value="../masks/sea.png"/></properties></object></template>',
    "maps/sea.tmx": MAP,
}


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", compression) as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, compression)
    return buffer.getvalue()


def top_of(data):
    return zipfile.Path(io.BytesIO(data))


class Resource:
    """A Traversable that is no path and no zip."""

    def __init__(self, path):
        self.name, self.is_dir, self.is_file, self.open = path.name, path.is_dir, path.is_file, path.open
        self.path = path

    def iterdir(self):
        return map(type(self), self.path.iterdir())

    def joinpath(self, name):
        return type(self)(self.path / name)

    __truediv__ = joinpath


class ResourceWithParent(Resource):
    parent = property(lambda self: type(self)(self.path.parent))


@pytest.fixture
def folder(tmp_path):
    for name, data in GAME.items():
        (path := tmp_path / "game" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    return tmp_path / "game"


@pytest.fixture(params=["folder", "zip", "zip from Windows", "zipped package", "other", "open file"])
def give(request, folder, tmp_path, monkeypatch):
    """Turns a name in the game into a source of one kind."""
    if request.param == "zipped package":
        members = {f"zipped_game/{name}": data for name, data in (GAME | {"__init__.py": b""}).items()}
        (tmp_path / "game.pyz").write_bytes(zipped(members))
        monkeypatch.syspath_prepend(tmp_path / "game.pyz")
        request.addfinalizer(lambda: sys.modules.pop("zipped_game"))
        return importlib.resources.files("zipped_game").joinpath

    def opened(name):
        request.addfinalizer((file := (folder / name).open("rb")).close)
        return file

    return {
        "folder": folder.joinpath,
        "zip": top_of(zipped(GAME)).joinpath,
        "zip from Windows": top_of(
            zipped({k.replace("/", "\\").upper(): v for k, v in GAME.items()})
        ).joinpath,
        "other": ResourceWithParent(folder).joinpath,
        "open file": opened,
    }[request.param]


def row(surface):
    return [tuple(surface.get_at((x, 0)))[:3] for x in range(surface.width)]


def test_a_picture_finds_its_sidecar_and_what_that_names(give):
    image = pc.load(give("art/sea.png"), stage=(stage := pc.Stage()))
    stage.update(1)
    assert row(image.surface) == [f.COLORS[i] for i in (4, 1, 2, 3)]
    assert row(image.remap("mask", "red").surface) != row(image.surface)
    assert pc.load_colors(give("ramp.hex")) == f.COLORS[1:5]


def test_a_map_finds_its_tilesets_templates_images_and_lamp_shapes(give):
    level = pc.load_map(give("maps/sea.tmx"), stage=(stage := pc.Stage()))
    stage.update(1)
    level.draw(screen := pygame.Surface((4, 1)))
    assert row(screen) == [f.COLORS[i] for i in (2, 3, 4, 1)]
    assert [lamp.shape.name.lower() for lamp in level.lamps] == ["sea.png"]
    assert level.tmx.tilesets[0].source.lower() == "../art/sea.png"


@pytest.mark.parametrize("name", ["hero", "hero.json"])
@pytest.mark.parametrize("kind", ["zip", "other"])
def test_a_set_from_a_folder_or_an_atlas(kind, name, tmp_path):
    frames = {each: {"frame": {"x": 0, "y": 0, "w": 4, "h": 1}} for each in ("idle", "walk/1")}
    files = {
        "hero/idle.png": PICTURE,
        "hero/walk/1.png": PICTURE,
        "hero/walk/._1.png": b"left by macOS",
        "hero/marks.png": PICTURE,
        "hero.json": json.dumps({"frames": frames, "meta": {"image": "hero/idle.png"}}).encode(),
        "hero.cycle.toml": b'[image]\nteam_mask = "hero/marks.png"\n[[cycle]]\nentries = "1-4"\nrate = 1',
    }
    top = top_of(zipped(files))
    top.root.extractall(tmp_path)
    hero = pc.load_set(
        (top if kind == "zip" else ResourceWithParent(tmp_path)) / name, stage=(stage := pc.Stage())
    )
    stage.update(1)
    assert list(hero) == ["idle", "walk/1"]
    assert row(hero["walk/1"].surface) == [f.COLORS[i] for i in (4, 1, 2, 3)]


def test_a_set_from_a_whole_zip_a_list_or_a_dict(give):
    whole = zipfile.ZipFile(io.BytesIO(zipped({"a.png": PICTURE, "b/c.png": PICTURE})))
    assert list(pc.load_set(whole, stage=pc.Stage())) == ["a", "b/c"]
    for sources in (give("masks/sea.png"), [give("masks/sea.png")], {"sea": PICTURE}):
        hero = pc.load_set(
            sources, sidecar=b'[[cycle]]\nentries = "1-4"\nrate = 1', stage=(stage := pc.Stage())
        )
        stage.update(1)
        assert [row(image.surface) for image in hero.values()] == [[f.COLORS[i] for i in (4, 1, 2, 3)]]
    with pytest.raises(ValueError, match="Pass a dict"):
        pc.load_set([PICTURE])


def test_a_motions_mask(give):
    def moved(mask):
        return pc.load(PICTURE, motion=pc.Flow(mask, "right"), stage=pc.Stage()).rgba(0.1).tolist()

    assert moved(give("masks/sea.png")) == moved(PICTURE) == moved(range(1, 5))


def test_the_demo_map_is_the_same_from_a_zip(tmp_path):
    top = zipfile.Path(shutil.make_archive(tmp_path / "assets", "zip", ASSETS))
    pictures = []
    for source in (ASSETS / "harbour.tmx", top / "harbour.tmx"):
        level = pc.load_map(source, stage=(stage := pc.Stage()))
        stage.update(1.3)
        level.draw(screen := pygame.Surface((480, 270)), camera=(334, 40))
        pictures.append(pygame.surfarray.array3d(screen))
    assert pictures[0].any() and np.array_equal(*pictures)


@pytest.mark.parametrize(
    "source",
    [
        lambda _: PICTURE,
        lambda _: bytearray(PICTURE),
        lambda _: memoryview(PICTURE),
        lambda _: io.BytesIO(PICTURE),
        lambda _: gzip.open(io.BytesIO(gzip.compress(PICTURE))),  # noqa: SIM115
        lambda _: (top_of(zipped(GAME)) / "art/sea.png").open("rb"),
        lambda folder: Resource(folder / "art/sea.png"),
    ],
)
def test_a_picture_with_nothing_beside_it(source, folder, monkeypatch):
    monkeypatch.chdir(folder)
    image = pc.load(source(folder), team_mask=source(folder), stage=(stage := pc.Stage()))
    stage.update(1)
    assert row(image.surface) == f.COLORS[1:5]
    assert pc.load_colors(source(folder)) == f.COLORS[1:5]


def test_a_picture_in_the_middle_of_a_file(tmp_path):
    (tmp_path / "game.pak").write_bytes(b"head" + PICTURE)
    with (tmp_path / "game.pak").open("rb") as file:
        file.seek(4)
        assert row(pc.load(file, stage=pc.Stage()).surface) == f.COLORS[1:5]
        with pytest.raises(ValueError, match=r"game\.pak: .*seek\(0\)"):
            pc.load(file)
    with pytest.raises(ValueError, match="closed"):
        pc.load(file)


def test_text_files_and_maps_in_memory(folder):
    assert pc.load_colors(io.StringIO("ff8000")) == [(255, 128, 0)]
    with (folder / "maps/sea.tmx").open() as file:
        assert len(pc.load_map(file, stage=pc.Stage()).lamps) == 1
    with pytest.raises(FileNotFoundError, match=r"<bytes>: .*sea\.tsx.*no folder"):
        pc.load_map(MAP)
    absolute = MAP.replace(b"..\\", bytes(folder) + b"/").replace(b"../", bytes(folder) + b"/")
    pc.load_map(absolute, stage=pc.Stage()).draw(screen := pygame.Surface((4, 1)))
    assert row(screen) == [f.COLORS[i] for i in (3, 4, 1, 2)]


def test_no_path_leads_out_of_a_zip(folder):
    for name in ("../game/sets/sea.tsx", str(folder / "sets/sea.tsx")):
        (archive := folder.with_suffix(".zip")).write_bytes(
            zipped({"sea.tmx": MAP.replace(b"..\\Sets\\sea.tsx", name.encode())})
        )
        with pytest.raises(FileNotFoundError, match=r"game\.zip/sea\.tmx needs the tileset"):
            pc.load_map(zipfile.Path(archive, "sea.tmx"))


def test_a_zip_that_is_written_again_is_read_again_and_none_is_kept_open(tmp_path):
    for shift in (0, 0, 1):
        files = GAME | {"art/sea.png": f.saved(f.paletted(np.roll([[1, 2, 3, 4]], shift)), "PNG")}
        (tmp_path / "game.zip").write_bytes(zipped(files))
        with zipfile.ZipFile(tmp_path / "game.zip") as handle:
            level = pc.load_map(zipfile.Path(handle, "maps/sea.tmx"), stage=pc.Stage())
        level.draw(screen := pygame.Surface((4, 1)))
        assert row(screen) == [f.COLORS[i] for i in np.roll([3, 4, 1, 2], shift)]
        assert len(level.lamps) == 1
    with pytest.raises(ValueError, match="zip is closed"):
        pc.load(zipfile.Path(handle, "art/sea.png"))
    handle = weakref.ref(handle)
    gc.collect()
    assert handle() is None


def test_missing_members_and_folders():
    top = top_of(zipped(GAME))
    with pytest.raises(FileNotFoundError, match=r"art/gone\.png"):
        pc.load(top / "art/gone.png")
    with pytest.raises(ValueError, match="art: This is a folder"):
        pc.load(top / "art")


def with_stated_size(data, size):
    at = data.rfind(b"PK\1\2") + 24
    return data[:at] + struct.pack("<I", size) + data[at + 4 :]


@pytest.mark.parametrize(
    ("member", "load", "name"),
    [
        ("art/sea.png", pc.load, "art/sea.png"),
        ("art/SEA.cycle.toml", pc.load, "art/sea.png"),
        ("ramp.hex", pc.load_colors, "ramp.hex"),
        ("maps/sea.tmx", pc.load_map, "maps/sea.tmx"),
        ("sets/sea.tsx", pc.load_map, "maps/sea.tmx"),
        ("art/sea.png", pc.load_map, "maps/sea.tmx"),
    ],
)
def test_a_member_past_the_limit_is_refused_from_its_stated_size(member, load, name):
    files = {key: data for key, data in GAME.items() if key != member} | {member: GAME[member]}
    with pytest.raises(ValueError, match=f"{member}: It unpacks to more than the limit of 128 MiB"):
        load(top_of(with_stated_size(zipped(files), 1 << 30)) / name)


def test_a_member_that_understates_its_size_is_not_unpacked():
    top = top_of(with_stated_size(zipped({"sea.png": bytes(20 << 20)}), 100))
    tracemalloc.start()
    try:
        with pytest.raises(ValueError, match=r"sea\.png: The file is damaged"):
            pc.load(top / "sea.png")
        assert tracemalloc.get_traced_memory()[1] < 1 << 20
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("compression", "megabytes", "most"), [(zipfile.ZIP_BZIP2, 140, 128), (zipfile.ZIP_LZMA, 24, 12)]
)
@pytest.mark.parametrize("opened", [False, True])
def test_bzip2_and_lzma_stop_soon_after_the_stated_size(compression, megabytes, most, opened):
    top = top_of(with_stated_size(zipped({"sea.png": bytes(megabytes << 20)}, compression), 100))
    tracemalloc.start()
    try:
        with pytest.raises(ValueError, match=r"sea\.png: The file is damaged"):
            pc.load((top / "sea.png").open("rb") if opened else top / "sea.png")
        assert tracemalloc.get_traced_memory()[1] < most << 20
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    "compression", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA]
)
def test_a_damaged_zip_gives_the_right_picture_or_one_line(compression):
    refused = 0
    for data in mutations(zipped({"sea.png": f.pcx(np.array([[1, 2, 3, 4]], np.uint8), 4, 1)}, compression)):
        try:
            top = top_of(data)
        except (zipfile.BadZipFile, NotImplementedError, UnicodeError):
            continue
        try:
            assert row(pc.load(top / "sea.png", stage=pc.Stage()).surface) == f.COLORS[1:5]
        except (ValueError, FileNotFoundError) as error:
            assert "sea.png" in str(error) and "\n" not in str(error)
            refused += 1
    assert refused

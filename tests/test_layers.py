"""The shape of the code: what imports what, and what may be known of what."""

import ast
from collections import Counter
from graphlib import TopologicalSorter
from pathlib import Path

import pygame_cycle as pc

ROOT = Path(__file__).parents[1]
FILES = sorted([*(ROOT / "pygame_cycle").rglob("*.py"), *(ROOT / "demo_game").rglob("*.py")])
LAYERS = [
    "_quiet errors colors limits",
    "effects",
    "teams",
    "palette",
    "images",
    "motion",
    "formats",
    "maps",
    "pygame_backend arcade",
    "cli",
]
HEIGHT = {name: height for height, names in enumerate(LAYERS) for name in names.split()}


def nodes(path):
    return ast.walk(ast.parse(path.read_text(encoding="utf-8")))


def imports(path):
    """Each import of a file, as the parts of its absolute name. Those in functions or for types count too."""
    package = path.relative_to(ROOT).parts[:-1]
    for node in nodes(path):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) + 1 - node.level] if node.level else ()
            module = node.module.split(".") if node.module else ()
            yield from ([*base, *module, alias.name] for alias in node.names)


def test_imports_point_one_way_and_neither_back_end_imports_the_other():
    files = list((ROOT / "pygame_cycle").glob("*/**/*.py"))
    assert files
    for path in files:
        own = path.relative_to(ROOT).parts[1]
        for parts in imports(path):
            assert parts[0] != "demo_game", path
            if parts == ["pygame_cycle"]:
                assert path.name == "tile_level.py"  # It hands games a `pc.TileMap`.
            elif parts[0] == "pygame_cycle" and parts[1] != own:
                assert HEIGHT[parts[1]] < HEIGHT[own], (path, parts)
            if own in ("effects", "teams", "palette"):
                assert parts[0] != "pygame" or path.name == "keys.py", path


def test_there_is_no_import_circle():
    modules = {path.relative_to(ROOT).with_suffix("").parts: path for path in FILES}
    modules = {name[:-1] if name[-1] == "__init__" else name: path for name, path in modules.items()}
    graph = {}
    for name, path in modules.items():
        wanted = (tuple(parts) if tuple(parts) in modules else tuple(parts[:-1]) for parts in imports(path))
        graph[name] = {each for each in wanted if each in modules and each != name}
    assert ("pygame_cycle", "palette", "stage") in graph["pygame_cycle", "palette", "live"]
    assert len(list(TopologicalSorter(graph).static_order())) == len(modules)


def test_no_class_name_is_used_twice():
    names = Counter(
        node.name.lstrip("_") for path in FILES for node in nodes(path) if isinstance(node, ast.ClassDef)
    )
    assert names["Palette"] == 1
    assert [name for name, count in names.items() if count > 1] == ["LightMap"]  # Each engine has one.


def test_no_object_reads_anothers_private_state():
    found = [
        f"{path.name}: {ast.unparse(node)}"
        for path in FILES
        for node in nodes(path)
        if isinstance(node, ast.Attribute)
        and node.attr.startswith("_")
        and not node.attr.endswith("__")
        and ast.unparse(node.value) not in ("self", "cls", "super()")
    ]
    assert found == []


def test_nothing_counts_references():
    assert [path.name for path in FILES if "getrefcount" in path.read_text(encoding="utf-8")] == []


def test_nothing_switches_on_the_type_of_an_effect():
    effects = {
        name
        for name in pc.__all__
        if isinstance(kind := getattr(pc, name), type) and issubclass(kind, pc.Effect)
    }
    effects = effects - {"Effect"} | {"Transition", "CellCycle"}
    for path in FILES:
        for node in nodes(path):
            if isinstance(node, ast.Call) and ast.unparse(node.func) == "isinstance":
                named = {each.id for each in ast.walk(node.args[1]) if isinstance(each, ast.Name)}
                assert not named & effects, (path, node.lineno)


def test_a_palette_shows_only_its_documented_members():
    page = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    table = page.split("### `Palette`")[1].split("###")[0]
    documented = {line.split("`")[1].split("(")[0] for line in table.splitlines() if line.startswith("| `")}
    palette = pc.load(ROOT / "assets" / "ship.png", stage=pc.Stage()).palette
    assert {name for name in dir(palette) if not name.startswith("_")} == documented


def test_the_demo_and_the_examples_use_only_the_public_api():
    for path in [*(ROOT / "demo_game").glob("*.py"), *(ROOT / "docs" / "examples").glob("*.py")]:
        assert all(parts == ["pygame_cycle"] for parts in imports(path) if parts[0] == "pygame_cycle"), path
        for node in nodes(path):
            if isinstance(node, ast.Attribute) and getattr(node.value, "id", None) == "pc":
                assert node.attr in pc.__all__, (path, node.attr)

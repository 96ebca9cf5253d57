import ast
from pathlib import Path

import pygame_cycle as pc

ROOT = Path(__file__).parents[1]
LAYERS = [
    "_quiet errors colors limits",
    "effects teams",
    "palette",
    "images",
    "formats",
    "maps",
    "pygame_backend arcade",
    "cli",
]
HEIGHT = {name: height for height, names in enumerate(LAYERS) for name in names.split()}


def imports(path):
    """Each import of a file, as the parts of its absolute name."""
    package = path.relative_to(ROOT).parts[:-1]
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) + 1 - node.level] if node.level else ()
            module = node.module.split(".") if node.module else ()
            yield from ([*base, *module, alias.name] for alias in node.names)


def test_imports_point_one_way():
    files = list((ROOT / "pygame_cycle").glob("*/**/*.py"))
    assert files
    for path in files:
        own = path.relative_to(ROOT).parts[1]
        for parts in imports(path):
            assert parts[0] != "demo_game", path
            if parts[0] == "pygame_cycle" and parts[1] != own:
                assert HEIGHT[parts[1]] < HEIGHT[own] or (own, parts[1]) == ("teams", "effects"), (
                    path,
                    parts,
                )
            if own in ("effects", "teams", "palette"):
                assert parts[0] != "pygame" or path.name == "keys.py", path


def test_the_demo_and_the_examples_use_only_the_public_api():
    for path in [*(ROOT / "demo_game").glob("*.py"), *(ROOT / "docs" / "examples").glob("*.py")]:
        assert all(parts == ["pygame_cycle"] for parts in imports(path) if parts[0] == "pygame_cycle"), path
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Attribute) and getattr(node.value, "id", None) == "pc":
                assert node.attr in pc.__all__, (path, node.attr)

"""Writes docs/api.md from the docstrings. With --check, only tells whether it is up to date.

It reads the source rather than importing it, so that it needs no Arcade.
"""

import ast
import inspect
import sys
from itertools import pairwise
from pathlib import Path

PACKAGE = Path(__file__).parents[1] / "pygame_cycle"
PAGE = Path(__file__).with_name("api.md")
ARCADE = "Arcade, in `pygame_cycle.arcade`"
SECTIONS = {
    "Loading": "load load_set load_frames load_map load_colors",
    "Time": "update default_stage Stage",
    "Pictures": "IndexedImage ImageSet Palette Trail",
    "Teams": "Hue remap load_tables learn_table COLOR_FROM GREEN YELLOW BLUE TEAMS COLORBLIND_TEAMS",
    "Effects": "Effect Filter Grade Cycle Track Tint Fade Flash CrossFade DayNight Glow Flicker Storm Preset",
    "Motion": "Flow Ripple Sparkle",
    "Maps": "TileMap MapGroup Lamp LightMap",
    ARCADE: "load_tilemap LiveTileMap CycleSprite CycleSpriteList CycleTexture LightMap CycleMap MapLayer",
}
BASES = {"TileMap": "Level", "LightMap": "SceneLight"}
"""Where members that users call are inherited from."""
INNER = {"Effect", "ImageSet", "IndexedImage", "LiveTileMap", "MapLayer", "Palette", "TileMap"}
"""Classes that users are given, and never make."""


def is_for_users(name, member):
    """Most of an effect's methods are questions that palettes ask of it."""
    return name not in ("Effect", "Flow", "Ripple", "Sparkle") or member in ("replace", "period")


def documented(body):
    """Yield the name, node and docstring of each definition or assignment that has one."""
    for node, after in pairwise([*body, None]):
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and ast.get_docstring(node):
            yield node.name, node, ast.get_docstring(node)
        elif isinstance(node, ast.Assign | ast.AnnAssign) and isinstance(after, ast.Expr):
            target = node.target if isinstance(node, ast.AnnAssign) else node.targets[0]
            if isinstance(text := getattr(after.value, "value", None), str):
                yield ast.unparse(target).removeprefix("self."), node, inspect.cleandoc(text)


def signature(name, node):
    if not isinstance(node, ast.FunctionDef) or any(
        ast.unparse(mark).endswith("property") for mark in node.decorator_list
    ):
        return name
    arguments = ast.parse(ast.unparse(node)).body[0].args
    arguments.args = [each for each in arguments.args if each.arg != "self"]
    for each in ast.walk(arguments):
        if isinstance(each, ast.arg):
            each.annotation = None
    return f"{name}({ast.unparse(arguments)})"


def prose(text):
    """Return a docstring without its doctest."""
    return text.split(">>>")[0].strip()


def constructor(node):
    return next((each for each in node.body if getattr(each, "name", "") == "__init__"), None)


def entry(name, found):
    node, text = found[name]
    if not isinstance(node, ast.ClassDef):
        return f"### `{signature(name, node)}`\n\n{prose(text)}\n"
    start = constructor(node)
    title = name if name in INNER or start is None else signature(name, start)
    classes = [found[BASES[name]][0], node] if name in BASES else [node]
    bodies = [
        body for each in classes for body in (constructor(each) and constructor(each).body, each.body) if body
    ]
    rows = [
        f"| `{signature(member, part)}` | {' '.join(prose(words).split())} |"
        for body in bodies
        for member, part, words in documented(body)
        if not member.startswith("_") and not member.isupper() and is_for_users(name, member)
    ]
    table = "\n".join(["\n| Member | |", "|---|---|", *rows, ""]) if rows else ""
    return f"### `{title}`\n\n{prose(text)}\n{table}"


def page():
    found, in_arcade = {}, {}
    for path in sorted(PACKAGE.rglob("*.py")):
        if "cli" not in path.relative_to(PACKAGE).parts:
            for name, node, text in documented(ast.parse(path.read_text(encoding="utf-8")).body):
                (in_arcade if path.parent.name == "arcade" else found).setdefault(name, (node, text))
    listed = " ".join(SECTIONS.values()).split()
    for module in (PACKAGE, PACKAGE / "arcade"):
        exports = ast.parse((module / "__init__.py").read_text(encoding="utf-8")).body[-1].value
        if missing := set(ast.literal_eval(exports)).difference(listed):
            sys.exit(f"Add {sorted(missing)} to SECTIONS in docs/make_api.py.")
    lines = ["# API reference\n", "Every public name of `import pygame_cycle as pc`, from its docstring.\n"]
    lines += [
        f"- **{title}:** {', '.join(f'`{n}`' for n in names.split())}" for title, names in SECTIONS.items()
    ]
    lines[-1] += "\n"
    for title, names in SECTIONS.items():
        known = found | in_arcade if title == ARCADE else found
        lines += [f"## {title}\n", *(entry(name, known) for name in names.split())]
    return "\n".join(lines)


if __name__ == "__main__":
    if "--check" not in sys.argv:
        PAGE.write_text(page(), encoding="utf-8")
    elif PAGE.read_text(encoding="utf-8") != page():
        sys.exit("docs/api.md is out of date. Run: python docs/make_api.py")

"""Finds files as people name them."""

import os
from os import PathLike
from pathlib import Path

SUFFIX = ".cycle.toml"
_SUFFIXES = (
    SUFFIX,
    SUFFIX.upper(),
    ".cycle.TOML",
    ".CYCLE.toml",
    ".Cycle.toml",
    SUFFIX.title(),
    f"{SUFFIX}.txt",
)


def checked_path(source: str | PathLike[str]) -> Path:
    if not isinstance(source, str | PathLike):
        raise ValueError(
            f"Pass a path or a pygame.Surface, not {source!r:.60}. An image has .still(); frames go to load_frames."
        )
    path = Path(source)
    if not path.name:
        raise ValueError(f"{str(source)!r} is a folder. Give the path of a picture in it.")
    if path.exists():
        return path
    if path.parent.is_file():
        raise FileNotFoundError(f"There is no file {path}: {path.parent} is not a folder. Check the path.")
    return Path(str(path).replace("\\", "/"))


def find_file(folder: Path, name: str) -> Path:
    """Return the file that another file, in `folder`, calls `name`. It need not exist."""
    return folder / name.replace("\\", "/")


def sidecar_path(picture: Path) -> Path:
    """Return the sidecar of a picture, in whichever letter case it has; the usual name if there is none."""
    base = os.fspath(picture).removesuffix(picture.name)
    stems = dict.fromkeys([picture.stem, picture.stem.lower(), picture.stem.upper()])
    paths = [base + stem + suffix for stem in stems for suffix in _SUFFIXES] + [base + picture.name + SUFFIX]
    return Path(next((path for path in paths if os.access(path, os.F_OK)), paths[0]))

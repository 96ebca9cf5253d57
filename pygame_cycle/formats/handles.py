"""Arcade's resource handles: paths that start as `:resources:` does."""

import os
import re
from importlib import import_module
from os import PathLike

from ..errors import unknown

_HANDLE = re.compile(r"\s*:([^:/\\]+):[/\\]*(.*?)\s*", re.DOTALL)


def without_handle(source: str | PathLike[str]) -> str:
    """Return a path with any handle replaced by its folder. Only a handle makes it import Arcade."""
    path = os.fspath(source)
    if not (match := _HANDLE.fullmatch(path)):
        return path
    handle, rest = match.groups()
    try:
        handles = import_module("arcade.resources").handles
    except ModuleNotFoundError:
        raise FileNotFoundError(f"{path} is one of Arcade's resources. Install Arcade to load it.") from None
    if handle not in handles:
        raise ValueError(f"{path}: {unknown('resource handle', handle, handles)}")
    # As in Arcade, the folder that was added last comes first.
    places = [folder / rest.replace("\\", "/") for folder in reversed(handles[handle])]
    return str(next((place for place in places if place.exists()), places[0]))

"""Writing files: the encoders, and a save that cannot harm what is already there."""

import os
import secrets
import shutil
from collections.abc import Iterable
from pathlib import Path

from .write_gif import animated_gif
from .write_png import animated_png, indexed_png

__all__ = ["animated_gif", "animated_png", "indexed_png", "write_atomically"]


def write_atomically(path: str | os.PathLike[str], data: bytes, *, inputs: Iterable[Path] = ()) -> None:
    """Write a file whole or not at all. It may not be one of `inputs`, under any name or link.

    A file that is replaced keeps its permissions, and a symbolic link keeps pointing at it.
    """
    target = Path(os.path.realpath(path))
    if not target.parent.is_dir():
        raise FileNotFoundError(f"{path}: The folder {Path(path).parent} does not exist. Create it first.")
    replacing = target.exists()
    if replacing and not target.is_file():
        raise ValueError(f"{path}: This is a folder or a device. Name a file to write.")
    if replacing and any(source.exists() and target.samefile(source) for source in inputs):
        raise ValueError(f"{path}: The output would replace an input. Choose another name for it.")
    draft = target.with_name(f".{secrets.token_hex(8)}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if replacing:
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from error
    finally:
        draft.unlink(missing_ok=True)

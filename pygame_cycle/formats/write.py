"""Writing files: the encoders, and a save that cannot harm what is already there."""

import os
import secrets
import shutil
from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path

from .signals import stops_held
from .write_gif import animated_gif, indexed_gif
from .write_png import animated_png, indexed_apng, indexed_png, png_bytes

__all__ = [
    "animated_gif",
    "animated_png",
    "check_outputs",
    "indexed_apng",
    "indexed_gif",
    "indexed_png",
    "png_bytes",
    "write_together",
]


def write_together(files: Mapping[Path, bytes], *, inputs: Iterable[Path] = ()) -> None:
    """Write all the files whole, or leave every one as it was. None may be one of `inputs`, under any name.

    That holds if the program is told to stop meanwhile, too. A file that is replaced keeps its permissions,
    and a symbolic link keeps pointing at it.
    """
    targets = check_outputs(files, inputs)
    with stops_held() as give_up_if_asked, ExitStack() as scratch, ExitStack() as undo:

        def spare(target: Path) -> Path:
            name = target.with_name(f".{secrets.token_hex(8)}.tmp")
            scratch.callback(name.unlink, missing_ok=True)
            return name

        drafts = [spare(target) for target in targets]
        for (path, data), target, draft in zip(files.items(), targets, drafts, strict=True):
            with _about(path), draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
                if target.exists():
                    shutil.copymode(target, draft)
            give_up_if_asked()
        for path, target, draft in zip(files, targets, drafts, strict=True):
            with _about(path):
                if not target.exists():
                    undo.callback(target.unlink, missing_ok=True)
                elif draft is not drafts[-1]:  # Nothing can fail after the last.
                    undo.callback(target.replace(spare(target)).replace, target)
                draft.replace(target)
        undo.pop_all()


def check_outputs(paths: Iterable[Path], inputs: Iterable[Path]) -> list[Path]:
    """Return the files that `paths` lead to, or raise if one may not be written."""
    protected = {_identity(source) for source in inputs if source.exists()}
    targets: dict[str, Path] = {}
    for path in paths:
        target = Path(os.path.realpath(path))
        if not target.parent.is_dir():
            raise FileNotFoundError(f"{path}: The folder {path.parent} does not exist. Create it first.")
        if target.exists() and not target.is_file():
            raise ValueError(f"{path}: This is a folder or a device. Name a file to write.")
        if target.exists() and _identity(target) in protected:
            raise ValueError(f"{path}: The output would replace an input. Choose another name for it.")
        if target.exists() and _is_read_only(target):
            raise PermissionError(
                f"{path}: This file is read-only. Make it writable, or choose another name."
            )
        if targets.setdefault(str(target).casefold(), target) is not target:
            raise ValueError(f"{path}: Two outputs would have this name. Give them different ones.")
    return list(targets.values())


def _is_read_only(path: Path) -> bool:
    """Renaming over a file does not ask for its permission, and the superuser has access to anything."""
    return not path.stat().st_mode & 0o222 or not os.access(path, os.W_OK)


def _identity(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_dev, status.st_ino


@contextmanager
def _about(path: Path) -> Iterator[None]:
    """Make an OSError name the output rather than its draft."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from error

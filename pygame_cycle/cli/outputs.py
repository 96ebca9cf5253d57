"""What every command does about the files that it writes."""

from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from pathlib import Path

from ..formats.files import sidecar_path
from ..formats.signals import stops_held
from ..formats.write import write_together
from .terminal import note


def suffix_of(output: Path, allowed: tuple[str, ...]) -> str:
    if (suffix := output.suffix.lower()) not in allowed:
        raise ValueError(f"{output}: The extension says what to write. End it with {' or '.join(allowed)}.")
    return suffix


def save(files: Mapping[Path, bytes], inputs: Iterable[Path]) -> None:
    """Write all the files, with any folders that they need, or leave everything as it was."""
    with stops_held(), ExitStack() as undo:
        for folder in sorted({folder for path in files for folder in path.parents}):
            if not folder.is_dir():
                folder.mkdir()
                undo.callback(folder.rmdir)
        write_together(files, inputs=inputs)
        undo.pop_all()
    for path in files:
        if path.suffix != ".toml" and (beside := sidecar_path(path)).is_file() and beside not in files:
            note(f"{beside} applies to {path.name} too, when it is loaded. If it should not, rename either.")

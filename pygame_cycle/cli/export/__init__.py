"""`pygame-cycle export`."""

from argparse import Namespace
from collections.abc import Callable

from ...errors import blaming
from ..opening import open_document
from ..outputs import save, suffix_of
from ..terminal import note
from .grafx2 import grafx2_png
from .plan import make_plan
from .shader import shader_files


def run(arguments: Namespace) -> None:
    output = arguments.output
    suffix = suffix_of(output, (".json", ".png"))
    document = open_document(arguments)
    skipped: list[str] = []
    lose: Callable[[str], None] = skipped.append if arguments.skip_unsupported else _refuse
    with blaming(document.path):
        plan = make_plan(document, lose)
        files = shader_files(plan, output) if suffix == ".json" else {output: grafx2_png(plan, lose)}
    save(files, document.files)
    for loss in dict.fromkeys(skipped):
        note(f"Left out: {loss}")


def _refuse(loss: str) -> None:
    raise ValueError(f"{loss} --skip-unsupported leaves that out.")

"""`pygame-cycle export`."""

from argparse import Namespace

from ...errors import blaming
from ..opening import open_document
from ..outputs import save, suffix_of
from ..sidecars import note_misnamed
from ..terminal import note
from .grafx2 import grafx2_png
from .plan import make_plan
from .shader import shader_files


def run(arguments: Namespace) -> None:
    output = arguments.output
    suffix = suffix_of(output, (".json", ".png"))
    document = open_document(arguments)
    losses: list[str] = []
    remarks: list[str] = []
    with blaming(document.path):
        plan = make_plan(document, losses.append)
        if suffix == ".json":
            files = shader_files(plan, output)
        else:
            files = {output: grafx2_png(plan, losses.append, remarks.append, document.indexed)}
        # This comes last, so that --skip-unsupported is advised only where it is enough.
        if losses and not arguments.skip_unsupported:
            raise ValueError(f"{losses[0]} --skip-unsupported leaves that out.")
    save(files, document.files)
    for line in [*remarks, *(f"Left out: {loss}" for loss in dict.fromkeys(losses))]:
        note(line)
    note_misnamed(document)

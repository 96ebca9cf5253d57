"""Paint the art again, then record the GIFs and the tests' references: `python -m docs.examples.source`."""

from .art import build
from .record import ART, record

build(ART)
record()

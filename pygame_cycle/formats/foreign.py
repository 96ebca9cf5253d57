"""Files that are no picture, known by their first bytes so that an error can say what they are."""

from . import swatch_exchange

_KINDS = {
    swatch_exchange.SIGNATURE: "This is an Adobe swatch file, which has no pixels. Read it with pc.load_colors.",
    b"PK\3\4": "This is a zip. Name a file in it, as zipfile.Path('art.zip', 'ship.png') does.",
    b"\x1f\x8b\x08": "This is a gzip file. Unpack it, or open it with gzip.open.",
    b"%PDF-": "This is a PDF document. Export the picture as a PNG.",
    b"gimp xcf": "This is GIMP's own format. Export the picture as a PNG.",
    b"version https://git-lfs": "This is a Git LFS pointer, not the file itself. Run git lfs pull.",
}


def refuse_foreign(data: bytes) -> None:
    """Raise for a file of a kind that we know and do not read."""
    for signature, message in _KINDS.items():
        if data.startswith(signature):
            raise ValueError(message)
    if is_atlas(data):
        raise ValueError(
            "This is an atlas, which lists frames. Read it with pc.load_set, or name its picture."
        )


def is_atlas(data: bytes) -> bool:
    """Tell whether bytes are the JSON that a sprite packer writes."""
    text = data.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n")
    return text.startswith(b"{") and b'"frames"' in text and b'"frame"' in text

"""The formats that Pillow decodes."""

import io

import numpy as np
from PIL import Image

from .indexed import covering, opaque
from .limits import check_size, damaged
from .picture import Picture


def read_bitmap(data: bytes) -> Picture:
    """Decode a still picture."""
    try:
        image = Image.open(io.BytesIO(data))
        check_size(*image.size)
        image.load()
    except (OSError, SyntaxError) as error:
        raise damaged(error) from error
    if image.mode != "P":
        return Picture(np.asarray(image.convert("RGBA"))[None], format=image.format or "")
    indices = np.asarray(image)
    colors = covering(opaque(bytes(image.getpalette() or ())), indices)
    clear = image.info.get("transparency", b"")
    alpha = (b"\xff" * clear + b"\0" if isinstance(clear, int) else clear)[: len(colors)]
    colors[: len(alpha), 3] = list(alpha)
    return Picture(indices[None], colors, format=image.format or "")

"""Every limit on size. Readers check a header against these before they allocate."""

MAX_SIDE = 16384
MAX_PIXELS = 8192 * 8192
MAX_FRAME_PIXELS = 4 * MAX_PIXELS
"""In all of a file's frames together."""
MAX_FRAMES = 10_000
MAX_SECONDS = 1e15
"""The farthest from 0 that a clock may be."""
MAX_DEGREES = 1e9
FAR = 5e8
"""The farthest from 0 that a camera or a point on a map may be, in pixels."""
DEFLATE_RATIO = 1032
"""The most that one byte of a zlib stream can unpack to."""
MAX_CELLS = 8192 * 8192
"""In one layer of a map."""
MAX_CELLS_A_SIDE = 65536
MAX_MAP_CELLS = 4 * MAX_CELLS
"""In all of a map's layers together."""
MAX_GROUP_DEPTH = 100
MAX_CLASS_MEMBERS = 10_000
"""Of one class in a Tiled project, with those of the classes inside it."""
MAX_TEMPLATE_CHAIN = 16
MAX_STACK = 32
"""How many cells below it a tile looks for the feet that it shares."""
MAX_UNPACKED_BYTES = 128 << 20
"""Of one compressed file in an archive."""
MAX_CACHED_BYTES = 64 << 20
"""Of the tilesets and images that are kept from one map for the next."""


def check_size(width: int, height: int, frames: int = 1) -> None:
    """Raise a ValueError for a picture that is empty or past the limits."""
    if min(width, height, frames) < 1:
        raise damaged(f"it claims {frames} frame(s) of {width}x{height} pixels")
    if max(width, height) > MAX_SIDE or width * height > MAX_PIXELS:
        raise too_large(f"{width}x{height} pixels")
    if frames > MAX_FRAMES or frames * width * height > MAX_FRAME_PIXELS:
        raise ValueError(
            f"The animation is too large ({frames} frames of {width}x{height}): the limit is {MAX_FRAMES} "
            f"frames and {MAX_FRAME_PIXELS} pixels in all. Crop it, or save fewer frames."
        )


def check_cells(columns: int, rows: int, layers: int = 1) -> None:
    """Raise a ValueError for a map's grids that are past the limits."""
    if columns * rows > MAX_CELLS or max(columns, rows) > MAX_CELLS_A_SIDE:
        raise ValueError(
            f"it spans {columns}x{rows} cells, past the limit of 8192x8192 in area and {MAX_CELLS_A_SIDE} a side. "
            "Split it into smaller maps."
        )
    if columns * rows * layers > MAX_MAP_CELLS:
        raise ValueError(
            f"{layers} tile layers of {columns}x{rows} cells are past the limit of {MAX_MAP_CELLS:,} cells "
            "in all. Merge layers, or split the map."
        )


def too_large(size: str) -> ValueError:
    """Return the error for a picture past the limits."""
    return ValueError(
        f"The picture is too large ({size}): the limit is {MAX_SIDE} a side and 8192x8192 in area. "
        "Cut it into smaller pictures."
    )


def damaged(cause: object) -> ValueError:
    """Return the error for a file that breaks its own format.

    >>> print(damaged("it ends early"))
    The file is damaged or cut short (it ends early). Save or copy it again.
    """
    words = " ".join(str(cause).split())
    return ValueError(f"The file is damaged or cut short ({words}). Save or copy it again.")


def check_claim(claimed: int, stored: int, best_ratio: int) -> None:
    """Refuse `stored` bytes that could not unpack to `claimed`, even at the compression's best ratio."""
    if claimed > stored * best_ratio:
        raise damaged("it holds fewer pixels than its header claims")

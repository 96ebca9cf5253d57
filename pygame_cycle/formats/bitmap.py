"""The formats that are left wholly to Pillow: BMP, JPEG, TGA, WebP and the rest."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFile, UnidentifiedImageError

from ..limits import check_claim, check_size, damaged, too_large
from .composite import browser_duration
from .indexed import covering, grey_ramp, look_up
from .picture import Picture

_ANIMATED = ("WEBP", "AVIF", "FLI")
_PIXELS_A_BYTE = {"raw": 8, "tga_rle": 512, "jpeg": 2048}
"""The most that each of these decoders can make of its data."""


def read_bitmap(data: bytes) -> Picture:
    """Decode a picture, or an animation's whole frames. Palettes and greys keep their indices."""
    image = _open(data)
    name = image.format or ""
    if name == "EPS":
        raise ValueError("An EPS file is a program, and is not run. Save the picture as a PNG.")
    with _pillow_errors():
        count = getattr(image, "n_frames", 1) if name in _ANIMATED else 1
    check_size(*image.size, count)
    if image.tile and image.tile[0][0] in _PIXELS_A_BYTE:
        check_claim(image.width * image.height, len(data), _PIXELS_A_BYTE[image.tile[0][0]])
    if name == "BMP" and image.mode in ("1", "L"):
        return _grey_bmp(data)
    with _pillow_errors():
        return _animation(image, count) if count > 1 else _still(image)


def read_pil_image(image: Image.Image) -> Picture:
    """Return the present frame of an image that a game holds, and leave that as it is."""
    if 0 in image.size:
        raise ValueError("It has no pixels. Pass one that is at least 1x1.")
    check_size(*image.size)
    with _pillow_errors():
        return _still(image.copy())


@contextmanager
def _pillow_errors() -> Iterator[None]:
    """Turn whatever one of Pillow's many plugins raises at a bad file into our error."""
    try:
        with warnings.catch_warnings(action="ignore"):
            warnings.simplefilter("error", Image.DecompressionBombWarning)
            yield
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise too_large(f"over {Image.MAX_IMAGE_PIXELS} pixels") from error
    except UnidentifiedImageError as error:
        raise ValueError(
            "This is not a picture in a known format, or its start is damaged. "
            "Save it as PNG, GIF, BMP, PCX, LBM or Aseprite."
        ) from error
    except Exception as error:
        raise damaged(error) from error


def _open(data: bytes) -> ImageFile.ImageFile:
    with _pillow_errors():
        return Image.open(io.BytesIO(data))


def _grey_bmp(data: bytes) -> Picture:
    """Read a BMP whose palette Pillow would drop, and then misjudge its depth, by tinting entry 0."""
    palette_at = 14 + int.from_bytes(data[14:18], "little")
    image = _open(data[:palette_at] + b"\x01" + data[palette_at + 1 :])
    with _pillow_errors():
        picture = _still(image)
    if picture.colors is not None:
        picture.colors[0, :3] = 0
    return picture


def _still(image: Image.Image) -> Picture:
    image.load()
    name = image.format or ""
    if image.mode == "P":
        image.apply_transparency()
        indices = np.asarray(image)
        colors = np.array(image.getpalette("RGBA") or (), np.uint8).reshape(-1, 4)
        return Picture(indices[None], covering(colors, indices), format=name)
    if image.mode == "1":
        return Picture(np.asarray(image.convert("L"))[None] & 1, grey_ramp(2), format=name)
    if image.mode == "L":
        return Picture(np.asarray(image)[None], grey_ramp(256), format=name)
    return Picture(_rgba(image)[None], format=name)


def _rgba(image: Image.Image) -> NDArray[np.uint8]:
    if image.mode.startswith("I"):  # 16-bit greys, which Pillow would clip instead of scaling.
        return look_up(grey_ramp(256), np.asarray(image).clip(0, 0xFFFF) >> 8)
    return np.asarray(image.convert("RGBA"))


def _animation(image: Image.Image, count: int) -> Picture:
    frames, durations = [], []
    for number in range(count):
        image.seek(number)
        frames.append(_rgba(image))
        durations.append(browser_duration(image.info.get("duration", 0) / 1000))
    return Picture(np.stack(frames), durations=tuple(durations), format=image.format or "")

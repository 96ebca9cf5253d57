"""Reading pixels back and comparing them, without the library's help."""

import numpy as np
import pygame
from PIL import Image


def rgba(source):
    """Straight RGBA, shape (h, w, 4), of a Surface or an image file."""
    if isinstance(source, pygame.Surface):
        data = pygame.image.tobytes(source, "RGBA")
        return np.frombuffer(data, np.uint8).reshape(source.height, source.width, 4)
    with Image.open(source) as image:
        return np.asarray(image.convert("RGBA"))


def surface_of(pixels):
    pixels = np.asarray(pixels, np.uint8)
    return pygame.image.frombytes(pixels.tobytes(), pixels.shape[1::-1], "RGBA")


def premultiplied(pixels):
    pixels = np.asarray(pixels, float)
    return np.concatenate([pixels[..., :3] * pixels[..., 3:] / 255, pixels[..., 3:]], axis=-1)


def assert_same(actual, expected, within=0, share=1.0):
    """Compare RGBA pictures with alpha premultiplied; `share` of the pixels must be `within` levels."""
    actual, expected = np.asarray(actual), np.asarray(expected)
    assert actual.shape == expected.shape
    wrong = np.abs(premultiplied(actual) - premultiplied(expected)).max(axis=-1) > within + 1e-9
    if wrong.mean() > 1 - share:
        at = tuple(np.argwhere(wrong)[0].tolist())
        raise AssertionError(
            f"{wrong.sum()} of {wrong.size} pixels differ by more than {within}; the first is at "
            f"{at[::-1]}: {actual[at].tolist()} for {expected[at].tolist()}"
        )

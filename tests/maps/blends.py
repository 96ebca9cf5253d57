"""Tiled's blend modes in floating point, from the W3C's definitions, and a map to try them on."""

import numpy as np

from tests.maps.maps import WATER, Layer, Map, cycle_property, tile_art


def hard_light(below, top):
    return np.where(top <= 0.5, 2 * below * top, 1 - 2 * (1 - below) * (1 - top))


def soft_light(below, top):
    curve = np.where(below <= 0.25, ((16 * below - 12) * below + 4) * below, np.sqrt(below))
    return below + (2 * top - 1) * np.where(top <= 0.5, below * (1 - below), curve - below)


def dodge(below, top):
    return np.minimum(below / np.maximum(1 - top, 1e-9), 1)


FORMULAS = {
    "normal": lambda below, top: top,
    "add": None,
    "multiply": np.multiply,
    "screen": lambda below, top: 1 - (1 - below) * (1 - top),
    "overlay": lambda below, top: hard_light(top, below),
    "darken": np.minimum,
    "lighten": np.maximum,
    "color-dodge": dodge,
    "color-burn": lambda below, top: 1 - dodge(1 - below, 1 - top),
    "hard-light": hard_light,
    "soft-light": soft_light,
    "difference": lambda below, top: np.abs(below - top),
    "exclusion": lambda below, top: below + top - 2 * below * top,
}
MODES = list(FORMULAS)[1:]


def compose(under, art, mode, opacity):
    """Blend straight RGBA onto premultiplied RGBA, both from 0 to 1."""
    alpha, solid = art[..., 3:], under[..., 3:]
    source = np.dstack([art[..., :3] * alpha, alpha])
    if mode == "add":
        whole = np.minimum(under + source, 1)
    else:
        mixed = FORMULAS[mode](under[..., :3] / np.maximum(solid, 1e-9), art[..., :3])
        both = np.dstack([mixed, np.ones_like(alpha)]) * alpha * solid
        whole = both + source * (1 - solid) + under * (1 - alpha)
    under += (whole - under) * opacity


def shaded_map(mode, holes=False, opacity=1, extra="", large=False):
    """Ground with water, a blended layer with water of its own, and roofs. Large tiles overlap."""
    rng = np.random.default_rng(5)
    shade = tile_art((24, 24) if large else (16, 16), 3, alphas=(0, 140, 255, 255))
    tiles = [
        tile_art((16, 16), 1),
        tile_art((16, 16), 2, wet=False),
        shade,
        tile_art((16, 16), 4, alphas=(0, 255)),
    ]
    ground = rng.integers(0 if holes else 1, 3, (14, 20))
    shades = np.pad(3 * (rng.random((12, 18)) < 0.6), 1)
    layers = [
        Layer(ground),
        Layer(shades, "shade", opacity, extra=f'mode="{mode}" {extra}'),
        Layer(4 * (rng.random((14, 20)) < 0.2), "roofs"),
    ]
    return Map(tiles, layers, inside=cycle_property())


def reference(description, mode, step=0, under=(0, 0, 0, 0), names=None, canvas=None):
    """Return the whole map as premultiplied RGBA from 0 to 255."""
    rows, columns = description.layers[0].gids.shape
    canvas = np.full((16 * rows, 16 * columns, 4), under, float) if canvas is None else canvas.astype(float)
    canvas /= 255
    for layer in (layer for layer in description.layers if names is None or layer.name in names):
        for y, x in np.argwhere(layer.gids):
            art = description.tiles[layer.gids[y, x] - 1]
            shown = art.astype(float)
            for at, color in enumerate(WATER):
                shown[(art[..., :3] == color).all(axis=2), :3] = WATER[(at - step) % 3]
            place = canvas[16 * y + 16 - len(art) : 16 * y + 16, 16 * x : 16 * x + len(art)]
            compose(place, shown / 255, mode if layer.name == "shade" else "normal", layer.opacity)
    return canvas * 255


def gap(pixels, expected):
    """The greatest difference between straight RGBA and the premultiplied RGBA of `reference`."""
    premultiplied = np.dstack([pixels[..., :3] * (pixels[..., 3:] / 255), pixels[..., 3]])
    return np.abs(premultiplied - expected).max()


WINDOW, BEAM, DUSK = (200, 100, 50), (100, 150, 200), (90, 100, 170)


def window_under_beam(mode):
    """Return a glowing pixel under a blended layer at night. Only light that the layer gives off is dimmed."""
    window, beam, night = (np.array(color) / 255 for color in (WINDOW, BEAM, DUSK))
    if mode in ("add", "screen", "lighten", "difference", "exclusion"):
        beam *= night
    elif mode == "hard-light":
        beam = np.minimum(beam, 0.5 + (beam - 0.5) * night)
    return 255 * (window + beam if mode == "add" else FORMULAS[mode](window, beam))

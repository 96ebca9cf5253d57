"""An indexed picture with a palette of its own, and shapes to paint it through."""

import numpy as np
from PIL import Image, ImageDraw

from assets.source import paint
from assets.source.lettering import GLYPHS

SIZE = 240, 135


class Canvas:
    """Entry 0 is clear. A shape is an array of booleans, and a ramp a list of entries, dark to light."""

    def __init__(self, width=SIZE[0], height=SIZE[1]):
        self.size = width, height
        self.pixels, self.colors = paint.blank(*self.size), ["#000000"]
        self.x, self.y = paint.grid(*self.size)
        self.dither = paint.dither(*self.size)
        self.all = self.x >= 0

    def ramp(self, colors):
        """Add colours, written as hex words, and return their entries."""
        first = len(self.colors)
        self.colors += [f"#{word}" for word in colors.split()]
        return list(range(first, len(self.colors)))

    def noise(self, cell, seed):
        return paint.noise(*self.size, cell, seed)

    def profile(self, cell, seed):
        """Return noise that changes only from column to column."""
        return self.noise((cell, self.size[1]), seed)

    def specks(self, share, seed):
        return np.random.default_rng(seed).random(self.x.shape) < share

    def box(self, x, y, width, height):
        return (self.x >= x) & (self.x < x + width) & (self.y >= y) & (self.y < y + height)

    def distance(self, x, y, rx, ry=None):
        """Return how far each pixel is from (x, y), in radii."""
        return np.hypot((self.x - x) / rx, (self.y - y) / (ry or rx))

    def oval(self, x, y, rx, ry=None):
        return self.distance(x, y, rx, ry) < 1

    def polygon(self, *points):
        image = Image.new("1", self.size)
        ImageDraw.Draw(image).polygon(points, 1)
        return np.array(image)

    def line(self, *points, width=1):
        image = Image.new("1", self.size)
        ImageDraw.Draw(image).line(points, 1, width)
        return np.array(image)

    def fill(self, shape, entries):
        paint.fill(self.pixels, shape, entries)

    def shade(self, shape, ramp, level, grain=0.0):
        """Paint steps of a ramp. `grain` is the share of each step that is dithered."""
        self.fill(shape, paint.shade(ramp, level + self.dither * grain))

    def flow(self, shape, ramp, turns):
        """Paint a ramp over and over, so that its colours will travel the way that `turns` grows."""
        self.fill(shape, paint.phased(ramp, turns))

    def stamp(self, rows, x, y, /, **key):
        paint.stamp(self.pixels, paint.drawn(rows, **key), x, y)

    def write(self, text, x, y, entry):
        for letter in text:
            self.stamp(GLYPHS[letter], x, y, x=entry)
            x += len(GLYPHS[letter].split()[0]) + 1

    def save(self, path):
        paint.save(path, self.pixels, self.colors)


def edge(shape, dx, dy):
    """Return the rim of a shape on the side that (dx, dy) points to. The picture's border is no rim."""
    reach = max(abs(dx), abs(dy))
    return shape & ~paint.shifted(np.pad(shape, reach, "edge"), -dx, -dy)[reach:-reach, reach:-reach]


def captions(left, right):
    """Return the overlay that divides a window in two and names the halves."""
    c = Canvas()
    ink, chalk = c.ramp("1c1830 f7eed8")
    c.fill(c.box(119, 0, 2, 135) | (c.y >= 124), ink)
    for middle, text in (60, left), (180, right):
        c.write(text, middle - len(text) * 5 // 2, 127, chalk)
    return c

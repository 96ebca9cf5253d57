"""The classic ColorFrom ramp with its tables, and ready teams of one colour each."""

from collections.abc import Iterator, Mapping

RGB = tuple[int, int, int]


class ReadyTeams(Mapping[str, RGB]):
    """A dict that cannot be changed. Unlike a `MappingProxyType`, it can be copied and pickled."""

    def __init__(self, colors: dict[str, RGB]) -> None:
        self._colors = colors

    def __getitem__(self, name: str) -> RGB:
        return self._colors[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._colors)

    def __len__(self) -> int:
        return len(self._colors)

    def __repr__(self) -> str:
        return repr(self._colors)


# fmt: off
COLOR_FROM = ((65, 0, 0), (105, 10, 0), (160, 21, 0), (230, 11, 0),
              (255, 0, 0), (255, 100, 100), (255, 160, 160), (255, 220, 220))
"""The classic ramp of eight reds that team pixels are drawn in, from dark to light."""
GREEN = ((0, 65, 0), (0, 105, 10), (0, 160, 21), (0, 230, 11),
         (0, 255, 0), (100, 255, 100), (160, 255, 160), (220, 255, 220))
"""The green table for `COLOR_FROM`."""
YELLOW = ((65, 65, 0), (105, 105, 0), (160, 160, 21), (230, 230, 11),
          (255, 255, 0), (255, 255, 100), (255, 255, 160), (255, 255, 220))
"""The yellow table for `COLOR_FROM`."""
BLUE = ((0, 0, 65), (0, 0, 105), (21, 0, 160), (11, 0, 230),
        (0, 0, 255), (100, 100, 255), (160, 160, 255), (220, 220, 255))
"""The blue table for `COLOR_FROM`."""
# fmt: on

_MAGENTA = (
    "f49ac1 3f0016 55002a 690039 7b0045 8c0051 9e005d b10069 c30074 d6007f "
    "ec008c ee3d96 ef5ba1 f172ac f287b6 f6adcd f8c1d9 fad5e5 fde9f1"
)
NAMED_TABLES: dict[str, tuple[RGB, ...]] = {
    "COLOR_FROM": COLOR_FROM,
    "GREEN": GREEN,
    "YELLOW": YELLOW,
    "BLUE": BLUE,
    "WESNOTH": tuple((red, green, blue) for red, green, blue in map(bytes.fromhex, _MAGENTA.split())),
}
"""The ramps that the command line and sidecars know by name."""

TEAMS: Mapping[str, RGB] = ReadyTeams(
    {
        "blue": (40, 80, 230),
        "red": (225, 30, 30),
        "green": (40, 170, 50),
        "yellow": (245, 215, 30),
        "cyan": (30, 205, 215),
        "purple": (165, 55, 205),
        "gray": (135, 135, 140),
        "orange": (250, 130, 20),
    }
)
"""Eight ready teams, each a name and one colour for `remap`."""

COLORBLIND_TEAMS: Mapping[str, RGB] = ReadyTeams(
    {
        "blue": (65, 25, 215),
        "orange": (240, 110, 10),
        "sky": (120, 155, 225),
        "yellow": (255, 190, 30),
        "brown": (135, 50, 10),
        "white": (215, 215, 215),
        "mint": (40, 180, 130),
        "plum": (65, 15, 100),
    }
)
"""Eight teams that stay apart under protanopia, deuteranopia and tritanopia."""

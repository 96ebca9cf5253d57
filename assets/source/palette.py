"""The one palette that the world is painted in. A ramp is a list of indices, dark to light.

Shadows lean to violet and lights to yellow. The moving ranges borrow their colours from the ramps.
"""

COLORS = ["#ff00ff"]  # entry 0 is clear


def ramp(colors: str) -> list[int]:
    """Add colours, written as hex words, and return their indices."""
    first = len(COLORS)
    COLORS.extend(f"#{word}" for word in colors.split())
    return list(range(first, len(COLORS)))


def repeat(indices: list[int]) -> list[int]:
    """Add new entries in the colours of old ones, so that they can move while those stay still."""
    return ramp(" ".join(COLORS[index][1:] for index in indices))


def water(shades: str) -> list[int]:
    """Add a range whose colours are steps of the sea's ramp, one hex digit each."""
    return repeat([SEA[int(shade, 16)] for shade in shades])


(INK,) = ramp("1c1830")
SEA = ramp("234a85 27548f 2b5f99 2f70a5 3387b0 3ba1b8 55bcbf 86d5c8 bfeadb f4fcf0")
SAND = ramp("8f6d58 bb9770 dcbc85 efd79f faecc2")
GRASS = ramp("17363f 1f5246 2f7048 4a8c48 6da74c 9cc45c cfdf80")
ROCK = ramp("2d2a47 47405b 675a6d 8c7a80 b2a198 d8cab3")
PAVING = ramp("9a7c72 c2a384 e0c69c")
WOOD = ramp("3d2433 603835 88543c b2794b d6a468")
ROOF = ramp("5a2639 8c3a3e b85641 dc7e50 f0ab6e")
SLATE = ramp("272c4c 39466c 506789 7592aa a9c0c8")
COPPER = ramp("1d4350 2a6866 3f8f7e 6fb595 aed8b0")
PLASTER = ramp("a8929a d9c7b6 f7eed8")
OCHRE = ramp("a8704c dba85e f2cf7e")
ROSE = ramp("9c5a68 d58a82 f0b8a0")

# A cycle moves each colour to the next entry, so a wave's front is the last of its bright shades.
SWELL = water("1111122211110001")
WAVELET = water("1111111111112372")
SHELF = water("333333333343")
SHALLOWS = water("444444444554")
LAGOON = water("555555556675")
SURF = water("666666778996")
WASH = repeat(
    [SAND[2], SAND[2], SAND[2], SAND[1], SAND[1], SAND[1], SEA[7], SEA[7], SEA[8], SEA[9], SEA[9], SAND[2]]
)
CURRENT = water("222233445677")
FALL = water("56789876")
STREAM = water("44455754")
FOAM = water("567998")

WINDOWS = ramp("ffd866 ffc04d ffe9a0 f5a742")
LANTERN = ramp("fff6c8 ffd060")
FESTOON = ramp("ff6f61 ffe07a 7af0c8 ffa8e0")
GLIMMER = ramp("ffe08a e8a850 8a6a58 1c2c5c 1c2c5c b98450")
FIRE = ramp("e8542c ffa030 ffe890")

TEAM = ramp("410000 690a00 a01500 e60b00 ff0000 ff6464 ffa0a0 ffdcdc")  # pc.COLOR_FROM

GLINT = repeat([OCHRE[2]] * 14 + [PLASTER[2], SEA[9]])
RAIN = ramp("b4c8f0 b4c8f0 b4c8f0 b4c8f0 b4c8f0")
(BOLT,) = ramp("fff8d0")
(TEXT,) = ramp("ffffff")

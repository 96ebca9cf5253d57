"""Says the library's errors again, for someone who has a command line and a text editor but writes no Python."""

import re
from collections.abc import Callable


def _hue_as_text(call: re.Match[str]) -> str:
    options = re.sub(r"\(([^,]+), ([^)]+)\)", r"\1-\2", call[2])
    options = options.replace(", within=", ":").replace(", ", ":")
    return f'"hue:{call[1]}{options}"'


_PALETTE = "Name a picture instead. A palette goes after --from or --to in pygame-cycle remap."
_REWORDED: dict[str, str | Callable[[re.Match[str]], str]] = {
    # A file of the wrong kind.
    r", or read it with pc\.load_set\.": ".",
    r"Read it with pc\.load_set, or name": "Name",
    r"(Read it with pc\.load_colors|If it is a palette, read it with load_colors\(\))\.": _PALETTE,
    r"Read it with pc\.load_map\.": "Name a picture instead, such as the image of one of its tilesets.",
    r"Read it with pc\.load, or name the map\.": "Give it a picture's extension, such as .png, or name the map.",
    r"Read it with pc\.load, or name": "Name",
    r"(Name a file in it, as|In code, pass) zipfile\.Path.*": "Unpack it, and name a file in it.",
    r", or open it with gzip\.open\.": " first.",
    r"Worlds are not read: load each": "Name one",
    r", load the folder that holds both, or pass a dict from names to files": " of them",
    # A value, which may be in an option or in a sidecar. Each example is right in both.
    r"such as range\((\d+), (\d+)\)": lambda span: f'such as "{span[1]}-{int(span[2]) - 1}"',
    r"such as \['#2050a0', \(40, 96, 176\)\]": 'such as "#2050a0,#2860b0"',
    r"as \(r, g, b\) from": "as '(r, g, b)' from",
    r"Give Hue (a colourful shade, or list the greys:) \['(#\w+)'\]": r'Give \1 "\2"',
    r"(?:pc\.)?Hue\('(#\w+)'((?:[^()]|\([^()]*\))*)\)": _hue_as_text,
    r"alpha_entries must be": "The alpha entries must be",
    r"among alpha_entries\. Its alpha values are (0, )?255: .*": "that could be a code. Leave the alpha entries out.",
    r"among alpha_entries": "among the alpha entries",
    r"The team_mask,": "The team mask,",
    # A value that only a sidecar holds.
    r"such as \(([\d.]+, [\d.]+)\), not": r"such as [\1], not",
    r"such as 0 to 'navy'": 'such as { 0 = "navy", 12 = "white" }',
    r"Pass milliseconds / 1000, or": "Divide it by 1000, or write",
    r"Load it with pc\.load\(\.\.\., team_mask='mask\.png'\)": 'Write team_mask = "mask.png" under [image]',
    r"\b(Flow|Ripple|Sparkle)\(.*\) moves nothing": lambda motion: f"A [[{motion[1].lower()}]] moves nothing",
    r"as pc\.Hue does": 'as "hue:#3060c0" does',
    r"(\[\[remap\]\].*) or pass tolerance=": r"\1 or add the line tolerance = ",
    # The options of `remap`.
    r"or pass tolerance=": "or add --tolerance ",
    r"^(No colour of color_from.*)Use one of those, or list colours\.": r"\1Give --from one of those.",
    r"^No colour of color_from": "No colour of --from",
}
"""Applied in this order."""


def for_commands(message: str) -> str:
    """Return an error or a warning of the library's with a remedy that needs no Python.

    >>> for_commands("Its main hues are pc.Hue('#985810', within=23) (brown, 16%).")
    'Its main hues are "hue:#985810:23" (brown, 16%).'
    >>> for_commands("Try pc.Hue('#6a3226', within=7, saturation=(0.4, 1)).")
    'Try "hue:#6a3226:7:saturation=0.4-1".'
    """
    for words, plain in _REWORDED.items():
        message = re.sub(words, plain, message)
    return message

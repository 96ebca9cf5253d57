"""Parses a sidecar's TOML. Where it is not valid, the error shows the line and says how to mend it."""

import re
import tomllib
from itertools import accumulate
from typing import Any

MAX_CHARACTERS = 1_000_000
MAX_DEPTH = 16
_SHOWN = 100
"""Characters of a line."""
_PATH = re.compile(r'^([ \t]*[\w-]+[ \t]*=[ \t]*")([^"\n\\]*\\[^"\n]*\.\w{3,8})(?=")', re.MULTILINE)
_STRING_OR_COMMENT = re.compile(
    r'''"""(?:\\.|.)*?(?:"{3,5}|\Z)|\'\'\'.*?(?:'{3,5}|\Z)|"(?:\\[^\n]|[^"\n])*+"?|'[^'\n]*'?|#[^\n]*''',
    re.DOTALL,
)
_DOTTED_KEY = re.compile(rf'(?:\.[\w \t"-]*+){{{MAX_DEPTH}}}')
_STATEMENT = re.compile(r"\s*(?:[\w-]+\s*=|\[\[?[a-z_ ]+\]\]?\s*$)", re.IGNORECASE)
_CURLY = re.compile("[\u201c\u201d\u201e\u2018\u2019\u00ab\u00bb]")
_PLACE = re.compile(r"(.*) \(at (?:line (\d+), column \d+|end of document)\)", re.DOTALL)

_VALUE = r"[=\[,]\s*"
_ADVICE = {
    r"[\xa0\u200b\ufeff]": "It holds an invisible character, such as a no-break space. Type the line again.",
    r"(?:[=\[]|,)\s*(#[0-9a-f]{6})": '# starts a comment. Put each colour in quotes: "{0}".',
    r"^\s*```": "That marks code on a web page, and is no part of it. Remove the line.",
    r"^\s*(?:;|//)|\s//": "A comment starts with #.",
    r"^\s*([\w-]+)\s*:": "Write = in place of the colon: {0} = ...",
    r"^\s*\[\[?\s*([a-z][\w -]*?)\s*(?:\]\]?.*)?$": "A table's name stands alone on its line, as one word: [[{0}]].",
    r"^\s*([a-z]\w*)(?:\s+[^=]*)?$": "Write key = value, or a table's name in brackets: {0} = ... or [[{0}]].",
    r"^\s*([a-z]\w*) +(\w+)\s*=": "A key is one word: {0}_{1}.",
    r"^\s*([\w-]+)\s*=\s*(?:#.*)?$": "Give {0} a value on the same line, or remove the line.",
    r"\bHue\(": 'Write a hue as "hue:#3060c0", or with its width as "hue:#3060c0:20".',
    r"^[^{]*=[^{]*[,\s]\s*([a-z]\w*)\s*=": "Each key has a line of its own. Start a new one at {0}.",
    r"(?-i:\b(?:True|TRUE|False|FALSE)\b)|=\s*(?:yes|no|on|off)\s*$": "Write true or false, in lower case.",
    r"\brange\(": 'Write a span of indices in quotes, with its last index: "32-39".',
    _VALUE + r"\(": "A list has square brackets: [255, 128, 0].",
    r'^\s*(?:entries|color_from|rain|where|color|colors)\s*=\s*[\w"-]+\s*,\s*[\w"]': (
        'Put a list in square brackets: [1, 2, 3] or ["#2050a0", "navy"].'
    ),
    r"=\s*(-?\d+),(\d+)\s*(?:#.*)?$": "A decimal has a point, not a comma: {0}.{1}.",
    _VALUE + r"(-?)\.(\d+)": "A number needs a digit before its point: {0}0.{1}.",
    _VALUE + r"(-?\d+)\.(?!\d)": "A number needs a digit after its point: {0}.0.",
    _VALUE + r"(\d+ ?[-\u2013] ?\d+|[0-9a-f]{6}\b)": 'Put it in quotes: "{0}".',
    _VALUE + r"0+(\d+)\b": "A number cannot start with 0. Write {0}.",
    r"=\s*-?[\d.]+\s*[/*]\s*\d": "Sums are not worked out. Write the result, such as 0.5.",
    r"=\s*(-?[\d.]+) ?[a-z%]": "Write the number alone, with no unit: {0}.",
    r"^[^\[{]*[,;]\s*$|^[^\[]*(?:\[.*\]|\})\s*[,;]\s*$": "Remove the comma or semicolon at the end of the line.",
    r'\[.*[\d"]\s+[\d"]': "Put commas between the items of a list.",
    r'\{.*"\s*:|\{\s*\w+\s*:': 'Between braces, write = in place of each colon: {{ 6 = "pink" }}.',
    _VALUE + r"(?!true\b|false\b)([a-z][^,\]}=]*+)(?!=)": 'Words and file names go in quotes: "{0}".',
}
"""Slips and their remedies. Each is looked for, in this order, in a line whose strings have been emptied."""
_ADVICE_BY_CAUSE = {
    "Cannot overwrite a value": "That name is given twice. Remove one, or start another table above it.",
    "Cannot declare": "For several tables of one name, give each double brackets, as in [[cycle]].",
    "Unescaped '\\'": "Write / in place of each backslash.",
    "Invalid hex value": "Write / in place of each backslash.",
}


def parse_toml(text: str) -> dict[str, Any]:
    """Return the document. A path in it may be written with backslashes."""
    if len(text) > MAX_CHARACTERS:
        raise ValueError(
            f"It is over the limit of {MAX_CHARACTERS:,} characters. Put long lists in palette files."
        )
    text = as_toml(text)
    bare = _emptied(text, keep_comments=False)
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in re.findall(r"[\[\]{}]", bare))
    if _DOTTED_KEY.search(bare) or any(depth > MAX_DEPTH for depth in depths):
        raise ValueError(
            f"Its lists or tables are nested past the limit of {MAX_DEPTH} deep. Close each bracket, and write "
            "plain keys under [[cycle]]."
        )
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise _explained(text, str(error)) from None


def as_toml(text: str) -> str:
    """Return a sidecar as strict TOML, which has no room for the backslashes of a Windows path."""
    return _PATH.sub(lambda found: found[1] + re.sub(r"\\+", "/", found[2]), text)


def _emptied(text: str, keep_comments: bool) -> str:
    """Return the text, line for line, with nothing in its strings."""

    def emptied(found: re.Match[str]) -> str:
        if found[0].startswith("#"):
            return found[0] if keep_comments else ""
        return '""' + "\n" * found[0].count("\n")

    return _STRING_OR_COMMENT.sub(emptied, text)


def _explained(text: str, message: str) -> ValueError:
    place = _PLACE.fullmatch(message)
    assert place
    lines = text.rstrip().split("\n")
    noticed = min(int(place[2] or len(lines)), len(lines)) - 1
    at, advice = _slip(text, noticed, place[1])
    line = lines[at].strip()
    shown = "".join(each if each.isprintable() else " " for each in line[:_SHOWN])
    return ValueError(f"Line {at + 1} is not valid TOML: `{shown}{'...' * (len(line) > _SHOWN)}`. {advice}")


def _slip(text: str, noticed: int, cause: str) -> tuple[int, str]:
    """Return the line that is at fault, and the advice. What is left open is noticed only further down."""
    for start, advice in _ADVICE_BY_CAUSE.items():
        if cause.startswith(start):
            return noticed, advice
    at = min(noticed, _line_of_open_quote(text))
    if _CURLY.search(text.split("\n")[at].partition(" # ")[0]):
        return at, 'Its quotes are curly. Type straight quotes: "like these".'
    if at == _line_of_open_quote(text):
        return at, "A quote is not closed. Add the closing one."
    return _slip_outside_strings(text, noticed, cause)


def _line_of_open_quote(text: str) -> int:
    """Return the first line that has one, or a number past the last."""
    for found in _STRING_OR_COMMENT.finditer(text):
        opening, rest = found[0][0], found[0][1:]
        if opening != "#" and not rest.endswith(opening):
            return text.count("\n", 0, found.start())
    return len(text)


def _slip_outside_strings(text: str, noticed: int, cause: str) -> tuple[int, str]:
    bare = _emptied(text, keep_comments=False).split("\n")
    depths = [0, *accumulate(line.count("[") - line.count("]") for line in bare[:noticed])]
    first = max(at for at, depth in enumerate(depths) if depth <= 0)
    commented = _emptied(text, keep_comments=True).split("\n")
    is_left_open = first < noticed and bool(_STATEMENT.match(bare[noticed]))
    for at in (first,) if is_left_open else (noticed, first):
        # A colour that has no quotes looks like a comment, so it is kept.
        line = bare[at] + "".join(re.findall(r"^#[0-9a-fA-F]{6}\b", commented[at][len(bare[at]) :]))
        line = f"list = [{line.strip()}" if at > first else line  # It goes on from a list.
        for pattern, advice in _ADVICE.items():
            if found := re.search(pattern, line[:1000], re.IGNORECASE):
                return at, advice.format(*((each or "").strip() for each in found.groups()))
    if first < noticed and not is_left_open and cause == "Unclosed array" and bare[noticed].strip():
        return noticed, "Put a comma at the end of the line above it, or close the list with ]."
    if is_left_open or cause == "Unclosed array":
        return first, "Its list is not closed. End it with ]."
    if "{" in bare[noticed]:
        return (
            noticed,
            'Keep a pair of braces on one line, with commas only between: { 6 = "pink", 12 = "white" }.',
        )
    return noticed, f"{cause}. Write one key = value a line."

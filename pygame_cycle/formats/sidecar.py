"""Effects as data: the one parser for `.cycle.toml` files and for the `cycle` property in Tiled."""

import io
import re
from dataclasses import dataclass, field
from typing import Any

from ..effects.base import Effect
from ..effects.data import EFFECTS, arguments_for, known_keys
from ..errors import blaming, unknown
from ..motion.base import Motion
from ..motion.flow import Flow
from ..motion.ripple import Ripple
from ..motion.sparkle import Sparkle
from .files import File, find_file, read_start
from .palettes import is_palette, load_colors
from .slips import no_palette, refuse_slips
from .toml_text import MAX_CHARACTERS, parse_toml
from .typed import as_typed, names_file

IMAGE_KEYS = (
    "mask",
    "team_mask",
    "alpha_entries",
    "transparent",
    "tag",
    "layers",
    "slice",
    "frames",
    "frame_size",
    "durations",
)
MOTIONS = {"flow": Flow, "ripple": Ripple, "sparkle": Sparkle}
_COLOR_LISTS = ("entries", "colors", "color_from", "color_to", "rain", "where")
_PUT_BACK = "Put that file back, or correct its name in the sidecar."
_HEADER = re.compile(r"^[ \t]*\[\[?[ \t]*([\w-]+)[ \t]*\]", re.MULTILINE)


@dataclass(frozen=True)
class RemapTable:
    """A `[[remap]]` table: the arguments of `image.remap`."""

    color_from: Any
    color_to: Any
    tolerance: float = 0
    name: str | None = None


@dataclass(frozen=True)
class AnimationTable:
    """An `[[animation]]` table, in the sidecar of a set."""

    name: str
    frames: Any
    durations: Any = None
    once: bool = False


@dataclass(frozen=True)
class LampTable:
    """A `[[lamp]]` table, in the sidecar of a map: the arguments of `pc.Lamp`."""

    x: float
    y: float
    radius: float = 64
    strength: float = 1
    color: Any = "white"
    flicker: float = 0


@dataclass(frozen=True)
class MaskTable:
    """A `[[mask]]` table, in the sidecar of a map: the mask of one of its images, on this map alone."""

    image: File
    file: File


_KINDS: dict[str, Any] = EFFECTS | MOTIONS | {"remap": RemapTable, "animation": AnimationTable}
_KINDS |= {"lamp": LampTable, "mask": MaskTable}


@dataclass
class Sidecar:
    effects: list[tuple[str, Effect]] = field(default_factory=list)
    """In the order written, each after the words that tell an error's reader where it is."""
    motions: list[tuple[str, Motion]] = field(default_factory=list)
    remaps: list[tuple[str, RemapTable]] = field(default_factory=list)
    animations: list[tuple[str, AnimationTable]] = field(default_factory=list)
    lamps: list[tuple[str, LampTable]] = field(default_factory=list)
    masks: list[tuple[str, MaskTable]] = field(default_factory=list)
    image: dict[str, Any] = field(default_factory=dict)
    """The `[image]` table: arguments for `pc.load`."""
    tables: list[tuple[str, dict[str, Any]]] = field(default_factory=list)
    """For each table but `[image]`, its name and its arguments, with palette files read."""
    files: list[File] = field(default_factory=list)
    """The palette files and motions' masks that it names."""

    @property
    def all_files(self) -> list[File]:
        """Those, and the masks in `[image]`."""
        return [*self.files, *filter(None, map(self.image.get, ("mask", "team_mask")))]

    @property
    def picture_table(self) -> str:
        """The header of a table in it that no map can take, if there is one."""
        return (
            "[image]"
            if self.image
            else "[[remap]]"
            if self.remaps
            else "[[animation]]"
            if self.animations
            else ""
        )

    def refuse_map_tables(self) -> None:
        """Raise if it has a table that only the sidecar beside a map can hold."""
        if found := [place for place, _ in (*self.lamps, *self.masks)]:
            raise ValueError(
                f"{found[0]}: This is for a whole map. Move it to a sidecar named after the map, such as "
                "town.tmx.cycle.toml."
            )


def read_sidecar(path: File) -> Sidecar:
    with io.TextIOWrapper(io.BytesIO(read_start(path, 4 * MAX_CHARACTERS + 8)), "utf-8-sig") as file:
        try:
            text = file.read(MAX_CHARACTERS + 1)
        except UnicodeDecodeError:
            raise ValueError(f"{path}: This is not UTF-8 text. Save it again as UTF-8.") from None
    return parse_sidecar(text, str(path), path.parent, re.split(r"(?i)\.cycle\.toml", path.name)[0])


def parse_sidecar(text: str, where: str, folder: File, stem: str = "{name}") -> Sidecar:
    """Parse the text. `where` names it in errors, and paths in it are relative to `folder`.

    `stem` is the picture's, which a mask's name can hold as {name}.
    """
    with blaming(where):
        tables = read_tables(text)
    sidecar, counts = Sidecar(), dict.fromkeys(_KINDS, 0)
    lists: dict[str, list[tuple[str, Any]]] = dict.fromkeys(MOTIONS, sidecar.motions)
    lists |= {"remap": sidecar.remaps, "animation": sidecar.animations}
    lists |= {"lamp": sidecar.lamps, "mask": sidecar.masks}
    for name, table in tables:
        if name == "image":
            with blaming(f"{where}, [image]"):
                sidecar.image = {
                    key: as_typed(key, value) for key, value in known_keys(table, IMAGE_KEYS).items()
                }
                for key, value in sidecar.image.items():
                    refuse_slips(key, value)
                for key in {"mask", "team_mask"} & sidecar.image.keys():
                    sidecar.image[key] = path = find_file(
                        folder, str(sidecar.image[key]).replace("{name}", stem)
                    )
                    if not path.is_file():
                        raise FileNotFoundError(f"{where}: Its {key}, {path}, is missing. {_PUT_BACK}")
            continue
        counts[name] += 1
        with blaming(place := f"{where}, [[{name}]] number {counts[name]}"):
            arguments = arguments_for(_KINDS[name], table)
            if name == "cross_fade":
                arguments = _with_lone_color(arguments)
            arguments = {
                key: _value(key, value, place, folder, sidecar.files) for key, value in arguments.items()
            }
            if name == "mask":
                arguments = {key: find_file(folder, str(value)) for key, value in arguments.items()}
                if not arguments["file"].is_file():
                    raise ValueError(f"Its mask, {arguments['file']}, is missing. {_PUT_BACK}")
                sidecar.files.append(arguments["file"])
            lists.get(name, sidecar.effects).append((place, _KINDS[name](**arguments)))
            sidecar.tables.append((name, arguments))
    return sidecar


def read_tables(text: str) -> list[tuple[str, dict[str, Any]]]:
    """Return the tables in the order written, which TOML keeps only among those of one name."""
    document = parse_toml(text)
    for written, tables in document.items():
        if _spelling(written) not in (*_KINDS, "image"):
            if not isinstance(tables, list | dict) or written in _COLOR_LISTS:
                raise ValueError(f"{written} stands before any table. Put a line such as [[cycle]] above it.")
            raise unknown("table", written, [*_KINDS, "image"])
        document[written] = tables = tables if isinstance(tables, list) else [tables]
        if not all(isinstance(table, dict) for table in tables):
            raise ValueError(f"{written} must be a table. Write [[{written}]] on a line, and its keys below.")
    order = [*_HEADER.findall(text), *(name for name, tables in document.items() for _ in tables)]
    waiting = {name: tables[::-1] for name, tables in document.items()}
    return [(_spelling(name), waiting[name].pop()) for name in order if waiting.get(name)]


def _spelling(name: str) -> str:
    """Let a table be named as its class is: CrossFade for cross_fade."""
    squeezed = re.sub("[_-]", "", name.casefold())
    return next((known for known in (*_KINDS, "image") if known.replace("_", "") == squeezed), name)


def _with_lone_color(arguments: dict[str, Any]) -> dict[str, Any]:
    """A cross-fade from "BLUE" to one colour is from the colour, and not from the classic table of eight."""
    old, new = arguments.get("color_from"), arguments.get("color_to")
    is_lone = isinstance(old, str) and isinstance(new, list) and len(new) == 1 and not names_file(old)
    return arguments | {"color_from": [old]} if is_lone else arguments


def _value(key: str, value: Any, place: str, folder: File, files: list[File]) -> Any:
    """Return an argument: colours for a palette file's name, and a path for a mask's. Add either to `files`."""
    if key not in _COLOR_LISTS or not isinstance(value, str) or not names_file(value):
        typed = as_typed(key, value)
        if key != "frames":  # An animation's are names.
            refuse_slips(key, typed)
        return typed
    files.append(path := find_file(folder, value))
    is_mask = key == "where" and not is_palette(path)
    if path.is_file():
        return path if is_mask else load_colors(path)
    if is_mask and not path.suffix[1:].isdigit():  # That would be a span, such as "1..8".
        raise ValueError(f"Its mask, {path}, is missing. {_PUT_BACK}")
    raise FileNotFoundError(f"{place}: {no_palette(key, value, path)}")

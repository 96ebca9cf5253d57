"""Many pictures under one palette."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from functools import cached_property, reduce
from typing import NoReturn

from pygame.typing import Point

from ..colors import Indices
from ..effects.keys import EntryList
from ..effects.timing import parse_durations
from ..errors import unknown
from ..palette.entries import Entries
from ..palette.live import LiveColors
from ..palette.palette import Palette
from ..palette.variants import change_team, remapped, variant_of
from ..teams.team import ColorTo
from .art import playing
from .eight_bit import EightBitLayout
from .image import IndexedImage, scale_factors
from .painter import Painter
from .pixels import Pixels

_LISTED = 12
"""The most names that an error lists."""


class Member:
    """One picture or animation of a set. Every team shares it."""

    def __init__(
        self,
        entries: Entries,
        frames: Sequence[Indices],
        durations: Sequence[float] = (),
        once: bool = False,
        is_animation: bool = False,
    ) -> None:
        self.entries = entries
        self.frames = frames
        self.durations = durations
        """One for each frame, or none where the file gives none."""
        self.once = once
        self.is_animation = is_animation
        """Whether it plays even if it has one frame."""

    @cached_property
    def settled(self) -> tuple[Pixels, EightBitLayout | None]:
        """Its pixels and, for an animation, the layout of the entries that play it."""
        entries, indices = playing(self.entries, self.frames, self.durations, self.once, self.is_animation)
        return Pixels(indices), EightBitLayout(entries) if entries.flipbook else None


class Members:
    """What a set and its variants have in common."""

    def __init__(self, by_name: dict[str, Member]) -> None:
        self.by_name = by_name
        self.animations: dict[str, Member] = {}
        self._joined: dict[object, Member] = {}

    def named(self, name: str) -> Member:
        """A file in a subfolder also goes by its stem alone, if no other has that."""
        if member := self.by_name.get(name):
            return member
        if not isinstance(name, str):
            first = next(iter(self.by_name))
            raise KeyError(
                f"A set's pictures go by name, such as {first!r}, not by {name!r:.60}. "
                "To take them by position, use list(images.values())."
            )
        ending = [each for each in self.by_name if each.endswith(f"/{name}")]
        if len(ending) == 1:
            return self.by_name[ending[0]]
        if ending:
            listed = ", ".join(map(repr, ending[:_LISTED])) + (" ..." if ending[_LISTED:] else "")
            raise KeyError(f"{len(ending)} pictures are called {name!r}. Give the folder too: {listed}.")
        raise KeyError(str(unknown("picture", name, self.by_name, listed=len(self.by_name) <= _LISTED)))

    def joined(
        self, frames: str | Iterable[str], durations: float | Sequence[float] | None, once: bool = False
    ) -> Member:
        """Return the animation of some members, each named outright or by a pattern."""
        if not isinstance(frames, Iterable):
            raise ValueError(f"frames must be names, or a pattern such as 'walk_*', not {frames!r:.60}.")
        if isinstance(frames, str):
            chosen = [self.animations[frames]] if frames in self.animations else self._matching(frames)
        else:
            chosen = [member for pattern in frames for member in self._matching(str(pattern))]
        pictures = [frame for member in chosen for frame in member.frames]
        self._check_sizes(chosen)
        once = once or (len(chosen) == 1 and chosen[0].once)
        if durations is None and all(member.durations for member in chosen):
            seconds = [each for member in chosen for each in member.durations]
        else:
            seconds = parse_durations(durations, len(pictures))
        return self._joined.setdefault(
            (once, *chosen, *seconds), Member(chosen[0].entries, pictures, seconds, once, is_animation=True)
        )

    def _check_sizes(self, chosen: Sequence[Member]) -> None:
        by_size = {frame.shape: member for member in reversed(chosen) for frame in member.frames}
        if not by_size:
            raise ValueError("An animation needs frames. Name at least one picture.")
        if len(by_size) > 1:
            names = {member: name for name, member in (*self.animations.items(), *self.by_name.items())}
            sizes = [f"{names[member]!r} is {width}x{height}" for (height, width), member in by_size.items()]
            raise ValueError(
                f"The frames differ in size: {', '.join(sorted(sizes)[:_LISTED])}. Choose pictures of one size."
            )

    def _matching(self, pattern: str) -> list[Member]:
        if pattern not in self.by_name and (names := [n for n in self.by_name if fnmatchcase(n, pattern)]):
            return [self.by_name[name] for name in sorted(names, key=natural_order)]
        try:
            return [self.named(pattern)]
        except KeyError as error:
            if pattern in self.animations:
                return [self.animations[pattern]]
            raise ValueError(self._advice(pattern) or error.args[0]) from None

    def _advice(self, pattern: str) -> str:
        """Say what to write for frames that match nothing, unless they look like one misspelt picture."""
        names = list(self.by_name)
        if any(name.endswith(f"/{pattern}") for name in names):
            return f"Several pictures are called {pattern!r}. Give one's folder too, or write '*/{pattern}' for all."
        for better in (f"{pattern.rstrip('/')}/*", f"{pattern}*", f"*/{pattern}"):
            if any(fnmatchcase(name, better) for name in names):
                return f"No picture is named {pattern!r}. For several, write the pattern {better!r}."
        if self.animations and "*" not in pattern:
            return f"{unknown('animation', pattern, self.animations)} Or name pictures, such as {names[0]!r}."
        if "*" not in pattern:
            return ""
        patterns = list(dict.fromkeys(re.sub(r"\d+$", "*", name) for name in names))
        return f"No picture's name matches {pattern!r}. Try {', '.join(map(repr, patterns[:_LISTED]))}."


class NamedAnimations(dict[str, IndexedImage]):
    """A set's animations by name."""

    def __missing__(self, name: str) -> NoReturn:
        remedy = "" if self else " This set defines none. Make one with .animation('walk_*')."
        raise KeyError(f"{unknown('animation', name, self)}{remedy}")


def natural_order(name: str) -> list[str]:
    """Sort names as people count: walk_2 comes before walk_10."""
    return [part.zfill(20) if part.isdigit() else part for part in re.split(r"(\d+)", name.casefold())]


class ImageSet(Mapping[str, IndexedImage]):
    """A mapping from name to image, under one palette. Get one from `pc.load_set`."""

    def __init__(self, members: Members, painter: Painter, factors: tuple[Point, ...] = ()) -> None:
        self._members = members
        self._factors = factors
        self._painter = painter
        self._images: dict[Member, IndexedImage] = {}

    def __repr__(self) -> str:
        return f"<ImageSet of {self._painter.colors.entries.name}>"

    def __len__(self) -> int:
        return len(self._members.by_name)

    def __iter__(self) -> Iterator[str]:
        return iter(self._members.by_name)

    def __getitem__(self, name: str) -> IndexedImage:
        return self._image(self._members.named(name))

    def __hash__(self) -> int:
        return id(self)

    def __eq__(self, other: object) -> bool:
        return self is other

    def _image(self, member: Member) -> IndexedImage:
        if (image := self._images.get(member)) is None:
            pixels, layout = member.settled
            painter = self._painter if layout is None else self._painter.showing(layout)
            image = self._images[member] = self._scaled(IndexedImage(pixels, painter))
        return image

    def _scaled(self, image: IndexedImage) -> IndexedImage:
        return reduce(IndexedImage.scale_by, self._factors, image)

    @property
    def palette(self) -> Palette:
        """The colours of all its images."""
        return self._painter.palette

    @property
    def animations(self) -> dict[str, IndexedImage]:
        """By name, the animations that its atlas, its Aseprite files or its sidecar define.

        Each is always the same image.
        """
        return NamedAnimations(
            {name: self._image(member) for name, member in self._members.animations.items()}
        )

    def animation(
        self, frames: str | Iterable[str], durations: float | Sequence[float] | None = None
    ) -> IndexedImage:
        """Return a new image that plays some of its pictures: a list of names, or a pattern such as "walk_*".

        `durations` is the seconds for all frames or for each. It defaults to the atlas's, or else to 0.1.
        The name of one of `animations` gives its frames. Each result plays on its own, so keep it.
        """
        pixels, layout = self._members.joined(frames, durations).settled
        assert layout is not None
        return self._scaled(IndexedImage(pixels, self._painter.showing_apart(layout)))

    def scale_by(self, factor: float | Point) -> "ImageSet":
        """Return the set with every picture that many times the size, under the same palette."""
        return ImageSet(self._members, self._painter, (*self._factors, scale_factors(factor)))

    def remap(
        self, color_from: EntryList, color_to: ColorTo, tolerance: float | str = 0, name: str | None = None
    ) -> "ImageSet":
        """Return the set in a team's colours, as an image's `remap` does. Some pictures may lack those colours."""
        return self._under(remapped(self._painter.colors, color_from, color_to, tolerance, name))

    def variant(self) -> "ImageSet":
        """Return the same pictures with a child palette: for one unit's flash, animation or change of sides."""
        return self._under(variant_of(self._painter.colors))

    def set_team(self, color_to: ColorTo, name: str | None = None) -> None:
        """Change a variant's team, or its region of a `name`, in all its images at once."""
        change_team(self._painter.colors, color_to, name)

    def _under(self, colors: LiveColors) -> "ImageSet":
        return ImageSet(self._members, Painter(colors, self._painter.layout), self._factors)

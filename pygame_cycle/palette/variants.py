"""Child palettes: plain ones, and those in a team's colours."""

from weakref import WeakKeyDictionary

from ..colors import Packed
from ..effects.hue import Hue
from ..effects.keys import EntryList
from ..errors import number, unknown
from ..teams.team import ColorTo, Selection, Team
from .compiled import PaletteTeam
from .entries import Entries
from .live import LiveColors
from .selection import as_lists, missed, select

_last_selected: WeakKeyDictionary[Entries, tuple[object, Selection | None]] = WeakKeyDictionary()


def variant_of(parent: LiveColors) -> LiveColors:
    return LiveColors(parent.entries, parent.stage, parent)


def remapped(
    parent: LiveColors, color_from: EntryList, color_to: ColorTo, tolerance: float | str, name: str | None
) -> LiveColors:
    """Return a child in a team's colours. The third argument of `remap` may be the tolerance or the name."""
    if isinstance(tolerance, str) and name is None:
        name = tolerance
        tolerance = 0
    with parent.stage.lock:
        team = team_for(parent, color_from, color_to, number(tolerance or 0, "tolerance", 0, 255), name)
        child = variant_of(parent)
        child.recipe.teams = (team,)
    return child


def team_for(
    colors: LiveColors, color_from: EntryList, color_to: ColorTo, tolerance: float, name: str | None
) -> PaletteTeam:
    """Return a team for a palette or its child. `color_from` names the palette's colours, or else the art's.

    A named region looks at the art's first, so that a shirt turned red does not become part of the red hair.
    """
    if name is not None and (not isinstance(name, str) or not name):
        raise ValueError(f"A region's name must be a word, such as 'shirt', not {name!r}.")
    entries = colors.entries
    color_from, color_to = as_lists(color_from, color_to)
    has_team = bool(colors.recipe.inherited().teams)
    for names_source in (False, True) if name is None else (True, False):
        shown = entries.colors if names_source or not has_team else colors.recipe.compiled().base[:-1]
        if selection := _selected(entries, shown, color_from, tolerance):
            return PaletteTeam(Team(selection, color_to), names_source, name)
    raise missed(entries, color_from)


def _selected(entries: Entries, colors: Packed, color_from: EntryList, tolerance: float) -> Selection | None:
    """Teams are made one after another from one ramp, so the last choice is kept if its ramp cannot change."""
    is_table = type(color_from) is tuple and all(type(color) is tuple for color in color_from)
    if not (is_table or isinstance(color_from, Hue | str)):
        return select(entries, colors, color_from, tolerance)
    asked = color_from, tolerance, colors.tobytes()
    if (last := _last_selected.get(entries)) is None or last[0] != asked:
        last = _last_selected[entries] = asked, select(entries, colors, color_from, tolerance)
    return last[1]


def change_team(colors: LiveColors, color_to: ColorTo, name: str | None) -> None:
    """Give the entries of one of a palette's teams other colours."""
    with colors.stage.lock:
        old = _team_named(colors, name)
        own = colors.recipe.teams
        is_own = any(each is old for each in own)
        # A variant overrides its parent's team, whose shades its listed colours no longer have.
        new = PaletteTeam(Team(old.team.selection, color_to), old.names_source or not is_own, old.name)
        colors.set_teams(tuple(new if each is old else each for each in own) if is_own else (*own, new))


def _team_named(colors: LiveColors, name: str | None) -> PaletteTeam:
    """With no name, it is the last team that has none, or else the only region."""
    teams = colors.recipe.inherited().teams
    if found := [each for each in teams if each.name == name]:
        return found[-1]
    names = [each.name for each in teams if each.name is not None]
    if name is None and len(names) == 1:
        return teams[0]
    if name is None and names:
        raise ValueError(f"There are several regions: {', '.join(names)}. Pass one, as name={names[0]!r}.")
    if names:
        raise unknown("region", name, names)
    if name is None:
        raise ValueError(
            f"{colors.entries.name} has no team yet. Make a variant with image.remap(...) first."
        )
    raise ValueError(f"There is no region {name!r}. Make it first, with image.remap(..., name={name!r}).")

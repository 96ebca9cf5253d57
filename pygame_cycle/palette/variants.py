"""Child palettes: plain ones, and those in a team's colours."""

from ..effects.keys import EntryList
from ..teams.team import ColorTo, Team
from .compiled import PaletteTeam
from .live import LiveColors
from .selection import as_lists, missed, select


def variant_of(parent: LiveColors) -> LiveColors:
    return LiveColors(parent.entries, parent.stage, parent)


def remapped(parent: LiveColors, color_from: EntryList, color_to: ColorTo, tolerance: float) -> LiveColors:
    """Return a child in a team's colours. `color_from` names the parent's colours, or else the art's."""
    entries = parent.entries
    color_from, color_to = as_lists(color_from, color_to)
    with parent.stage.lock:
        shown = select(entries, parent.recipe.compiled().base[:-1], color_from, tolerance)
        selection = shown or select(entries, entries.colors, color_from, tolerance)
        if selection is None:
            raise missed(entries, color_from)
        team = PaletteTeam(Team(selection, color_to), names_source=shown is None)
        child = variant_of(parent)
        child.recipe.team = team
    return child


def change_team(colors: LiveColors, color_to: ColorTo) -> None:
    """Give the entries of a palette's team other colours."""
    with colors.stage.lock:
        teams = colors.recipe.inherited().teams
        if not teams:
            raise ValueError(
                f"{colors.entries.name} has no team yet. Make a variant with image.remap(...) first."
            )
        team, names_source = teams[-1]
        # A plain variant overrides its parent's team, whose shades its listed colours no longer have.
        is_plain = colors.recipe.team is None
        colors.set_team(PaletteTeam(Team(team.selection, color_to), names_source or is_plain))

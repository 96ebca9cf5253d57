"""Reads the code of docs/recipes.md."""

import re
from pathlib import Path

PAGE = Path(__file__).parents[2] / "docs" / "recipes.md"


def recipe(heading, language="python"):
    """Return the first block of a language under a heading."""
    section = PAGE.read_text(encoding="utf-8").split(f"\n## {heading}")[1]
    return re.search(rf"```{language}\n(.*?)```", section, re.DOTALL)[1]

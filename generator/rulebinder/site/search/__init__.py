"""Search's half of the build. The ranking is the page's own, in `site_templates/js/ranking/`."""

from ...core.dice.finding import POOL
from .index import search_files

# What the search box offers to roll: it starts with dice, and no word follows them.
TYPED_DICE = rf"^[^a-z]*{POOL}(?!.*[a-z]{{3}})"

__all__ = ["TYPED_DICE", "search_files"]

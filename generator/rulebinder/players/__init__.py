"""The edition of a project for its players, which holds nothing that is for the GM alone.

`needs` finds all that goes with what `gm_only` lists, `cutting` takes that out of the drafts, and
`edition` compiles what is left. The site is then built as any other is, with no filter.
"""

from .edition import for_players
from .needs import hidden_things

__all__ = ["for_players", "hidden_things"]

"""The style sheet by which the full site hides what a build for players would leave out.

It picks things out by their links, so no page carries a mark, and only a player fetches it.
"""

from __future__ import annotations

from urllib.parse import quote

from rcssmin import cssmin

from ..loader import Project
from ..loader.memo import Memo
from ..players import hidden_things
from .templates import SITE_TEMPLATES

SPOILER_STYLES = "assets/rb/spoilers.css"


def spoiler_styles(project: Project, memo: Memo) -> bytes:
    hidden = hidden_things(project, memo=memo)
    # A kind stands for its entries, and for any that a house rule adds.
    targets = sorted(t for t in hidden if "#" not in t and t.rpartition("/")[0] not in hidden)
    pages = [
        f'[data-target^="{one}/"],[data-target="{one}"],[data-kind="{one}"]' for one in targets
    ]
    fillings = {
        "[hidden-link]": ",".join(f'[href*="/{quote(target)}/"]' for target in targets),
        "[hidden-page]": ",".join(pages),
        "HIDDEN": " ".join(targets),
    }
    css: str = cssmin((SITE_TEMPLATES / "js" / "spoilers.css").read_text(encoding="utf-8"))
    for mark, filling in fillings.items():
        css = css.replace(mark, filling)
    return css.encode()

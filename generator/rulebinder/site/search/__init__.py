"""Search's half of the build. The ranking is the page's own, in `site_templates/js/ranking/`."""

from .index import search_files

# What the search box offers to roll: it starts with dice, and no word follows them but in a label.
TYPED_DICE = (
    r"^(?:[^a-z]|max\(|min\()*?(?:d[0-9%F]|w[0-9]|[0-9][wtkдк][0-9]|[0-9]d(?![a-wyz]))"
    r"(?:[^a-z#[]|[a-z]{1,2}(?![a-z])|min|max|adv|dis|times|(?:drop|keep)[a-z]*est|\[[^\]]*\])*(?:#|$)"
)

__all__ = ["TYPED_DICE", "search_files"]

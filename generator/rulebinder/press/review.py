"""What a set of house rules changes, value by value, for whoever is about to accept it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import takewhile

from ..compiler.drafts import Draft, GameDraft
from ..compiler.shipping import Plain, plain_of
from ..core.base.names import field_name, label_of
from ..core.data.text import ANY_LINK, stand_in_for, unnested
from . import wire
from .documents import Document, document_of, found_in

_CONTEXT = 30  # characters, on either side of what changed in a long text
_UNSAID = ("rows", "numbers")  # "Waist, Pace" says enough


def touched(before: GameDraft, after: GameDraft) -> Iterator[wire.Touched]:
    kinds = [{key: plain_of(node) for key, node in game.kinds.items()} for game in (before, after)]
    if lines := [*_differences(kinds[0], kinds[1], ())]:
        yield {"target": "", "name": "", "how": "changed", "lines": lines}
    for kind in before.entries | after.entries:
        old, new = before.entries.get(kind, {}), after.entries.get(kind, {})
        for entry_id in old | new:
            if old.get(entry_id) is not new.get(entry_id):
                yield _entry(before.id, old.get(entry_id), new.get(entry_id))


def _entry(game: str, old: Draft | None, new: Draft | None) -> wire.Touched:
    draft = new or old
    assert draft
    return {
        "target": f"{game}/{draft.kind}/{draft.id}",
        "name": draft.name,
        "how": "removed" if not new else "changed" if old else "added",
        "lines": [*_differences(document_of(old), document_of(new), ())] if new else [],
    }


def _differences(
    before: Plain | None, after: Plain | None, labels: tuple[str, ...]
) -> Iterator[wire.Difference]:
    if before == after:
        return
    if (
        isinstance(after, dict)
        and not isinstance(before, list)
        and (not before or isinstance(before, dict))
    ):
        old: Document = before if isinstance(before, dict) else {}
        gone = {key: None for key in old if not found_in(after, key)}
        for key, value in {**after, **gone}.items():
            is_said = labels or field_name(key) not in _UNSAID
            inner = (*labels, label_of(key) if key[:1].islower() else key) if is_said else ("",)
            yield from _differences((found_in(old, key) or ("", None))[1], value, inner)
    elif isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        for number, pair in enumerate(zip(before, after, strict=True), 1):
            yield from _differences(*pair, (*labels, str(number)))
    else:
        written = _words(before), _words(after)
        reads_alike = _unlinked(written[0]) == _unlinked(written[1])
        old_words, new_words = _trimmed(*(_unlinked(one, reads_alike) for one in written))
        label = _unlinked(", ".join(filter(None, labels)))
        yield {"label": label, "before": old_words, "after": new_words}


def _unlinked(text: str, with_targets: bool = False) -> str:
    def words(link: re.Match[str]) -> str:
        name, _, own = (part.strip() for part in link[2].partition("|"))
        if link[1]:
            return f"({name}: {own})" if own else stand_in_for(name)
        return f"{own or name} (→ {name})" if with_targets else own or name

    return ANY_LINK.sub(words, unnested(text))


def _words(value: Plain | None) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key}: {_words(one)}" for key, one in value.items())
    return "; ".join(map(_words, value)) if isinstance(value, list) else (value or "").strip()


def _shared(one: str, other: str) -> int:
    return len(list(takewhile(bool, map(str.__eq__, one, other))))


def _trimmed(before: str, after: str) -> tuple[str, str]:
    start = max(0, _shared(before, after) - _CONTEXT)
    end = max(0, _shared(before[start:][::-1], after[start:][::-1]) - _CONTEXT)
    old, new = (
        "…" * bool(start) + text[start : len(text) - end] + "…" * bool(end)
        for text in (before, after)
    )
    return old, new

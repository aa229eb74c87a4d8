"""Which of a game's entries an imported record is, if it is any."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Mapping

from ..core.base.names import slugify
from ..errors import UserError
from .incoming import Ids, id_for, named


def ids_for(names: list[str], existing: Mapping[str, str]) -> list[str]:
    """`existing` are the names of the game's entries, by id.

    A record is the entry of its name, whatever that entry's id. Failing that, it is the entry at
    its id, which the author has renamed, unless that id only happens to be the same.
    """
    by_name: dict[str, list[str]] = {}
    for entry_id, name in existing.items():
        by_name.setdefault(_signed(name), []).append(entry_id)
    counts = Counter(map(_signed, names))
    for name in names:
        namesakes = by_name.get(_signed(name), [])
        if len(namesakes) > counts[_signed(name)]:
            raise UserError(
                f'The game has {len(namesakes)} entries named "{name}" ({named(namesakes)}), '
                "and this file has fewer, so nothing says which it means. Give each its own name."
            )
    renamed = {
        entry_id
        for entry_id, name in existing.items()
        if not entry_id.startswith(id_for(name)) and _signed(name) not in counts
    }
    ids = Ids(existing.keys() - renamed)
    unclaimed = {name: iter(entry_ids) for name, entry_ids in by_name.items()}
    return [next(unclaimed.get(_signed(name), iter(())), "") or ids.new(name) for name in names]


def _signed(name: str) -> str:
    """An id can't tell Sword +1 from Sword -1, nor C from C#."""
    return slugify(name) + "".join(re.findall(r"[+#]|(?<!\w)[-−–](?=[0-9])", name))

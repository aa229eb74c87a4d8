"""Opening an entry's form, and turning what was typed into a change to a set's overlay."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from copy import deepcopy
from pathlib import Path
from typing import Any

from ..compiler import Problems, json_nodes
from ..compiler.drafts import Draft, GameDraft
from ..compiler.house_rules import (
    HouseRulesError,
    Overlay,
    require_size,
    written_overlay,
)
from ..compiler.index import Index
from ..compiler.nodes import Pairs
from ..compiler.shipping import plain_of
from ..core.base.model import CHAPTERS, TABLES, TOOLS
from ..core.base.names import field_name, label_of, slugify
from ..core.data.catalog import Catalog
from ..core.rules import Rules
from ..exchange.incoming import Ids
from . import wire
from .book import Book, RuleSet, Sets, errors_in, overlay_of
from .documents import (
    Document,
    change_between,
    document_of,
    found_in,
    key_faults,
    part_at,
    typed_in,
    way_to,
    with_stand_ins_whole,
)
from .forms import Forms
from .troubles import troubles_of

# What is true of the original alone.
_NOT_COPIED = ("aliases", "was", "examples", "page", "source", "erratum", "agrees")
_ESCAPED_LINK = re.compile(r'\\\\(\[\[([^\[\]"\\]+)\]\])')  # as JSON writes it


class Editor:
    """Changes the set `set_id`, which must be among `sets`."""

    def __init__(self, book: Book, sets: Sets, set_id: str, t: Callable[..., str]) -> None:
        at = [rules.id for rules in sets].index(set_id)
        self.rules = sets[at]
        self._book = book
        self._t = t
        self._sets = sets
        self._at = at
        self._under = book.laid(sets[:at])
        self._laid = book.laid(sets[: at + 1])
        self._index = Index(book.with_others(self._laid))

    def form(self, kind: str, entry_id: str) -> wire.EntryForm:
        draft = self._draft(kind, entry_id)
        below = _find(self._under, kind, entry_id)
        form = self._form(kind, draft, _find(self._book.draft, kind, entry_id))
        form |= {"id": entry_id, "is_added": not below, "where": where_in_book(draft, self._t)}
        form["is_changed"] = bool(_change_in(self._overlay(), kind, entry_id))
        return form

    def new_form(self, kind: str, document: Document | None = None) -> wire.EntryForm:
        if kind == CHAPTERS or kind not in self._index.kinds(self._book.id):
            raise HouseRulesError(self._t("House rules can't add one of those."))
        return self._form(kind, _as_draft(kind, document) if document else None)

    def pasted_form(self, table: Document) -> wire.EntryForm:
        """The importer makes every link plain text. One that leads somewhere is a link again."""

        def linked(escaped: re.Match[str]) -> str:
            leads = self._index.knows(self._book.id, escaped[2].partition("|")[0])
            return escaped[1] if leads else escaped[0]

        return self.new_form(TABLES, json.loads(_ESCAPED_LINK.sub(linked, written_overlay(table))))

    def copy_form(self, kind: str, entry_id: str) -> wire.EntryForm:
        form = self.new_form(kind, self._copied(kind, entry_id))
        return {**form, "copy_of": entry_id}

    def save(self, form: wire.EntryForm, *, keeps_sound: bool = False) -> wire.Saved:
        saved = self._save(form)
        errors = [trouble for trouble in saved["troubles"] if trouble["is_error"]]
        if keeps_sound and errors and all(trouble.get("at") for trouble in errors):
            sound, stored = deepcopy(form), self.form(form["kind"], form["id"])["root"]
            for trouble in errors:
                _put_back(sound["root"], stored, trouble["at"])
            return {**self._save(sound), "troubles": saved["troubles"]}
        return saved

    def drop(self, kind: str, entry_id: str) -> wire.Saved:
        """Takes back all that the set says of an entry."""
        overlay = with_change(self._overlay(), kind, entry_id, None)
        return self.checked(overlay, f"{self._book.id}/{kind}/{entry_id}")

    def checked(self, overlay: Overlay, target: str, root: wire.Part | None = None) -> wire.Saved:
        """A set that is broken elsewhere can still be mended, one entry at a time."""
        text = written_overlay(overlay)
        require_size(text)
        book, changed = self._book, self.rules._replace(overlay=text)
        sets = (*self._sets[: self._at], changed, *self._sets[self._at + 1 :])
        troubles = self._troubles(sets, target, root)
        if any(trouble["is_error"] for trouble in troubles):
            broken = book.sound(self._sets)[1]
            sets = tuple(rules for rules in sets if rules is changed or rules.id not in broken)
            earlier = troubles_of(book, self._sets, broken.get(changed.id, ()))
            known = {(one["target"], one["message"]) for one in earlier if one["target"] != target}
            troubles = self._troubles(sets, target, root)
            troubles = [one for one in troubles if (one["target"], one["message"]) not in known]
        saved: wire.Saved = {"target": target, "troubles": troubles}
        return saved if any(one["is_error"] for one in troubles) else {**saved, "overlay": text}

    def changed(self, overlay: Overlay, form: wire.EntryForm) -> tuple[Overlay, str]:
        """The overlay with what the form says, unchecked, and the entry's id."""
        kind, entry_id, after = form["kind"], form["id"], _typed(form["root"])
        shown = {field_name(part["key"]) for part in form["root"]["parts"]}
        copy_of = form.get("copy_of")
        earlier = self._copied(kind, copy_of) if copy_of else _change_in(overlay, kind, entry_id)
        change = {key: one for key, one in earlier.items() if field_name(key) not in shown}
        below = _find(self._under, kind, entry_id)
        if below:
            stored, before = document_of(below), _typed(self._form(kind, below)["root"])
            after = _answering_to_old_name(below, after)
            change |= with_stand_ins_whole(change_between(stored, before, after), stored, after)
        else:
            taken = self._book.laid(self._sets).entries.get(kind, {})
            entry_id = entry_id or Ids([*taken, *self._book.draft.entries.get(kind, ())]).new(
                str(after.get("name", ""))
            )
            change = after | change
        return with_change(overlay, kind, entry_id, change), entry_id

    def _save(self, form: wire.EntryForm) -> wire.Saved:
        overlay, entry_id = self.changed(self._overlay(), form)
        target = f"{self._book.id}/{form['kind']}/{entry_id}"
        own: list[wire.Trouble] = [
            {"message": message, "is_error": True, "target": target, "name": "", "at": way}
            for way, message in self._slips(form)
        ]
        if own:
            return {"target": target, "troubles": own}
        return self.checked(overlay, target, form["root"])

    def _slips(self, form: wire.EntryForm) -> list[tuple[list[int], str]]:
        """What an overlay couldn't express, or would take for something else."""
        t, root, kind = self._t, form["root"], form["kind"]
        slips = [
            (way, t('"{name}" stands twice.', name=key) if key else t("This needs a name."))
            for way, key in key_faults(root)
        ]
        name = (found_in(_typed(root), "name") or ("", ""))[1]
        own = _find(self._laid, kind, form["id"])
        others = (d for d in self._laid.entries.get(kind, {}).values() if d is not own)
        is_new_name = kind != CHAPTERS and not (own and name in ("", own.name))
        if (is_new_name or form["is_added"]) and not name:
            slips.append(([0], t("This needs a name.")))
        elif is_new_name and any(slugify(one.name) == slugify(str(name)) for one in others):
            slips.append(([0], t("Another one has this name. Choose a new one.")))
        if kind == TOOLS and (way := way_to(root, ["numbers"])):
            numbers = part_at(root, way)
            for at, number in enumerate(numbers["parts"] if numbers["control"] == "record" else ()):
                if typed_in(number) in (None, "-", "–", "—"):
                    slips.append(([*way, at], t("This needs a value.")))
        return slips

    def _troubles(self, sets: Sets, target: str, root: wire.Part | None) -> list[wire.Trouble]:
        compiled = self._book.compiled(sets)
        problems, game = compiled.problems, self._book.id
        # The site's own warnings are its author's business.
        own = Problems(p for p in problems if p.file == self.rules.file and p.severity == "warning")
        if target and not errors_in(problems):
            from ..loader.sheets import prove_sheets  # late: see `service`

            rules = Rules(Catalog(compiled.games[game], compiled.games.get))
            prove_sheets(rules, compiled.drafts[game], Path(), own, target.partition("/")[2])
        troubles = troubles_of(
            self._book, sets, [*errors_in(problems), *own], root and (target, root)
        )
        return [one for one in troubles if one["is_error"] or one["target"] == target]

    def _form(self, kind: str, draft: Draft | None, book: Draft | None = None) -> wire.EntryForm:
        forms = Forms(self._laid, self._index, self._t)
        return {
            "set": self.rules.id,
            "kind": kind,
            "id": "",
            "name": draft.name if draft and draft.id else kind_name(self._laid, kind),
            "where": "",
            "is_changed": False,
            "is_added": True,
            "root": forms.root(kind, draft, book),
            "options": forms.options,
        }

    def _copied(self, kind: str, entry_id: str) -> Document:
        draft = self._draft(kind, entry_id)
        document = {k: v for k, v in document_of(draft).items() if field_name(k) not in _NOT_COPIED}
        rule_set = draft.defaults.get("rule_set") if isinstance(draft.defaults, Pairs) else None
        if rule_set and not found_in(document, "rule_set"):
            document["rule_set"] = plain_of(rule_set)
        if kind == TOOLS and (procedure := found_in(document, "procedure")):
            document[procedure[0]] = f"(as {entry_id})"
        name_key = (found_in(document, "name") or ("name",))[0]
        return document | {name_key: self._t("{name} (copy)", name=draft.name)}

    def _draft(self, kind: str, entry_id: str) -> Draft:
        draft = _find(self._laid, kind, entry_id)
        if not draft:
            raise HouseRulesError(self._t("This entry isn't in the game, so it can't be changed."))
        return draft

    def _overlay(self) -> Overlay:
        return overlay_of(self.rules)


def set_for(sets: Sets, wanted: str, kind: str, entry_id: str) -> RuleSet:
    """The last set that has a say on the entry, unless the `wanted` one comes later."""
    for rules in reversed(sets):
        try:
            if rules.id == wanted or _change_in(overlay_of(rules), kind, entry_id):
                return rules
        except HouseRulesError:
            continue
    raise HouseRulesError("That set of house rules is switched off.")


def with_change(overlay: Overlay, kind: str, entry_id: str, change: Document | None) -> Overlay:
    """Without a change, the entry goes from the overlay, and so does a kind that it empties."""
    key, shelf = found_in(overlay, kind) or (kind, {})
    shelf = dict(shelf) if isinstance(shelf, dict) else {}
    own = (found_in(shelf, entry_id) or (entry_id,))[0]
    shelf[own] = change or {}
    if not change:
        del shelf[own]
    return {name: one for name, one in (overlay | {key: shelf}).items() if name != key or shelf}


def where_in_book(draft: Draft, t: Callable[..., str]) -> str:
    page, source = (_inherited(draft, key) for key in ("page", "source"))
    return t("p. {page}", page=page) if page else source


def page_in_book(draft: Draft) -> str:
    return _inherited(draft, "page")


def kind_name(game: GameDraft, kind: str) -> str:
    declared = game.kinds.get(kind)
    name = declared.get("name") if isinstance(declared, Pairs) else None
    return str(plain_of(name)) if name else label_of(kind)


def _inherited(draft: Draft, key: str) -> str:
    defaults = draft.defaults if isinstance(draft.defaults, Pairs) else None
    node = draft.node.get(key) or (defaults and defaults.get(key))
    return str(plain_of(node)) if node else ""


def _find(game: GameDraft, kind: str, entry_id: str) -> Draft | None:
    return game.entries.get(kind, {}).get(entry_id)


def _change_in(overlay: Overlay, kind: str, entry_id: str) -> Document:
    found: Any = overlay
    for key in (kind, entry_id):
        found = (found_in(found, key) or ("", None))[1] if isinstance(found, dict) else None
    return found if isinstance(found, dict) else {}


def _typed(root: wire.Part) -> Document:
    typed = typed_in(root)
    return typed if isinstance(typed, dict) else {}


def _as_draft(kind: str, document: Document) -> Draft:
    node = json_nodes("", document, Problems())
    assert isinstance(node, Pairs)
    return Draft(kind, "", node, node)


def _answering_to_old_name(draft: Draft, after: Document) -> Document:
    """Links and procedures name an entry, so one that is renamed keeps its old name as an alias."""
    name = (found_in(after, "name") or ("", draft.name))[1]
    key, aliases = found_in(after, "aliases") or ("aliases", [])
    known = [draft.id, name, *aliases] if isinstance(aliases, list) else []
    if not known or slugify(draft.name) in (slugify(str(one)) for one in known):
        return after
    return after | {key: [*aliases, draft.name]}


def _put_back(root: wire.Part, stored: wire.Part, way: list[int]) -> None:
    """The gap that holds the part at fault goes back to what was stored."""
    for at in way:
        if root.get("gap") or at >= len(stored.get("parts", ())):
            break
        root, stored = root["parts"][at], stored["parts"][at]
    root |= stored

"""Putting an import into a project: every file, or none."""

from __future__ import annotations

import shutil
import tempfile
from pathlib import Path
from typing import Any

from ..core.names import label_of
from ..core.values import Choice
from ..errors import UserError
from ..loader import Project, load_project
from ..loader.nodes import Pairs
from ..loader.sources import CONTENT, DATA
from . import yaml_files
from .incoming import Incoming, Plain
from .schema import schema_comment
from .yaml_files import child, key_in, styled


def save(project: Project, game: str, incoming: Incoming, *, overwrite: bool) -> list[str]:
    """Returns the files written."""
    edit = _Edit(project, game)
    edit.add(incoming, overwrite)
    texts = {name: yaml_files.dump(root) for name, root in edit.files.items()}
    _refuse_if_broken(project, texts)
    for name, text in texts.items():
        path = project.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return list(texts)


class _Edit:
    def __init__(self, project: Project, game: str) -> None:
        self._root = project.root
        self._game = game
        self._draft = project.drafts.get(game)
        self._kinds = project.games[game].kinds if self._draft else {}
        is_data = self._draft and self._draft.keys
        self._head = (
            self._draft.place.source.file if self._draft and is_data else f"{DATA}/{game}/game.yaml"
        )
        self.files: dict[str, Any] = {}

    def add(self, incoming: Incoming, overwrite: bool) -> None:
        own = self._draft.keys if self._draft else {}
        for key, value in ({"format": "1", "name": label_of(self._game)} | incoming.game).items():
            if key not in own:
                self._open(self._head)[key] = styled(value)
            elif key == "legal" and value not in str(self._open(self._head)[key]):
                self._open(self._head)[key] = styled(f"{self._open(self._head)[key]}\n\n{value}")
        for kind, declaration in incoming.kinds.items():
            self._declare(kind, declaration)
            self._widen_choices(kind, list(incoming.entries[kind].values()))
        for kind, entries in incoming.entries.items():
            existing = self._draft.entries.get(kind, {}) if self._draft else {}
            taken = [entry_id for entry_id in entries if entry_id in existing]
            if taken and not overwrite:
                raise UserError(
                    f"{len(taken)} of these {kind} exist already: {', '.join(taken[:5])}. "
                    "Nothing was written. To replace them, add --overwrite."
                )
            for entry_id, entry in entries.items():
                draft = existing.get(entry_id)
                file = (draft.original or draft).key.source.file if draft else ""
                in_data = file.startswith(f"{DATA}/")
                shelf = child(self._open(file if in_data else self._file_for(kind)), kind)
                _update(
                    child(shelf, entry_id), entry, incoming.kinds.get(kind, {}).get("fields", {})
                )

    def _declare(self, kind: str, declaration: Plain) -> None:
        node = self._draft.kinds.get(kind) if self._draft else None
        if node is None:
            child(self._open(self._file_for(kind)), "kinds")[kind] = styled(declaration)
            return
        known = node.get("fields") if isinstance(node, Pairs) else None
        for name, field in declaration.get("fields", {}).items():
            declared = known.get(name) if isinstance(known, Pairs) else None
            if declared is None:
                child(child(child(self._open(node.source.file), "kinds"), kind), "fields")[name] = (
                    styled(field)
                )

    def _widen_choices(self, kind: str, entries: list[Plain]) -> None:
        """A later export of one spreadsheet often has a school or a size that the first lacked."""
        if not self._draft or kind not in self._kinds:
            return
        for field in self._kinds[kind].fields:
            known = (field.item or field).options
            values = [entry[field.name] for entry in entries if field.name in entry and known]
            items = [v for value in values for v in (value if isinstance(value, list) else [value])]
            fresh = {Choice(str(item)): str(item) for item in items}
            fresh = {k: v for k, v in fresh.items() if k not in (*known, *map(Choice, field.also))}
            if fresh:
                root = self._open(self._draft.kinds[kind].source.file)
                fields = child(child(child(root, "kinds"), kind), "fields")
                options = [*(option.label for option in known), *fresh.values()]
                declared = child(fields, field.name)
                declared["type"] = f"{field.type} of choice" if field.item else "choice"
                declared["of"] = styled(options)

    def _file_for(self, kind: str) -> str:
        stem = f"{self._head.rpartition('/')[0]}/{kind if kind != 'game' else 'game-entries'}"
        return f"{stem}.yml" if (self._root / f"{stem}.yml").exists() else f"{stem}.yaml"

    def _open(self, name: str) -> Any:
        if name not in self.files:
            path = self._root / name
            text = (
                path.read_text(encoding="utf-8-sig")
                if path.exists()
                else schema_comment(self._game)
            )
            self.files[name] = yaml_files.load(text)
        return self.files[name]


def _update(old: Any, new: Plain, imported_fields: Plain) -> None:
    """Key by key, so that comments stay, and so do keys that the import knows nothing of."""
    emptied = [*imported_fields, *(("roll", "columns") if "rows" in new else ())]
    for name in emptied:
        if name not in new:
            old.pop(key_in(old, name), None)
    for name, value in new.items():
        key = key_in(old, name)
        if (
            isinstance(value, dict)
            and isinstance(old.get(key), dict)
            and list(old[key]) == list(value)
        ):
            for inner, item in value.items():
                old[key][inner] = styled(item)
        elif old.get(key) != value:
            old[key] = styled(value)


def _refuse_if_broken(project: Project, texts: dict[str, str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        trial = Path(folder)
        for top in (DATA, CONTENT):
            if (project.root / top).is_dir():
                shutil.copytree(project.root / top, trial / top)
        known = {(p.file, p.message) for p in load_project(trial, run=False).errors}
        for name, text in texts.items():
            (trial / name).parent.mkdir(parents=True, exist_ok=True)
            (trial / name).write_text(text, encoding="utf-8")
        errors = [
            p for p in load_project(trial, run=False).errors if (p.file, p.message) not in known
        ]
    if errors:
        lines = []
        for error in errors[:10]:
            written = texts.get(error.file, "").split("\n")[error.line - 1 : error.line]
            lines.append(f"  {''.join(written).strip()[:60] or error.file}: {error.message}")
        raise UserError("\n".join(["This doesn't fit the game, so nothing was written.", *lines]))

"""Putting an import into a project: every file, or none."""

from __future__ import annotations

import shutil
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import Any, NamedTuple

from ..compiler.drafts import Draft
from ..compiler.nodes import Pairs
from ..core.base.model import TABLES, Game
from ..core.base.names import label_of
from ..core.base.values import Choice
from ..errors import UserError
from ..loader import LoadCache, Project, load_project
from ..loader.sources import CONTENT, DATA, OVERLAYS
from . import yaml_files
from .incoming import Cleared, Incoming, Plain
from .merging import update, update_table
from .schema import schema_comment
from .yaml_files import child, styled


class Saved(NamedTuple):
    files: list[str]
    game: Game


def save(project: Project, game: str, incoming: Incoming, *, overwrite: bool) -> Saved:
    edit = _Edit(project, game)
    edit.add(incoming, overwrite)
    texts = {name: yaml_files.dump(root) for name, root in edit.files.items()}
    texts |= {f"{edit.folder}/{name}": text for name, text in incoming.files.items()}
    tried = _refuse_if_broken(project, texts)
    _write_all(project.root, texts)
    return Saved(list(texts), tried.games[game])


def folder_of(project: Project, game: str) -> str:
    return _head_of(project, game).rpartition("/")[0]


def _head_of(project: Project, game: str) -> str:
    draft = project.drafts.get(game)
    return draft.place.source.file if draft and draft.keys else f"{DATA}/{game}/game.yaml"


class _Edit:
    def __init__(self, project: Project, game: str) -> None:
        self._root = project.root
        self._game = game
        self._draft = project.drafts.get(game)
        self._kinds = project.games[game].kinds if self._draft else {}
        self._head = _head_of(project, game)
        self.folder = folder_of(project, game)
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
            merge = update_table if kind == TABLES else update
            for entry_id, entry in entries.items():
                merge(self._entry(kind, entry_id, existing.get(entry_id)), entry)

    def _entry(self, kind: str, entry_id: str, draft: Draft | None) -> Any:
        file = (draft.original or draft).key.source.file if draft else ""
        if file.startswith(f"{DATA}/"):
            return child(child(self._open(file), kind), entry_id)
        if draft:
            raise UserError(f"{entry_id} is written in {file}, which an import doesn't change.")
        shelf = child(self._open(self._file_for(kind)), kind)
        shelf[entry_id] = styled({})
        return shelf[entry_id]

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
            fresh = {Choice(str(i)): str(i) for i in items if not isinstance(i, Cleared)}
            fresh = {k: v for k, v in fresh.items() if k not in (*known, *map(Choice, field.also))}
            if fresh:
                root = self._open(self._draft.kinds[kind].source.file)
                fields = child(child(child(root, "kinds"), kind), "fields")
                options = [*(option.label for option in known), *fresh.values()]
                declared = child(fields, field.name)
                declared["type"] = f"{field.type} of choice" if field.item else "choice"
                declared["of"] = styled(options)

    def _file_for(self, kind: str) -> str:
        stem = f"{self.folder}/{kind if kind != 'game' else 'game-entries'}"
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


def _write_all(root: Path, texts: dict[str, str]) -> None:
    """Each file is written beside its place first, so that a full disk spoils none."""
    paths = {(root / name).resolve(): text for name, text in texts.items()}
    with ExitStack() as undo:
        for path, text in paths.items():
            for folder in reversed([one for one in path.parents if not one.exists()]):
                folder.mkdir()
                undo.callback(folder.rmdir)
            undo.callback(_beside(path).unlink, missing_ok=True)
            _beside(path).write_text(text, encoding="utf-8")
            if path.exists():
                shutil.copymode(path, _beside(path))
        for path in paths:
            _beside(path).replace(path)
        undo.pop_all()


def _beside(path: Path) -> Path:
    return path.with_name(f".{path.name}.importing")


def _refuse_if_broken(project: Project, texts: dict[str, str]) -> Project:
    with tempfile.TemporaryDirectory() as folder:
        trial = Path(folder)
        for top in (DATA, CONTENT, OVERLAYS):
            if (project.root / top).is_dir():
                shutil.copytree(project.root / top, trial / top, ignore_dangling_symlinks=True)
        cache = LoadCache()
        known = {(p.file, p.message) for p in load_project(trial, cache, run=False).errors}
        for name, text in texts.items():
            (trial / name).parent.mkdir(parents=True, exist_ok=True)
            (trial / name).write_text(text, encoding="utf-8")
        tried = load_project(trial, cache, run=False)
    errors = [p for p in tried.errors if (p.file, p.message) not in known]
    if errors:
        lines = []
        for error in errors[:10]:
            written = texts.get(error.file, "").split("\n")[error.line - 1 : error.line]
            lines.append(f"  {''.join(written).strip()[:60] or error.file}: {error.message}")
        raise UserError("\n".join(["This doesn't fit the game, so nothing was written.", *lines]))
    return tried

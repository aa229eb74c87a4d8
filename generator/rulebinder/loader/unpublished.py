"""Which of a project's files are not for publishing, and why."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from pathspec import GitIgnoreSpec

from ..compiler.problems import Problems
from ..core.base.model import Location
from ..core.base.numerals import parse_flag
from .settings import CONFIG, Settings
from .stamps import under

MARKDOWN_FILES = (".md", ".markdown")
LINKED_OUT = "links that lead out of the project"
DRAFTS = "drafts"
_DRAFT_NAME = re.compile(r"_+(drafts?|wip|unpublished)(\.ya?ml)?", re.I)
_FRONT_MATTER = re.compile(r"\s*(---|\+\+\+)[ \t]*\n(.*?)^(?:\1|\.\.\.)[ \t]*$", re.S | re.M)
# YAML's or TOML's, by the line, so that a draft is one even where the rest can't be read yet.
_SETTING = re.compile(r"""^ ?["']?([\w-]+)["']? *[:=][ \t]*["']?([\w~]*)""", re.M)
_HIDING_KEYS = ("draft", "private", "hidden", "secret", "unpublished")
_HIDING_STATES = ("draft", "wip", "private", "hidden", "unpublished")
_PUBLISH_KEYS = ("published", "publish", "dg-publish", "public")


class Unpublished:
    """Every file that a build reads or copies is first put to this."""

    def __init__(self, root: Path, settings: Settings, problems: Problems) -> None:
        self.root = root
        self._prefix = f"{root.as_posix().rstrip('/')}/"
        self._problems = problems
        self._docs = (settings.docs_dir, Settings().docs_dir)  # where patterns count from
        self.rules = (self._docs, settings.exclude_docs, settings.draft_docs)
        self._outside: dict[Path, bool] = {}
        self._excluded: list[GitIgnoreSpec] = []
        for patterns in (settings.exclude_docs, settings.draft_docs):
            try:
                self._excluded.append(GitIgnoreSpec.from_lines(patterns.splitlines()))
            except ValueError as error:
                problems.error(Location(CONFIG), f"A pattern of files can't be read: {error}")

    def reason(self, name: str) -> str:
        """Why the file or folder of this name, from the root, is left out. Empty if it isn't."""
        path = PurePosixPath(name)
        if self.leads_out(name):
            return LINKED_OUT
        if any(_DRAFT_NAME.fullmatch(part) for part in path.parts):
            return DRAFTS
        # Images often live in `_attachments`, and `_index.md` is a folder's front page.
        named = path.parts[:-1] if path.stem.lower() == "_index" else path.parts
        if path.suffix.lower() in MARKDOWN_FILES and any(part[0] == "_" for part in named):
            return DRAFTS
        if docs := next(filter(path.is_relative_to, self._docs), None):
            inner = path.relative_to(docs)
            if any(patterns.match_file(inner) for patterns in self._excluded):
                return f"what {CONFIG} excludes"
        return ""

    def leads_out(self, name: str) -> bool:
        """A place that mkdocs.yml names outright, such as `../common`, is no link."""
        path = Path(name)
        if ".." in path.parts or path.is_absolute():
            return False
        file = self.root / path
        # Resolving is slow, and a plain file leads wherever its folder does.
        if file.is_symlink() or not file.is_file():
            return self._is_outside(file)
        return self._is_outside(file.parent)

    def _is_outside(self, path: Path) -> bool:
        if path not in self._outside:
            self._outside[path] = not path.resolve().is_relative_to(self.root)
        return self._outside[path]

    def holds(self, name: str) -> bool:
        """Whether it is left out, which the build will then say."""
        if reason := self.reason(name):
            self._problems.leave_out(Location(name), reason)
        return bool(reason)

    def files(self, folder: Path, *suffixes: str) -> list[Path]:
        """The files to publish from the folder, in a fixed order."""
        paths = self.candidates(folder, *suffixes)
        return [path for path in paths if not self.holds(self.name(path))]

    def has_any(self, folder: Path, *suffixes: str) -> bool:
        return any(not self.holds(self.name(path)) for path in self.candidates(folder, *suffixes))

    def candidates(self, folder: Path, *suffixes: str) -> Iterator[Path]:
        """Published or not, but without hidden files. A link to a folder is not followed."""
        for path in sorted(under(folder)):
            if path.is_symlink() and path.is_dir():
                out = self.leads_out(self.name(path))
                reason = LINKED_OUT if out else "links to folders"
                self._problems.leave_out(Location(self.name(path)), reason)
            elif path.suffix.lower() in suffixes and path.is_file():
                yield path

    def name(self, path: Path) -> str:
        return path.as_posix().removeprefix(self._prefix)


def is_draft(markdown: str) -> bool:
    """Whether the front matter says so, in the words of any common site builder."""
    for key, value in _settings(markdown):
        flag = parse_flag(value)
        if key in _HIDING_KEYS and value not in ("", "~", "null") and flag is not False:
            return True
        if key in _PUBLISH_KEYS and flag is False:
            return True
        if key in ("status", "visibility") and value in _HIDING_STATES:
            return True
    return False


def says_it_is_published(markdown: str) -> bool:
    flags = ((key, parse_flag(value)) for key, value in _settings(markdown) if value)
    return any(
        flag is True if key in _PUBLISH_KEYS else (key, flag) == ("draft", False)
        for key, flag in flags
    )


def _settings(markdown: str) -> list[tuple[str, str]]:
    front = _FRONT_MATTER.match(markdown)
    lines = front[2].strip().lower() if front else ""
    return _SETTING.findall(re.sub("[{,]", "\n", lines) if lines[:1] == "{" else lines)

"""Every name in a project, and what a link by that name leads to."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import chain
from typing import NamedTuple

from ..core.base.model import BUILT_IN_KINDS, CHAPTERS, TABLES, TOOLS, Heading, Location
from ..core.base.names import label_of, nearest, slugify, suggestion
from ..core.base.numerals import parse_flag
from ..core.base.values import Ref
from ..core.data.catalog import FOR_PLAYERS
from .drafts import GameDraft, is_sheet_kind
from .nodes import Pairs, Scalar
from .pages import Pages

_RANKS = {TABLES: 1, TOOLS: 2, CHAPTERS: 3}
_LIST_PAGE, _GLOSSARY, _INFERRED = 4, 5, 6
# Finding the nearest name is slow, and a file with this many bad links has one cause.
_MOST_SUGGESTIONS = 100


class BrokenLink(NamedTuple):
    """What a name resolves to when it leads to nothing, or to more than one thing."""

    message: str


class _Named(NamedTuple):
    rank: int
    by_alias: bool
    kind: str
    target: str
    name: str
    rollable: bool = False


# By the place of a text, each link in it to something unpublished, and what stands for that link.
# None stands for a bare name, as in a field of links, which goes whole.
Cuts = dict[Location, dict[str, str | None]]


class Index:
    def __init__(self, games: Iterable[GameDraft]) -> None:
        self._names: dict[str, dict[str, list[_Named]]] = {}
        self._kinds: dict[str, list[str]] = {}
        self.sheet_kinds: dict[str, list[str]] = {}
        self._headings: dict[str, tuple[Heading, ...]] = {}
        self._entry_headings: dict[str, tuple[Heading, ...]] = {}  # of those made from Markdown
        self._suggestions = 0
        self._targets: set[str] = set()
        self.rollable: set[str] = set()
        self.chapter_files: dict[str, str] = {}
        self.pages: dict[str, Pages] = {}
        self.asked: set[str] = set()  # each name that has been looked up, as a slug
        self.cuts: Cuts = {}
        games, withheld = list(games), []
        self.for_players = any(game.withheld_kinds is not None for game in games)
        wholes = [game.whole for game in games if game.whole]
        self._whole = Index(wholes) if wholes else None
        for game in games:
            self._add(game)
            withheld.append(GameDraft(game.id, game.place, kinds=game.kinds))
            for draft in game.unpublished:
                withheld[-1].entries.setdefault(draft.kind, {})[draft.id] = draft
        self._unpublished = Index(withheld) if any(game.entries for game in withheld) else None

    def changed_since(self, earlier: Index) -> set[str] | None:
        """The slugs that lead somewhere else now, or None if more than names has changed."""
        if self._frame() != earlier._frame():
            return None
        return {
            slug
            for game, names in self._names.items()
            if names != earlier._names[game]
            for slug in names.keys() | earlier._names[game].keys()
            if names.get(slug) != earlier._names[game].get(slug)
        }

    def _frame(self) -> object:
        hidden = self._unpublished and (self._unpublished._names, self._unpublished._frame())
        headings = (self._headings, self._entry_headings)
        return self._kinds, headings, self.chapter_files, self.pages, hidden

    def kinds(self, game: str) -> list[str]:
        return self._kinds[game]

    def knows(self, game: str, written: str, kinds: tuple[str, ...] = ()) -> bool:
        """Whether anything has the name. Unlike `resolve`, it spends no time on saying why not."""
        return bool(self._candidates(game, written, kinds))

    def is_unpublished(
        self, game: str, written: str, kinds: tuple[str, ...] = (), *, embedding: bool = False
    ) -> bool:
        """Whether a link would lead to something that is left out."""
        # What the GM's link leads to, and not whatever else has that name now.
        if self._whole and ("#" in written or self._whole.knows(game, written, kinds)):
            meant = self._whole.resolve(game, written, kinds, embedding=embedding)
            if isinstance(meant, Ref):
                return meant.target.partition("#")[0] not in self._targets
        index = self._unpublished
        if index is None or isinstance(self.resolve(game, written, kinds), Ref):
            return False
        name, mark, heading = (part.strip() for part in written.partition("#"))
        if mark and not name:
            return any(index.anchor(chapter, heading) for chapter in index._headings)
        if mark and self._candidates(game, name, kinds):
            return isinstance(index.resolve(game, written), Ref)
        return bool(index._candidates(game, name, kinds))

    def is_unpublished_file(self, name: str) -> bool:
        return any(one and name in one.chapter_files for one in (self._unpublished, self._whole))

    def resolve(
        self, game: str, written: str, kinds: tuple[str, ...] = (), *, embedding: bool = False
    ) -> Ref | BrokenLink:
        """Where `written` leads from `game`. `embedding` prefers tables and tools."""
        name, mark, heading = written.partition("#")
        if mark and not kinds:
            found = self._heading(game, name.strip(), heading.strip())
            if isinstance(found, Ref) or not self._candidates(game, written, kinds):
                return found
        candidates = self._candidates(game, written, kinds)
        if not candidates:
            return BrokenLink(self._why_unknown(game, written, kinds))
        if written.startswith(f"{TABLES}/"):
            candidates = [n for n in candidates if n.target == f"{game}/{written}"] or candidates

        def order(named: _Named) -> tuple[bool, int, bool]:
            is_preferred = named.kind in (TABLES, TOOLS) and named.rank != _INFERRED
            return (embedding and not is_preferred, named.rank, named.by_alias)

        best = min(map(order, candidates))
        tied = {named.target: named for named in candidates if order(named) == best}
        by_id = [target for target in tied if target.endswith("/" + written.rpartition("/")[2])]
        if len(tied) > 1 and len(by_id) != 1:
            ways = " or ".join(f"[[{target.removeprefix(game + '/')}]]" for target in tied)
            return BrokenLink(f'"{written}" names more than one thing. Write {ways}.')
        named = tied[by_id[0] if len(tied) > 1 else next(iter(tied))]
        return Ref(named.target, named.name)

    def anchor(self, chapter: str, words: str) -> Heading | None:
        """Other site builders hyphenate anchors in their own ways, so hyphens don't count."""
        headings = self._headings.get(chapter) or self._entry_headings.get(chapter, ())
        wanted = slugify(words).replace("-", "")
        by_anchor = ((heading.anchor, heading) for heading in headings)
        by_title = ((heading.title, heading) for heading in headings)
        for written, heading in chain(by_anchor, by_title):
            if slugify(written).replace("-", "") == wanted:
                return heading
        return None

    def in_file(self, game: str, file: str, words: str) -> Ref | None:
        """The heading, or the table of that `^id`, on any page that a Markdown file became."""
        pages = self.pages[game]
        if words[:1] == "^" and (table := pages.blocks.get((file, words[1:].lower()))):
            return table
        for page in pages.of_file.get(file, ()):
            if heading := self.anchor(page.target, words):
                is_top = not heading.level and heading.title == page.label
                label = page.label if words[:1] == "^" else heading.title
                return page if is_top else Ref(f"{page.target}#{heading.anchor}", label)
        return None

    def _add(self, game: GameDraft) -> None:
        names: dict[str, list[_Named]] = {}
        self._names[game.id] = names
        sheets = [kind for kind, node in game.kinds.items() if is_sheet_kind(node)]
        self.sheet_kinds[game.id] = sheets
        self._kinds[game.id] = [*(k for k in game.kinds if k not in sheets), *BUILT_IN_KINDS]
        self._kinds[game.id] += game.withheld_kinds or ()
        for kind in self._kinds[game.id]:
            declared = game.kinds.get(kind)
            glossary, title = (
                declared.get(key) if isinstance(declared, Pairs) else None
                for key in ("glossary", "name")
            )
            is_glossary = isinstance(glossary, Scalar) and parse_flag(glossary.text)
            rank = _GLOSSARY if is_glossary else _RANKS.get(kind, 0)
            if declared or game.entries.get(kind):
                name = title.text if isinstance(title, Scalar) else label_of(kind)
                page = _Named(_LIST_PAGE, False, "", f"{game.id}/{kind}", name)
                self._targets.add(page.target)
                for slug in {kind, slugify(name)}:
                    names.setdefault(slug, []).append(page)
            for draft in game.entries.get(kind, {}).values():
                target = f"{game.id}/{kind}/{draft.id}"
                own_rank = _INFERRED if draft.is_inferred else rank
                named = _Named(own_rank, False, kind, target, draft.name, draft.rollable)
                self._targets.add(target)
                for slug in {slugify(draft.id), slugify(named.name)}:
                    names.setdefault(slug, []).append(named)
                for alias in draft.aliases:
                    names.setdefault(slugify(alias), []).append(named._replace(by_alias=True))
                if draft.rollable:
                    self.rollable.add(target)
                if kind == CHAPTERS:
                    self._headings[target] = draft.headings
                elif draft.headings:
                    self._entry_headings[target] = draft.headings
        self.pages[game.id] = Pages(game)
        for file, refs in self.pages[game.id].of_file.items():
            self.chapter_files[file] = refs[0].target

    def _candidates(self, game: str, written: str, kinds: tuple[str, ...]) -> list[_Named]:
        first, _, rest = written.partition("/")
        first = slugify(first)
        if rest and first in self._kinds[game] and first in (kinds or [first]):
            if found := self._candidates(game, rest, (first,)):
                return found
        if rest and first in self._names and (found := self._candidates(first, rest, kinds)):
            return found
        self.asked.add(slugify(written))
        found = self._names[game].get(slugify(written), [])
        return [named for named in found if named.kind in kinds] if kinds else found

    def _heading(self, game: str, chapter: str, words: str) -> Ref | BrokenLink:
        chapters = [target for target in self._headings if target.startswith(f"{game}/")]
        if chapter:
            found = self.resolve(game, chapter, (CHAPTERS,))
            if isinstance(found, BrokenLink):
                return found
            chapters = [found.target]
        hits = {target: heading for target in chapters if (heading := self.anchor(target, words))}
        if len(hits) > 1:
            ways = " or ".join(f"[[{target.split('/', 2)[2]}#{words}]]" for target in hits)
            return BrokenLink(f'More than one chapter has the heading "{words}". Write {ways}.')
        for target, heading in hits.items():
            return Ref(f"{target}#{heading.anchor}", heading.title)
        titles = [heading.title for target in chapters for heading in self._headings[target]]
        return BrokenLink(f'There is no heading "{words}".{suggestion(words, titles)}')

    def _why_unknown(self, game: str, written: str, kinds: tuple[str, ...]) -> str:
        where = f" among the {' or '.join(kinds)}" if kinds else ""
        message = f'There is no "{written[:80]}"{where}.'
        if self._unpublished and self._unpublished._candidates(game, written, kinds):
            return f'"{written[:80]}" is in a file that is left out, and can\'t be used here.'
        if self.for_players:
            return f"{message} {FOR_PLAYERS}"
        self._suggestions += 1
        if self._suggestions > _MOST_SUGGESTIONS:
            return message
        known = {
            named.name
            for group in self._names[game].values()
            for named in group
            if not kinds or named.kind in kinds
        }
        name, names = written.rpartition("/")[2], sorted(known)
        for other in self._names:
            if self._candidates(other, written, kinds) and not nearest(name, names):
                return f"{message} For the one in another game, write [[{other}/{written}]]."
        return message + suggestion(name, names)

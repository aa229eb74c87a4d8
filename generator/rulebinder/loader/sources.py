"""Finding a project's files and collecting each game's drafts and overlays from them."""

from __future__ import annotations

import hashlib
import re
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from ..compiler.dialect import read_dialect
from ..compiler.drafts import Draft, GameDraft, collect, drafts_under, game_keys
from ..compiler.node_reader import NodeReader
from ..compiler.nodes import Node, Source
from ..compiler.problems import LEFT_OUT, Problems
from ..core.base.model import Location
from ..core.base.names import slugify, suggestion
from ..core.dice import written_in
from ..errors import UserError
from .chapters import Chapter, Surroundings, read_chapter
from .content import add_chapters
from .files import read_text
from .flavours import rolled_blocks
from .likely_drafts import LikelyDrafts, in_drafts_folder
from .prints import print_of
from .published import FILE as PUBLISHED
from .stamps import stamps
from .unpublished import DRAFTS, MARKDOWN_FILES, Unpublished, is_draft
from .yaml_text import parse_yaml

DATA, CONTENT, OVERLAYS = "data", "content", "overlays"
# What hosts and crawlers look for at a site's root. Each is published as it is from content/.
HOST_FILES = (
    *("CNAME", ".nojekyll", ".domains", ".htaccess", ".well-known", "_headers", "_redirects"),
    *("robots.txt", "humans.txt", "favicon.ico", "vercel.json", "staticwebapp.config.json"),
)
_YAML = (".yaml", ".yml")
# The site's own top-level addresses.
_TAKEN_GAMES = ("api", "assets", "dice", "offline", "screen")
Parsed = TypeVar("Parsed")
# By file: its text, what it parsed to, and its problems.
ParsedFiles = dict[str, tuple[str, Any, Problems]]


class Collected(NamedTuple):
    """All that came of one game's folders."""

    inputs: object
    draft: GameDraft
    overlays: list[Node]  # in the order to lay them
    problems: Problems
    texts: list[tuple[str, str]]  # of every file that was read, by its name
    print: str  # of those
    hash: str  # of all that the game's results can depend on


class Sources:
    def __init__(
        self,
        unpublished: Unpublished,
        problems: Problems,
        parsed: ParsedFiles,
        collected: dict[str, Collected],
        *,
        overlaid: bool = True,
    ) -> None:
        """`parsed` and `collected` are an earlier load's, and are brought up to date."""
        self._tops = (DATA, CONTENT, OVERLAYS) if overlaid else (DATA, CONTENT)
        self._root = unpublished.root
        self._unpublished = unpublished
        self._likely_drafts = LikelyDrafts(unpublished.root, problems)
        self._problems = problems
        self._reader = NodeReader(problems)
        self._parsed = parsed
        self._collected = collected
        self._digest = hashlib.sha256()
        self._files: list[tuple[str, str]] = []
        self._folders = self._find_folders()

    def games(self, only: Collection[str]) -> dict[str, Collected]:
        wanted = [slugify(name) for name in only or self._folders]
        games = {}
        for game in wanted if self._folders else ():
            if game not in self._folders:
                raise UserError(f'There is no game "{game}".{suggestion(game, self._folders)}')
            if game not in games:
                games[game] = self._game(game, self._folders[game])
                written = "".join(text for _, text in games[game].texts).casefold() if only else ""
                wanted += [other for other in self._folders if f"{other}/" in written]
        # Markdown alone makes a game only if some of it is published.
        games = {
            key: game
            for key, game in games.items()
            if game.draft.entries or game.overlays or DATA in self._folders[key] or only
        }
        if not games:
            message = 'There is no game here. Go to a project\'s folder, or run "rulebinder new".'
            self._problems.error(Location(DATA), message)
        return games

    def owns(self, game: str, file: str) -> bool:
        return any((self._root / file).is_relative_to(top) for top in self._folders[game].values())

    def host_files(self) -> dict[str, Path]:
        """By address in the site."""
        content = self._root / CONTENT
        paths = [p for name in HOST_FILES for p in (content / name, *(content / name).rglob("*"))]
        return {
            path.relative_to(content).as_posix(): path
            for path in paths
            if path.is_file() and not self._unpublished.holds(self._name(path))
        }

    def _find_folders(self) -> dict[str, dict[str, Path]]:
        """By game, its folder under each of data/, content/ and overlays/."""
        games: dict[str, dict[str, Path]] = {}
        for top in self._tops:
            for folder in sorted((self._root / top).glob("[!.]*/")):
                suffixes = MARKDOWN_FILES if top == CONTENT else _YAML
                if not folder.is_dir() or not any(self._unpublished.candidates(folder, *suffixes)):
                    continue
                if folder.name.startswith("_"):
                    self._problems.leave_out(Location(self._name(folder)), DRAFTS)
                    continue
                if top != CONTENT and not self._unpublished.has_any(folder, *suffixes):
                    continue
                game, at = slugify(folder.name), Location(f"{top}/{folder.name}")
                if not game or game in _TAKEN_GAMES or top in games.get(game, {}):
                    self._problems.error(at, "The site needs this address. Rename the folder.")
                elif top == OVERLAYS and game not in games:
                    self._problems.error(at, f'There is no game "{game}" to lay this over.')
                else:
                    games.setdefault(game, {})[top] = folder
        self._loose_files(games)
        return games

    def _game(self, game_id: str, folders: dict[str, Path]) -> Collected:
        inputs = (self._unpublished.rules, stamps([*folders.values(), self._root / PUBLISHED]))
        known = self._collected.get(game_id)
        if known and known.inputs == inputs:
            self._problems += known.problems
        else:
            known = self._collected[game_id] = self._collect(game_id, folders, inputs)
        return known

    def _collect(self, game_id: str, folders: dict[str, Path], inputs: object) -> Collected:
        self._digest, self._files, problems_before = hashlib.sha256(), [], len(self._problems)
        folder = self._name(folders.get(DATA) or folders[CONTENT])
        game = GameDraft(game_id, Node(Source(folder), 1, 1))
        if DATA in folders:
            self._collect_data(game, folders[DATA])
        if CONTENT in folders:
            with written_in(read_dialect(NodeReader(Problems()), game.keys.get("dice"))):
                self._collect_chapters(game, folders[CONTENT], is_bare=DATA not in folders)
        overlays = self._unpublished.files(folders[OVERLAYS], *_YAML) if OVERLAYS in folders else []
        nodes = list(filter(None, map(self._yaml, overlays)))
        problems = Problems(self._problems[problems_before:])
        texts, digest = self._files, self._digest.hexdigest()
        return Collected(inputs, game, nodes, problems, texts, print_of(texts), digest)

    def _loose_files(self, games: dict[str, dict[str, Path]]) -> None:
        """Markdown straight under content/ is one book, whose folders are parts and not games."""
        content = self._root / CONTENT
        if any(path.suffix.lower() in MARKDOWN_FILES for path in content.glob("[!.]*")):
            with_data = [game for game, folders in games.items() if DATA in folders]
            if len(with_data) > 1:
                message = "Move the Markdown here into a game's folder, content/<game>/."
                self._problems.error(Location(CONTENT), message)
                return
            for game in games.keys() - set(with_data):
                del games[game]
            games.setdefault(with_data[0] if with_data else "rules", {})[CONTENT] = content
        for top in (DATA, OVERLAYS):
            for path in (self._root / top).glob("[!.]*.y*ml"):
                message = f"Move this into a game's folder, {top}/<game>/."
                self._problems.error(Location(self._name(path)), message)

    def _collect_data(self, game: GameDraft, folder: Path) -> None:
        paths = self._unpublished.files(folder, *_YAML)
        heads = [path for path in paths if path.parent == folder and path.stem.lower() == "game"]
        if len(heads) != 1:
            self._reader.error(
                game.place, 'A game needs one game.yaml, with "format: 1" and "name".'
            )
            return
        problems_before = len(self._problems)
        head = self._yaml(heads[0])
        if head is None and len(self._problems) > problems_before:
            return
        game.place = head or Node(Source(self._name(heads[0])), 1, 1)
        game.keys = game_keys(self._reader, head)
        for required, example in (("format", "1"), ("name", "My Game")):
            if required not in game.keys:
                self._reader.error(game.place, f'Add a line such as "{required}: {example}".')
        if "format" not in game.keys or self._reader.check_format(game.keys["format"]):
            paths = [path for path in paths if not self._is_draft_data(game, path, folder)]
            roots = (self._yaml(path) for path in paths if path != heads[0])
            collect(self._reader, game, [root for root in roots if root])
        withheld, unheard = GameDraft(game.id, game.place, kinds=dict(game.kinds)), Problems()
        for path in sorted(set(self._unpublished.candidates(folder, *_YAML)) - set(paths)):
            root = parse_yaml(self._name(path), read_text(path, "", unheard) or "", unheard)
            collect(NodeReader(unheard), withheld, [root] if root else [])
        game.unpublished += [d for shelf in withheld.entries.values() for d in shelf.values()]

    def _is_draft_data(self, game: GameDraft, path: Path, folder: Path) -> bool:
        if not in_drafts_folder(path.relative_to(folder).as_posix()):
            return False
        name, unheard = self._name(path), Problems()
        root = parse_yaml(name, read_text(path, "", unheard) or "", unheard)
        reader, entries = NodeReader(unheard), []
        for key, value in reader.pairs(root, ""):
            if slugify(key.text) not in ("kinds", "defaults"):
                alone = GameDraft(game.id, game.place, kinds={slugify(key.text): value})
                entries += drafts_under(reader, alone, key, value)
        return self._likely_drafts.holds_data(game.id, name, entries)

    def _name(self, path: Path) -> str:
        return self._unpublished.name(path)

    def _yaml(self, path: Path) -> Node | None:
        root = self._read(path, parse_yaml)
        self._digest.update(self._parsed[self._name(path)][0].encode())
        return root

    def _collect_chapters(self, game: GameDraft, folder: Path, *, is_bare: bool) -> None:
        paths = [*self._unpublished.candidates(folder, *MARKDOWN_FILES)]
        texts = {path: read_text(path, "", Problems()) or "" for path in paths}
        rolled = {block for text in texts.values() for block in rolled_blocks(text)}
        by_inner = {path.relative_to(folder).as_posix(): text for path, text in texts.items()}
        chapters = []
        for path, text in texts.items():
            name, inner = self._name(path), path.relative_to(folder).as_posix()
            if self._unpublished.holds(name) or (
                not is_draft(text)
                and self._likely_drafts.holds_page(game.id, name, inner, by_inner)
            ):
                game.unpublished += _as_written(name, inner, text)
                continue
            marked = re.findall(r"\^([\w-]+)", text.lower()) if rolled else []
            around = Surroundings(is_bare, tuple(sorted(rolled.intersection(marked))))
            read = self._read(path, partial(_chapter, inner, around), repr(around))
            chapter, withheld = read or (None, [])
            game.unpublished += withheld
            if chapter:
                chapters.append(chapter)
            if chapter and chapter.tables:
                self._digest.update(text.encode())
        add_chapters(self._reader, game, chapters)
        if any(chapter.front.setting("entries") for chapter in chapters):
            self._digest.update("".join(texts.values()).encode())

    def _read(
        self, path: Path, parse: Callable[[str, str, Problems], Parsed], how: str = ""
    ) -> Parsed | None:
        """`how` is whatever else the parsing depends on."""
        name, found = self._name(path), Problems()
        text = read_text(path, name, found)
        if text is None:
            self._parsed[name] = ("", None, found)
        elif not text or self._parsed.get(name, ("",))[0] != text + how:
            self._parsed[name] = (text + how, parse(name, text, found), found)
        parsed: Parsed | None = self._parsed[name][1]
        self._problems += self._parsed[name][2]
        self._files.append((name, self._parsed[name][0]))
        return parsed


def _chapter(
    inner: str, around: Surroundings, file: str, text: str, problems: Problems
) -> tuple[Chapter | None, list[Draft]]:
    """The file as published and, if anything of it is left out, its drafts as written."""
    if is_draft(text):
        problems.leave_out(Location(file), DRAFTS)
        return None, _as_written(file, inner, text)
    found = Problems()
    shown = read_chapter(file, inner, text, found, around)
    problems += found
    hides = any(problem.severity == LEFT_OUT for problem in found)
    return shown, _as_written(file, inner, text) if hides else []


def _as_written(file: str, inner: str, text: str) -> list[Draft]:
    chapter = read_chapter(file, inner, text, Problems(), Surroundings(), keep_hidden=True)
    return [*chapter.pages, *chapter.tables]

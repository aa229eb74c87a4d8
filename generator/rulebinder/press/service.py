"""Answers what the page asks of the press. Each op of `wire` is a method here.

A form needs neither the loader nor the templates, which are most of the press. They are imported
later, while the player types, so that the form opens sooner.
"""

from __future__ import annotations

import json
import time
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from ..compiler.house_rules import HouseRulesError
from ..core.base.errors import RulesError
from ..core.data.catalog import FOR_PLAYERS
from ..core.dice import written_in
from ..site.words import translator
from . import wire
from .book import Book, Sets, errors_in, sets_in
from .editing import Editor, set_for
from .gaps import gapped, quoted_gaps, with_answers
from .review import touched
from .troubles import troubles_of

if TYPE_CHECKING:
    from .edition import Edition, Printer

_BATCH_SECONDS = 0.2


class Press:
    """`source_of` gives what the site ships of a game. The player's sets come with each message."""

    def __init__(self, source_of: Callable[[str], Mapping[str, Any]]) -> None:
        self._source_of = source_of
        self._books: dict[str, Book] = {}
        self._printers: dict[str, Printer] = {}
        self._editions: dict[str, Edition] = {}

    def handle(self, text: str) -> str:
        asked = json.loads(text)
        try:
            if asked["op"] not in wire.OPS:
                raise HouseRulesError(f'There is no op "{asked["op"]}".')
            with written_in(self._book(asked).dialect):
                return json.dumps({"ok": getattr(self, asked["op"])(asked)})
        except RulesError as error:
            return json.dumps({"error": {"message": str(error)}})

    def warm(self, asked: wire.Asked) -> bool:
        """Does, while the player types, all that their first save would have to wait for."""
        printer = self._printer(asked)
        printer.warm()
        printer.book.sound(sets_in(asked))
        return True

    def edition(self, asked: wire.Asked) -> wire.Edition:
        edition, book = self._edition(asked), self._book(asked)
        sets = sets_in(asked)
        broken = {
            key: troubles_of(book, sets, problems) for key, problems in book.sound(sets)[1].items()
        }
        edition.start_again()
        return {"version": edition.game.version, "pack": edition.pack(), "broken": broken}

    def printed(self, asked: wire.PrintMessage) -> wire.Printed:
        edition, until = self._edition(asked), time.monotonic() + _BATCH_SECONDS
        if any(time.monotonic() > until for _ in edition.leading_to(asked["address"])):
            return {"is_unfinished": True}
        return edition.printed(asked["address"])

    def work(self, asked: wire.Asked) -> wire.Work:
        """A little more of the edition. Nothing is pending once it is whole."""
        done: wire.Work = {"printed": {}}
        until = time.monotonic() + _BATCH_SECONDS
        for batch in self._edition(asked).batches:
            done |= {**batch, "printed": done["printed"] | batch["printed"]}
            if time.monotonic() > until:
                return done
        return {**done, "pending": []}

    def form(self, asked: wire.FormMessage) -> wire.EntryForm:
        kind, _, entry_id = asked["target"].partition("/")[2].partition("/")
        sets, purpose = sets_in(asked), asked["purpose"]
        set_id = (
            asked["set"]
            if asked.get("is_chosen")
            else set_for(sets, asked["set"], kind, entry_id).id
        )
        editor = self._editor(asked, set_id)
        if purpose == "copy":
            return editor.copy_form(kind, entry_id)
        if purpose == "new" and "pasted" in asked:
            from .opening import pasted_table

            table, notes = pasted_table(asked["pasted"])
            return {**editor.pasted_form(table), "notes": notes}
        if purpose == "new":
            return editor.new_form(kind)
        form = editor.form(kind, entry_id)
        if purpose == "gaps":
            form["sources"] = quoted_gaps(self._book(asked), sets, kind, entry_id)
        return form

    def save(self, asked: wire.SaveMessage) -> wire.Saved:
        editor = self._editor(asked, asked["form"]["set"])
        return editor.save(asked["form"], keeps_sound=asked.get("keeps_sound", False))

    def drop(self, asked: wire.DropMessage) -> wire.Saved:
        kind, _, entry_id = asked["target"].partition("/")[2].partition("/")
        return self._editor(asked, asked["set"]).drop(kind, entry_id)

    def review(self, asked: wire.AboutSet) -> wire.Review:
        """What a set changes in the game as the sound sets before it leave it."""
        book, sets = self._book(asked), sets_in(asked)
        at = [rules.id for rules in sets].index(asked["set"])
        before: Sets = book.sound(sets[:at])[0]
        after = (*before, sets[at])
        problems = book.compiled(after).problems
        unused = [
            one for one in problems if one.severity == "warning" and FOR_PLAYERS in one.message
        ]
        return {
            "unused": troubles_of(
                book, after, [one for one in unused if one.file == sets[at].file]
            ),
            "touched": [*touched(book.laid(before), book.laid(after))],
            "troubles": troubles_of(book, after, errors_in(problems)),
        }

    def gaps(self, asked: wire.Asked) -> list[wire.Gapped]:
        return gapped(self._book(asked), sets_in(asked), self._words(asked))

    def answers(self, asked: wire.AnswersMessage) -> wire.Moved:
        return with_answers(self._book(asked), self._editor(asked, asked["set"]), asked["answers"])

    def opened(self, asked: wire.OpenMessage) -> wire.Opened:
        from .opening import opened_set  # the importers are slow to load, and seldom needed

        return opened_set(asked["text"], asked["file"], asked["game"])

    def _printer(self, asked: wire.Asked) -> Printer:
        from .edition import Printer

        if (game := asked["game"]) not in self._printers:
            self._printers[game] = Printer(self._book(asked))
        return self._printers[game]

    def _book(self, asked: wire.Asked) -> Book:
        if (game := asked["game"]) not in self._books:
            source = self._source_of(game)
            self._books[game] = Book([source, *map(self._source_of, source["needs"])])
        return self._books[game]

    def _words(self, asked: wire.Asked) -> Callable[..., str]:
        return translator(self._book(asked).source["words"])

    def _editor(self, asked: wire.Asked, set_id: str) -> Editor:
        sets = sets_in(asked)
        if all(rules.id != set_id for rules in sets):
            raise HouseRulesError("That set of house rules is switched off, or has been deleted.")
        return Editor(self._book(asked), sets, set_id, self._words(asked))

    def _edition(self, asked: wire.Asked) -> Edition:
        from .edition import Edition

        printer = self._printer(asked)
        printer.warm()
        sets = printer.book.sound(sets_in(asked))[0]
        known = self._editions.get(asked["game"])
        if not known or known.sets != sets:
            self._editions[asked["game"]] = Edition(printer, sets)
        return self._editions[asked["game"]]

"""How soon search answers in the largest game, beside Pagefind and beside a frame."""

import statistics
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from playwright.sync_api import Page

from .answers import QUESTIONS, index_with_pagefind, read_questions
from .builds import build_our_games
from .hosting import SAVE_DATA, Host
from .measure import FRAME, Row, medians, profiles

_GAME = "mythus"
_QUERIES = {"a name": "ogre", "words of the text": "armor running penalty"}
_TYPED_QUESTIONS = 20
# Each times one query, from the moment that it is in the box until a result is laid out.
_OURS = """async (query) => {
  const box = document.querySelector("[data-rb=search]");
  const start = performance.now();
  await new Promise((done) => {
    const isDrawn = ({ addedNodes }) => [...addedNodes].some((node) => node.matches?.(DRAWN));
    const watcher = new MutationObserver((all) => all.some(isDrawn) && done(watcher.disconnect()));
    watcher.observe(document.body, { subtree: true, childList: true });
    box.value = query;
    box.dispatchEvent(new Event("input"));
  });
  document.body.offsetHeight;
  return performance.now() - start;
}"""
_PAGEFIND = """async (query) => {
  const start = performance.now();
  const pagefind = await import("/pagefind/pagefind.js");
  const { results } = await pagefind.search(query);
  document.body.prepend((await results[0].data()).meta.title);
  document.body.offsetHeight;
  return performance.now() - start;
}"""
_FIRST_HIT = _OURS.replace("DRAWN", "'.rb-hit'")
_KEYSTROKE = _OURS.replace("DRAWN", "'.rb-hit, .rb-found p'")


def rows(work: Path) -> Iterator[Row]:
    site = work / "ours" / "site"
    build_our_games(work)
    index_with_pagefind(site / _GAME, work / "pagefind", ".rb-entry")
    address = f"{Host(work).url}ours/site/{_GAME}/creatures/"

    with profiles(work) as fresh:

        def arrive() -> Page:
            page = fresh().new_page()
            page.add_init_script(SAVE_DATA)
            page.goto(address, wait_until="networkidle")
            return page

        def cold(script: str, query: str) -> float:
            return arrive().evaluate(script, query)

        for what, query in _QUERIES.items():
            sides = (partial(cold, script, query) for script in (_FIRST_HIT, _PAGEFIND))
            what = f"To the first search result, beside Pagefind: {what}"
            yield Row(what, *medians(5, *sides), "ms", 1)

        page = arrive()
        page.evaluate(_FIRST_HIT, _QUERIES["words of the text"])
        asked = [one.words for one in read_questions(QUESTIONS / "tuning.tsv") if one.game == _GAME]
        typed = [words[:n] for words in asked[:_TYPED_QUESTIONS] for n in range(1, len(words) + 1)]
        times = [page.evaluate(_KEYSTROKE, text) for text in typed if not text.endswith(" ")]
        slow = statistics.quantiles(times, n=20)[-1]
        for what, took in {"the median": statistics.median(times), "19 in 20": slow}.items():
            yield Row(f"A keystroke to its results, beside a frame: {what}", took, FRAME, "ms", 1)

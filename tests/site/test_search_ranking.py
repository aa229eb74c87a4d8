"""The page's ranking, run as `rulebinder search` runs it."""

import csv
import functools
import re

import pytest
import snowballstemmer
from support import MARSH, REPOSITORY, command, our_games

from rulebinder.core import slugify
from rulebinder.loader import load_project
from rulebinder.site.search import TYPED_DICE
from rulebinder.site.search.language import Language
from rulebinder.site.search.searcher import Searcher


@functools.cache
def searcher(game):
    return Searcher(load_project(MARSH, run=False) if game == "marsh" else our_games(), game)


def urls(searching, query, rule_set=""):
    return [hit.url.partition("/")[2] for hit in searching.search(query, rule_set)]


@pytest.mark.parametrize(
    ("query", "first"),
    [
        ("Might", "Might"),
        ("wight", "Bog Wight"),
        ("bogwight", "Bog Wight"),
        ("dweomercraeft", "Dweomercræft Toad"),
        ("HÉRON", "Heron"),
        ("hreon", "Heron"),
        ("he", "Heron"),
        ("wad", "Wade"),
        ("beak", "Heron"),
        ("which bird stabbed an eel?", "Heron"),
    ],
)
def test_names_typos_and_words_land(query, first):
    assert searcher("marsh").search(query)[0].name == first


@pytest.mark.parametrize(
    ("query", "wanted"),
    [
        ("acid damage", "acid"),
        ("what does acid do to me", "acid"),
        ("how do I throw a grenade", "throw|grenade|explos"),
        ("grapl", "grappl"),
        ("loot", "wealth|searching"),
        ("AC", "armor"),
        ("ghol", "creatures/ghoul"),
        ("how fast is a ghoul", "creatures/ghoul"),
    ],
)
def test_players_words_find_the_rule(query, wanted):
    assert re.search(wanted, urls(searcher("raiders"), query)[0])


def test_the_tuning_questions_stay_answered():
    """Only those about our own games. The floors are a little under what was measured."""
    with (REPOSITORY / "benchmarks/questions/tuning.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    found = []
    for game in our_games().games:
        asked = {row["question"]: row["pages"].split() for row in rows if row["game"] == game}
        for pages, hits in zip(asked.values(), searcher(game).search_each([*asked]), strict=True):
            found.append([re.sub(rf"^{game}/|#.*", "", hit.url) in pages for hit in hits])
    assert len(found) > 150
    assert sum(any(hits[:1]) for hits in found) / len(found) > 0.85
    assert sum(any(hits[:3]) for hits in found) / len(found) > 0.95


def test_every_name_typed_in_full_comes_first():
    names = [entry.name.lower() for entry in our_games().games["raiders"].all_entries()][::5]
    assert [hits[0].name.lower() for hits in searcher("raiders").search_each(names)] == names


def test_a_page_is_one_hit_at_its_best_heading(load):
    text = "# War\n\nSwords.\n\n## Shields\n\nThey stop a sword.\n\n```\n# no heading\n```\n\n"
    text += "## Parrying\n\nA sword may parry a sword.\n"
    project = load(files={"content/test/war.md": text}).checked()
    assert urls(Searcher(project, "test"), "parried by a sword") == ["chapters/war/#parrying"]


def test_a_question_prefers_rules_to_gear_unless_it_names_the_gear(load):
    gear = "".join(f"  g{n}: {{name: Tool {n}}}\n" for n in range(100))
    data = f"things:\n{gear}  pick: {{name: Ice Pick, text: It helps you climb a wall.}}\n"
    rules = "# Moving\n\n## Heights\n\nRoll to climb a wall, or slip. An ice pick helps.\n"
    searching = Searcher(load(data, files={"content/test/moving.md": rules}).checked(), "test")
    assert urls(searching, "how do I climb a wall")[0] == "chapters/moving/#heights"
    assert urls(searching, "does an ice pick help me")[0] == "things/pick/"


def test_a_short_term_or_a_creatures_name_is_not_lost():
    assert urls(searcher("mythus"), "how tough is an ogre")[0] == "creatures/ogre/"
    assert "armor" in urls(searcher("mythus"), "ac")[0]


def test_the_opening_sentence_says_what_a_rule_is_for(load):
    data = """things:
  a: {name: Aa, text: When you barter with a witch. Roll to cross a river.}
  b: {name: Bb, text: When you cross a river. Roll to barter with a witch.}
"""
    searching = Searcher(load(data).checked(), "test")
    assert urls(searching, "how do I cross the river")[0] == "things/b/"
    assert urls(searching, "can I barter with the witch")[0] == "things/a/"


def test_a_situation_finds_the_broad_rule_that_covers_it(load):
    data = """things:
  a: {name: Parley, text: 'When you try to persuade someone, roll.'}
  b: {name: Brave It, text: 'When you do something risky, roll.'}
"""
    searching = Searcher(load(data).checked(), "test")
    assert urls(searching, "I leap the chasm")[0] == "things/b/"
    assert urls(searching, "can I sweet talk her")[0] == "things/a/"


def test_a_rule_comes_before_a_long_list_of_headings(load):
    beasts = "".join(f"## Beast {n}\n\nIt growls.\n\n" for n in range(60))
    files = {
        "content/test/a.md": f"# Aa\n\n{beasts}## Hare\n\nIt may flee.\n",
        "content/test/b.md": "# Bb\n\n## Nerve\n\nThey may flee.\n",
    }
    searching = Searcher(load(files=files).checked(), "test")
    assert urls(searching, "when do they flee")[0] == "chapters/b/#nerve"


def test_a_flag_is_found_only_where_it_is_set(load):
    data = """kinds: {charms: {fields: {ritual: flag}}}
charms: {a: {name: Aa, ritual: no}, b: {name: Bb, ritual: yes}}
"""
    assert urls(Searcher(load(data).checked(), "test"), "ritual") == ["charms/b/"]


def test_a_chosen_or_named_rule_set_comes_first():
    mythus = searcher("mythus")
    for rule_set in ("Prime", "Advanced"):
        assert mythus.search("how do I heal", rule_set)[0].rule_sets == [rule_set]
    assert mythus.search("prime how do I heal", "Advanced")[0].rule_sets == ["Prime"]


def test_a_games_questions_and_thesaurus_are_searched(load):
    data = "things:\n  zib: {name: Zib}\n  glimmer: {name: Glimmer Dust}\n  ox: {name: Ox}\n"
    hints = "format: 1\nquestions: {Zib: Who tickles otters}\nthesaurus: {Glimmer Dust: [loot]}"
    searching = Searcher(load(data, files={"search/test/a.yaml": hints}).checked(), "test")
    assert urls(searching, "can I tickle an otter") == ["things/zib/"]
    assert urls(searching, "where is the loot")[0] == "things/glimmer/"
    assert urls(searching, "treasure")[0] == "things/glimmer/"


@pytest.mark.parametrize(
    ("language", "text", "query"),
    [
        ("de", "Die Verletzungen heilen langsam.", "Verletzung"),
        ("fr", "L'attaque réussit. Les autres attaquent.", "attaque"),
        ("es", "Las heridas curan despacio.", "herida"),
        ("pt-BR", "As armaduras pesam.", "armadura"),
        ("ru", "Ранения заживают медленно.", "ранения"),
        ("ja", "火の玉が敵を焼く。", "敵を焼く方法"),
    ],
)
def test_the_sites_language_is_used(load, language, text, query):
    config = f"site_name: T\ntheme: {{name: material, language: {language}}}\n"
    data = f"things:\n  a: {{name: Aa, text: {text}}}\n  b: {{name: Bb, text: Nichts.}}\n"
    project = load(data, files={"mkdocs.yml": config}).checked()
    assert urls(Searcher(project, "test"), query) == ["things/a/"]


def test_the_page_and_the_index_cut_text_into_the_same_terms():
    entries = our_games().games["scourge"].all_entries()
    texts = [text for entry in entries for text in (entry.name, entry.summary)]
    script = """dukpy.texts.map((text) =>
      wordsOf(text).map((word) => shelf.vocabulary.terms[shelf.vocabulary.termOf(word)].stem))"""
    language = Language("en", {})
    stems = [language.stems(text) for text in texts]
    assert searcher("scourge").evaluate(script, texts=texts) == stems
    odd = ["Dweomercræft", "T'skrang", "Straße", "Béte", "ΟΔΟΣ", "Ёж", "K/S ½", "Øł", "火の玉が"]
    words = searcher("scourge").evaluate("dukpy.odd.map((text) => wordsOf(text))", odd=odd)
    assert words == [Language("", {}).stems(text) for text in odd]
    assert words[:-1] == [slugify(text).split("-") for text in odd[:-1]]


def test_a_form_that_the_game_never_uses_gets_snowballs_stem():
    """Another game's words stand for what players type."""
    text = " ".join(entry.text for entry in our_games().games["mythus"].all_entries())
    words = sorted(set(re.findall(r"\b[a-z]{4,}\b", text)))
    script = """const { vocabulary } = shelf;
      [vocabulary.index.terms.map(([stem, words]) => [stem, words]),
       dukpy.words.map((word) => vocabulary.terms[vocabulary.termOf(word)]?.stem ?? "")]"""
    terms, found = searcher("raiders").evaluate(f"{{{script}}}", words=words)
    stem, stems = snowballstemmer.stemmer("english").stemWord, dict(terms)
    known = set(" ".join(stems.values()).split())
    pairs = zip(words, found, strict=True)
    agreed = [ours == stem(w) for w, ours in pairs if w not in known and stem(w) in stems]
    assert len(agreed) > 300
    assert sum(agreed) / len(agreed) > 0.95


@pytest.mark.parametrize(
    "query", ["", "?!", "the", "constructor __proto__", "a " * 5000, "x" * 9999]
)
def test_any_query_is_answered(query):
    assert len(searcher("marsh").search(query)) <= 20


def test_the_box_offers_to_roll_dice_and_not_words():
    script = "dukpy.typed.map((typed) => new RegExp(dukpy.dice, 'i').test(typed))"
    dice = ["d20", "2D6+1", "4d6kh3", "(1d4+1)*10", "d%", "4dF", "3d6<=12", "2d6x10", "1d6!"]
    words = ["dwarf", "rod2", "2d6damage", "12gauge", "grade3"]
    offered = searcher("marsh").evaluate(script, typed=dice + words, dice=TYPED_DICE)
    assert offered == [True] * len(dice) + [False] * len(words)


def test_the_command():
    [hit] = command(MARSH, "search", "marsh", "waist-deep", "water", "--json")["hits"][:1]
    assert hit == {
        "name": "Wading",
        "url": "marsh/chapters/travel/#wading",
        "where": "Travel",
        "rule_sets": [],
    }
    assert "no rule set" in command(MARSH, "search", "marsh", "x", "--rule-set", "Basic", expect=1)

import re

import pytest
from support import command, sharing_bytecode, write

from rulebinder.loader import load_project
from rulebinder.players import for_players

JEKYLL = """\
---
layout: default
permalink: /the-rules/
redirect_from: /a/
redirect_from: /b/
source: [One, Two]
---
# Rules
{: .no_toc }

<details open markdown="block">
  <summary>
    Table of contents
  </summary>
  {: .text-delta }
- TOC
{:toc}
</details>

## Fire
{: #burning }

<details markdown="1" ontoggle="alert(1)"><summary onclick="x">More <b>heat</b></summary>
- ember
</details>
</details>

The twist.
{: .d-none }

> [!tip] Stay ==warm==
> Take `dice: 1d4+1`, and write `{: .kept }`. ^warm

![[map.png|300]] <a href="javascript:alert(1)">bait</a> <details open>
"""
LINKS = """\
[one](/the-rules/#burning) [two]({{ site.baseurl }}/a) [[rules#^warm|three]] [[Vault/Ogre|four]]
[five](srd.md#grapple) [[srd#Grapple|six]]
[gone](nowhere.md) [[Lost|away]] ![[Lost]] ![pic](no.png)
"""
FILES = {
    "content/g/rules.md": JEKYLL,
    "content/g/links.md": LINKS,
    "content/g/bot.md": "# Bot\n\n> [!stats] Loader\n> Big\n> ---\n\nHeals `dice: 2d6`\n---\n",
    "content/g/files/map.png": b"png",
    "content/g/srd.md": "---\nsplit: 2\n---\n# SRD\n\nHello.\n\n## Travel\n\n[See](#grapple)\n\n"
    "|d2|Sky|\n|-|-|\n|1|Sun|\n|2|Rain|\n\n## Combat\n### Grapple\nHold [on].\n\n[on]: links.md",
    "content/g/beasts/index.md": "---\nentries: beasts\n---\n# All beasts\n",
    "content/g/beasts/ogre.md": "---\nlayout: x\nsize: Big\n---\n# Ogre\n\n"
    "6 HP, 1 Armor, club (d10)\n\n**Speed** 30 ft.\n\n**Smell** foul\n",
    "content/g/beasts/imp.md": "---\nsize: Small\n---\n# Imp\n\n2 HP, 0 Armor\n\n**Speed:** 5 ft.",
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    root = sharing_bytecode(write(tmp_path_factory.mktemp("markdown"), FILES))
    command(root, "build")
    return root


def body(folder, address):
    page = (folder / "site/g" / address / "index.html").read_text(encoding="utf-8")
    return page[page.index("<h1") : page.index("</article>")]


def test_other_builders_marks_are_understood_or_dropped(folder):
    page = body(folder, "chapters/rules")
    assert "<details><summary>More <b>heat</b></summary><ul><li>ember</li></ul></details>" in page
    assert page.count("<details") == page.count("</details>")
    for wanted in ('data-dice="1d4+1"', "<code>{: .kept }</code>", "<img", "&lt;a href="):
        assert wanted in page
    for gone in ("no_toc", "TOC", "Table of", "[!tip]", "==", "^warm", "ontoggle", "twist"):
        assert gone not in page


def test_links_land_and_dead_ones_are_words(folder):
    page = body(folder, "chapters/links")
    links = {words: to for to, words in re.findall(r'<a [^>]*href="[./]*([^"]*)">(\w+)<', page)}
    assert links == {
        "one": "g/chapters/rules/#fire",
        "two": "g/chapters/rules/",
        "three": "g/chapters/rules/#fire",
        "four": "g/beasts/ogre/",
        "five": "g/chapters/srd/combat/#grapple",
        "six": "g/chapters/srd/combat/#grapple",
    }
    assert "</a>\ngone away Lost pic</p>" in page


def test_with_a_game_file_a_dead_link_is_an_error(tmp_path):
    write(tmp_path, {"content/g/a.md": "[gone](nowhere.md) [[Lost]]"})
    assert [one.severity for one in load_project(tmp_path).problems] == ["warning"] * 2
    write(tmp_path, {"data/g/game.yaml": "format: 1\nname: G"})
    assert len(load_project(tmp_path).errors) == 2


def test_a_split_file_keeps_its_addresses(folder):
    front, travel = body(folder, "chapters/srd"), body(folder, "chapters/srd/travel")
    assert "Hello." in front
    assert "Hold" not in front
    whole = (folder / "site/g/chapters/srd/index.html").read_text(encoding="utf-8")
    assert re.search(r'id="grapple".*?srd/combat/#grapple', whole)
    assert "srd/combat/#grapple" in travel
    assert "tables/srd-travel/" in travel
    assert "chapters/links/" in body(folder, "chapters/srd/combat")


def test_an_anchor_made_from_marks_that_are_now_read_still_leads_to_its_heading(folder):
    page = (folder / "site/g/chapters/bot/index.html").read_text(encoding="utf-8")
    moves = dict(re.findall(r'class="rb-moved" id="([\w-]+)".*?#([\w-]+)"', page))
    assert moves == {"stats-loader-big": "big", "heals-dice-2d6": "heals-2d6"}
    assert re.findall(r'<h2 id="([\w-]+)"', page)[:2] == [*moves.values()]


def test_files_become_entries(folder):
    ogre = load_project(folder).games["g"].entries["beasts"]["ogre"]
    assert ogre.fields == {"size": "Big", "hp": 6, "armor": 1, "speed": "30 ft."}
    assert ogre.text.split() == ["club", "(d10)", "**Smell**", "foul"]
    assert "beasts/ogre/" in (folder / "site/g/chapters/beasts/ogre/index.html").read_text()


def test_a_folder_for_the_gm_stays_so_as_entries_and_as_parts(tmp_path):
    files = {
        "data/g/game.yaml": "format: 1\nname: G\ngm_only: [chapters/gm, chapters/plot]",
        "content/g/rules.md": "Be kind.",
        "content/g/plot.md": "---\nsplit: 2\n---\n## Twist\nSecret.",
        "content/g/gm/index.md": "---\nentries: foes\n---\n",
        "content/g/gm/imp.md": "|Roll|Trick|\n|-|-|\n|1|Bite|\n|2|Hide|",
    }
    whole = load_project(write(tmp_path, files)).checked()
    assert len([*whole.games["g"].all_entries()]) == 6
    assert [one.id for one in for_players(whole).games["g"].all_entries()] == ["rules"]


def test_sections_become_entries_of_a_declared_kind(tmp_path):
    text = "---\nsplit: 2\nentries: spells\n---\n"
    text += "## Glow\n**Cost:** 2\n\n**Range:** near\n\n## Dim\nDark."
    game = "format: 1\nname: G\nkinds: {spells: {fields: {cost: integer}}}"
    write(tmp_path, {"content/g/magic.md": text, "data/g/game.yaml": game})
    spells = load_project(tmp_path).checked().games["g"].entries["spells"]
    assert [(one.name, one.fields, one.text) for one in spells.values()] == [
        ("Glow", {"cost": 2}, "**Range:** near"),
        ("Dim", {}, "Dark."),
    ]

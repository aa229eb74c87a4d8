import functools
import json
import re
import subprocess
import sys
from html import unescape
from urllib.parse import unquote, urljoin, urlsplit

import pytest
from support import command, edit, write

from rulebinder.loader import LoadCache, load_project
from rulebinder.loader.memo import Memo
from rulebinder.site.contents import Contents


def page(site, address):
    return (site / address / "index.html").read_text(encoding="utf-8")


def broken_links(site):
    pages = {p.relative_to(site).as_posix(): p.read_text() for p in site.rglob("*.html")}
    ids = {name: re.findall(r' id="([^"]+)"', text) for name, text in pages.items()}
    del pages["404.html"]
    broken = [f"{name} repeats an id" for name, own in ids.items() if len(own) > len(set(own))]
    files = {p.relative_to(site).as_posix() for p in site.rglob("*") if p.is_file()}

    @functools.cache
    def lands(tag, folder, address):
        url = urlsplit(urljoin(f"http://site/sub/{folder}", unescape(address)))
        if url.netloc != "site":
            return tag == "a" or url.scheme == "data"
        file = re.sub(r"(^|/)$", r"\1index.html", unquote(url.path).removeprefix("/sub/"))
        anchor = unquote(url.fragment)
        return (
            url.path.startswith("/sub/") and file in files and (not anchor or anchor in ids[file])
        )

    for name, text in pages.items():
        for tag, address in re.findall(r'<(\w+)[^<>]*? (?:href|src)="([^"]*)"', text):
            # A link that climbs to the root lands alike from every page at that depth.
            depth = name.count("/")
            start = "x/" * depth if depth and address.startswith("../" * depth) else name
            broken += [] if lands(tag, start, address) else [f"{name}: {address}"]
    return broken


@pytest.mark.parametrize("site", ["marsh_site", "full_site"])
def test_every_link_and_anchor_resolves_and_nothing_loads_from_another_host(request, site):
    assert broken_links(request.getfixturevalue(site)) == []


def test_text_from_data_stays_text(marsh_site):
    text = page(marsh_site, "marsh/creatures/dweomer")
    assert "roll &lt;skill or less&gt;" in text
    assert "{{ 7 * 7 }}" in text
    assert not re.search(r'<img src=x|href="javascript|<\w+ [^<>]*onclick="', text)
    body = text.partition("rb-body")[2]
    assert re.findall(r'data-dice="([^"]+)"', body) == ["10d6", "1d4*10", "2d6*5"]
    assert "<em>" not in body


def test_an_entry_reads_whole_without_javascript(marsh_site):
    text = page(marsh_site, "marsh/creatures/bog-wight")
    assert "<title>Bog Wight · Marsh Lights</title>" in text
    assert 'property="og:description" content="Its touch deals 1d6 cold' in text
    for words in ("Source: p. 12", "20 gp", "What links here", "rb-gap", 'rel="canonical"'):
        assert words in text
    assert "27.8%" in page(marsh_site, "marsh/tables/marsh-omens")
    assert "Bog Wight" in page(marsh_site, "marsh/about/errata")


def test_a_glossary_term_links_once_a_section(marsh_site):
    assert page(marsh_site, "marsh/creatures/heron").count('terms/fen-fire/">fen fire') == 1
    assert page(marsh_site, "marsh/chapters/travel").count('terms/fen-fire/">fen fire') == 2


def test_the_api(marsh_site):
    api = json.loads((marsh_site / "api/marsh.json").read_bytes())
    wanted = {
        "id": "bog-wight",
        "kind": "creatures",
        "aliases": ["wight"],
        "hp": "3d8+3",
        "level": 2,
    }
    assert api["format"] == 1
    assert api["entries"][0].items() >= wanted.items()
    assert all((marsh_site / entry["url"] / "index.html").exists() for entry in api["entries"])


def test_a_failed_build_leaves_the_last_site(marsh_folder):
    command(marsh_folder, "build", "--site-url", "https://example.com/game")
    before = page(marsh_folder / "site", "marsh/creatures/heron")
    assert 'href="https://example.com/game/marsh/creatures/heron/"' in before
    edit(marsh_folder / "data/marsh/entries.yaml", "[[Heron]]", "[[Herring]]")
    assert "Herring" in command(marsh_folder, "build", expect=1)
    mkdocs = subprocess.run(
        [sys.executable, "-m", "mkdocs", "build"], cwd=marsh_folder, capture_output=True
    )
    assert mkdocs.returncode == 1
    assert page(marsh_folder / "site", "marsh/creatures/heron") == before


@pytest.mark.parametrize("folder", [".", "data", "notes"])
def test_a_build_never_replaces_other_files(marsh_folder, folder):
    write(marsh_folder, {"notes/mine.txt": "keep"})
    command(marsh_folder, "build", "--site-dir", folder, expect=1)
    assert (marsh_folder / "notes/mine.txt").exists()


def test_mkdocs_builds_the_same_site(marsh_folder, marsh_site):
    subprocess.run(
        [sys.executable, "-m", "mkdocs", "build", "-q", "--strict"], cwd=marsh_folder, check=True
    )
    manifests = [site / "offline/manifest.json" for site in (marsh_folder / "site", marsh_site)]
    assert manifests[0].read_bytes() == manifests[1].read_bytes()


def test_a_published_address_that_goes_is_a_warning(marsh_folder):
    command(marsh_folder, "build")
    data = marsh_folder / "data/marsh/entries.yaml"
    edit(data, "  heron:", "  egret:")
    (problem,) = command(marsh_folder, "check", "--json")["problems"]
    assert problem["severity"] == "warning"
    assert 'was: ["heron"]' in problem["message"]
    edit(data, "  egret:", "  egret:\n    was: heron")
    assert command(marsh_folder, "check", "--json") == {"problems": []}


def test_a_preview_rewrites_only_what_changed(marsh_folder):
    cache = LoadCache()
    contents = Contents(project := load_project(marsh_folder, cache), Memo(), quick=True)
    contents.gather(project)
    before = contents.files
    edit(marsh_folder / "data/marsh/entries.yaml", "A cold wind", "A warm [[Heron]]")
    contents.gather(project := load_project(marsh_folder, cache))
    assert {at for at, page in contents.files.items() if page != before[at] and ".md" in at} == {
        f"marsh/{page}/index.md"
        for page in ("tables/marsh-omens", "chapters/travel", "creatures/heron")
    }
    fresh = Contents(project, Memo(), quick=True)
    fresh.gather(project)
    assert fresh.files == contents.files


def test_an_author_sets_templates_colours_a_logo_and_words(marsh_folder):
    options = "games: games, templates: mine, words: de.yaml, logo: l.svg, accent: '#123456'"
    edit(marsh_folder / "mkdocs.yml", "games: games", options)
    override = (
        '{% extends "pages/entry.html" %}{% block content %}Mine! {{ super() }}{% endblock %}'
    )
    words = command(marsh_folder, "words").replace(': "What links here"', ': "Verweise {{ x }}"')
    words = words.replace(': "Contents"', ': "Inhalt {{ x }}"')
    write(marsh_folder, {"mine/entry.html": override, "de.yaml": words, "l.svg": "<svg/>"})
    command(marsh_folder, "build")
    text = page(marsh_folder / "site", "marsh/creatures/heron")
    for wanted in ("Mine!", "stab an eel", "Verweise {{ x }}", "Inhalt {{ x }}", "assets/media/l-"):
        assert wanted in text
    assert "srgb,#123456," in (marsh_folder / "site/assets/rb/style.css").read_text()
    assert broken_links(marsh_folder / "site") == []


SRD = {
    "content/srd/index.md": "---\nlayout: page\n---\n# My SRD\n[Fight](rules/Combat.md#the--melee)",
    "content/srd/rules/Combat.md": """\
        ---
        title: Combat
        redirect_from: [/old/fight/, /fight.html]
        ---
        ## The -- Melee
        Deal 2d6<br>for {{ name }} {% raw %}. ![Map](../img/a%20map.png) [Top](../index.md)
        <script>alert(1)</script>

        | d6 | Wound | d6 | Wound |
        |---|---|---|---|
        | 1-2 | Graze | 5 | Gash |
        | 3–4 | Cut | 6 | **Maim** |
    """,
    "content/srd/img/a map.png": b"png",
}


def test_a_folder_of_markdown_moves_in(tmp_path):
    command(write(tmp_path, SRD), "build")
    site = tmp_path / "site"
    text = page(site, "srd/chapters/rules/combat")
    for wanted in ('data-dice="2d6"', "<br>for {{ name }} {% raw %}", "Roll d6", "&lt;script&gt;"):
        assert wanted in text
    assert "combat/" in page(site, "old/fight")
    assert (site / "fight.html").exists()
    assert "save-offline" in page(site, "")
    assert broken_links(site) == []
    rolled = command(tmp_path, "run", "srd/rules-combat-the-melee", "--dice", "5", "--json")
    assert rolled["values"]["wound"] == "Gash"


def test_a_redirect_cannot_leave_the_site(tmp_path):
    write(tmp_path, {"content/srd/a.md": "---\nredirect_from: /../../out\n---\nx"})
    assert "no address inside the site" in command(tmp_path, "build", expect=1)


def test_a_list_names_its_rule_sets_once_unless_its_entries_differ(full_site):
    castings, tables = (page(full_site, f"mythus/{kind}") for kind in ("castings", "tables"))
    badge = '<span class="rb-badge">([^<]+)'
    assert re.findall(badge, castings) == ["Advanced"]
    assert "<small>Advanced</small>" not in castings
    assert re.findall(badge, tables) == ["Prime", "Advanced"]
    assert "<small>Prime</small>" in tables

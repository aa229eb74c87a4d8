import re

from support import write

from rulebinder.building import build_site
from rulebinder.loader import load_project

ODD_ENTRY = """
terms:
  größe:
    name: 'Tom & "Jerry" <b> RB-MARKER-body'
    summary: It's 5 < 6 {{ page }}
"""
HOOK = """
def on_post_page(output, page, config):
    with open(config.config_file_path + ".seen", "a", encoding="utf-8") as seen:
        print(page.url, file=seen)
"""


def test_framed_pages_are_those_that_mkdocs_writes_and_a_hook_sees_each(marsh_folder):
    def built(name):
        site = marsh_folder / name
        build_site(load_project(marsh_folder).at("https://example.com/our game/"), site)
        pages = {p.relative_to(site): p.read_text("utf-8") for p in site.rglob("*.html")}
        return pages, set(re.findall("<loc>(.*?)</loc>", (site / "sitemap.xml").read_text("utf-8")))

    write(marsh_folder, {"data/marsh/odd.yaml": ODD_ENTRY, "hook.py": HOOK})
    framed = built("framed")
    with (marsh_folder / "mkdocs.yml").open("a", encoding="utf-8") as config:
        config.write("\nhooks: [hook.py]\n")
    assert built("one-by-one") == framed
    pruned, whole = (
        next((marsh_folder / name).glob("assets/stylesheets/main.*.css")).read_text("utf-8")
        for name in ("framed", "one-by-one")
    )
    assert ".md-typeset h1" in pruned and ".md-nav__link" not in pruned
    assert ".md-nav__link" in whole
    assert (
        len((marsh_folder / "mkdocs.yml.seen").read_text("utf-8").splitlines())
        == len(framed[1])
        > 10
    )

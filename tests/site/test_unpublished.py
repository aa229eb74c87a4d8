"""What an author marked as unpublished is in no built file."""

import pytest
from support import command, edit, unpacked, write

from rulebinder.compiler.problems import Problems
from rulebinder.core.base.model import Location
from rulebinder.loader import load_project
from rulebinder.loader.hidden import without_hidden
from rulebinder.loader.markdown import MARKDOWN
from rulebinder.loader.unpublished import is_draft
from rulebinder.site.printing import Pages

DRAFT = "# Plot\n![](zzz.png)\n## Twist\nzzz\n\n| d2 | Who |\n|-|-|\n| 1 | zzz |\n| 2 | zzz |\n"
FILES = {
    "content/marsh/zzz-a.md": f"---\nDraft: Yes\n---\n{DRAFT}",
    "content/marsh/zzz-b.md": "---\npublished: FALSE\nredirect_from: /zzz/\n---\nzzz",
    "content/marsh/_drafts/zzz.md": "zzz",
    "content/marsh/_drafts/zzz.png": "zzz",
    "content/marsh/_zzz.md": "zzz",
    "content/marsh/gm/zzz.md": "zzz",
    "content/marsh/gm/zzz.pdf": "zzz",
    "content/marsh/zzz.later.md": "zzz",
    "content/marsh/zzz.png": "zzz",
    "content/zzz/only.md": "---\ndraft: true\n---\nzzz",
    "content/marsh/_images/map.png": "map",
    "content/marsh/lore/_index.md": "# Lore",
    "content/marsh/open.md": """\
        # Open <!-- zzz -->
        See [[Plot|the plot]], [[Plot#Twist|its twist]], [[#Gone|a part]], [notes](_zzz.md#top),
        [a file](gm/zzz.pdf "zzz"), [more][1] and [[Zzz Beast|a beast]]. %% zzz [[Nowhere]] %%

        ![[Plot]]

        ![zzz](_drafts/zzz.png) ![zzz](zzz-linked.png) ![Map](_images/map.png)
        <div hidden>

        ## Gone
        <div>zzz</div> ![](zzz.png)
        </div>

        Type `%% this %%`.

        [1]: zzz-a.md
    """,
    "published.txt": "marsh/chapters/zzz-a/\nmarsh/chapters/open/#gone\n",
    "data/marsh/_drafts/more.yaml": "creatures: {zzz-beast: {text: zzz}}",
    "data/marsh/more.yaml": """\
        creatures:
          eel:
            name: Eel <!-- zzz -->
            summary: Slippery. %% zzz %%
            level: 2 <!-- zzz -->
            hp: 1d4
            ruling: Ours. <span style="display:none">zzz</span>
        kinds: {lairs: {fields: {homes: list of link to creatures}}}
        lairs: {den: {homes: [Zzz Beast, Heron]}}
        tables:
          finds:
            rows: [A boot <!-- zzz -->]
            examples: [{name: One <!-- zzz -->, text: '%%zzz%%', expect: {result: A boot}}]
    """,
}
OUTSIDE = {
    "content/zzz-vault": "folder",
    "content/marsh/zzz-folder": "folder",
    "content/marsh/zzz-linked.md": "folder/a.md",
    "content/marsh/zzz-linked.png": "a.png",
    "content/robots.txt": "a.png",
    "data/zzz-game": "game",
    "overlays/marsh": "overlay",
    "games/marsh/zzz.py": "a.py",
}


def test_no_built_file_holds_what_is_unpublished(marsh_folder, tmp_path):
    def marked(files):
        """Three letters could turn up in compressed bytes by chance."""
        return {
            name.replace("zzz", "zzzecret"): text.replace("zzz", "zzzecret").replace(
                "Zzz", "Zzzecret"
            )
            for name, text in files.items()
        }

    outside = {"folder/a.md": "zzz", "a.png": "zzz", "a.py": "A = 'zzz'"}
    outside["game/game.yaml"] = "format: 1\nname: zzz"
    outside["overlay/a.yaml"] = "creatures: {heron: {text: zzz}}"
    write(tmp_path / "outside", marked(outside))
    write(marsh_folder, marked(FILES))
    for link, target in marked(OUTSIDE).items():
        (marsh_folder / link).parent.mkdir(exist_ok=True)
        (marsh_folder / link).symlink_to(tmp_path / "outside" / target)
    patterns = "exclude_docs: |\n  gm/\n  *.json\ndraft_docs: '*.later.md'\nplugins:"
    edit(marsh_folder / "mkdocs.yml", "plugins:", patterns)

    said = command(marsh_folder, "build")
    assert "warning" not in said
    for name in ("zzzecret-a.md", "_zzzecret.md", "later.md", "vault", "overlays", "more.yaml"):
        assert any(name in line for line in said.splitlines() if line.startswith("Left out"))
    site = marsh_folder / "site"
    built = [path for path in site.rglob("*") if path.is_file() and "runtime" not in path.parts]
    files = [one for p in built for one in unpacked(str(p.relative_to(site)), p.read_bytes())]
    assert [name for name, data in files if b"zzzecret" in data.lower()] == []
    page = (site / "marsh/chapters/open/index.html").read_text("utf-8")
    for kept in ("See the plot, its twist, a part, notes,", "media/map-", "<code>%% this %%"):
        assert kept in page
    assert (site / "marsh/chapters/lore/index.html").exists()
    assert (site / "api/marsh.json").exists()


@pytest.mark.parametrize("opener", ["[[a ", "![[a\n", "<div hidden "])
def test_many_openers_are_read_and_shown(load, opener):
    project = load(files={"content/test/a.md": opener * 3000})
    assert len(project.problems) <= 20
    assert b"<p>" in Pages(project.checked()).files(project)["test/chapters/a/index.md"]


def test_a_link_after_unclosed_brackets_is_still_a_link():
    shown = MARKDOWN.renderInline("[[ ![" * 50 + "[a [b] c](x) [[[[[[[[[[d](y)")
    assert shown == "[[ ![" * 50 + '<a href="x">a [b] c</a> [[[[[[[[[<a href="y">d</a>'


def test_python_that_is_left_out_fails_the_check(marsh_folder, tmp_path):
    file = marsh_folder / "games/marsh/travel.py"
    file.symlink_to(file.rename(tmp_path / "travel.py"))
    write(marsh_folder, {"games/marsh/other.py": ""})
    project = load_project(marsh_folder)
    assert project.errors
    assert "games/marsh/travel.py" in project.left_out[0]


@pytest.mark.parametrize(
    ("front", "draft"),
    [
        ("---\ndraft: true # not yet\n---", True),
        ('\n---\n"DRAFT": "on"\ntitle: [\n---', True),
        ("+++\ndraft = true\n+++", True),
        ("---\n{title: A, publish: no}\n---", True),
        ("---\nstatus: Draft\n---", True),
        ("---\ndraft: false\npublished: 2026-01-03\n---", False),
        ("---\ndraft:\ntitle: The draft\n---", False),
        ("---\ntitle: Horses, draft: heavy\n---", False),
        ("---\nhidden: true\n---", True),
        ("---\nvisibility: private\n---", True),
        ("---\npublic: false\n---", True),
        ("---\nhidden: false\nstatus: final\n---", False),
        ("draft: true", False),
    ],
)
def test_front_matter_marks_a_draft(front, draft):
    assert is_draft(f"{front}\n# Title\n") is draft


def test_a_drafts_folder_or_tag_hides_unless_it_is_the_games_own_or_out_already(tmp_path):
    files = {
        "data/g/game.yaml": "format: 1\nname: G\nkinds: {foes: {fields: {tags: text}}}",
        "data/g/foes.yaml": "foes: {ox: {name: Ox, tags: draft}}",
        "data/g/drafts/boss.yaml": "foes: {boss: {name: Boss}}",
        "content/g/rules.md": "---\ntags: [draft horses]\n---\nSee [[Boss]] and [[plot]].",
        "content/g/Drafts/plot.md": "Secret.",
        "content/g/Drafts/ale.md": "---\ndraft: false\n---\nAle.",
        "content/g/idea.md": "---\ntags:\n  - rules\n  - Draft\n---\nSecret.",
        "content/g/picking.md": "---\ntags: [draft]\n---\nPass the cards.",
        "content/g/cards/index.md": "---\nentries: cards\n---\n",
        "content/g/cards/ace.md": "---\ntags: [draft]\n---\nHigh.",
        "content/g/cards/drafts/joker.md": "Secret.",
        "published.txt": "# format 1\ng/chapters/picking/\n",
    }
    project = load_project(write(tmp_path, files)).checked()
    ids = {entry.id for entry in project.games["g"].all_entries()}
    assert ids == {"ox", "rules", "drafts/ale", "picking", "cards", "ace"}
    [warning] = [one for one in project.problems if one.severity == "warning"]
    assert warning.file == "content/g/picking.md"


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("a <!-- x --> b <!--- y\nz --->.", "a b."),
        ("a%%x%%b", "ab"),
        ("Level 3%% for now %% or d%%. %% x %%", "Level 3 or d%%."),
        ("a\n%%\nx\n\n`y\n%%\nb", "a\n\n\n\n\n\nb"),
        ("| 1 |\n<!-- | 2 | -->\n| 3 |", "| 1 |\n| 3 |"),
        ("a <DIV class=x HIDDEN>x<div>y</div><!-- </div> -->z</Div> b", "a b"),
        ('a <p title="it>s" style="color: red; DISPLAY : none">x</p>', "a"),
        ('a <section class="secret">x</section> <img hidden src="x.png"> b', "a b"),
        ("a {% comment %}x{% endcomment %}\n[//]: # (y)", "a\n"),
        ("a ` b\n\n<!-- x ` -->", "a ` b\n\n"),
        ("```\nunclosed <!-- x -->", "```\nunclosed"),
    ],
)
def test_hidden_text_goes(text, shown):
    assert without_hidden(text, Location(), Problems()) == shown


@pytest.mark.parametrize(
    "text",
    [
        "`<!-- a -->` and ``%% `b` %%``",
        "```html\n<div hidden>a</div>\n\n```\n> ~~~\n> %% b\n> ~~~",
        r"\<!-- a --> \%% b",
        "Roll d%%, or take 50%% of it.",
        '<div aria-hidden="true" title="a hidden door">a</div>',
        "Find <a hidden door> or roll <skill or less>.",
    ],
)
def test_code_and_lookalikes_stay(text):
    problems = Problems()
    assert (without_hidden(text, Location(), problems), problems) == (text, [])


@pytest.mark.parametrize(("mark", "times"), [("<!--", 40_000), ("%%", 1), ("<div hidden>", 40_000)])
def test_an_unclosed_mark_hides_the_rest_and_says_so(load, mark, times):
    project = load(files={"content/test/a.md": "Shown\n\n" + f"{mark}x " * times})
    assert "x" not in project.games["test"].entries["chapters"]["a"].text
    (problem,) = project.problems
    assert (problem.line, problem.severity) == (3, "warning")

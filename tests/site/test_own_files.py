"""A command deletes or overwrites only what Rulebinder wrote."""

import json
import shutil
import subprocess
import sys
from contextlib import closing

import pytest
from support import command, write

from rulebinder.errors import UserError
from rulebinder.exchange.schema import write_schemas
from rulebinder.loader import load_project, published
from rulebinder.site.folder import RECORD, SiteFolder

OWN = {".git/HEAD": "ref", "CNAME": "example.com", "marsh/notes/mine.txt": "keep"}


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file() and path.name != RECORD)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def encoded(files):
    return {name: text.encode() for name, text in files.items()}


@pytest.fixture
def install(marsh_folder):
    """Puts these files in place, as a build that made them would."""
    project = load_project(marsh_folder, run=False)

    def installed(files, site=marsh_folder / "site"):
        with closing(SiteFolder(project, site)) as folder:
            folder.add(encoded(files))
            folder.install()
        return site

    return installed


def test_a_rebuild_removes_only_what_the_last_build_wrote(install):
    site = write(install({"index.html": "1", "marsh/old/index.html": "1", "x": "1"}), OWN)
    install({"index.html": "2", "x/index.html": "2"})
    assert files_in(site) == encoded(OWN | {"index.html": "2", "x/index.html": "2"})
    assert not (site / "marsh/old").exists()
    install({"x": "3"})
    assert files_in(site) == encoded(OWN | {"x": "3"})


def test_a_first_build_keeps_what_is_there(install, marsh_folder, tmp_path):
    write(marsh_folder / "site", OWN)
    assert files_in(install({"a": "1"})) == encoded(OWN | {"a": "1"})
    repository = write(tmp_path / "out", {".git/HEAD": "ref", "CNAME": "a", "README.md": "b"})
    assert len(files_in(install({"a": "1"}, repository))) == 4


@pytest.mark.parametrize("own", ["new/index.html", "new", "new/index.html/deep", "built"])
def test_a_file_in_the_way_is_refused_before_anything_changes(install, own):
    site = write(install({"built": "1", "stale": "1"}), {own: "mine"})
    before = files_in(site)
    with pytest.raises(UserError, match=f"by hand.*{own}"):
        install({"built": "2", "new/index.html": "2"})
    assert files_in(site) == before


def test_a_failure_half_way_puts_the_last_site_back(install, monkeypatch):
    site = install({"a": "1", "b/c": "1"})
    move, moves = shutil.move, iter(range(99))

    def failing(source, target):
        if next(moves) == 4:
            raise OSError("No space left on device")
        move(source, target)

    monkeypatch.setattr(shutil, "move", failing)
    with pytest.raises(OSError, match="No space"):
        install({"a": "2", "d/e": "2"})
    assert files_in(site) == encoded({"a": "1", "b/c": "1"})
    assert files_in(install({"a": "3"})) == encoded({"a": "3"})


def test_links_in_and_to_the_site_folder(install, marsh_folder, tmp_path):
    real, other = write(tmp_path / "real", OWN), write(tmp_path / "other", {"a": "mine"})
    (marsh_folder / "site").symlink_to(real)
    (real / "linked").symlink_to(other)
    assert install({"a": "1"}).is_symlink()
    with pytest.raises(UserError, match="linked"):
        install({"linked/b": "1"})
    record = json.loads((real / RECORD).read_bytes())
    record["files"] |= dict.fromkeys(["../other/b", "linked/b"], record["files"]["a"])
    write(other, {"b": "1"})
    (real / RECORD).write_text(json.dumps(record))
    install({"c": "1"})
    assert files_in(other) == encoded({"a": "mine", "b": "1"})


@pytest.mark.parametrize(("record", "words"), [('{"format": 2}', "newer"), ("<<<", "damaged")])
def test_a_record_that_cannot_be_read_stops_the_build(install, record, words):
    write(install({"a": "1"}), {RECORD: record})
    with pytest.raises(UserError, match=words):
        install({"a": "2"})


def test_a_site_with_no_record_loses_its_own_pages_and_nothing_else(install, marsh_site, tmp_path):
    site = write(shutil.copytree(marsh_site, tmp_path / "out"), OWN)
    (site / RECORD).unlink()
    assert files_in(install({"index.html": "2"}, site)) == encoded(OWN | {"index.html": "2"})


def test_mkdocs_keeps_own_files_and_publishes_a_hosts(marsh_folder):
    own = {"mine.txt": "keep", "marsh/notes/mine.txt": "keep"}
    hosts = {"CNAME": "a.example", ".nojekyll": "", "_headers": "/*", ".well-known/a.txt": "b"}
    site = write(marsh_folder / "site", own)
    write(marsh_folder / "content", hosts)
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "-q"], cwd=marsh_folder, check=True)
    assert files_in(site).items() > encoded(own | hosts).items()
    assert (site / "marsh/index.html").exists()


def test_an_export_replaces_only_an_export(marsh_folder):
    write(marsh_folder, {"notes.json": '{"mine":1}'})
    before = files_in(marsh_folder / "data")
    for output in ("data/marsh/entries.yaml", "data/marsh/new.yaml", "notes.json"):
        command(marsh_folder, "export", "marsh", "--output", output, expect=1)
    assert files_in(marsh_folder / "data") == before
    assert (marsh_folder / "notes.json").read_text() == '{"mine":1}'
    for form in ("foundry", "json"):
        command(marsh_folder, "export", "marsh", "--format", form, "--output", "out.json")
    assert json.loads((marsh_folder / "out.json").read_bytes())["id"] == "marsh"


def test_a_schema_replaces_only_a_schema(marsh, tmp_path):
    (path,) = write_schemas(tmp_path, marsh.games.values())
    path.write_text(path.read_text("utf-8").replace("Marsh Lights", "Old"), "utf-8")
    assert write_schemas(tmp_path, marsh.games.values()) == [path]
    assert "Marsh Lights" in path.read_text("utf-8")
    path.write_text('{"title": "Mine"}')
    assert write_schemas(tmp_path, marsh.games.values()) == []
    assert path.read_text() == '{"title": "Mine"}'


def test_the_list_of_addresses_keeps_an_authors_words(marsh, tmp_path):
    file = tmp_path / "published.txt"
    file.write_text("Sold at the fair in May\n")
    published.record(tmp_path, marsh.games.values())
    assert file.read_text() == "Sold at the fair in May\n"
    file.write_text("# Mine\nmarsh/creatures/heron/\n")
    published.record(tmp_path, marsh.games.values())
    assert {"# Mine", "marsh/creatures/bog-wight/"} < set(file.read_text().splitlines())


@pytest.mark.parametrize("last_move", range(7))
def test_a_build_that_is_killed_half_way_is_built_over(install, monkeypatch, last_move):
    write(install({"a": "1", "b/c": "1"}), OWN)
    move, moves = shutil.move, iter(range(99))

    def dying(source, target):
        if (number := next(moves)) < last_move:
            return move(source, target)
        if number == last_move:
            target.write_text("half a copy")
        raise KeyboardInterrupt  # and so does every move that would undo the others

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(shutil, "move", dying)
        install({"a": "2", "d/e": "2", "f": "2"})
    assert files_in(install({"a": "3", "f": "3"})) == encoded(OWN | {"a": "3", "f": "3"})

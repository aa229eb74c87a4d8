"""A blow that changes two files changes both or neither."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from rulebinder.cli.sheet_files import create_sheets, read_sheet, replace_sheets
from rulebinder.errors import UserError


@pytest.mark.parametrize(
    ("faults", "raised", "left"),
    [
        ([None, PermissionError, None], UserError, ["old", "old"]),
        ([None, KeyboardInterrupt, None], KeyboardInterrupt, ["old", "old"]),
        ([None, PermissionError, PermissionError], UserError, ["old", "{}\n", "old"]),
    ],
)
def test_a_failure_between_two_files_loses_neither(tmp_path, monkeypatch, faults, raised, left):
    files = {tmp_path / name: {} for name in ("a.json", "b.json")}
    for path in files:
        path.write_text("old")
    rename, faults = Path.replace, iter(faults)

    def failing(source, target):
        if fault := next(faults):
            raise fault
        return rename(source, target)

    monkeypatch.setattr(Path, "replace", failing)
    with pytest.raises(raised):
        replace_sheets(files)
    assert [path.read_text() for path in sorted(tmp_path.iterdir())] == left


KILLED = """
import json, os, sys
from pathlib import Path
from rulebinder.cli.sheet_files import replace_sheets

rename, renames = Path.replace, iter(range(int(sys.argv[1])))
Path.replace = lambda *paths: os._exit(9) if next(renames, None) is None else rename(*paths)
replace_sheets({path: json.loads(sys.argv[2]) for path in sorted(Path().iterdir())})
"""


@pytest.mark.parametrize(("renames", "names"), [(0, "old old mine"), (1, "new new mine")])
def test_a_change_that_was_killed_halfway_is_whole_when_next_read(tmp_path, renames, names):
    def sheet(name):
        file = {"format": 1, "id": "a", "game": "g", "kind": "k", "name": name, "values": {}}
        return json.dumps(file)

    paths = [tmp_path / f"{letter}.json" for letter in "abc"]
    for path in paths:
        path.write_text(sheet("old"))
    killed = [sys.executable, "-c", KILLED, str(renames), sheet("new")]
    assert subprocess.run(killed, cwd=tmp_path).returncode == 9
    paths[2].write_text(sheet("mine"))
    for _ in range(2):
        assert [read_sheet(path)["name"] for path in paths] == names.split()


def test_new_sheets_are_all_made_or_none_is(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(FileExistsError):
        create_sheets({tmp_path / "a.json": {}, tmp_path / "file/b.json": {}})
    assert [path.name for path in tmp_path.iterdir()] == ["file"]

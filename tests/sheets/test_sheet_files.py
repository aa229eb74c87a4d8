"""A blow that changes two files changes both or neither."""

from pathlib import Path

import pytest

from rulebinder.cli.sheet_files import create_sheets, replace_sheets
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


def test_new_sheets_are_all_made_or_none_is(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(FileExistsError):
        create_sheets({tmp_path / "a.json": {}, tmp_path / "file/b.json": {}})
    assert [path.name for path in tmp_path.iterdir()] == ["file"]

"""What import-linter can't state."""

import ast
import re
import sys
from graphlib import TopologicalSorter

import grimp
from support import REPOSITORY, our_games

PACKAGE = REPOSITORY / "generator" / "rulebinder"


def outside_imports(folder):
    nodes = [n for file in folder.rglob("*.py") for n in ast.walk(ast.parse(file.read_bytes()))]
    names = {alias.name for n in nodes if isinstance(n, ast.Import) for alias in n.names}
    names |= {n.module for n in nodes if isinstance(n, ast.ImportFrom) and not n.level}
    return {name for name in names if name.partition(".")[0] not in sys.stdlib_module_names}


def test_the_core_needs_only_the_standard_library():
    assert outside_imports(PACKAGE / "core") == set()


def test_games_use_only_the_public_core():
    assert outside_imports(REPOSITORY / "generator" / "games") == {"rulebinder.core"}


def test_the_tool_names_no_game():
    names = re.compile("|".join(our_games().games), re.I)
    files = [*PACKAGE.rglob("*.py"), *(REPOSITORY / "site_templates").rglob("*.[jhc][sts]*")]
    assert [file for file in files if names.search(file.read_text(encoding="utf-8"))] == []


def test_no_import_circle_even_behind_a_late_import_or_type_checking():
    graph = grimp.build_graph("rulebinder", "games", cache_dir=None)
    TopologicalSorter(
        {m: graph.find_modules_directly_imported_by(m) for m in graph.modules}
    ).prepare()


def test_no_pattern_repeats_a_group_possessively():
    """Before 3.11.5, as on Debian 12, Python matches `(?:a)*+` wrongly. `(?>(?:a)*)` is safe."""
    possessive = re.compile(rb"(?<!\\)\)[*+?]\+")
    files = (REPOSITORY / "generator").rglob("*.py")
    assert [file for file in files if possessive.search(file.read_bytes())] == []

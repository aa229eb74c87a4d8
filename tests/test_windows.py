"""What Windows does differently, imitated: a code page for output, and types from its registry."""

import json
import os
import re
import subprocess
import sys
from urllib.request import urlopen

from support import command, edit

CODE_PAGE = os.environ | {"PYTHONIOENCODING": "cp1252", "PYTHONUTF8": "0"}
WITH_A_BAD_REGISTRY = """
import mimetypes
for suffix in (".js", ".mjs", ".css", ".wasm", ".svg"):
    mimetypes.add_type("text/plain", suffix)
from rulebinder.cli import main
main()
"""


def printed(folder, *words):
    program = [sys.executable, "-m", "rulebinder", *words]
    return subprocess.run(
        program, cwd=folder, env=CODE_PAGE, capture_output=True, check=True
    ).stdout


def test_redirected_words_load(marsh_folder):
    (marsh_folder / "words.yaml").write_bytes(printed(marsh_folder, "words"))
    edit(marsh_folder / "mkdocs.yml", "games: games", "games: games, words: words.yaml")
    assert command(marsh_folder, "check", "--json") == {"problems": []}


def test_words_go_to_a_new_file_only(tmp_path):
    command(tmp_path, "words", "--output", "words.yaml")
    assert "…" in (tmp_path / "words.yaml").read_text(encoding="utf-8")
    assert "exists already" in command(tmp_path, "words", "--output", "words.yaml", expect=1)


def test_results_outside_the_code_page_are_printed_whole(marsh_folder):
    edit(marsh_folder / "data/marsh/entries.yaml", "A lantern", "Łódź → 灯")
    asked = ("run", "marsh/flotsam", "--dice", "1")
    assert "Łódź → 灯" in printed(marsh_folder, *asked).decode()
    answer = json.loads(printed(marsh_folder, *asked, "--json").decode("cp1252"))
    assert answer["values"]["result"] == "Łódź → 灯"


def test_the_preview_takes_no_types_from_the_registry(marsh_folder):
    program = [sys.executable, "-c", WITH_A_BAD_REGISTRY, "serve", "--port", "0"]
    with subprocess.Popen(program, cwd=marsh_folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            origin = re.search(r"http://\S+", server.stdout.readline())[0]
            page = urlopen(origin).read().decode()
            for suffix, sort in {"js": "javascript", "css": "text/css", "svg": "svg"}.items():
                address = re.search(rf'"(?:\./)?(assets/[^"]+\.{suffix})[?"]', page)[1]
                assert sort in urlopen(origin + address).headers["Content-Type"]
        finally:
            server.terminate()

import re
from posixpath import dirname, join, normpath

from support import edit, write

from rulebinder.loader import load_project
from rulebinder.loader.memo import Memo
from rulebinder.site.assets import shell_files


def test_every_file_that_a_script_names_is_there_and_stamped(marsh):
    files = shell_files(marsh, {}, Memo())
    named = {
        (normpath(join(dirname(address), path)), stamp)
        for address, script in files.items()
        if address.endswith(".js")
        for path, stamp in re.findall(
            r"""["`](\.\.?/[^"`]+\.(?:js|css))([^"`]*)""", script.decode()
        )
    }
    assert {"assets/rb/config.js", "assets/rb/find/search.css"} <= {path for path, _ in named}
    assert {path for path, _ in named} <= files.keys()
    assert {stamp for _, stamp in named} == {"?rb=VERSION"}
    assert b"Google LLC" in files["assets/rb/licences.txt"]


def test_an_authors_styles_come_through_intact(marsh_folder):
    own = 'h1::after { content: " ; { /* kept */ } "; }\n'
    write(marsh_folder, {"look/style.css": own})
    edit(marsh_folder / "mkdocs.yml", "games: games", "games: games, templates: look")
    assert (
        own in shell_files(load_project(marsh_folder), {}, Memo())["assets/rb/style.css"].decode()
    )

import json
import subprocess

from support import REPOSITORY, edit, write

from rulebinder.loader import load_project
from rulebinder.loader.memo import Memo
from rulebinder.runtime.prepare import LIBRARIES, PREPARED
from rulebinder.site.assets import shell_files
from rulebinder.site.templates import SITE_TEMPLATES
from rulebinder.site.versions import with_blank_stamps

NAME_THOSE_THAT_DIFFER = """
const tree = (source) => JSON.stringify(
  require("acorn").parse(source, { ecmaVersion: "latest", sourceType: "module" }),
  (key, value) => (key === "start" || key === "end" ? undefined : value),
);
const scripts = JSON.parse(require("fs").readFileSync(0, "utf8"));
for (const [name, before, after] of scripts) if (tree(before) !== tree(after)) console.log(name);
"""


def test_a_minified_script_is_the_same_program(marsh):
    """rjsmin doesn't understand a template literal inside another, and drops its spaces."""
    files, folder = shell_files(marsh, {}, Memo()), SITE_TEMPLATES / "js"
    sources = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*.js")}
    sources |= {f"vendor/{name}": PREPARED / name for name in LIBRARIES}
    scripts = [
        (name, with_blank_stamps(path.read_bytes()).decode(), files[f"assets/rb/{name}"].decode())
        for name, path in sources.items()
    ]
    command = ["node", "-e", NAME_THOSE_THAT_DIFFER]
    assert (
        subprocess.check_output(command, input=json.dumps(scripts).encode(), cwd=REPOSITORY) == b""
    )


def test_an_authors_styles_come_through_intact(marsh_folder):
    own = 'h1::after { content: " ; { /* kept */ } "; }\n'
    write(marsh_folder, {"look/style.css": own})
    edit(marsh_folder / "mkdocs.yml", "games: games", "games: games, templates: look")
    assert (
        own in shell_files(load_project(marsh_folder), {}, Memo())["assets/rb/style.css"].decode()
    )

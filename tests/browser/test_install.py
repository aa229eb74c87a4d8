"""Installing outside the checkout, as an author would. These reach the package registries."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from hosting import rb
from playwright.sync_api import expect
from support import REPOSITORY, write

from rulebinder.runtime.prepare import CORE, PREPARED


def run(*words, cwd=None, path=None, check=True):
    environment = os.environ | ({"PATH": str(path)} if path else {})
    done = subprocess.run(
        list(map(str, words)), cwd=cwd, env=environment, capture_output=True, text=True
    )
    assert not check or done.returncode == 0, done.stdout + done.stderr
    return done


@pytest.fixture(scope="module")
def scripts(tmp_path_factory):
    """The bin folder of a new virtual environment. On its own, it is a PATH with no Node."""
    folder = tmp_path_factory.mktemp("venv")
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    return folder / "bin"


@pytest.fixture(scope="module")
def git_url(tmp_path_factory, marsh_site):
    """A repository of the files as they stand, committed or not, once a build has prepared them."""
    folder = tmp_path_factory.mktemp("repository")
    for name in ("generator", "site_templates"):
        skipped = shutil.ignore_patterns("prepared", "__pycache__", "games")
        shutil.copytree(REPOSITORY / name, folder / name, ignore=skipped)
    for file in REPOSITORY.iterdir():
        if file.is_file() and file.name != ".git":
            shutil.copy(file, folder)
    # The checkout's own build has proved the slow steps, so only our own code is left to compile.
    made = {file.name: file.read_bytes() for file in PREPARED.iterdir() if file.is_file()}
    del made[CORE], made["scripts.zip"]
    for described, stale in (("runtime.json", "core"), ("press.json", "every")):
        made[described] = json.dumps(json.loads(made[described]) | {stale: ""})
    write(folder / PREPARED.relative_to(REPOSITORY), made)
    run("git", "init", "--quiet", cwd=folder)
    run("git", "add", "--force", ".", cwd=folder)
    author = ("-c", "user.name=test", "-c", "user.email=test@example.com")
    run("git", *author, "commit", "-m", "All", cwd=folder)
    return f"git+{folder.as_uri()}"


def test_new_then_build_gives_a_site_that_rolls(scripts, git_url, tmp_path, phone, host):
    """From a wheel and then from git, in one test so that the dependencies are installed once."""
    uv, python = (sys.executable, "-m", "uv"), ("--python", scripts / "python")
    pip = (sys.executable, "-m", "pip", *python)
    run(*uv, "build", "--wheel", "--python", sys.executable, "--out-dir", tmp_path, REPOSITORY)
    (wheel,) = tmp_path.glob("*.whl")
    run(*uv, "pip", "install", *python, wheel)  # it unpacks the dependencies far sooner than pip
    sources = {"wheel": (wheel, f"./vendor/{wheel.name}"), "git": (git_url, git_url)}
    for name, (installed, wanted) in sources.items():
        run(*pip, "uninstall", "--yes", "rulebinder")
        run(*pip, "install", "--no-compile", installed)
        run(scripts / "rulebinder", "new", name, cwd=tmp_path, path=scripts)
        project = tmp_path / name
        run(scripts / "rulebinder", "build", cwd=project, path=scripts)
        assert f"pip install {wanted}" in (project / ".github/workflows/pages.yml").read_text()
        phone.goto(f"{host.publish(project / 'site', name)}ember-post/tools/courier/")
        rb(phone, "roll").first.tap()
        expect(rb(phone, "result")).to_contain_text("courier of the Ember Post")


def test_from_git_without_node_says_so(git_url, tmp_path):
    (tmp_path / "git").symlink_to(shutil.which("git"))
    pip = (sys.executable, "-m", "pip")
    done = run(*pip, "wheel", "--no-deps", git_url, cwd=tmp_path, path=tmp_path, check=False)
    assert done.returncode == 1
    assert "needs Node.js" in done.stdout + done.stderr

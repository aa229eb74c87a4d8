import re
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from urllib.request import urlopen

from hosting import rb
from playwright.sync_api import expect
from support import edit


@contextmanager
def running(folder, *words):
    with subprocess.Popen(
        [sys.executable, "-m", *words], cwd=folder, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            yield process
        finally:
            process.terminate()


def test_serve_follows_data_content_and_python_and_survives_problems(phone, marsh_folder):
    data = marsh_folder / "data/marsh/entries.yaml"
    edit(data, "[[Heron]]", "[[Herring]]")
    with running(marsh_folder, "rulebinder", "serve", "--port", "0") as server:
        url = re.search(r"http://\S+", server.stdout.readline())[0]
        phone.goto(f"{url}marsh/chapters/travel/")
        expect(phone.locator("#rb-problems")).to_contain_text("entries.yaml:11")
        edit(data, "[[Herring]]", "[[Heron]]")
        expect(phone.locator("h1")).to_have_text("Travel")
        edit(data, "A cold wind", "A warm wind")
        expect(phone.locator("tbody")).to_contain_text("A warm wind")
        edit(marsh_folder / "content/marsh/travel.md", "Beware", "Be wary")
        expect(phone.locator("article")).to_contain_text("Be wary")
        phone.goto(f"{url}marsh/tools/whirlpool/?seed=1")
        python = marsh_folder / "games/marsh/travel.py"
        python.write_text("def whirl(run:\n")
        expect(phone.locator("#rb-problems")).to_contain_text("travel.py:1")
        python.write_text("def whirl(run):\n    run.say('Calm')\n")
        expect(rb(phone, "result")).to_contain_text("Calm")


def test_mkdocs_serve(marsh_folder):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        address = f"127.0.0.1:{spare.getsockname()[1]}"

    def eventually(words):
        for _ in range(300):
            try:
                if words in urlopen(f"http://{address}/marsh/terms/might/").read().decode():
                    return True
            except OSError:
                pass
            time.sleep(0.2)
        return False

    with running(marsh_folder, "mkdocs", "serve", "--quiet", "--livereload", "-a", address):
        assert eventually("Raw strength")
        edit(marsh_folder / "data/marsh/entries.yaml", "Raw strength", "Sheer force")
        assert eventually("Sheer force")

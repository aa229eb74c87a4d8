"""The press, driven as the page drives it."""

import json

from rulebinder.compiler.shipping import SOURCE
from rulebinder.loader.memo import Memo
from rulebinder.press.service import Press
from rulebinder.runtime.archives import unzipped
from rulebinder.site.forms import form_files
from rulebinder.site.press_files import source_file, source_of
from rulebinder.site.printing import Pages
from rulebinder.site.search import search_files


def built(project):
    """The site's files by address, with each page as its body, and each game's source."""
    pages = Pages(project)
    files = pages.files(project)
    for game in project.games.values():
        files |= form_files(game) | search_files(game, project.hints[game.id], "en")
    sources = {
        key: json.loads(
            unzipped(source_file(key, source_of(project, game, pages, Memo()), files, Memo()))[
                SOURCE
            ]
        )
        for key, game in project.games.items()
    }
    texts = {
        address.removesuffix("index.md"): content.decode().split("---\n\n", 1)[-1].strip()
        for address, content in files.items()
        if isinstance(content, bytes) and address.endswith((".md", ".json"))
    }
    return texts, sources


class Device:
    def __init__(self, sources, game="marsh"):
        self.press, self.game = Press(sources.__getitem__), game
        self.sets = [{"id": "ours", "name": "Ours", "overlay": "{}"}]

    def ask(self, op, **parts):
        message = {"op": op, "game": self.game, "sets": self.sets, "set": self.sets[-1]["id"]}
        answer = json.loads(self.press.handle(json.dumps(message | parts)))
        return answer.get("ok", answer)

    def form(self, target, purpose="edit", **more):
        return self.ask("form", target=f"{self.game}/{target}", purpose=purpose, **more)

    def save(self, form, **more):
        saved = self.ask("save", form=form, **more)
        if "overlay" in saved:
            next(one for one in self.sets if one["id"] == form["set"])["overlay"] = saved["overlay"]
        return saved

    def edit(self, target, typed, purpose="edit"):
        """`typed` has a text for each path of keys, such as `rows/Waist/pace`."""
        form = self.form(target, purpose)
        for path, text in typed.items():
            part(form, path)["text"] = text
        return self.save(form)

    def lay(self, overlay, name="Ours"):
        self.sets = [one for one in self.sets if one["name"] != name]
        self.sets.append({"id": name.lower(), "name": name, "overlay": json.dumps(overlay)})

    @property
    def overlay(self):
        return json.loads(self.sets[-1]["overlay"])

    def printed(self):
        """All that differs from the site."""
        self.ask("edition")
        files, work = {}, {}
        while work.get("pending") != []:
            work = self.ask("work")
            files |= {at: one["text"].strip() for at, one in work["printed"].items() if one}
        return files


def part(form, path):
    found = form["root"]
    for key in path.split("/"):
        parts = found["parts"]
        is_list = found["control"] == "list"
        found = parts[int(key)] if is_list else next(one for one in parts if one["key"] == key)
    return found

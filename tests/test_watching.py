"""What `serve` sees of the ways in which files change."""

import shutil
import threading
from contextlib import closing
from queue import Queue

from support import write

from rulebinder.loader.stamps import stamps
from rulebinder.preview.builder import Builder
from rulebinder.preview.watching import Watcher


def test_every_way_of_saving_is_seen(tmp_path):
    game = "format: 1\nname: G\nlogo: ../../art/g.png"
    root = write(tmp_path, {"data/g/game.yaml": game, "shared/a.yaml": "", "art/g.png": ""})
    (root / "data/g/linked.yaml").symlink_to(root / "shared/a.yaml")
    paths = Builder(root, tmp_path / "preview", "").watched

    def by_rename(name, text):
        write(root, {".swap": text})
        (root / ".swap").replace(root / name)

    def folder_replaced():
        shutil.rmtree(root / "data")
        write(root, {"data/g/game.yaml": "anew"})

    saves = [
        lambda: write(root, {"data/g/game.yaml": "in place"}),
        lambda: by_rename("data/g/game.yaml", "by rename"),
        lambda: by_rename("mkdocs.yml", "site_name: A"),
        lambda: by_rename("mkdocs.yml", "site_name: Another"),
        lambda: write(root, {"shared/a.yaml": "through a link"}),
        lambda: write(root, {"data/g/new/deep/a.yaml": "in a new folder"}),
        lambda: write(root, {"data/g/new/deep/a.yaml": "there again"}),
        lambda: write(root, {"search/g/a.yaml": "in a new top folder"}),
        lambda: write(root, {"search/g/a.yaml": "there again"}),
        lambda: write(root, {"published.txt": "g/chapters/gone/"}),
        lambda: write(root, {"art/g.png": "an image outside data/"}),
        folder_replaced,
        lambda: write(root, {"data/g/game.yaml": "after that"}),
        lambda: (root / "search/g/a.yaml").unlink(),
    ]
    with closing(Watcher()) as watcher:
        seen, news = stamps(paths), Queue()

        def wait(seen):
            news.put(watcher.changed(paths, seen))

        for save in saves:
            waiting = threading.Thread(target=wait, args=[seen], daemon=True)
            waiting.start()
            waiting.join(0.15)
            assert news.empty()
            save()
            seen = news.get(timeout=30)
            while seen != stamps(paths):
                seen = watcher.changed(paths, seen)

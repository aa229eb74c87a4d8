import gzip
import subprocess
import sys

from support import write

from rulebinder.loader import load_project
from rulebinder.loader.memo import Memo
from rulebinder.runtime.bundles import Bundles


def test_a_plain_folder_of_a_games_python_imports_from_its_bundle(marsh_folder):
    write(marsh_folder, {"games/marsh/fens/deep/bog.py": "DEPTH = 9\n"})
    files, _ = Bundles(marsh_folder / "cache", Memo(), quick=True).files(load_project(marsh_folder))
    (bundle,) = (content for address, content in files.items() if address.startswith("marsh/"))
    write(marsh_folder, {"game.zip": gzip.decompress(bundle)})
    script = "from rulebinder_game_marsh.fens.deep.bog import DEPTH; print(DEPTH)"
    program = [sys.executable, "-c", f"import sys; sys.path.append('game.zip'); {script}"]
    assert subprocess.check_output(program, cwd=marsh_folder).strip() == b"9"

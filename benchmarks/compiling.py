"""The compiler under the page's own Python, on the largest game and a house rule."""

import json
import pickle
import statistics
from collections.abc import Iterator
from pathlib import Path

from rulebinder.loader import load_project
from rulebinder.runtime.archives import zipped
from rulebinder.runtime.bytecode import run_under_node

from .measure import REPOSITORY, Row

_SECONDS_ALLOWED = 2
# Pyodide's own clocks are all wall clocks, so Node's is read.
_SCRIPT = """
import json, pickle, sys, zipfile
from js import process
sys.path.append("/job/in.zip")
from rulebinder.compiler import CompileCache, Problems, compile_games, json_nodes

drafts = pickle.loads(zipfile.ZipFile("/job/in.zip").read("drafts"))
cache = CompileCache()

def seconds(wound):
    rule = {"tools": {"trait-levels": {"numbers": {"wound": wound}}}}
    start = process.cpuUsage()
    overlay = json_nodes("house-rule", rule, Problems())
    compiled = compile_games(drafts, {"mythus": [overlay]}, cache=cache)
    used = process.cpuUsage(start)
    assert not compiled.problems, compiled.problems
    assert compiled.games["mythus"].entries["tools"]["trait-levels"].tool.numbers["wound"] == wound
    return (used.user + used.system) / 1e6

with open("/job/out", "w") as out:
    json.dump([seconds(50), seconds(60)], out)
"""


def rows(work: Path) -> Iterator[Row]:
    drafts = list(load_project(REPOSITORY, only=["mythus"], run=False).drafts.values())
    top = REPOSITORY / "generator"
    sources = {
        path.relative_to(top).as_posix(): path.read_bytes()
        for path in (top / "rulebinder").rglob("*.py")
    }
    archive = zipped(sources | {"drafts": pickle.dumps(drafts)})
    runs = [json.loads(run_under_node(_SCRIPT, archive)) for _ in range(3)]
    first, again = (statistics.median(side) for side in zip(*runs, strict=True))
    what = "Compiling Mythus with a house rule under Pyodide, beside 2 s"
    yield Row(what, first, _SECONDS_ALLOWED, "s", 1)
    yield Row("The same after a second edit", again, _SECONDS_ALLOWED, "s", 1)

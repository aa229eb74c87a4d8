"""`python -m benchmarks [GROUP ...]` measures the named `GROUPS`, or all of them."""

import sys
import tempfile
from pathlib import Path

from . import builds, device, fights, house_rules, pages, rules, search, sheets

GROUPS = {
    "rules": rules.rows,
    "pages": pages.rows,
    "device": device.rows,
    "fights": fights.rows,
    "search": search.rows,
    "builds": builds.clean_build,
    "scale": builds.scale,
    "serve": builds.serve,
    "house": house_rules.rows,
    "sheets": sheets.rows,
}

print("| what | ours | peer | ratio | target | holds |\n|---|---|---|---|---|---|")
with tempfile.TemporaryDirectory() as work:
    for name in sys.argv[1:] or GROUPS:
        for row in GROUPS[name](Path(work)):
            print(row, flush=True)

import json

import openpyxl
from support import write

from rulebinder.core.data.text import plain
from rulebinder.exchange.importing import read_import
from rulebinder.exchange.saving import save
from rulebinder.loader import load_project


class Importer:
    """Imports a file into the game g, and holds the result."""

    def __init__(self, root):
        self.root = root

    def __call__(self, name, content=None, overwrite=False, **how):
        if isinstance(content, openpyxl.Workbook):
            content.save(self.root / name)
        elif content is not None:
            write(self.root, {name: content if isinstance(content, str) else json.dumps(content)})
        project = load_project(self.root)
        incoming = read_import(project, self.root / name, "g", **how)
        save(project, "g", incoming, overwrite=overwrite)
        self.notes = "\n".join(incoming.notes)
        self.project = load_project(self.root).checked()
        self.game = self.project.games["g"]
        return self

    def fields(self, kind="things"):
        return {entry.name: entry.fields for entry in self.game.entries[kind].values()}

    def table(self, table_id="t"):
        table = self.game.entries["tables"][table_id].table
        return table.roll, [" / ".join(map(plain, row.cells.values())) for row in table.rows]

    def file(self, kind="things"):
        return self.root / f"data/g/{kind}.yaml"

"""Joins the press's archives to the runtime's. It runs only in the browser, as a top-level module.

Python looks for a package's modules only in the archive that has its `__init__`, so each archive
lists the packages that it adds modules to.
"""

import importlib
import sys
from zipimport import zipimporter

ADDS_TO = "adds-to.txt"


def join(*archives: str) -> None:
    sys.path += archives
    for archive in archives:
        for package in zipimporter(archive).get_data(ADDS_TO).decode().split():
            importlib.import_module(package.replace("/", ".")).__path__.append(
                f"{archive}/{package}"
            )

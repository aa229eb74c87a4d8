"""Jinja, without the costs that a site of thousands of small pages would pay again and again."""

from __future__ import annotations

import operator
from collections.abc import MutableMapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import jinja2
from jinja2 import nodes
from jinja2.bccache import Bucket
from jinja2.compiler import CodeGenerator, Frame


class _DirectCalls(CodeGenerator):
    """Jinja asks at each call whether the function wants its context, and none of ours does."""

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:
        self.write("environment.call(")
        self.visit(node.node, frame)
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")


class QuickEnvironment(jinja2.Environment):
    code_generator_class = _DirectCalls
    call: Any = operator.call

    def make_globals(self, d: MutableMapping[str, Any] | None) -> dict[str, Any]:
        """Jinja's is a ChainMap, which each page would walk several times."""
        return {**self.globals, **(d or {})}


class InstalledTemplates(jinja2.FileSystemBytecodeCache):
    """Keeps the compiled templates of one installed folder where Python keeps our own bytecode.

    It is code, so none is kept in a project or for one. `maker` is the module that sets Jinja up.
    """

    def __init__(self, folder: Path, maker: str) -> None:
        self._folder = folder
        changed = max(Path(file).stat().st_mtime_ns for file in (maker, __file__))
        self._recipe = f"{jinja2.__version__} {changed}"
        super().__init__(str(Path(__file__).with_name("__pycache__")))

    def get_cache_key(self, name: str, filename: str | None = None) -> str:
        is_installed = filename and Path(filename).is_relative_to(self._folder)
        return super().get_cache_key(name, filename) if is_installed else ""

    def get_source_checksum(self, source: str) -> str:
        return super().get_source_checksum(self._recipe + source)

    def dump_bytecode(self, bucket: Bucket) -> None:
        with suppress(OSError):
            if bucket.key:
                super().dump_bytecode(bucket)

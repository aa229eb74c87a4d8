"""A game's Python as top-level parts, and which of them a procedure can reach."""

from __future__ import annotations

import ast
import copy
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from ..loader import Project


class Part(NamedTuple):
    """A name that a module defines or imports. Any other statement is named by its line."""

    module: str
    name: str


class Module:
    def __init__(self, file: str, source: bytes) -> None:
        self.file = file  # from the game's folder
        self.source = source
        self.tree = ast.parse(source)
        self.statements: dict[str, list[ast.stmt]] = {}
        for statement in self.tree.body:
            for name in _defined_by(statement):
                self.statements.setdefault(name, []).append(statement)
        self.imports: dict[str, list[Part]] = {}  # the game's own, wherever they stand
        for node in ast.walk(self.tree) if b"from ." in source else ():
            if isinstance(node, ast.ImportFrom) and node.level:
                origin = ".".join([*file.split("/")[: -node.level], *filter(None, [node.module])])
                for alias in node.names:
                    part = Part(origin, alias.name)
                    self.imports.setdefault(alias.asname or alias.name, []).append(part)

    def keeping(self, names: set[str]) -> bytes:
        """Its source with only these parts. Comments and its docstring go with the others."""
        if names >= self.statements.keys():
            return self.source
        body = []
        for statement in self.tree.body[ast.get_docstring(self.tree) is not None :]:
            if names.intersection(_defined_by(statement)):
                if isinstance(statement, ast.ImportFrom) and statement.level:
                    statement = copy.copy(statement)
                    statement.names = [a for a in statement.names if (a.asname or a.name) in names]
                body.append(statement)
        return ast.unparse(ast.Module(body, [])).encode()


class GamePython:
    def __init__(self, files: tuple[tuple[str, bytes], ...]) -> None:
        self.modules: dict[str, Module] = {}
        for file, source in files:
            name = file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")
            self.modules[name] = Module(file, source)
        self._uses: dict[Part, set[Part]] = {}

    def statements(self, part: Part) -> list[ast.stmt]:
        module = self.modules.get(part.module)
        return module.statements.get(part.name, []) if module else []

    def reached_from(self, parts: Iterable[Part]) -> set[Part]:
        reached, waiting = set[Part](), list(parts)
        while waiting:
            if (part := waiting.pop()) not in reached and part.module in self.modules:
                reached.add(part)
                if part not in self._uses:
                    self._uses[part] = set(self._used_by(part))
                waiting += self._uses[part]
        return reached

    def files_without(self, gone: Iterable[str], kept: Iterable[str]) -> Mapping[str, bytes]:
        """The files that the `kept` procedures need, less what only the `gone` ones do."""
        theirs = self.reached_from(map(procedure_part, gone))
        ours, roots = set[Part](), set(map(procedure_part, kept))
        while not roots <= ours:
            ours = self.reached_from(roots) | roots
            imported = {above for part in ours for above in _with_packages(part.module)}
            roots = {
                Part(module, name)
                for module in imported & self.modules.keys()
                for name in self.modules[module].statements
                if Part(module, name) not in theirs
            } | ours
        imported = {above for part in ours for above in _with_packages(part.module)}
        return {
            module.file: module.keeping({part.name for part in ours if part.module == name})
            for name, module in self.modules.items()
            if name in imported
        }

    def named_in(self, module: str, node: ast.AST) -> Iterator[Part]:
        """The parts that some code of a module names."""
        own, dotted = self.modules[module], set[ast.AST]()
        for inner in ast.walk(node):
            if isinstance(inner, ast.Attribute) and isinstance(inner.value, ast.Name):
                for other in self._modules_called(module, inner.value.id):
                    dotted.add(inner.value)
                    yield Part(other, inner.attr)
            elif isinstance(inner, ast.Name):
                if inner.id in own.statements or inner.id in own.imports:
                    yield Part(module, inner.id)
                for other in () if inner in dotted else self._modules_called(module, inner.id):
                    yield from self._all_of(other)
                if "*" in own.imports:
                    yield from (Part(origin, inner.id) for origin, _ in own.imports["*"])

    def _used_by(self, part: Part) -> Iterator[Part]:
        for imported in self.modules[part.module].imports.get(part.name, ()):
            yield imported
            yield Part(".".join(filter(None, imported)), "")  # if it is a module
        for statement in self.statements(part):
            yield from self.named_in(part.module, statement)

    def _modules_called(self, module: str, name: str) -> list[str]:
        paths = (".".join(filter(None, one)) for one in self.modules[module].imports.get(name, ()))
        return [path for path in paths if path in self.modules]

    def _all_of(self, module: str) -> list[Part]:
        return [Part(module, name) for name in self.modules[module].statements]


_parsed = lru_cache(maxsize=16)(GamePython)


def python_of(project: Project, game: str) -> GamePython:
    folder, paths = project.python_folder(game), project.python[game]
    return _parsed(tuple((p.relative_to(folder).as_posix(), p.read_bytes()) for p in paths))


def procedure_part(procedure: str) -> Part:
    module, _, name = procedure.rpartition(".")
    return Part(module, name)


def _with_packages(module: str) -> Iterator[str]:
    while module:
        yield module
        module = module.rpartition(".")[0]


def _defined_by(statement: ast.stmt) -> list[str]:
    match statement:
        case ast.FunctionDef(name=name) | ast.ClassDef(name=name):
            return [name]
        case ast.Assign(targets=[ast.Name(id=name)]) | ast.AnnAssign(target=ast.Name(id=name)):
            return [name]
        case ast.Assign(targets=[ast.Tuple(elts=names)]):
            return [getattr(one, "id", f"line {statement.lineno}") for one in names]
        case (
            ast.Assign(targets=[ast.Subscript(value=ast.Name(id=name))])
            | ast.AugAssign(target=ast.Name(id=name))
            | ast.Expr(ast.Call(ast.Attribute(ast.Name(id=name), "append" | "extend" | "update")))
        ):
            return [name]
        case ast.ImportFrom(names=aliases) if statement.level:
            return [alias.asname or alias.name for alias in aliases]
        case _:
            return [f"line {statement.lineno}"]

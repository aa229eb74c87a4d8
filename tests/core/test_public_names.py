"""What docs/python.md and docs/tools.md promise to a game's author."""

from inspect import getdoc, getmembers, isclass, isfunction

import pytest

from rulebinder import core
from rulebinder.core import state
from rulebinder.core.data.items import Item, Items
from rulebinder.core.state.pools import Pool, Pools
from rulebinder.core.tools import request
from rulebinder.loader import Project

EXPORTED = """DiceError DiceSource FormulaError LimitError Line Record Request Roll Rules RulesError
    Run SeededDice ThrownDice ThrownDiceError ToolError chance_of_success odds roll slugify
    suggestion"""
MEMBERS = {
    "Run": """arrange change check choose dice draw entries entry formula lookup number numbers
        numbers_of offer outcome part pick picks roll row rows sample say share_dice sheet show
        spread step tell tool value_of values wanted words""",
    "Record": "displayed get high id is_gap items keys label low name raw text values",
    "Rules": "find odds result run",
}


def is_method(member):
    return isfunction(member) or isinstance(member, property)


def methods(name):
    members = vars(getattr(core, name)).items()
    return {k: v for k, v in members if k[0] != "_" and is_method(v)}


def test_the_core_exports_these_names_and_documents_each():
    assert sorted(core.__all__) == sorted(EXPORTED.split())
    assert [name for name in core.__all__ if not getattr(core, name).__doc__] == []
    assert request.Request is core.Request
    assert state.__all__ == ["Sheet", "new_sheets", "open_sheet", "sheet_json"]
    assert [name for name in state.__all__ if not getattr(state, name).__doc__] == []


@pytest.mark.parametrize("name", MEMBERS)
def test_a_class_has_these_methods(name):
    assert sorted(methods(name)) == MEMBERS[name].split()


def test_every_method_of_a_public_class_is_documented():
    handed = [state.Sheet, Project, Item, Items, Pool, Pools]
    classes = filter(isclass, [*(getattr(core, name) for name in core.__all__), *handed])
    members = [(one, *member) for one in classes for member in getmembers(one, is_method)]
    assert [(one, name) for one, name, it in members if name[0] != "_" and not getdoc(it)] == []
    assert all(one.__doc__ for one in (*handed, core.Record.__getitem__, state.Sheet.__getitem__))

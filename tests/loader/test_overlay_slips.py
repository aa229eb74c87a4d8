"""An overlay does what its author meant, or says why not."""

import pytest
from support import run

FIELDS = "n: integer;m: integer;skills: map of integer"
DATA = """
    things:
      axe: {name: Axe, n: 1, m: 2, skills: {Swim: 3}}
      rope: {name: Rope, n: 1, m: 2, stand_in: Lost.}
      torch: {name: Torch, text: Made up., stand_in: Lost.}
    tables:
      depths:
        key: Depth
        columns: [pace, note]
        rows: {Waist: [half, wet], Level 3: [a, b]}
      omens: {stand_in: Lost., roll: d2, rows: {1: a, 2: b}}
    tools:
      wash:
        stand_in: Lost.
        numbers: {clean: 10, dry: 2}
        inputs: {skill: {type: integer, default: 1}}
        values: {total: clean + dry + skill}
      soak: {values: {total: 'numbers("wash").clean'}}
"""


@pytest.fixture
def overlaid(load):
    return lambda overlay: load(DATA, FIELDS, {"overlays/test/a.yaml": overlay})


@pytest.mark.parametrize(
    ("kind", "entry", "change", "stays"),
    [
        ("things", "rope", "aliases: [cord]", True),
        ("things", "rope", "text: Hemp., page: 3", True),
        ("things", "rope", "n: 5", True),
        ("things", "rope", "n: 5, m: 6", False),
        ("things", "rope", "stand_in: (remove)", False),
        ("things", "torch", "name: Brand", True),
        ("things", "torch", "text: The book's.", False),
        ("tables", "omens", "aliases: [signs]", True),
        ("tools", "wash", "aliases: [rinse]", True),
        ("tools", "wash", "numbers: {clean: 12}", True),
        ("tools", "wash", "numbers: {clean: 12, dry: 3}", False),
    ],
)
def test_a_stand_ins_mark_goes_only_with_all_that_it_made_up(overlaid, kind, entry, change, stays):
    project = overlaid(f"{kind}: {{{entry}: {{{change}}}}}")
    assert project.problems == []
    assert bool(project.games["test"].entries[kind][entry].marks) is stays


@pytest.mark.parametrize(
    ("overlay", "meant", "severity"),
    [
        ("tools: {wash: {numbers: {claen: 12}}}", "clean", "error"),
        ("things: {axe: {skils: (remove)}}", "skills", "error"),
        ("things: {axe: {skils: {Swim: 1}}}", "skills", "error"),
        ("tables: {depths: {rows: {Wiast: (remove)}}}", "Waist", "error"),
        ("tables: {depths: {rows: {Waist: {pase: (remove)}}}}", "pace", "error"),
        ("tables: {depths: {rows: {Wiast: {pace: slow}}}}", "Waist", "warning"),
        ("things: {axe: {skills: {Swmi: 4}}}", "Swim", "warning"),
        ("things: {ropes: {name: Rope}}", "rope", "warning"),
        ("tools: {wash: {inputs: {skil: {default: 2}}}}", "skill", "warning"),
        ("tools: {wash: {values: {totl: 3}}}", "total", "warning"),
        ("kinds: {thigs: {name: Gear}}", "things", "warning"),
    ],
)
def test_a_misspelt_key_gets_a_suggestion(overlaid, overlay, meant, severity):
    (problem,) = overlaid(overlay).problems
    assert f'Did you mean "{meant}"' in problem.message
    assert (problem.file, problem.severity) == ("overlays/test/a.yaml", severity)


@pytest.mark.parametrize(
    "overlay",
    [
        "tools: {wash: {numbers: {cleaner: 3}, values: {total: cleaner}}}",
        "tables: {depths: {rows: {Level 4: [c, d], Neck: [e, f]}}}",
        "tables: {depths: {rows: {Wrist: [c, d], Waist: (gap)}}}",
        "things: {axe: {skills: {Hide: 2, Swim: (remove)}}}",
    ],
)
def test_a_real_addition_passes(overlaid, overlay):
    assert overlaid(overlay).problems == []


def test_a_result_names_an_overlay_whose_number_it_read(overlaid):
    result = run(overlaid("tools: {wash: {numbers: {clean: 12}}}").checked(), "test/soak")
    assert [(mark["type"], mark["text"]) for mark in result["marks"]] == [
        ("stand_in", "Wash"),
        ("overlay", "Wash (A)"),
    ]

import pytest

BOMB = "a: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{b}: &{b} [{', '.join(['*' + a] * 9)}]\n" for a, b in zip("abcdefgh", "bcdefghi", strict=True)
)


def thing(line):
    return f"things:\n  a:\n    name: Axe\n    {line}\n"


def table(roll, *rows):
    return f"tables:\n  t:\n    roll: {roll}\n    rows:\n" + "".join(f"      {r}\n" for r in rows)


@pytest.mark.parametrize(
    ("data", "place", "words"),
    [
        (thing("text: See [[Axx]]."), (4, 15), 'Did you mean "Axe"'),
        (thing("txt: x"), (4, 5), 'Did you mean "text"'),
        (thing("n: many"), (4, 8), "whole number"),
        (thing("text: [[Axe]] is sharp"), (4, 11), "quotes"),
        (thing("text: ![[Axe]]"), (4, 11), "quotes"),
        (thing("text: *Sharp* edge"), (4, 11), "quotes"),
        (thing("text: Note: sharp"), (4, 15), "quotes"),
        (thing("text: See [[Axe > weight]]"), (4, 15), 'no "weight"'),
        (thing("text: '![x](../../../etc/passwd)'"), (4, 17), "no image"),
        (thing("aliases: [1:30]"), (4, 16), "quotes"),
        (thing("name: Twice"), (4, 5), "on line 3 and on line 4"),
        ("things: {a: {n: 1,000}}", (1, 19), "comma"),
        ("things:\n\ta: {}", (2, 1), "tabs"),
        ("thing: {}", (1, 1), 'Did you mean "things"'),
        ("things: {../../out: {}}", (1, 10), "can't be an id"),
        ("things: {a: {was: [b]}, b: {}}", (1, 10), "belongs to B"),
        ("things: {a: {name: X}, b: {name: X, text: '[[X]]'}}", (1, 44), "[[things/a]] or"),
        (table("1d10", *(f"{n}: x" for n in range(1, 18))), (15, 7), "11, 12, 13, 14, 15, 16, 17"),
        (table("d33", "1-5: x", "1-33: y"), (6, 7), '"1-5" and "1-33"'),
        (table("2d6", "2-5: x", "9+: y"), (3, 11), "6-8"),
        (table("d3", "1-2: x", "3: y", "3: z"), (7, 7), "on line 6 and on line 7"),
        (table("d2", "1: Roll again", "2: Roll twice"), (2, 3), "never ends"),
        (table("d", "1: x"), (3, 12), "sides"),
        ("tools: {t: {values: {a: 1 + bb}}}", (1, 29), '"bb" is no input'),
        ("tools: {t: {values: {a: 1}, examples: [{expect: {a: 2}}]}}", (1, 40), "gives 1"),
        ("tools: {t: {procedure: m.f}}", (1, 9), "names no folder"),
        ("a: " + "[" * 100_000, (1, 33), "nesting"),
        (BOMB, (6, 8), "aliases"),
        ("things: {a: {name: Caf\xe9}}".encode("cp1252"), (1, 1), "UTF-8"),
    ],
    ids=lambda value: value[-30:] if isinstance(value, str) else "",
)
def test_each_problem_has_its_place_and_a_fix(load, data, place, words):
    (problem,) = load(data).problems
    assert words in problem.message
    assert problem[:4] == ("data/test/data.yaml", *place, "error")


@pytest.mark.parametrize("text", ["See [[Axe.", "See [[Axe] and [[Axe]]."])
def test_an_unclosed_link_gets_a_warning(load, text):
    (problem,) = load(thing(f"text: {text}")).problems
    assert problem[1:] == (4, 15, "warning", 'This link isn\'t closed. End it with "]]".')


@pytest.mark.parametrize("text", ["Type `[[Axe`.", "See [[1] here](https://a.example)."])
def test_brackets_in_code_or_in_a_web_link_are_no_link(load, text):
    assert list(load(thing(f"text: {text}")).problems) == []


def test_all_problems_come_in_one_run(load):
    files = {"content/test/a.md": "# A\n\nSee [[Nowhere]].\n"}
    problems = load("things: {a: {n: x, text: '[[b]]'}}", files=files).problems
    assert [(p.file[:4], p.line) for p in problems] == [("cont", 3), ("data", 1), ("data", 1)]


def test_a_computed_field_must_agree_with_the_book(load):
    fields = "parts: map of integer;n: {type: integer, formula: sum(parts)}"
    (problem,) = load("things: {a: {n: 4, parts: {x: 1, y: 2}}}", fields).problems
    assert "gives 3" in problem.message


def test_a_fault_in_a_games_python_names_its_line(load):
    files = {
        "mkdocs.yml": "plugins: [{rulebinder: {games: py}}]",
        "py/test/m.py": "def f(run):\n    1 / 0\n",
    }
    project = load("tools: {t: {procedure: m.f, examples: [{expect: {a: 1}}]}}", files=files)
    assert [(p.file, p.line) for p in project.problems] == [("py/test/m.py", 2)]


def test_a_newer_format_is_refused(load):
    (problem,) = load(files={"data/test/game.yaml": "format: 2\nname: X"}).problems
    assert "reads format 1" in problem.message


@pytest.mark.parametrize(
    ("formula", "cause"),
    [("min(5000, 1,000)", "thousands with no comma"), ("name * 3", "Expected a number")],
)
def test_a_formula_that_would_mislead_or_fail_is_named(load, formula, cause):
    project = load(f'tools: {{t: {{values: {{name: {{say: Ri}}, n: "{formula}"}}}}}}')
    assert cause in project.errors[0].message

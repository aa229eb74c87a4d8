"""An author's questions and thesaurus, in search/<game>/."""

import pytest

THINGS = "things:\n  rope: {name: Rope}\n  lamp: {name: Old Lamp}\n"
CHAPTER = {"content/test/travel.md": "# Travel\n\n## Deep water\n\nSwim.\n"}


def hints_file(text):
    return {"search/test/hints.yaml": f"format: 1\n{text}"}


def test_questions_reach_entries_headings_and_lists_from_several_files(load):
    first = "questions:\n  rope: Can I climb?\n  Travel#Deep water: Do I sink?\n  things: Gear?\n"
    second = "format: 1\nquestions: {things/rope: [How long]}\nthesaurus: {Lamp: [torch]}"
    files = CHAPTER | hints_file(first) | {"search/test/more/b.yml": second}
    hints = load(THINGS, files=files).checked().hints["test"]
    assert hints.questions == {
        "test/things/rope": ("Can I climb?", "How long"),
        "test/chapters/travel#deep-water": ("Do I sink?",),
        "test/things": ("Gear?",),
    }
    assert hints.thesaurus == {"Lamp": ("torch",)}


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("questions:\n  Roep: Why?", 3, 'Did you mean "Rope"?'),
        ("questions:\n  Travel#Deep waters: Why?", 3, 'Did you mean "Deep water"?'),
        ("question:\n  Rope: Why?", 2, 'Did you mean "questions"?'),
        ("thesaurus: [rope, cord]", 2, "Expected each term"),
    ],
)
def test_a_mistake_is_reported_at_its_line(load, text, line, message):
    [problem] = load(THINGS, files=CHAPTER | hints_file(text)).errors
    assert (problem.file, problem.line) == ("search/test/hints.yaml", line)
    assert message in problem.message


def test_questions_follow_what_an_overlay_renames_and_go_with_what_it_removes(load):
    overlay = {"overlays/test/house.yaml": "things: {rope: (remove), lamp: {name: Lantern}}"}
    files = overlay | hints_file("questions: {Rope: Climb, Old Lamp: Light}")
    hints = load(THINGS, files=files).checked().hints["test"]
    assert hints.questions == {"test/things/lamp": ("Light",)}


def test_a_new_question_leaves_the_games_version_alone(load):
    before = load(THINGS).games["test"].version
    assert load(THINGS, files=hints_file("questions: {Rope: Why}")).games["test"].version == before


def test_a_folder_for_no_game_is_pointed_out(load):
    [problem] = load(THINGS, files={"search/tset/words.yaml": "format: 1"}).problems
    assert (problem.file, problem.severity) == ("search/tset", "warning")
    assert 'Did you mean "test"?' in problem.message

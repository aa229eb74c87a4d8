import shlex

import pytest
from support import MARSH, command, write


def test_roll_and_odds_need_no_project(tmp_path):
    assert command(tmp_path, "roll", "2d20kh1+5", "--dice", "18,9", "--json")["total"] == 23
    assert -12 <= command(tmp_path, "roll", "-2d6", "--json")["total"] <= -2
    answer = command(tmp_path, "odds", "3d6", "--json")
    assert (answer["exact"], answer["odds"]["3"]) == (True, "1/216")
    assert "  2d6+?\n      ^" in command(tmp_path, "roll", "2d6+?", expect=1)


def test_run():
    result = command(MARSH, "run", "marsh/wade", "Skill=12", "--dice", "3,4,4", "--json")
    assert result["values"]["outcome"] == "success"
    assert command(MARSH, "run", "marsh/wade", "--odds", "--json")["odds"]["sunk"] == "1/216"
    assert command(MARSH, "run", "marsh/marsh-omens", "--odds", "--json")["odds"]["9"] == "1/9"


def test_a_next_step_is_given_as_a_command_that_runs(tmp_path):
    rules = """
        tools:
          hit:
            values: {damage: d6}
            next: {Wound: {tool: wound, inputs: {damage: damage, place: '"left arm"'}}}
          wound:
            inputs: {damage: integer, place: text}
            values: {left: 9 - damage}
            say: The {place} has {left} left
    """
    write(tmp_path, {"data/duel/game.yaml": "{format: 1, name: Duel}", "data/duel/a.yaml": rules})
    said = command(tmp_path, "run", "duel/hit", "--dice", "4")
    step = said.partition("Next: Wound: rulebinder ")[2].splitlines()[0]
    assert "The left arm has 5 left" in command(tmp_path, *shlex.split(step))


def test_a_link_runs():
    made = command(MARSH, "run", "marsh/stranger", "--reroll", "luck", "nerve=4", "--json")
    assert command(MARSH, "run", f"https://example.com/x/{made['link']}", "--json") == made


@pytest.mark.parametrize(
    ("words", "status"),
    [
        ("run marsh/nothing", 1),
        ("run nowhere/wade", 1),
        ("run marsh/wade skill=x", 1),
        ("odds 9999999d999999999", 1),
        ("export nowhere", 1),
        ("run marsh/wade skill", 2),
        ("roll", 2),
        ("roll d6 --sed 1", 2),
        ("export marsh --format pdf", 2),
    ],
)
def test_exit_status(words, status):
    assert command(MARSH, *words.split(), expect=status).strip()


def test_check_outside_a_project(tmp_path):
    (problem,) = command(tmp_path, "check", "--json", expect=1)["problems"]
    assert list(problem) == ["file", "line", "column", "severity", "message"]

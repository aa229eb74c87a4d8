"""A # that would cut text short is an error, and an ordinary comment is not."""

import pytest

FIELDS = "n: integer;d: dice;size: choice of Small, Large;note: text"


@pytest.mark.parametrize(
    "line",
    [
        "text: The # of dice equals your Grit.",
        "text: # of dice equals your Grit.",
        "name: Room #3",
        "note: Use key # 4",
        "size: Large #2",
        "text: No # of dice is too many",
        "source: Dragon #42",
        "aliases:\n      - Agent #9",
    ],
)
def test_a_hash_in_text_is_an_error(load, line):
    (problem,) = load(f"things:\n  a:\n    {line}\n", FIELDS).problems
    assert problem.severity == "error"
    assert "in quotes" in problem.message


def test_a_hash_in_a_row_is_an_error(load):
    (problem,) = load("tables:\n  t:\n    rows:\n      - The # of rats\n").problems
    assert problem[1:4] == (4, 13, "error")


def test_comments_that_lose_nothing_still_load(load):
    data = """\
        things: # all of them
          a: # the first
            text: Cold  # a comment
            summary: "The # of dice" # quoted
            n: 3 # note
            d: 2d6 #note
            size: Large # note
            note: 12 # note
            page: 8-9 # note
            ruling: | # note
              The # stays.
        tools:
          t:
            values:
              a: 1 + 2 # note
    """
    project = load(data, FIELDS)
    assert project.problems == []
    entry = project.games["test"].entries["things"]["a"]
    assert (entry.text, entry.summary, entry.fields["n"]) == ("Cold", "The # of dice", 3)

"""A list's columns sort by amount."""

import pytest

from rulebinder.core.base.model import Field
from rulebinder.core.base.values import Choice
from rulebinder.site.lists import sort_key


@pytest.mark.parametrize(
    "rising",
    [
        ["5¢", "$0.50 to $1", "$2", "$850 to $1,000", "$1,200", "about $12,000", "$1.5 million"],
        ["8 cp", "2 sp", "1 gp", "1d4 gp", "**20** gp", "3 pp", "1 200 gp", "2d6 x 1,000 gp"],
        ["1/8", "¼", "1/2", "0,75", "1", "1½", "2 1/4", "11/2", "10+", "1.200,5", "1,000,000"],
        ["−10%", "-2", "+1", "+3"],
        ["6 in", "2 ft", "1 yard", "10-foot cone", "1 mile"],
        ["500 g", "2 kg"],
        ["1 round", "10 minutes", "1 hour", "2-3 days", "1 week"],
    ],
)
def test_text_sorts_by_the_amount_that_it_starts_with(rising):
    keys = [float(sort_key(text, Field("cost", "Cost"))) for text in rising]
    assert keys == sorted(set(keys))


@pytest.mark.parametrize("text", ["Varies", "Level 3", "-", "", "Dagger (d6)"])
def test_other_text_has_no_key(text):
    assert sort_key(text, Field("cost", "Cost")) == ""


def test_choices_keep_their_order_unless_all_are_amounts():
    def keys(*labels):
        field = Field("a", "A", "choice", options=tuple(map(Choice, labels)))
        return [sort_key(option, field) for option in field.options]

    assert keys("Touch", "30 ft", "Sight") == ["0", "1", "2"]
    assert keys("10 gp", "2 gp") == ["10", "2"]

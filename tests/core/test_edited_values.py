import pytest

from rulebinder.core.data.amounts import read_value


@pytest.mark.parametrize(
    ("text", "number", "by", "stepped"),
    [
        ("7", 7, -1, "6"),
        ("1½", 1.5, 1, "2.5"),
        ("12,500 BUCs", 12500, 1, "12,501 BUCs"),
        ("$0", 0, -1, "-$1"),
        ("-$1", -1, 2, "$1"),
        ("$2.50", 2.5, 1, "$3.50"),
        ("45%", 45, 1, "46%"),
        ("+2", 2, -2, "+0"),
        ("−3 to hit", -3, 1, "-2 to hit"),
    ],
)
def test_an_amount_steps_as_it_was_written(text, number, by, stepped):
    assert (read_value(text)["number"], read_value(text)["value"]) == (number, [{"text": text}])
    assert read_value(text, by)["value"] == [{"text": stepped}]
    assert read_value(stepped)["number"] == number + by


@pytest.mark.parametrize("text", ["d6", "2d6", "d%", "9/12", "43+5", "3rd", "B2", "5′ 10″", ""])
def test_anything_else_stays_as_typed(text):
    read = read_value(text, 1)
    assert "number" not in read
    assert read["typed"] == "".join(span["text"] for span in read["value"]) == text


def test_a_modifier_keeps_its_sign_on_the_way_back_up():
    assert read_value("-1", 2, "+")["value"] == [{"text": "+1"}]

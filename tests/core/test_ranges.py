import pytest

from rulebinder.core.base.ranges import parse_range


@pytest.mark.parametrize(
    ("key", "low", "high"),
    [
        ("-3--1", -3, -1),
        ("−3–−1", -3, -1),
        ("-3 - -1", -3, -1),
        ("-3 to -1", -3, -1),
        ("-3-1", -3, 1),
        ("-3 -- 1", -3, 1),
        ("3--5", 3, 5),
    ],
)
def test_a_second_dash_is_a_sign_only_after_a_negative_number(key, low, high):
    assert parse_range(key) == ((low, high),)

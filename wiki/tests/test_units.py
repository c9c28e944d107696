"""The filters that put a measure in a player's units."""

import pytest

from generator.articles import JINJA


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("30 | as_time", "1 second (30 frames)"),
        ("200 | as_time", "6.7 seconds (200 frames)"),
        ("23 | as_distance", "1.4 tiles (23 pixels)"),
        ("1 | as_speed", "1.9 tiles a second (1 pixel a frame)"),
        ("6 | tiles_a_second", "11.3"),
        ("'1 in 12' | percent", "8%"),
        ("'0 in 1' | percent", "never"),
    ],
)
def test_a_filter(written: str, shown: str) -> None:
    assert JINJA.from_string("{{ " + written + " }}").render() == shown

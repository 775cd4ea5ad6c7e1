"""The rivals' lines."""

from itertools import product

from mdapp.core.seats import Colour
from mdapp.ui.cast.expression import Mood
from mdapp.ui.cast.remarks import unsaid_lines
from mdapp.ui.i18n.text import tr_phrase

SPOKEN = (Mood.DELIGHTED, Mood.DISMAYED, Mood.SMUG)


def test_each_rival_has_three_short_lines_of_its_own_for_a_mood(qapp):
    lines = {
        tr_phrase(line)
        for colour, mood in product(Colour, SPOKEN)
        for _, line in unsaid_lines(colour, mood, ())
    }
    assert len(lines) == 54
    assert all(1 <= len(line.split()) <= 6 for line in lines)


def test_nothing_is_said_in_another_mood():
    assert not any(
        unsaid_lines(colour, mood, ()) for colour, mood in product(Colour, set(Mood) - set(SPOKEN))
    )

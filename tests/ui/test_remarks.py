"""The rivals' lines."""

from itertools import product

from mdapp.core.seats import Character, Colour, Level, Seat
from mdapp.ui.cast.expression import Mood
from mdapp.ui.cast.remarks import unsaid_lines
from mdapp.ui.i18n.text import tr_phrase

SPOKEN = (Mood.DELIGHTED, Mood.DISMAYED, Mood.SMUG)
SPEAKERS = [
    *(Seat(name="", colour=colour, bot=Level.EASY) for colour in Colour),
    *(Seat(name="", colour=Colour.RED, bot=Level.EASY, rival=each) for each in Character),
]


def test_each_computer_has_short_lines_of_its_own_for_a_mood(qapp):
    lines = {
        tr_phrase(line)
        for seat, mood in product(SPEAKERS, SPOKEN)
        for _, line in unsaid_lines(seat, mood, ())
    }
    assert len(lines) == 3 * (3 * len(Colour) + len(Character))
    assert all(1 <= len(line.split()) <= 7 for line in lines)


def test_nothing_is_said_in_another_mood():
    assert not any(unsaid_lines(seat, mood, ()) for seat, mood in product(SPEAKERS, set(Mood) - set(SPOKEN)))

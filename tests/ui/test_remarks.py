"""The rivals' lines."""

from itertools import product

from mdapp.core.seats import Colour
from mdapp.ui.cast.expression import Mood
from mdapp.ui.cast.remarks import Remarks

SPOKEN = (Mood.DELIGHTED, Mood.DISMAYED, Mood.SMUG)


def all_lines(remarks):
    return [remarks.next_for(colour, mood) for colour, mood, _ in product(Colour, SPOKEN, range(3))]


def test_a_rival_has_three_short_lines_of_its_own_for_a_mood_and_then_keeps_quiet(qapp):
    remarks = Remarks(1)
    lines = all_lines(remarks)
    assert len(set(lines)) == 54
    assert all(1 <= len(line.split()) <= 6 for line in lines)
    assert set(all_lines(remarks)) == {""}


def test_nothing_is_said_in_another_mood(qapp):
    assert {
        Remarks(1).next_for(colour, mood) for colour, mood in product(Colour, set(Mood) - set(SPOKEN))
    } == {""}


def test_the_seed_decides_which_line_comes_first(qapp):
    assert all_lines(Remarks(7)) == all_lines(Remarks(7))
    assert {Remarks(seed).next_for(Colour.GREEN, Mood.DISMAYED) for seed in range(30)} == {
        "Oh. Splat.",
        "I want my mud blanket.",
        "Oops. I was watching a fly.",
    }

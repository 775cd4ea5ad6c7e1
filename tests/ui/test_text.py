import pytest

from mdapp.core.seats import Seat
from mdapp.ui.i18n.text import display_name


@pytest.mark.parametrize(
    ("name", "is_isolated"),
    [("Jürgen", False), ("Оля", False), ("魔女", False), ("נועה", True), ("ليلى", True), ("a\u202eb", True)],
)
def test_only_a_name_that_could_turn_its_sentence_round_is_set_apart(name, is_isolated):
    assert display_name(Seat(name=name, colour="red")) == (f"\u2068{name}\u2069" if is_isolated else name)

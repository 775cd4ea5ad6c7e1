import pytest
from PySide6.QtGui import QFontMetrics

from mdapp.core.seats import Seat
from mdapp.ui.i18n.text import display_name
from mdapp.ui.widgets.label import ElidedLabel, Label


@pytest.mark.parametrize(
    ("name", "is_isolated"),
    [("Jürgen", False), ("Оля", False), ("魔女", False), ("נועה", True), ("ليلى", True), ("a\u202eb", True)],
)
def test_only_a_name_that_could_turn_its_sentence_round_is_set_apart(name, is_isolated):
    assert display_name(Seat(name=name, colour="red")) == (f"\u2068{name}\u2069" if is_isolated else name)


@pytest.mark.parametrize("kind", [Label, ElidedLabel])
def test_a_label_has_room_for_the_accent_on_a_capital(qtbot, kind):
    label = kind("Élodie", "muted")
    qtbot.addWidget(label)
    metrics = QFontMetrics(label.font())
    assert label.contentsMargins().top() + metrics.ascent() >= -metrics.tightBoundingRect("É").top()

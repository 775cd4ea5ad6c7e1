"""A question that is answered by pressing one of a few picture cards."""

from collections.abc import Sequence

from PySide6.QtWidgets import QSizePolicy, QWidget

from mdapp.app.widgets import dialogs
from mdapp.app.widgets.message_card import Answer
from mdapp.ui.i18n.text import translate
from mdapp.ui.widgets.button import Button


def ask_with_cards(
    parent: QWidget, question: str, cards: Sequence[Answer], focus: int, picture: QWidget | None = None
) -> None:
    """Show the cards and a Cancel button. The card at index `focus` is ready to be pressed."""
    cancel = Button(translate("Window", "Cancel"))
    cancel.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)  # not as tall as a card
    dialogs.show_choices(parent, question, [*cards, (cancel, None)], focus, picture)

"""A question that is answered by pressing one of a few picture cards."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from PySide6.QtWidgets import QSizePolicy, QWidget

from mdapp.app.widgets import dialogs
from mdapp.app.widgets.message_card import Answer
from mdapp.app.widgets.player_tiles import player_tile
from mdapp.core.seats import Seat
from mdapp.ui.i18n.text import translate
from mdapp.ui.widgets.button import Button

AVATAR_SIZE = 76


def ask_with_cards(
    parent: QWidget, question: str, cards: Sequence[Answer], focus: int, picture: QWidget | None = None
) -> None:
    """Show the cards and a Cancel button. The card at index `focus` is ready to be pressed."""
    dialogs.show_choices(parent, question, [*cards, cancel_answer()], focus, picture)


def player_answers(players: Iterable[Seat], then: Callable[[Seat], object]) -> list[Answer]:
    return [(player_tile(player, tuple, AVATAR_SIZE), partial(then, player)) for player in players]


def cancel_answer() -> Answer:
    button = Button(translate("Window", "Cancel"))
    button.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)  # not as tall as a tile
    return button, None

"""The picture card of a variant, and the owl's offer of a lesson."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from mdapp.app import routes
from mdapp.core.game import Game
from mdapp.core.seats import Seats
from mdapp.storage.household.players import Players
from mdapp.ui.contract.setup import Variant
from mdapp.ui.i18n.text import display_name, join_list, tr_phrase, translate
from mdapp.ui.style.theme import TextRole
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import Label, SpeechBubble
from mdapp.ui.widgets.layout import row
from mdapp.ui.widgets.tile import Tile


def variant_card(
    variant: Variant, width: int, *lines: tuple[str, TextRole], act: Callable[[], object]
) -> Tile:
    """Return a card with the variant's picture above the lines, each of which is a text and its role."""
    labels = (Label(text, role, centred=True) for text, role in lines)
    picture = Illustration.from_backdrop(variant.picture, width, round(width * 0.56))
    return Tile(picture, *labels, act=act, width=width + 14)


class LessonOffer(QWidget):
    """A banner that offers a lesson. It's visible only while a seated player has never played the game."""

    route_requested = Signal(object)  # a `routes.Request`

    def __init__(self) -> None:
        super().__init__()
        self._owl, self._words = Illustration.of("home/lesson", 48, 48), SpeechBubble()
        self._accept = Button(translate("Lesson", "Show me how"))
        self.setLayout(row(self._owl, self._words, self._accept, spacing=6))

    def show_if_anyone_is_new(self, game: Game | None, seats: Seats, players: Players) -> None:
        """Show the offer to the people in these seats who are new to the game, or hide it if none is."""
        learners = tuple(
            seat for seat in seats if game and seat.is_person and not players.knows(seat, game.key)
        )
        self.setVisible(bool(game and learners))
        if game and learners:
            if len(learners) < 3:
                words = translate("Lesson", "{game} is new to {names}.")
            else:
                words = translate("Lesson", "{game} is new to {count} of you.")
            names = join_list(display_name(seat, 12) for seat in learners)
            self._words.setText(words.format(game=tr_phrase(game.title), names=names, count=len(learners)))
            self._accept.setAccessibleDescription(self._words.text())
            self._accept.act = lambda: self.route_requested.emit(routes.Lesson(game, learners=learners))

    def set_compact(self, is_compact: bool) -> None:
        """Show the button alone, where there is little room."""
        self._owl.setVisible(not is_compact)
        self._words.setVisible(not is_compact)

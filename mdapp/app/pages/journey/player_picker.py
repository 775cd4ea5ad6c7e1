"""The tag that shows whose stars these are, and lets somebody else take over."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter

from mdapp.app import routes
from mdapp.app.journey_controller import JourneyController
from mdapp.app.widgets import dialogs, lineup
from mdapp.app.widgets.card_question import AVATAR_SIZE, cancel_answer, player_answers
from mdapp.app.widgets.page import BackdropPage
from mdapp.app.widgets.player_tiles import new_player_tile
from mdapp.app.widgets.stars import star_count_text
from mdapp.core.phrases import phrase
from mdapp.core.seats import AVATAR_STARS, Seat
from mdapp.ui.i18n.punctuation import join_sentences, labelled
from mdapp.ui.i18n.text import display_name, tr_phrase, translate
from mdapp.ui.widgets.avatars import paint_avatar
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import ElidedLabel
from mdapp.ui.widgets.tile import Tile

SIZE = 54  # of the avatar on the tag


class PlayerPicker(Tile):
    player_selected = Signal()

    def __init__(self, page: BackdropPage) -> None:
        self._page, self._journey = page, JourneyController(page.services)
        self._name, self._stars = ElidedLabel(role="name"), ElidedLabel(role="quip")
        avatar = Illustration(SIZE, SIZE, self._paint_avatar)
        super().__init__(avatar, self._name, self._stars, act=self._ask, width=220, across=True)
        #: A button.
        self.setAccessibleName(translate("Journey", "Change player"))
        page.services.household_model.player_edited.connect(self._on_player_edited)
        self._show_player()

    def _paint_avatar(self, painter: QPainter) -> None:
        paint_avatar(painter, self._player, QRectF(0, 0, SIZE, SIZE))

    def _show_player(self) -> None:
        self._player = self._journey.current_player
        stars = self._journey.player_progress(self._player).total_stars
        self._name.set_full_text(self._player.name)
        self._stars.set_full_text(star_count_text(stars))
        words = labelled(display_name(self._player), star_count_text(stars))
        if wanted := next((count for count in AVATAR_STARS.values() if count > stars), None):
            goal = phrase("Journey", "You get a new avatar at %n stars!").fill(wanted)
            words = join_sentences(words, tr_phrase(goal))
        self.setAccessibleDescription(words)
        self.update()

    def _ask(self) -> None:
        players = self._page.services.household.players
        add = self._page.link(routes.EditPlayer(lineup.new_player_seat(players)))
        answers = [
            *player_answers(players.active, self._select_player),
            (new_player_tile(add, AVATAR_SIZE), add),
        ]
        #: Asks who is at the table.
        question = translate("Journey", "Who's playing?")
        dialogs.show_choices(
            self, f"{self.accessibleDescription()}\n{question}", [*answers, cancel_answer()], 0
        )

    def _on_player_edited(self, _before: Seat, after: Seat) -> None:
        self._select_player(after)

    def _select_player(self, seat: Seat) -> None:
        self._journey.select_player(seat)
        self._show_player()
        self.player_selected.emit()

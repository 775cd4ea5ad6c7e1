"""Lets the seats of a live game change hands."""

from functools import partial

from PySide6.QtCore import QObject

from mdapp.app import routes
from mdapp.app.modes.mode import Mode
from mdapp.app.widgets.card_question import ask_with_cards
from mdapp.app.widgets.levels import level_tile
from mdapp.app.widgets.message_card import Answer
from mdapp.app.widgets.player_tiles import player_tile
from mdapp.core.seats import COMPUTER_LEVELS, Level, Seat
from mdapp.ui.i18n.text import (
    computer_name,
    display_name,
    level_name,
    translate,
)
from mdapp.ui.widgets.avatars import avatar_widget
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.tile import Tile

TILE_WIDTH, TILE_PICTURE = 112, 64


class SeatHandover(QObject):
    """Asks who is to play a seat, when its portrait is pressed or from the pause menu."""

    def __init__(self, mode: Mode, warning: str) -> None:
        super().__init__(mode)
        self._session, self._match, self._requested = mode.session, mode.match, mode.requested
        self._frame, self._warning = mode.frame, warning
        mode.frame.players.pressed.connect(self._ask_who_plays)
        mode.services.household_model.player_picked.connect(self._give_to_player)

    def ask_which_seat(self) -> None:
        answers: list[Answer] = [
            (player_tile(player, tuple, TILE_PICTURE), partial(self._ask_who_plays, seat))
            for seat, player in enumerate(self._match.seats)
        ]
        ask_with_cards(self._frame, translate("Table", "Who wants to stop playing?"), answers, -1)

    def _ask_who_plays(self, seat: int) -> None:
        if self._match.is_over:
            return
        player = self._match.seats[seat]
        person = Tile(
            Illustration.of("home/players", TILE_PICTURE, TILE_PICTURE),
            Label(
                translate("Players", "Somebody else…") if player.is_person else level_name(None),
                "strong",
                centred=True,
            ),
            act=tuple,
            width=TILE_WIDTH,
        )
        answers: list[Answer] = [(person, partial(self._ask_who, seat))]
        for level in COMPUTER_LEVELS:
            tile = level_tile(level, is_chosen=level == player.bot)
            tile.setAccessibleName(level_name(level))
            answers.append((tile, partial(self._give_to_computer, seat, level)))
        question = translate("Table", "Who plays for {name}?").format(name=display_name(player))
        ask_with_cards(
            self._frame, f"{question} {self._warning}".strip(), answers, -1, avatar_widget(player, 72)
        )

    def _give_to_computer(self, seat: int, level: Level) -> None:
        now, first = self._match.seats[seat], self._match.seats_at(0)[seat]
        # A host or a rival who comes back is called as before.
        name = next((each.name for each in (now, first) if each.bot), computer_name(now.colour))
        if level != now.bot:
            self._session.hand_over(seat, Seat(name=name, colour=now.colour, bot=level))

    def _ask_who(self, seat: int) -> None:
        self._requested.emit(routes.PickPlayer(self._match.seats[seat], self._match.seats))

    def _give_to_player(self, taken: Seat, player: Seat) -> None:
        colours = [seat.colour for seat in self._match.seats]
        self._session.hand_over(colours.index(taken.colour), player)

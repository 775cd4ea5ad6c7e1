"""The sheet on which people pair up, arrive and leave: before a game, or in the middle of one."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mdapp.app import routes
from mdapp.app.routes import SeatChange
from mdapp.app.services import AppServices
from mdapp.app.widgets import lineup
from mdapp.app.widgets.gamepad_owners import take_seat_binding
from mdapp.app.widgets.levels import level_tile
from mdapp.app.widgets.player_tiles import new_player_tile, player_tile, portrait_tile
from mdapp.app.widgets.seat_cards import Campfire, EmptySeatCard, SeatCard
from mdapp.app.widgets.sheet import Sheet
from mdapp.core.seats import COMPUTER_LEVELS, Level, Seat, Seats, people_at
from mdapp.ui.gamepad.bindings import GamepadBinding
from mdapp.ui.i18n.punctuation import join_labels
from mdapp.ui.i18n.text import computer_name, display_name, handover_text, level_name, tr_phrase, translate
from mdapp.ui.input.stray_press import AFTER_A_CLICK
from mdapp.ui.style import art
from mdapp.ui.widgets.avatars import avatar_widget, paint_avatar
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.heading import Heading
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import Label, MessageLabel
from mdapp.ui.widgets.layout import STRETCH, clear_layout, column
from mdapp.ui.widgets.tile import Tile

# In units.
WIDTH, TABLE_WIDTH, ASKING_WIDTH, FIGURE_SIZE = 1240, 400, 470, 140
AVATAR_SIZE, MOVER_SIZE, CARD_WIDTH, PICTURE_SIZE = 76, 56, 106, 56


class WhoIsPlayingSheet(Sheet):
    """The table round a fire, beside what can happen to the seat that is lit. It answers as it closes."""

    def __init__(self, page: QWidget, services: AppServices, route: routes.WhoIsPlaying) -> None:
        self._services, self._players, self._route = services, services.household.players, route
        self._campfire = Campfire(figure_size=FIGURE_SIZE)
        self._changes = FlowLayout(align=Align.AlignJustify, spacing=4)
        self._question, self._answers = Heading(), FlowLayout(spacing=4)
        self._movers_label, self._movers = Label(role="muted", centred=True), FlowLayout(spacing=4)
        self._news = Label(role="quip", centred=True)
        table = column(self._campfire, self._news, STRETCH, spacing=4)
        asking = column(
            self._changes, self._question, self._answers, self._movers_label, self._movers, STRETCH, spacing=6
        )
        content = (
            FlowLayout(table, asking, spacing=16).with_stretch(0, TABLE_WIDTH).with_stretch(1, ASKING_WIDTH)
        )
        title, done = translate("Table", "Who's playing?"), translate("Setup", "Done")
        super().__init__(page, title, content, WIDTH, close=done)
        services.household_model.player_picked.connect(self._pick)
        services.gamepads.changed.connect(self.update)
        self._show(route)
        opening = translate("Players", "Is somebody joining or leaving? Pick a player.")
        note = self._change_note() if route.change or route.counts else ""
        self._tell(note or opening)

    @property
    def route(self) -> routes.WhoIsPlaying:
        return self._route

    def gamepad_bindings(self) -> list[GamepadBinding]:
        return [*super().gamepad_bindings(), take_seat_binding(self._services.gamepads, self._route.seats)]

    def on_enter(self) -> None:
        super().on_enter()
        self._stumps[self._route.selected].setFocus()

    def on_leave(self) -> None:
        self._services.household_model.player_picked.disconnect(self._pick)
        super().on_leave()

    def dismiss(self) -> None:
        self._services.household_model.seats_chosen.emit(self._route.seats)  # while a table is still paused
        if not self.isHidden():  # or the page has rebuilt itself, and closed the sheet
            super().dismiss()

    @property
    def _seat(self) -> Seat | None:
        """The seat that is lit, unless it is an empty one."""
        return next(iter(self._route.seats[self._route.selected :]), None)

    # What is shown.

    def _show(self, route: routes.WhoIsPlaying) -> None:
        """Build the sheet for a route. The focus goes to the stump or the card that is lit."""
        places = route.counts[-1] if route.counts else len(route.seats)
        self._route = replace(route, selected=min(route.selected, len(route.seats), places - 1))
        old, focus = self.body.findChildren(Button), self.focusWidget()
        self._stumps = [self._build_stump(index) for index in range(places)]
        self._campfire.set_seats(self._stumps)
        cards = list(self._build_change_cards(self._seat)) if self._seat else []
        movers = [
            player_tile(each, partial(self._pick, each), MOVER_SIZE) for each in self._players_to_move()
        ]
        self._movers_label.setText(
            translate("Players", "Or pick somebody who's already playing:") if movers else ""
        )
        self._answer_tiles = list(self._build_answers())
        for layout, tiles in (
            (self._changes, cards),
            (self._answers, self._answer_tiles),
            (self._movers, movers),
        ):
            clear_layout(layout)
            for tile in tiles:
                layout.addWidget(tile)
        self._question.setText(self._question_text())
        if focus in old:
            was_stump = isinstance(focus, SeatCard | EmptySeatCard)
            heir = next(
                (card for card in cards if card.isChecked() and not was_stump),
                self._stumps[self._route.selected],
            )
            QTimer.singleShot(0, heir, heir.setFocus)  # once it has been shown

    def _tell(self, news: str) -> None:
        warning = self._route.warning
        self._news.setText(f"{news}\n{tr_phrase(warning)}".strip() if warning else news)

    def _ask(self, selected: int, change: SeatChange | None = None) -> None:
        if not self._seat and selected >= len(self._route.seats):  # Join in, which is lit already
            self._join_in()
            return
        self._show(replace(self._route, selected=selected, change=change))
        self._services.narrator.announce(self._question.text())
        if note := self._change_note():
            self._tell(note)

    def _join_in(self) -> None:
        """Lead to the players who wait, or else make a new one."""
        if lineup.waiting_players(self._players, self._route.seats):
            self._tell(translate("Players", "Who's joining in?"))
            self._answer_tiles[0].setFocus()
        else:
            self._new_player()

    def _change_note(self) -> str:
        seat = self._seat
        if self._change is SeatChange.PARTNER:
            return translate("Players", "Two players with one colour play as one, and win together.")
        if not (seat and seat.is_person) or self._route.counts:
            return ""
        words = translate("Players", "If {name} leaves, this game still counts for them.")
        return words.format(name=display_name(seat, 16))

    def _build_stump(self, index: int) -> Button:
        seats, select = self._route.seats, partial(self._ask, index)
        stump = (
            SeatCard(seats[index], self._services.gamepads, select)
            if index < len(seats)
            else EmptySeatCard(select, index, is_next=index == len(seats), is_needed=False)
        )
        stump.setCheckable(True)
        stump.setChecked(index == self._route.selected)
        return stump

    @property
    def _change(self) -> SeatChange:
        is_single = self._seat and self._seat.is_person and not self._seat.partner
        return self._route.change or (SeatChange.PARTNER if is_single else SeatChange.PERSON)

    def _build_change_cards(self, seat: Seat) -> Iterator[Tile]:
        """Yield a card for each thing that can happen to a seat."""
        players, counts = seat.players, self._route.counts
        #: Somebody else plays on in this player's place.
        hand_over = translate("Players", "Swap player")
        #: A person plays on in this computer's place.
        take_over = translate("Players", "Take over")
        for change, words, picture in (
            #: Two players play as one.
            (SeatChange.PARTNER, translate("Setup", "Share a colour"), _picture(seat, "people/add")),
            (SeatChange.PERSON, hand_over if seat.is_person else take_over, _picture(seat, "people/swap")),
            #: A computer player.
            (SeatChange.COMPUTER, translate("Setup", "Computer"), _picture(_computer_in(seat, Level.EASY))),
        ):
            if change is not SeatChange.PARTNER or (seat.is_person and len(players) == 1):
                card = _card(picture, words, partial(self._ask, self._route.selected, change))
                card.set_selected(change is self._change, ticked=False)
                yield card
        if len(players) > 1 or (len(self._route.seats) > counts[0] if counts else seat.is_person):
            for player in players:
                #: A button that takes a player out of this game.
                words = translate("Players", "Remove {name}").format(name=display_name(player, 10))
                yield _card(_picture(player, "pause/cottage"), words, partial(self._leave, player))

    def _question_text(self) -> str:
        if not self._seat:
            #: Asks for one more player.
            return translate("Setup", "Who else?")
        words = {
            SeatChange.PARTNER: translate("Players", "Who's sharing a colour with {name}?"),
            SeatChange.PERSON: translate("Players", "Who's playing instead of {name}?"),
            SeatChange.COMPUTER: translate("Players", "How well should the computer play?"),
        }
        return words[self._change].format(name=display_name(self._seat, 16))

    def _build_answers(self) -> Iterator[Tile]:
        seat, seats = self._seat, self._route.seats
        if seat and self._change is SeatChange.COMPUTER:
            for level in COMPUTER_LEVELS:
                tile = level_tile(level, is_chosen=level is seat.bot)
                tile.act = partial(self._pick, _computer_in(seat, level))
                tile.setAccessibleName(level_name(level))
                yield tile
            return
        for player in lineup.waiting_players(self._players, seats):
            yield player_tile(player, partial(self._pick, player), AVATAR_SIZE)
        if not seat:
            computer = lineup.new_computer_seat(seats)
            picture, words = avatar_widget(computer, AVATAR_SIZE), translate("Setup", "Computer")
            yield portrait_tile(picture, words, partial(self._pick, computer))
        yield new_player_tile(self._new_player, AVATAR_SIZE)

    def _new_player(self) -> None:
        seat = lineup.new_player_seat(self._players, self._route.seats)
        self.link(routes.EditPlayer(seat, is_picked=True))()

    def _players_to_move(self) -> Seats:
        """Return who could come from another seat. One of a pair always can, as the other keeps that seat."""
        seat = self._seat
        if self._change is SeatChange.COMPUTER:
            return ()
        if self._route.counts:  # somebody gives their own seat up to be a partner
            are_singles_free = self._change is SeatChange.PARTNER
        else:  # somebody plays a leaver's seat besides their own
            are_singles_free = bool(seat and seat.is_person) and self._change is SeatChange.PERSON
        here = [player.player_key for player in (seat.players if seat else ())]
        people = people_at(other for other in self._route.seats if other.partner or are_singles_free)
        return tuple(person for person in people if person.player_key not in here)

    # What happens.

    def _pick(self, comer: Seat) -> None:
        """Answer the question with a player, who may come from another seat."""
        seat, seats, counts = self._seat, self._route.seats, self._route.counts
        self._services.gamepads.owners.newcomer = comer
        if comer.is_person and (counts or comer not in seats):
            seats = lineup.without_player(seats, comer)
        if seat is None:
            seats = lineup.add_seat(seats, comer)
            self._change_seats(seats, len(seats), join_labels(map(display_name, seats)))
            return
        after = seat.held_by(seat, comer) if self._change is SeatChange.PARTNER else seat.held_by(comer)
        seats = tuple(after if each.colour == seat.colour else each for each in seats)
        if counts and len(seats) < len(self._route.seats):
            seats = lineup.fit_to_player_count(seats, counts)
        self._change_seats(
            seats, seats.index(after), handover_text(seat, after), keeps_question=bool(comer.bot)
        )

    def _leave(self, player: Seat) -> None:
        if (seat := self._seat) and not (seat.partner or self._route.counts):  # the colour must be played on
            self._route = replace(self._route, change=SeatChange.COMPUTER)
            self._pick(_computer_in(seat, Level.MEDIUM))
            return
        words = translate("Players", "{name} leaves the game.").format(name=display_name(player))
        self._change_seats(lineup.without_player(self._route.seats, player), self._route.selected, words)

    def _change_seats(self, seats: Seats, selected: int, news: str, *, keeps_question: bool = False) -> None:
        self._services.press_filter.debounce(AFTER_A_CLICK)  # other tiles come up under the pointer
        change = self._route.change if keeps_question else None
        self._show(replace(self._route, seats=seats, selected=selected, change=change))
        self._tell(news)
        self._services.sound.play("place", 0.5)
        self._services.narrator.announce(self._news.text())


def _computer_in(seat: Seat, level: Level) -> Seat:
    return Seat(name=seat.name if seat.bot else computer_name(seat.colour), colour=seat.colour, bot=level)


def _card(picture: Illustration, words: str, act: Callable[[], object]) -> Tile:
    return Tile(picture, MessageLabel(words, "strong", centred=True), act=act, width=CARD_WIDTH)


def _picture(seat: Seat, beside: str = "") -> Illustration:
    """Return a seat's avatar, with a piece of art beside it that says what happens."""
    size = PICTURE_SIZE
    shift = round(0.72 * size) if beside else 0

    def draw(painter: QPainter) -> None:
        if beside:
            art.paint_cached(painter, beside, QRectF(shift, 0, size, size))
        paint_avatar(painter, seat, QRectF(0, 0, size, size))

    return Illustration(size + shift, size, draw)

"""The editor for who plays: the seats in the order of play, and a row of those who could take one."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from mdapp.app import routes
from mdapp.app.services import AppServices
from mdapp.app.widgets import dialogs, lineup
from mdapp.app.widgets.card_question import ask_with_cards
from mdapp.app.widgets.gamepad_owners import take_seat_binding
from mdapp.app.widgets.levels import level_tile
from mdapp.app.widgets.message_card import Answer
from mdapp.app.widgets.player_tiles import new_player_tile, player_tile, portrait_tile
from mdapp.app.widgets.seat_cards import Campfire, EmptySeatCard, SeatCard
from mdapp.core.seats import COMPUTER_LEVELS, MAX_SEATS, Seat, Seats, people_at
from mdapp.ui.gamepad.bindings import GamepadBinding
from mdapp.ui.gamepad.pad import Control, Pad
from mdapp.ui.i18n.text import display_name, join_list, translate
from mdapp.ui.input.stray_press import AFTER_A_CLICK
from mdapp.ui.style import theme
from mdapp.ui.table.prompt import PromptAction
from mdapp.ui.widgets.avatars import avatar_widget
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.flow import FlowLayout
from mdapp.ui.widgets.heading import Heading
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.layout import clear_layout, column

BENCH_AVATAR_SIZE, BENCH_PLACE_WIDTH = 56, 86  # units


class SeatingEditor(QWidget):
    """Seats the household's players and computers. However many there are, the bench is one row."""

    seats_changed = Signal()
    route_requested = Signal(object)  # a `routes.Request`

    def __init__(self, services: AppServices, counts: range, seats: Seats | None) -> None:
        """Without `seats`, the players of the last game sit down again."""
        super().__init__()
        self._services, self._counts = services, counts
        players = self._players = services.household.players
        if seats is None:
            last = lineup.default_seats(players, services.settings.players)
            seats = last and lineup.fit_to_player_count(last, counts)
        else:
            seats = lineup.refresh_seats(players, seats)
        self.seats = self._initial_seats = seats
        self._pair_up = Button(translate("Setup", "Share a colour"), partial(self._open_sheet, 0))
        self._campfire, self._bench, self._bench_length = Campfire(self._pair_up), FlowLayout(spacing=5), 6
        who, who_else = (
            #: The heading over the players.
            Heading(translate("Setup", "Who's playing?")),
            Heading(translate("Setup", "Who else?")),
        )
        layout = column(who, self._campfire, who_else, self._bench, spacing=4)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        services.household_model.player_edited.connect(self._on_player_edited)
        services.household_model.seats_chosen.connect(self._on_seats_chosen)
        services.gamepads.changed.connect(self.update)
        self._rebuild_tiles()

    def seat_bindings(self) -> list[GamepadBinding]:
        binding = take_seat_binding(self._services.gamepads, self.seats)
        bindings = [replace(binding, act=self._assign_gamepad_to_seat)]
        if len(self.seats) < self._counts[-1]:
            words = translate("Gamepad", "Add a computer")
            bindings.append(
                GamepadBinding(Control.NORTH, words, self._add_computer, widget=self._computer_tile)
            )
        return bindings

    def _add_computer(self, _pad: Pad) -> None:
        """Seat a computer. At an empty table, somebody sits down first to play against it."""
        self.seats = self.seats or (self._next_person(),)
        self._seat_player(lineup.new_computer_seat(self.seats))

    def _next_person(self) -> Seat:
        return next(iter(self._waiting_players()), None) or lineup.new_guest_seat(self._players, self.seats)

    def _assign_gamepad_to_seat(self, pad: Pad) -> None:
        """Give a gamepad a seat. If every person has one already, another player sits down."""
        pads = self._services.gamepads
        is_wanted = not all(map(pads.owners.pad_of, people_at(self.seats)))
        if not (is_wanted or pads.owners.owner_of(pad, self.seats)) and len(self.seats) < self._counts[-1]:
            self.set_seats(lineup.add_or_replace_seat(self.seats, self._next_person()))
        pads.assign_to_next_seat(pad, self.seats)

    def set_seats(self, seats: Seats) -> None:
        self.seats = seats
        self._rebuild_tiles()
        self.seats_changed.emit()

    def commit_seats(self) -> Seats:
        """Save and return the seats as a game starts. Any guests join the household."""
        self._services.gamepads.owners.newcomer = None
        self.seats = self._services.keep_guests(self.seats)
        self._services.preferences.update(players=self.seats)
        return self.seats

    def save_to_settings(self, **more_settings: object) -> None:
        """Save the seats if they've been changed. Those that only made up the number aren't worth keeping."""
        players = {} if self.seats == self._initial_seats else {"players": self.seats}
        self._services.preferences.update(**players, **more_settings)

    def resizeEvent(self, event: QResizeEvent) -> None:
        length = max(5, int(self.width() / (BENCH_PLACE_WIDTH * theme.text_scale()) - 0.2))
        if length != self._bench_length:
            self._bench_length = length
            self._rebuild_bench()

    def _waiting_players(self) -> list[Seat]:
        return lineup.waiting_players(self._players, self.seats)

    def _rebuild_tiles(self) -> None:
        old, focus = list(self.findChildren(Button)), self.window().focusWidget()
        name = focus.accessibleName() if focus in old else None
        cards = [self._build_seat_card(index) for index in range(self._counts[-1])]
        self._campfire.set_seats(cards)
        self._pair_up.setVisible(bool(self.seats))
        self._rebuild_bench()
        nearest = cards[min(len(self.seats), len(cards) - 1)]
        self.setFocusProxy(nearest)
        if name is not None:
            buttons = (button for button in self.findChildren(Button) if button not in old)
            heir = next((button for button in buttons if button.accessibleName() == name), nearest)
            QTimer.singleShot(0, heir, heir.setFocus)  # once it has been shown

    def _build_seat_card(self, index: int) -> Button:
        if index >= len(self.seats):
            is_needed = len(self.seats) < self._counts[0]
            return EmptySeatCard(self._ask_who, index, is_next=index == len(self.seats), is_needed=is_needed)
        seat = self.seats[index]
        change = partial(self._ask_level, seat) if seat.bot else partial(self._edit, seat)
        if len(seat.players) > 1:
            change = partial(self._open_sheet, index)
        return SeatCard(seat, self._services.gamepads, change, partial(self._unseat_player, seat))

    def _rebuild_bench(self) -> None:
        size, waiting, room = BENCH_AVATAR_SIZE, self._waiting_players(), self._bench_length - 2
        shown = waiting if len(waiting) <= room else waiting[: room - 1]
        tiles = [player_tile(player, partial(self._seat_player, player), size) for player in shown]
        if shown != waiting:
            others = Illustration.of("people/others", size, size)
            #: Shows the other players.
            tiles.append(portrait_tile(others, translate("Setup", "More"), self._ask_who))
        computer = lineup.new_computer_seat(self.seats[: MAX_SEATS - 1])
        add_computer = partial(self._seat_player, computer)
        self._computer_tile = portrait_tile(
            avatar_widget(computer, size), translate("Setup", "Computer"), add_computer
        )
        clear_layout(self._bench)
        for tile in (*tiles, self._computer_tile, new_player_tile(self._edit_newcomer, size)):
            self._bench.addWidget(tile)

    def _ask_who(self) -> None:
        if self._waiting_players():
            self._open_sheet(len(self.seats))
        else:
            self._edit_newcomer()

    def _open_sheet(self, seat: int) -> None:
        self.route_requested.emit(routes.WhoIsPlaying(self.seats, self._counts, seat))

    def _edit_newcomer(self) -> None:
        staying = [seat for seat in self.seats if not seat.is_guest]
        self._edit(lineup.new_player_seat(self._players, staying))

    def _edit(self, seat: Seat) -> None:
        self.route_requested.emit(routes.EditPlayer(self._players.find(seat) or seat))

    def _seat_player(self, comer: Seat) -> None:
        """Seat a player. A person takes a guest's place if there is one."""
        guests = (seat for seat in self.seats if seat.is_guest and not seat.partner)
        guest = next(guests, None) if comer.is_person else None
        if not guest and len(self.seats) == self._counts[-1]:
            self._rebuild_bench()  # where a newcomer waits
            pair_up = PromptAction(translate("Setup", "Share a colour"), partial(self._open_sheet, 0))
            dialogs.show_message(
                self, translate("Setup", "The game is full. Share a colour, or remove a player."), [pair_up]
            )
            return
        if guest:
            self._services.gamepads.owners.transfer_pad(guest, comer)
        if comer.is_person:
            self._services.gamepads.owners.newcomer = comer
            self._services.press_filter.debounce(AFTER_A_CLICK)  # the bench closes up under the pointer
        self._announce_and_set_seats(lineup.add_or_replace_seat(self.seats, comer, guest))

    def _unseat_player(self, leaver: Seat) -> None:
        self._services.press_filter.debounce(AFTER_A_CLICK)  # the next player moves up under the pointer
        self._announce_and_set_seats(tuple(seat for seat in self.seats if seat != leaver))

    def _announce_and_set_seats(self, seats: Seats) -> None:
        self._services.sound.play("place", 0.5)
        playing = translate("Setup", "Playing now: {names}").format(names=join_list(map(display_name, seats)))
        self._services.narrator.announce(playing if seats else "")
        self.set_seats(seats)

    def _on_player_edited(self, before: Seat, after: Seat) -> None:
        same = (seat for seat in self.seats if seat.is_person and seat.player_key == before.player_key)
        if before.name and (seated := next(same, None)):
            self._services.gamepads.owners.transfer_pad(seated, after)
            has_new_colour = before.colour != after.colour
            self.set_seats(lineup.add_or_replace_seat(self.seats, after, seated, insists=has_new_colour))
        else:
            self._seat_player(after)

    def _on_seats_chosen(self, seats: Seats) -> None:
        if seats != self.seats:
            self.set_seats(seats)
        else:
            self._rebuild_bench()  # a player may have been made meanwhile

    def _ask_level(self, computer: Seat) -> None:
        answers: list[Answer] = []
        for level in COMPUTER_LEVELS:
            changed = computer.model_copy(update={"bot": level})
            seats = tuple(changed if seat == computer else seat for seat in self.seats)
            answers.append(
                (level_tile(level, is_chosen=level is computer.bot), partial(self.set_seats, seats))
            )
        question = translate("Setup", "How well should {name} play?").format(name=display_name(computer))
        focus = next((at for at, (tile, _) in enumerate(answers) if tile.isChecked()), 0)
        ask_with_cards(self, question, answers, focus, avatar_widget(computer, 72))

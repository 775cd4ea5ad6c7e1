"""The editor for who plays: six seats in the order of play, and a bench with everybody who could take one."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, QTimer, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mdapp.app import routes
from mdapp.app.services import AppServices
from mdapp.app.widgets import lineup
from mdapp.app.widgets.gamepad_owners import paint_gamepad_icon, take_seat_binding
from mdapp.app.widgets.player_tiles import new_player_tile, player_tile
from mdapp.core.seats import COMPUTER_LEVELS, MAX_SEATS, Seat, Seats
from mdapp.ui.gamepad.bindings import GamepadBinding
from mdapp.ui.gamepad.gamepads import GamepadManager
from mdapp.ui.gamepad.pad import Pad
from mdapp.ui.i18n.text import display_name, level_name, short_level_name, translate
from mdapp.ui.input.stray_press import AFTER_A_CLICK
from mdapp.ui.style import art, skin
from mdapp.ui.widgets.avatars import avatar_widget, paint_avatar
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import ElidedLabel, Label
from mdapp.ui.widgets.layout import STRETCH, clear_layout, column, row
from mdapp.ui.widgets.menu import popup_menu
from mdapp.ui.widgets.panel import Panel, container
from mdapp.ui.widgets.tile import Tile

SEAT_WIDTH = 102  # with the player's name
_STOOL_RECT, _AVATAR_RECT = QRectF(2, 60, 92, 46), QRectF(10, 0, 76, 76)


class SeatingEditor(QWidget):
    seats_changed = Signal()
    route_requested = Signal(object)  # a `routes.Request`

    def __init__(self, services: AppServices, counts: range, seats: Seats | None) -> None:
        """Without `seats`, the players of the last game sit down again."""
        super().__init__()
        self._services, self._counts = services, counts
        players = self._players = services.household.players
        if seats is None:
            last = lineup.default_seats(players, services.settings.players)
            seats = lineup.fit_to_player_count(last, counts)
        else:
            seats = lineup.refresh_seats(players, seats)
        self.seats = self._initial_seats = seats
        self._seat_row = FlowLayout(align=Align.AlignJustify, spacing=0)
        self._bench = FlowLayout(align=Align.AlignLeft, spacing=4)
        self._advice = Label(role="muted")
        table = column(Label(translate("Setup", "Who plays?"), "heading"), self._seat_row, spacing=2)
        bench = Panel(column(self._advice, self._bench, STRETCH, spacing=2, margin=8), skin.SLOT)
        self.setLayout(FlowLayout(table, bench).with_stretch(0, 6 * SEAT_WIDTH).with_stretch(1, 340))
        services.household_model.player_edited.connect(self._on_player_edited)
        services.household_model.player_picked.connect(self._replace_player)
        services.gamepads.changed.connect(self.update)
        self._rebuild_tiles()

    def gamepad_bindings(self) -> list[GamepadBinding]:
        binding = take_seat_binding(self._services.gamepads, self.seats)
        return [replace(binding, act=self._assign_gamepad_to_seat)]

    def _assign_gamepad_to_seat(self, pad: Pad) -> None:
        """Give a gamepad a seat. If every person has one already, another player sits down."""
        pads = self._services.gamepads
        is_wanted = any(seat.is_person and not pads.owners.pad_of(seat) for seat in self.seats)
        if not (is_wanted or pads.owners.seat_of(pad, self.seats)) and len(self.seats) < self._counts[-1]:
            seated = {seat.player_key for seat in self.seats}
            waiting = (each for each in self._players.active if each.player_key not in seated)
            comer = next(waiting, None) or lineup.new_guest_seat(self._players, self.seats)
            self.set_seats(lineup.add_or_replace_seat(self.seats, comer))
        pads.assign_to_next_seat(pad, self.seats)

    def set_seats(self, seats: Seats) -> None:
        self.seats = seats
        self._rebuild_tiles()
        self.seats_changed.emit()

    def commit_seats(self) -> Seats:
        """Save and return the seats as a game starts. Any guests join the household."""
        keep, before = self._services.household_model.save_player, self.seats
        self.seats = tuple(keep(seat) if lineup.is_guest(seat) else seat for seat in before)
        for guest, member in zip(before, self.seats, strict=True):
            self._services.gamepads.owners.transfer_pad(guest, member)
        self._services.preferences.update(players=self.seats)
        return self.seats

    def save_to_settings(self, **more_settings: object) -> None:
        """Save the seats if they've been changed. Those that only made up the number aren't worth keeping."""
        players = {} if self.seats == self._initial_seats else {"players": self.seats}
        self._services.preferences.update(**players, **more_settings)

    def _rebuild_tiles(self) -> None:
        old, focus = list(self.findChildren(Button)), self.window().focusWidget()
        name = focus.accessibleName() if focus in old else None
        clear_layout(self._seat_row)
        clear_layout(self._bench)
        for index in range(self._counts[-1]):
            self._seat_row.addWidget(self._build_seat_widget(index))
        for tile in self._build_player_picker_tiles():
            self._bench.addWidget(tile)
        if len(self.seats) == self._counts[-1]:
            self._advice.setText(translate("Setup", "Every stool is taken. Tap a player to stand up."))
        else:
            self._advice.setText(translate("Setup", "Tap faces in the order in which you sit."))
        if name is not None:
            buttons = [button for button in self.findChildren(Button) if button not in old]
            heir = next((button for button in buttons if button.accessibleName() == name), buttons[0])
            QTimer.singleShot(0, heir, heir.setFocus)  # once it has been shown

    def _build_seat_widget(self, index: int) -> QWidget:
        seat = self.seats[index] if index < len(self.seats) else None
        stool = Illustration(96, 106, partial(_paint_seat, self._services.gamepads, seat))
        if seat is None:
            return container(column(row(STRETCH, stool, STRETCH, spacing=0), STRETCH, margin=5))
        shown, label = display_name(seat), ElidedLabel(seat.name, centred=True)
        sitter = Tile(stool, label, act=partial(self._unseat_player, seat), width=SEAT_WIDTH, role="bare")
        spoken = translate("Setup", "{name}, on stool {number}")
        sitter.setAccessibleName(spoken.format(name=shown, number=index + 1))
        sitter.setAccessibleDescription(translate("Setup", "Press to stand up."))
        sitter.setToolTip(translate("Setup", "Press to stand up."))
        if seat.bot:
            change = Button(short_level_name(seat.bot))
            change.act = partial(self._show_difficulty_menu, seat, change)
        else:
            is_guest = lineup.is_guest(seat)
            edit = routes.EditPlayer(seat) if is_guest else routes.PickPlayer(seat, self.seats, can_edit=True)
            change = Button(translate("Players", "Change"), partial(self.route_requested.emit, edit))
        change.setAccessibleName(translate("Players", "Change {name}").format(name=shown))
        change.setAccessibleDescription(level_name(seat.bot))
        return container(column(sitter, change, STRETCH, spacing=0, margin=2))

    def _build_player_picker_tiles(self) -> list[Tile]:
        tiles = []
        for player in self._players.active:
            tiles.append(player_tile(player, partial(self._toggle_player_seated, player)))
            tiles[-1].set_selected(any(seat.member == player.member for seat in self.seats))
        next_computer = lineup.new_computer_seat(self.seats[: MAX_SEATS - 1])
        label = Label(translate("Setup", "Computer"), "muted", centred=True, wrap=False)
        computer = Tile(avatar_widget(next_computer, 52), label, act=self._add_computer, role="bare")
        staying = [seat for seat in self.seats if not lineup.is_guest(seat)]
        newcomer = routes.EditPlayer(lineup.new_player_seat(self._players, staying))
        # These two come first, where they stay as the household grows.
        return [new_player_tile(partial(self.route_requested.emit, newcomer)), computer, *tiles]

    def _toggle_player_seated(self, person: Seat) -> None:
        if seated := next((seat for seat in self.seats if seat.member == person.member), None):
            self._unseat_player(seated)
        else:
            self._seat_player(person)

    def _seat_player(self, person: Seat) -> None:
        """Seat a player, in a guest's place if there is one."""
        guest = next(filter(lineup.is_guest, self.seats), None)
        if guest or len(self.seats) < self._counts[-1]:
            if guest:
                self._services.gamepads.owners.transfer_pad(guest, person)
            self.set_seats(lineup.add_or_replace_seat(self.seats, person, guest))
        else:
            self._rebuild_tiles()  # a newcomer waits on the bench
        self._announce_seat_order()

    def _add_computer(self) -> None:
        if len(self.seats) < self._counts[-1]:
            self.set_seats((*self.seats, lineup.new_computer_seat(self.seats)))
        self._announce_seat_order()

    def _unseat_player(self, leaver: Seat) -> None:
        self._services.press_filter.debounce(AFTER_A_CLICK)  # the next player moves up under the pointer
        self.set_seats(tuple(seat for seat in self.seats if seat != leaver))
        self._announce_seat_order()

    def _announce_seat_order(self) -> None:
        self._services.sound.play("place", 0.5)
        self._services.narrator.announce(", ".join(map(display_name, self.seats)))

    def _on_player_edited(self, before: Seat, after: Seat) -> None:
        same = (seat for seat in self.seats if seat.is_person and seat.player_key == before.player_key)
        if before.name and (seated := next(same, None)):
            self._services.gamepads.owners.transfer_pad(seated, after)
            has_new_colour = before.colour != after.colour
            self.set_seats(lineup.add_or_replace_seat(self.seats, after, seated, insists=has_new_colour))
        else:
            self._seat_player(after)

    def _replace_player(self, leaver: Seat, comer: Seat) -> None:
        if leaver in self.seats:
            self.set_seats(lineup.add_or_replace_seat(self.seats, comer, leaver))
            self._announce_seat_order()

    def _show_difficulty_menu(self, computer: Seat, button: Button) -> None:
        with popup_menu(self, button) as menu:
            for level in COMPUTER_LEVELS:
                changed = computer.model_copy(update={"bot": level})
                seats = tuple(changed if seat == computer else seat for seat in self.seats)
                action = menu.addAction(level_name(level), partial(self.set_seats, seats))
                action.setCheckable(True)
                action.setChecked(level is computer.bot)


def _paint_seat(pads: GamepadManager, seat: Seat | None, painter: QPainter) -> None:
    painter.setOpacity(1 if seat else 0.5)
    art.paint_cached(painter, "people/stool", _STOOL_RECT)
    if seat:
        paint_avatar(painter, seat, _AVATAR_RECT)
        paint_gamepad_icon(painter, pads, seat, QRectF(50, 62, 46, 36))
        boosts = {"start": seat.boost.head_start, "hints": seat.boost.hints, "memory": seat.boost.memory}
        for index, name in enumerate(name for name, has in boosts.items() if has):
            art.paint_cached(painter, f"people/help_{name}", QRectF(0, 78 - 24 * index, 28, 28))

"""Sitting down: six stools in the order of play, and a bench with everybody who could take one."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QMenu, QWidget

from mdapp.app import routes
from mdapp.app.services import AppServices
from mdapp.app.widgets import company
from mdapp.app.widgets.bench import face_tile, newcomer_tile
from mdapp.app.widgets.pad_seats import paint_pad, seat_cue
from mdapp.core.seats import MAX_SEATS, Seat, Seats
from mdapp.ui.gamepad.cues import Cue
from mdapp.ui.gamepad.gamepads import Gamepads
from mdapp.ui.gamepad.pad import Pad
from mdapp.ui.i18n.text import level_name, name_of, short_level_name, translate
from mdapp.ui.input.press_guard import AFTER_A_CLICK
from mdapp.ui.style import art
from mdapp.ui.table.panel import SEAT_LEVELS
from mdapp.ui.widgets.basic import STRETCH, Button, Illustration, Label, NameLabel, clear, column, frame, row
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.tile import Tile
from mdapp.ui.widgets.tokens import paint_token, token

PLACE = 102  # the width of a stool with its name
_STOOL, _FACE = QRectF(2, 60, 92, 46), QRectF(10, 0, 76, 76)


class Seating(QWidget):
    changed = Signal()
    requested = Signal(object)  # a `routes.Request`

    def __init__(self, services: AppServices, counts: range, seats: Seats | None) -> None:
        """Without `seats`, the players of the last game sit down again."""
        super().__init__()
        self._services, self._counts = services, counts
        household = services.people.household
        if seats is None:
            seats = company.fitted(company.returning(household, services.settings.players), counts)
        self.seats = self._at_first = tuple(map(household.up_to_date, seats))
        self._stools = FlowLayout(align=Align.AlignJustify, spacing=0)
        self._bench = FlowLayout(align=Align.AlignLeft, spacing=4)
        self._advice = Label(role="muted")
        table = column(Label(translate("Setup", "Who plays?"), "heading"), self._stools, spacing=2)
        bench = frame(column(self._advice, self._bench, STRETCH, spacing=2, margin=8), "seat")
        self.setLayout(FlowLayout(table, bench).growing(0, 6 * PLACE).growing(1, 340))
        services.people.edited.connect(self._edited)
        services.gamepads.changed.connect(self._repaint)
        self._refresh()

    def cues(self) -> list[Cue]:
        return [replace(seat_cue(self._services.gamepads, self.seats), act=self._join)]

    def _join(self, pad: Pad) -> None:
        """If every person has a controller already, one more sits down."""
        pads, household = self._services.gamepads, self._services.people.household
        is_wanted = any(seat.is_person and not pads.owners.pad_of(seat) for seat in self.seats)
        if not (is_wanted or pads.owners.seat_of(pad, self.seats)) and len(self.seats) < self._counts[-1]:
            seated = {seat.person for seat in self.seats}
            waiting = (member.seat for member in household.present if member.seat.person not in seated)
            self.seat(
                company.seating(self.seats, next(waiting, None) or company.guest(household, self.seats))
            )
        pads.take_seat(pad, self.seats)

    def seat(self, seats: Seats) -> None:
        self.seats = seats
        self._refresh()
        self.changed.emit()

    def confirm(self) -> Seats:
        """These players are about to play, so those who are new become members."""
        keep, before = self._services.people.keep, self.seats
        self.seats = tuple(keep(seat) if company.is_guest(seat) else seat for seat in before)
        for guest, member in zip(before, self.seats, strict=True):
            self._services.gamepads.owners.follow(guest, member)
        self._services.preferences.update(players=self.seats)
        return self.seats

    def remember(self, **more_settings: object) -> None:
        """Seats that were only filled to make up the number are not worth keeping."""
        players = {} if self.seats == self._at_first else {"players": self.seats}
        self._services.preferences.update(**players, **more_settings)

    def _refresh(self) -> None:
        old, focus = list(self.findChildren(Button)), self.window().focusWidget()
        name = focus.accessibleName() if focus in old else None
        clear(self._stools)
        clear(self._bench)
        for index in range(self._counts[-1]):
            self._stools.addWidget(self._place(index))
        for tile in self._bench_tiles():
            self._bench.addWidget(tile)
        is_full = len(self.seats) == self._counts[-1]
        self._advice.setText(
            translate("Setup", "Every stool is taken. Tap a player to stand up.")
            if is_full
            else translate("Setup", "Tap faces in the order in which you sit.")
        )
        if name is not None:
            buttons = [button for button in self.findChildren(Button) if button not in old]
            heir = next((button for button in buttons if button.accessibleName() == name), buttons[0])
            QTimer.singleShot(0, heir, heir.setFocus)  # once it has been shown

    def _repaint(self) -> None:
        self.update()

    def _place(self, index: int) -> QWidget:
        seat = self.seats[index] if index < len(self.seats) else None
        stool = Illustration(96, 106, partial(_paint_place, self._services.gamepads, seat))
        if seat is None:
            return frame(column(row(STRETCH, stool, STRETCH, spacing=0), STRETCH, margin=5), "sheet")
        shown = name_of(seat)
        sitter = Tile(
            stool,
            NameLabel(seat.name, centred=True),
            act=partial(self._stand_up, seat),
            width=PLACE,
            role="bare",
        )
        sitter.setAccessibleName(
            translate("Setup", "{name}, on stool {number}").format(name=shown, number=index + 1)
        )
        sitter.setAccessibleDescription(translate("Setup", "Press to stand up."))
        sitter.setToolTip(translate("Setup", "Press to stand up."))
        if seat.bot:
            change = Button(short_level_name(seat.bot), role="tool")
            change.act = partial(self._offer_levels, seat, change)
        else:
            edit = routes.EditPlayer(self._own_seat(seat))
            change = Button(translate("Players", "Change"), partial(self.requested.emit, edit), "tool")
        change.setAccessibleName(translate("Players", "Change {name}").format(name=shown))
        change.setAccessibleDescription(level_name(seat.bot))
        return frame(column(sitter, change, STRETCH, spacing=0, margin=2), "sheet")

    def _own_seat(self, seat: Seat) -> Seat:
        """In the favourite colour, which somebody else may have today."""
        member = None if company.is_guest(seat) else self._services.people.household.find(seat)
        return member.seat if member else seat

    def _bench_tiles(self) -> list[Tile]:
        household, tiles = self._services.people.household, []
        for member in household.present:
            tiles.append(face_tile(member.seat, partial(self._toggle, member.seat)))
            tiles[-1].show_chosen(any(seat.member == member.seat.member for seat in self.seats))
        familiar = company.computer(self.seats[: MAX_SEATS - 1])
        computer = Tile(
            token(familiar, 52),
            Label(translate("Setup", "Computer"), "muted", centred=True, wrap=False),
            act=self._add_computer,
            role="bare",
        )
        newcomer = routes.EditPlayer(
            company.newcomer(household, [seat for seat in self.seats if not company.is_guest(seat)])
        )
        # These two come first, where they stay as the household grows.
        return [newcomer_tile(partial(self.requested.emit, newcomer)), computer, *tiles]

    def _toggle(self, person: Seat) -> None:
        if seated := next((seat for seat in self.seats if seat.member == person.member), None):
            self._stand_up(seated)
        else:
            self._sit_down(person)

    def _sit_down(self, person: Seat) -> None:
        """In the place of a guest, who was only keeping it warm."""
        guest = next(filter(company.is_guest, self.seats), None)
        if guest or len(self.seats) < self._counts[-1]:
            if guest:
                self._services.gamepads.owners.follow(guest, person)
            self.seat(company.seating(self.seats, person, guest))
        else:
            self._refresh()  # a newcomer waits on the bench
        self._say_order()

    def _add_computer(self) -> None:
        if len(self.seats) < self._counts[-1]:
            self.seat((*self.seats, company.computer(self.seats)))
        self._say_order()

    def _stand_up(self, leaver: Seat) -> None:
        self._services.presses.await_quiet(AFTER_A_CLICK)  # the next player moves up under the pointer
        self.seat(tuple(seat for seat in self.seats if seat != leaver))
        self._say_order()

    def _say_order(self) -> None:
        self._services.sound.play("place", 0.5)
        self._services.narrator.announce(", ".join(map(name_of, self.seats)))

    def _edited(self, before: Seat, after: Seat) -> None:
        seated = next(
            (seat for seat in self.seats if seat.is_person and seat.person == before.person and before.name),
            None,
        )
        if seated:
            self._services.gamepads.owners.follow(seated, after)
            self.seat(company.seating(self.seats, after, seated, insists=before.colour != after.colour))
        else:
            self._sit_down(after)

    def _offer_levels(self, computer: Seat, button: Button) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for level in filter(None, SEAT_LEVELS):
            changed = computer.model_copy(update={"bot": level})
            seats = tuple(changed if seat == computer else seat for seat in self.seats)
            action = menu.addAction(level_name(level), partial(self.seat, seats))
            action.setCheckable(True)
            action.setChecked(level is computer.bot)
        menu.popup(button.mapToGlobal(button.rect().bottomLeft()))


def _paint_place(pads: Gamepads, seat: Seat | None, painter: QPainter) -> None:
    painter.setOpacity(1 if seat else 0.5)
    art.stamp(painter, "people/stool", _STOOL)
    if seat:
        paint_token(painter, seat, _FACE)
        paint_pad(painter, pads, seat, QRectF(50, 62, 46, 36))
        needs = seat.needs
        helps = [
            name
            for name, has in (("start", needs.head_start), ("hints", needs.hints), ("memory", needs.memory))
            if has
        ]
        for index, name in enumerate(helps):
            art.stamp(painter, f"people/help_{name}", QRectF(0, 78 - 24 * index, 28, 28))

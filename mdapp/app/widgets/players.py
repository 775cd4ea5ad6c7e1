"""The part of set-up that says who plays: names, colours, people and computers."""

from functools import partial
from itertools import zip_longest

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLineEdit, QMenu, QWidget

from mdapp.core.seats import MAX_SEATS, Colour, Seat, Seats
from mdapp.ui.i18n.text import announce, colour_name, level_name, name_of, translate
from mdapp.ui.services import Services
from mdapp.ui.style import art
from mdapp.ui.table.panel import SEAT_LEVELS
from mdapp.ui.widgets.basic import STRETCH, Button, ComboBox, Label, TokenButton, column, plain_caption, row
from mdapp.ui.widgets.flow import Align, FlowLayout

LONGEST_NAME = 40
REGULARS = 40
# Far apart on the board and for colour-blind eyes, for as long as possible.
COLOUR_ORDER = (Colour.BLUE, Colour.YELLOW, Colour.RED, Colour.GREEN, Colour.PINK, Colour.LIGHT_BLUE)


def default_name(seat: Seat) -> str:
    """A person goes by his colour, and a computer player by its familiar's name."""
    if seat.is_person:
        return colour_name(seat.colour)
    return {
        "owl": translate("Familiars", "Hoot"),
        "raven": translate("Familiars", "Inky"),
        "fox": translate("Familiars", "Rusty"),
        "toad": translate("Familiars", "Puddle"),
        "cat": translate("Familiars", "Soot"),
        "bat": translate("Familiars", "Flit"),
    }[art.FAMILIARS[seat.colour]]


class PlayerRow(QWidget):
    def __init__(self, players: "Players", index: int) -> None:
        super().__init__()
        self._players, self._index = players, index
        self.token = TokenButton(Seat(name="", colour=Colour.BLUE), self._offer_colours)
        self.name = QLineEdit(maxLength=LONGEST_NAME)
        self.name.textChanged.connect(self._renamed)
        self.name.editingFinished.connect(self._named)
        self.level = ComboBox()
        self.level.addItems([level_name(level) for level in SEAT_LEVELS])
        self.level.currentIndexChanged.connect(self._levelled)
        self.remove = Button("", partial(players.remove, index), "token")
        self.remove.setIcon(art.icon("common/cross"))
        number = {"number": index + 1}
        self.name.setAccessibleName(translate("Setup", "Name of player {number}").format(**number))
        self.level.setAccessibleName(translate("Setup", "Who plays as player {number}").format(**number))
        self.remove.setAccessibleName(translate("Setup", "Remove player {number}").format(**number))
        who, how = row(self.token, self.name, spacing=6), row(self.level, self.remove, spacing=6)
        self.setLayout(FlowLayout(who, how, align=Align.AlignRight, spacing=6).growing(0, 170))

    def show_seat(self, seat: Seat, *, removable: bool) -> None:
        self.token.seat = seat
        self.token.setAccessibleName(
            translate("Setup", "Colour: {colour}").format(colour=colour_name(seat.colour))
        )
        self.token.setToolTip(translate("Setup", "Change the colour"))
        self.token.update()
        self.name.setPlaceholderText(default_name(seat))
        if self.name.text() != seat.name:
            self.name.setText(seat.name)
            self.name.setCursorPosition(0)
        self.level.setCurrentIndex(SEAT_LEVELS.index(seat.bot))
        self.remove.setVisible(removable)

    def _renamed(self, name: str) -> None:
        self._players.change(self._index, name=name)

    def _named(self) -> None:
        if self.name.isModified():
            self.name.setModified(False)
            self._players.welcome(self._index)

    def _levelled(self, position: int) -> None:
        self._players.change(self._index, bot=SEAT_LEVELS[position])

    def _offer_colours(self) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for colour in Colour:
            menu.addAction(art.icon(art.sign(colour)), colour_name(colour), partial(self._recolour, colour))
        menu.popup(self.token.mapToGlobal(self.token.rect().bottomLeft()))

    def _recolour(self, colour: Colour) -> None:
        self._players.recolour(self._index, colour)


class Players(QWidget):
    changed = Signal()

    def __init__(self, services: Services, counts: range, usual: int, typed: Seats | None) -> None:
        """Starts with what was `typed`, or else with the remembered players and at least `usual`."""
        super().__init__()
        self._services, self._counts = services, counts
        by_colour = {seat.colour: seat for seat in services.settings.players if seat.bot in SEAT_LEVELS}
        self.typed = list(typed or by_colour.values())[: counts[-1]]  # a blank name stays blank
        while typed is None and len(self.typed) < usual:
            self.typed.append(self._newcomer())
        self._at_first = list(self.typed)
        self.regulars = services.settings.regulars
        self.warning = Label(role="quip")
        self.rows = [PlayerRow(self, index) for index in range(MAX_SEATS)]
        self.add = Button(translate("Setup", "+ Add a player"), self._add)
        self.returners = [Button(role="tool") for _ in range(2)]
        heading = Label(translate("Setup", "Who plays?"), "heading")
        self.setLayout(
            column(
                heading,
                *self.rows,
                self.warning,
                FlowLayout(self.add, *self.returners, align=Align.AlignLeft, spacing=6),
                STRETCH,
                spacing=6,
            )
        )
        self._refresh()

    @property
    def seats(self) -> Seats:
        return tuple(
            seat.model_copy(update={"name": seat.name.strip() or default_name(seat)}) for seat in self.typed
        )

    def remember(self, **more_settings: object) -> None:
        """Seats that were only added to make up the number are not worth keeping."""
        players = {} if self.typed == self._at_first else {"players": tuple(self.typed)}
        self._services.preferences.update(**players, **more_settings)

    def confirm(self) -> bool:
        """These players are about to play. False, with the reason shown, if two cannot be told apart."""
        if (namesake := self._namesake()) is not None:
            self.rows[namesake].name.setFocus(Qt.FocusReason.TabFocusReason)
            announce(self, self.warning.text())
            return False
        self.regulars = self._services.preferences.refresh().regulars
        named = [seat for seat in self.typed if seat.is_person and seat.name.strip()]
        self._services.preferences.update(
            players=tuple(self.typed), regulars=(*named, *self._absent())[:REGULARS]
        )
        return True

    def _namesake(self) -> int | None:
        people = [seat.person for seat in self.seats]
        return next((index for index, person in enumerate(people) if person in people[:index]), None)

    def welcome(self, index: int) -> None:
        """Somebody who has played before gets the same colour again, if it is free."""
        known = next((seat for seat in self.regulars if _same_name(seat, self.typed[index])), None)
        if known and all(seat.colour != known.colour for seat in self.typed):
            self.change(index, colour=known.colour)

    def change(self, index: int, **fields: object) -> None:
        changed = self.typed[index].model_copy(update=fields)
        if changed != self.typed[index]:
            self.typed[index] = changed
            self._refresh()

    def recolour(self, index: int, colour: Colour) -> None:
        """Whoever has that colour takes this player's in exchange."""
        own = self.typed[index].colour
        self.typed = [
            seat.model_copy(update={"colour": own}) if seat.colour == colour else seat for seat in self.typed
        ]
        self.change(index, colour=colour)

    def remove(self, index: int) -> None:
        del self.typed[index]
        self._refresh()
        self.add.setFocus()

    def _absent(self) -> list[Seat]:
        return [known for known in self.regulars if not any(_same_name(known, seat) for seat in self.typed)]

    def _add(self, name: str = "") -> None:
        self.typed.append(self._newcomer().model_copy(update={"name": name}))
        self.welcome(len(self.typed) - 1)
        self._refresh()
        self.rows[len(self.typed) - 1].name.setFocus()

    def _newcomer(self) -> Seat:
        free = (colour for colour in COLOUR_ORDER if all(seat.colour != colour for seat in self.typed))
        return Seat(name="", colour=next(free))

    def _refresh(self) -> None:
        for index, line in enumerate(self.rows):
            line.setVisible(index < len(self.typed))
            if index < len(self.typed):
                line.show_seat(self.typed[index], removable=len(self.typed) > self._counts[0])
        self.add.setVisible(len(self.typed) < self._counts[-1])
        absent = self._absent() if len(self.typed) < self._counts[-1] else []
        for button, known in zip_longest(self.returners, absent[: len(self.returners)]):
            button.setVisible(known is not None)
            if known:
                button.setText(plain_caption(f"+ {name_of(known, 12)}"))
                button.act = partial(self._add, known.name)
        namesake = self._namesake()
        words = translate("Setup", "Two players are called {name}. Give each a name of their own.")
        self.warning.setText("" if namesake is None else words.format(name=name_of(self.seats[namesake])))
        self.warning.setVisible(namesake is not None)
        self.changed.emit()


def _same_name(one: Seat, other: Seat) -> bool:
    return bool(other.name.strip()) and one.person == other.person

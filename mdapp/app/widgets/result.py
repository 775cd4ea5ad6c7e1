"""The end of a game: the celebration, the standings and Play again."""

from collections.abc import Sequence

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout

from mdapp.app.widgets.confetti import celebrate
from mdapp.ui.controller.controller import TableController
from mdapp.ui.i18n.text import colour_name
from mdapp.ui.input.press_guard import BEFORE_A_PAGE
from mdapp.ui.widgets.basic import (
    STRETCH,
    Button,
    Illustration,
    Label,
    NameLabel,
    column,
    frame,
    row,
    token,
    zoom_of,
)
from mdapp.ui.widgets.flow import FlowLayout
from mdapp.ui.widgets.overlay import Fitted, Overlay

ROOMY = 600  # the height of a page, in standard type, that has room for the cup


class ResultOverlay(Overlay):
    """Lies over the table. It shows no secret, as the table beneath shows none."""

    def __init__(self, table: TableController, buttons: Sequence[Button], farewell: str = "") -> None:
        super().__init__(table.frame)
        self._table = table
        self.buttons = buttons
        self.verdict = Label(table.verdict(), "title", centred=True)
        self._trophy = Illustration.of("common/trophy", 150, 150 if len(table.match.seats) < 5 else 90)
        results = column(row(STRETCH, self._trophy, STRETCH), self.verdict, self._standings())
        if farewell:
            results.addLayout(row(Illustration.of("common/face_owl", 56, 56), Label(farewell, "prose")))
        self.centre(column(Fitted(results), FlowLayout(*buttons), margin=18), 600)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._trophy.setVisible(self.height() >= ROOMY * zoom_of(self))

    def celebrate(self) -> None:
        table = self._table
        self.cover(self.buttons[-1])
        table.scene.services.presses.await_quiet(BEFORE_A_PAGE)
        if not table.paused:
            celebrate(self, table.scene.services, [table.match.seats[seat] for seat in table.match.winners])

    def _standings(self) -> QLayout:
        match = self._table.match
        standings = self._table.presenter.standings(match.view())
        places = self._table.places()
        lines = []
        for seat in sorted(range(len(places)), key=places.__getitem__):
            player = match.seats[seat]
            place = Label(str(places[seat]), "sentence", wrap=False)
            name = NameLabel(player.name.strip() or colour_name(player.colour))
            line = row(place, token(player, 32), name, Label(standings[seat].words, "muted"))
            line.setContentsMargins(14, 3, 14, 3)
            line.setStretch(2, 1)
            lines.append(frame(line, "seat"))
            lines[-1].setProperty("active", seat in match.winners)
        return column(*lines, spacing=4)

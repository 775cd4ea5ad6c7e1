"""The end of a game: the celebration, the standings and Play again."""

import math
from collections.abc import Sequence
from random import Random
from typing import Any

from PySide6.QtCore import QPointF, QRect, QSizeF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QLayout, QWidget

from mdapp.core.seats import Colour
from mdapp.ui import art
from mdapp.ui.overlay import Card, Overlay, centred
from mdapp.ui.table import Table
from mdapp.ui.text import colour_name
from mdapp.ui.widgets import STRETCH, Button, Illustration, Label, NameLabel, column, frame, row, token

CONFETTI = 60
CONFETTI_MS = 4200


class Confetti(QWidget):
    """One shower of sparks in the winners' colours."""

    def __init__(self, parent: QWidget, colours: Sequence[Colour]) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(parent.rect())
        scatter, tints = Random(1), [*colours, *colours, "#FFD83D", "#F4EBD3"]
        self._bits = [(scatter.random(), scatter.random(), scatter.choice(tints)) for _ in range(CONFETTI)]
        self._drawn: list[QRect] = []
        self._fall = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=CONFETTI_MS)
        self._fall.valueChanged.connect(self._move)
        self._fall.finished.connect(self.deleteLater)
        self._fall.start()
        self.show()

    def _move(self, t: float) -> None:
        before, self._drawn = self._drawn, []
        for across, lateness, _ in self._bits:
            size = round(self.height() * (0.025 + 0.005 * int(lateness * 50 % 5)))
            down = (2 * t - lateness) * (self.height() + size) - size
            self._drawn.append(
                QRect(
                    round(across * self.width() + 26 * math.sin(9 * t + 40 * lateness)),
                    round(down),
                    size,
                    size,
                )
            )
        changed = QRegion()
        for area in before + self._drawn:
            changed += area
        self.update(changed)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for area, (_, _, tint) in zip(self._drawn, self._bits, strict=False):
                spark = art.pixmap("common/spark", QSizeF(area.size()), self.devicePixelRatioF(), tint)
                painter.drawPixmap(QPointF(area.topLeft()), spark)


class WinnerSheet(Overlay):
    """Lies over the table. It shows no secret, as the table beneath shows none."""

    def __init__(self, table: Table[Any, Any], buttons: Sequence[Button]) -> None:
        super().__init__(table.page)
        self._table = table
        self.buttons = buttons
        self.verdict = Label(table.verdict(), "title", centred=True)
        trophy = Illustration.of("common/trophy", 150, 150 if len(table.match.seats) < 5 else 90)
        content = column(
            row(STRETCH, trophy, STRETCH),
            self.verdict,
            self._standings(),
            row(STRETCH, *buttons, STRETCH),
            margin=18,
        )
        self.setLayout(centred(Card(content, 600)))

    def celebrate(self) -> None:
        table = self._table
        self.cover(self.buttons[-1])
        if not table.paused:
            table.room.sound.play("win")
            if not table.room.settings.reduced_motion:
                Confetti(self, [table.match.seats[seat].colour for seat in table.match.winners])

    def _standings(self) -> QLayout:
        match = self._table.match
        standings = self._table.standings(self._table.view)
        merits = [(seat in match.winners, standing.progress) for seat, standing in enumerate(standings)]
        lines = []
        for seat in sorted(range(len(merits)), key=merits.__getitem__, reverse=True):
            player = match.seats[seat]
            place = Label(str(1 + sum(merit > merits[seat] for merit in merits)), "sentence", wrap=False)
            name = NameLabel(player.name.strip() or colour_name(player.colour))
            line = row(place, token(player, 32), name, Label(standings[seat].words, "muted", wrap=False))
            line.setContentsMargins(14, 3, 14, 3)
            line.setStretch(2, 1)
            lines.append(frame(line, "seat"))
            lines[-1].setProperty("active", seat in match.winners)
        return column(*lines, spacing=4)

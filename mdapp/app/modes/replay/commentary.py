"""The panel of a replay: the story in a few moments or, unfolded, the chances and every move worth a look."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QLineF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QLayout, QProgressBar, QSizePolicy, QWidget

from mdapp.app.modes.replay import ink
from mdapp.app.modes.replay.controls import keys_in_words
from mdapp.app.modes.replay.story import Story, percent
from mdapp.core.seats import Seat
from mdapp.ui.contract.replay import Moment
from mdapp.ui.i18n.text import colour_name, name_of, translate
from mdapp.ui.table.panel import Standing
from mdapp.ui.widgets.basic import (
    STRETCH,
    Button,
    Illustration,
    Label,
    NameLabel,
    column,
    frame,
    row,
    set_style,
)
from mdapp.ui.widgets.tokens import token

BADGE = QRectF(0, 0, 22, 22)


class ChanceCard(QFrame):
    """A player, how he stands, and a sample of his line in the graph."""

    def __init__(self, index: int, seat: Seat) -> None:
        super().__init__()
        self.setProperty("role", "seat")
        self._seat, self._pen = seat, ink.line_pen(index, seat.colour, 2)
        self.chance, self._words = Label(role="strong", wrap=False), Label(role="muted")
        self.chance.setAlignment(Qt.AlignmentFlag.AlignRight)
        name = NameLabel(seat.name.strip() or colour_name(seat.colour))
        figure = column(self.chance, Illustration(42, 8, self._paint_sample), spacing=0)
        line = row(token(seat, 28), column(name, self._words, spacing=0), figure, spacing=5)
        line.setContentsMargins(4, 2, 5, 3)
        line.setStretch(1, 1)
        self.setLayout(line)

    def show_standing(self, standing: Standing, chance: float | None, *, active: bool) -> None:
        self._words.setText(standing.words)
        self.chance.setText("" if chance is None else percent(chance))
        spoken = translate("Replay", "{name}'s chance of winning: {chance}")
        self.chance.setAccessibleName(
            "" if chance is None else spoken.format(name=name_of(self._seat), chance=percent(chance))
        )
        set_style(self, "active", active)

    def _paint_sample(self, painter: QPainter) -> None:
        painter.setPen(self._pen)
        painter.drawLine(QLineF(2, 4, 41, 4))


class MomentCard(Button):
    def __init__(self, moment: Moment, lead: str, badge: Illustration) -> None:
        super().__init__(role="tool")
        self.moment = moment
        self.setCheckable(True)
        self.setAccessibleName(f"{lead}. {moment.sentence}")
        heading, sentence = Label(lead, "quip"), Label(moment.sentence)
        for label in (heading, sentence):
            label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            label.setWordWrap(True)  # again, as the new policy has no height for width
        inside = column(row(badge, heading, spacing=5), sentence, spacing=0)
        inside.setContentsMargins(7, 4, 6, 6)
        self.setLayout(inside)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        for part in self.findChildren(QWidget):
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)


class Commentary(QWidget):
    chosen = Signal(int)  # the place just after a moment

    def __init__(self, story: Story) -> None:
        super().__init__()
        self._story = story
        self.players = [ChanceCard(index, seat) for index, seat in enumerate(story.seats)]
        self.cards: list[MomentCard] = []
        self._heading = _heading(translate("Replay", "Looking through the game…"))
        self.progress = QProgressBar(maximum=story.length, textVisible=False, value=0)
        self.progress.setAccessibleName(self._heading.text())
        self._chapters, self._points = column(spacing=4), column(spacing=4)
        keys = Label(keys_in_words(), "muted")
        keys.setContentsMargins(6, 10, 4, 0)
        self._tale = frame(self._chapters, "sheet")
        self._figures = frame(column(*self.players, self._points, keys, spacing=3), "sheet")
        self.setLayout(column(self._heading, self.progress, self._tale, self._figures, STRETCH, spacing=3))
        story.grew.connect(self._grow)

    def set_unfolded(self, unfolded: bool) -> None:
        self._tale.setVisible(not unfolded)
        self._figures.setVisible(unfolded)

    def show_place(self, count: int, standings: Sequence[Standing], to_move: int | None) -> None:
        chances = self._story.chances_at(count)
        for seat, card in enumerate(self.players):
            card.show_standing(standings[seat], chances[seat] if chances else None, active=seat == to_move)
        for each in self.cards:
            each.setChecked(self._story.turn_of(each.moment.index + 1) == self._story.turn_of(count))

    def _grow(self) -> None:
        story = self._story
        self.progress.setValue(len(story.chances))
        if not story.is_complete:
            return
        self.progress.hide()
        self._heading.hide()
        for chapter in story.chapters:
            self._add(
                self._chapters,
                MomentCard(chapter.moment, chapter.title, token(story.seats[chapter.seat], 36)),
            )
        if story.turning_points:
            self._points.addWidget(_heading(translate("Replay", "Turning points")))
        for number, point in enumerate(story.turning_points, 1):
            seal = Illustration(22, 22, partial(ink.paint_turning_point, area=BADGE, number=number))
            self._add(self._points, MomentCard(point, self._swing(point.index), seal))
        if story.moments:
            self._points.addWidget(_heading(story.overlay.heading()))
        for moment in story.moments:
            lead = translate("Replay", "Turn {turn}").format(turn=story.turn_of(moment.index + 1))
            self._add(
                self._points,
                MomentCard(moment, lead, Illustration(22, 22, partial(ink.paint_moment, area=BADGE))),
            )

    def _swing(self, index: int) -> str:
        seat, before, after = self._story.swing(index)
        words = translate("Replay", "{before} → {after} for {name}")
        return words.format(
            before=percent(before), after=percent(after), name=name_of(self._story.seats[seat], 12)
        )

    def _add(self, layout: QLayout, card: MomentCard) -> None:
        card.act = partial(self.chosen.emit, card.moment.index + 1)
        self.cards.append(card)
        layout.addWidget(card)


def _heading(text: str) -> Label:
    heading = Label(text, "strong")
    heading.setContentsMargins(4, 5, 0, 1)
    return heading

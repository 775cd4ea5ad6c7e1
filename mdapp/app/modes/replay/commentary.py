"""A replay's side panel: a few key moments or, when expanded, the win chances and every notable move."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QLineF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFrame, QLayout, QProgressBar, QSizePolicy, QWidget

from mdapp.app.modes.replay import markers
from mdapp.app.modes.replay.analysis import ReplayAnalysis, format_percent
from mdapp.app.modes.replay.controls import shortcuts_help_text
from mdapp.core.seats import Seat
from mdapp.ui.contract.replay import KeyMoment
from mdapp.ui.i18n.text import colour_name, display_name, translate
from mdapp.ui.table.panel import Standing
from mdapp.ui.widgets.avatars import avatar_widget
from mdapp.ui.widgets.basic import (
    STRETCH,
    Button,
    ElidedLabel,
    Illustration,
    Label,
    column,
    frame,
    row,
    set_style_property,
)

MARKER_RECT = QRectF(0, 0, 22, 22)


class WinChanceCard(QFrame):
    """A card with a player's standing, their chance of winning and a sample of their line in the graph."""

    def __init__(self, index: int, seat: Seat) -> None:
        super().__init__()
        self.setProperty("role", "seat")
        self._seat, self._pen = seat, markers.graph_line_pen(index, seat.colour, 2)
        self.chance_label, self._words = Label(role="strong", wrap=False), Label(role="muted")
        self.chance_label.setAlignment(Qt.AlignmentFlag.AlignRight)
        name = ElidedLabel(seat.name.strip() or colour_name(seat.colour))
        figure = column(self.chance_label, Illustration(42, 8, self._paint_line_sample), spacing=0)
        line = row(avatar_widget(seat, 28), column(name, self._words, spacing=0), figure, spacing=5)
        line.setContentsMargins(4, 2, 5, 3)
        line.setStretch(1, 1)
        self.setLayout(line)

    def show_standing(self, standing: Standing, chance: float | None, *, active: bool) -> None:
        self._words.setText(standing.text)
        self.chance_label.setText("" if chance is None else format_percent(chance))
        spoken = translate("Replay", "{name}'s chance of winning: {chance}")
        self.chance_label.setAccessibleName(
            ""
            if chance is None
            else spoken.format(name=display_name(self._seat), chance=format_percent(chance))
        )
        set_style_property(self, "active", active)

    def _paint_line_sample(self, painter: QPainter) -> None:
        painter.setPen(self._pen)
        painter.drawLine(QLineF(2, 4, 41, 4))


class ReplayMomentButton(Button):
    def __init__(self, moment: KeyMoment, lead: str, badge: Illustration) -> None:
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


class ReplaySidePanel(QWidget):
    moment_chosen = Signal(int)  # the place just after a moment

    def __init__(self, story: ReplayAnalysis) -> None:
        super().__init__()
        self._story = story
        self.player_cards = [WinChanceCard(index, seat) for index, seat in enumerate(story.seats)]
        self.moment_buttons: list[ReplayMomentButton] = []
        self._heading = _heading_label(translate("Replay", "Looking through the game…"))
        self.progress_bar = QProgressBar(maximum=story.move_count, textVisible=False, value=0)
        self.progress_bar.setAccessibleName(self._heading.text())
        self._chapters, self._points = column(spacing=4), column(spacing=4)
        keys = Label(shortcuts_help_text(), "muted")
        keys.setContentsMargins(6, 10, 4, 0)
        self._summary = frame(self._chapters, "sheet")
        self._details = frame(column(*self.player_cards, self._points, keys, spacing=3), "sheet")
        self.setLayout(
            column(self._heading, self.progress_bar, self._summary, self._details, STRETCH, spacing=3)
        )
        story.progressed.connect(self._on_analysis_progressed)

    def set_expanded(self, unfolded: bool) -> None:
        self._summary.setVisible(not unfolded)
        self._details.setVisible(unfolded)

    def show_position(self, count: int, standings: Sequence[Standing], to_move: int | None) -> None:
        chances = self._story.win_chances_at(count)
        for seat, card in enumerate(self.player_cards):
            card.show_standing(standings[seat], chances[seat] if chances else None, active=seat == to_move)
        for each in self.moment_buttons:
            each.setChecked(
                self._story.turn_number_at(each.moment.index + 1) == self._story.turn_number_at(count)
            )

    def _on_analysis_progressed(self) -> None:
        story = self._story
        self.progress_bar.setValue(len(story.chances))
        if not story.is_complete:
            return
        self.progress_bar.hide()
        self._heading.hide()
        for chapter in story.chapters:
            self._add_moment_button(
                self._chapters,
                ReplayMomentButton(
                    chapter.moment, chapter.title, avatar_widget(story.seats[chapter.seat], 36)
                ),
            )
        if story.turning_points:
            self._points.addWidget(_heading_label(translate("Replay", "Turning points")))
        for number, point in enumerate(story.turning_points, 1):
            seal = Illustration(
                22, 22, partial(markers.paint_turning_point_marker, area=MARKER_RECT, number=number)
            )
            self._add_moment_button(
                self._points, ReplayMomentButton(point, self._chance_swing_text(point.index), seal)
            )
        if story.moments:
            self._points.addWidget(_heading_label(story.overlay.moments_title()))
        for moment in story.moments:
            lead = translate("Replay", "Turn {turn}").format(turn=story.turn_number_at(moment.index + 1))
            self._add_moment_button(
                self._points,
                ReplayMomentButton(
                    moment, lead, Illustration(22, 22, partial(markers.paint_moment_marker, area=MARKER_RECT))
                ),
            )

    def _chance_swing_text(self, index: int) -> str:
        seat, before, after = self._story.biggest_swing(index)
        words = translate("Replay", "{before} → {after} for {name}")
        return words.format(
            before=format_percent(before),
            after=format_percent(after),
            name=display_name(self._story.seats[seat], 12),
        )

    def _add_moment_button(self, layout: QLayout, card: ReplayMomentButton) -> None:
        card.act = partial(self.moment_chosen.emit, card.moment.index + 1)
        self.moment_buttons.append(card)
        layout.addWidget(card)


def _heading_label(text: str) -> Label:
    heading = Label(text, "strong")
    heading.setContentsMargins(4, 5, 0, 1)
    return heading

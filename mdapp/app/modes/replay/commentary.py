"""A replay's side panel: a few key moments or, when expanded, the win chances and every notable move."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QLineF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from mdapp.app.modes.replay import markers
from mdapp.app.modes.replay.analysis import ReplayAnalysis, format_percent
from mdapp.app.modes.replay.controls import shortcuts_help_text
from mdapp.core.seats import Seat
from mdapp.ui.contract.replay import KeyMoment
from mdapp.ui.i18n.text import display_name, translate, whole_name
from mdapp.ui.style import skin
from mdapp.ui.table.portrait import Standing
from mdapp.ui.widgets.avatars import avatar_widget, paint_avatar
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.controls import ProgressBar
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import ElidedLabel, Label
from mdapp.ui.widgets.layout import STRETCH, column, row
from mdapp.ui.widgets.panel import Panel, container

MARKER_RECT = QRectF(0, 0, 22, 22)


class WinChanceCard(Panel):
    """A card with a player's standing, their chance of winning and a sample of their line in the graph."""

    def __init__(self, index: int, seat: Seat) -> None:
        super().__init__(surface=skin.SLOT)
        self._seat, self._pen = seat, markers.graph_line_pen(index, seat.colour, 2)
        self.chance_label, self._words = Label(role="strong", wrap=False), Label(role="muted")
        self.chance_label.setAlignment(Qt.AlignmentFlag.AlignRight)
        self._name, avatar = ElidedLabel(), Illustration(28, 28, self._paint_avatar)
        figure = column(self.chance_label, Illustration(42, 8, self._paint_line_sample), spacing=0)
        line = row(avatar, column(self._name, self._words, spacing=0), figure, spacing=5)
        line.setContentsMargins(4, 2, 5, 3)
        line.setStretch(1, 1)
        self.setLayout(line)

    def show_standing(self, seat: Seat, standing: Standing, chance: float | None, *, active: bool) -> None:
        self._seat = seat
        self._name.set_full_text(whole_name(seat))
        self.update()
        self._words.setText(standing.text)
        percent = "" if chance is None else format_percent(chance)
        self.chance_label.setText(percent)
        spoken = translate("Replay", "{name}'s chance of winning: {chance}")
        name = display_name(self._seat)
        self.chance_label.setAccessibleName(spoken.format(name=name, chance=percent) if percent else "")
        self.set_lit(active)

    def _paint_avatar(self, painter: QPainter) -> None:
        paint_avatar(painter, self._seat, QRectF(0, 0, 28, 28))

    def _paint_line_sample(self, painter: QPainter) -> None:
        painter.setPen(self._pen)
        painter.drawLine(QLineF(2, 4, 41, 4))


class ReplayMomentButton(Button):
    def __init__(self, moment: KeyMoment, lead: str, badge: Illustration) -> None:
        super().__init__()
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
    moment_chosen = Signal(int)  # the position just after a moment

    def __init__(self, analysis: ReplayAnalysis) -> None:
        super().__init__()
        self._analysis = analysis
        self.player_cards = [WinChanceCard(index, seat) for index, seat in enumerate(analysis.seats)]
        self.moment_buttons: list[ReplayMomentButton] = []
        self._heading = _heading_label(translate("Replay", "Looking through the game…"))
        self.progress_bar = ProgressBar(maximum=analysis.move_count)
        self.progress_bar.setAccessibleName(self._heading.text())
        self._chapters, self._points = column(spacing=4), column(spacing=4)
        keys = Label(shortcuts_help_text(), "muted")
        keys.setContentsMargins(6, 10, 4, 0)
        self._summary = container(self._chapters)
        self._details = container(column(*self.player_cards, self._points, keys, spacing=3))
        content = column(self._heading, self.progress_bar, self._summary, self._details, STRETCH, spacing=3)
        self.setLayout(content)
        analysis.progressed.connect(self._on_analysis_progressed)

    def set_expanded(self, is_expanded: bool) -> None:
        self._summary.setVisible(not is_expanded)
        self._details.setVisible(is_expanded)

    def show_position(self, count: int, standings: Sequence[Standing], to_move: int | None) -> None:
        chances = self._analysis.win_chances_at(count)
        for seat, card in enumerate(self.player_cards):
            holder = self._analysis.holder_at(seat, max(0, count - 1))
            chance = chances[seat] if chances else None
            card.show_standing(holder, standings[seat], chance, active=seat == to_move)
        turn = self._analysis.turn_number_at(count)
        for button in self.moment_buttons:
            button.setChecked(self._analysis.turn_number_at(button.moment.index + 1) == turn)

    def _on_analysis_progressed(self) -> None:
        analysis = self._analysis
        self.progress_bar.setValue(len(analysis.chances))
        if not analysis.is_complete:
            return
        self.progress_bar.hide()
        self._heading.hide()
        for chapter in analysis.chapters:
            avatar = avatar_widget(analysis.holder_at(chapter.seat, chapter.moment.index), 36)
            self._add_moment_button(self._chapters, chapter.moment, chapter.title, avatar)
        if analysis.turning_points:
            self._points.addWidget(_heading_label(translate("Replay", "Turning points")))
        for number, point in enumerate(analysis.turning_points, 1):
            seal = partial(markers.paint_turning_point_marker, area=MARKER_RECT, number=number)
            lead = self._chance_swing_text(point.index)
            self._add_moment_button(self._points, point, lead, Illustration(22, 22, seal))
        if analysis.moments:
            self._points.addWidget(_heading_label(analysis.overlay.moments_title()))
        for moment in analysis.moments:
            lead = translate("Replay", "Turn {turn}").format(turn=analysis.turn_number_at(moment.index + 1))
            gem = Illustration(22, 22, partial(markers.paint_moment_marker, area=MARKER_RECT))
            self._add_moment_button(self._points, moment, lead, gem)

    def _chance_swing_text(self, index: int) -> str:
        seat, before, after = self._analysis.biggest_swing(index)
        words = translate("Replay", "{before} → {after} for {name}")
        name = display_name(self._analysis.holder_at(seat, index), 12)
        return words.format(before=format_percent(before), after=format_percent(after), name=name)

    def _add_moment_button(self, layout: QLayout, moment: KeyMoment, lead: str, badge: Illustration) -> None:
        button = ReplayMomentButton(moment, lead, badge)
        button.act = partial(self.moment_chosen.emit, moment.index + 1)
        self.moment_buttons.append(button)
        layout.addWidget(button)


def _heading_label(text: str) -> Label:
    heading = Label(text, "strong")
    heading.setContentsMargins(4, 5, 0, 1)
    return heading

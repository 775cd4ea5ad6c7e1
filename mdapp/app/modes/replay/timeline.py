"""A replay's slider: a garland along the scroll, with the story's chapters hung on it."""

import math
from bisect import bisect_left
from functools import partial
from itertools import cycle

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QSizePolicy, QSlider, QToolTip

from mdapp.app.modes.replay.analysis import ReplayAnalysis
from mdapp.app.modes.replay.chapters import MAX_CHAPTERS, Chapter
from mdapp.app.modes.replay.graph import ChancesGraph, square
from mdapp.ui.i18n.punctuation import join_sentences, labelled
from mdapp.ui.i18n.text import translate
from mdapp.ui.input.keyboard import CONFIRM_KEYS
from mdapp.ui.style import art, skin, theme
from mdapp.ui.widgets.avatars import paint_avatar
from mdapp.ui.widgets.button import RoundButton, shows_focus
from mdapp.ui.widgets.label import escape_tooltip

# In units.
EXPANDED_HEIGHT, COLLAPSED_HEIGHT = 144, 50
ROPE_WIDTH, ROPE_END, ROPE_RISE = 5, 36, 24  # the last two from the side and from the bottom
GARLAND_TOP, SAG, SWAG_WIDTH, PENNANT_SIZE, PENNANTS_PER_SWAG = 10, 14, 210, 28, 7
CHAPTER_SIZE, CHARM_SIZE, KNOB_SIZE, MARK_SIZE = 50, 30, 48, 26
SMALLEST_FACE = 16  # on a team's locket
SNAP_DISTANCE = 12  # how near the pointer must be for a mark to catch it
HEMP, UNLIT, ROPE_EDGE = "#B9A27A", "#D9C9A3", "#1E0F06"


class ChapterButton(RoundButton):
    """A chapter's locket, with the face of whom it is about. It is lit while that is on the board."""

    def __init__(self, chapter: Chapter) -> None:
        super().__init__(
            _charm(chapter), join_sentences(chapter.title, chapter.sentence), tuple, CHAPTER_SIZE
        )
        self.chapter, self.is_lit = chapter, False
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves Space with Play

    def paint_face(self, painter: QPainter) -> None:
        rim = "#FFE9A6" if self.is_lit or self.underMouse() else "#B9822F"
        art.paint_cached(painter, "replay/chapter", QRectF(self.rect()), rim)

    def paint_content(self, painter: QPainter) -> None:
        middle, players = QRectF(self.rect()).center(), self.chapter.players
        size = max(SMALLEST_FACE, round((CHAPTER_SIZE - 8) / len(players) ** 0.7))
        for number, player in enumerate(players):  # a team stands in a ring
            way = QLineF.fromPolar(theme.px(CHAPTER_SIZE - 8 - size) / 2, 150 - 360 * number / len(players))
            paint_avatar(painter, player, square(middle + way.p2(), size))


class ReplayTimeline(QSlider):
    """A replay's slider, whose value is the number of moves made. The playback bar owns the step keys.

    Expanded, it shows the graph and a small mark for every chapter, in place of the lockets.
    """

    confirm_key_pressed = Signal()
    chapter_chosen = Signal(int)  # its position

    def __init__(self, analysis: ReplayAnalysis) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._analysis = analysis
        self._lines: QPixmap | None = None
        self._is_expanded = False
        self._knots = [0, analysis.move_count]  # positions that lie evenly along the garland
        self.chapter_buttons: list[ChapterButton] = []
        self.setRange(0, analysis.move_count)
        #: The strip of a replay, as a screen reader names it.
        self.setAccessibleName(translate("Replay", "Timeline"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        analysis.progressed.connect(self._forget_lines)
        analysis.completed.connect(self._add_chapters)
        theme.follow(self)

    def set_expanded(self, is_expanded: bool) -> None:
        self._is_expanded = is_expanded
        self.restyle()

    def restyle(self) -> None:
        self.updateGeometry()
        self._forget_lines()
        self._place_chapters()

    def sizeHint(self) -> QSize:
        width = 2 * ROPE_END + MAX_CHAPTERS * CHAPTER_SIZE * 2 // 3
        return QSize(theme.px(width), theme.px(EXPANDED_HEIGHT if self._is_expanded else COLLAPSED_HEIGHT))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def sliderChange(self, change: QSlider.SliderChange) -> None:
        for button in self.chapter_buttons:
            button.is_lit = button.chapter.position == self.value()
        self.update()

    def point_on_rope(self, count: int) -> QPointF:
        return self._point_at(self._share_at(count))

    def position_at_x(self, x: float) -> int:
        """Return the position of the mark under the pointer, or else of the nearest end of a turn."""

        def remoteness(count: int) -> float:
            return abs(self.point_on_rope(count).x() - x)

        marks = self._analysis.highlight_positions if self._is_expanded else ()
        marked = min([0, *marks, self._analysis.move_count], key=remoteness)
        if remoteness(marked) <= theme.px(SNAP_DISTANCE):
            return marked
        return min(self._analysis.turn_boundaries, key=remoteness)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.setValue(self.position_at_x(event.position().x()))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in CONFIRM_KEYS:
            event.ignore()
        elif not event.isAutoRepeat():
            self.confirm_key_pressed.emit()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            count = self.position_at_x(event.pos().x())
            chapter = self._analysis.all_chapters.get(count)
            told = chapter.title if chapter else self._analysis.commentary_at(count)
            tip = labelled(self._analysis.turn_label_at(count), told)
            QToolTip.showText(event.globalPos(), escape_tooltip(tip), self)
            return True
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._forget_lines()
        self._place_chapters()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(art.SMOOTH)
            if self._is_expanded:
                skin.PLANK.paint(painter, self.rect())
                self._paint_graph(painter)
            else:
                self._paint_pennants(painter)
            if shows_focus(self):
                skin.paint_outline(painter, self.rect(), "#FFFFFF")
            self._paint_rope(painter)
            witch = QPointF(self.point_on_rope(self.value()).x(), self.height() - theme.px(ROPE_RISE))
            art.paint_cached(painter, "replay/playhead", square(witch, KNOB_SIZE))
            if self._is_expanded:
                self._paint_marks(painter)
            else:
                self._paint_charms(painter)

    @property
    def _swag_count(self) -> int:
        stretches = len(self._knots) - 1
        return stretches * max(1, round(self.width() / stretches / theme.px(SWAG_WIDTH)))

    def _share_at(self, count: int) -> float:
        """Return how far along the rope a position is. In the story, every chapter has an equal stretch."""
        knots = [0, self._analysis.move_count] if self._is_expanded else self._knots
        stretch = max(1, bisect_left(knots, count)) - 1
        start, end = knots[stretch : stretch + 2]
        return (stretch + (count - start) / (end - start)) / (len(knots) - 1)

    def _point_at(self, share: float) -> QPointF:
        end = theme.px(ROPE_END)
        x = end + (self.width() - 2 * end) * share
        if self._is_expanded:
            return QPointF(x, self.height() - theme.px(ROPE_RISE))
        dip = abs(math.sin(math.pi * share * self._swag_count))
        return QPointF(x, (GARLAND_TOP + SAG * dip) * theme.scale())

    def _forget_lines(self) -> None:
        self._lines = None
        self.update()

    def _add_chapters(self) -> None:
        for chapter in self._analysis.chapters:
            button = ChapterButton(chapter)
            button.act = partial(self.chapter_chosen.emit, chapter.position)
            button.setParent(self)
            self.chapter_buttons.append(button)
        told = (chapter.position for chapter in self._analysis.chapters)
        self._knots = sorted({0, *told, self._analysis.move_count})
        self._place_chapters()
        self.sliderChange(QSlider.SliderChange.SliderValueChange)

    def _place_chapters(self) -> None:
        for button in self.chapter_buttons:
            knot = self.point_on_rope(button.chapter.position)
            button.setGeometry(square(QPointF(knot.x(), self.height() / 2), CHAPTER_SIZE).toRect())
            button.setVisible(not self._is_expanded)

    def _paint_rope(self, painter: QPainter) -> None:
        steps, width = 2 * PENNANTS_PER_SWAG * self._swag_count, ROPE_WIDTH * theme.scale()
        points = [self._point_at(step / steps) for step in range(steps + 1)]
        told = points[: round(self._share_at(self.value()) * steps) + 1]
        for line, colour, weight in ((points, ROPE_EDGE, 1), (points, HEMP, 0.5), (told, theme.ACCENT, 0.6)):
            painter.setPen(QPen(QColor(colour), width * weight))
            painter.drawPolyline(line)
        for knot in points[:: steps if self._is_expanded else 2 * PENNANTS_PER_SWAG]:
            art.paint_cached(painter, "frame/knob", square(knot, 3 * ROPE_WIDTH))

    def _paint_pennants(self, painter: QPainter) -> None:
        """Paint the bunting, in the players' colours as far as the story has been told."""
        count, told = PENNANTS_PER_SWAG * self._swag_count, self._share_at(self.value())
        for index, seat in zip(range(count), cycle(self._analysis.seats)):
            share = (index + 0.5) / count
            area = square(self._point_at(share) + QPointF(0, theme.px(PENNANT_SIZE / 2 - 1)), PENNANT_SIZE)
            art.paint_cached(painter, "replay/pennant", area, seat.colour if share <= told else UNLIT)

    def _paint_charms(self, painter: QPainter) -> None:
        for button in self.chapter_buttons:
            beside = QPointF(
                button.x() - theme.px(CHARM_SIZE / 4), self.height() - theme.px(CHARM_SIZE / 2 + 2)
            )
            art.paint_cached(painter, button.picture, square(beside, CHARM_SIZE))

    def _paint_graph(self, painter: QPainter) -> None:
        slate = self.rect().adjusted(*map(theme.px, (16, 8, -16, -ROPE_RISE - 12)))
        inset = theme.px(ROPE_END) - slate.left()
        graph = ChancesGraph(self._analysis, QRectF(slate).adjusted(inset, inset / 2, -inset, -inset / 2))
        if self._lines is None or self._lines.devicePixelRatio() != self.devicePixelRatioF():
            self._lines = art.rasterise(QRectF(slate), self.devicePixelRatioF(), graph.paint_lines)
        skin.SLOT.paint(painter, slate)
        painter.drawPixmap(slate.topLeft(), self._lines)
        graph.paint_position(painter, self.value())

    def _paint_marks(self, painter: QPainter) -> None:
        for count, chapter in self._analysis.all_chapters.items():
            art.paint_cached(painter, _charm(chapter), square(self.point_on_rope(count), MARK_SIZE))


def _charm(chapter: Chapter) -> str:
    return "replay/oops" if chapter.is_mistake else "replay/star"

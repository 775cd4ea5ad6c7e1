"""A replay's slider: a rope on a strip of wood, with the story's chapters tied to it."""

from functools import partial
from itertools import cycle

from PySide6.QtCore import QEvent, QPointF, QRect, QRectF, QSize, QSizeF, Qt, Signal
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

from mdapp.app.modes.replay.analysis import MAX_CHAPTERS, Chapter, ReplayAnalysis
from mdapp.app.modes.replay.graph import ChancesGraph, square
from mdapp.core.seats import Seat
from mdapp.ui.i18n.text import translate
from mdapp.ui.input.keyboard import CONFIRM_KEYS
from mdapp.ui.style import art, skin, theme
from mdapp.ui.widgets.button import RoundButton, shows_focus
from mdapp.ui.widgets.label import escape_tooltip

# In units.
EXPANDED_HEIGHT, COLLAPSED_HEIGHT, STRIP_HEIGHT = 144, 94, 44
ROPE_WIDTH, ROPE_END, ROPE_RISE = 14, 32, 24  # the last two from the side and from the bottom
CHAPTER_SIZE, KNOB_SIZE, SEAL_SIZE, GEM_SIZE = 50, 52, 26, 22
CHAPTER_GAP = 6
SNAP_DISTANCE = 12  # how near the pointer must be for a mark to catch it
CHARMS = ("replay/clover", "replay/star", "replay/horseshoe")  # for good news, in turn
HEMP, WAX = "#B9A27A", "#D23B2B"


class ChapterButton(RoundButton):
    """A chapter's banner, with the symbol of whom it is about. It is lit while that is on the board."""

    def __init__(self, chapter: Chapter, seat: Seat, picture: str) -> None:
        super().__init__(picture, f"{chapter.title}. {chapter.moment.sentence}", tuple, CHAPTER_SIZE)
        self.chapter, self._seat, self.is_lit = chapter, seat, False
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves Space with Play

    def paint_face(self, painter: QPainter) -> None:
        edge = theme.ACCENT if self.is_lit or self.underMouse() else self._seat.colour
        art.paint_cached(painter, "replay/chapter", QRectF(self.rect()), edge)

    def paint_content(self, painter: QPainter) -> None:
        centre = QPointF(self.width() / 2, 0.46 * self.height())
        art.paint_cached(painter, self.picture, square(centre, 32))
        art.paint_cached(
            painter, art.symbol_for(self._seat.colour), square(centre + QPointF(16, 18) * theme.scale(), 17)
        )


class ReplayTimeline(QSlider):
    """A replay's slider, whose value is the number of moves made. The playback bar owns the step keys.

    Expanded, it shows the graph and a mark for every turning point and moment, in place of the chapters.
    """

    confirm_key_pressed = Signal()
    chapter_chosen = Signal(int)  # the position just after it

    def __init__(self, analysis: ReplayAnalysis) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._analysis = analysis
        self._lines: QPixmap | None = None
        self._is_expanded = False
        self.chapter_buttons: list[ChapterButton] = []
        self.setRange(0, analysis.move_count)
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
        width = 2 * ROPE_END + MAX_CHAPTERS * CHAPTER_SIZE
        return QSize(theme.px(width), theme.px(EXPANDED_HEIGHT if self._is_expanded else COLLAPSED_HEIGHT))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def sliderChange(self, change: QSlider.SliderChange) -> None:
        for button in self.chapter_buttons:
            button.is_lit = button.chapter is self._analysis.chapter_at(self.value())
        self.update()

    def point_on_rope(self, count: int) -> QPointF:
        end, share = theme.px(ROPE_END), count / self._analysis.move_count
        return QPointF(end + (self.width() - 2 * end) * share, self.height() - theme.px(ROPE_RISE))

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
            tip = f"{self._analysis.turn_label_at(count)}: {self._analysis.commentary_at(count)}"
            QToolTip.showText(event.globalPos(), escape_tooltip(tip), self)
            return True
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._forget_lines()
        self._place_chapters()

    def paintEvent(self, event: QPaintEvent) -> None:
        strip = self.rect().adjusted(
            0, 0 if self._is_expanded else self.height() - theme.px(STRIP_HEIGHT), 0, 0
        )
        with QPainter(self) as painter:
            painter.setRenderHints(art.SMOOTH)
            skin.PLANK.paint(painter, strip)
            if shows_focus(self):
                skin.paint_outline(painter, strip, "#FFFFFF")
            self._paint_rope(painter, self._analysis.move_count, HEMP)
            self._paint_rope(painter, self.value(), theme.ACCENT)
            if self._is_expanded:
                self._paint_graph(painter)
            else:
                self._paint_chapter_strings(painter)
            art.paint_cached(painter, "replay/playhead", square(self.point_on_rope(self.value()), KNOB_SIZE))
            if self._is_expanded:
                self._paint_marks(painter)

    def _forget_lines(self) -> None:
        self._lines = None
        self.update()

    def _add_chapters(self) -> None:
        analysis, charms = self._analysis, cycle(CHARMS)
        for chapter in analysis.chapters:
            if chapter is analysis.chapters[-1]:
                picture = "common/trophy" if analysis.overlay.match.winners else "ending/flag"
            else:
                picture = "replay/oops" if chapter.moment in analysis.moments else next(charms)
            button = ChapterButton(chapter, analysis.holder_at(chapter.seat, chapter.moment.index), picture)
            button.act = partial(self.chapter_chosen.emit, chapter.moment.index + 1)
            button.setParent(self)
            self.chapter_buttons.append(button)
        self._place_chapters()
        self.sliderChange(QSlider.SliderChange.SliderValueChange)

    def _place_chapters(self) -> None:
        """Put each chapter over its place on the rope, or as near to it as the others leave room."""
        size, step = theme.px(CHAPTER_SIZE), theme.px(CHAPTER_SIZE + CHAPTER_GAP)
        right = self.width()
        for earlier, button in reversed(list(enumerate(self.chapter_buttons))):
            wanted = round(self.point_on_rope(button.chapter.moment.index + 1).x()) - size // 2
            right = min(max(wanted, earlier * step), right - step)
            button.setGeometry(right, 0, size, size)
            button.setVisible(not self._is_expanded)

    def _paint_rope(self, painter: QPainter, count: int, colour: str) -> None:
        start, width = self.point_on_rope(0), theme.px(ROPE_WIDTH)
        twist = art.pixmap("replay/rope", QSizeF(width, width), self.devicePixelRatioF(), colour)
        length = round(self.point_on_rope(count).x() - start.x())
        painter.drawTiledPixmap(QRect(round(start.x()), round(start.y()) - width // 2, length, width), twist)
        for end in (0, self._analysis.move_count):
            art.paint_cached(painter, "frame/knob", square(self.point_on_rope(end), ROPE_WIDTH + 4))

    def _paint_chapter_strings(self, painter: QPainter) -> None:
        painter.setPen(QPen(QColor(theme.BRASS), 3 * theme.scale()))
        for button in self.chapter_buttons:
            knot = self.point_on_rope(button.chapter.moment.index + 1)
            painter.drawLine(QRectF(button.geometry()).center(), knot)
            art.paint_cached(painter, "frame/knob", square(knot, ROPE_WIDTH + 4))

    def _paint_graph(self, painter: QPainter) -> None:
        slate = self.rect().adjusted(*map(theme.px, (16, 8, -16, -ROPE_RISE - ROPE_WIDTH + 2)))
        inset = theme.px(ROPE_END) - slate.left()
        graph = ChancesGraph(self._analysis, QRectF(slate).adjusted(inset, inset / 2, -inset, -inset / 2))
        if self._lines is None or self._lines.devicePixelRatio() != self.devicePixelRatioF():
            self._lines = art.rasterise(QRectF(slate), self.devicePixelRatioF(), graph.paint_lines)
        skin.SLOT.paint(painter, slate)
        painter.drawPixmap(slate.topLeft(), self._lines)
        graph.paint_position(painter, self.value())

    def _paint_marks(self, painter: QPainter) -> None:
        for moment in self._analysis.moments:
            art.paint_cached(painter, "replay/gem", square(self.point_on_rope(moment.index + 1), GEM_SIZE))
        for point in self._analysis.turning_points:
            art.paint_cached(
                painter, "frame/seal", square(self.point_on_rope(point.index + 1), SEAL_SIZE), WAX
            )

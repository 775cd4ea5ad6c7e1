"""The strip from which the owl speaks, with a dot for each idea if it is a lesson."""

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from mdapp.ui.i18n.text import translate
from mdapp.ui.speech.narrator import Narrator
from mdapp.ui.style import art, theme
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import STRETCH, column, row
from mdapp.ui.widgets.panel import container

HEIGHT = 84
OWL_RECT = QRectF(0, 0, 92, HEIGHT)
MIN_DOT_SLOTS = 8  # there is always room for so many, and so for a title above them
DOT_STEP = 22
ROOMY_WIDTH = 1000  # at standard text size; a window so wide has room for the title and dots
TITLE_COLOUR = "#8A3D0B"  # ember is too pale on the speech bubble
CORRECTION_COLOUR = "#FFDDA8"


class OwlSpeechBar(QWidget):
    def __init__(self, narrator: Narrator, ideas: int = 0) -> None:
        super().__init__()
        self._narrator, self._ideas, self._done = narrator, ideas, 0
        self._objecting = False
        self._said = ""
        self.title = Label(role="strong", centred=True)
        self.text_label = Label(role="sentence")
        self.setPalette(theme.ink_palette(theme.DARK_INK))
        self.text_label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._owl = Illustration(round(OWL_RECT.width()), HEIGHT, self._paint_owl)
        self.dots = Illustration(DOT_STEP * max(ideas, MIN_DOT_SLOTS), DOT_STEP, self._paint_progress_dots)
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._progress = container(column(STRETCH, self.title, self.dots, STRETCH, spacing=2))
        self.text_label.setContentsMargins(0, 6, 0, 6)
        line = row(self._owl, self.text_label, self._progress, spacing=18)
        line.setContentsMargins(0, 0, 12, 0)
        line.setStretch(1, 1)
        self.setLayout(line)

    def show_and_announce(
        self, words: str, title: str = "", ideas_done: int = 0, *, objecting: bool = False
    ) -> None:
        self._done, self._objecting = ideas_done, objecting
        self.title.setText(title)
        self.text_label.setText(words)
        progress = translate("Lesson", "Part {number} of {count}")
        number = min(ideas_done + 1, self._ideas)
        self.dots.setAccessibleName(progress.format(number=number, count=self._ideas))
        if words != self._said:
            self._said = words
            self._narrator.announce(words)
        self.update()

    def allow_repeat(self) -> None:
        """Let the next text be announced even if it's the same as the last."""
        self._said = ""

    def sizeHint(self) -> QSize:
        """Ask for room for the longest speech, so that the board keeps its size."""
        return QSize(0, round(HEIGHT * theme.scale()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._update_progress_visibility()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._update_progress_visibility()

    def _update_progress_visibility(self) -> None:
        """Hide the title and the progress dots when large text needs the whole bubble."""
        has_room = self.window().width() >= ROOMY_WIDTH * theme.text_scale()
        self._progress.setVisible(self._ideas > 0 and has_room)

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, left, middle = theme.scale(), self._owl.width(), self.height() * 0.62
        bubble, tail = QPainterPath(), QPainterPath()
        bubble.addRoundedRect(QRectF(self.rect()).adjusted(left, 2, -1, -2), 16 * scale, 16 * scale)
        tip = QPointF(left - 13 * scale, middle + 3 * scale)
        top, bottom = QPointF(left + 2, middle - 13 * scale), QPointF(left + 2, middle + 7 * scale)
        tail.addPolygon(QPolygonF([top, tip, bottom]))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(theme.ACCENT if self._objecting else theme.NIGHT), 2 * scale))
            painter.setBrush(QColor(CORRECTION_COLOUR if self._objecting else theme.TEXT))
            painter.drawPath(bubble.united(tail))

    def _paint_owl(self, painter: QPainter) -> None:
        painter.translate(40, HEIGHT / 2)
        art.paint(painter, "learn/perch")
        painter.translate(0, -2)
        painter.rotate(-12 if self._objecting else 0)
        painter.scale(0.86, 0.86)
        art.paint(painter, "common/face_owl")
        art.paint(painter, "learn/cap")

    def _paint_progress_dots(self, painter: QPainter) -> None:
        """Paint the lesson's progress. Done, current and later dots differ in shape, not in colour alone."""
        for index in range(self._ideas):
            at = QPointF(max(self._ideas, MIN_DOT_SLOTS) / 2 + index - (self._ideas - 1) / 2, 0.5) * DOT_STEP
            painter.setPen(QPen(QColor(TITLE_COLOUR), 2))
            if index == self._done:
                painter.setBrush(QColor(theme.ACCENT))
            else:
                painter.setBrush(QColor(TITLE_COLOUR) if index < self._done else Qt.GlobalColor.transparent)
            radius = 8 if index == self._done else 5
            painter.drawEllipse(at, radius, radius)

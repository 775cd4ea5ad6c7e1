"""The owl and its words on the prompt's scroll, with a dot for each idea if it is a lesson."""

from PySide6.QtCore import QPointF, QSize, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from mdapp.app.widgets.owl import paint_teacher
from mdapp.ui.cast.expression import AT_REST, Expression, Mood
from mdapp.ui.i18n.text import translate
from mdapp.ui.speech.narrator import Narrator
from mdapp.ui.style import theme
from mdapp.ui.widgets.blinking_face import BlinkingFace
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import STRETCH, column, row
from mdapp.ui.widgets.panel import container

HEIGHT = 60
UP_AT_THE_BOARD = 0.45, -0.7
CHEER_MS = 2000  # for an idea that is done
MIN_DOT_SLOTS = 8  # there is always room for so many, and so for a title above them
DOT_STEP = 22
ROOMY_WIDTH = 1000  # at standard text size; a window so wide has room for the title and dots


class OwlSpeechBar(QWidget):
    def __init__(self, narrator: Narrator, ideas: int = 0) -> None:
        super().__init__()
        self._narrator, self._ideas, self._done = narrator, ideas, 0
        self._mood = Mood.WAITING
        self._cheer = QTimer(self, singleShot=True, interval=CHEER_MS)
        self._cheer.timeout.connect(self._update_owl)
        self._said = ""
        self.title = Label(role="quip", centred=True)
        self.text_label = Label(role="name", centred=True)
        self.text_label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.owl = BlinkingFace(HEIGHT, HEIGHT, paint_teacher, AT_REST)
        self.dots = Illustration(DOT_STEP * max(ideas, MIN_DOT_SLOTS), DOT_STEP, self._paint_progress_dots)
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._progress = container(column(STRETCH, self.title, self.dots, STRETCH, spacing=2))
        line = row(self.owl, self.text_label, self._progress, spacing=10)
        line.setStretch(1, 1)
        self.setLayout(line)
        theme.follow(self)

    def show_and_announce(
        self, words: str, title: str = "", ideas_done: int = 0, *, mood: Mood = Mood.WAITING
    ) -> None:
        if ideas_done > self._done and self.isVisible():
            self._cheer.start()
        self._done, self._mood = ideas_done, mood
        self._update_owl()
        self.title.setText(title)
        self.text_label.setText(words)
        self.text_label.setForegroundRole(theme.ACCENT_ROLE if mood is Mood.DISMAYED else theme.TEXT_ROLE)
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

    def restyle(self) -> None:
        self._update_progress_visibility()

    def _update_progress_visibility(self) -> None:
        """Hide the title and the progress dots when large text needs the whole bubble."""
        has_room = self.window().width() >= ROOMY_WIDTH * theme.text_scale()
        self._progress.setVisible(self._ideas > 0 and has_room)
        self.text_label.set_role("name" if has_room else "strong")

    def _update_owl(self) -> None:
        mood = Mood.DELIGHTED if self._cheer.isActive() and self._mood is Mood.WAITING else self._mood
        self.owl.set_expression(Expression(mood, UP_AT_THE_BOARD if mood is Mood.WAITING else (0, 0)))

    def _paint_progress_dots(self, painter: QPainter) -> None:
        """Paint the lesson's progress. Done, current and later dots differ in shape, not in colour alone."""
        ink = self.palette().color(theme.ACCENT_ROLE)
        for index in range(self._ideas):
            at = QPointF(max(self._ideas, MIN_DOT_SLOTS) / 2 + index - (self._ideas - 1) / 2, 0.5) * DOT_STEP
            painter.setPen(QPen(ink, 2))
            if index == self._done:
                painter.setBrush(QColor(theme.ACCENT))
            else:
                painter.setBrush(ink if index < self._done else Qt.GlobalColor.transparent)
            radius = 8 if index == self._done else 5
            painter.drawEllipse(at, radius, radius)

"""The painted controls: a lever, a slider, a row of answers, a progress bar and a field for a name."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QLineEdit, QProgressBar, QSizePolicy, QSlider, QWidget

from mdapp.ui.input.presses import is_from_touch_screen
from mdapp.ui.style import art, skin, theme
from mdapp.ui.widgets.button import Button, SwipeDetector, shows_focus
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.layout import clear_layout

# In units.
LEVER_WIDTH, SLIDER_WIDTH, KNOB_SIZE, GROOVE_HEIGHT = 92, 220, 36, 16


class Lever(Button):
    """A switch, whose knob lies at the right of a lit slot while it is on."""

    is_switch = True

    def __init__(self) -> None:
        super().__init__(role="bare")
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(theme.px(LEVER_WIDTH), theme.px(theme.TARGET_SIZE))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paint_face(self, painter: QPainter) -> None:
        art.paint_cached(painter, f"frame/lever_{'on' if self.isChecked() else 'off'}", QRectF(self.rect()))


class NotchedSlider(QSlider):
    """A slider with a notch for each answer. The wheel and a swipe up or down scroll the page instead."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setPageStep(1)
        self._tap = SwipeDetector()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        theme.follow(self)

    def restyle(self) -> None:
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        return QSize(theme.px(SLIDER_WIDTH), theme.px(theme.TARGET_SIZE))

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.px(SLIDER_WIDTH / 2), theme.px(theme.TARGET_SIZE))

    def notch_centre(self, value: int) -> QPointF:
        end = theme.px(KNOB_SIZE / 2 + 6)
        return QPointF(end + (self.width() - 2 * end) * value // max(1, self.maximum()), self.height() // 2)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._tap.record_press(event)
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            # The value follows on release, as it may lay the page out afresh under the pointer.
            self.setTracking(False)
            self.setSliderDown(True)
            notches = range(self.maximum() + 1)
            self.setSliderPosition(
                min(notches, key=lambda at: abs(self.notch_centre(at).x() - event.position().x()))
            )

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        is_scrolling = is_from_touch_screen(event) and self._tap.has_moved_vertically(event)
        if is_scrolling:
            self.setSliderPosition(self.value())
        self.setSliderDown(False)
        self.setTracking(True)

    def paintEvent(self, event: QPaintEvent) -> None:
        knob, height = self.notch_centre(self.sliderPosition()), theme.px(GROOVE_HEIGHT)
        groove = QRect(height, (self.height() - height) // 2, self.width() - 2 * height, height)
        size = theme.px(KNOB_SIZE)
        with QPainter(self) as painter:
            _paint_groove(painter, groove, (knob.x() - groove.x()) / groove.width())
            painter.setBrush(QColor(theme.TEXT))
            for value in range(self.sliderPosition() + 1, self.maximum() + 1):
                painter.drawEllipse(self.notch_centre(value), height / 7, height / 7)
            art.paint_cached(
                painter, "frame/knob", QRectF(knob.x() - size // 2, knob.y() - size // 2, size, size)
            )
            if shows_focus(self):
                skin.paint_outline(painter, self.rect(), "#FFFFFF")


class AnswerButton(Button):
    """One of a few answers: a plank, which glows while it is the chosen one."""

    def nextCheckState(self) -> None:
        """Leave it to the row, so that pressing the chosen answer doesn't uncheck it."""

    def paint_face(self, painter: QPainter) -> None:
        (skin.EMBER if self.isChecked() else skin.PLANK).paint(
            painter, self.rect(), is_hovered=self.underMouse()
        )

    def set_chosen(self, is_chosen: bool) -> None:
        self.setCheckable(True)
        self.setChecked(is_chosen)
        self.restyle()

    def restyle(self) -> None:
        super().restyle()
        self.setPalette(theme.ink_palette((skin.EMBER if self.isChecked() else skin.PLANK).ink))


class AnswerRow(QWidget):
    """A row of answers, of which one is chosen."""

    chosen = Signal(int)

    def __init__(self, align: Align = Align.AlignLeft) -> None:
        super().__init__()
        self.buttons: list[AnswerButton] = []
        self._flow = FlowLayout(align=align, spacing=4)
        self.setLayout(self._flow)

    def show_answers(self, question: str, answers: Sequence[str], chosen: int) -> None:
        if list(answers) != [button.plain_text for button in self.buttons]:
            clear_layout(self._flow)
            self.buttons = [AnswerButton(text, partial(self._choose, at)) for at, text in enumerate(answers)]
            for button in self.buttons:
                self._flow.addWidget(button)
        for index, button in enumerate(self.buttons):
            button.setAccessibleDescription(question)
            button.set_chosen(index == chosen)

    def _choose(self, chosen: int) -> None:
        for index, button in enumerate(self.buttons):
            button.set_chosen(index == chosen)
        self.chosen.emit(chosen)


class ProgressBar(QProgressBar):
    """A groove that fills with embers."""

    def __init__(self, name: str = "", value: int = 0, maximum: int = 100) -> None:
        super().__init__(maximum=maximum, value=value, textVisible=False)
        self.setAccessibleName(name)
        theme.follow(self)

    def restyle(self) -> None:
        self.setFixedHeight(theme.px(GROOVE_HEIGHT))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            _paint_groove(painter, self.rect(), max(0, self.value()) / max(1, self.maximum()))


class LineEdit(QLineEdit):
    """A real line edit, for the sake of input methods, that is written on a dark slate."""

    def __init__(self, text: str = "") -> None:
        super().__init__(text, frame=False)
        theme.follow(self)

    def restyle(self) -> None:
        palette = theme.ink_palette(skin.SLOT.ink)
        palette.setColor(theme.ColorRole.Base, Qt.GlobalColor.transparent)
        self.setPalette(palette)
        self.setFont(theme.text_font("sentence"))
        self.setTextMargins(*map(theme.px, (14, 12, 14, 12)))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            skin.SLOT.paint(painter, self.rect())
            if self.hasFocus():
                skin.paint_outline(painter, self.rect(), theme.ACCENT)
        super().paintEvent(event)


def _paint_groove(painter: QPainter, area: QRect, share: float) -> None:
    inset = area.height() / 5
    filled = QRectF(area).adjusted(inset, inset, -inset, -inset)
    filled.setWidth(filled.width() * share)
    skin.SLOT.paint(painter, area)
    painter.setRenderHints(art.SMOOTH)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(theme.ACCENT))
    painter.drawRoundedRect(filled, filled.height() / 2, filled.height() / 2)

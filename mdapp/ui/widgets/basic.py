"""Small widgets that every page uses. A `role` picks a style in `resources/theme.qss`."""

import html
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QObject, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPainterPath, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QScrollArea,
    QScroller,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from mdapp.ui.input.presses import is_from_touch_screen
from mdapp.ui.style import art, theme
from mdapp.ui.style.backdrop import AsyncBackdrop

SCALE_PROPERTY = "scale"  # a property of the main window
SWIPE_DISTANCE = 16  # pixels
STRETCH = None

LayoutPart = QWidget | QLayout | None


def text_scale_of(widget: QWidget) -> float:
    """Return how much larger than standard the text is, for a widget that has the standard font."""
    widget.ensurePolished()
    return max(widget.font().pixelSize(), 8) / theme.BODY_FONT_SIZE


def ui_scale_of(widget: QWidget) -> float:
    """Return how much larger than standard the main window draws its pictures and margins."""
    window = widget.window()
    owner = window.parentWidget()
    return ui_scale_of(owner) if owner else float(window.property(SCALE_PROPERTY) or 1)


def ancestry(widget: QWidget | None) -> Iterator[QWidget]:
    while widget:
        yield widget
        widget = None if widget.isWindow() else widget.parentWidget()


def set_style_property(widget: QWidget, name: str, value: object) -> None:
    if widget.property(name) != value:
        widget.setProperty(name, value)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        widget.updateGeometry()
        widget.update()


def escape_tooltip(text: str) -> str:
    """Return a tooltip that shows text as typed; Qt would otherwise guess that it is HTML."""
    return f"<qt>{html.escape(text)}</qt>"


def escape_mnemonics(text: str) -> str:
    return text.replace("&", "&&")


class SwipeDetector:
    """Tells a tap from a swipe, which Qt takes for a click as the scrolled widget follows the finger."""

    def __init__(self) -> None:
        self._start = QPointF()

    def record_press(self, press: QMouseEvent) -> None:
        self._start = press.globalPosition()

    def has_moved(self, release: QMouseEvent) -> bool:
        return (release.globalPosition() - self._start).manhattanLength() > SWIPE_DISTANCE


class Label(QLabel):
    """A label that always shows plain text, never HTML."""

    def __init__(self, text: str = "", role: str = "", *, centred: bool = False, wrap: bool = True) -> None:
        super().__init__(wordWrap=wrap, textFormat=Qt.TextFormat.PlainText)
        self.setText(text)
        self.setProperty("role", role)
        if centred:
            self.setAlignment(Qt.AlignmentFlag.AlignCenter)


class ElidedLabel(Label):
    """A one-line label that ends in dots where it does not fit, with the whole text as its tooltip."""

    def __init__(self, text: str = "", role: str = "strong", *, centred: bool = False) -> None:
        super().__init__("", role, centred=centred, wrap=False)
        self.set_full_text(text)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def set_full_text(self, text: str) -> None:
        self.setText(" ".join(text.split()))
        self.setToolTip(escape_tooltip(text))

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment() | Qt.AlignmentFlag.AlignAbsolute, shown)


class Button(QPushButton):
    """A push button with plain text, which Enter presses as well as Space."""

    def __init__(self, text: str = "", act: Callable[[], object] | None = None, role: str = "") -> None:
        super().__init__(escape_mnemonics(text))
        self.setProperty("role", role)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        if role in ("token", "tool"):
            self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the board
        if role == "token":
            self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.act = act
        self._tap = SwipeDetector()
        self.clicked.connect(self._on_clicked)

    def sizeHint(self) -> QSize:
        """Make a button with no text square; Qt would keep room for four letters."""
        hint = super().sizeHint()
        return hint if self.text() or self.layout() else QSize(hint.height(), hint.height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self.click()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._tap.record_press(event)
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if is_from_touch_screen(event) and self._tap.has_moved(event):
            self.setDown(False)
        super().mouseReleaseEvent(event)

    def _on_clicked(self) -> None:
        if self.act:
            self.act()


class ComboBox(QComboBox):
    """A combo box whose choice the wheel and a swipe never change: they scroll the page."""

    def __init__(self) -> None:
        super().__init__()
        self._tap = SwipeDetector()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._tap.record_press(event)
        if not is_from_touch_screen(event):
            super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if is_from_touch_screen(event) and not self._tap.has_moved(event):
            self.showPopup()


class Illustration(QWidget):
    """A widget that shows whatever `draw` paints into a box of the given size, scaled with the window."""

    def __init__(self, width: int, height: int, draw: Callable[[QPainter], None]) -> None:
        super().__init__()
        self._size = QSizeF(width, height)
        self._draw = draw
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    @classmethod
    def of(cls, name: str, width: int, height: int, tint: art.Tint = None) -> "Illustration":
        area = QRectF(0, 0, width, height)
        return cls(width, height, lambda painter: art.paint_cached(painter, name, area, tint))

    @classmethod
    def from_backdrop(cls, name: str, width: int, height: int) -> "Illustration":
        """Create an illustration whose art fills its box, with round corners."""

        def draw(painter: QPainter) -> None:
            area, rounded = QRectF(0, 0, width, height), QPainterPath()
            rounded.addRoundedRect(area, 8, 8)
            painter.setClipPath(rounded)
            scenery.paint_covering(painter, name, area)

        illustration = cls(width, height, draw)
        scenery = AsyncBackdrop(illustration)
        return illustration

    def sizeHint(self) -> QSize:
        return (self._size * ui_scale_of(self)).toSize()

    def changeEvent(self, event: QEvent) -> None:
        self.updateGeometry()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = min(self.width() / self._size.width(), self.height() / self._size.height())
        with QPainter(self) as painter:
            painter.setRenderHints(art.SMOOTH)
            painter.scale(scale, scale)
            self._draw(painter)


def row(*parts: LayoutPart, spacing: int = 10, margin: int = 0) -> QBoxLayout:
    """Return a horizontal box layout of these widgets, layouts and stretches."""
    return _fill_layout(QHBoxLayout(), parts, spacing, margin)


def column(*parts: LayoutPart, spacing: int = 10, margin: int = 0) -> QBoxLayout:
    """Return a vertical box layout of these widgets, layouts and stretches."""
    return _fill_layout(QVBoxLayout(), parts, spacing, margin)


def frame(layout: QLayout, role: str = "card") -> QFrame:
    framed = QFrame()
    framed.setProperty("role", role)
    framed.setLayout(layout)
    return framed


class ScrollArea(QScrollArea):
    """A scroll area for content that large text may make taller than the window. A finger can drag it."""

    def __init__(self, content: QLayout) -> None:
        self._is_fitting = False
        super().__init__(widgetResizable=True)
        self.content = frame(content, "sheet")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(self.content)
        QScroller.grabGesture(self.viewport(), QScroller.ScrollerGestureType.TouchGesture)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Block nested resizes: Qt answers one with another, and overflows the stack if they never agree."""
        if event.type() != QEvent.Type.Resize:
            return super().eventFilter(watched, event)
        if self._is_fitting:
            return False
        self._is_fitting = True
        try:
            return super().eventFilter(watched, event)
        finally:
            self._is_fitting = False


def clear_layout(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            # `takeAt` gave it to Python, whose collector could destroy it while Qt walks over all widgets.
            widget.setParent(widget.parentWidget())
            widget.deleteLater()
        elif inner := item.layout():
            clear_layout(inner)
            inner.deleteLater()


def _fill_layout(layout: QBoxLayout, parts: tuple[LayoutPart, ...], spacing: int, margin: int) -> QBoxLayout:
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if part is STRETCH:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout


@contextmanager
def defer_layout(*widgets: QWidget) -> Iterator[None]:
    """Leave layout to the event loop. Qt would lay out every ancestor of a widget as it is shown."""
    owners = {owner for widget in widgets for owner in ancestry(widget)}
    layouts = [layout for owner in owners if (layout := owner.layout()) and layout.isEnabled()]
    for layout in layouts:
        layout.setEnabled(False)
    try:
        yield
    finally:
        for layout in layouts:
            layout.setEnabled(True)

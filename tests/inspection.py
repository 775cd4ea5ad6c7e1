"""Looking a window over for what a careful eye would find."""

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QComboBox,
    QLabel,
    QLineEdit,
    QScrollArea,
    QScrollBar,
    QStyle,
    QStyleOptionComboBox,
    QWidget,
)

from mdapp.ui.overlay import Overlay
from mdapp.ui.widgets import NameLabel


def in_front(window, kind=QWidget):
    """The visible widgets of the page, or of whatever lies over it."""
    overlays = [overlay for overlay in window.findChildren(Overlay) if overlay.isVisible()]
    top = window.deck.sheet or (overlays[-1] if overlays else window)
    return [widget for widget in top.findChildren(QWidget) if isinstance(widget, kind) and widget.isVisible()]


def controls(window):
    found = in_front(window, QAbstractButton | QComboBox | QLineEdit | QAbstractSlider)
    return [widget for widget in found if not isinstance(widget, QScrollBar)]


def text_of(widget):
    return widget.currentText() if isinstance(widget, QComboBox) else widget.text()


def clipped(window):
    """The texts that do not fit their widgets, or whose widgets reach out of what holds them."""
    texts = [
        widget for widget in in_front(window, QLabel | QAbstractButton | QComboBox) if text_of(widget).strip()
    ]
    return [text_of(widget) for widget in texts if _is_too_small(widget) or _sticks_out(widget)]


def _is_too_small(widget):
    if isinstance(widget, NameLabel):  # it ends in dots, but must show a beginning
        return widget.width() < min(widget.sizeHint().width(), 2.5 * widget.fontMetrics().height())
    if isinstance(widget, QComboBox):
        option = QStyleOptionComboBox()
        widget.initStyleOption(option)
        room = widget.style().subControlRect(
            QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField, widget
        )
        return widget.fontMetrics().horizontalAdvance(widget.currentText()) > room.width()
    if isinstance(widget, QLabel) and widget.wordWrap():
        too_narrow = widget.minimumSizeHint().width() > widget.width()
        return too_narrow or widget.heightForWidth(widget.width()) > widget.height()
    needed = widget.sizeHint()
    return widget.objectName() != "box" and (
        needed.width() > widget.width() or needed.height() > widget.height() + 1
    )


def _sticks_out(widget):
    """What can be scrolled up and down to is in sight."""
    area = widget.rect()
    while not widget.isWindow():
        area, widget = area.translated(widget.pos()), widget.parentWidget()
        if isinstance(widget.parentWidget(), QScrollArea):
            area = QRect(QPoint(area.left(), 0), QPoint(area.right(), 0))
        if not widget.rect().contains(area):
            return True
    return False

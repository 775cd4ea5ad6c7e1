"""Looking a window over for what a careful eye would find."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSlider,
    QApplication,
    QComboBox,
    QLabel,
    QLineEdit,
    QScrollArea,
    QScrollBar,
    QStyle,
    QStyleOptionComboBox,
    QWidget,
)

from mdapp.app.widgets.dialogs import MessageDialog
from mdapp.ui.widgets.basic import ElidedLabel
from mdapp.ui.widgets.message import MessageText
from mdapp.ui.widgets.overlay import Overlay
from tests.patience import ROUNDS


def in_front(window, kind=QWidget):
    """The visible widgets of the page, or of whatever lies over it."""
    overlays = [overlay for overlay in window.findChildren(Overlay) if overlay.isVisible()]
    dialogs = [dialog for dialog in window.findChildren(MessageDialog) if dialog.isVisible()]
    top = next(filter(None, [*dialogs, window.navigator.sheet, *reversed(overlays), window]))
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
    faults = [text_of(widget) for widget in texts if _is_too_small(widget) or _sticks_out(widget)]
    return faults + [
        message.toPlainText() for message in in_front(window, MessageText) if _is_cut_off(message)
    ]


def _is_cut_off(message):
    """It may scroll, but only if its dialog has grown as far as the window."""
    dialog = message.window()
    has_room = (
        dialog.parentWidget()
        and dialog.height()
        < min(dialog.parentWidget().window().height(), dialog.screen().size().height()) - 60
    )
    too_wide = message.document().size().width() > message.viewport().width()
    too_big = dialog.parentWidget() and not dialog.parentWidget().window().rect().contains(dialog.rect())
    return (
        too_wide
        or too_big
        or _sticks_out(message)
        or (has_room and message.verticalScrollBar().maximum() > 0)
    )


def _is_too_small(widget):
    if isinstance(widget, ElidedLabel):  # it ends in dots, but must show a beginning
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
    for _ in range(ROUNDS):
        if widget.isWindow():
            break
        area, widget = area.translated(widget.pos()), widget.parentWidget()
        if isinstance(widget.parentWidget(), QScrollArea):
            area = QRect(QPoint(area.left(), 0), QPoint(area.right(), 0))
        if not widget.rect().contains(area):
            return True
    return False


class _LayoutCounter(QObject):
    count = 0

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.LayoutRequest
        return False


def restless(player):
    """A window that lays itself out for ever looks still, and takes a whole core."""
    counter = _LayoutCounter()
    player.lay_out()
    QApplication.instance().installEventFilter(counter)
    player.lay_out()
    QApplication.instance().removeEventFilter(counter)
    return ["the layout never settles"] * (counter.count > 8)

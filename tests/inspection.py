"""Looking a window over for what a careful eye would find."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QLabel,
    QLineEdit,
    QScrollArea,
    QSlider,
    QWidget,
)

from mdapp.ui.scene.spots import SpotButton
from mdapp.ui.style import theme
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.label import ElidedLabel
from mdapp.ui.widgets.overlay import Overlay
from tests.patience import ROUNDS


def in_front(window, kind=QWidget):
    """The visible widgets of the page, or of whatever lies over it."""
    overlays = [overlay for overlay in window.findChildren(Overlay) if overlay.isVisible()]
    top = next(
        filter(None, [*window.messages.cards[::-1], window.navigator.sheet, *reversed(overlays), window])
    )
    return [widget for widget in top.findChildren(QWidget) if isinstance(widget, kind) and widget.isVisible()]


def controls(window):
    return in_front(window, Button | SpotButton | QLineEdit | QSlider)


def clipped(window):
    """The texts that do not fit their widgets, or whose widgets reach out of what holds them."""
    texts = [widget for widget in in_front(window, QLabel | QAbstractButton) if widget.text().strip()]
    faults = [widget.text() for widget in texts if _is_too_small(widget) or _sticks_out(widget)]
    return faults + [card.message.text() for card in window.messages.cards if _scrolls_needlessly(card)]


def _scrolls_needlessly(card):
    """A message may scroll only once its card has grown as far as the window."""
    has_room = card.body.parentWidget().height() < card.height() - theme.px(24)
    return has_room and card.body.verticalScrollBar().maximum() > 0


def _is_too_small(widget):
    if isinstance(widget, ElidedLabel):  # it ends in dots, but must show a beginning
        return widget.width() < min(widget.sizeHint().width(), 2.5 * widget.fontMetrics().height())
    if widget.sizePolicy().hasHeightForWidth():
        too_narrow = widget.minimumSizeHint().width() > widget.width()
        return too_narrow or widget.heightForWidth(widget.width()) > widget.height()
    needed = widget.sizeHint() if isinstance(widget, QLabel) else widget.minimumSizeHint()
    return needed.width() > widget.width() or needed.height() > widget.height() + 1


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

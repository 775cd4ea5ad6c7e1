"""The places on a board that can be pointed at, pressed, reached by keys and read aloud."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QPainter, QPainterPath, QPaintEvent, QPen
from PySide6.QtWidgets import QPushButton, QWidget

from mdapp.ui.style import theme


@dataclass(frozen=True, eq=False)
class Spot:
    """An interactive place on the board.

    With an `act` it glows and can be chosen. Without, it is only described, and a press shows `refusal`.
    """

    name: str
    area: QRectF
    act: Callable[[], object] | None = None
    refusal: str = ""
    preview: Callable[[], object] | None = None  # shows where the choice leads
    glow: QRectF | None = None  # the area, unless given; empty for none
    corner_radius: float | None = None  # of a rectangular glow
    outline: QPainterPath | None = None  # the outline of what stands there, if others may stand before it
    spoken_text: str = ""  # for the whole room, when the choice is pointed at
    row: int = 0  # for a controller, whose left and right stay in one: 0 is the ring, and 1 lies below it


class SpotButton(QPushButton):
    """An invisible button over a spot, which gives it focus, and a name and action for a screen reader."""

    tabbed_to = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.spot = Spot("", QRectF())
        self.set_focus_ring(False)

    def set_focus_ring(self, ringed: bool) -> None:
        """Show or hide the focus ring. Without it updates are off, so the board is not repainted."""
        self.setUpdatesEnabled(ringed)

    def set_spot(self, spot: Spot) -> None:
        self.spot = spot
        self.setAccessibleName(spot.name)
        self.setAccessibleDescription(spot.refusal)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if spot.act else Qt.FocusPolicy.NoFocus)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.tabbed_to.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.ActiveWindowFocusReason and (board := self.parentWidget()):
            board.update(self.geometry())
            self.set_focus_ring(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the board's view handles the keys of all its spots

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus():
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                for colour, width in ((theme.NIGHT, 7), ("#FFFFFF", 3)):
                    painter.setPen(QPen(QColor(colour), width))
                    painter.drawRoundedRect(QRectF(self.rect()).adjusted(3.5, 3.5, -3.5, -3.5), 12, 12)

"""A titled card over the window, closed by its button or by Escape."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from mdapp.ui.flow import Flow
from mdapp.ui.overlay import Card, Fitted, Overlay
from mdapp.ui.text import announce, translate
from mdapp.ui.widgets import Button, Label, column


class Sheet(Overlay):
    closed = Signal()

    def __init__(
        self, page: QWidget, title: str, content: QLayout, width: int, *buttons: Button, close: str = ""
    ) -> None:
        super().__init__(page)
        self.title = title
        self.done = Button(close or translate("Window", "Close"), self.dismiss, "primary")
        self.body = Fitted(content)
        self.body.setAccessibleName(title)
        inside = column(
            Label(title, "title", centred=True),
            self.body,
            Flow(*buttons, self.done),
            margin=18,
        )
        self._card = Card(inside, width)
        self._card.setProperty("solid", True)
        self._card.setParent(self)

    def open(self) -> None:
        self.cover(self.done)
        self._centre()
        announce(self, self.title)

    def dismiss(self) -> None:
        self.lift()
        self.closed.emit()
        self.deleteLater()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self._centre()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.dismiss()
        elif event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self.body.keyPressEvent(event)

    def _centre(self) -> None:
        width = min(
            max(self._card.sizeHint().width(), self._card.minimumSizeHint().width()), self.width() - 20
        )
        height = min(self._card.heightForWidth(width), self.height() - 20)
        self._card.setGeometry((self.width() - width) // 2, (self.height() - height) // 2, width, height)

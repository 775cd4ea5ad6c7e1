"""The middle of the window: one page at a time, and at most one sheet over it."""

from PySide6.QtCore import QPoint, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from mdapp.app.sheets.sheet import Sheet

FADE_MS = 200


class Fade(QWidget):
    """The last picture of a page that has gone, melting away over its successor."""

    def __init__(self, deck: QWidget, picture: QPixmap) -> None:
        super().__init__(deck)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._picture = picture
        self._opacity = QVariantAnimation(self, startValue=0.85, endValue=0.0, duration=FADE_MS)
        self._opacity.valueChanged.connect(self._changed)
        self._opacity.finished.connect(self.deleteLater)
        self._opacity.start()
        self.setGeometry(deck.rect())
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setOpacity(self._opacity.currentValue())
            painter.drawPixmap(QPoint(), self._picture)

    def _changed(self) -> None:
        self.update()


class Deck(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.page: QWidget | None = None
        self.sheet: Sheet | None = None

    def turn_to(self, page: QWidget, fading: QPixmap | None) -> None:
        """The page that was shown is deleted."""
        self.close_sheet()
        old, self.page = self.page, page
        page.setParent(self)
        page.setGeometry(self.rect())
        page.show()
        page.setFocus()
        if old:
            old.hide()
            old.deleteLater()
        if fading:
            Fade(self, fading)
        self.changed.emit()

    def lay_over(self, sheet: Sheet) -> None:
        self.close_sheet()
        self.sheet = sheet
        self.changed.emit()
        sheet.closed.connect(self._sheet_closed)
        sheet.open()

    def close_sheet(self) -> None:
        if self.sheet:
            self.sheet.dismiss()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.page:
            self.page.setGeometry(self.rect())

    def _sheet_closed(self) -> None:
        self.sheet = None
        self.changed.emit()

"""The middle of the window: one page at a time."""

from PySide6.QtCore import QPoint, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QStackedWidget, QWidget

FADE_MS = 200


class Fade(QWidget):
    """The last picture of a page that has gone, melting away over its successor."""

    def __init__(self, stack: QWidget, picture: QPixmap) -> None:
        super().__init__(stack)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._picture = picture
        self._opacity = QVariantAnimation(self, startValue=0.85, endValue=0.0, duration=FADE_MS)
        self._opacity.valueChanged.connect(self._changed)
        self._opacity.finished.connect(self.deleteLater)
        self._opacity.start()
        self.setGeometry(stack.rect())
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setOpacity(self._opacity.currentValue())
            painter.drawPixmap(QPoint(), self._picture)

    def _changed(self) -> None:
        self.update()


class PageStack(QStackedWidget):
    def turn_to(self, page: QWidget) -> None:
        """The page that was shown is deleted."""
        old = self.currentWidget()
        self.setCurrentIndex(self.addWidget(page))
        page.setFocus()
        if old:
            self.removeWidget(old)
            old.deleteLater()

    def fade_from(self, picture: QPixmap | None) -> None:
        if picture:
            Fade(self, picture)

"""The ribbons that stick out of the top of a book."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy

from mdapp.ui.cast.rig import paint_still
from mdapp.ui.style import theme
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.label import escape_tooltip

# In units.
HEIGHT, WIDEST, NOTCH, HEM = 104, 190, 9, 6
TUCKED = 14  # how much shorter a ribbon is than the chosen one


class Bookmark(Button):
    """A ribbon with a picture, and its name where there is room. Its size doesn't depend on its text."""

    def __init__(self, name: str, picture: str, colour: str, act: Callable[[], object]) -> None:
        super().__init__("", act, "bare", picture)
        self._colour = colour
        self.setCheckable(True)
        self.setAccessibleName(name)
        self.setToolTip(escape_tooltip(name))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def restyle(self) -> None:
        self.setFont(theme.text_font("strong"))
        self.setMaximumWidth(theme.px(WIDEST))
        self.updateGeometry()

    def nextCheckState(self) -> None:
        """Leave it to the book, so that pressing the chosen ribbon doesn't uncheck it."""

    def sizeHint(self) -> QSize:
        return QSize(theme.px(theme.TARGET_SIZE), theme.px(HEIGHT))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paint_face(self, painter: QPainter) -> None:
        colour, hem = QColor(self._ground()), theme.px(HEM)
        cloth = QLinearGradient(0, 0, 0, self.height())
        cloth.setColorAt(0, colour.lighter(135 if self.underMouse() else 110))
        cloth.setColorAt(0.85, colour)
        cloth.setColorAt(1, colour.darker(115 if self.isChecked() else 190))
        painter.setPen(QPen(QColor(theme.TEXT if theme.is_high_contrast() else theme.NIGHT), theme.px(2)))
        painter.setBrush(cloth)
        painter.drawPolygon(_swallowtail(self._area()))
        painter.setPen(
            QPen(QColor(theme.TEXT if self.isChecked() else theme.BRASS), hem / 5, Qt.PenStyle.DashLine)
        )
        painter.drawPolyline(_swallowtail(self._area().adjusted(hem, hem, -hem, 0)))

    def paint_content(self, painter: QPainter) -> None:
        hem, metrics = theme.px(HEM), self.fontMetrics()
        area = self._area().adjusted(hem, theme.px(NOTCH) + hem, -hem, -hem)
        ribbons = (self.parent() or self).findChildren(
            Bookmark, options=Qt.FindChildOption.FindDirectChildrenOnly
        )
        longest = max(metrics.horizontalAdvance(each.accessibleName()) for each in ribbons)
        if longest <= min(each.width() for each in ribbons) - 3 * hem:  # all have their names, or none
            ink = theme.DARK_INK if self.isChecked() else theme.CONTRAST_INK
            painter.setPen(QColor(ink.text))
            painter.drawText(
                area, Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom, self.accessibleName()
            )
            area.setHeight(area.height() - metrics.height())
        paint_still(painter, self.picture, area)

    def _ground(self) -> str:
        if theme.is_high_contrast():
            return theme.CONTRAST_ACCENT if self.isChecked() else theme.CONTRAST_GROUND
        return theme.ACCENT if self.isChecked() else self._colour

    def _area(self) -> QRectF:
        return QRectF(self.rect()).adjusted(1, 1 if self.isChecked() else theme.px(TUCKED), -1, 1)


def _swallowtail(area: QRectF) -> QPolygonF:
    notch = QPointF(area.center().x(), area.top() + theme.px(NOTCH))
    return QPolygonF([area.bottomLeft(), area.topLeft(), notch, area.topRight(), area.bottomRight()])

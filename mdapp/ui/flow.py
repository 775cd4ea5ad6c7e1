"""Widgets in a row that goes on in further rows, where large type or long words leave too little room."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QSizePolicy, QWidget

Align = Qt.AlignmentFlag


class Flow(QWidget):
    """`align` is left, right, the centre or, to share each row out among its parts, justify."""

    def __init__(self, *parts: QWidget, align: Align = Align.AlignHCenter, spacing: int = 8) -> None:
        super().__init__()
        self._parts: list[QWidget] = []
        self._align, self._spacing = align, spacing
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        for part in parts:
            self.add(part)

    def add(self, part: QWidget, index: int | None = None) -> None:
        self._parts.insert(len(self._parts) if index is None else index, part)
        part.setParent(self)
        part.show()

    def sizeHint(self) -> QSize:
        width = self._width_of(self._shown())
        return QSize(width, self.heightForWidth(width))

    def minimumSizeHint(self) -> QSize:
        return QSize(max((part.sizeHint().width() for part in self._shown()), default=0), 0)

    def heightForWidth(self, width: int) -> int:
        return max(0, sum(_height_of(row) + self._spacing for row in self._rows(width)) - self._spacing)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize, QEvent.Type.Show):
            self.arrange()
        return super().event(event)

    def arrange(self) -> None:
        top = max(0, self.height() - self.heightForWidth(self.width())) // 2
        for row in self._rows(self.width()):
            spare, height = self.width() - self._width_of(row), _height_of(row)
            left = {Align.AlignHCenter: spare // 2, Align.AlignRight: spare}.get(self._align, 0)
            for part, width in zip(row, self._widths(row, spare), strict=True):
                part.setGeometry(left, top, width, height)
                left += width + self._spacing
            top += height + self._spacing

    def _widths(self, row: list[QWidget], spare: int) -> list[int]:
        needed = [part.sizeHint().width() for part in row]
        if self._align != Align.AlignJustify:
            return needed
        equal = (sum(needed) + spare) // len(row)
        return [equal if equal >= max(needed) else width + spare // len(row) for width in needed]

    def _rows(self, width: int) -> list[list[QWidget]]:
        """As few as fit, and about equally full."""
        parts = self._shown()
        for count in range(1, len(parts)):
            length = -(-len(parts) // count)
            rows = [parts[start : start + length] for start in range(0, len(parts), length)]
            if all(self._width_of(row) <= width for row in rows):
                return rows
        return [[part] for part in parts]

    def _shown(self) -> list[QWidget]:
        return [part for part in self._parts if not part.isHidden()]

    def _width_of(self, row: list[QWidget]) -> int:
        return max(0, sum(part.sizeHint().width() + self._spacing for part in row) - self._spacing)


def _height_of(row: list[QWidget]) -> int:
    return max(part.sizeHint().height() for part in row)

"""A layout that wraps into further rows, where large text or a narrow window leaves too little room."""

from typing import Self

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QLayout, QLayoutItem, QWidget, QWidgetItem

from mdapp.ui.style import theme

Align = Qt.AlignmentFlag

Row = list[tuple[QLayoutItem, int]]  # with the width of each


class FlowLayout(QLayout):
    """A layout that wraps into rows. `align` is left, right, centre, or justify to fill each row."""

    def __init__(
        self, *parts: QWidget | QLayout, align: Align = Align.AlignHCenter, spacing: int = 8
    ) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self._narrowest: dict[int, int] = {}  # by index, for the parts that grow
        self._align = align
        # Qt asks the same of a layout dozens of times over, until `invalidate`.
        self._known_needs: Row | None = None
        self._heights: dict[int, int] = {}
        self._spacing = spacing
        theme.follow(self)
        self.setContentsMargins(0, 0, 0, 0)
        for part in parts:
            if isinstance(part, QLayout):
                self.addChildLayout(part)
                self.addItem(part)
            else:
                self.addWidget(part)

    def with_stretch(self, index: int, narrowest: int) -> Self:
        """Let an item take its row's spare width, and need at least so many units at standard text size."""
        self._narrowest[index] = narrowest
        return self

    def restyle(self) -> None:
        self.setSpacing(theme.px(self._spacing))

    def addWidget(self, widget: QWidget) -> None:
        """Make the item here: for one of Qt's making, PySide may reuse the wrapper of a deleted item."""
        self.addChildWidget(widget)
        self.addItem(QWidgetItem(widget))

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)
        self.invalidate()

    def invalidate(self) -> None:
        self._known_needs, self._heights = None, {}
        super().invalidate()

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if 0 <= index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        self._known_needs, self._heights = None, {}
        return self._items.pop(index) if 0 <= index < len(self._items) else None

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation(0)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        if width not in self._heights:
            margins = self.contentsMargins()
            rows = self._split_into_rows(width - margins.left() - margins.right())
            height = self._total_with_spacing(list(map(_row_height, rows)))
            self._heights[width] = height + margins.top() + margins.bottom()
        return self._heights[width]

    def sizeHint(self) -> QSize:
        width = QSize(self._row_width(self._item_widths()), 0).grownBy(self.contentsMargins()).width()
        return QSize(width, self.heightForWidth(width))

    def minimumSize(self) -> QSize:
        width = max((item.minimumSize().width() for item, _ in self._item_widths()), default=0)
        return QSize(width, 0).grownBy(self.contentsMargins())

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        area = self.contentsRect()
        top = area.top() + max(0, rect.height() - self.heightForWidth(rect.width())) // 2
        for row in self._split_into_rows(area.width()):
            spare, height = area.width() - self._row_width(row), _row_height(row)
            left = area.left() + {Align.AlignHCenter: spare // 2, Align.AlignRight: spare}.get(self._align, 0)
            for item, width in row:
                item.setGeometry(QRect(left, top, width, height))
                left += width + self.spacing()
            top += height + self.spacing()

    def _item_widths(self) -> Row:
        if self._known_needs is None:
            self._known_needs = self._measure_item_widths()
        return self._known_needs

    def _measure_item_widths(self) -> Row:
        def need(index: int, item: QLayoutItem) -> int:
            if index in self._narrowest:
                return max(item.minimumSize().width(), round(self._narrowest[index] * theme.text_scale()))
            return item.sizeHint().width()

        return [(item, need(index, item)) for index, item in enumerate(self._items) if not item.isEmpty()]

    def _split_into_rows(self, width: int) -> list[Row]:
        """Split the items into as few rows as fit, about equally full."""
        needs = self._item_widths()
        rows: list[Row] = []
        for count in range(1, len(needs) + 1):
            length = -(-len(needs) // count)
            rows = [needs[start : start + length] for start in range(0, len(needs), length)]
            if all(self._row_width(row) <= width for row in rows):
                break
        return [self._distribute_width(row, width) for row in rows]

    def _distribute_width(self, row: Row, width: int) -> Row:
        spare = width - self._row_width(row)
        if spare < 0:
            return [(item, max(0, width)) for item, _ in row]
        if self._align == Align.AlignJustify:
            equal = (sum(need for _, need in row) + spare) // len(row)
            fits = equal >= max(need for _, need in row)
            return [(item, equal if fits else need + spare // len(row)) for item, need in row]
        growers = [item for index, item in enumerate(self._items) if index in self._narrowest]
        growing = [item for item, _ in row if item in growers]
        return [(item, need + spare // len(growing) if item in growing else need) for item, need in row]

    def _row_width(self, row: Row) -> int:
        return self._total_with_spacing([width for _, width in row])

    def _total_with_spacing(self, lengths: list[int]) -> int:
        return sum(lengths) + self.spacing() * max(0, len(lengths) - 1)


def _row_height(row: Row) -> int:
    return max(
        item.heightForWidth(width) if item.hasHeightForWidth() else item.sizeHint().height()
        for item, width in row
    )

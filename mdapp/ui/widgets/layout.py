"""Box layouts whose spacing and margins are in the theme's units, and helpers for all layouts."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from mdapp.ui.style import theme

STRETCH = None
LayoutPart = QWidget | QLayout | None
Margin = int | tuple[int, int, int, int]  # for all sides, or left, top, right and bottom


class BoxLayout(QBoxLayout):
    def __init__(
        self, direction: QBoxLayout.Direction, parts: tuple[LayoutPart, ...], spacing: int, margin: Margin
    ) -> None:
        super().__init__(direction)
        self._spacing, self._margin = spacing, margin
        theme.follow(self)
        for part in parts:
            if part is STRETCH:
                self.addStretch(1)
            elif isinstance(part, QLayout):
                self.addLayout(part)
            else:
                self.addWidget(part)

    def set_margin(self, margin: Margin) -> None:
        self._margin = margin
        self.restyle()

    def restyle(self) -> None:
        self.setSpacing(theme.px(self._spacing))
        sides = (self._margin,) * 4 if isinstance(self._margin, int) else self._margin
        self.setContentsMargins(*map(theme.px, sides))


def row(*parts: LayoutPart, spacing: int = 10, margin: Margin = 0) -> BoxLayout:
    """Return a horizontal box layout of these widgets, layouts and stretches."""
    return BoxLayout(QBoxLayout.Direction.LeftToRight, parts, spacing, margin)


def column(*parts: LayoutPart, spacing: int = 10, margin: Margin = 0) -> BoxLayout:
    """Return a vertical box layout of these widgets, layouts and stretches."""
    return BoxLayout(QBoxLayout.Direction.TopToBottom, parts, spacing, margin)


def ancestry(widget: QWidget | None) -> Iterator[QWidget]:
    while widget:
        yield widget
        widget = None if widget.isWindow() else widget.parentWidget()


def clear_layout(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            # `takeAt` gave it to Python, whose collector could destroy it while Qt walks over all widgets.
            widget.setParent(widget.parentWidget())
            widget.deleteLater()
        elif inner := item.layout():
            clear_layout(inner)
            inner.deleteLater()


@contextmanager
def defer_layout(*widgets: QWidget) -> Iterator[None]:
    """Leave layout to the event loop. Qt would lay out every ancestor of a widget as it is shown."""
    owners = {owner for widget in widgets for owner in ancestry(widget)}
    layouts = [layout for owner in owners if (layout := owner.layout()) and layout.isEnabled()]
    for layout in layouts:
        layout.setEnabled(False)
    try:
        yield
    finally:
        for layout in layouts:
            layout.setEnabled(True)

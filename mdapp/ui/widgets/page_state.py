"""Saves a page's focus and scroll positions, to restore them on a page that is built alike."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QScrollArea, QWidget

from mdapp.ui.widgets.tabbing import tab_stops_in


class FocusAndScrollState:
    def __init__(self, page: QWidget) -> None:
        stops, focus = tab_stops_in(page), page.window().focusWidget()
        self._focus = stops.index(focus) if focus in stops else None
        self._scrolls = [area.verticalScrollBar().value() for area in page.findChildren(QScrollArea)]

    def restore(self, page: QWidget) -> None:
        def once_laid_out() -> None:
            if self._focus is not None and self._focus < len(stops := tab_stops_in(page)):
                stops[self._focus].setFocus()
            for area, value in zip(page.findChildren(QScrollArea), self._scrolls, strict=False):
                area.verticalScrollBar().setValue(value)

        QTimer.singleShot(0, page, once_laid_out)

"""Tab goes through a page in the order in which it is read, however and whenever its parts were made."""

from collections.abc import Iterator, Sequence
from functools import cmp_to_key

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractScrollArea, QWidget


def cycle_focus(stops: Sequence[QWidget], forward: bool) -> bool:
    """Move the focus to the next or previous of these widgets only, for `focusNextPrevChild`."""
    if stops:
        current = stops[0].window().focusWidget()
        index = stops.index(current) + (1 if forward else -1) if current in stops else 0
        reason = Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason
        stops[0].window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        stops[index % len(stops)].setFocus(reason)
    return True


def tab_stops_in(widget: QWidget) -> list[QWidget]:
    return list(_iter_tab_stops(widget))


def _iter_tab_stops(widget: QWidget) -> Iterator[QWidget]:
    parts = [part for part in widget.children() if isinstance(part, QWidget) and not part.isWindow()]
    for part in sorted((part for part in parts if part.isVisible()), key=cmp_to_key(_compare_reading_order)):
        # A viewport's proxy is its parent, which PySide would make its child if asked, and so never free.
        is_viewport = isinstance(widget, QAbstractScrollArea) and part is widget.viewport()
        takes_tab = part.isEnabled() and part.focusPolicy() & Qt.FocusPolicy.TabFocus
        if takes_tab and not (is_viewport or part.focusProxy()):
            yield part
        yield from _iter_tab_stops(part)


def _compare_reading_order(one: QWidget, other: QWidget) -> int:
    side_by_side = one.y() <= other.geometry().bottom() and other.y() <= one.geometry().bottom()
    return one.x() - other.x() if side_by_side else one.y() - other.y()

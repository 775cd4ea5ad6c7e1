"""Moves the keyboard focus by direction, among the widgets where Tab stops."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QAbstractScrollArea, QGraphicsView, QScrollArea, QWidget

from mdapp.ui.widgets.layout import ancestry
from mdapp.ui.widgets.overlay import Overlay

SCROLL_STEP, OUT_OF_LINE = 80, 100  # pixels


def move_focus(focus: QWidget, stops: Sequence[QWidget], way: complex, preferred: QWidget | None) -> None:
    """Focus the preferred widget in a direction, or else the nearest. A focused text scrolls first."""
    if isinstance(focus, QAbstractScrollArea) and try_scroll(focus, way):
        return
    stops = [stop for stop in stops if not _is_container(stop, stops)]
    here = _global_rect(focus, is_whole=True)
    lists = [each for each in ancestry(focus) if isinstance(each, QScrollArea)]
    ahead: dict[QWidget, float] = {}
    for stop in stops:
        there = _global_rect(stop, is_whole=any(each.isAncestorOf(stop) for each in lists))
        if (cost := _navigation_cost(here, there, way)) is not None:
            ahead[stop] = cost
    # A list is walked to its end, though a button beneath it is nearer than what has scrolled away.
    for area in lists:
        ahead = {stop: cost for stop, cost in ahead.items() if area.isAncestorOf(stop)} or ahead
    if ahead:
        focus_and_scroll_to(min(ahead, key=lambda stop: (stop is not preferred, ahead[stop])))
    elif stops and focus not in stops:
        focus_and_scroll_to(stops[0])
    else:
        any(try_scroll(each, way) for each in lists)


def scroll_nearest_area(focus: QWidget, pixels: int) -> None:
    """Scroll the nearest list or text that can move that way, but nothing under an overlay."""
    for around in ancestry(focus):
        areas = (area for area in around.findChildren(QAbstractScrollArea) if area.isVisible())
        if any(try_scroll(area, 1j * pixels / SCROLL_STEP) for area in areas) or isinstance(around, Overlay):
            return


def focus_and_scroll_to(stop: QWidget) -> None:
    stop.setFocus(Qt.FocusReason.TabFocusReason)
    for area in ancestry(stop.parentWidget()):
        if isinstance(area, QScrollArea):
            area.ensureWidgetVisible(stop)


def _is_container(stop: QWidget, stops: Sequence[QWidget]) -> bool:
    others = (each for each in stops if each is not stop)
    return isinstance(stop, QScrollArea) and any(map(stop.isAncestorOf, others))


def try_scroll(area: QAbstractScrollArea, way: complex) -> bool:
    bar = area.verticalScrollBar()
    before = bar.value()
    if not isinstance(area, QGraphicsView):
        bar.setValue(before + round(SCROLL_STEP * way.imag))
    return bar.value() != before


def _global_rect(widget: QWidget, *, is_whole: bool) -> QRect:
    """Return a widget's whole or visible rectangle. A board lies under all else, so only its centre."""
    area = QRect(widget.mapToGlobal(QPoint()), widget.size())
    for each in () if is_whole else ancestry(widget):
        area &= QRect(each.mapToGlobal(QPoint()), each.size())
    return QRect(area.center(), area.center()) if isinstance(widget, QGraphicsView) else area


def _navigation_cost(here: QRect, there: QRect, way: complex) -> float | None:
    """Score a jump of the focus, or `None` if not that way. Being out of line costs more than being far."""
    offset = there.center() - here.center()
    step = complex(offset.x(), offset.y()) / way
    across = max(there.left() - here.right(), here.left() - there.right(), 0)
    down = max(there.top() - here.bottom(), here.top() - there.bottom(), 0)
    gap, aside = (across, down) if way.real else (down, across)
    if there.isEmpty() or step.real < 1 or (step.real < abs(step.imag) / 3 and not gap):
        return None
    return gap + 2 * aside + OUT_OF_LINE * bool(aside and way.real) + 0.2 * step.real + 0.3 * abs(step.imag)

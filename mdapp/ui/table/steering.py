"""How a controller moves the focus at a table."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QScrollArea, QWidget

from mdapp.ui.gamepad.navigation import focus_and_scroll_to, try_scroll
from mdapp.ui.scene.scene import BOARD
from mdapp.ui.scene.spots import SpotButton
from mdapp.ui.table.frame import TableFrame
from mdapp.ui.widgets.layout import ancestry

FEWEST_TO_POINT_AT, FEWEST_TO_JUMP = 3, 7  # choices on the ring


class TableSteering:
    """Sees the table as rows: all that stands round the board, the ring, the hand, and the prompt.

    Left and right go round one row, and up and down go to the next.
    """

    def __init__(self, frame: TableFrame) -> None:
        self._frame = frame

    @property
    def can_point(self) -> bool:
        focus = self._frame.window().focusWidget()
        return self._frame.is_part_of_the_game(focus) and len(self._choices(0)) >= FEWEST_TO_POINT_AT

    @property
    def jump_length(self) -> int:
        """A quarter of the ring's choices, or 0 if they are few or the focus is elsewhere."""
        ring = self._choices(0)
        is_on_ring = any(choice.hasFocus() for choice in ring)
        return round(len(ring) / 4) if is_on_ring and len(ring) >= FEWEST_TO_JUMP else 0

    def jump(self) -> None:
        ring = self._choices(0)
        here = next(index for index, choice in enumerate(ring) if choice.hasFocus())
        focus_and_scroll_to(ring[(here + self.jump_length) % len(ring)])

    def step(self, focus: QWidget, stops: Sequence[QWidget], way: complex) -> None:
        if any(try_scroll(each, way) for each in ancestry(focus) if isinstance(each, QScrollArea)):
            return  # a puzzle's notes are read to their end first
        rows = self._rows(stops)
        on_board = self._frame.board.tab_stops()[0]
        here = focus if focus in stops else on_board
        index, row = next((index, row) for index, row in enumerate(rows) if here in row)
        if way.real:
            focus_and_scroll_to(row[(row.index(here) + round(way.real)) % len(row)])
        elif 0 <= (index := index + round(way.imag)) < len(rows):
            focus_and_scroll_to(self._entrance(rows[index]))

    def point(self, stick: complex) -> None:
        """Focus the choice of the ring that lies the way that a stick is pushed."""

        def alignment(button: SpotButton) -> float:
            at = button.spot.area.center()
            way = complex(at.x() / BOARD.width(), at.y() / BOARD.height()) / stick
            return way.real / (abs(way) or 1)

        focus_and_scroll_to(max(self._choices(0), key=alignment))

    def _choices(self, row: int) -> list[SpotButton]:
        stops = self._frame.board.tab_stops()
        return [each for each in stops if isinstance(each, SpotButton) and each.spot.row == row]

    def _rows(self, stops: Sequence[QWidget]) -> list[Sequence[QWidget]]:
        frame = self._frame
        around = [each for each in stops if not frame.is_part_of_the_game(each)]
        around.sort(key=lambda each: each.mapToGlobal(QPoint()).x())
        foot = [each for each in stops if each not in around and not frame.board.isAncestorOf(each)]
        numbers = sorted({spot.row for spot in frame.board.selectable_spots})
        board: list[Sequence[QWidget]] = [self._choices(row) for row in numbers] or [[frame.board]]
        return [row for row in (around, *board, foot) if row]

    def _entrance(self, row: Sequence[QWidget]) -> QWidget:
        """Return the choice that was left, or else a harmless button: the lit one, or the prompt's last."""
        frame = self._frame
        left = (each for each in row if isinstance(each, SpotButton) and each.spot is frame.board.last_spot)
        buttons = frame.prompt.visible_buttons[::-1]
        lit = (each for each in buttons if each.role == "primary")
        return next(each for each in (*left, *lit, *buttons, frame.pause_button, row[0]) if each in row)

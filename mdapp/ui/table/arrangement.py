"""Where the board and the portraits go in a window of any shape. It is geometry alone, with no widgets."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect, QSize

from mdapp.ui.scene.scene import BOARD, side_of
from mdapp.ui.style import theme

# In units.
PORTRAIT_WIDTH, MEDALLION_SIZE, EDGE = 128, 108, 4
PLACE_HEIGHT = 205  # scene units that a game leaves free at a portrait's place
LEAST_MEDALLION = 0.13  # of the window, so that a resting one is a tenth
TAG_LINES = 4.4  # the height of a full tag, in sizes of its text
IN_A_ROW = 3  # portraits
LEAST_BOARD = 0.85  # of its size, to which the board gives way for larger names


class PortraitSize(NamedTuple):
    """In pixels."""

    width: int
    medallion: int
    text: int

    @property
    def full_height(self) -> int:
        return round(self.medallion + TAG_LINES * self.text)


class Arrangement:
    """The board in an area, with a portrait beside each of its places, or in rows above and below it."""

    def __init__(
        self, area: QRect, places: Sequence[QPointF], corner: int, size: PortraitSize, *, in_rows: bool
    ) -> None:
        """`corner` is the height of the buttons in the top corners."""
        self.area, self._places, self._in_rows = area, places, in_rows
        self.board, self.portrait = area, size
        if in_rows:
            self.board = area.adjusted(
                0, corner + size.full_height, 0, -size.full_height * (len(places) > IN_A_ROW)
            )
            self.has_room = min(len(places), IN_A_ROW) * size.width <= area.width()
            return
        sides = [side_of(at) for at in places]
        self.has_room = corner + max(sides.count(-1), sides.count(1)) * size.full_height <= area.height()
        self._narrow_board()
        if size.full_height > PLACE_HEIGHT * self.scale:  # too large to stand between the pieces
            self._places = [QPointF(BOARD.right() * side_of(at), at.y()) for at in places]
            self._narrow_board()

    @property
    def scale(self) -> float:
        return min(self.board.width() / BOARD.width(), self.board.height() / BOARD.height())

    def portrait_positions(self, heights: Sequence[int], corners: Sequence[QRect]) -> list[QPoint]:
        """Return the top left of each portrait, clear of the others and of the buttons in the corners."""
        seats = sorted(range(len(self._places)), key=lambda seat: self._places[seat].y())
        positions: dict[int, QPoint] = {}
        if self._in_rows:
            middle, reach = self.board.center().y(), round(BOARD.height() * self.scale / 2)
            count = len(seats) if len(seats) <= IN_A_ROW else -(-len(seats) // 2)
            above, below = seats[:count], seats[count:]
            top = middle - reach - max((heights[seat] for seat in above), default=0)
            positions |= self._row(above, max(top, *(corner.bottom() for corner in corners)))
            lowest = self.area.bottom() - max((heights[seat] for seat in below), default=0)
            positions |= self._row(below, min(middle + reach, lowest))
        else:
            for side in (-1, 1):
                beside = [seat for seat in seats if side_of(self._places[seat]) == side]
                positions |= self._stack(beside, heights, corners)
        return [positions[seat] for seat in range(len(seats))]

    def _narrow_board(self) -> None:
        """Leave a portrait's width outward of every place."""
        reach = max((abs(at.x()) for at in self._places), default=0)
        beside = self.area.width() / 2 - self.portrait.width - theme.px(EDGE)
        if reach and reach * self.scale > beside:
            spare = round(self.area.width() - BOARD.width() * beside / reach) // 2
            self.board = self.area.adjusted(spare, 0, -spare, 0)

    def _row(self, seats: Sequence[int], top: int) -> dict[int, QPoint]:
        across, step = (
            sorted(seats, key=lambda seat: self._places[seat].x()),
            self.area.width() // max(1, len(seats)),
        )
        left = self.area.left() + (step - self.portrait.width) // 2
        return {seat: QPoint(left + index * step, top) for index, seat in enumerate(across)}

    def _stack(
        self, seats: Sequence[int], heights: Sequence[int], corners: Sequence[QRect]
    ) -> dict[int, QPoint]:
        """Put each portrait of one side at its place, push it down out of the way, then up into the area."""
        rects, floor = {}, self.area.top()
        for seat in seats:
            at = (QPointF(self.board.center()) + (self._places[seat] - BOARD.center()) * self.scale).toPoint()
            left = at.x() - self.portrait.width * (self._places[seat].x() < 0)
            rect = QRect(left, max(floor, at.y() - heights[seat] // 2), self.portrait.width, heights[seat])
            rect.moveTop(
                max([rect.top(), *(corner.bottom() for corner in corners if corner.intersects(rect))])
            )
            rects[seat], floor = rect, rect.bottom() + 1
        ceiling = self.area.bottom()
        for rect in reversed(rects.values()):
            rect.moveBottom(min(rect.bottom(), ceiling))
            ceiling = rect.top() - 1
        return {seat: rect.topLeft() for seat, rect in rects.items()}


def arrange(area: QRect, window: QSize, places: Sequence[QPointF], corner: int) -> Arrangement:
    """Return the arrangement with the largest board. Names grow with the text size as far as they can."""
    board_scale = min(theme.scale(), area.height() / BOARD.height())
    medallion = round(
        max(LEAST_MEDALLION * min(window.width(), window.height()), MEDALLION_SIZE * board_scale)
    )

    def best_for(text: int) -> Arrangement:
        size = PortraitSize(max(theme.px(PORTRAIT_WIDTH), 6 * text), medallion, text)
        both = (Arrangement(area, places, corner, size, in_rows=in_rows) for in_rows in (False, True))
        return max(both, key=lambda each: each.scale)

    standard = best_for(theme.px(theme.BODY_SIZE))
    larger = map(best_for, range(round(theme.BODY_SIZE * theme.text_scale()), standard.portrait.text, -1))
    return next(
        (each for each in larger if each.has_room and each.scale >= LEAST_BOARD * standard.scale), standard
    )

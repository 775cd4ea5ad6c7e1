"""Where the board and the portraits go in a window of any shape. It is geometry alone, with no widgets."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect, QSize

from mdapp.ui.scene.scene import BOARD
from mdapp.ui.style import theme

# In units.
PORTRAIT_WIDTH, MEDALLION_SIZE, EDGE = 128, 108, 4
PLACE_HEIGHT = 182  # scene units that a game leaves free at a portrait's place
LEAST_MEDALLION = 0.13  # of the window, so that a resting one is a tenth
TAG_LINES = 4.2  # the height of a full tag, in sizes of its text


class PortraitSize(NamedTuple):
    """In pixels."""

    width: int
    medallion: int
    text: int

    @property
    def usual_height(self) -> int:
        return round(self.medallion + 3 * self.text)


class Arrangement:
    """Fits the board into an area, with a portrait beside each of its places.

    In an upright area the portraits stand in rows above and below it instead.
    """

    def __init__(self, area: QRect, window: QSize, places: Sequence[QPointF], corner: int) -> None:
        """`corner` is the height of the buttons in the top corners."""
        self._area, self._places = area, places
        self._is_upright = area.height() > 0.9 * area.width()
        self.portrait = size = self._portrait_size(min(window.width(), window.height()))
        if self._is_upright:
            row = size.usual_height + 2 * size.text if places else 0
            self.board = area.adjusted(0, corner + row, 0, -row * (len(places) > 1))
            return
        self.board = area
        if size.usual_height > PLACE_HEIGHT * self._scale:  # too large to stand between the pieces
            self._places = [QPointF(BOARD.right() * _side(at), at.y()) for at in places]
        reach = max((abs(at.x()) for at in self._places), default=0)
        beside = area.width() / 2 - size.width - theme.px(EDGE)
        if reach * self._scale > beside:
            spare = round(area.width() - BOARD.width() * beside / reach) // 2
            self.board = area.adjusted(spare, 0, -spare, 0)

    def portrait_positions(self, heights: Sequence[int], corners: Sequence[QRect]) -> list[QPoint]:
        """Return the top left of each portrait, clear of the others and of the buttons in the corners."""
        seats = sorted(range(len(self._places)), key=lambda seat: self._places[seat].y())
        positions: dict[int, QPoint] = {}
        if self._is_upright:
            middle, reach = self.board.center().y(), round(BOARD.height() * self._scale / 2)
            above, below = seats[: -(-len(seats) // 2)], seats[-(-len(seats) // 2) :]
            top = middle - reach - max((heights[seat] for seat in above), default=0)
            positions |= self._row(above, max(top, *(corner.bottom() for corner in corners)))
            lowest = self._area.bottom() - max((heights[seat] for seat in below), default=0)
            positions |= self._row(below, min(middle + reach, lowest))
        else:
            for side in (-1, 1):
                beside = [seat for seat in seats if _side(self._places[seat]) == side]
                positions |= self._stack(beside, heights, corners)
        return [positions[seat] for seat in range(len(seats))]

    @property
    def _scale(self) -> float:
        return min(self.board.width() / BOARD.width(), self.board.height() / BOARD.height())

    def _portrait_size(self, short_side: int) -> PortraitSize:
        """Let the text grow with the setting, as far as the portraits of one side still fit."""
        area, sides = self._area, [_side(at) for at in self._places]
        most = max(1, -(-len(sides) // 2) if self._is_upright else max(sides.count(-1), sides.count(1)))
        board_scale = min(theme.scale(), area.height() / BOARD.height())
        medallion = round(max(LEAST_MEDALLION * short_side, MEDALLION_SIZE * board_scale))
        if self._is_upright:
            fitting = area.width() / most * theme.BODY_SIZE / PORTRAIT_WIDTH
        else:
            fitting = ((area.height() - theme.px(64)) / most - medallion) / TAG_LINES
        text = round(max(theme.px(theme.BODY_SIZE), min(theme.BODY_SIZE * theme.text_scale(), fitting)))
        return PortraitSize(max(theme.px(PORTRAIT_WIDTH), 6 * text), medallion, text)

    def _row(self, seats: Sequence[int], top: int) -> dict[int, QPoint]:
        across, step = (
            sorted(seats, key=lambda seat: self._places[seat].x()),
            self._area.width() // max(1, len(seats)),
        )
        left = self._area.left() + (step - self.portrait.width) // 2
        return {seat: QPoint(left + index * step, top) for index, seat in enumerate(across)}

    def _stack(
        self, seats: Sequence[int], heights: Sequence[int], corners: Sequence[QRect]
    ) -> dict[int, QPoint]:
        """Put each portrait of one side at its place, push it down out of the way, then up into the area."""
        rects, floor = {}, self._area.top()
        for seat in seats:
            at = (
                QPointF(self.board.center()) + (self._places[seat] - BOARD.center()) * self._scale
            ).toPoint()
            left = at.x() - self.portrait.width * (self._places[seat].x() < 0)
            rect = QRect(left, max(floor, at.y() - heights[seat] // 2), self.portrait.width, heights[seat])
            rect.moveTop(
                max([rect.top(), *(corner.bottom() for corner in corners if corner.intersects(rect))])
            )
            rects[seat], floor = rect, rect.bottom() + 1
        ceiling = self._area.bottom()
        for rect in reversed(rects.values()):
            rect.moveBottom(min(rect.bottom(), ceiling))
            ceiling = rect.top() - 1
        return {seat: rect.topLeft() for seat, rect in rects.items()}


def _side(place: QPointF) -> int:
    return -1 if place.x() < 0 else 1

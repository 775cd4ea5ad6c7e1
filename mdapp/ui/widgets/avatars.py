"""A player's avatar and symbol, wherever a player is shown."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from mdapp.core.seats import Seat
from mdapp.ui.cast.expression import Expression
from mdapp.ui.cast.rig import paint_head, paint_still
from mdapp.ui.style import art, theme
from mdapp.ui.widgets.illustration import Illustration

_OVERLAP = 0.3  # of an avatar in a stack
# Where one head, two or three lie in the square that they share: left, top and size.
_HEADS = (
    ((0, 0, 1),),
    ((-0.05, 0.24, 0.68), (0.37, 0.04, 0.68)),
    ((-0.04, 0.36, 0.56), (0.22, -0.02, 0.56), (0.48, 0.32, 0.56)),
)


def heads_in(seat: Seat, area: QRectF) -> list[tuple[str, QRectF]]:
    """Return the avatars of a seat's players, each with its part of a square, from the back to the front."""
    faces, side = [face for face in map(art.avatar_for, seat.players) if face][-len(_HEADS) :], area.width()
    places = (
        QRectF(area.left() + left * side, area.top() + top * side, size * side, size * side)
        for left, top, size in _HEADS[len(faces) - 1]
    )
    return sorted(zip(faces, places, strict=False), key=lambda head: head[1].top())


def paint_avatar(painter: QPainter, seat: Seat, area: QRectF, expression: Expression | None = None) -> None:
    """Paint a seat's avatars on a disc of its colour, with its symbol as a badge; or the symbol alone.

    With no expression the face is at rest and one pixmap, which is quicker for a page full of them.
    """
    if any(map(art.avatar_for, seat.players)):
        colour, size = QColor(theme.PLAYER_COLOURS[seat.colour]), area.width()
        rim = max(1.5, size / 26)
        disc = area.adjusted(rim / 2, rim / 2, -rim / 2, -rim / 2)
        painter.save()
        painter.setPen(QPen(colour, rim))
        painter.setBrush(colour.darker(330))
        painter.drawEllipse(disc)
        painter.restore()
        for face, place in heads_in(seat, disc):
            if expression is None:
                paint_still(painter, face, place, seat.colour)
            else:
                paint_head(painter, face, place, seat.colour, expression)
        rest = size - min(size / 2, 10 + size / 5)
        area = area.adjusted(rest, rest, 0, 0)
    art.paint_cached(painter, art.symbol_for(seat.colour), area)


def avatar_widget(seat: Seat, size: int = 40) -> Illustration:
    return Illustration(size, size, lambda painter: paint_avatar(painter, seat, QRectF(0, 0, size, size)))


def avatar_stack(seats: Sequence[Seat], size: int) -> Illustration:
    """Return a widget of several players' avatars that overlap, the first in front."""
    step = size * (1 - _OVERLAP - 0.05 * len(seats))

    def draw(painter: QPainter) -> None:
        for index, seat in reversed(list(enumerate(seats))):
            paint_avatar(painter, seat, QRectF(index * step, 0, size, size))

    return Illustration(round(size + step * max(0, len(seats) - 1)), size, draw)

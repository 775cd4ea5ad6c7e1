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


def paint_avatar(painter: QPainter, seat: Seat, area: QRectF, expression: Expression | None = None) -> None:
    """Paint an avatar on a disc of the player's colour, with its symbol as a badge; or the symbol alone.

    With no expression the face is at rest and one pixmap, which is quicker for a page full of them.
    """
    if face := art.avatar_for(seat):
        colour, size = QColor(theme.PLAYER_COLOURS[seat.colour]), area.width()
        rim = max(1.5, size / 26)
        disc = area.adjusted(rim / 2, rim / 2, -rim / 2, -rim / 2)
        painter.save()
        painter.setPen(QPen(colour, rim))
        painter.setBrush(colour.darker(330))
        painter.drawEllipse(disc)
        painter.restore()
        if expression is None:
            paint_still(painter, face, disc, seat.colour)
        else:
            paint_head(painter, face, disc, seat.colour, expression)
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

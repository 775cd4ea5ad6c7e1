"""A player as a whole figure, whose head is their avatar."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from mdapp.core.seats import Seat
from mdapp.ui.style import art

HEAD, FACELESS_HEAD = QRectF(-32, -32, 64, 64), QRectF(-23, -25, 46, 46)  # in the units of a body's art


def paint_figure(painter: QPainter, seat: Seat, body: str, buckle: QPointF) -> None:
    """Paint a body in the player's colour, with their head at the origin and their symbol as its buckle."""
    symbol = art.symbol_for(seat.colour)
    art.paint(painter, body, tint=seat.colour)
    face = art.avatar_for(seat)
    art.paint_fitted(painter, face or symbol, HEAD if face else FACELESS_HEAD, seat.colour)
    art.paint_fitted(painter, symbol, QRectF(-9, -9, 18, 18).translated(buckle))

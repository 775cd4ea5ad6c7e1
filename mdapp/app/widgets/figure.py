"""A player's avatar as part of a larger picture."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from mdapp.core.seats import Seat
from mdapp.ui.style import art

HEAD, FACELESS_HEAD = QRectF(-32, -32, 64, 64), QRectF(-23, -23, 46, 46)  # in the units of the art round it


def paint_figure(painter: QPainter, seat: Seat, behind: str, before: str, emblem: QPointF) -> None:
    """Paint an avatar at the origin, between two pieces of art in its colour, and its symbol as an emblem."""
    symbol, face = art.symbol_for(seat.colour), art.avatar_for(seat)
    art.paint(painter, behind, tint=seat.colour)
    art.paint_fitted(painter, face or symbol, HEAD if face else FACELESS_HEAD, seat.colour)
    art.paint(painter, before, tint=seat.colour)
    art.paint_fitted(painter, symbol, QRectF(-7.5, -7.5, 15, 15).translated(emblem))

"""A player's avatar as part of a larger picture."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from mdapp.core.seats import Seat
from mdapp.ui.style import art

HEAD, FACELESS_HEAD = QRectF(-32, -32, 64, 64), QRectF(-23, -23, 46, 46)  # in the units of the art round it
FIGURE, WINNER = QRectF(-52, -42, 104, 106), QRectF(-70, -64, 140, 130)  # round a standee's portrait
FEET = 56  # below its middle
METALS = ("#F2B824", "#B4B8CC", "#D0844A", *["#C8B088"] * 3)  # by place


def paint_figure(painter: QPainter, seat: Seat, behind: str, before: str, emblem: QPointF) -> None:
    """Paint an avatar at the origin, between two pieces of art in its colour, and its symbol as an emblem."""
    symbol, face = art.symbol_for(seat.colour), art.avatar_for(seat)
    art.paint(painter, behind, tint=seat.colour)
    art.paint_fitted(painter, face or symbol, HEAD if face else FACELESS_HEAD, seat.colour)
    art.paint(painter, before, tint=seat.colour)
    art.paint_fitted(painter, symbol, QRectF(-7.5, -7.5, 15, 15).translated(emblem))


def paint_standee(painter: QPainter, seat: Seat, metal: str, *, is_crowned: bool) -> None:
    """Paint a portrait on a stand at the origin, and for a winner the laurels, the crown and the cup."""
    if is_crowned:
        art.paint(painter, "ending/confetti")
    art.paint(painter, "ending/laurel" if is_crowned else "ending/sprigs")
    art.paint(painter, "ending/stand", tint=metal)
    paint_figure(painter, seat, "ending/enamel", "ending/sash", QPointF(0, 39))
    if is_crowned:
        art.paint(painter, "ending/crown", QPointF(0, -48), 0.42)
        art.paint(painter, "common/trophy", QPointF(38, 35), 0.25)

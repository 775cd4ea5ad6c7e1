"""A player's avatar as part of a larger picture."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from mdapp.core.seats import Seat
from mdapp.ui.cast.expression import AT_REST, Expression, Mood
from mdapp.ui.cast.rig import paint_head_uncached
from mdapp.ui.style import art
from mdapp.ui.widgets.avatars import heads_in

HEAD, FACELESS_HEAD = QRectF(-32, -32, 64, 64), QRectF(-23, -23, 46, 46)  # in the units of the art round it
FIGURE, WINNER = QRectF(-52, -42, 104, 106), QRectF(-70, -64, 140, 130)  # round a standee's portrait
FEET = 56  # below its middle
METALS = ("#F2B824", "#B4B8CC", "#D0844A", *["#C8B088"] * 3)  # by place


def paint_figure(
    painter: QPainter, seat: Seat, behind: str, before: str, emblem: QPointF, expression: Expression = AT_REST
) -> None:
    """Paint an avatar at the origin, between two pieces of art in its colour, and its symbol as an emblem."""
    symbol, heads = art.symbol_for(seat.colour), heads_in(seat, HEAD)
    art.paint(painter, behind, tint=seat.colour)
    for face, place in heads:
        paint_head_uncached(painter, face, place, seat.colour, expression)
    if not heads:
        art.paint_fitted(painter, symbol, FACELESS_HEAD)
    art.paint(painter, before, tint=seat.colour)
    art.paint_fitted(painter, symbol, QRectF(-7.5, -7.5, 15, 15).translated(emblem))


def standee_layers(
    seat: Seat, metal: str, *, is_crowned: bool, gaze: tuple[float, float] = (0, 0)
) -> Iterator[Callable[[QPainter], None]]:
    """Yield what paints a portrait on a stand at the origin, and a winner's laurels, crown and cup."""
    expression = Expression(Mood.DELIGHTED if is_crowned else Mood.WAITING, gaze)
    if is_crowned:
        yield partial(art.paint, name="ending/confetti")
    yield partial(art.paint, name="ending/laurel" if is_crowned else "ending/sprigs")
    yield partial(art.paint, name="ending/stand", tint=metal)
    yield lambda painter: paint_figure(
        painter, seat, "ending/enamel", "ending/sash", QPointF(0, 39), expression
    )
    if is_crowned:
        yield partial(art.paint, name="ending/crown", at=QPointF(0, -48), scale=0.42)
        yield partial(art.paint, name="common/trophy", at=QPointF(38, 35), scale=0.25)

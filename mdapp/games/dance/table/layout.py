"""The positions of everything on the board, in scene units. The backdrop's cliffs are drawn to match."""

import math
from bisect import bisect
from itertools import accumulate, pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF

from mdapp.core.seats import Colour
from mdapp.games.dance.rules.board import SPACES

FIRE = QPointF(0, 10)
DIE = QPointF(128, 14)
DIE_AREA = QRectF(-38, -38, 76, 76).translated(DIE)
RADII = (385, 262)
OVERHEAD = QPointF(0, -68)  # from a witch's feet, for a mark
CHEST_OFFSET = QPointF(0, -1)
SYMBOL_SCALE = 0.3  # of the symbol on a witch's chest


def _points_on_ellipse() -> list[QPointF]:
    """Return the spaces' positions, evenly spread along the ellipse and clockwise from the top."""
    angles = (math.tau * step / 1440 for step in range(1441))
    points = [FIRE + QPointF(RADII[0] * math.sin(angle), -RADII[1] * math.cos(angle)) for angle in angles]
    lengths = list(accumulate(QLineF(a, b).length() for a, b in pairwise(points)))
    return [points[bisect(lengths, lengths[-1] * space / SPACES)] for space in range(SPACES)]


def _to_qpoints(*pairs: tuple[int, int]) -> list[QPointF]:
    return [QPointF(*pair) for pair in pairs]


CENTRES = _points_on_ellipse()
_START_CENTRES = _to_qpoints((0, -150), (228, -78), (228, 108), (0, 178), (-228, 108), (-228, -78))
STARTS = dict(zip(Colour, _START_CENTRES, strict=True))
CLIFFS = {
    Colour.RED: _to_qpoints((222, -272), (278, -290), (335, -302), (393, -308)),
    Colour.GREEN: _to_qpoints((443, 6), (492, -22), (519, -68), (526, -120)),
    Colour.YELLOW: _to_qpoints((222, 292), (278, 310), (335, 322), (393, 328)),
    Colour.PINK: _to_qpoints((-222, 292), (-278, 310), (-335, 322), (-393, 328)),
    Colour.BLUE: _to_qpoints((-443, 14), (-492, 42), (-519, 88), (-526, 140)),
    Colour.LIGHT_BLUE: _to_qpoints((-222, -272), (-278, -290), (-335, -302), (-393, -308)),
}


PORTRAITS = {
    Colour.RED: QPointF(445, -262),
    Colour.GREEN: QPointF(455, 112),
    Colour.YELLOW: QPointF(445, 280),
    Colour.PINK: QPointF(-445, 272),
    Colour.BLUE: QPointF(-455, -112),
    Colour.LIGHT_BLUE: QPointF(-445, -280),
}


def inward(at: QPointF) -> QPointF:
    """Return the way from a point of the circle toward its inside, one unit long."""
    x, y = (FIRE.x() - at.x()) / RADII[0] ** 2, (FIRE.y() - at.y()) / RADII[1] ** 2
    return QPointF(x, y) / math.hypot(x, y)


def inside_of(space: int) -> QPointF:
    """Return a point inside the circle that is beside a space, and clear of a witch who stands there."""
    return CENTRES[space] + inward(CENTRES[space]) * 52 - QPointF(0, 12)


def waiting_witch_position(colour: Colour, index: int, total: int) -> QPointF:
    offset = index - (total - 1) / 2
    return STARTS[colour] + QPointF(offset * (29 if total > 2 else 44), 2 - abs(offset) * 5)


def home_witch_position(colour: Colour, index: int, goal: int) -> QPointF:
    """Return where a witch stands on the cliff once she is home. The first goes furthest out."""
    return CLIFFS[colour][goal - 1 - index]


def space_rect(at: QPointF) -> QRectF:
    return QRectF(at.x() - 28, at.y() - 21, 56, 44)


def glow_rect(at: QPointF) -> QRectF:
    """Return the rectangle for a space's glow, inset so that neighbouring glows do not run together."""
    return space_rect(at).adjusted(5, 7, -5, -5)


def witch_rect(at: QPointF) -> QRectF:
    return QRectF(at.x() - 27, at.y() - 47, 54, 68)


def start_area_rect(colour: Colour) -> QRectF:
    return QRectF(STARTS[colour].x() - 72, STARTS[colour].y() - 38, 144, 78)


def whole_cliff_rect(colour: Colour) -> QRectF:
    return space_rect(CLIFFS[colour][0]) | space_rect(CLIFFS[colour][-1])


def cliff_rect(colour: Colour) -> QRectF:
    """Return the rectangle of a cliff's first space."""
    return space_rect(CLIFFS[colour][0])

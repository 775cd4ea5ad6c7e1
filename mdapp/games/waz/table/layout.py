"""Where things lie on the velvet, in scene units."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF

from mdapp.games.waz.rules.circle import SPACES

CARD = QRectF(-46, -57, 92, 114)
HAND_CARD = QRectF(-32, -44, 64, 88)
CORNER = 7
MARKER_SCALE = 0.66
HAND_STEP = 70

MASTER = QPointF(0, -144)
CAULDRON = QPointF(0, -36)
BREW = CAULDRON - QPointF(0, 36)
CAULDRON_AREA = QRectF(-112, -112, 224, 140)
SPEECH = QPointF(212, -70)
NOTE = QPointF(-232, -66)
NOTE_SCALE = 1.1
HAND = QPointF(0, 84)
HIDDEN = QPointF(128, -4)
WARNING = QPointF(208, -142)
INNER = (394, 194)  # the radii of the largest ellipse that touches no card
PANEL = QPointF(640, -40)  # under the players' panel, where the other hands are listed

# Spaced along the embroidered ring so that upright cards never touch. The left half mirrors the right.
_RIGHT = (
    (102, -280),
    (204, -269),
    (306, -241),
    (408, -176),
    (461, -52),
    (454, 72),
    (358, 196),
    (256, 238),
    (154, 256),
    (51, 262),
)
_ELBOW_ROOM = {4: -28, 14: 12, 17: 28}  # at these corners, the next card is in the way
_CENTRES = ((0, -282), *_RIGHT, *((-x, y) for x, y in reversed(_RIGHT)))


def centre(space: int) -> QPointF:
    return QPointF(*_CENTRES[space])


def area(space: int) -> QRectF:
    return CARD.translated(centre(space))


def inner_edge(space: int, gap: float) -> QPointF:
    """A point inside the circle, `gap` away from the card, and so clear of its number and name."""
    outward = _outward(space)
    reach = CARD.right() if outward.x() else CARD.bottom()
    at = centre(space) - outward * (reach + gap)
    return at + QPointF(_ELBOW_ROOM.get(space, 0), 0)


def marker_spot(space: int) -> QPointF:
    return centre(0) - QPointF(0, 8) if space == 0 else inner_edge(space, 28 if _outward(space).x() else 34)


def on_ring(space: float, inset: float) -> QPointF:
    """Inside the circle, beside a space or part of the way to the next."""

    def bearing(whole: int) -> float:
        laps, index = divmod(whole, SPACES)
        x, y = _CENTRES[index]
        near = QPointF(x - math.copysign(min(abs(x), 30), x), y - math.copysign(min(abs(y), 44), y))
        return math.atan2(near.x() / INNER[0], -near.y() / INNER[1]) % math.tau + laps * math.tau

    whole, part = math.floor(space), space % 1
    angle = bearing(whole) * (1 - part) + bearing(whole + 1) * part
    return QPointF((INNER[0] - inset) * math.sin(angle), -(INNER[1] - inset) * math.cos(angle))


def hand_spots(count: int) -> list[QPointF]:
    return [HAND + QPointF((index - (count - 1) / 2) * HAND_STEP, 0) for index in range(count)]


def rim(score: int) -> QPointF:
    """Where a cone with this score stands, outside the circle."""
    space = score % SPACES
    outward = _outward(space)
    if outward.x():
        return centre(space) + QPointF(outward.x() * 72, 18)
    return centre(space) + QPointF(0, -62 if outward.y() < 0 else 98)


def cone_spots(scores: Sequence[int]) -> list[QPointF]:
    """Cones on the same space stand side by side along the rim."""
    spaces = [score % SPACES for score in scores]
    spots = []
    for seat, space in enumerate(spaces):
        along = QPointF(0, 1) if _outward(space).x() else QPointF(1, 0)
        sharing = spaces.count(space)
        step = min(46, 150 / sharing) if along.y() else min(33, 120 / sharing)
        spots.append(rim(space) + along * step * (spaces[:seat].count(space) - (sharing - 1) / 2))
    return spots


def _outward(space: int) -> QPointF:
    x, y = _CENTRES[space]
    if abs(y) < 100:
        return QPointF(1 if x > 0 else -1, 0)
    return QPointF(0, 1 if y > 0 else -1)

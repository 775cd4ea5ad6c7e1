"""The positions of everything on the board, in scene units."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from mdapp.games.waz.rules.circle import SPACES

CARD = QRectF(-46, -57, 92, 114)
HAND_CARD = QRectF(-32, -44, 64, 88)
CORNER_RADIUS = 7
MARKER_SCALE = 0.66
CONE_WIDTH = 30
HAND_STEP = 70
LARGEST_HAND_SCALE = 1.32
HAND_ROOM = 370  # the width that enlarged cards may take

MASTER = QPointF(0, -144)
CAULDRON = QPointF(0, -36)
CAULDRON_MOUTH = CAULDRON - QPointF(0, 36)
CAULDRON_AREA = QRectF(-112, -220, 224, 234)  # with the Master, and clear of the hand
CAULDRON_GLOW = QRectF(-104, -104, 208, 140)
CLUE_BUBBLE = QPointF(212, -70)
NOTE = QPointF(-232, -66)
NOTE_SCALE = 1.1
CHART = QRectF(-340, -114, 216, 134)  # of the replay: below any place of the marker, and above any hand
HAND = QPointF(0, 80)
SECRET_CARDS = QPointF(128, -4)
WARNING = QPointF(208, -142)
VERDICT = QPointF(0, 66)
SHOWN_CARD_SCALE = 1.25
SHOWN_CARDS = (  # each guessed witch, and beside her the secret one
    (QPointF(-306, -62), QPointF(-186, -62)),
    (QPointF(306, -62), QPointF(186, -62)),
    (QPointF(252, 100), QPointF(132, 100)),
)
INNER_RADII = (394, 194)  # the radii of the largest ellipse that touches no card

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
_CORNER_X_OFFSETS = {4: -28, 14: 12, 17: 28}  # at these corners, the next card is in the way
_RIM_BENDS = {
    2: (262, -346),
    3: (384, -318),
    4: (530, -215),
    6: (505, 235),
    14: (-505, 235),
}  # by the score before them
_RIM_STEP = 26
_CENTRES = ((0, -282), *_RIGHT, *((-x, y) for x, y in reversed(_RIGHT)))


def card_centre(space: int) -> QPointF:
    return QPointF(*_CENTRES[space])


def card_rect(space: int) -> QRectF:
    return CARD.translated(card_centre(space))


def point_inside_circle(space: int, gap: float) -> QPointF:
    """Return a point inside the circle, `gap` away from a card, and so clear of its number and name."""
    outward = _outward_direction(space)
    reach = CARD.right() if outward.x() else CARD.bottom()
    at = card_centre(space) - outward * (reach + gap)
    return at + QPointF(_CORNER_X_OFFSETS.get(space, 0), 0)


def marker_position(space: int) -> QPointF:
    if space == 0:
        return card_centre(0) - QPointF(0, 8)
    return point_inside_circle(space, 28 if _outward_direction(space).x() else 34)


def point_on_inner_ellipse(space: float, inset: float) -> QPointF:
    """Return a point inside the circle of cards, beside a space or part of the way to the next."""

    def bearing(whole: int) -> float:
        laps, index = divmod(whole, SPACES)
        x, y = _CENTRES[index]
        near = QPointF(x - math.copysign(min(abs(x), 30), x), y - math.copysign(min(abs(y), 44), y))
        return math.atan2(near.x() / INNER_RADII[0], -near.y() / INNER_RADII[1]) % math.tau + laps * math.tau

    whole, part = math.floor(space), space % 1
    angle = bearing(whole) * (1 - part) + bearing(whole + 1) * part
    return QPointF((INNER_RADII[0] - inset) * math.sin(angle), -(INNER_RADII[1] - inset) * math.cos(angle))


def hand_scale(count: int) -> float:
    """Return the scale of the cards in a hand of so many stacks. Fewer cards are larger."""
    return max(1, HAND_ROOM / max(count * HAND_STEP, HAND_ROOM / LARGEST_HAND_SCALE))


def hand_card_rects(count: int) -> list[QRectF]:
    scale = hand_scale(count)
    first = QRectF(HAND + HAND_CARD.topLeft() * scale, HAND_CARD.size() * scale)
    return [first.translated((index - (count - 1) / 2) * HAND_STEP * scale, 0) for index in range(count)]


def score_position(score: int) -> QPointF:
    """Return where a cone with this score stands, outside the circle."""
    space = score % SPACES
    outward = _outward_direction(space)
    if outward.x():
        return card_centre(space) + QPointF(outward.x() * 72, 18)
    return card_centre(space) + QPointF(0, -60 if outward.y() < 0 else 98)


def stone_position(score: int) -> QPointF:
    """Return where the race's stone for a score lies: by the cone, clear of the cards and the prompt."""
    return score_position(score) - QPointF(0, {-1.0: 18, 1.0: 10}.get(_outward_direction(score).y(), 0))


def rim_between(score: int) -> list[QPointF]:
    """Return evenly spaced points of the rim between a score and the next, going round the corner cards."""
    start, end = stone_position(score), stone_position(score + 1)
    path = QPainterPath(start)
    path.quadTo(QPointF(*_RIM_BENDS[score]) if score in _RIM_BENDS else (start + end) / 2, end)
    steps = round(path.length() / _RIM_STEP)
    return [path.pointAtPercent(path.percentAtLength(path.length() * at / steps)) for at in range(1, steps)]


def cone_positions(scores: Sequence[int], width: float = CONE_WIDTH) -> list[QPointF]:
    """Return the position of each seat's score cone. Cones on the same space stand side by side."""
    spaces = [score % SPACES for score in scores]
    spots = []
    for seat, space in enumerate(spaces):
        along = QPointF(0, 1) if _outward_direction(space).x() else QPointF(1, 0)
        sharing = spaces.count(space)
        step = min(width + 16, 150 / sharing) if along.y() else min(width, 156 / sharing)
        spots.append(score_position(space) + along * step * (spaces[:seat].count(space) - (sharing - 1) / 2))
    return spots


def _outward_direction(space: int) -> QPointF:
    x, y = _CENTRES[space]
    if abs(y) < 100:
        return QPointF(1 if x > 0 else -1, 0)
    return QPointF(0, 1 if y > 0 else -1)

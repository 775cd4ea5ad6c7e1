"""The eyes and brows of every head, in each mood."""

import math
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QPainter,
    QPainterPath,
    QPainterPathStroker,
    QRadialGradient,
    QTransform,
)

from mdapp.ui.cast.expression import Expression, Mood
from mdapp.ui.cast.fitting import Brows, Eyes

RADIUS = 100  # of an eye as it is built: large, since Qt turns the curves that it cuts into straight lines
PUPIL = 0.63  # of the iris
TURN = 0.2  # of an eye's size, by which the eyes and brows follow the gaze, as if the head turned


class Brow(NamedTuple):
    lift: float = 0  # in heights of the eye
    slope: float = 0  # in degrees down toward the nose
    arch: float = 0.5


class Pose(NamedTuple):
    """What a mood does to the eyes."""

    left: Brow
    right: Brow
    size: float = 1
    iris: float = 1
    lid: float = 0  # the share of the eye that it covers
    lid_slope: float = 0
    glance: tuple[float, float] = (0, 0)  # where they look when there is nothing to look at


POSES = {
    Mood.WAITING: Pose(Brow(0.05), Brow(0.05)),
    Mood.THINKING: Pose(Brow(0.2, -6, 0.5), Brow(0.4, -8, 0.7), glance=(0.75, -0.75)),
    Mood.TENSE: Pose(Brow(0.3, -16, 0.3), Brow(0.3, -16, 0.3), size=1.24, iris=0.5),
    Mood.DELIGHTED: Pose(Brow(0.2, -8, 0.7), Brow(0.2, -8, 0.7)),
    Mood.DISMAYED: Pose(Brow(0.05, -28, -0.3), Brow(0.05, -28, -0.3), 1.05, lid=0.24, lid_slope=-26),
    Mood.SMUG: Pose(Brow(-0.4, 8, 0.15), Brow(0.25, 4, 0.8), lid=0.48, lid_slope=4, glance=(-0.6, 0.25)),
}


class _Eye(NamedTuple):
    """An eye's shapes, round its middle."""

    rim: QPainterPath  # under the rest, as a disc fills three times as fast as an outline
    opening: QPainterPath  # through which the eyeball shows
    fills: list[tuple[QPainterPath, QColor]]


def paint_eyes(painter: QPainter, eyes: Eyes, brows: Brows, expression: Expression) -> None:
    mood, gaze, is_blinking = expression
    pose, size = POSES[mood], math.sqrt(eyes.width * eyes.height)
    look = QPointF(*(gaze if any(gaze) else pose.glance))
    look /= max(1, math.hypot(look.x(), look.y()))
    to_pixels = painter.combinedTransform()
    density = math.hypot(to_pixels.m11(), to_pixels.m12())
    radius = eyes.iris_size * pose.iris * min(eyes.width, eyes.height)
    room = QPointF(eyes.width, eyes.height) * pose.size - QPointF(radius, radius) * 0.55
    pupil = QPointF(look.x() * room.x(), look.y() * room.y() * 0.85 + pose.lid * eyes.height * 0.3)
    eyeball = _eyeball(eyes, pupil, radius, density)
    glint_radius = 0.3 * min(eyes.iris_size, 0.8) * pose.iris * min(eyes.width, eyes.height)
    glint = pupil - QPointF(1.1, 1.3) * glint_radius
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(Qt.GlobalColor.white)
    for side in sides(eyes):
        middle = QPointF(side * eyes.x, eyes.y) + QPointF(*gaze) * TURN * size
        eye = _build_eye(eyes, brows, mood, is_blinking, side)
        painter.translate(middle)
        painter.fillPath(eye.rim, QColor(eyes.ink))
        painter.fillPath(eye.opening, eyeball)
        if eye.opening.contains(glint - QPointF(0, glint_radius / 2)):
            painter.drawEllipse(glint, glint_radius, glint_radius)
        for path, colour in eye.fills:
            painter.fillPath(path, colour)
        painter.translate(-middle)


def sides(eyes: Eyes) -> tuple[int, ...]:
    """Return -1 for the eye on the left, and 1 for that on the right if there is one."""
    return (-1, 1) if eyes.pair else (-1,)


def _eyeball(eyes: Eyes, pupil: QPointF, radius: float, density: float) -> QBrush:
    """Return the pupil, iris and white as one brush, as Qt would clip them to the lids with jagged edges."""
    gradient, blur = QRadialGradient(0, 0, 2), 1 / max(12, 4 * radius * density)  # about a pixel
    for edge, inner, outer in ((PUPIL / 2, eyes.pupil, eyes.iris), (0.5, eyes.iris, eyes.white)):
        gradient.setColorAt(edge - blur, QColor(inner))
        gradient.setColorAt(edge + blur, QColor(outer))
    brush, stretch = QBrush(gradient), math.sqrt(eyes.pupil_shape)
    wide, high = radius * stretch, radius / stretch
    brush.setTransform(QTransform(wide, 0, 0, high, pupil.x(), pupil.y()))
    return brush


@lru_cache(maxsize=96)
def _build_eye(eyes: Eyes, brows: Brows, mood: Mood, is_blinking: bool, side: int) -> _Eye:
    """Build the eye on the right, whose nose is toward the left, and mirror it for the other side."""
    pose, ink = POSES[mood], QColor(eyes.ink)
    width, height = eyes.width * pose.size, eyes.height * pose.size
    fit = QTransform.fromScale(side * width / RADIUS, height / RADIUS)
    whole, line = _shape(eyes.shape), 0.55 + 0.12 * height
    rim, opening, corner = QPainterPath(), QPainterPath(), QPointF(0.9, -0.3) * RADIUS
    if mood is Mood.DELIGHTED:
        corner = QPointF(0.95, 0.35) * RADIUS
        fills = [(_stroke(fit.map(_arc(corner, -1.7 * RADIUS)), 1.6 * line), ink)]
    elif is_blinking:
        corner = QPointF(0.95, 0.1) * RADIUS
        lashes = _stroke(fit.map(_arc(corner, RADIUS)), 1.2 * line)
        fills = [(fit.map(whole), QColor(eyes.lid)), (lashes, ink)]
    else:
        opening, fills = fit.map(whole), []
        if cover := pose.lid or (eyes.droop if mood is Mood.WAITING else 0):
            tilt = QTransform.fromTranslate(0, (2 * cover - 1) * RADIUS).rotate(-pose.lid_slope)
            lid = whole & tilt.map(_band(-3 * RADIUS, 0))
            edge = whole & tilt.map(_band(-(1 + cover) * line / height * RADIUS, 0))
            opening, corner = fit.map(whole - lid), tilt.map(QPointF(0.88 * RADIUS, -10))
            fills = [(fit.map(lid), QColor(eyes.lid)), (fit.map(edge), ink)]
        elif eyes.lashes:
            fills = [(fit.map(whole.translated(0, -20) - whole.translated(0, 4)), ink)]
        if eyes.outline:
            rim = fit.map(
                QTransform.fromScale(1 + eyes.outline / width, 1 + eyes.outline / height).map(whole)
            )
    if eyes.lashes:
        flick = QPainterPath(corner)
        flick.lineTo(corner + QPointF(0.4, -0.25) * RADIUS)
        fills.append((_stroke(fit.map(flick), 0.9 * line), ink))
    brow = pose.right if side > 0 or (mood is Mood.THINKING and not eyes.pair) else pose.left
    if mood is Mood.WAITING:
        brow = brow._replace(slope=brows.slope)
    mirror = QTransform.fromScale(side, 1)
    fills.append((mirror.map(_brow(brows, brow, eyes.width, height)), QColor(brows.colour)))
    return _Eye(rim, opening, fills)


def _shape(name: str) -> QPainterPath:
    path = QPainterPath()
    match name:
        case "round":
            path.addEllipse(QPointF(), RADIUS, RADIUS)
        case "almond":
            path.moveTo(-100, 60)
            path.cubicTo(-80, -70, 10, -115, 100, -70)
            path.cubicTo(100, 70, 10, 115, -100, 60)
        case "carved":
            path.moveTo(-100, 80)
            path.quadTo(-70, -70, 5, -100)
            path.quadTo(80, -50, 100, 80)
            path.closeSubpath()
        case _:
            raise ValueError(f"No eye has the shape {name}")
    return path


def _brow(brows: Brows, brow: Brow, width: float, height: float) -> QPainterPath:
    """Return a brow that is thickest toward the nose."""
    half, rise, thick = 0.95 * width, brow.arch * width, brows.thickness
    path = QPainterPath(QPointF(-half, -thick / 2))
    path.quadTo(0, -rise - 0.7 * thick, half + thick / 3, 0)
    path.cubicTo(half + thick / 2, 0.4 * thick, 0, 0.1 * thick - rise, -half, thick / 2)
    path.quadTo(-half - 0.7 * thick, 0.2 * thick, -half, -thick / 2)
    above = height + brows.gap + brow.lift * min(height, 6) - 0.3 * rise
    return QTransform.fromTranslate(0.08 * width, -above).rotate(-brow.slope).map(path)


def _arc(corner: QPointF, sag: float) -> QPainterPath:
    path = QPainterPath(QPointF(-corner.x(), corner.y()))
    path.quadTo(QPointF(0, corner.y() + sag), corner)
    return path


def _band(top: float, bottom: float) -> QPainterPath:
    path = QPainterPath()
    path.addRect(QRectF(-2 * RADIUS, top, 4 * RADIUS, bottom - top))
    return path


def _stroke(path: QPainterPath, width: float) -> QPainterPath:
    stroker = QPainterPathStroker()
    stroker.setWidth(width)
    stroker.setCapStyle(Qt.PenCapStyle.RoundCap)
    stroker.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    return stroker.createStroke(path)

"""Draws a head with an expression: the bare head, the shared features, and then what lies in front of them.

Only the bare head is kept as a pixmap, so that a new expression takes no memory and little time.
"""

import math
from functools import cache, lru_cache, partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from mdapp.ui.cast.expression import AT_REST, Expression, Mood
from mdapp.ui.cast.eyes import paint_eyes, sides
from mdapp.ui.cast.fitting import Eyes, Mouth, fitting_for
from mdapp.ui.style import art

FRONT = "front"  # the id of what a head wears over its features, such as spectacles
MARKS = "cast/marks"  # what shows a mood from afar: sparkles, a thought, sweat and tears
MARK_REACH = 27.5  # from the middle, so that a drop of sweat stays inside the view box

_renderer = lru_cache(maxsize=32)(art.load_renderer)  # apart from the art's, which any page would empty


def paint_head(
    painter: QPainter, name: str, area: QRectF, tint: art.Tint, expression: Expression = AT_REST
) -> None:
    """Draw a head in the middle of an area, as large as fits, from the pixmap cache."""
    draw = partial(_paint_bare_head, name, tint)
    if (painted := art.paint_cached_drawing(painter, f"bare/{name}/{tint}", area, draw)) is not None:
        _paint_features(painter, name, painted, tint, expression)


def paint_head_uncached(
    painter: QPainter, name: str, area: QRectF, tint: art.Tint, expression: Expression = AT_REST
) -> None:
    """Draw a head into a picture that is itself kept."""
    _paint_bare_head(name, tint, painter, area)
    _paint_features(painter, name, area, tint, expression)


def paint_still(painter: QPainter, name: str, area: QRectF, tint: art.Tint = None) -> None:
    """Draw any art as one cached pixmap. A head is at rest."""
    if art.is_head(name):
        key = f"still/{name}/{tint}"
        art.paint_cached_drawing(painter, key, area, lambda on, at: paint_head_uncached(on, name, at, tint))
    else:
        art.paint_cached(painter, name, area, tint)


def _paint_bare_head(name: str, tint: art.Tint, painter: QPainter, area: QRectF) -> None:
    art.load_renderer(name, tint).render(painter, art.fitted(name, area))


def _paint_features(
    painter: QPainter, name: str, area: QRectF, tint: art.Tint, expression: Expression
) -> None:
    (eyes, brows, mouth), mood = fitting_for(name), expression.mood
    target = art.fitted(name, area)
    scale = target.width() / art.view_box(name).width()
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(target.center())
    painter.scale(scale, scale)
    if mood in (Mood.THINKING, Mood.DELIGHTED):
        _paint_element(painter, _renderer(MARKS), mood.name.lower())
    paint_eyes(painter, eyes, brows, expression)
    _paint_mouth(painter, mouth, mood)
    if _has_front(name):
        _paint_element(painter, _renderer(name, tint), FRONT)
    if mood is Mood.DISMAYED:
        size = math.sqrt(eyes.height / Eyes().height)
        for side in sides(eyes):
            corner = QPointF(side * (eyes.x + 0.65 * eyes.width), eyes.y + 0.65 * eyes.height)
            _paint_element(painter, _renderer(MARKS), "tear", corner, side * size)
    elif mood is Mood.TENSE:
        temple = QPointF(-min(eyes.x + eyes.width + 5.5, MARK_REACH), eyes.y - eyes.height - 2)
        _paint_element(painter, _renderer(MARKS), "sweat", temple)
    painter.restore()


def _paint_mouth(painter: QPainter, mouth: Mouth, mood: Mood) -> None:
    # A thinker keeps smiling, or whoever's turn it is would seem to sulk.
    element = (Mood.WAITING if mood is Mood.THINKING else mood).name.lower()
    kinds = [_renderer(f"cast/mouth_{kind}", mouth.colour) for kind in mouth.kind.split()]
    renderer = next(kind for kind in kinds if kind.elementExists(element))
    _paint_element(painter, renderer, element, QPointF(0, mouth.y), mouth.size)


def _paint_element(
    painter: QPainter, renderer: QSvgRenderer, element: str, at: QPointF | None = None, scale: float = 1
) -> None:
    """Draw part of a file with the file's origin on `at`. A negative scale mirrors it from left to right."""
    painter.save()
    painter.translate(at or QPointF())
    painter.scale(scale, abs(scale))
    renderer.render(painter, element, renderer.boundsOnElement(element))
    painter.restore()


@cache
def _has_front(name: str) -> bool:
    return f'id="{FRONT}"' in art.file_of(name).read_text(encoding="utf-8")

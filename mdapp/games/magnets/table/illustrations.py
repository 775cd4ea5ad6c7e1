"""The pictures that explain the rules of Magnetic Chess."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from mdapp.core.seats import Colour
from mdapp.games.magnets.rules.setup import GIANT
from mdapp.games.magnets.table.candles import WICKS
from mdapp.games.magnets.table.string_sprite import paint_string
from mdapp.physics.outline import circle, waist
from mdapp.ui.contract.rulebook import ILLUSTRATION_SIZE
from mdapp.ui.style import art

SCENERY = "scenery/tabletop"


def _centre_on_table(painter: QPainter, scale: float) -> None:
    painter.translate(QRectF(0, 0, *ILLUSTRATION_SIZE).center())
    painter.scale(scale, scale)


def _paint_magnets(painter: QPainter, *magnets: tuple[float, float, float], size: float = 1) -> None:
    for x, y, _ in magnets:
        art.paint(painter, "magnets/shadow", QPointF(x + 3, y + 5), size)
    for x, y, heading in magnets:
        painter.save()
        painter.translate(x, y)
        art.paint(painter, "magnets/stone", scale=size)
        painter.rotate(heading)
        art.paint(painter, "magnets/north", scale=size)
        painter.restore()


def _paint_dish(painter: QPainter, x: float, colour: Colour, count: int) -> None:
    art.paint(painter, f"magnets/dish_{colour}", QPointF(x, 0), tint=colour)
    angles = (math.tau * number / 6 + 1 for number in range(count))
    magnets = ((x + 48 * math.cos(angle), 48 * math.sin(angle), 99 * angle) for angle in angles)
    _paint_magnets(painter, *magnets, size=0.78)


def table(painter: QPainter) -> None:
    _centre_on_table(painter, 0.33)
    paint_string(painter, [QLineF(*a, *b) for a, b in circle(390).segments()])
    _paint_magnets(painter, (-110, -70, 20), (70, -115, 170), (120, 20, 260), (-80, 80, 80))
    art.paint(painter, "magnets/hand", QPointF(60, 120), tint=Colour.BLUE)
    _paint_magnets(painter, (60, 120, 0))
    _paint_dish(painter, -312, Colour.BLUE, 4)
    _paint_dish(painter, 312, Colour.RED, 5)


def team(painter: QPainter) -> None:
    _centre_on_table(painter, 0.33)
    paint_string(painter, [QLineF(*a, *b) for a, b in circle(390).segments()])
    angles = (math.tau * number / 7 for number in range(7))
    _paint_magnets(painter, *((145 * math.cos(angle), 145 * math.sin(angle), 99 * angle) for angle in angles))
    art.paint(painter, "magnets/dish_team", QPointF(-312, 0))
    _paint_magnets(painter, (-345, -20, 40), (-285, -25, 200), (-310, 32, 110), size=0.78)
    foot = QPointF(312, 10)
    for wick in WICKS:
        art.paint(painter, "magnets/candle", foot + wick)
        art.paint(painter, "magnets/flame", foot + wick)
    art.paint(painter, "magnets/candlestick", foot)


def clover(painter: QPainter) -> None:
    _centre_on_table(painter, 0.6)
    _paint_dish(painter, -100, Colour.RED, 3)
    art.paint(painter, "magnets/clover", QPointF(-15, -55), 1.2)
    _paint_magnets(painter, (75, 10, -20), (130, 0, -10), (170, 40, 40))


def clump(painter: QPainter) -> None:
    _centre_on_table(painter, 0.7)
    art.paint(painter, "workshop/glow", QPointF(-14, 0), 2.4)
    art.paint(painter, "magnets/rattle", QPointF(138, 35))
    _paint_magnets(painter, (-70, 18, -20), (-14, -3, -10), (46, -6, 10), (138, 35, 30))
    art.paint(painter, "replay/no", QPointF(-14, -62), 2.2)


def hand(painter: QPainter) -> None:
    _centre_on_table(painter, 0.9)
    art.paint(painter, "magnets/hand", QPointF(60, -26), tint=Colour.GREEN)
    art.paint(painter, "magnets/rattle", QPointF(-70, 0))
    _paint_magnets(painter, (-70, 0, 340), (60, -26, 350))


def poles(painter: QPainter) -> None:
    _centre_on_table(painter, 0.55)
    end_to_end = (-190, -55, 0), (-40, -55, 0), (-160, 60, 0), (-70, 60, 180)
    _paint_magnets(painter, *end_to_end, (105, 0, 270), (175, 0, 270))
    for x, y, heading in ((-138, -55, 0), (-92, -55, 180), (-215, 60, 180), (-15, 60, 0)):
        painter.save()
        painter.translate(x, y)
        painter.rotate(heading)
        art.paint(painter, "magnets/tug", QPointF(-42, 0), 0.8)
        painter.restore()


def timed_win(painter: QPainter) -> None:
    _centre_on_table(painter, 0.5)
    _paint_dish(painter, -160, Colour.YELLOW, 2)
    _paint_dish(painter, 160, Colour.PINK, 5)
    art.paint(painter, "workshop/alarm_clock", QPointF(0, 0), 1.4)
    art.paint_fitted(painter, "common/trophy", QRectF(-110, 20, 110, 130))


def house_rules(painter: QPainter) -> None:
    _centre_on_table(painter, 0.4)
    paint_string(painter, [QLineF(*a, *b) for a, b in waist(520).segments()])
    for x, y, size in ((-190, -50, 1.25), (-110, 60, 0.8), (130, -40, 1.0), (210, 70, 0.8)):
        _paint_magnets(painter, (x, y, x), size=size)


def giant(painter: QPainter) -> None:
    _centre_on_table(painter, 0.62)
    _paint_magnets(painter, (-110, 0, 0), size=1.2 * GIANT)
    art.paint(painter, "magnets/rattle", QPointF(150, 0))
    _paint_magnets(painter, (150, 0, 0))
    for x in (-10, 40, 90):
        painter.save()
        painter.translate(x, 0)
        painter.rotate(180)
        art.paint(painter, "magnets/tug", QPointF(-42, 0), 0.8)
        painter.restore()

"""The rules of Magnetic Chess in words and pictures."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from mdapp.core.seats import Colour
from mdapp.games.magnets.table.cord import paint_cord
from mdapp.physics.outline import circle, waist
from mdapp.ui.contract.rulebook import ILLUSTRATION, Section
from mdapp.ui.i18n.text import translate
from mdapp.ui.style import art


def rulebook() -> list[Section]:
    return [
        Section(
            translate("Magnets", "Get rid of your stones"),
            translate(
                "Magnets",
                "Twenty magnetic stones are shared out equally. In your turn, lay one wholly inside the "
                "string. The first player to end a turn with none left wins the race.",
            ),
            _table,
        ),
        Section(
            translate("Magnets", "Mind the clump"),
            translate(
                "Magnets",
                "Stones that come too near each other leap together, and a clump drags in more. You pick up "
                "every stone that clumps in your turn. A stone trembles when it is about to move.",
            ),
            _clump,
        ),
        Section(
            translate("Magnets", "A steady hand"),
            translate(
                "Magnets",
                "Press to lower your stone, and let go to lay it down. To lift it again, right click or "
                "slide out of the string. The wheel, two fingers or the Turn button turns it, and Shift "
                "makes every motion finer. A lowered stone can turn its neighbours and push them aside.\n\n"
                "With keys: the arrows move, Q (or A) and E turn, Space lowers, Enter lays and Esc lifts. "
                "S takes another size, C takes the cord, and W has a screen reader say where you are.",
            ),
            _hand,
        ),
        Section(
            translate("Magnets", "North and south"),
            translate(
                "Magnets",
                "The golden mark is a stone's north. Stones that lie head to tail pull from furthest away. "
                "Side by side they can lie closer, and head to head they push apart.",
            ),
            _poles,
        ),
        Section(
            translate("Magnets", "Against the clock"),
            translate(
                "Magnets",
                "In a timed game one clock runs for the whole table. When it rings, the fewest stones in "
                "hand wins. An empty hand still wins at once, and a stone let go before the bell counts.",
            ),
            _dishes,
        ),
        Section(
            translate("Magnets", "House rules"),
            translate(
                "Magnets",
                "Set-up offers other strings, a cord that may be pulled before placing (never over a "
                "stone), mixed stones, a head start, and a lens that shows the field. With a fair finish the "
                "round is played out, and players who are level get one more stone each until one is "
                "ahead. On your own, lay as many as you can before the first clump.",
            ),
            _waist,
        ),
        Section(
            translate("Magnets", "This edition's rulings"),
            translate(
                "Magnets",
                "• Stones left over after sharing stay in the box.\n"
                "• The string is 240 mm across for two players, 200 for three, 180 for four and 160 for "
                "five or six.\n"
                "• You also pick up any stone that is no longer wholly inside the string.\n"
                "• If stones clump or leave the string while yours is still in your hand, your turn ends.\n"
                "• At the bell, equal counts share the win.\n"
                "• In a timed game, whoever takes over 15 seconds loses the turn and picks up the stone laid "
                "last. Set-up can change that limit or switch it off.",
            ),
        ),
    ]


def _wood(painter: QPainter, scale: float) -> None:
    """The middle of the table, which becomes the origin."""
    frame, area = QPainterPath(), QRectF(0, 0, *ILLUSTRATION)
    frame.addRoundedRect(area, 12, 12)
    painter.setClipPath(frame)
    painter.translate(area.center())
    art.paint(painter, "magnets/table", QPointF(0, 4), 0.36)
    painter.scale(scale, scale)


def _stones(painter: QPainter, *stones: tuple[float, float, float], size: float = 1) -> None:
    for x, y, _ in stones:
        art.paint(painter, "magnets/shadow", QPointF(x + 3, y + 5), size)
    for x, y, heading in stones:
        painter.save()
        painter.translate(x, y)
        art.paint(painter, "magnets/stone", scale=size)
        painter.rotate(heading)
        art.paint(painter, "magnets/north", scale=size)
        painter.restore()


def _dish(painter: QPainter, x: float, colour: Colour, count: int) -> None:
    art.paint(painter, "magnets/dish", QPointF(x, 0), tint=colour)
    turns = (math.tau * number / 6 + 1 for number in range(count))
    _stones(
        painter, *((x + 48 * math.cos(turn), 48 * math.sin(turn), 99 * turn) for turn in turns), size=0.78
    )


def _table(painter: QPainter) -> None:
    _wood(painter, 0.33)
    paint_cord(painter, [QLineF(*a, *b) for a, b in circle(390).links()])
    _stones(painter, (-110, -70, 20), (70, -115, 170), (120, 60, 260), (-50, 110, 80))
    _dish(painter, -312, Colour.BLUE, 4)
    _dish(painter, 312, Colour.RED, 5)


def _clump(painter: QPainter) -> None:
    _wood(painter, 0.7)
    _stones(painter, (-70, 18, -20), (-14, -3, -10), (46, -6, 10), (145, 35, 30))
    for x, y, size in ((-48, -34, 1.1), (20, -46, 1.5), (14, 36, 1.0), (-36, 46, 0.8)):
        art.paint(painter, "common/spark", QPointF(x, y), size, "#FFF1B8")


def _hand(painter: QPainter) -> None:
    _wood(painter, 0.6)
    _stones(painter, (-140, 30, 340), (0, -50, 200))
    painter.translate(0, -50)
    painter.rotate(-50)
    art.paint(painter, "magnets/hand", tint=Colour.GREEN)


def _poles(painter: QPainter) -> None:
    _wood(painter, 0.55)
    _stones(
        painter, (-190, -55, 0), (-40, -55, 0), (-160, 60, 0), (-70, 60, 180), (85, 0, 270), (195, 0, 270)
    )


def _dishes(painter: QPainter) -> None:
    _wood(painter, 0.5)
    _dish(painter, -160, Colour.YELLOW, 2)
    _dish(painter, 160, Colour.PINK, 5)
    art.fit(painter, "common/trophy", QRectF(-95, -20, 110, 130))


def _waist(painter: QPainter) -> None:
    _wood(painter, 0.4)
    paint_cord(painter, [QLineF(*a, *b) for a, b in waist(520).links()])
    for x, y, size in ((-190, -50, 1.25), (-110, 60, 0.8), (130, -40, 1.0), (210, 70, 0.8)):
        _stones(painter, (x, y, x), size=size)

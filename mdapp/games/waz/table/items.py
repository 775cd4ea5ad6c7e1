"""The graphics items of Waz Baraz."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from mdapp.core.seats import Colour
from mdapp.games.waz.rules.events import ClueGiven
from mdapp.games.waz.table import layout, painting, words
from mdapp.ui.i18n.text import translate
from mdapp.ui.scene.items import Caption, PixelAlignedItem, PixmapItem, PixmapScene, Sprite
from mdapp.ui.style import art, theme

HALO_COLOUR = "#FFF3B0"
GILT = "#E8B84A"
BREW_GREEN = "#7BE05A"
WARNING_COLOUR = "#FF6B5A"


class FlatSprite(PixelAlignedItem, Sprite):
    """A sprite that is drawn pixel for pixel, for speed."""


class WitchOrStartCard(PixelAlignedItem):
    """A card of the circle: a witch, or Start. `detail` is the scale at which it will be shown."""

    def __init__(self, scene: PixmapScene, space: int, detail: float = 1) -> None:
        super().__init__(scene)
        self.space, self.typical_scale = space, detail
        self.redraw()

    def bounds(self) -> QRectF:
        return art.view_box("waz/start")

    def draw(self, painter: QPainter) -> None:
        painting.paint_witch_or_start_card(painter, self.space)

    def cache_key(self) -> str:
        return f"waz/card/{self.space}/{words.space_name(self.space)}"


class MovementCard(PixmapItem):
    """A numbered card that moves the marker, or a stack of equal ones."""

    def __init__(self, scene: PixmapScene, number: int, count: int = 1, detail: float = 1) -> None:
        super().__init__(scene)
        self.number, self.count, self.typical_scale = number, count, detail
        self.redraw()

    def bounds(self) -> QRectF:
        return art.view_box("waz/movement").adjusted(0, 0, 0, 5 * (self.count - 1))

    def draw(self, painter: QPainter) -> None:
        for depth in range(self.count - 1, 0, -1):
            art.paint(painter, "waz/movement", QPointF(0, 5 * depth))
        painting.paint_movement_card(painter, self.number)

    def cache_key(self) -> str:
        return f"waz/movement/{self.number}/{self.count}"


class HandCard(PixelAlignedItem, MovementCard):
    """A card in the hand, which rests upright and so can be drawn pixel for pixel."""


class MarkerCard(MovementCard):
    """The card played last, with a green border so that it is not taken for one in the hand."""

    def bounds(self) -> QRectF:
        return art.view_box("waz/marker")

    def draw(self, painter: QPainter) -> None:
        art.paint(painter, "waz/marker")
        super().draw(painter)

    def cache_key(self) -> str:
        return f"waz/marker/{self.number}"


class MarkerFrame(PixelAlignedItem):
    """A green frame around the card that the marker is on, with a tab that holds the marker."""

    def __init__(self, scene: PixmapScene, space: int) -> None:
        super().__init__(scene)
        self._space = space
        self._card = layout.CARD.adjusted(-6, -6, 6, 6)
        offset = layout.marker_position(space) - layout.card_centre(space)
        self._tab = QRectF(-29, -37, 58, 74).translated(offset)
        self.redraw()

    def bounds(self) -> QRectF:
        return (self._card | self._tab).adjusted(-3, -3, 3, 3)

    def draw(self, painter: QPainter) -> None:
        card, tab = QPainterPath(), QPainterPath()
        card.addRoundedRect(self._card, 12, 12)
        tab.addRoundedRect(self._tab, 10, 10)
        painter.setPen(QPen(QColor(painting.INK), 2))
        painter.setBrush(QColor(BREW_GREEN))
        painter.drawPath(card.united(tab))

    def cache_key(self) -> str:
        return f"waz/berth/{self._space}"


class CardHandTray(PixelAlignedItem):
    """The gilt-edged mat under the hand of cards, in its owner's colour and with their symbol."""

    def __init__(self, scene: PixmapScene, colour: Colour, stacks: int) -> None:
        super().__init__(scene)
        self._colour = colour
        cards = layout.hand_card_rects(stacks)
        self._area = (cards[0] | cards[-1]).translated(-layout.HAND).adjusted(-52, 22, 52, -18)
        self.redraw()

    def bounds(self) -> QRectF:
        return self._area.adjusted(-3, -3, 3, 3)

    def draw(self, painter: QPainter) -> None:
        radius = self._area.height() / 2
        painter.setPen(QPen(QColor(GILT), 3))
        painter.setBrush(QColor(theme.PLAYER_COLOURS[self._colour]).darker(220))
        painter.drawRoundedRect(self._area, radius, radius)
        for x in (self._area.left() + 10, self._area.right() - 42):
            art.paint_fitted(
                painter, art.symbol_for(self._colour), QRectF(x, self._area.center().y() - 16, 32, 32)
            )

    def cache_key(self) -> str:
        return f"waz/tray/{self._colour}/{self._area.width()}"


class ScoreCone(PixelAlignedItem):
    """A player's cone. A little one's has a star on top."""

    def __init__(self, scene: PixmapScene, colour: Colour, *, is_little_one: bool) -> None:
        super().__init__(scene)
        self._colour, self._is_little_one = colour, is_little_one
        self.redraw()

    def bounds(self) -> QRectF:
        return art.view_box("waz/cone").adjusted(0, -9, 0, 0)

    def draw(self, painter: QPainter) -> None:
        painting.paint_score_cone(painter, self._colour)
        if self._is_little_one:
            art.paint(painter, "waz/star", QPointF(0, -30), 0.6)


class TeamCone(PixelAlignedItem):
    def __init__(self, scene: PixmapScene, colours: Sequence[Colour]) -> None:
        super().__init__(scene)
        self._colours = colours
        self.score = Caption(scene, "", 24, parent=self).place(QPointF(0, -2))
        self.redraw()

    def show_score(self, score: int) -> None:
        if self.score.text != str(score):
            self.score.set_text(str(score))

    def bounds(self) -> QRectF:
        return art.view_box("waz/cone_team")

    def draw(self, painter: QPainter) -> None:
        painting.paint_team_cone(painter, self._colours)


class CardDimmer(PixelAlignedItem):
    """A translucent overlay that dims a card that does not matter just now."""

    def __init__(self, scene: PixmapScene) -> None:
        super().__init__(scene)
        self.redraw()

    def bounds(self) -> QRectF:
        return layout.CARD.adjusted(-1, -1, 1, 1)

    def draw(self, painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(20, 14, 48, 135))
        painter.drawRoundedRect(self.bounds(), layout.CORNER_RADIUS, layout.CORNER_RADIUS)

    def cache_key(self) -> str:
        return "waz/veil"


class ClueBubble(PixelAlignedItem):
    """A speech bubble beside the cauldron, which shows the latest clue."""

    AREA = QRectF(-78, -44, 164, 88)

    def __init__(self, scene: PixmapScene, answer: ClueGiven) -> None:
        super().__init__(scene)
        self._waz, self._span = answer.waz, words.span_label(answer.witches)
        #: The cauldron's roar for yes. Keep it.
        self._word = translate("WazTable", "WAZ!")
        if not self._waz:
            #: The cauldron's no. Keep "WAZ".
            self._word = translate("WazTable", "No WAZ")
        if answer.count:
            #: The number of secret witches in a clue. Keep "WAZ".
            self._word = translate("WazTable", "{count} WAZ!").format(count=answer.count)
        self.redraw()

    def bounds(self) -> QRectF:
        return art.view_box("waz/speech")

    def draw(self, painter: QPainter) -> None:
        art.paint(painter, "waz/speech")
        colour, token, scale = (painting.DARK_RED, "seal", 0.6) if self._waz else ("#1E5A48", "bubble", 0.9)
        painting.draw_fitted_text(painter, self._word, QRectF(-68, -38, 144, 44), 34, colour)
        art.paint(painter, f"waz/{token}", QPointF(-54, 20), scale)
        painting.draw_fitted_text(painter, self._span, QRectF(-40, 5, 104, 30), 23)

    def cache_key(self) -> str:
        return f"waz/speech/{self._word}/{self._span}"


class ParchmentNote(PixelAlignedItem):
    """A parchment on the board with a few sentences. The second is written in red, as a warning."""

    typical_scale = layout.NOTE_SCALE

    def __init__(self, scene: PixmapScene, lines: Sequence[str], z: float) -> None:
        super().__init__(scene)
        self.lines = lines
        self.place(layout.NOTE, z, self.typical_scale).redraw()

    def bounds(self) -> QRectF:
        return art.view_box("waz/parchment")

    def draw(self, painter: QPainter) -> None:
        art.paint(painter, "waz/parchment")
        height = 128 / len(self.lines)
        for index, line in enumerate(self.lines):
            colour = painting.DARK_RED if index == 1 else painting.INK
            area = QRectF(-88, -64 + index * height, 176, height)
            painting.draw_fitted_text(painter, line, area, (26, 20, 17)[len(self.lines) - 1], colour)

"""The round's clues, drawn on the circle: an arc for each WAZ, and a cross on each witch ruled out."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from mdapp.games.waz import notes
from mdapp.games.waz.rules.circle import SPACES, WITCHES
from mdapp.games.waz.table import layout, painting
from mdapp.games.waz.table.items import CardDimmer
from mdapp.ui.scene.items import PixelAlignedItem, PixmapItem, PixmapScene, Sprite, discard_items

ARC_Z, INK_Z = 2, 25
_ARC_COLOURS = ("#FFD83D", "#FF8FCB", "#8FE8FF", "#FFA53C", "#B7F58A", "#F4EBD3", "#C9A2FF", "#FF6B5A")
_LANE_WIDTH = 11


class NotebookLayer:
    """The graphics items that show the round's clues and the players' own marks on the board."""

    def __init__(self, scene: PixmapScene) -> None:
        self.pictures: list[PixmapItem] = []
        self._scene = scene
        self._written: object = None

    def show_entries(self, entries: Sequence[notes.NotebookEntry], marks: Mapping[str, str]) -> None:
        if self.pictures and (entries, marks) == self._written:
            return
        scene, self._written = self._scene, (entries, marks)
        discard_items(self.pictures)
        arcs = zip(_assign_arc_lanes(notes.minimal_waz_spans(entries)), cycle(_ARC_COLOURS), strict=False)
        self.pictures += [ClueArc(scene, span, lane, colour) for (span, lane), colour in arcs]
        for witch in sorted(notes.ruled_out_witches(entries)):
            at = layout.card_centre(witch)
            self.pictures += [CardDimmer(scene).place(at, ARC_Z), RuledOutCross(scene).place(at, ARC_Z)]
        for witch in sorted(notes.confirmed_secret_witches(entries)):
            corner = layout.card_rect(witch).bottomLeft() + QPointF(16, -36)
            self.pictures.append(Sprite(scene, "replay/yes", detail=1.3).place(corner, INK_Z, 1.3))
        for witch in WITCHES:
            if (mark := marks.get(str(witch))) in (notes.STAR, notes.CROSS):
                corner = layout.card_rect(witch).bottomRight() + QPointF(-14, -38)
                self.pictures.append(Sprite(scene, f"waz/pencil_{mark}").place(corner, INK_Z))


class ClueArc(PixelAlignedItem):
    """An arc that shows one WAZ clue, with a bead beside each witch that it covers."""

    def __init__(self, scene: PixmapScene, span: notes.WitchSpan, lane: int, colour: str) -> None:
        super().__init__(scene)
        self.span, self._colour = span, colour
        inset, length = 8 + _LANE_WIDTH * lane, (span[-1] - span[0]) % SPACES
        self._beads = [layout.point_on_inner_ellipse(witch, inset) for witch in span]
        self._stalks = list(map(_line_from_bead_to_card, self._beads, span))
        spaces = (span[0] + step / 6 for step in range(6 * length + 1))
        self._thread = QPolygonF([layout.point_on_inner_ellipse(space, inset) for space in spaces])
        self.place(QPointF(), ARC_Z).redraw()

    def bounds(self) -> QRectF:
        return self._thread.boundingRect().adjusted(-70, -70, 70, 70)

    def draw(self, painter: QPainter) -> None:
        painter.setPen(QPen(QColor(self._colour), 2.5))
        painter.drawLines(self._stalks)
        for colour, width in ((painting.INK, 9), (self._colour, 5)):
            painter.setPen(QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap))
            painter.drawPolyline(self._thread)
            painter.setPen(QPen(QColor(colour), width + 8, c=Qt.PenCapStyle.RoundCap))
            painter.drawPoints(self._beads)


class RuledOutCross(PixelAlignedItem):
    """A cross over the picture of a witch who is ruled out, clear of her number and name."""

    AREA = QRectF(-28, -26, 56, 56)

    def __init__(self, scene: PixmapScene) -> None:
        super().__init__(scene)
        self.redraw()

    def bounds(self) -> QRectF:
        return self.AREA.adjusted(-7, -7, 7, 7)

    def draw(self, painter: QPainter) -> None:
        for colour, width in ((painting.INK, 12), ("#F4EBD3", 6)):
            painter.setPen(QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap))
            painter.drawLine(self.AREA.topLeft(), self.AREA.bottomRight())
            painter.drawLine(self.AREA.topRight(), self.AREA.bottomLeft())

    def cache_key(self) -> str:
        return "waz/crossing"


def _line_from_bead_to_card(bead: QPointF, witch: int) -> QLineF:
    card = layout.card_rect(witch)
    x, y = min(max(bead.x(), card.left()), card.right()), min(max(bead.y(), card.top()), card.bottom())
    return QLineF(bead, QPointF(x, y))


def _assign_arc_lanes(spans: Sequence[notes.WitchSpan]) -> Iterator[tuple[notes.WitchSpan, int]]:
    """Yield each span with the outermost lane in which its arc overlaps no other."""
    lanes: list[set[int]] = [set() for _ in spans]
    for span in spans:
        lane = next(number for number, taken in enumerate(lanes) if taken.isdisjoint(span))
        lanes[lane].update(span)
        yield span, lane

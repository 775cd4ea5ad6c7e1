"""The round's answers, drawn on the circle: an arc for each WAZ, and a cross on each witch who is out."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from mdapp.games.waz.notes import CROSS, STAR, Entry, Portion, arcs, confirmed, ruled_out
from mdapp.games.waz.rules.circle import SPACES, WITCHES
from mdapp.games.waz.table import layout, painting
from mdapp.games.waz.table.items import Veil
from mdapp.ui.scene.items import Canvas, FlatItem, PixmapItem, Sprite, discard

ARC_Z, INK_Z = 2, 25
_ARC_COLOURS = ("#FFD83D", "#FF8FCB", "#8FE8FF", "#FFA53C", "#B7F58A", "#F4EBD3", "#C9A2FF", "#FF6B5A")
_LANE = 11


class Notebook:
    def __init__(self, scene: Canvas) -> None:
        self.pictures: list[PixmapItem] = []
        self._scene = scene
        self._written: object = None

    def write(self, entries: Sequence[Entry], marks: Mapping[str, str]) -> None:
        if self.pictures and (entries, marks) == self._written:
            return
        scene, self._written = self._scene, (entries, marks)
        discard(self.pictures)
        self.pictures += [
            Arc(scene, portion, lane, colour)
            for (portion, lane), colour in zip(_in_lanes(arcs(entries)), cycle(_ARC_COLOURS), strict=False)
        ]
        for witch in sorted(ruled_out(entries)):
            self.pictures += [kind(scene).place(layout.centre(witch), ARC_Z) for kind in (Veil, Crossing)]
        for witch in sorted(confirmed(entries)):
            corner = layout.area(witch).bottomLeft() + QPointF(16, -36)
            self.pictures.append(Sprite(scene, "replay/yes", detail=1.3).place(corner, INK_Z, 1.3))
        for witch in WITCHES:
            if (mark := marks.get(str(witch))) in (STAR, CROSS):
                corner = layout.area(witch).bottomRight() + QPointF(-14, -38)
                self.pictures.append(Sprite(scene, f"waz/pencil_{mark}").place(corner, INK_Z))


class Arc(FlatItem):
    """A bead for each witch of a portion, on one thread."""

    def __init__(self, scene: Canvas, portion: Portion, lane: int, colour: str) -> None:
        super().__init__(scene)
        self.portion, self._colour = portion, colour
        inset, length = 8 + _LANE * lane, (portion[-1] - portion[0]) % SPACES
        self._beads = [layout.on_ring(witch, inset) for witch in portion]
        self._stalks = [
            _stalk(bead, layout.area(witch)) for bead, witch in zip(self._beads, portion, strict=True)
        ]
        self._thread = QPolygonF(
            [layout.on_ring(portion[0] + step / 6, inset) for step in range(6 * length + 1)]
        )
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


class Crossing(FlatItem):
    """Over a witch's picture, clear of her number and name."""

    AREA = QRectF(-28, -26, 56, 56)

    def __init__(self, scene: Canvas) -> None:
        super().__init__(scene)
        self.redraw()

    def bounds(self) -> QRectF:
        return self.AREA.adjusted(-7, -7, 7, 7)

    def draw(self, painter: QPainter) -> None:
        for colour, width in ((painting.INK, 12), ("#F4EBD3", 6)):
            painter.setPen(QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap))
            painter.drawLine(self.AREA.topLeft(), self.AREA.bottomRight())
            painter.drawLine(self.AREA.topRight(), self.AREA.bottomLeft())

    def key(self) -> str:
        return "waz/crossing"


def _stalk(bead: QPointF, card: QRectF) -> QLineF:
    """To the nearest point of her card."""
    x, y = min(max(bead.x(), card.left()), card.right()), min(max(bead.y(), card.top()), card.bottom())
    return QLineF(bead, QPointF(x, y))


def _in_lanes(portions: Sequence[Portion]) -> Iterator[tuple[Portion, int]]:
    """Each as far out as it can lie without sharing a witch."""
    lanes: list[set[int]] = [set() for _ in portions]
    for portion in portions:
        lane = next(number for number, taken in enumerate(lanes) if taken.isdisjoint(portion))
        lanes[lane].update(portion)
        yield portion, lane

"""The round's clues, drawn on the circle: an arc for each WAZ, and a cross on each witch ruled out."""

from collections.abc import Collection, Iterator, Mapping, Sequence, Set
from itertools import cycle

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from mdapp.games.waz import notes
from mdapp.games.waz.rules.circle import SPACES, WITCHES
from mdapp.games.waz.rules.events import ClueGiven
from mdapp.games.waz.table import layout, painting
from mdapp.games.waz.table.items import CardDimmer
from mdapp.ui.scene.items import PixelAlignedItem, PixmapItem, PixmapScene, Sprite, discard_items

ARC_Z, INK_Z = 2, 25
_ARC_COLOURS = ("#FFD83D", "#FF8FCB", "#8FE8FF", "#FFA53C", "#B7F58A", "#F4EBD3", "#C9A2FF", "#FF6B5A")
_LANE_WIDTH = 13
_COUNT_RADIUS = 13  # a lane with a count is twice that, so that no number covers another
_CROSS_AREA = QRectF(-28, -26, 56, 56)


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
        # By their place among all the clues, so that an arc keeps its colour when another goes.
        clues = (each for each in entries if isinstance(each, ClueGiven) and each.waz)
        colours = dict(zip(clues, cycle(_ARC_COLOURS), strict=False))
        arcs, out = _assign_arc_lanes(notes.telling_waz_clues(entries)), notes.ruled_out_witches(entries)
        self.pictures += [ClueArc(scene, clue, lane, colours[clue], out) for clue, lane in arcs]
        for witch in sorted(out):
            at = layout.card_centre(witch)
            self.pictures += [CardDimmer(scene).place(at, ARC_Z), RuledOutCross(scene).place(at, ARC_Z)]
        for witch in sorted(notes.confirmed_secret_witches(entries)):
            corner = layout.card_rect(witch).bottomLeft() + QPointF(16, -36)
            self.pictures.append(Sprite(scene, "replay/yes", detail=1.3).place(corner, INK_Z, 1.3))
        for witch in WITCHES:
            if (mark := marks.get(str(witch))) in (notes.STAR, notes.CROSS):
                corner = layout.card_rect(witch).bottomRight() + QPointF(-14, -38)
                self.pictures.append(Sprite(scene, f"waz/pencil_{mark}").place(corner, INK_Z))

    def fade_explained_clues(self, picks: Collection[int]) -> None:
        """Fade each clue that these witches account for, so that the others stand out."""
        for arc in (each for each in self.pictures if isinstance(each, ClueArc)):
            count = sum(witch in picks for witch in arc.clue.witches)
            arc.setOpacity(0.3 if count and arc.clue.count in (None, count) else 1)


class ClueArc(PixelAlignedItem):
    """An arc that shows one WAZ clue, with a bead beside each of its witches who isn't ruled out."""

    def __init__(
        self, scene: PixmapScene, clue: ClueGiven, lane: int, colour: str, ruled_out: Set[int]
    ) -> None:
        super().__init__(scene)
        self.clue, self._colour = clue, colour
        inset = _COUNT_RADIUS * (1 + 2 * lane) if clue.count else 8 + _LANE_WIDTH * lane
        left = [witch for witch in clue.witches if witch not in ruled_out]
        length = (left[-1] - left[0]) % SPACES
        self._beads = [layout.point_on_inner_ellipse(witch, inset) for witch in left]
        self._stalks = list(map(_line_from_bead_to_card, self._beads, left))
        spaces = (left[0] + step / 6 for step in range(-1, 6 * length + 2))
        self._thread = QPolygonF([layout.point_on_inner_ellipse(space, inset) for space in spaces])
        between_two_beads = left[0] + max(0, length - 1) // 2 + 0.5
        self._middle = layout.point_on_inner_ellipse(between_two_beads, inset)
        self.place(QPointF(), ARC_Z).redraw()

    def bounds(self) -> QRectF:
        return self._thread.boundingRect().adjusted(-70, -70, 70, 70)

    def draw(self, painter: QPainter) -> None:
        paint_beads(painter, self._thread, self._beads, self._stalks, self._colour)
        if self.clue.count:
            paint_count(painter, self._middle, self.clue.count, self._colour)


class RuledOutCross(PixelAlignedItem):
    """A cross over the picture of a witch who is ruled out, clear of her number and name."""

    def __init__(self, scene: PixmapScene) -> None:
        super().__init__(scene)
        self.redraw()

    def bounds(self) -> QRectF:
        return _CROSS_AREA.adjusted(-7, -7, 7, 7)

    def draw(self, painter: QPainter) -> None:
        paint_cross(painter)

    def cache_key(self) -> str:
        return "waz/crossing"


def paint_beads(
    painter: QPainter, thread: QPolygonF, beads: list[QPointF], stalks: list[QLineF], colour: str
) -> None:
    painter.setPen(QPen(QColor(colour), 2.5))
    painter.drawLines(stalks)
    for shade, width in ((painting.INK, 9), (colour, 5)):
        painter.setPen(QPen(QColor(shade), width, c=Qt.PenCapStyle.RoundCap))
        painter.drawPolyline(thread)
        painter.setPen(QPen(QColor(shade), width + 8, c=Qt.PenCapStyle.RoundCap))
        painter.drawPoints(beads)


def paint_count(painter: QPainter, at: QPointF, count: int, colour: str) -> None:
    disc = QRectF(-_COUNT_RADIUS, -_COUNT_RADIUS, 2 * _COUNT_RADIUS, 2 * _COUNT_RADIUS).translated(at)
    painter.setPen(QPen(QColor(painting.INK), 2.5))
    painter.setBrush(QColor(colour))
    painter.drawEllipse(disc)
    painting.draw_fitted_text(painter, str(count), disc.adjusted(0, -4, 0, 4), 22)


def paint_cross(painter: QPainter) -> None:
    for colour, width in ((painting.INK, 12), ("#F4EBD3", 6)):
        painter.setPen(QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap))
        painter.drawLine(_CROSS_AREA.topLeft(), _CROSS_AREA.bottomRight())
        painter.drawLine(_CROSS_AREA.topRight(), _CROSS_AREA.bottomLeft())


def _line_from_bead_to_card(bead: QPointF, witch: int) -> QLineF:
    card = layout.card_rect(witch)
    x, y = min(max(bead.x(), card.left()), card.right()), min(max(bead.y(), card.top()), card.bottom())
    return QLineF(bead, QPointF(x, y))


def _assign_arc_lanes(clues: Sequence[ClueGiven]) -> Iterator[tuple[ClueGiven, int]]:
    """Yield each clue with the outermost lane in which its arc overlaps no other."""
    lanes: list[set[int]] = [set() for _ in clues]
    for clue in clues:
        lane = next(number for number, taken in enumerate(lanes) if taken.isdisjoint(clue.witches))
        lanes[lane].update(clue.witches)
        yield clue, lane

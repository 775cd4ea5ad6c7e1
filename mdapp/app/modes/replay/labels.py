"""A chapter on the board: the move that was made, any better one, and a label on each."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from mdapp.core.coach import Fault, Moment
from mdapp.ui.contract.replay import ReplayOverlay
from mdapp.ui.i18n.text import translate
from mdapp.ui.scene.items import AIR_Z, PixmapItem
from mdapp.ui.scene.scene import BOARD, Scene, TableScene
from mdapp.ui.style import art, theme

GOOD, BAD = "#7DF08C", "#FF6B5A"
TEXT_SIZE, HEIGHT, PADDING, GAP = 26, 42, 7, 4  # in scene units
LABEL_Z = AIR_Z + 10


class MoveLabel(PixmapItem):
    """A tag with a sign and a word, so that no move is told from another by its colour alone."""

    def __init__(self, scene: Scene, text: str, picture: str, colour: str) -> None:
        super().__init__(scene)
        self.text, self._picture, self._colour = text, picture, colour
        self._font = theme.font(TEXT_SIZE)
        width = HEIGHT + QFontMetricsF(self._font).horizontalAdvance(text) + (2 * PADDING if text else 0)
        self._area = QRectF(-width / 2, -HEIGHT / 2, width, HEIGHT)
        self.redraw()

    def bounds(self) -> QRectF:
        return self._area.adjusted(-2, -2, 2, 2)

    def draw(self, painter: QPainter) -> None:
        painter.setPen(QPen(QColor(self._colour), 3))
        painter.setBrush(QColor(theme.NIGHT))
        painter.drawRoundedRect(self._area, HEIGHT / 2, HEIGHT / 2)
        side = HEIGHT - 2 * PADDING
        art.paint_cached(painter, self._picture, QRectF(self._area.left() + PADDING, -side / 2, side, side))
        painter.setFont(self._font)
        painter.setPen(QColor(theme.TEXT))
        baseline = QFontMetricsF(self._font).capHeight() / 2
        painter.drawText(QPointF(self._area.left() + HEIGHT, baseline), self.text)


def mark_moment(
    overlay: ReplayOverlay[object, object, TableScene[object]], moment: Moment, pieces: Sequence[QRectF]
) -> None:
    """Mark a chapter's moves. The labels keep off the `pieces` where there is room."""
    made = overlay.match.history[moment.index].move
    #: A label on a move.
    choices = [(made, translate("Replay", "Best move"), "replay/star", GOOD)]
    if isinstance(moment.verdict, Fault):
        choices = [
            (made, translate("Replay", "Played", "a label on the move that was made"), "replay/no", BAD),
            (moment.verdict.better, translate("Replay", "Better", "a label on a move"), "replay/yes", GOOD),
        ]
    marked = [overlay.mark_choice(moment.index, move, colour) for move, _, _, colour in choices]
    taken = [area for areas in marked for area in areas]
    for (first, *others), (_, text, picture, colour) in zip(marked, choices, strict=True):
        label = MoveLabel(overlay.scene, text, picture, colour)
        place = _clearest_place(label.bounds(), first, taken, pieces)
        overlay.marks.append(label.place(place.center(), LABEL_Z))
        taken.append(place)
        for area in others:  # a sign is enough, on a side of its own in case both moves share the area
            x = area.center().x() + HEIGHT / 2 * (1 if colour == GOOD else -1)
            sign = MoveLabel(overlay.scene, "", picture, colour)
            overlay.marks.append(sign.place(QPointF(x, area.bottom() + HEIGHT / 3), LABEL_Z))


def _clearest_place(label: QRectF, area: QRectF, taken: Sequence[QRectF], pieces: Sequence[QRectF]) -> QRectF:
    """Return the place beside an area that hides least, and of those the nearest to the board's middle."""
    across, down = (area.width() + label.width()) / 2 + GAP, (area.height() + label.height()) / 2 + GAP
    shift = max(0, label.width() - area.width()) / 2
    offsets = [(x, y) for x in (0, -shift, shift) for y in (-down, down)] + [(-across, 0), (across, 0)]

    def cost(place: QRectF) -> tuple[bool, float, float, bool, float]:
        is_askew = place.center().x() != area.center().x()
        remoteness = QLineF(place.center(), BOARD.center()).length()
        return not BOARD.contains(place), _hidden(place, taken), _hidden(place, pieces), is_askew, remoteness

    return min((label.translated(area.center() + QPointF(*offset)) for offset in offsets), key=cost)


def _hidden(place: QRectF, areas: Sequence[QRectF]) -> float:
    return sum((part := place.intersected(area)).width() * part.height() for area in areas)

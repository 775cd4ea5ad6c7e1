"""A chapter on the board: the move that was made, any better one, and a label on each."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from mdapp.core.coach import Fault, Moment
from mdapp.ui.contract.replay import ReplayOverlay
from mdapp.ui.i18n.text import translate
from mdapp.ui.scene import effects
from mdapp.ui.scene.items import AIR_Z, PixmapItem
from mdapp.ui.scene.scene import Scene, TableScene
from mdapp.ui.style import art, theme

GOOD, BAD = "#7DF08C", "#FF6B5A"
TEXT_SIZE, HEIGHT, PADDING = 26, 42, 7  # in scene units


class MoveLabel(PixmapItem):
    """A tag with a sign and a word, so that no move is told from another by its colour alone."""

    def __init__(self, scene: Scene, text: str, picture: str, colour: str) -> None:
        super().__init__(scene)
        self.text, self._picture, self._colour = text, picture, colour
        self._font = theme.font(TEXT_SIZE)
        width = HEIGHT + QFontMetricsF(self._font).horizontalAdvance(text) + 2 * PADDING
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


def mark_moment(overlay: ReplayOverlay[object, object, TableScene[object]], moment: Moment) -> None:
    made = overlay.match.history[moment.index].move
    choices = [(made, translate("Replay", "Best move"), "replay/star", GOOD)]
    if isinstance(moment.verdict, Fault):
        choices = [
            (made, translate("Replay", "Played", "a label on the move that was made"), "replay/no", BAD),
            (moment.verdict.better, translate("Replay", "Better", "a label on a move"), "replay/yes", GOOD),
        ]
    taken = QRectF()
    for move, text, picture, colour in choices:
        if (at := overlay.mark_choice(moment.index, move, colour)) is None:
            continue
        label = MoveLabel(overlay.scene, text, picture, colour)
        at = effects.clamp_to_board(at, label)
        if label.bounds().translated(at).intersects(taken):  # it moves over, toward the middle of the board
            at.setY(taken.center().y() + (HEIGHT + PADDING) * (1 if at.y() < 0 else -1))
        overlay.marks.append(label.place(at, AIR_Z + 10))
        taken = label.bounds().translated(at)

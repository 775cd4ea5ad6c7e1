"""The base of every table's scene. It gets views, never a match, so it has no secret to leak."""

from abc import abstractmethod
from typing import Generic, TypeVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from mdapp.core.seats import Seats
from mdapp.ui.scene.animator import Animator, Beat, While
from mdapp.ui.scene.items import Canvas, PixmapItem, discard
from mdapp.ui.services import Services
from mdapp.ui.style import art, theme

ViewT = TypeVar("ViewT")

BOARD = QRectF(-560, -385, 1120, 750)  # always in sight; the backdrop fills the rest of the window


class Scene(Canvas):
    """What an animation or a view needs of any game's scene."""

    backdrop: str
    ambience = ""  # in `resources/music`

    def __init__(self, seats: Seats, services: Services) -> None:
        super().__init__()
        self.seats = seats
        self.services = services
        self.animator = Animator(self)
        self._previews: list[PixmapItem] = []

    def paint_board(self, painter: QPainter) -> None:
        """What never moves. It is painted over the backdrop, once for each size of window."""

    def flicker(self, tick: int) -> None:
        """Ambient motion, a few times a second while the window has the focus. Tick 0 is at rest."""

    def sound(self, name: str, volume: float = 1, pitch: float = 1) -> None:
        """Silent while a click is skipping the animation."""
        if not self.animator.pace.hurried:
            self.services.sound.play(name, volume, pitch)

    def heard_out(self) -> Beat:
        """Waits until all that has been announced has been said."""
        return While(lambda: self.services.narrator.is_speaking)

    def preview(self, *pictures: PixmapItem) -> None:
        """Keep pictures that show where a choice leads, until the pointer or the focus leaves it."""
        self._previews += pictures

    def clear_preview(self) -> None:
        discard(self._previews)

    def dismantle(self) -> None:
        self.animator.set_paused(True)
        self.animator.stop()
        discard(list(self.pictures))

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:  # type: ignore[override]
        painter.setRenderHints(art.SMOOTH)
        painter.fillRect(rect, QColor(theme.NIGHT))
        art.paint(painter, self.backdrop)
        _fade_out(painter, art.box(self.backdrop), next((view.sceneRect() for view in self.views()), rect))
        if self.services.settings.high_contrast:
            painter.fillRect(rect, QColor(0, 0, 0, 190))
        self.paint_board(painter)


class TableScene(Scene, Generic[ViewT]):
    @abstractmethod
    def show(self, view: ViewT) -> None:
        """Put everything where it rests in this view, whatever an animation has left behind."""


def _fade_out(painter: QPainter, backdrop: QRectF, seen: QRectF) -> None:
    """A window that is taller or wider than the backdrop sees it end in the night, not at an edge."""
    night, clear = QColor(theme.NIGHT), QColor(theme.NIGHT)
    clear.setAlpha(0)
    for is_seen, start, end in (
        (seen.height() > backdrop.height(), backdrop.topLeft(), backdrop.bottomLeft()),
        (seen.width() > backdrop.width(), backdrop.topLeft(), backdrop.topRight()),
    ):
        if is_seen:
            fade = QLinearGradient(start, end)
            fade.setStops([(0, night), (0.12, clear), (0.88, clear), (1, night)])
            painter.fillRect(seen.adjusted(-20, -20, 20, 20), fade)

"""The base of every table's scene. It gets views, never a match, so it has no secret to leak."""

from abc import abstractmethod
from collections.abc import Iterator
from typing import Generic, TypeVar

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from mdapp.core.seats import Seats
from mdapp.ui.scene.animator import Animator, Beat, While
from mdapp.ui.scene.items import Canvas, PixmapItem, Sprite, discard
from mdapp.ui.services import Services
from mdapp.ui.style import art, theme
from mdapp.ui.style.raster_queue import raster_queue
from mdapp.ui.style.scenery import Scenery

ViewT = TypeVar("ViewT")

BOARD = QRectF(-560, -385, 1120, 750)  # always in sight; the backdrop fills the rest of the window
STOCK_MS = 30
SLIDE = 90  # scene units
SKETCH_DENSITY = 0.4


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
        self._seen = BOARD
        self._scenery = Scenery(self)
        self._sketch = Scenery(self)  # all of the backdrop, coarsely, for what a new framing lays bare
        self._scenery.changed.connect(self.redraw_background)
        self._unstocked: Iterator[PixmapItem] = iter(())
        self._stock_timer = QTimer(self, interval=STOCK_MS)
        self._stock_timer.timeout.connect(self._stock_up)

    def frame(self, seen: QRectF, density: float) -> None:
        """A view shows this much of the scene, with so many pixels to the unit."""
        # At the end of a game the panel widens, and the board slides left.
        self._seen, spare = seen, 0 if density == self.density else SLIDE
        whole = art.box(self.backdrop)
        self._scenery.place(self.backdrop, whole, seen.adjusted(0, 0, spare, 0), density)
        if density != self.density and raster_queue().is_deferring:
            self._unstocked = self.slow_pictures()
            self._stock_timer.start()
            self._sketch.place(self.backdrop, whole, whole, SKETCH_DENSITY)
        self.set_density(density)

    def redraw_background(self) -> None:
        for view in self.views():
            view.invalidateScene(self._seen, self.SceneLayer.BackgroundLayer)

    def slow_pictures(self) -> Iterator[PixmapItem]:
        """Those that would hold up a frame of its animations. They are drawn while the table rests."""
        for tint in (theme.EMBER, theme.TEXT, *(seat.colour for seat in self.seats)):
            yield Sprite(self, "common/spark", tint)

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
        self._stock_timer.stop()
        self.stock.clear()
        discard(list(self.pictures))

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:  # type: ignore[override]
        painter.setRenderHints(art.SMOOTH)
        painter.fillRect(rect, QColor(theme.NIGHT))
        if not self._scenery.is_ready:
            self._sketch.paint(painter)
        self._scenery.paint(painter)
        _fade_out(painter, art.box(self.backdrop), self._seen)
        if self.services.settings.high_contrast:
            painter.fillRect(rect, QColor(0, 0, 0, 190))
        self.paint_board(painter)

    def _stock_up(self) -> None:
        if self.animator.is_moving or raster_queue().is_busy:
            return
        if picture := next(self._unstocked, None):
            picture.keep_in_stock()
        else:
            self._stock_timer.stop()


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

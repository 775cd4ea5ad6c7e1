"""The base of every table's scene. It gets views, never a match, so it has no secret to leak."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QPointF, QRectF, QTimer, Signal
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from mdapp.core.seats import Colour, Seats
from mdapp.ui.cast.cast import Cast
from mdapp.ui.scene.animator import AnimationStep, Animator, WaitWhile
from mdapp.ui.scene.camera import Camera
from mdapp.ui.scene.items import PixmapItem, PixmapScene, Sprite, discard_items
from mdapp.ui.scene.toys import Toy, ToySprite
from mdapp.ui.services import Services
from mdapp.ui.style import art, theme
from mdapp.ui.style.backdrop import AsyncBackdrop
from mdapp.ui.style.raster_queue import raster_queue

ViewT = TypeVar("ViewT")

BOARD = QRectF(-560, -385, 1120, 750)  # always in sight; the backdrop fills the rest of the window
PRECACHE_MS = 30
# Clockwise from the bottom left, for each number of players.
_LEFT, _RIGHT = [(-470, 255), (-548, 0), (-470, -245)], [(470, -245), (548, 0), (470, 255)]
_USUAL_PLACES = {
    1: _LEFT[:1],
    2: [_LEFT[0], _RIGHT[2]],
    3: [*_LEFT[::2], _RIGHT[0]],
    4: [*_LEFT[::2], *_RIGHT[::2]],
    5: [*_LEFT, *_RIGHT[::2]],
    6: [*_LEFT, *_RIGHT],
}
PLACEHOLDER_DENSITY = 0.4


def side_of(point: QPointF) -> int:
    """Return -1 for a point in the left half of the board, and otherwise 1."""
    return -1 if point.x() < 0 else 1


class Scene(PixmapScene):
    """The base of every game's scene: its backdrop, animator, camera, cast, sounds and previews."""

    background_changed = Signal()
    background_part_changed = Signal(QRectF)
    precache_finished = Signal()

    backdrop: str
    music = ""  # in `resources/music`
    toys: Sequence[Toy] = ()

    def __init__(self, seats: Seats, services: Services) -> None:
        super().__init__()
        self.seats = seats
        self.services = services
        self.animator = Animator(self)
        self.camera, self.cast = Camera(self.animator), Cast(self)
        self.toy_sprites = [ToySprite(self, toy) for toy in self.toys]
        self._previews: list[PixmapItem] = []
        self._seen = BOARD
        self._scenery = AsyncBackdrop(self)
        self._sketch = AsyncBackdrop(self)  # the whole backdrop, coarse, until the sharp one is ready
        self._scenery.changed.connect(self.background_changed)
        self._to_precache: Iterator[PixmapItem] = iter(())
        self._precache_timer = QTimer(self, interval=PRECACHE_MS)
        self._precache_timer.timeout.connect(self._precache_next_item)

    def set_viewport(self, seen: QRectF, density: float) -> None:
        """Set how much of the scene the view shows, and with how many pixels to the unit."""
        self._seen, whole = seen, art.view_box(self.backdrop)
        self._scenery.request_render(self.backdrop, whole, seen, density)
        if density != self.density and raster_queue().is_deferring:
            self._to_precache = self.items_to_precache()
            self._precache_timer.start()
            self._sketch.request_render(self.backdrop, whole, whole, PLACEHOLDER_DENSITY)
            raster_queue().submit(self, partial(self._precache_board, density))
        self.set_density(density)

    def items_to_precache(self) -> Iterator[PixmapItem]:
        """Yield the items that are too slow to draw during an animation. They are drawn while idle."""
        for tint in (theme.ACCENT, theme.TEXT, *(seat.colour for seat in self.seats)):
            yield Sprite(self, "common/spark", tint)

    def is_in_play(self, at: QPointF) -> bool:
        """True if the game has a use for a press here, besides its spots. No toy takes such a press."""
        return False

    def paint_sky(self, painter: QPainter) -> None:
        """Paint what shows through the clear parts of the backdrop."""

    def paint_board(self, painter: QPainter) -> None:
        """Paint the parts that never move, over the backdrop, once for each size of window."""

    def animate_ambient(self, tick: int) -> None:
        """Step the ambient motion, a few times a second while the window has the focus. Tick 0 is still."""

    def play_sound(self, name: str, volume: float = 1, pitch: float = 1, at: QPointF | None = None) -> None:
        """Play a sound effect from a point of the board, unless a click is skipping the animation."""
        if not self.animator.pace.is_skipping:
            pan = 0 if at is None else min(max(at.x() / BOARD.right(), -1), 1)
            self.services.sound.play(name, volume, pitch, pan)

    def wait_for_speech(self) -> AnimationStep:
        return WaitWhile(lambda: self.services.narrator.is_speaking)

    def add_preview(self, *pictures: PixmapItem) -> None:
        """Keep items that show where a choice leads, until the pointer or the focus leaves it."""
        self._previews += pictures

    def clear_preview(self) -> None:
        discard_items(self._previews)

    def tear_down(self) -> None:
        self.animator.set_paused(True)
        self.animator.stop()
        self._precache_timer.stop()
        raster_queue().cancel(self)
        self.precached.clear()
        discard_items(list(self.pixmap_items))

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:  # type: ignore[override]
        painter.setRenderHints(art.SMOOTH)
        painter.fillRect(rect, QColor(theme.NIGHT))
        self.paint_sky(painter)
        if not self._scenery.is_ready:
            self._sketch.paint(painter)
        self._scenery.paint(painter)
        _fade_backdrop_edges(painter, art.view_box(self.backdrop), self._seen)
        if self.services.settings.high_contrast:
            painter.fillRect(rect, QColor(0, 0, 0, 190))
        self.paint_board(painter)

    def _precache_board(self, density: float) -> None:
        """Paint the board into nothing, so that its pictures are cached when the background is drawn."""
        art.rasterise(QRectF(), density, self.paint_board)

    def _precache_next_item(self) -> None:
        if self.animator.needs_frames or raster_queue().is_busy:
            return
        if picture := next(self._to_precache, None):
            picture.precache()
        else:
            self._precache_timer.stop()
            self.precache_finished.emit()


class TableScene(Scene, Generic[ViewT]):
    """A game's scene, which can show any view of that game's state."""

    @abstractmethod
    def show_view(self, view: ViewT) -> None:
        """Put every piece where this view has it, whatever an animation has left behind."""

    def portrait_places(self) -> Sequence[QPointF]:
        """Return for each seat the middle of its portrait's inner edge. The portrait stands outward of it."""
        return self.keep_places([QPointF(*place) for place in _USUAL_PLACES[len(self.seats)]])

    def keep_places(self, clockwise: Sequence[QPointF]) -> list[QPointF]:
        """Deal places out from the first colour, so that they stay when a rematch rotates the seats."""
        first = min(range(len(self.seats)), key=lambda seat: list(Colour).index(self.seats[seat].colour))
        return [*clockwise[-first:], *clockwise[:-first]]


def _fade_backdrop_edges(painter: QPainter, backdrop: QRectF, seen: QRectF) -> None:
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

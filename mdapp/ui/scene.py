"""The base of every table's scene. It gets views and events, never a match, so it has no secret to leak."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import TYPE_CHECKING, Generic, TypeVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter
from PySide6.QtWidgets import QGraphicsScene

from mdapp.core.events import Event
from mdapp.core.seats import Seats
from mdapp.ui import art, theme
from mdapp.ui.director import Director, Script
from mdapp.ui.room import Room

if TYPE_CHECKING:
    from mdapp.ui.pictures import Picture

ViewT = TypeVar("ViewT")

BOARD = QRectF(-560, -385, 1120, 750)  # always in sight; the backdrop fills the rest of the window

# Pieces stand between GLOW and AIR.
GLOW_Z = -1000
PREVIEW_Z = 1500
AIR_Z = 2000


class TableScene(QGraphicsScene, Generic[ViewT]):
    backdrop: str

    def __init__(self, seats: Seats, room: Room) -> None:
        super().__init__()
        # A few dozen items, often moving: an index would cost more than it saves.
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.seats = seats
        self.room = room
        self.director = Director(self)
        self.density = 1.0  # device pixels to a scene unit
        # Held here until discarded, so that the garbage collector never deletes an item that Qt still draws.
        self.pictures: set[Picture] = set()
        self._previews: list[Picture] = []

    @abstractmethod
    def show(self, view: ViewT) -> None:
        """Put everything where it rests in this view, whatever an animation has left behind."""

    @abstractmethod
    def perform(self, event: Event) -> Script:
        """Animate one event. `show` follows the last event of a move."""

    def paint_board(self, painter: QPainter) -> None:
        """What never moves. It is painted over the backdrop, once for each size of window."""

    def flicker(self, tick: int) -> None:
        """Ambient motion, a few times a second while the window has the focus. Tick 0 is at rest."""

    def sound(self, name: str, volume: float = 1, pitch: float = 1) -> None:
        """Silent while a click is skipping the animation."""
        if not self.director.pace.hurried:
            self.room.sound.play(name, volume, pitch)

    def preview(self, *pictures: "Picture") -> None:
        """Keep pictures that show where a choice leads, until the pointer or the focus leaves it."""
        self._previews += pictures

    def clear_preview(self) -> None:
        discard(self._previews)

    def set_density(self, density: float) -> None:
        if density != self.density:
            self.density = density
            for picture in self.pictures:
                picture.redraw()

    def dismantle(self) -> None:
        self.director.set_paused(True)
        self.director.stop()
        discard(list(self.pictures))

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:  # type: ignore[override]
        painter.setRenderHints(art.SMOOTH)
        painter.fillRect(rect, QColor(theme.NIGHT))
        art.paint(painter, self.backdrop)
        _fade_out(painter, art.box(self.backdrop), next((view.sceneRect() for view in self.views()), rect))
        if self.room.settings.high_contrast:
            painter.fillRect(rect, QColor(0, 0, 0, 190))
        self.paint_board(painter)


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


def discard(pictures: Iterable["Picture"]) -> None:
    """Take pictures off their scene; a list is emptied too."""
    for picture in list(pictures):
        picture.discard()
    if isinstance(pictures, list):
        pictures.clear()

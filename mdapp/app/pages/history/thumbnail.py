"""Takes a picture of a game's table without holding up the window."""

from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import QPixmap

from mdapp.core.match import Match
from mdapp.games.catalogue import load_game_ui
from mdapp.ui.scene.scene import BOARD
from mdapp.ui.services import Services
from mdapp.ui.style import art
from mdapp.ui.style.raster_queue import raster_queue


class ThumbnailRenderer(QObject):
    """Sets up the table as everybody sees it, and takes its picture once the queue has drawn its art."""

    finished = Signal(QPixmap)

    def __init__(self, match: Match, services: Services, pixels: QSizeF, parent: QObject) -> None:
        super().__init__(parent)
        self._target = QRectF(QPointF(), pixels)
        self._seen = QRectF(
            QPointF(), pixels.scaled(BOARD.size(), Qt.AspectRatioMode.KeepAspectRatioByExpanding)
        )
        self._seen.moveCenter(BOARD.center())
        self._scene = load_game_ui(match.game).scene(match.seats, services, match.view())
        self._scene.show_view(match.view())
        self._scene.set_viewport(self._seen, pixels.width() / self._seen.width())
        self._timer = QTimer(self, interval=10)
        self._timer.timeout.connect(self._render_when_drawn)
        self._timer.start()

    def cancel(self) -> None:
        self._timer.stop()
        self._scene.tear_down()
        self._scene.deleteLater()
        self.deleteLater()

    def _render_when_drawn(self) -> None:
        if not raster_queue().is_busy:
            draw = partial(self._scene.render, target=self._target, source=self._seen)
            self.finished.emit(art.rasterise(self._target, 1, draw))

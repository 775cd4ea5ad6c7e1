"""Shows what to press: an arrow beside a place on the board, or a ring round a button."""

import math
from collections.abc import Iterator, Sequence

from PySide6.QtCore import QEvent, QLineF, QObject, QPoint, QPointF, QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from mdapp.ui.scene.items import PREVIEW_Z, Glow, PixmapItem, Shadow, discard_items
from mdapp.ui.scene.scene import BOARD
from mdapp.ui.scene.spots import Spot
from mdapp.ui.style import art, theme
from mdapp.ui.table.frame import TableFrame
from mdapp.ui.table.targets import AreaTarget, ArrowTarget, ButtonArrowTarget, SpotTarget
from mdapp.ui.widgets.button import Button, escape_mnemonics

SIZE, BODY = 46, 28  # of the picture and of its solid part, in scene units
BOB = 7
RIM = 7  # pixels round a button
FRAME_MS = 33
FRAMES_A_BOB = 28
BOBS = 6  # and then it rests, so that an idle lesson costs nothing


class HintArrow(QWidget):
    """Points at what to press next, and focuses it for those who play by keys or by ear."""

    def __init__(self, frame: TableFrame) -> None:
        super().__init__(frame)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.target: Spot | Button | AreaTarget | None = None
        self.area = QRectF()  # that the arrow takes up on the board
        self.glows: list[PixmapItem] = []
        self._frame = frame
        self._frames_left = 0
        self._timer = QTimer(self, interval=FRAME_MS)
        self._timer.timeout.connect(self._on_bounce_frame)
        frame.installEventFilter(self)
        self.hide()

    def point_at_first(self, targets: Sequence[ArrowTarget], *, takes_focus: bool = True) -> None:
        """Point at the first of these targets that is available, or at nothing."""
        before, self.target = self.target, next(filter(None, map(self._resolve_target, targets)), None)
        self.setVisible(self.target is not None)
        if self.target == before:
            return
        discard_items(self.glows)
        if self.target:
            if not isinstance(self.target, Button):
                self.area = self._best_area_beside(self.target.area)
            self._focus_or_highlight(self.target, takes_focus)
            self.stackUnder(self._frame.curtain)
            is_still = self._frame.scene.services.settings.reduced_motion
            self._frames_left = 0 if is_still else BOBS * FRAMES_A_BOB
            self._timer.start()
            self._update_geometry()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Place the arrow again when the table is laid out afresh."""
        if self.target and event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._timer.start()  # by the next frame the page has been arranged
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        swing = abs(math.sin(math.pi * self._frames_left / FRAMES_A_BOB))
        with QPainter(self) as painter:
            painter.setRenderHints(art.SMOOTH)
            if isinstance(self.target, Button):
                painter.setPen(QPen(QColor("#FFFFFF"), 5 - 3 * swing))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(3, 3, -3, -3), 15, 15)
            elif self.target:
                scale = self._frame.board.transform().m11()
                painter.translate(QRectF(self.rect()).center())
                painter.rotate(-90 - QLineF(self.area.center(), self.target.area.center()).angle())
                arrow = art.pixmap("learn/arrow", QSizeF(SIZE, SIZE) * scale, 2 * self.devicePixelRatioF())
                painter.drawPixmap(QPointF(-SIZE / 2, -SIZE / 2 - BOB * swing) * scale, arrow)

    def _resolve_target(self, target: ArrowTarget) -> Spot | Button | AreaTarget | None:
        match target:
            case SpotTarget(area, name):
                spots = self._frame.board.selectable_spots
                return next((spot for spot in spots if spot.area == area and name in ("", spot.name)), None)
            case ButtonArrowTarget(text):
                buttons, label = self._frame.prompt.visible_buttons, escape_mnemonics(text)
                return next((each for each in buttons if each.act and each.text() == label), None)
        return target

    def _focus_or_highlight(self, target: Spot | Button | AreaTarget, takes_focus: bool) -> None:
        if isinstance(target, AreaTarget):
            corner = min(target.area.width(), target.area.height(), 80) / 2
            is_round = target.area.width() == target.area.height()
            self.glows.append(Glow(self._frame.scene, target.area, None if is_round else corner, theme.TEXT))
            self.glows[0].setZValue(PREVIEW_Z)
            self._frame.scene.services.narrator.announce(target.screen_reader_text, "")
        elif takes_focus and isinstance(target, Spot):
            self._frame.board.focus_spot(target)
        elif takes_focus and isinstance(target, Button):
            target.setFocus()

    def _best_area_beside(self, target: QRectF) -> QRectF:
        """Return the side of a target where the arrow covers least: other spots first, and then pieces."""
        places = [spot.area for spot in self._frame.board.spots]
        items = (item for item in self._frame.scene.pixmap_items if not isinstance(item, Glow | Shadow))
        pieces = [item.sceneBoundingRect() for item in items if item.isVisible()]
        pieces = [piece for piece in pieces if not piece.contains(target.center())]

        def harm(area: QRectF) -> tuple[bool, float, float]:
            return not BOARD.contains(area), _overlap_area(area, places), _overlap_area(area, pieces)

        return min(_areas_around(target), key=harm)

    def _on_bounce_frame(self) -> None:
        self._frames_left = max(0, self._frames_left - 1)
        if not (self._frames_left and self.target):
            self._timer.stop()
        self._update_geometry()

    def _update_geometry(self) -> None:
        if isinstance(self.target, Button):
            corner = self.target.mapTo(self._frame, QPoint())
            self.setGeometry(self.target.rect().translated(corner).adjusted(-RIM, -RIM, RIM, RIM))
        elif self.target:
            reach = self.area.adjusted(-BODY, -BODY, BODY, BODY)
            self.setGeometry(self._frame.board.mapFromScene(reach).boundingRect())
        self.update()


def _areas_around(target: QRectF) -> Iterator[QRectF]:
    for x, y in ((0, -1), (0, 1), (-1, 0), (1, 0), (-1, -1), (1, -1), (-1, 1), (1, 1)):
        gap = BODY / 2 + 1 if x and y else SIZE / 2 + 2
        side = QRectF(0, 0, BODY, BODY)
        offset = QPointF(x * (target.width() / 2 + gap), y * (target.height() / 2 + gap))
        side.moveCenter(target.center() + offset)
        yield side


def _overlap_area(area: QRectF, others: Sequence[QRectF]) -> float:
    return math.ceil(sum(part.width() * part.height() for part in map(area.intersected, others)))

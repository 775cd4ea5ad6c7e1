"""The bold arrow that shows what to press, on the board or among the buttons."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSizeF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from mdapp.ui.contract.lesson import OnBoard, OnButton, Ring, Target
from mdapp.ui.controller.controller import TableController
from mdapp.ui.i18n.text import announce
from mdapp.ui.scene.items import PREVIEW_Z, Glow
from mdapp.ui.scene.spots import Spot
from mdapp.ui.style import art, theme
from mdapp.ui.widgets.basic import Button, plain_caption, scale_of

SIZE = QSizeF(52, 62)
BOB = 9  # pixels
FRAME_MS = 33
FRAMES_A_BOB = 28
BOBS = 6  # and then it rests, so that an idle lesson costs nothing


class Arrow(QWidget):
    """It also gives its target the focus, which leads those who play by keys or by ear."""

    def __init__(self, table: TableController) -> None:
        super().__init__(table.frame)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.target: Spot | Button | Ring | None = None
        self._table = table
        self._glow: Glow | None = None
        self._from_below = False
        self._frames_left = 0
        self._timer = QTimer(self, interval=FRAME_MS)
        self._timer.timeout.connect(self._bob)
        table.frame.installEventFilter(self)
        self.hide()

    def show_first(self, targets: Sequence[Target]) -> None:
        """Point at the first of these that is on offer, or at nothing."""
        before, self.target = self.target, next(filter(None, map(self._find, targets)), None)
        self.setVisible(self.target is not None)
        if self.target == before:
            return
        if self._glow:
            self._glow.discard()
            self._glow = None
        if self.target:
            self._lead_to(self.target)
            self.stackUnder(self._table.frame.curtain)
            self._frames_left = (
                0 if self._table.scene.services.settings.reduced_motion else BOBS * FRAMES_A_BOB
            )
            self._timer.start()
            self._place()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            self._timer.start()  # by the next frame the page has been arranged
        return False

    def paintEvent(self, event: QPaintEvent) -> None:
        arrow = art.pixmap("learn/arrow", QSizeF(self.size()), self.devicePixelRatioF())
        with QPainter(self) as painter:
            if self._from_below:
                painter.translate(0, self.height())
                painter.scale(1, -1)
            painter.drawPixmap(QPoint(), arrow)

    def _find(self, target: Target) -> Spot | Button | Ring | None:
        match target:
            case OnBoard(area, name):
                spots = self._table.frame.board.choices
                return next((spot for spot in spots if spot.area == area and name in ("", spot.name)), None)
            case OnButton(text):
                buttons = self._table.frame.prompt.buttons
                return next(
                    (each for each in buttons if each.act and each.text() == plain_caption(text)), None
                )
        return target

    def _lead_to(self, target: Spot | Button | Ring) -> None:
        table = self._table
        if isinstance(target, Ring):
            corner = min(target.area.width(), target.area.height()) / 2
            self._glow = Glow(table.scene, target.area, corner, theme.TEXT)
            self._glow.setZValue(PREVIEW_Z)
            announce(table.frame.board, target.told)
        elif table.paused:
            pass  # the focus belongs to the sheet that lies over the table
        elif isinstance(target, Spot):
            table.frame.board.focus_on(target)
        else:
            target.setFocus()

    def _bob(self) -> None:
        self._frames_left = max(0, self._frames_left - 1)
        if not (self._frames_left and self.target):
            self._timer.stop()
        self._place()

    def _place(self) -> None:
        if self.target is None:
            return
        area, zoom = self._area_of(self.target), scale_of(self)
        self.resize((SIZE * zoom).toSize())
        gap = round(BOB * zoom * abs(math.sin(math.pi * self._frames_left / FRAMES_A_BOB)))
        self._from_below = area.top() < self.height() + BOB * zoom
        top = area.bottom() + gap if self._from_below else area.top() - gap - self.height()
        self.move(area.center().x() - self.width() // 2, top)
        self.update()

    def _area_of(self, target: Spot | Button | Ring) -> QRect:
        if isinstance(target, Button):
            return QRect(target.mapTo(self._table.frame, QPoint()), target.size())
        return self._table.frame.board.mapFromScene(target.area).boundingRect()

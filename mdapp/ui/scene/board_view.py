"""The view of a table's scene, which turns pointers and keys into choices among its spots."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QPoint, QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QAccessible,
    QColor,
    QHideEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPixmap,
    QPolygonF,
    QRegion,
    QShowEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from mdapp.ui.i18n.text import translate
from mdapp.ui.input.keyboard import CONFIRM_KEYS
from mdapp.ui.scene.items import Glow, PixmapItem, discard_items
from mdapp.ui.scene.scene import BOARD, Scene
from mdapp.ui.scene.spots import Spot, SpotButton
from mdapp.ui.speech.narrator import SpeechKind
from mdapp.ui.style import theme
from mdapp.ui.widgets.label import SpeechBubble

SMALLEST_TARGET = QSize(44, 44)
BUBBLE_MS = 3000
_STEPS = {Qt.Key.Key_Right: 1, Qt.Key.Key_Down: 1, Qt.Key.Key_Left: -1, Qt.Key.Key_Up: -1}


class BoardView(QGraphicsView):
    """Shows the board, and turns clicks and keys into choices among its spots.

    A game that needs the raw pointer or keys installs an event filter here and on the viewport.
    """

    pressed_without_choice = Signal()  # a press that chose nothing
    cancelled = Signal()

    def __init__(self, scene: Scene, parent: QWidget) -> None:
        super().__init__(scene, parent)
        self._scene = scene
        self.is_using_keys = False  # the focus ring shows only to those who use it
        self._high_contrast = False
        self.spots: list[Spot] = []
        self.last_spot: Spot | None = None  # of these spots, the last to have the focus
        self._buttons: list[SpotButton] = []
        self._glows: list[PixmapItem] = []
        self._hovered: Spot | None = None
        self._pressed: Spot | None = None
        self._bubble = SpeechBubble(centred=True)
        self._bubble.setParent(parent)  # which the view fills, and so over the portraits too
        self._bubble.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._bubble.hide()
        self._bubble_timer = QTimer(self, singleShot=True, interval=BUBBLE_MS)
        self._bubble_timer.timeout.connect(self._bubble.hide)
        #: The game board, as a screen reader names it.
        self.setAccessibleName(translate("Table", "Board"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        # No picture has a bare edge to antialias, which would make turned ones several times slower.
        self.setRenderHints(QPainter.RenderHint.SmoothPixmapTransform)
        # Qt's own cache is filled in one go, which at 4K can take several frames.
        self._background, self._background_drawn = QPixmap(), QRegion()
        self._at_rest, self._seen_at_rest = QTransform(), QRectF()  # with the camera back
        scene.background_changed.connect(self._reset_background)
        scene.background_part_changed.connect(self._reset_background_part)
        scene.camera.moved.connect(self._follow_camera)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setAcceptDrops(False)  # a dropped file is the window's
        self.viewport().setMouseTracking(True)
        self.viewport().setAutoFillBackground(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    @property
    def selectable_spots(self) -> list[Spot]:
        return [spot for spot in self.spots if spot.act]

    def tab_stops(self) -> list[QWidget]:
        """Return where Tab stops: at each choice in the board's order, or else at the board as a whole."""
        return [button for button in self._buttons if button.spot.act] or [self]

    def fit_board(self, area: QRect) -> None:
        """Fit the board into part of the view; the backdrop runs on under the portraits."""
        scale = max(0.05, min(area.width() / BOARD.width(), area.height() / BOARD.height()))
        corner = BOARD.center() - QRectF(area).center() / scale
        self._seen_at_rest = QRectF(corner, QRectF(self.rect()).size() / scale)
        self._show_part(self._seen_at_rest)
        self._at_rest = self.viewportTransform()
        self._scene.set_viewport(self._seen_at_rest, scale * self.devicePixelRatioF())
        self._reset_background()
        self._bubble.hide()
        self._layout_spot_buttons()
        if not self._scene.camera.is_at_rest:
            self._follow_camera()

    def camera_shift(self, at_rest: QPoint) -> QPoint:
        """Return how far the camera has moved what is at a point of the view while it rests."""
        return (self._at_rest.inverted()[0] * self.viewportTransform()).map(at_rest) - at_rest

    def set_high_contrast(self, high_contrast: bool) -> None:
        if high_contrast != self._high_contrast:
            self._high_contrast = high_contrast
            self._reset_background()

    def set_spots(self, spots: Sequence[Spot]) -> None:
        """Replace the spots, given in the order of the board. No hover, press or focus survives."""
        if self._focused_spot():
            self.setFocus()
        self._set_hovered_spot(None)
        if self.viewport().cursor().shape() == Qt.CursorShape.PointingHandCursor:
            self.viewport().unsetCursor()
        self.spots, self._pressed, self.last_spot = list(spots), None, None
        self._bubble.hide()
        discard_items(self._glows)
        for spot in self.selectable_spots:
            area = spot.area if spot.glow is None else spot.glow
            if not area.isEmpty():
                self._glows.append(Glow(self._scene, area, spot.corner_radius))
        self._layout_spot_buttons()

    def focus_spot(self, spot: Spot, *, is_spoken: bool = False) -> None:
        """Focus a spot. The voice names only one that a player has moved to."""
        button, self.last_spot = self._buttons[self.spots.index(spot)], spot
        button.setFocus()
        button.set_focus_ring(self.is_using_keys)
        if self.is_using_keys:
            self._set_hovered_spot(spot, is_spoken=is_spoken)

    def show_focus_ring(self) -> None:
        """Show the focus ring at once, for a controller, whose first press takes the focused choice."""
        self.is_using_keys = True
        if spot := self._focused_spot():
            self.focus_spot(spot)

    def hit_rect(self, spot: Spot) -> QRect:
        area = self._at_rest.map(QPolygonF(spot.area)).toPolygon().boundingRect()
        target = QRect(QPoint(), area.size().expandedTo(SMALLEST_TARGET))
        target.moveCenter(area.center())
        return target

    def show_refusal(self, reason: str, where: QRectF) -> None:
        area, bubble = self.mapFromScene(where).boundingRect(), self._bubble
        bubble.setText(reason)
        bubble.resize_to_text(18 * bubble.fontMetrics().height())
        width, right = bubble.width(), self.width() - 4
        above = area.top() - bubble.height() - 4
        left = max(4, min(area.center().x() - width // 2, right - width))
        bubble.move(left, above if above > 0 else area.bottom())
        bubble.show()
        bubble.raise_()
        self._bubble_timer.start()
        self._scene.play_sound("refuse")
        self._scene.services.narrator.announce(reason, kind=SpeechKind.ANSWER)

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:  # type: ignore[override]
        """Copy the background from a cache, each part of which is drawn when it is first needed."""
        view, ratio = self.viewport().rect(), self.devicePixelRatioF()
        if self._background.size() != view.size() * ratio:
            self._background, self._background_drawn = QPixmap(view.size() * ratio), QRegion()
            self._background.setDevicePixelRatio(ratio)
        needed = QRegion(self._at_rest.mapRect(rect).toAlignedRect())
        if not (missing := needed.intersected(view) - self._background_drawn).isEmpty():
            self._background_drawn += missing
            with QPainter(self._background) as cache:
                cache.setClipRegion(missing)
                cache.setTransform(self._at_rest)
                self._scene.drawBackground(cache, rect.adjusted(-8, -8, 8, 8))
        painter.save()
        if self._scene.camera.is_at_rest:
            painter.setWorldMatrixEnabled(False)
            painter.drawPixmap(0, 0, self._background)
        else:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, self._is_coarse)
            painter.setTransform(self._at_rest.inverted()[0], combine=True)
            painter.drawPixmap(0, 0, self._background)
            if not (edges := needed - QRegion(view)).isEmpty():  # which a shake bares
                painter.setClipRegion(edges, Qt.ClipOperation.IntersectClip)
                painter.fillRect(edges.boundingRect(), QColor(theme.NIGHT))
        painter.restore()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # A scene reports what has moved by a queued call. Painted before that, it forgets where a piece was.
        if event.type() == QEvent.Type.UpdateRequest:
            QCoreApplication.sendPostedEvents(self._scene, QEvent.Type.MetaCall)
        return super().eventFilter(watched, event)

    def showEvent(self, event: QShowEvent) -> None:
        self.window().installEventFilter(self)
        super().showEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self.window().removeEventFilter(self)
        self._background = QPixmap()  # now, as this wrapper may have to wait for the collector

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._set_hovered_spot(spot := self._spot_at(event.position().toPoint()))
        shape = Qt.CursorShape.PointingHandCursor if spot and spot.act else Qt.CursorShape.ArrowCursor
        self.viewport().setCursor(shape)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.is_using_keys = False
            self._pressed = self._spot_at(event.position().toPoint())
            self._set_hovered_spot(self._pressed)
            if self._pressed is None:
                self.pressed_without_choice.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # The second click of a pair must not make the next player's choice, or skip what the first began.
        self._pressed = None

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            pressed, self._pressed = self._pressed, None
            if pressed and pressed is self._spot_at(event.position().toPoint()):
                self._activate_spot(pressed)

    def leaveEvent(self, event: QEvent) -> None:
        self._set_hovered_spot(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        self.is_using_keys |= QAccessible.isActive()  # with a screen reader, no press is spent on the ring
        current = self._focused_spot()
        if key in _STEPS:
            takes_all = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self._move_focus(self.spots if takes_all else self.selectable_spots, current, _STEPS[key])
        elif key in CONFIRM_KEYS:
            if not event.isAutoRepeat():
                self._on_confirm_key(current)
        elif key == Qt.Key.Key_Escape:
            self.cancelled.emit()
        else:
            event.ignore()

    @property
    def _is_coarse(self) -> bool:
        """True if single pixels can be seen, so that what is enlarged must be smoothed, which is slow."""
        return self.devicePixelRatioF() < 2

    def _follow_camera(self) -> None:
        camera, modes = self._scene.camera, Qt.TransformationMode
        scaling = modes.SmoothTransformation if self._is_coarse else modes.FastTransformation
        self._scene.force_scaling(None if camera.is_at_rest else scaling)
        if not self._seen_at_rest.isEmpty():
            self._show_part(camera.framing(self._seen_at_rest))

    def _show_part(self, seen: QRectF) -> None:
        scale = self.width() / seen.width()
        self.setTransform(QTransform.fromScale(scale, scale))
        self.setSceneRect(seen.adjusted(0, 0, -2 / scale, -2 / scale))  # or the view would scroll

    def _reset_background(self) -> None:
        self._background_drawn = QRegion()
        self.viewport().update()

    def _reset_background_part(self, area: QRectF) -> None:
        self._background_drawn -= QRegion(self._at_rest.mapRect(area).toAlignedRect())
        self.updateScene([area])

    def _focused_spot(self) -> Spot | None:
        return next((button.spot for button in self._buttons if button.hasFocus()), None)

    def _move_focus(self, among: Sequence[Spot], current: Spot | None, way: int) -> None:
        if among:
            was_ringed, self.is_using_keys = self.is_using_keys, True
            index = among.index(current) + (way if was_ringed else 0) if current in among else 0
            self.focus_spot(among[index % len(among)], is_spoken=True)

    def _on_confirm_key(self, current: Spot | None) -> None:
        # Without a ring to be seen, a key chooses only where there is nothing else to choose.
        if current and (self.is_using_keys or len(self.selectable_spots) == 1):
            self.is_using_keys = True
            self._activate_spot(current)
        elif self.selectable_spots:
            self._move_focus(self.selectable_spots, current, 0)
        else:
            self.pressed_without_choice.emit()

    def _activate_spot(self, spot: Spot) -> None:
        if spot.act:
            spot.act()
        elif spot.refusal:
            self.show_refusal(spot.refusal, spot.area)
        else:
            self.pressed_without_choice.emit()

    def _spot_at(self, point: QPoint) -> Spot | None:
        """Return the spot whose figure is in front at a point, or else the nearest choice."""
        at = self.mapToScene(point)

        def remoteness(spot: Spot) -> tuple[float, bool, int]:
            depth = -spot.area.bottom() if spot.outline and spot.outline.contains(at) else math.inf
            return depth, spot.act is None, (self.hit_rect(spot).center() - point).manhattanLength()

        hits = (spot for spot in self.spots if self.hit_rect(spot).contains(point))
        return min(hits, key=remoteness, default=None)

    def _set_hovered_spot(self, spot: Spot | None, *, is_spoken: bool = True) -> None:
        if spot is not self._hovered:
            self._hovered = spot
            self._scene.clear_preview()
            if spot and spot.preview:
                spot.preview()
            if spot and spot.act and is_spoken:
                self._scene.services.narrator.read_hovered(spot.spoken_text)

    def _layout_spot_buttons(self) -> None:
        while len(self._buttons) < len(self.spots):
            button = SpotButton(self.viewport())  # a screen reader is shown no other children of a view
            button.clicked.connect(self._on_spot_clicked)
            button.tabbed_to.connect(self._on_spot_tabbed_to)
            self._buttons.append(button)
        for button, spot in zip(self._buttons, self.spots, strict=False):
            button.set_spot(spot)
            button.setGeometry(self.hit_rect(spot).adjusted(-4, -4, 4, 4))
            button.show()
        for button in self._buttons[len(self.spots) :]:
            button.hide()
            button.set_spot(Spot("", QRectF()))

    def _on_spot_clicked(self) -> None:
        if isinstance(button := self.sender(), SpotButton):
            self._activate_spot(button.spot)

    def _on_spot_tabbed_to(self) -> None:
        if isinstance(button := self.sender(), SpotButton):
            self.is_using_keys = True
            self.focus_spot(button.spot, is_spoken=True)

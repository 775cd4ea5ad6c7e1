"""The page of a game in play: the board, with the panel, the prompt and the curtain laid over it."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRect, QSize, QTimer, Signal
from PySide6.QtGui import QHideEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from mdapp.ui.curtain import Curtain
from mdapp.ui.panel import Panel
from mdapp.ui.pictures import Scene
from mdapp.ui.prompt import Offer, Prompt
from mdapp.ui.spots import Spot
from mdapp.ui.stage import Stage
from mdapp.ui.tabbing import stops_in, tab_among
from mdapp.ui.text import announce

MARGIN = 8
FLICKER_MS = 140


class TablePage(QWidget):
    left = Signal()  # the window lost the focus

    def __init__(self, title: str, scene: Scene) -> None:
        super().__init__()
        self.scene = scene
        self.stage = Stage(scene, self)
        self.prompt = Prompt()
        self.prompt.setParent(self)
        self.panel = Panel(title, scene.seats)
        self.panel.setParent(self)
        self.curtain = Curtain(self, scene.room)
        self.setFocusProxy(self.stage)
        self._strips: dict[QWidget, int] = {self.prompt: 0}  # with their heights
        self._fitting: tuple[QSize, int] | None = None
        self._framed: tuple[QRect, QRect, float] | None = None
        self._lively = True
        self._ticks = 0
        self._flicker_timer = QTimer(self, interval=FLICKER_MS)
        self._flicker_timer.timeout.connect(self._flicker)

    def present(
        self, sentence: str, spots: Sequence[Spot], offers: Sequence[Offer], focus: Spot | None
    ) -> None:
        """Say who is to do what, and put the focus on the first thing to do."""
        inside = self.window().focusWidget()
        may_focus = (
            inside is None
            or inside is self.stage
            or any(part.isAncestorOf(inside) for part in (self.stage, self.prompt, self.panel))
        )
        if may_focus:
            self.stage.setFocus()
        if sentence != self.prompt.sentence.text():
            announce(self.stage, sentence)
        self.stage.offer(spots)
        self.prompt.tell(sentence, offers)
        self.arrange()
        if not may_focus:
            return
        buttons = [button for button in self.prompt.buttons if button.isEnabled()]
        primary = next((button for button in buttons if button.property("role") == "primary"), None)
        if spot := focus or next(iter(self.stage.choices), None):
            self.stage.focus_on(spot)
        elif primary:
            primary.setFocus()

    def add_strip(self, strip: QWidget) -> None:
        """Another bar above the prompt, as high as its size hint; the board makes room."""
        strip.setParent(self)
        strip.stackUnder(self.curtain)
        strip.show()
        self._strips[strip] = 0
        self.arrange()

    def set_lively(self, lively: bool) -> None:
        """Allow ambient motion. It runs only while the page is seen and its window has the focus."""
        self._lively = lively
        self._keep_time()

    def arrange(self) -> None:
        area = self.rect().adjusted(MARGIN, MARGIN, -MARGIN, -MARGIN)
        width = max(
            min(self.panel.sizeHint().width(), area.width() // 3), self.panel.minimumSizeHint().width()
        )
        if (fitting := (self.size(), self.fontMetrics().height())) != self._fitting:
            self._fitting, self._strips = fitting, dict.fromkeys(self._strips, 0)
        self.panel.setGeometry(area.right() - width + 1, area.top(), width, area.height())
        area.setRight(self.panel.x() - MARGIN - 1)
        for strip, tallest in self._strips.items():
            if not strip.isHidden():
                # A strip that has had to grow stays so, or the board would jump with every sentence.
                height = max(tallest, strip.sizeHint().height(), strip.heightForWidth(area.width()))
                self._strips[strip] = height
                strip.setGeometry(area.left(), area.bottom() - height + 1, area.width(), height)
                area.setBottom(strip.y() - MARGIN // 2)
        framing = (self.rect(), area, self.devicePixelRatioF())
        if framing != self._framed:
            self._framed = framing
            self.stage.setGeometry(self.rect())
            self.stage.frame_board(area.adjusted(-MARGIN, -MARGIN, MARGIN, 0))

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.DevicePixelRatioChange):
            self.arrange()
        elif event.type() == QEvent.Type.WindowActivate:
            self._keep_time()
        elif event.type() == QEvent.Type.WindowDeactivate:
            self._flicker_timer.stop()
            self.left.emit()
        return handled

    def focusNextPrevChild(self, forward: bool) -> bool:
        bars = (stop for part in (*reversed(self._strips), self.panel) for stop in stops_in(part))
        return tab_among([*self.stage.stops(), *bars], forward)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def showEvent(self, event: QShowEvent) -> None:
        self.arrange()
        self._keep_time()

    def hideEvent(self, event: QHideEvent) -> None:
        self._flicker_timer.stop()

    def _keep_time(self) -> None:
        if self._lively and self.isVisible() and self.isActiveWindow():
            self._flicker_timer.start()
        else:
            self._flicker_timer.stop()

    def _flicker(self) -> None:
        if self.curtain.isHidden():
            self._ticks += 1
            self.scene.flicker(self._ticks)

"""A game in play: the board, with the panel, the prompt and the curtain laid over it."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QSizePolicy, QSpacerItem, QWidget

from mdapp.core.seats import Seat
from mdapp.ui.scene.board_view import BoardView
from mdapp.ui.scene.scene import Scene
from mdapp.ui.scene.spots import Spot
from mdapp.ui.speech.narrator import SpeechKind
from mdapp.ui.table.curtain import PrivacyCurtain
from mdapp.ui.table.panel import SidePanel
from mdapp.ui.table.prompt import Prompt, PromptAction
from mdapp.ui.table.secret_display import PrivacyBorder
from mdapp.ui.widgets.layout import column, defer_layout, row
from mdapp.ui.widgets.overlay import Overlay
from mdapp.ui.widgets.tabbing import tab_stops_in

MARGIN = 8
AMBIENT_MS = 140


class TableFrame(QWidget):
    """The widget of a game in play: the board, with the side panel, the prompt and the curtain over it."""

    window_deactivated = Signal()

    def __init__(self, title: str, scene: Scene) -> None:
        super().__init__()
        self.scene = scene
        self.board = BoardView(scene, self)
        self.prompt = Prompt()
        self.panel = SidePanel(title, scene.seats)
        self._strips: list[QWidget] = [self.prompt]
        self._opening = QSpacerItem(0, 0, QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self._bars = column(self.prompt, spacing=MARGIN // 2)
        self._bars.insertSpacerItem(0, self._opening)
        self._bars.setStretch(0, 1)
        self._around = row(self._bars, self.panel, spacing=MARGIN, margin=MARGIN)
        self._around.setStretch(0, 1)
        self._layers = QGridLayout(self)
        self._layers.setContentsMargins(0, 0, 0, 0)
        self._layers.addWidget(self.board, 0, 0)
        self._layers.addLayout(self._around, 0, 0)
        self.board.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.privacy_border = PrivacyBorder(self)
        self.curtain = PrivacyCurtain(self, self.board, scene.services)
        self.setFocusProxy(self.board)
        self._first: Spot | None = None
        self._fitting: tuple[QSize, int] | None = None
        self._framed: tuple[QRect, QRect, float] | None = None
        self._told = ""
        self._has_ambient_motion = True
        self._ticks = 0
        self._ambient_timer = QTimer(self, interval=AMBIENT_MS)
        self._ambient_timer.timeout.connect(self._on_ambient_tick)

    @property
    def awaited_seat(self) -> Seat | None:
        return self.prompt.current_seat if self.curtain.isHidden() else self.curtain.seat

    def show_prompt(
        self,
        sentence: str,
        spots: Sequence[Spot],
        offers: Sequence[PromptAction],
        focus: Spot | None,
        *,
        is_told: bool = True,
    ) -> None:
        """Show a prompt with its spots and buttons, and focus the first choice."""
        focused, parts = self.window().focusWidget(), (self.board, self.prompt, self.panel)
        may_focus = focused is None or any(part.isAncestorOf(focused) for part in parts)
        if may_focus:
            self.board.setFocus()
        if is_told and sentence != self._told:
            self._announce_prompt(sentence)
        self._told = sentence if is_told else ""
        with defer_layout(self.prompt):
            self.board.set_spots(spots)
            self.prompt.set_content(sentence, offers)
        self._first = focus
        self._fit_board()
        if may_focus:
            self._focus_first_choice()

    def reword_and_announce_prompt(self, sentence: str, more: Sequence[PromptAction] = ()) -> None:
        self.prompt.set_content(sentence, [*self.prompt.prompt_actions, *more])
        self._announce_prompt(sentence)

    def _announce_prompt(self, sentence: str) -> None:
        narrator = self.scene.services.narrator
        narrator.announce(sentence, "" if narrator.is_private else sentence, SpeechKind.PROMPT)

    def restore_focus(self) -> None:
        covers = [cover for cover in self.findChildren(Overlay) if cover.isVisible()]
        if covers:
            covers[-1].setFocus()
        elif not self.board.isAncestorOf(self.window().focusWidget()) or self.board.hasFocus():
            self.setFocus()
            self._focus_first_choice()

    def add_bar(self, strip: QWidget) -> None:
        """Add another bar above the prompt. The board shrinks to make room."""
        self._bars.insertWidget(1, strip)
        strip.stackUnder(self.curtain)
        strip.show()
        self._strips.append(strip)
        self._fit_board()

    def _focus_first_choice(self) -> None:
        buttons = [button for button in self.prompt.visible_buttons if button.isEnabled()]
        primary = next((button for button in buttons if button.role == "primary"), None)
        first = self._first if self._first in self.board.spots else None  # it may have been withdrawn
        if spot := first or next(iter(self.board.selectable_spots), None):
            self.board.focus_spot(spot)
        elif primary:
            primary.setFocus()

    def set_ambient_motion(self, is_on: bool) -> None:
        """Allow ambient motion. It runs only while the page is seen and its window has the focus."""
        self._has_ambient_motion = is_on
        self._update_ambient_timer()

    def _update_layout(self) -> None:
        upright = self.height() > 0.9 * self.width()
        direction = QBoxLayout.Direction.BottomToTop if upright else QBoxLayout.Direction.LeftToRight
        self._around.setDirection(direction)
        self.panel.fit_into(self.size(), across=upright)
        if (fitting := (self.size(), self.fontMetrics().height())) != self._fitting:
            self._fitting = fitting
            for strip in self._strips:
                strip.setMinimumHeight(0)

    def _fit_board(self) -> None:
        """Fit the board into the space that the bars and the panel leave. Its view fills the frame."""
        if not self.isVisible():
            return
        self._update_layout()
        self._layers.activate()
        self.privacy_border.fit_around(self._opening.geometry().adjusted(-MARGIN, -MARGIN, MARGIN // 2, 0))
        for strip in self._strips:
            # One that has had to grow stays so, or the board would jump with every sentence.
            strip.setMinimumHeight(max(strip.height(), strip.minimumSizeHint().height()))
        framing = (self.rect(), self._opening.geometry(), self.devicePixelRatioF())
        if framing != self._framed:
            self._framed = framing
            self.board.fit_board(framing[1].adjusted(-MARGIN, -MARGIN, MARGIN, -MARGIN // 2))

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.DevicePixelRatioChange):
            self._fit_board()
        elif event.type() == QEvent.Type.WindowActivate:
            self._update_ambient_timer()
        elif event.type() == QEvent.Type.WindowDeactivate:
            self._ambient_timer.stop()
            self.window_deactivated.emit()
        return handled

    def tab_stops(self) -> list[QWidget]:
        bars = (stop for part in (*reversed(self._strips), self.panel) for stop in tab_stops_in(part))
        return [*self.board.tab_stops(), *bars]

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.board.cancelled.emit()  # from a button, as from the board
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_board()

    def showEvent(self, event: QShowEvent) -> None:
        self._fit_board()
        self._update_ambient_timer()

    def hideEvent(self, event: QHideEvent) -> None:
        self._ambient_timer.stop()

    def _update_ambient_timer(self) -> None:
        if self._has_ambient_motion and self.isVisible() and self.isActiveWindow():
            self._ambient_timer.start()
        else:
            self._ambient_timer.stop()

    def _on_ambient_tick(self) -> None:
        if self.curtain.isHidden():
            self._ticks += 1
            self.scene.animate_ambient(self._ticks)

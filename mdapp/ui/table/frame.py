"""A game in play: the board, which fills the window, and the few things that lie on it."""

from collections.abc import Callable, Sequence
from itertools import chain

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QPainter, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from mdapp.core.seats import Seat
from mdapp.ui.i18n.text import translate
from mdapp.ui.scene.board_view import BoardView
from mdapp.ui.scene.scene import TableScene
from mdapp.ui.scene.spots import Spot
from mdapp.ui.speech.cues import Cue, CueMemory
from mdapp.ui.style import art, theme
from mdapp.ui.table.arrangement import arrange
from mdapp.ui.table.curtain import PrivacyCurtain
from mdapp.ui.table.portrait_group import PortraitGroup
from mdapp.ui.table.prompt import Prompt, PromptAction
from mdapp.ui.table.secret_display import PrivacyBorder
from mdapp.ui.widgets.button import Button, RoundButton
from mdapp.ui.widgets.layout import ancestry, column, defer_layout, row
from mdapp.ui.widgets.overlay import Overlay
from mdapp.ui.widgets.panel import container
from mdapp.ui.widgets.scroll import FittedScrollArea
from mdapp.ui.widgets.tabbing import tab_stops_in

# In units.
MARGIN, PAUSE_SIZE = 6, 64
FOOT_WIDTH, NARROW_FOOT, NOTES_WIDTH = 1120, 680, 220  # at standard text size
FOOT_OVERLAP = 6  # by which the prompt's rollers may reach over the board
AMBIENT_MS = 140


class PauseSeal(RoundButton):
    """The one button of every table, in red wax."""

    def __init__(self) -> None:
        super().__init__("replay/pause", translate("Window", "Pause"), tuple, PAUSE_SIZE)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the board

    def paint_face(self, painter: QPainter) -> None:
        art.paint_cached(
            painter, "frame/seal", QRectF(self.rect()), "#D23B2B" if self.underMouse() else "#B52C20"
        )


class TableFrame(QWidget):
    """The board, with the portraits round it, the prompt at its foot and the pause button in the corner."""

    window_deactivated = Signal()

    def __init__(self, scene: TableScene[object]) -> None:
        super().__init__()
        self.scene = scene
        self.board = BoardView(scene, self)
        self.privacy_border = PrivacyBorder(self)
        self.players = PortraitGroup(self, scene, self.board)
        self.portraits = self.players.portraits
        self.prompt, self.pause_button = Prompt(), PauseSeal()
        self._tool_row = row(spacing=4)
        self._tools = container(self._tool_row)
        self._prompt_row = row(self.prompt, spacing=4)
        self._prompt_row.setStretch(0, 1)
        self._bars = column(self._prompt_row, spacing=0)
        self._foot = container(self._bars)
        self._notes = column(spacing=4)
        self._notes_area: FittedScrollArea | None = None
        for part in (self.pause_button, self._tools, self._foot):
            part.setParent(self)
        self._foot_height = 0
        self.curtain = PrivacyCurtain(self, self.board, scene.services)
        self.setFocusProxy(self.board)
        scene.camera.moved.connect(self._on_camera_moved)
        self._first: Spot | None = None
        self._fitting: tuple[QSize, float] | None = None
        self._framed: tuple[QRect, QRect, float] | None = None
        self._told = ""
        self.cue: Cue | None = None  # what the voice says for the prompt, unless it's the sentence
        scene.services.narrator.cues = CueMemory()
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
        cue: Cue | None = None,
    ) -> None:
        """Show a prompt with its spots and buttons, and focus the first choice."""
        focused = self.window().focusWidget()
        is_in_overlay = any(isinstance(each, Overlay) for each in ancestry(focused))
        is_in_a_bar = self._foot.isAncestorOf(focused) and not self.prompt.isAncestorOf(focused)
        may_focus = focused is None or (self.isAncestorOf(focused) and not (is_in_overlay or is_in_a_bar))
        if may_focus:
            self.board.setFocus()
        self.cue = cue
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
        self.cue = None
        self._announce_prompt(sentence)

    def _announce_prompt(self, sentence: str) -> None:
        narrator = self.scene.services.narrator
        cue = Cue("") if narrator.is_private else self.cue or Cue(sentence, sentence)
        narrator.prompt(sentence, cue, self.prompt.current_seat)

    def restore_focus(self) -> None:
        covers = [cover for cover in self.findChildren(Overlay) if cover.isVisible()]
        if covers:
            covers[-1].setFocus()
        elif not self.board.isAncestorOf(self.window().focusWidget()) or self.board.hasFocus():
            self.setFocus()
            self._focus_first_choice()
        elif self.board.is_using_keys:
            self.board.show_focus_ring()

    def focus_confirmation(self) -> None:
        """Focus the prompt's first button, unless a controller has its own for it: one more A is no guess."""
        if not (self.scene.services.gamepads.last_used and self.prompt.prompt_actions[0].control):
            self.prompt.visible_buttons[0].setFocus()

    def add_bar(self, bar: QWidget) -> None:
        """Add a bar above the prompt. The board shrinks to make room."""
        self._bars.insertWidget(0, bar)

    def add_beside_prompt(self, widget: QWidget) -> None:
        """Show something small, such as a clock, at the left of the prompt."""
        self._prompt_row.insertWidget(0, widget)

    def add_tool(self, name: str, act: Callable[[], object], picture: str = "") -> Button:
        """Add a button to the top right corner: a stud with the picture, or else a plank with the name."""
        button = RoundButton(picture, name, act) if picture else Button(name, act)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._tool_row.insertWidget(0, button)  # so that the earlier ones keep their places
        return button

    def add_note(self, note: QWidget, *, is_first: bool = False) -> None:
        """Pin a note beside the board of a puzzle. It stands in place of the portraits."""
        if self._notes_area is None:
            self._notes_area = FittedScrollArea(self._notes)
            self._notes_area.setParent(self)
            self._notes_area.stackUnder(self.curtain)
            self._notes_area.show()
            self.players.set_visible(False)
        self._notes.insertWidget(0 if is_first else -1, note)

    def is_part_of_the_game(self, widget: QWidget) -> bool:
        """True for the board, the prompt and the curtain, where a click may be a move."""
        return any(part.isAncestorOf(widget) for part in (self.board, self._foot, self.curtain))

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

    def refit(self) -> None:
        """Give the board back the room that a bar no longer needs."""
        self._fitting = None
        QCoreApplication.postEvent(self, QEvent(QEvent.Type.LayoutRequest))

    def _fit_board(self) -> None:
        """Place all that lies on the board, and fit the board into the room that is left."""
        if not self.isVisible():
            return
        margin = theme.px(MARGIN)
        self.board.setGeometry(self.rect())
        self.pause_button.setGeometry(QRect(QPoint(margin, margin), self.pause_button.sizeHint()))
        self._tools.resize(self._tools.sizeHint())
        self._tools.move(self.width() - self._tools.width() - margin, margin)
        opening = QRect(0, 0, self.width(), self._place_foot() + theme.px(FOOT_OVERLAP))
        self.privacy_border.fit_around(opening, self.pause_button.geometry().right())
        places = () if self._notes_area else self.scene.portrait_places()
        corners = self.pause_button.geometry(), self._tools.geometry()
        arrangement = arrange(self._place_notes(opening), self.size(), places, corners[0].bottom())
        self.players.arrange(arrangement if places else None, corners)
        framing = (self.rect(), arrangement.board, self.devicePixelRatioF())
        if framing != self._framed:
            self._framed = framing
            self.board.fit_board(arrangement.board)

    def _place_foot(self) -> int:
        """Put the prompt and any bars at the foot of the frame, and return where they begin."""
        if (fitting := (self.size(), theme.text_scale())) != self._fitting:
            self._fitting, self._foot_height = fitting, 0
        width = min(self.width() - 2 * theme.px(MARGIN), round(FOOT_WIDTH * theme.text_scale()))
        is_narrow = width < NARROW_FOOT * theme.text_scale()
        ways = QBoxLayout.Direction
        self._prompt_row.setDirection(ways.TopToBottom if is_narrow else ways.LeftToRight)
        self.prompt.set_narrow(is_narrow)
        # A foot that has had to grow stays so, or the board would jump with every sentence.
        needed = max(self._foot.heightForWidth(width), self._foot.minimumSizeHint().height())
        self._foot_height = max(self._foot_height, needed)
        self._foot.setGeometry(
            (self.width() - width) // 2, self.height() - self._foot_height, width, self._foot_height
        )
        return self._foot.y()

    def _place_notes(self, opening: QRect) -> QRect:
        """Put any notes under the pause button, and return the part of the opening that they leave."""
        if self._notes_area is None:
            return opening
        margin, top = theme.px(MARGIN), self.pause_button.geometry().bottom()
        is_across = self.height() > self.width()
        width = min(round(NOTES_WIDTH * theme.text_scale()), self.width() // 3)
        width = self.width() - 2 * margin if is_across else max(width, self._notes.minimumSize().width())
        room = opening.height() // 3 if is_across else opening.height() - top - 2 * margin
        self._notes_area.setGeometry(margin, top, width, min(room, self._notes_area.heightForWidth(width)))
        return (
            opening.adjusted(0, self._notes_area.geometry().bottom(), 0, 0)
            if is_across
            else opening.adjusted(width + margin, 0, 0, 0)
        )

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
        parts = filter(None, (self._foot, self._tools, self._notes_area))
        portraits = (each for each in self.portraits if each.isVisible() and each.isEnabled())
        return [*self.board.tab_stops(), *chain(*map(tab_stops_in, parts)), self.pause_button, *portraits]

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

    def _on_camera_moved(self) -> None:
        self.prompt.sentence.is_cached = not self.scene.camera.is_at_rest

    def _on_ambient_tick(self) -> None:
        if self.curtain.isHidden() and self.board.isVisible():
            self._ticks += 1
            self.scene.animate_ambient(self._ticks)
            self.scene.cast.set_tick(self._ticks)

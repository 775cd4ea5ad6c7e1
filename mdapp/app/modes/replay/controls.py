"""A replay's playback studs, which stand beside the scroll and are kept in step with its timeline."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSignalBlocker, Qt
from PySide6.QtGui import QKeySequence, QPainter, QShortcut
from PySide6.QtWidgets import QWidget

from mdapp.app.modes.replay.analysis import ReplayAnalysis
from mdapp.app.modes.replay.playback import ReplayPlayback
from mdapp.app.modes.replay.timeline import ReplayTimeline
from mdapp.ui.i18n.text import translate
from mdapp.ui.input.keyboard import key_name
from mdapp.ui.style import art, theme
from mdapp.ui.widgets.button import RoundButton
from mdapp.ui.widgets.label import escape_tooltip
from mdapp.ui.widgets.layout import STRETCH, row

Key = Qt.Key

STUD_SIZE, PLAY_SIZE = 52, 68  # units


class PlaybackButton(RoundButton):
    """A stud whose tooltip also names its key."""

    def __init__(
        self, picture: str, name: str, key: Key, act: Callable[[], object], size: int = STUD_SIZE
    ) -> None:
        self._key = key_name(key)
        super().__init__(f"replay/{picture}", name, act, size)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves Space with Play

    def set_name(self, name: str) -> None:
        self.setAccessibleName(name)
        self.setToolTip(escape_tooltip(f"{name} ({self._key})"))


class PlayButton(PlaybackButton):
    """The large stud in ember, which plays and pauses."""

    def __init__(self, act: Callable[[], object]) -> None:
        #: Starts the replay, as on a video player.
        super().__init__("play", translate("Replay", "Play"), Key.Key_Space, act, PLAY_SIZE)

    def set_playing(self, is_playing: bool) -> None:
        self.set_picture("replay/pause" if is_playing else "replay/play")
        #: Stops the replay, as on a video player.
        self.set_name(translate("Replay", "Pause") if is_playing else translate("Replay", "Play"))

    def paint_face(self, painter: QPainter) -> None:
        tint = theme.FLAME if self.underMouse() else theme.ACCENT
        art.paint_cached(painter, "frame/stud", QRectF(self.rect()), tint)

    def paint_content(self, painter: QPainter) -> None:
        inset = round(self.width() * 0.27)
        area = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
        art.paint_cached(painter, self.picture, area, theme.DARK_INK.text)


class PlaybackBar(QWidget):
    """The row of studs. It also owns the timeline, which the table hangs above the scroll."""

    def __init__(self, analysis: ReplayAnalysis, playback: ReplayPlayback) -> None:
        super().__init__()
        self._analysis, self._playback = analysis, playback
        self.play_button = PlayButton(playback.toggle_play)
        self.play_button.setAccessibleDescription(_shortcuts_help_text())
        back, on, earlier, later = (
            PlaybackButton(*parts)
            for parts in (
                #: A player's turn.
                ("back", translate("Replay", "Previous turn"), Key.Key_Left, playback.previous_turn),
                #: A player's turn.
                ("on", translate("Replay", "Next turn"), Key.Key_Right, playback.next_turn),
                (
                    "mark_previous",
                    #: A marked mistake or best move.
                    translate("Replay", "Previous key moment"),
                    Key.Key_PageUp,
                    playback.previous_highlight,
                ),
                #: A marked mistake or best move.
                (
                    "mark_next",
                    translate("Replay", "Next key moment"),
                    Key.Key_PageDown,
                    playback.next_highlight,
                ),
            )
        )
        self._mark_buttons = earlier, later
        self.timeline = ReplayTimeline(analysis)
        self.timeline.valueChanged.connect(playback.seek)
        self.timeline.confirm_key_pressed.connect(playback.toggle_play)
        self.timeline.chapter_chosen.connect(playback.seek)
        self.setLayout(row(STRETCH, earlier, back, self.play_button, on, later, STRETCH, spacing=0))
        playback.state_changed.connect(self._sync_with_playback)

    def set_expanded(self, is_expanded: bool) -> None:
        self.timeline.set_expanded(is_expanded)
        for button in self._mark_buttons:
            button.setVisible(is_expanded)

    def install_shortcuts(self, page: QWidget) -> None:
        """Install the keys that step through the replay, so they work wherever the focus is on the page."""
        playback = self._playback
        for key, act in {
            Key.Key_Left: playback.previous_turn,
            Key.Key_Right: playback.next_turn,
            Key.Key_Up: playback.previous_move,
            Key.Key_Down: playback.next_move,
            Key.Key_PageUp: playback.previous_highlight,
            Key.Key_PageDown: playback.next_highlight,
            Key.Key_Home: partial(playback.seek, 0),
            Key.Key_End: partial(playback.seek, self._analysis.move_count),
        }.items():
            shortcut = QShortcut(QKeySequence(key), page)
            shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            shortcut.activated.connect(act)

    def _sync_with_playback(self) -> None:
        count = self._playback.position
        with QSignalBlocker(self.timeline):
            self.timeline.setValue(count)
        self.timeline.setAccessibleDescription(self._analysis.turn_label_at(count))
        self.play_button.set_playing(self._playback.is_playing)


def _shortcuts_help_text() -> str:
    return translate(
        "Replay",
        "Press the space bar to play or pause. The left and right arrow keys skip one turn. The up and "
        "down arrow keys skip one move. Page Up and Page Down jump to the marked moments.",
    )

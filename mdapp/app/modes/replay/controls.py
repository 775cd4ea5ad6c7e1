"""The bar under the board, with a replay's playback buttons and its timeline."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, Qt
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import QSizePolicy, QWidget

from mdapp.app.modes.replay import markers
from mdapp.app.modes.replay.analysis import ReplayAnalysis
from mdapp.app.modes.replay.playback import ReplayPlayback
from mdapp.app.modes.replay.timeline import ReplayTimeline
from mdapp.ui.i18n.text import translate
from mdapp.ui.input.keyboard import key_name
from mdapp.ui.style import art, theme
from mdapp.ui.widgets.button import Button, ButtonRole
from mdapp.ui.widgets.flow import FlowLayout
from mdapp.ui.widgets.label import Label, escape_tooltip
from mdapp.ui.widgets.layout import STRETCH, column, row
from mdapp.ui.widgets.panel import Panel

Key = Qt.Key


class PlaybackButton(Button):
    """A button that shows an icon, and has its text as its accessible name and tooltip."""

    def __init__(
        self, icon: str, words: str, key: Key, act: Callable[[], object], role: ButtonRole = ""
    ) -> None:
        super().__init__("", act, role)
        self._key = key_name(key)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.set_icon_and_text(icon, words)

    def set_icon_and_text(self, icon: str, words: str) -> None:
        self._icon_name = icon
        self.setAccessibleName(words)
        self.setToolTip(escape_tooltip(f"{words} ({self._key})"))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        tint = theme.NIGHT if self.role == "primary" else theme.TEXT
        centre = QRectF(self.rect()).center() + QPointF(0, self.isDown())
        area = markers.square(centre, 12 * theme.scale())
        with QPainter(self) as painter:
            painter.setRenderHints(art.SMOOTH)
            art.paint_fitted(painter, f"replay/{self._icon_name}", area, tint)


class PlaybackBar(Panel):
    def __init__(self, analysis: ReplayAnalysis, playback: ReplayPlayback) -> None:
        super().__init__()
        self._analysis, self._playback = analysis, playback
        self._position_label = Label(role="muted", centred=True, wrap=False)
        self._play = PlaybackButton("play", "", Key.Key_Space, playback.toggle_play, "primary")
        back_text, next_text = translate("Replay", "Previous turn"), translate("Replay", "Next turn")
        back = PlaybackButton("back", back_text, Key.Key_Left, playback.previous_turn)
        on = PlaybackButton("on", next_text, Key.Key_Right, playback.next_turn)
        self.timeline = ReplayTimeline(analysis)
        self.timeline.setAccessibleDescription(shortcuts_help_text())
        self.timeline.valueChanged.connect(playback.seek)
        self.timeline.confirm_key_pressed.connect(playback.toggle_play)
        buttons = row(back, self._play, on, spacing=4)
        controls = column(STRETCH, buttons, self._position_label, STRETCH, spacing=3)
        line = FlowLayout(controls, self.timeline).with_stretch(1, 120)
        line.setContentsMargins(9, 4, 4, 4)
        self.setLayout(line)
        playback.state_changed.connect(self._sync_with_playback)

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
        self._position_label.setText(self._analysis.turn_label_at(count))
        if self._playback.is_playing:
            self._play.set_icon_and_text("pause", translate("Replay", "Pause"))
        else:
            self._play.set_icon_and_text("play", translate("Replay", "Play"))


def shortcuts_help_text() -> str:
    return translate(
        "Replay",
        "Space plays and pauses. Left and Right step by a turn, Up and Down by a single move, and Page Up "
        "and Page Down go from mark to mark.",
    )

"""The bar under the board: the buttons that wind a replay, and its timeline."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSignalBlocker, Qt
from PySide6.QtGui import QKeySequence, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from mdapp.app.modes.replay import ink
from mdapp.app.modes.replay.projector import Projector
from mdapp.app.modes.replay.story import Story
from mdapp.app.modes.replay.timeline import Timeline
from mdapp.ui.i18n.text import translate
from mdapp.ui.input.keyboard import key_name
from mdapp.ui.style import art, theme
from mdapp.ui.widgets.basic import STRETCH, Button, Label, column, plain_tip, row, scale_of
from mdapp.ui.widgets.flow import FlowLayout

Key = Qt.Key


class SignButton(Button):
    """Shows a sign, and has its words as its name and tooltip."""

    def __init__(self, sign: str, words: str, key: Key, act: Callable[[], object], role: str = "") -> None:
        super().__init__("", act, role)
        self._key = key_name(key)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.show_sign(sign, words)

    def show_sign(self, sign: str, words: str) -> None:
        self._sign = sign
        self.setAccessibleName(words)
        self.setToolTip(plain_tip(f"{words} ({self._key})"))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        tint = theme.NIGHT if self.property("role") == "primary" else theme.TEXT
        area = ink.square(QRectF(self.rect()).center() + QPointF(0, self.isDown()), 12 * scale_of(self))
        with QPainter(self) as painter:
            painter.setRenderHints(art.SMOOTH)
            art.fit(painter, f"replay/{self._sign}", area, tint)


class Controls(QFrame):
    def __init__(self, story: Story, projector: Projector) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._story, self._projector = story, projector
        self._where = Label(role="muted", centred=True, wrap=False)
        self._play = SignButton("play", "", Key.Key_Space, projector.toggle, "primary")
        back = SignButton("back", translate("Replay", "Previous turn"), Key.Key_Left, projector.previous_turn)
        on = SignButton("on", translate("Replay", "Next turn"), Key.Key_Right, projector.next_turn)
        self.timeline = Timeline(story)
        self.timeline.setAccessibleDescription(keys_in_words())
        self.timeline.valueChanged.connect(projector.seek)
        self.timeline.confirmed.connect(projector.toggle)
        buttons = column(STRETCH, row(back, self._play, on, spacing=4), self._where, STRETCH, spacing=3)
        line = FlowLayout(buttons, self.timeline).growing(1, 120)
        line.setContentsMargins(9, 4, 4, 4)
        self.setLayout(line)
        projector.moved.connect(self._follow)

    def take_keys(self, page: QWidget) -> None:
        """The keys that step work wherever on the page the focus is."""
        projector = self._projector
        for key, act in {
            Key.Key_Left: projector.previous_turn,
            Key.Key_Right: projector.next_turn,
            Key.Key_Up: projector.previous_move,
            Key.Key_Down: projector.next_move,
            Key.Key_PageUp: projector.previous_highlight,
            Key.Key_PageDown: projector.next_highlight,
            Key.Key_Home: partial(projector.seek, 0),
            Key.Key_End: partial(projector.seek, self._story.length),
        }.items():
            shortcut = QShortcut(QKeySequence(key), page)
            shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            shortcut.activated.connect(act)

    def _follow(self) -> None:
        count = self._projector.count
        with QSignalBlocker(self.timeline):
            self.timeline.setValue(count)
        self._where.setText(self._story.whereabouts(count))
        if self._projector.is_running:
            self._play.show_sign("pause", translate("Replay", "Pause"))
        else:
            self._play.show_sign("play", translate("Replay", "Play"))


def keys_in_words() -> str:
    return translate(
        "Replay",
        "Space plays and pauses. Left and Right step by a turn, Up and Down by a single move, and Page Up "
        "and Page Down go from mark to mark.",
    )

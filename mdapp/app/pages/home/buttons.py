"""The buttons round the game boxes on the main menu."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from mdapp.core.game import Game
from mdapp.core.seats import Seats
from mdapp.storage.records import RecordHeader
from mdapp.ui.i18n.punctuation import join_sentences
from mdapp.ui.i18n.text import display_name, join_list, tr_phrase, translate
from mdapp.ui.preferences import Preferences
from mdapp.ui.style import art, skin, theme
from mdapp.ui.widgets.avatars import paint_avatar
from mdapp.ui.widgets.button import Button, RoundButton
from mdapp.ui.widgets.controls import ProgressBar
from mdapp.ui.widgets.flow import FlowLayout
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import column

# In units.
AVATAR_SIZE, AVATARS_WIDTH = 42, 172
TAG_SIDES, TAG_ENDS = 60, 26  # round the words of a label, both together
TAG_OVERLAP = 8  # by which a label covers the foot of its picture

Callback = Callable[[], object]


class LandmarkButton(Button):
    """A thing that stands in the meadow, with its name on a sign at its foot and any note pinned above."""

    def __init__(self, picture: str, name: str, act: Callback, note: str = "") -> None:
        self._note, self._size = note, QSize(0, 0)
        super().__init__(name, act, "card", picture)
        self.set_note(note)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def set_note(self, note: str) -> None:
        self._note = note
        self.setAccessibleDescription(note)
        self.update()

    def set_size(self, width: int, picture_height: int) -> None:
        self._size = QSize(width, picture_height + self._tag_size(self.plain_text, "name").height())
        self.updateGeometry()

    def least_width(self) -> int:
        return max(
            self._tag_size(self.plain_text, "name").width(), self._tag_size(self._note, "quip").width()
        )

    def sizeHint(self) -> QSize:
        return self._size

    def minimumSizeHint(self) -> QSize:
        return self._size

    def paint_face(self, painter: QPainter) -> None:
        top = 0 if self.underMouse() else theme.px(TAG_OVERLAP)
        art.paint_cached(painter, self.picture, QRectF(0, top, self.width(), self._sign().top()))
        skin.SCROLL.paint(painter, self._sign(), is_hovered=self.underMouse())

    def paint_content(self, painter: QPainter) -> None:
        painter.setPen(self.palette().color(theme.TEXT_ROLE))
        painter.drawText(self._sign(), Qt.AlignmentFlag.AlignCenter, self.plain_text)
        if self._note:
            note = QRect(QPoint(), self._tag_size(self._note, "quip") - QSize(theme.px(20), theme.px(10)))
            note.moveCenter(self._sign().center())
            note.moveBottom(self._sign().top() + theme.px(TAG_OVERLAP))
            skin.PLANK.paint(painter, note)
            painter.setPen(skin.PLANK.ink.text)
            painter.setFont(theme.text_font("quip"))
            painter.drawText(note.translated(0, -theme.px(2)), Qt.AlignmentFlag.AlignCenter, self._note)

    def _sign(self) -> QRect:
        return self.rect().adjusted(0, self.height() - self._tag_size(self.plain_text, "name").height(), 0, 0)

    def _tag_size(self, text: str, role: theme.TextRole) -> QSize:
        words = QFontMetrics(theme.text_font(role)).size(0, text)
        return words + QSize(theme.px(TAG_SIDES), theme.px(TAG_ENDS))


class ContinueButton(Button):
    """A sign with the players of a game that waits. A large or damaged file has no `header`, and so none."""

    def __init__(self, game: Game, header: RecordHeader | None, act: Callback, *, is_over: bool) -> None:
        super().__init__("", act)
        word = translate("Home", "See who won") if is_over else translate("Home", "Continue")
        words = column(Label(word, "name", centred=True, wrap=False), spacing=0)
        top = FlowLayout(*([_avatar_row(header.seats)] if header else []), words, spacing=6)
        inside = column(top, spacing=2, margin=(16, 9, 16, 12) if header else 18)
        self.setLayout(inside)
        #: Goes on with a saved game. The blank is its title.
        self.setAccessibleName(translate("Home", "Continue {game}").format(game=tr_phrase(game.title)))
        if header:
            names = join_list(display_name(seat, 12) for seat in header.seats)
            inside.addWidget(Label(names, "bubble", centred=True))
            self.setAccessibleDescription(join_sentences(names, word) if is_over else names)
            if header.metadata.percent_done and not is_over:
                #: A bar that shows how far a saved game has got.
                name = translate("Home", "Game progress")
                words.addWidget(ProgressBar(name, header.metadata.percent_done))
        for part in self.findChildren(QWidget):
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)


class SoundSwitch(RoundButton):
    """Switches the music or the voice. Its picture is crossed out while that is off, or muted."""

    is_switch = True

    def __init__(self, preferences: Preferences, key: str, picture: str, name: str) -> None:
        super().__init__(picture, name, lambda: preferences.set_sound_option(key, not self._is_on))
        self._preferences, self._key, self._picture_when_on = preferences, key, picture
        self.setCheckable(True)
        preferences.changed.connect(self._sync_with_settings)
        self._sync_with_settings()

    @property
    def _is_on(self) -> bool:
        return getattr(self._preferences.current, self._key) and not self._preferences.current.muted

    def _sync_with_settings(self) -> None:
        self.setChecked(self._is_on)
        self.set_picture(self._picture_when_on if self._is_on else f"{self._picture_when_on}_off")


def _avatar_row(seats: Seats) -> Illustration:
    """Return the players' avatars side by side. Many overlap, but never so far as to hide a face."""
    step = min(AVATAR_SIZE, (AVATARS_WIDTH - AVATAR_SIZE) // max(1, len(seats) - 1))

    def draw(painter: QPainter) -> None:
        for index, seat in reversed(list(enumerate(seats))):
            paint_avatar(painter, seat, QRectF(index * step, 0, AVATAR_SIZE, AVATAR_SIZE))

    return Illustration(AVATAR_SIZE + step * (len(seats) - 1), AVATAR_SIZE, draw)

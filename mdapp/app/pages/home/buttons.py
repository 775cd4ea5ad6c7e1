"""The buttons round the game boxes on the main menu."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from mdapp.core.game import Game
from mdapp.core.seats import Seats
from mdapp.storage.records import RecordHeader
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
TAG_SIDES, TAG_ENDS = 36, 20  # round the words of a label, both together
TAG_OVERLAP = 8  # by which a label covers the foot of its picture

Callback = Callable[[], object]


class LandmarkButton(Button):
    """A thing that stands in the landscape, with its name and any note on a parchment label at its foot."""

    def __init__(
        self, picture: str, name: str, act: Callback, note: str = "", role: theme.TextRole = "heading"
    ) -> None:
        self._note, self._text_role, self._picture_size = note, role, 0
        super().__init__(name, act, "card", picture)
        self.setAccessibleDescription(note)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def set_picture_size(self, pixels: int) -> None:
        self._picture_size = pixels
        self.updateGeometry()

    def restyle(self) -> None:
        super().restyle()
        self.setFont(theme.text_font(self._text_role))
        self._note_font = theme.text_font("quip")

    def sizeHint(self) -> QSize:
        tag = self._tag_size()
        return QSize(max(tag.width(), self._picture_size), tag.height() + self._picture_size)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paint_face(self, painter: QPainter) -> None:
        size, top = self._picture_size, 0 if self.underMouse() else theme.px(TAG_OVERLAP)
        art.paint_cached(painter, self.picture, QRectF((self.width() - size) // 2, top, size, size))
        skin.TAG.paint(painter, self.rect().adjusted(0, size, 0, 0), is_hovered=self.underMouse())

    def paint_content(self, painter: QPainter) -> None:
        room = self.rect().adjusted(0, self._picture_size + theme.px(8), 0, -theme.px(TAG_ENDS - 8))
        painter.setPen(self.palette().color(theme.TEXT_ROLE))
        painter.drawText(room, Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop, self.plain_text)
        painter.setPen(self.palette().color(theme.ACCENT_ROLE))
        painter.setFont(self._note_font)
        painter.drawText(room, Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom, self._note)

    def _tag_size(self) -> QSize:
        name = self.fontMetrics().size(0, self.plain_text)
        note = QFontMetrics(self._note_font).size(0, self._note) if self._note else QSize(0, 0)
        words = QSize(max(name.width(), note.width()), name.height() + note.height())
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
        self.setAccessibleName(translate("Home", "Continue {game}").format(game=tr_phrase(game.title)))
        if header:
            names = join_list(display_name(seat, 12) for seat in header.seats)
            inside.addWidget(Label(names, "bubble", centred=True))
            self.setAccessibleDescription(f"{names}. {word}" if is_over else names)
            if header.metadata.percent_done and not is_over:
                name = translate("Home", "How far the leader has come")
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

"""The buttons round the game boxes on the home page, each with a picture and a word."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QBoxLayout, QSizePolicy

from mdapp.core.game import Game
from mdapp.games.catalogue import GAMES
from mdapp.storage.night import Night
from mdapp.storage.records import RecordHeader
from mdapp.ui.i18n.text import display_name, join_list, night_progress_text, tr_phrase, translate
from mdapp.ui.preferences import Preferences
from mdapp.ui.style import art
from mdapp.ui.widgets.avatars import avatar_stack
from mdapp.ui.widgets.controls import ProgressBar
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import ElidedLabel, Label
from mdapp.ui.widgets.tile import Tile

ICON_SIZE, SMALL_ICON_SIZE = 52, 40

Callback = Callable[[], object]
Direction = QBoxLayout.Direction


class HomeMenuButton(Tile):
    def __init__(self, picture: str, word: str, act: Callback) -> None:
        self._picture = Illustration.of(picture, ICON_SIZE, ICON_SIZE)
        name = Label(word, "strong", centred=True, wrap=False)
        super().__init__(self._picture, name, act=act, role="", across=True)
        self._inside.setAlignment(self._picture, Qt.AlignmentFlag.AlignCenter)

    def set_narrow(self, is_narrow: bool) -> None:
        """Put the picture above the word or beside it. Narrow buttons all fit in one row."""
        self._inside.setDirection(Direction.TopToBottom if is_narrow else Direction.LeftToRight)
        self._inside.setSpacing(0 if is_narrow else 8)
        self._inside.setContentsMargins(8, 4, 8 if is_narrow else 14, 4)
        self.updateGeometry()


def game_night_button(night: Night, act: Callback) -> Tile:
    title = translate("Night", "Game night")
    if not (night.has_only_known_games(GAMES) and night.next_game):
        return HomeMenuButton("home/night", title, act)
    return Tile(
        Illustration.of("home/night", ICON_SIZE, ICON_SIZE),
        Label(title, "strong"),
        ElidedLabel(join_list(display_name(seat, 12) for seat in night.seats), "muted"),
        Label(night_progress_text(len(night.points) + 1, len(night.games)), "quip"),
        act=act,
        width=250,
        role="",
        across=True,
    )


def continue_button(game: Game, header: RecordHeader | None, act: Callback) -> Tile:
    """Build a game's Continue button. A large or damaged file has no `header`, and so shows no details."""
    if header is None:
        picture = Illustration.of("home/history", 44, 44)
        word = Label(translate("Home", "Continue"), "strong")
        tile = Tile(picture, word, act=act, role="primary", across=True)
    else:
        people = [seat for seat in header.seats if seat.is_person] or header.seats
        how_far = translate("Home", "Continue at move {number}").format(number=header.move_count + 1)
        names = ElidedLabel(join_list(display_name(seat, 12) for seat in header.seats), "")
        bar = ProgressBar(value=header.metadata.percent_done or 0)
        bar.setAccessibleName(translate("Home", "How far the leader has come"))
        avatars = avatar_stack(people[:3], 44)
        tile = Tile(avatars, Label(how_far, "strong"), names, bar, act=act, role="primary", across=True)
        bar.setHidden(header.metadata.percent_done is None)
        tile.setAccessibleDescription(f"{names.text()}. {how_far}")
    tile.setAccessibleName(translate("Home", "Continue {game}").format(game=tr_phrase(game.title)))
    return tile


class SoundToggleButton(Tile):
    """Switches the music or the voice. Its picture is crossed out while that is off, or muted."""

    is_switch = True

    def __init__(self, preferences: Preferences, key: str, picture: str, word: str) -> None:
        self._preferences, self._key, self._picture = preferences, key, picture
        super().__init__(
            Illustration(SMALL_ICON_SIZE, SMALL_ICON_SIZE, self._paint_icon),
            Label(word, "strong", wrap=False),
            act=lambda: preferences.set_sound_option(key, not self._is_on),
            width=156,  # the same for both, so that the title between them is in the middle
            role="",
            across=True,
        )
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setCheckable(True)
        preferences.changed.connect(self._sync_with_settings)
        self._sync_with_settings()

    @property
    def _is_on(self) -> bool:
        return getattr(self._preferences.current, self._key) and not self._preferences.current.muted

    def _sync_with_settings(self) -> None:
        self.setChecked(self._is_on)

    def _paint_icon(self, painter: QPainter) -> None:
        picture = self._picture if self.isChecked() else f"{self._picture}_off"
        art.paint_cached(painter, picture, QRectF(0, 0, SMALL_ICON_SIZE, SMALL_ICON_SIZE))

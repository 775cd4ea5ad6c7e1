"""The buttons round the boxes: a picture and a word each."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QBoxLayout, QProgressBar, QSizePolicy

from mdapp.core.game import Game
from mdapp.games.catalogue import GAMES
from mdapp.storage.night import Night
from mdapp.storage.records import Heading
from mdapp.ui.i18n.text import listed, name_of, night_stage, say, translate
from mdapp.ui.preferences import Preferences
from mdapp.ui.style import art
from mdapp.ui.widgets.basic import Illustration, Label, NameLabel
from mdapp.ui.widgets.tile import Tile
from mdapp.ui.widgets.tokens import huddle

PICTURE, SMALL = 52, 40

Act = Callable[[], object]
Direction = QBoxLayout.Direction


class Door(Tile):
    def __init__(self, picture: str, word: str, act: Act) -> None:
        self._picture = Illustration.of(picture, PICTURE, PICTURE)
        name = Label(word, "strong", centred=True, wrap=False)
        super().__init__(self._picture, name, act=act, role="door", across=True)
        self._inside.setAlignment(self._picture, Qt.AlignmentFlag.AlignCenter)

    def set_narrow(self, is_narrow: bool) -> None:
        """With the picture above the word, all the doors fit in one row."""
        self._inside.setDirection(Direction.TopToBottom if is_narrow else Direction.LeftToRight)
        self._inside.setSpacing(0 if is_narrow else 8)
        self._inside.setContentsMargins(8, 4, 8 if is_narrow else 14, 4)
        self.updateGeometry()


def night_door(night: Night, act: Act) -> Tile:
    title = translate("Night", "Game night")
    if not (night.is_of(GAMES) and night.next_game):
        return Door("home/night", title, act)
    return Tile(
        Illustration.of("home/night", PICTURE, PICTURE),
        Label(title, "strong"),
        NameLabel(listed(name_of(seat, 12) for seat in night.seats), "muted"),
        Label(night_stage(len(night.points) + 1, len(night.games)), "quip"),
        act=act,
        width=250,
        role="door",
        across=True,
    )


def waiting_game(game: Game, heading: Heading | None, act: Act) -> Tile:
    """Without a `heading`, the file is large or damaged, and only opening it will tell more."""
    word = translate("Home", "Continue")
    if heading is None:
        tile = Tile(
            Illustration.of("home/history", 44, 44),
            Label(word, "strong"),
            act=act,
            role="primary",
            across=True,
        )
    else:
        people = [seat for seat in heading.seats if seat.is_person] or heading.seats
        how_far = translate("Home", "Continue at move {number}").format(number=heading.length + 1)
        names = NameLabel(listed(name_of(seat, 12) for seat in heading.seats), "")
        bar = QProgressBar(textVisible=False, value=heading.notes.percent_done or 0)
        bar.setAccessibleName(translate("Home", "How far the leader has come"))
        tile = Tile(
            huddle(people[:3], 44), Label(how_far, "strong"), names, bar, act=act, role="primary", across=True
        )
        bar.setHidden(heading.notes.percent_done is None)
        tile.setAccessibleDescription(f"{names.text()}. {how_far}")
    tile.setAccessibleName(translate("Home", "Continue {game}").format(game=say(game.title)))
    return tile


class SoundDoor(Tile):
    """Switches a sound. Its picture is crossed out while that is off, or muted."""

    def __init__(self, preferences: Preferences, key: str, picture: str, word: str) -> None:
        self._preferences, self._key, self._picture = preferences, key, picture
        super().__init__(
            Illustration(SMALL, SMALL, self._paint),
            Label(word, "strong", wrap=False),
            act=lambda: preferences.switch_sound(key, not self._is_on),
            width=156,  # the same for both, so that the title between them is in the middle
            role="door",
            across=True,
        )
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.setCheckable(True)
        preferences.changed.connect(self._follow)
        self._follow()

    @property
    def _is_on(self) -> bool:
        return getattr(self._preferences.now, self._key) and not self._preferences.now.muted

    def _follow(self) -> None:
        self.setChecked(self._is_on)

    def _paint(self, painter: QPainter) -> None:
        art.stamp(painter, self._picture + ("" if self.isChecked() else "_off"), QRectF(0, 0, SMALL, SMALL))

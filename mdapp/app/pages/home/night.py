"""The tent of game night on the main menu, which greets the reigning champion."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from mdapp.app.pages.home.buttons import Callback, LandmarkButton
from mdapp.games.catalogue import GAMES
from mdapp.storage.household.nights import Nights
from mdapp.ui.i18n.text import display_name, join_list, night_progress_text, translate
from mdapp.ui.style import art
from mdapp.ui.widgets.avatars import paint_avatar
from mdapp.ui.widgets.label import escape_tooltip

NAME_LENGTH = 12
FACE_SHARE = 0.44  # of the picture's height


class NightLandmark(LandmarkButton):
    """The champions sit crowned beside the tent. Its note greets them, unless a night is under way."""

    def __init__(self, nights: Nights, act: Callback) -> None:
        night, champions = nights.latest, nights.reigning_champions
        self._champions, names = champions[:2], [display_name(seat, NAME_LENGTH) for seat in champions]
        if len(names) == 1:
            greeting = translate("Night", "Hello, {name},\nour champion!").format(name=names[0])
        else:
            #: Greets the winners of the last game night.
            greeting = translate("Night", "Hello,\nchampions!") if names else ""
        note = greeting
        if night.has_only_known_games(GAMES) and night.planned:
            note = night_progress_text(len(night.played) + 1, len(night.games))
        elif night.has_only_known_games(GAMES) and night.awaits_finale:
            #: The game night is over, and its prizes are waiting.
            note = translate("Night", "Prize time!")
        #: An evening of several games with one champion.
        super().__init__("home/night", translate("Night", "Game night"), act, note)
        if names:
            #: The names are those of its winners.
            winners = translate("Night", "Last game night: {names}").format(names=join_list(names))
            self.setAccessibleDescription(f"{note}\n{winners}")
            self.setToolTip(escape_tooltip(winners))

    def paint_face(self, painter: QPainter) -> None:
        super().paint_face(painter)
        side = round(FACE_SHARE * self._sign().top())
        for left, champion in zip((self.width() - side, 0), self._champions, strict=False):
            face = QRectF(left, side // 2, side, side)
            paint_avatar(painter, champion, face)
            art.paint_cached(
                painter, "ending/crown", QRectF(left + side // 6, 0, 2 * side // 3, 2 * side // 3)
            )

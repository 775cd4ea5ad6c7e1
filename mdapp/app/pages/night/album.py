"""The album of finished game nights, with a spread for each. It is drawn from what the nights hold."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from mdapp.app import routes
from mdapp.app.pages.night.parts import champions_text, points_text, result_text
from mdapp.app.services import AppServices
from mdapp.app.widgets.banner import Banner
from mdapp.app.widgets.figure import FEET, METALS, WINNER
from mdapp.app.widgets.group_photo import FRAME, paint_corners, paint_group, paint_standee
from mdapp.app.widgets.page import BackdropPage
from mdapp.app.widgets.pictures import ExpandingPicture, square_in
from mdapp.core.seats import Seat
from mdapp.games.catalogue import GAMES
from mdapp.storage.night import Night, NightGame
from mdapp.storage.night_prizes import Prize, prizes_of
from mdapp.ui.i18n.dates import day_text
from mdapp.ui.i18n.punctuation import join_sentences, numbered
from mdapp.ui.i18n.text import tr_phrase, translate, whole_name
from mdapp.ui.speech.narrator import SpeechKind
from mdapp.ui.style import art, skin, theme
from mdapp.ui.style.backdrop import AsyncBackdrop
from mdapp.ui.widgets.avatars import avatar_widget
from mdapp.ui.widgets.book import OpenBook
from mdapp.ui.widgets.button import Button, RoundButton
from mdapp.ui.widgets.flow import FlowLayout
from mdapp.ui.widgets.heading import Heading
from mdapp.ui.widgets.label import ElidedLabel, Label, escape_tooltip
from mdapp.ui.widgets.layout import STRETCH, clear_layout, column, row
from mdapp.ui.widgets.panel import Panel, container

PORTRAIT_HEIGHT, PHOTO_HEIGHT, SMALL_PHOTO_HEIGHT = 130, 80, 56  # units, at least
MOST_LARGE_PHOTOS = 3  # with more, there are two in a row


class GameNightAlbumPage(BackdropPage):
    def __init__(self, services: AppServices, route: routes.NightAlbum) -> None:
        super().__init__(services)
        self._album, self._spread = services.household.nights.album, route.spread
        self._left, self._right, self._summary = column(spacing=6), column(spacing=8), ""
        self._count = Banner("", "strong", skin.TAG)
        self._newer = RoundButton("frame/back", translate("History", "Newer"), partial(self._turn, -1))
        self._older = RoundButton("frame/next", translate("History", "Older"), partial(self._turn, 1))
        pager = container(row(self._newer, self._count, self._older))
        self.book = OpenBook(self._left, self._right)
        header = self.build_header(translate("Night", "Our game nights"), pager)
        content = column(header, self.book, spacing=6, margin=self.MARGIN)
        content.setStretch(1, 1)
        self.setLayout(content)
        pager.setHidden(len(self._album) < 2)
        self.book.body.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that keys can scroll it
        #: The book of past game nights.
        self.book.body.setAccessibleName(translate("Night", "Album"))
        self.setFocusProxy(self._older if route.spread < len(self._album) - 1 else self.book.body)
        self._show_spread()

    @property
    def route(self) -> routes.NightAlbum:
        return routes.NightAlbum(self._spread)

    def on_enter(self) -> None:
        self.services.narrator.announce(self._summary)

    def _turn(self, spreads: int) -> None:
        self._spread += spreads
        self._show_spread()
        if not (self._older if spreads > 0 else self._newer).isEnabled():
            (self._newer if spreads > 0 else self._older).setFocus()
        self.services.sound.play("card", 0.5)
        self.services.narrator.announce(self._summary, kind=SpeechKind.ANSWER)

    def _show_spread(self) -> None:
        count = len(self._album)
        self._spread = max(0, min(self._spread, count - 1))
        clear_layout(self._left)
        clear_layout(self._right)
        if self._album:
            self._show_night(self.services.household.nights.find(self._album[self._spread]))
        else:
            self._show_invitation()
        self._count.setText(
            translate("History", "{number} of {count}").format(number=self._spread + 1, count=count)
        )
        self._newer.setEnabled(self._spread > 0)
        self._older.setEnabled(self._spread < count - 1)
        self.book.body.verticalScrollBar().setValue(0)

    def _show_invitation(self) -> None:
        self._summary = translate("Night", "Finish a game night, and you'll find it here.")
        play = Button(translate("Night", "Game night"), self.link(routes.Go.BACK), "primary")
        self._left.addWidget(ExpandingPicture(PORTRAIT_HEIGHT, _paint_tent))
        self._right.addLayout(
            column(STRETCH, Label(self._summary, "title", centred=True), FlowLayout(play), STRETCH)
        )
        self.setFocusProxy(play)

    def _show_night(self, night: Night) -> None:
        day = day_text(night.day) if night.day else translate("Night", "Game night")
        self._summary = join_sentences(day, champions_text(night))
        self._left.addWidget(Heading(day, "chapter"))
        self._left.addWidget(Panel(column(_build_portrait(night.leaders)), FRAME), 1)
        self._left.addWidget(Label(champions_text(night), "prompt", centred=True))
        for prize in reversed(prizes_of(night, GAMES)):
            self._left.addLayout(_player_line(prize))
        games = [game for game in night.played if game.game in GAMES]
        abreast = 1 if len(games) <= MOST_LARGE_PHOTOS else 2
        height = PHOTO_HEIGHT if abreast == 1 else SMALL_PHOTO_HEIGHT
        places = [_build_photo(night, game, at % 2, height) for at, game in enumerate(games)]
        # Sprigs fill the page, so that no photo is stretched.
        spare = max(2 - len(places), len(places) % abreast)
        places += [ExpandingPicture(height, _paint_sprig) for _ in range(spare)]
        for start in range(0, len(places), abreast):
            line = row(spacing=8)
            for place in places[start : start + abreast]:
                place.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.MinimumExpanding)
                line.addWidget(place, 1)
            self._right.addLayout(line, 1)


def _build_portrait(champions: Sequence[Seat]) -> QWidget:
    """Build the picture of the champions on the stage."""

    def draw(painter: QPainter, area: QRectF) -> None:
        scenery.paint_covering(painter, "ending/stage", area, QColor(theme.PANEL))
        step = min(area.height(), area.width() / (len(champions) + 0.4))
        scale = min(0.94 * area.height() / (FEET - WINNER.top()), 1.25 * step / WINNER.width())
        for at, seat in enumerate(champions):
            feet = QPointF(area.center().x() + (at - (len(champions) - 1) / 2) * step, 0.95 * area.height())
            paint_standee(painter, seat, feet, scale, METALS[0], is_crowned=True)
        paint_corners(painter, area)

    picture = ExpandingPicture(PORTRAIT_HEIGHT, draw)
    scenery = AsyncBackdrop(picture)
    return picture


def _build_photo(night: Night, game: NightGame, side: int, height: int) -> QWidget:
    """Build the picture of a game's ending, with its players in the colours that they had."""
    kind, results = GAMES[game.game], game.results.items()
    seats = [night.players[key].seat.model_copy(update={"colour": result.colour}) for key, result in results]
    winners = [at for at, (_, result) in enumerate(results) if result.has_won]

    def draw(painter: QPainter, area: QRectF) -> None:
        scene = kind.album_art[side] if kind.album_art else kind.cover_art
        scenery.paint_covering(painter, scene, area, QColor(theme.PANEL))
        paint_group(painter, area, side, seats, winners, is_crowned=True)
        paint_corners(painter, area)

    picture = ExpandingPicture(height, draw)
    scenery = AsyncBackdrop(picture)
    result, title = (
        ElidedLabel(result_text(night, game), "name"),
        ElidedLabel(tr_phrase(kind.title), "quip"),
    )
    inside = column(picture, column(result, title, spacing=0, margin=(6, 0, 6, 4)), spacing=3)
    inside.setStretch(0, 1)
    return Panel(inside, FRAME)


def _player_line(prize: Prize) -> QLayout:
    title = ElidedLabel(tr_phrase(prize.title), "quip")
    title.setToolTip(escape_tooltip(join_sentences(title.text(), tr_phrase(prize.deed))))
    name = ElidedLabel(numbered(prize.place, whole_name(prize.player)), "name")
    points = Label(points_text(prize.points), "strong", wrap=False)
    line = row(avatar_widget(prize.player, 40), name, title, points, spacing=8, margin=(6, 0, 6, 0))
    line.setStretch(1, 2)
    line.setStretch(2, 3)
    return line


def _paint_tent(painter: QPainter, area: QRectF) -> None:
    art.paint_cached(painter, "home/night", square_in(area, 0.9))


def _paint_sprig(painter: QPainter, area: QRectF) -> None:
    art.paint_cached(painter, "album/sprig", square_in(area, 0.8))

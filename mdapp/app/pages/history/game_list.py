"""The album of games, which lies open at a few snapshots."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from mdapp.app import routes
from mdapp.app.pages.history.snapshot import PHOTO_HEIGHT, Snapshot
from mdapp.app.widgets import dialogs
from mdapp.app.widgets.banner import Banner
from mdapp.app.widgets.page import BackdropPage
from mdapp.app.widgets.pictures import ExpandingPicture, square_in
from mdapp.storage.library import Entry
from mdapp.ui.i18n.text import translate, write_error_text
from mdapp.ui.style import art, skin, theme
from mdapp.ui.widgets.book import OpenBook
from mdapp.ui.widgets.button import Button, RoundButton
from mdapp.ui.widgets.flow import FlowLayout
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import STRETCH, clear_layout, column, row
from mdapp.ui.widgets.panel import container

PER_SPREAD = 4  # two on each page
SCENE_SIDES = (0, 1, 1, 0)  # by place, so that neighbours differ


class SavedGameList(OpenBook):
    def __init__(self, page: BackdropPage, first: int) -> None:
        self._left, self._right = column(spacing=12), column(spacing=12)
        super().__init__(self._left, self._right)
        self._page, self.first_index = page, first
        self._unread: list[Snapshot] = []
        self._count = Banner("", "strong", skin.TAG)
        #: Turns to the newer games.
        self._newer = RoundButton("frame/back", translate("History", "Newer"), partial(self._turn, -1))
        #: Turns to the older games.
        self._older = RoundButton("frame/next", translate("History", "Older"), partial(self._turn, 1))
        self.pager = container(row(self._newer, self._count, self._older))
        self.pager.setParent(page)
        self._turn(0)

    @property
    def is_loading(self) -> bool:
        return bool(self._unread)

    def stop_loading(self) -> None:
        for snapshot in self._unread:
            snapshot.stop_loading()
        self._unread = []

    def _turn(self, pages: int) -> None:
        library = self._page.services.library
        entries = library.unfinished() + library.finished()
        last_spread = (len(entries) - 1) // PER_SPREAD * PER_SPREAD
        first = self.first_index = max(0, min(self.first_index + pages * PER_SPREAD, last_spread))
        self.stop_loading()
        clear_layout(self._left)
        clear_layout(self._right)
        shown = entries[first : first + PER_SPREAD]
        self._unread = [
            Snapshot(self._page, entry, _scene_side(shown, place), partial(self._delete_game, entry))
            for place, entry in enumerate(shown)
        ]
        self.setFocusProxy(self._mount_snapshots() if shown else self._show_invitation())
        #: Which page of how many.
        words = translate("History", "{number} of {count}")
        self._count.setText(words.format(number=first // PER_SPREAD + 1, count=last_spread // PER_SPREAD + 1))
        self.pager.setHidden(len(entries) <= PER_SPREAD)
        self._newer.setEnabled(first > 0)
        self._older.setEnabled(first < last_spread)
        self._load_next()

    def _mount_snapshots(self) -> QWidget:
        """Fill the pages with the snapshots and then with empty mounts, and return the first."""
        mounts = [ExpandingPicture(PHOTO_HEIGHT, _paint_mount) for _ in range(PER_SPREAD - len(self._unread))]
        places = [*self._unread, *mounts]
        for page, place in zip((self._left, self._left, self._right, self._right), places, strict=True):
            page.addWidget(place, 1)
        return places[0]

    def _show_invitation(self) -> QWidget:
        words = translate("History", "No games yet. Play one, and you'll find it here.")
        pick = Button(translate("History", "Pick a game"), self._page.link(routes.Home()), "primary")
        self._left.addWidget(ExpandingPicture(PHOTO_HEIGHT, _paint_family))
        invitation = column(STRETCH, Label(words, "title", centred=True), FlowLayout(pick), STRETCH)
        self._right.addLayout(invitation)
        return pick

    def _load_next(self) -> None:
        """Load one snapshot at a time, so that the window responds while the pictures are drawn."""
        if self._unread:
            self._unread[0].loaded.connect(self._on_loaded)
            self._unread[0].load_in_background()

    def _on_loaded(self) -> None:
        del self._unread[0]
        self._load_next()

    def _delete_game(self, entry: Entry) -> None:
        try:
            self._page.services.library.delete(entry.path)
        except OSError as error:
            words = translate("History", "The game couldn't be deleted: {cause}.")
            dialogs.show_message(self._page, words.format(cause=write_error_text(error)))
        else:
            self._page.services.household_model.sync(lambda each: each.games.remove([entry.path.name]))
            self._turn(0)
            self.setFocus()


def _scene_side(shown: Sequence[Entry], place: int) -> int:
    """Return which of its game's two scenes an entry gets, so that those of one game take turns."""
    places = [index for index, each in enumerate(shown) if each.game == shown[place].game]
    return (SCENE_SIDES[places[0]] + places.index(place)) % 2


def _paint_mount(painter: QPainter, area: QRectF) -> None:
    """Paint the four corners that wait for a snapshot."""
    size, inset = theme.px(36), theme.px(28)
    art.paint_cached(painter, "album/sprig", square_in(area, 0.7))
    painter.translate(area.center())
    corner = QRectF(inset - area.width() // 2, inset - area.height() // 2, size, size)
    for flip in ((1, 1), (-1, 1), (1, -1), (-1, 1)):
        painter.scale(*flip)
        painter.drawPixmap(
            corner.topLeft(), art.pixmap("frame/mount", corner.size(), painter.device().devicePixelRatioF())
        )


def _paint_family(painter: QPainter, area: QRectF) -> None:
    art.paint_cached(painter, "home/cottage", square_in(area, 0.9))

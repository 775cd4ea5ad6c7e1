"""The list of games, a few at a time, each with a picture of its table."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import QDateTime, QLocale, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPixmap
from PySide6.QtWidgets import QFrame, QWidget

from mdapp.app import routes
from mdapp.app.pages.history.grid import Grid
from mdapp.app.widgets import dialogs
from mdapp.app.widgets.page import SkyPage
from mdapp.core.match import Match
from mdapp.games.catalogue import GAMES, ui_of
from mdapp.storage.files import BadFileError
from mdapp.storage.library import Entry
from mdapp.storage.records import DamagedTailError, format_record
from mdapp.ui.background.record_reader import RecordReader
from mdapp.ui.i18n.text import failure, listed, name_of, say, translate, winners_in_words
from mdapp.ui.scene.scene import BOARD
from mdapp.ui.services import Services
from mdapp.ui.style import art
from mdapp.ui.style.raster_queue import raster_queue
from mdapp.ui.table.prompt import Offer
from mdapp.ui.widgets.basic import (
    STRETCH,
    Button,
    Illustration,
    Label,
    NameLabel,
    column,
    frame,
    row,
    scale_of,
)
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.tokens import huddle

PER_PAGE = 9
PICTURE = QRectF(0, 0, 164, 110)


def glance(match: Match, services: Services, density: float) -> tuple[QPixmap, str]:
    """The table as everybody sees it, and how the game stands."""
    scene = ui_of(match.game).scene(match.seats, services, match.view())
    with raster_queue().at_once():
        scene.frame(BOARD, density * PICTURE.width() / BOARD.width())
        scene.show(match.view())
    picture = art.rasterise(PICTURE, density, lambda painter: scene.render(painter, PICTURE, BOARD))
    scene.dismantle()
    scene.deleteLater()
    if match.to_move is not None:
        return picture, translate("History", "{name} is to move").format(
            name=name_of(match.seats[match.to_move])
        )
    if len(match.seats) == 1:
        return picture, translate("History", "Played alone")
    return picture, winners_in_words([match.seats[seat] for seat in match.winners])


class GameCard(QFrame):
    """Starts with what the file's name tells; `read` adds the rest."""

    def __init__(self, page: SkyPage, entry: Entry, delete: Button) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._page, self._entry = page, entry
        self._picture = QPixmap()
        self._frame = Illustration(round(PICTURE.width()), round(PICTURE.height()), self._paint)
        self._delete = delete
        delete.setParent(self)
        delete.hide()  # until the game has been read
        self._buttons = FlowLayout(align=Align.AlignJustify, spacing=6)
        when = QLocale.system().toString(
            QDateTime.fromSecsSinceEpoch(int(entry.modified)), QLocale.FormatType.ShortFormat
        )
        self._words = column(
            Label(say(GAMES[entry.game].title), "heading"), Label(when, "muted"), STRETCH, spacing=3
        )
        top = row(self._frame, self._words)
        top.setStretch(1, 1)
        self.setLayout(column(top, STRETCH, self._buttons, spacing=4, margin=10))

    def read(self, then: Callable[[], None]) -> None:
        reading = RecordReader(partial(self._page.services.library.peek, self._entry.path), self)
        reading.finished.connect(lambda: self._show(reading.future))
        reading.finished.connect(then)

    def _show(self, outcome: Future[Match]) -> None:
        page = self._page
        try:
            match = outcome.result()
        except BadFileError as refusal:
            self._words.insertWidget(1, Label(say(refusal.reason)))
            if isinstance(refusal, DamagedTailError):
                self._buttons.addWidget(
                    Button(translate("Home", "Continue"), page.link(routes.Open(self._entry.path)))
                )
            self._buttons.addWidget(self._delete)
            self._delete.show()
            return
        self._picture, status = glance(match, page.services, scale_of(self) * self.devicePixelRatioF())
        self._frame.update()
        self._words.insertWidget(1, Label(status, "strong"))
        self._words.insertWidget(2, NameLabel(listed(name_of(seat) for seat in match.seats), "muted"))
        self._words.insertWidget(3, huddle(match.seats, 34))
        if match.is_over:
            first = Button(translate("History", "Replay"), page.link(routes.Replay(match)), "tool")
        else:
            first = Button(translate("Home", "Continue"), page.link(routes.Open(self._entry.path)), "primary")
        export = Button(
            translate("History", "Export…"),
            partial(
                dialogs.export, page, page.services.preferences, match.game, partial(format_record, match)
            ),
            "tool",
        )
        for button in (first, export, self._delete):
            button.setAccessibleDescription(f"{say(match.game.title)}. {status}")
            self._buttons.addWidget(button)
        self._delete.show()

    def _paint(self, painter: QPainter) -> None:
        rounded = QPainterPath()
        rounded.addRoundedRect(PICTURE, 10, 10)
        painter.setClipPath(rounded)
        painter.drawPixmap(PICTURE, self._picture, QRectF(self._picture.rect()))


class Shelf(QWidget):
    def __init__(self, page: SkyPage, first: int) -> None:
        super().__init__()
        self._page = page
        self.first = first
        self._unread: list[GameCard] = []
        self.grid = Grid(
            translate("History", "No games yet. They will gather here as you play."),
            Button(translate("History", "Pick a game"), page.link(routes.Home()), "primary"),
        )
        self._count = Label(role="strong", centred=True)
        self._newer = Button(translate("History", "Newer"), partial(self._turn, -PER_PAGE))
        self._older = Button(translate("History", "Older"), partial(self._turn, PER_PAGE))
        footer = row(self._newer, self._count, self._older)
        footer.setStretch(1, 1)
        self._footer = frame(footer, "sheet")
        self.setLayout(column(self.grid, self._footer))
        self._turn(0)

    @property
    def is_reading(self) -> bool:
        return bool(self._unread)

    def _turn(self, by: int) -> None:
        library = self._page.services.library
        entries = library.unfinished() + library.finished()
        self.first = max(0, min(self.first + by, (len(entries) - 1) // PER_PAGE * PER_PAGE))
        shown = entries[self.first : self.first + PER_PAGE]
        self._unread = [GameCard(self._page, entry, self._delete_button(entry)) for entry in shown]
        self.grid.fill(list(self._unread))
        words = translate("History", "Games {first} to {last} of {count}")
        counted = words.format(first=self.first + 1, last=self.first + len(shown), count=len(entries))
        self._count.setText(counted)
        self._footer.setVisible(len(entries) > PER_PAGE)
        self._newer.setEnabled(self.first > 0)
        self._older.setEnabled(self.first + PER_PAGE < len(entries))
        self._read_next()

    def _read_next(self) -> None:
        """One card at a time, so that the window answers while the pictures are drawn."""
        if self._unread:
            self._unread[0].read(partial(self._card_read, self._unread[0]))

    def _card_read(self, card: GameCard) -> None:
        if card in self._unread:
            self._unread.remove(card)
            self._read_next()

    def _delete_button(self, entry: Entry) -> Button:
        text = translate("History", "Delete")
        question = translate("History", "Delete this game for good? It will leave the statistics too.")
        delete = Offer(text, partial(self._delete, entry))
        return Button(text, partial(dialogs.confirm, self._page, question, delete), "tool")

    def _delete(self, entry: Entry) -> None:
        try:
            self._page.services.library.delete(entry.path)
        except OSError as error:
            words = translate("History", "The game could not be deleted: {cause}.")
            dialogs.show_message(self._page, words.format(cause=failure(error)))
        self._turn(0)

"""The list of games, a few at a time, each with a picture of its table."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import QDateTime, QLocale, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPixmap
from PySide6.QtWidgets import QWidget

from mdapp.app import routes
from mdapp.app.pages.history.grid import CardGrid
from mdapp.app.widgets import dialogs
from mdapp.app.widgets.page import BackdropPage
from mdapp.core.match import Match
from mdapp.games.catalogue import GAMES, load_game_ui
from mdapp.storage.files import BadFileError
from mdapp.storage.library import Entry
from mdapp.storage.records import DamagedTailError, format_record
from mdapp.ui.background.record_reader import RecordReader
from mdapp.ui.i18n.text import display_name, join_list, tr_phrase, translate, winners_text, write_error_text
from mdapp.ui.scene.scene import BOARD
from mdapp.ui.services import Services
from mdapp.ui.style import art, theme
from mdapp.ui.style.raster_queue import raster_queue
from mdapp.ui.table.prompt import PromptAction
from mdapp.ui.widgets.avatars import avatar_stack
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import ElidedLabel, Label
from mdapp.ui.widgets.layout import STRETCH, column, row
from mdapp.ui.widgets.panel import Panel, container

PER_PAGE = 9
THUMBNAIL_SIZE = 164, 110
THUMBNAIL_RECT = QRectF(0, 0, *THUMBNAIL_SIZE)


def thumbnail_and_status(match: Match, services: Services, density: float) -> tuple[QPixmap, str]:
    """Return a picture of the table as everybody sees it, and a text on how the game stands."""
    scene = load_game_ui(match.game).scene(match.seats, services, match.view())
    with raster_queue().immediate_mode():
        scene.set_viewport(BOARD, density * THUMBNAIL_RECT.width() / BOARD.width())
        scene.show_view(match.view())
    draw = partial(scene.render, target=THUMBNAIL_RECT, source=BOARD)
    picture = art.rasterise(THUMBNAIL_RECT, density, draw)
    scene.tear_down()
    scene.deleteLater()
    if match.to_move is not None:
        name = display_name(match.seats[match.to_move])
        return picture, translate("History", "{name} is to move").format(name=name)
    if len(match.seats) == 1:
        return picture, translate("History", "Played alone")
    return picture, winners_text([match.seats[seat] for seat in match.winners])


class SavedGameCard(Panel):
    """A saved game's card. It starts with what the file's name tells, and adds the rest once that is read."""

    def __init__(self, page: BackdropPage, entry: Entry, delete: Button) -> None:
        super().__init__()
        self._page, self._entry = page, entry
        self._picture = QPixmap()
        self._thumbnail = Illustration(*THUMBNAIL_SIZE, self._paint_thumbnail)
        self._delete = delete
        delete.setParent(self)
        delete.hide()  # until the game has been read
        self._buttons = FlowLayout(align=Align.AlignJustify, spacing=6)
        time = QDateTime.fromSecsSinceEpoch(int(entry.time.timestamp())) if entry.time else QDateTime()
        when = Label(QLocale.system().toString(time, QLocale.FormatType.ShortFormat), "muted")
        self._words = column(Label(tr_phrase(GAMES[entry.game].title), "heading"), when, STRETCH, spacing=3)
        top = row(self._thumbnail, self._words)
        top.setStretch(1, 1)
        self.setLayout(column(top, STRETCH, self._buttons, spacing=4, margin=10))

    def load_in_background(self, then: Callable[[], None]) -> None:
        library = self._page.services.library
        reader = RecordReader(partial(library.read_without_repair, self._entry.path), self)
        reader.finished.connect(lambda: self._on_game_loaded(reader.future))
        reader.finished.connect(then)

    def _on_game_loaded(self, outcome: Future[Match]) -> None:
        page, resume = self._page, self._page.link(routes.Open(self._entry.path))
        try:
            match = outcome.result()
        except BadFileError as refusal:
            self._words.insertWidget(1, Label(tr_phrase(refusal.reason)))
            if isinstance(refusal, DamagedTailError):
                self._buttons.addWidget(Button(translate("Home", "Continue"), resume))
            self._buttons.addWidget(self._delete)
            self._delete.show()
            return
        page.services.household.players.refresh_match(match)
        density = theme.scale() * self.devicePixelRatioF()
        self._picture, status = thumbnail_and_status(match, page.services, density)
        self._thumbnail.update()
        self._words.insertWidget(1, Label(status, "strong"))
        everybody = (each for seat in range(len(match.seats)) for each in match.everybody_at(seat))
        self._words.insertWidget(2, ElidedLabel(join_list(map(display_name, everybody)), "muted"))
        self._words.insertWidget(3, avatar_stack(match.seats, 34))
        if match.metadata.practice or match.metadata.visiting:
            self._words.insertWidget(4, Label(translate("History", "This game doesn't count."), "quip"))
        if match.is_over:
            first = Button(translate("History", "Replay"), page.link(routes.Replay(match)))
        else:
            first = Button(translate("Home", "Continue"), resume, "primary")
        record = partial(format_record, match)
        save_copy = partial(dialogs.export_game, page, page.services.preferences, match.game, record)
        export = Button(translate("History", "Export…"), save_copy)
        for button in (first, export, self._delete):
            button.setAccessibleDescription(f"{tr_phrase(match.game.title)}. {status}")
            self._buttons.addWidget(button)
        self._delete.show()

    def _paint_thumbnail(self, painter: QPainter) -> None:
        rounded = QPainterPath()
        rounded.addRoundedRect(THUMBNAIL_RECT, 10, 10)
        painter.setClipPath(rounded)
        painter.drawPixmap(THUMBNAIL_RECT, self._picture, QRectF(self._picture.rect()))


class SavedGameList(QWidget):
    def __init__(self, page: BackdropPage, first: int) -> None:
        super().__init__()
        self._page = page
        self.first_index = first
        self._unread: list[SavedGameCard] = []
        self.grid = CardGrid(
            translate("History", "No games yet. They will gather here as you play."),
            Button(translate("History", "Pick a game"), page.link(routes.Home()), "primary"),
        )
        self._count = Label(role="strong", centred=True)
        self._newer = Button(translate("History", "Newer"), partial(self._show_page_shifted_by, -PER_PAGE))
        self._older = Button(translate("History", "Older"), partial(self._show_page_shifted_by, PER_PAGE))
        footer = row(self._newer, self._count, self._older)
        footer.setStretch(1, 1)
        self._footer = container(footer)
        self.setLayout(column(self.grid, self._footer))
        self._show_page_shifted_by(0)

    @property
    def is_loading(self) -> bool:
        return bool(self._unread)

    def _show_page_shifted_by(self, by: int) -> None:
        library = self._page.services.library
        entries = library.unfinished() + library.finished()
        self.first_index = max(0, min(self.first_index + by, (len(entries) - 1) // PER_PAGE * PER_PAGE))
        shown = entries[self.first_index : self.first_index + PER_PAGE]
        self._unread = [SavedGameCard(self._page, entry, self._build_delete_button(entry)) for entry in shown]
        self.grid.set_cards(list(self._unread))
        words = translate("History", "Games {first} to {last} of {count}")
        last = self.first_index + len(shown)
        self._count.setText(words.format(first=self.first_index + 1, last=last, count=len(entries)))
        self._footer.setVisible(len(entries) > PER_PAGE)
        self._newer.setEnabled(self.first_index > 0)
        self._older.setEnabled(self.first_index + PER_PAGE < len(entries))
        self._load_next_card()

    def _load_next_card(self) -> None:
        """Load one card at a time, so that the window responds while the pictures are drawn."""
        if self._unread:
            self._unread[0].load_in_background(partial(self._on_card_loaded, self._unread[0]))

    def _on_card_loaded(self, card: SavedGameCard) -> None:
        if card in self._unread:
            self._unread.remove(card)
            self._load_next_card()

    def _build_delete_button(self, entry: Entry) -> Button:
        text = translate("History", "Delete")
        question = translate("History", "Delete this game for good? It will leave the statistics too.")
        delete = PromptAction(text, partial(self._delete_game, entry))
        return Button(text, partial(dialogs.confirm, self._page, question, delete))

    def _delete_game(self, entry: Entry) -> None:
        try:
            self._page.services.library.delete(entry.path)
        except OSError as error:
            words = translate("History", "The game could not be deleted: {cause}.")
            dialogs.show_message(self._page, words.format(cause=write_error_text(error)))
        else:
            self._page.services.household_model.sync(lambda each: each.games.remove([entry.path.name]))
        self._show_page_shifted_by(0)

"""A saved game's snapshot in the album."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPixmap, QResizeEvent

from mdapp.app import routes
from mdapp.app.pages.history.thumbnail import ThumbnailRenderer
from mdapp.app.widgets import dialogs
from mdapp.app.widgets.banner import Banner
from mdapp.app.widgets.message_card import Answer
from mdapp.app.widgets.page import BackdropPage
from mdapp.app.widgets.pictures import ExpandingPicture, PictureCard
from mdapp.app.widgets.player_question import cancel_answer
from mdapp.core.match import Match
from mdapp.games.catalogue import GAMES
from mdapp.storage.files import BadFileError
from mdapp.storage.library import Entry
from mdapp.storage.records import format_record
from mdapp.ui.background.record_reader import RecordReader
from mdapp.ui.i18n.dates import day_text
from mdapp.ui.i18n.text import display_name, join_list, tr_phrase, translate, winners_text
from mdapp.ui.style import skin, theme
from mdapp.ui.table.prompt import PromptAction
from mdapp.ui.widgets.avatars import paint_avatar
from mdapp.ui.widgets.button import Button, RoundButton
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import MessageLabel, escape_tooltip
from mdapp.ui.widgets.layout import STRETCH, column, row

PHOTO_HEIGHT = 120  # units
NAME_LENGTH = 12


class Snapshot(PictureCard):
    """It starts with what the file's name tells, and adds the rest once the game has been read."""

    loaded = Signal()

    def __init__(self, page: BackdropPage, entry: Entry, delete: Callable[[], None]) -> None:
        self._page, self._entry, self._delete = page, entry, delete
        self._match: Match | None = None
        self._job: RecordReader[Match] | ThumbnailRenderer | None = None
        self._table, self._title = QPixmap(), tr_phrase(GAMES[entry.game].title)
        self._photo = ExpandingPicture(PHOTO_HEIGHT, self._paint_photo)
        self._status = MessageLabel(self._title, "name", centred=True)
        self._day = MessageLabel(
            day_text(entry.time.astimezone().date()) if entry.time else "", "muted", centred=True
        )
        super().__init__(self._photo, self._status, self._day, act=self._open)
        self._more = RoundButton("frame/more", translate("Players", "More"), self._show_options, 48)
        self._more.setParent(self)
        self._more.setAccessibleDescription(self._title)
        self.setAccessibleName(self._title)

    def load_in_background(self) -> None:
        reader = RecordReader(
            partial(self._page.services.library.read_without_repair, self._entry.path), self
        )
        reader.finished.connect(lambda: self._on_game_read(reader.future))
        self._job = reader

    def stop_loading(self) -> None:
        if job := self._job:
            self._job = None
            job.cancel()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._more.adjustSize()
        self._more.move(self.width() - self._more.width(), 0)

    def _on_game_read(self, outcome: Future[Match]) -> None:
        if self._job is None:
            return
        try:
            match = self._match = outcome.result()
        except BadFileError as refusal:
            self._describe(translate("History", "This game can't be read."), tr_phrase(refusal.reason))
            self._finish_loading(QPixmap())
            return
        self._page.services.household.players.refresh_match(match)
        everybody = (each for seat in range(len(match.seats)) for each in match.everybody_at(seat))
        self._describe(_status_text(match), join_list(map(display_name, everybody)))
        self.setAccessibleName(
            translate("History", "Replay") if match.is_over else translate("Home", "Continue")
        )
        if not match.is_over:
            ribbon = Banner(self.accessibleName(), "strong", skin.EMBER)
            self._photo.setLayout(column(row(ribbon, STRETCH), STRETCH, margin=2))
        pixels = QSizeF(self._photo.size()).expandedTo(QSizeF(PHOTO_HEIGHT, PHOTO_HEIGHT))
        self._job = ThumbnailRenderer(match, self._page.services, pixels * self.devicePixelRatioF(), self)
        self._job.finished.connect(self._finish_loading)

    def _describe(self, status: str, details: str) -> None:
        self._status.setText(status)
        lines = [self._title, status, details, self._day.text()]
        self.setAccessibleDescription("\n".join(lines))
        self._more.setAccessibleDescription(self.accessibleDescription())
        self.setToolTip(escape_tooltip(details))

    def _finish_loading(self, table: QPixmap) -> None:
        self.stop_loading()
        self._table = table
        self.update()
        self.loaded.emit()

    def _open(self) -> None:
        """Replay or continue the game. Opening one that can't be read tells why, and rescues what it can."""
        match = self._match
        self._page.route_requested.emit(
            routes.Replay(match) if match and match.is_over else routes.Open(self._entry.path)
        )

    def _show_options(self) -> None:
        page, question = (
            self._page,
            translate("History", "Delete this game for good? It will leave the statistics too."),
        )
        delete = PromptAction(translate("History", "Delete"), self._delete)
        answers: list[Answer] = [
            (Button(delete.text), partial(dialogs.confirm, page, question, delete)),
            cancel_answer(),
        ]
        if match := self._match:
            record = partial(format_record, match)
            export = partial(dialogs.export_game, page, page.services.preferences, match.game, record)
            answers.insert(0, (Button(translate("History", "Export…")), export))
        # So tall that the question's Delete comes up clear of this one.
        photo = Illustration(220, 190, lambda painter: self._paint_photo(painter, QRectF(0, 0, 220, 190)))
        dialogs.show_choices(page, self.accessibleDescription() or self._title, answers, -1, photo)

    def _paint_photo(self, painter: QPainter, area: QRectF) -> None:
        if self._table.isNull():
            painter.fillRect(area, QColor(theme.PANEL))
        else:
            whole = QRectF(self._table.rect())
            part = QRectF(
                whole.topLeft(), area.size().scaled(whole.size(), Qt.AspectRatioMode.KeepAspectRatio)
            )
            part.moveCenter(whole.center())
            painter.drawPixmap(area, self._table, part)
        seats = self._match.seats if self._match else ()
        size = round(min(area.height() / 4, area.width() / 4.6))
        step = min(1.05 * size, (area.width() - 1.2 * size) / max(1, len(seats) - 1))
        for index, seat in reversed(list(enumerate(seats))):
            paint_avatar(
                painter, seat, QRectF(0.1 * size + index * step, area.height() - 1.1 * size, size, size)
            )


def _status_text(match: Match) -> str:
    if match.metadata.practice or match.metadata.visiting:
        return translate("History", "This game doesn't count.")
    if match.to_move is not None:
        name = display_name(match.seats[match.to_move], NAME_LENGTH)
        return translate("History", "{name} is to move").format(name=name)
    if len(match.seats) == 1:
        return translate("History", "Played alone")
    return winners_text([match.seats[seat] for seat in match.winners], NAME_LENGTH)

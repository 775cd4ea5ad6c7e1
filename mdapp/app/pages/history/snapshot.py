"""A saved game's snapshot in the album."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import QMargins, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPixmap, QResizeEvent

from mdapp.app import routes
from mdapp.app.pages.history.thumbnail import ThumbnailRenderer
from mdapp.app.widgets import dialogs
from mdapp.app.widgets.banner import Banner
from mdapp.app.widgets.card_question import cancel_answer
from mdapp.app.widgets.message_card import Answer
from mdapp.app.widgets.page import BackdropPage
from mdapp.app.widgets.pictures import ExpandingPicture, square_in
from mdapp.app.widgets.tilted_card import LIT_PAPER, TiltedCard
from mdapp.core.match import Match
from mdapp.games.catalogue import GAMES
from mdapp.storage.files import BadFileError
from mdapp.storage.library import Entry
from mdapp.storage.records import format_record
from mdapp.ui.background.record_reader import RecordReader
from mdapp.ui.i18n.dates import day_text
from mdapp.ui.i18n.text import display_name, join_list, tr_phrase, translate, winners_text
from mdapp.ui.style import art, skin, theme
from mdapp.ui.table.prompt import PromptAction
from mdapp.ui.widgets.avatars import paint_avatar
from mdapp.ui.widgets.button import Button, RoundButton
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import Label, MessageLabel, escape_tooltip
from mdapp.ui.widgets.layout import STRETCH, column, row

PHOTO_HEIGHT = 120  # units
PAPER_BORDER = 12  # units
NAME_LENGTH = 12
TILTS = (-2.2, 1.8, 2, -1.6)  # degrees, by the place in the open album
TAPES = ("#D8584A", "#4AA88A", "#7A64C8", "#E8A82E")


class _Scissors(RoundButton):
    """A small drawing in ink, for what is rarely done to a snapshot."""

    def paint_face(self, painter: QPainter) -> None:
        painter.setOpacity(1 if self.underMouse() or theme.is_high_contrast() else 0.7)

    def paint_content(self, painter: QPainter) -> None:
        ink = self.palette().color(theme.MUTED_ROLE).name()
        art.paint_cached(painter, self.picture, square_in(QRectF(self.rect()), 0.62), ink)


class Snapshot(TiltedCard):
    """It starts with what the file's name tells, and adds the rest once the game has been read."""

    loaded = Signal()

    def __init__(self, page: BackdropPage, entry: Entry, place: int, delete: Callable[[], None]) -> None:
        self._page, self._entry, self._delete = page, entry, delete
        self._match: Match | None = None
        self._job: RecordReader[Match] | ThumbnailRenderer | None = None
        self._table, self._title = QPixmap(), tr_phrase(GAMES[entry.game].title)
        self._photo, self._portrait = (
            ExpandingPicture(height, _paint_nothing) for height in (PHOTO_HEIGHT, 70)
        )
        self._caption = Label(self._title, "heading", centred=True)
        self._status = MessageLabel("", "prompt", centred=True)
        self.day = Label(day_text(entry.time.astimezone().date()) if entry.time else "", "quip", centred=True)
        self._print = column(self._photo, self._caption, spacing=4)
        note = column(self._portrait, self._status, self.day, spacing=0, margin=(0, 0, 0, 20))
        inside = row(spacing=22, margin=(20, 28, 20, 26))
        self._is_mirrored = place % 2 == 1
        for part, share in ((self._print, 62), (note, 38))[:: -1 if self._is_mirrored else 1]:
            part.setStretch(0, 1)
            inside.addLayout(part, share)
        super().__init__(inside, self._open)
        self.tilt, self._tape = TILTS[place], TAPES[place]
        self._more = _Scissors("album/scissors", translate("Players", "More"), self._show_options, 48)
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
        spare = self.size() - self._more.size()
        self._more.move(0 if self._is_mirrored else spare.width(), spare.height())

    def paint_parts(self, painter: QPainter) -> None:
        photo = self._photo.geometry()
        paper = self._print.geometry().marginsAdded(QMargins() + theme.px(PAPER_BORDER))
        self.paint_paper(painter, paper, LIT_PAPER)
        self._paint_photo(painter, QRectF(photo))
        tape = QPointF(paper.center().x(), paper.top() + theme.px(3))
        art.paint_cached_at(painter, "album/tape", tape, theme.scale(), self._tape)
        if match := self._match:
            _paint_main_players(painter, match, square_in(QRectF(self._portrait.geometry())))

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
            self._photo.setLayout(column(STRETCH, row(STRETCH, ribbon, STRETCH), margin=12))
        pixels = QSizeF(self._photo.size()).expandedTo(QSizeF(PHOTO_HEIGHT, PHOTO_HEIGHT))
        self._job = ThumbnailRenderer(match, self._page.services, pixels * self.devicePixelRatioF(), self)
        self._job.finished.connect(self._finish_loading)

    def _describe(self, status: str, details: str) -> None:
        self._status.setText(status)
        lines = [self._title, status, details, self.day.text()]
        self.setAccessibleDescription("\n".join(lines))
        self._more.setAccessibleDescription(self.accessibleDescription())
        self.setToolTip(escape_tooltip(details))
        self.update()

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
        photo = Illustration(240, 220, lambda painter: self._paint_photo(painter, QRectF(0, 0, 240, 220)))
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


def _paint_nothing(_painter: QPainter, _area: QRectF) -> None:
    """Leave an area to the snapshot, which paints it askew."""


def _paint_main_players(painter: QPainter, match: Match, area: QRectF) -> None:
    """Paint the winners with a wreath and a crown, or else whoever is to move."""
    is_won = bool(match.is_over and match.winners)
    art.paint_cached(painter, "album/wreath" if is_won else "album/sprig", area)
    shown = match.winners if is_won else [match.to_move or 0]
    face = square_in(area, 0.62 if len(shown) == 1 else 0.46)
    for index, seat in enumerate(shown):
        shift = (index - (len(shown) - 1) / 2) * 0.6 * area.width() / len(shown)
        paint_avatar(painter, match.seats[seat], face.translated(shift, 0))
    if is_won:
        crown = square_in(area, 0.38)
        crown.moveBottom(face.top() + 0.45 * crown.height())
        art.paint_cached(painter, "ending/crown", crown)


def _status_text(match: Match) -> str:
    if match.metadata.practice or match.metadata.visiting:
        return translate("History", "This game doesn't count.")
    if match.to_move is not None:
        name = display_name(match.seats[match.to_move], NAME_LENGTH)
        return translate("History", "{name} is to move").format(name=name)
    if len(match.seats) == 1:
        return translate("History", "Played alone")
    return winners_text([match.seats[seat] for seat in match.winners], NAME_LENGTH)

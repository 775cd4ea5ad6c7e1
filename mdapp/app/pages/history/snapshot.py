"""A saved game's picture in the album: its players, standing in a scene of the game."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QSizePolicy

from mdapp.app import routes
from mdapp.app.widgets import dialogs
from mdapp.app.widgets.banner import Banner
from mdapp.app.widgets.card_question import cancel_answer
from mdapp.app.widgets.group_photo import FRAME, paint_corners, paint_group
from mdapp.app.widgets.message_card import Answer
from mdapp.app.widgets.page import BackdropPage
from mdapp.app.widgets.pictures import ExpandingPicture, square_in
from mdapp.core.match import Match
from mdapp.games.catalogue import GAMES
from mdapp.storage.files import BadFileError
from mdapp.storage.library import Entry
from mdapp.storage.records import format_record
from mdapp.ui.background.record_reader import RecordReader
from mdapp.ui.i18n.dates import day_text
from mdapp.ui.i18n.text import display_name, join_list, tr_phrase, translate, winners_text
from mdapp.ui.style import art, skin, theme
from mdapp.ui.style.backdrop import AsyncBackdrop
from mdapp.ui.table.prompt import PromptAction
from mdapp.ui.widgets.button import Button, RoundButton
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import Label, MessageLabel, escape_tooltip
from mdapp.ui.widgets.layout import STRETCH, column, row

PHOTO_HEIGHT = 150  # units
NAME_LENGTH = 12
BOOKMARK = skin.Skin("bookmark", 24, 9, theme.DARK_INK, is_accent=True)


class _Scissors(RoundButton):
    """A small drawing for what is rarely done to a snapshot."""

    def paint_face(self, painter: QPainter) -> None:
        painter.setOpacity(1 if self.underMouse() or theme.is_high_contrast() else 0.7)

    def paint_content(self, painter: QPainter) -> None:
        ink = self.palette().color(theme.MUTED_ROLE).name()
        art.paint_cached(painter, self.picture, square_in(QRectF(self.rect()), 0.62), ink)


class Snapshot(Button):
    """It starts with what the file's name tells, and adds the rest once the game has been read.

    A game has two scenes. `side` picks the one with room for the players on the left (0) or the right (1).
    """

    loaded = Signal()

    def __init__(self, page: BackdropPage, entry: Entry, side: int, delete: Callable[[], None]) -> None:
        super().__init__("", self._open, "bare")
        self._page, self._entry, self._delete = page, entry, delete
        self._match: Match | None = None
        self._job: RecordReader[Match] | None = None
        game = GAMES[entry.game]
        self._title, self._scenery = tr_phrase(game.title), AsyncBackdrop(self)
        self._side, self._scene_art = side, game.album_art[side] if game.album_art else game.cover_art
        self._photo = ExpandingPicture(PHOTO_HEIGHT, self._paint_photo)
        day = day_text(entry.time.astimezone().date()) if entry.time else ""
        self._caption = Label(" · ".join(filter(None, (self._title, day))), "quip")
        self._status = MessageLabel("", "prompt")
        #: Goes on with a saved game.
        self._bookmark = Banner(translate("Home", "Continue"), "name", BOOKMARK)
        #: Opens a list of further buttons.
        self._more = _Scissors("album/scissors", translate("Players", "More"), self._show_options, 48)
        words = column(self._status, self._caption, spacing=0)
        foot = row(
            self._more,
            words,
            column(STRETCH, self._bookmark, STRETCH, spacing=0),
            spacing=4,
            margin=(10, 0, 0, 0),
        )
        foot.setStretch(1, 1)
        self._inside = column(row(self._photo, margin=(9, 0, 15, 0)), foot, spacing=3, margin=(0, 9, 0, 17))
        self._inside.setStretch(0, 1)
        self.setLayout(self._inside)
        self.setSizePolicy(QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding))
        self._bookmark.hide()
        for part in (self._photo, self._status, self._caption, self._bookmark):
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._more.setAccessibleDescription(self._title)
        self.setAccessibleName(self._title)

    def restyle(self) -> None:
        super().restyle()
        self.setPalette(theme.ink_palette(FRAME.ink))

    def sizeHint(self) -> QSize:
        return self.minimumSizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._inside.totalMinimumSize()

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

    def paint_face(self, painter: QPainter) -> None:
        # The bookmark folds round the right edge.
        FRAME.paint(painter, self.rect().adjusted(0, 0, -theme.px(6), 0), is_hovered=self.underMouse())

    def _on_game_read(self, outcome: Future[Match]) -> None:
        if self._job is None:
            return
        try:
            match = self._match = outcome.result()
        except BadFileError as refusal:
            self._describe(translate("History", "This game can't be opened."), tr_phrase(refusal.reason))
            self._finish_loading()
            return
        self._page.services.household.players.refresh_match(match)
        everybody = (each for seat in range(len(match.seats)) for each in match.everybody_at(seat))
        self._describe(_status_text(match), join_list(map(display_name, everybody)))
        self.setAccessibleName(
            #: A button that shows a finished game again.
            translate("History", "Replay") if match.is_over else translate("Home", "Continue")
        )
        self._bookmark.setHidden(match.is_over)
        self._finish_loading()

    def _describe(self, status: str, details: str) -> None:
        self._status.setText(status)
        lines = [self._caption.text(), status, details]
        self.setAccessibleDescription("\n".join(lines))
        self._more.setAccessibleDescription(self.accessibleDescription())
        self.setToolTip(escape_tooltip(details))
        self.update()

    def _finish_loading(self) -> None:
        self.stop_loading()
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
            translate("History", "Delete this game for good? It won't count in the stats any more."),
        )
        #: A button.
        delete = PromptAction(translate("History", "Delete"), self._delete)
        answers: list[Answer] = [
            (Button(delete.text), partial(dialogs.confirm, page, question, delete)),
            cancel_answer(),
        ]
        if match := self._match:
            record = partial(format_record, match)
            export = partial(dialogs.export_game, page, page.services.preferences, match.game, record)
            answers.insert(0, (Button(translate("History", "Save a copy…")), export))
        # So tall that the question's Delete comes up clear of this one.
        photo = Illustration.from_backdrop(GAMES[self._entry.game].cover_art, 200, 220)
        dialogs.show_choices(page, self.accessibleDescription() or self._title, answers, -1, photo)

    def _paint_photo(self, painter: QPainter, area: QRectF) -> None:
        self._scenery.paint_covering(painter, self._scene_art, area, QColor(theme.PANEL))
        if match := self._match:
            leads = match.winners if match.is_over else [match.to_move or 0]
            paint_group(painter, area, self._side, match.credited_seats, leads, is_crowned=match.is_over)
        paint_corners(painter, area)


def _status_text(match: Match) -> str:
    if match.metadata.practice or match.metadata.visiting:
        return translate("History", "This game doesn't count in the stats.")
    if match.to_move is not None:
        name = display_name(match.seats[match.to_move], NAME_LENGTH)
        return translate("History", "{name} plays next").format(name=name)
    if len(match.seats) == 1:
        #: A game with one player.
        return translate("History", "Solo game")
    return winners_text([match.credited_seats[seat] for seat in match.winners], NAME_LENGTH)

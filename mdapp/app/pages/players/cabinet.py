"""A player's cabinet: a shelf of cups for their wins, and shelves of badges."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QResizeEvent
from PySide6.QtWidgets import QLayout, QSizePolicy

from mdapp.app.widgets.award import RIBBON
from mdapp.app.widgets.pictures import ExpandingPicture, WallShelf, square_in
from mdapp.core.statistics import Badge
from mdapp.games.catalogue import GAMES
from mdapp.games.listing import GameListing
from mdapp.storage.statistics import Career, Tally
from mdapp.ui.i18n.punctuation import join_sentences
from mdapp.ui.i18n.text import tr_phrase, translate
from mdapp.ui.speech.narrator import Narrator
from mdapp.ui.style import art, skin, theme
from mdapp.ui.style.backdrop import AsyncBackdrop
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import ElidedLabel, MessageLabel
from mdapp.ui.widgets.layout import STRETCH, column, row
from mdapp.ui.widgets.panel import Panel

PER_SHELF = 8
MAX_CUPS = 5  # more are only counted
LEAST_SIZE, SHELF_HEIGHT = 58, 26  # units
LOCKED_SHARE, LOCKED_OPACITY = 0.88, 0.6  # of a badge's room, and of a prize that is still to be won
BRASS = "#B8863A"
COVER, PICTURE = QRectF(0, 0, 300, 380), QRectF(0, 0, 300, 276)  # a cover, and its part above the title


class BadgeButton(Button):
    def __init__(self, badge: Badge, is_earned: bool, shows_title: Callable[[], bool]) -> None:
        super().__init__(role="bare")
        self._badge, self._is_earned, self._shows_title = badge, is_earned, shows_title
        self._art = AsyncBackdrop(self)  # a cabinet of badges takes several frames to draw
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.MinimumExpanding)
        state = (
            translate("Badges", "You've earned this badge.")
            if is_earned
            else translate("Badges", "You haven't earned this badge yet.")
        )
        self.setAccessibleName(tr_phrase(badge.title))
        self.setAccessibleDescription(join_sentences(state, tr_phrase(badge.requirement)))
        self.setToolTip(tr_phrase(badge.title))

    def sizeHint(self) -> QSize:
        return QSize(theme.px(LEAST_SIZE), theme.px(LEAST_SIZE))

    def plate_size(self) -> QSize:
        """Return the room that the whole title needs."""
        text = QFontMetrics(theme.text_font("bubble")).size(0, self.accessibleName())
        return text + QSize(theme.px(8), theme.px(4))

    def has_room_for_title(self) -> bool:
        plate = self.plate_size()
        return self.width() >= plate.width() and self.height() > 3.5 * plate.height()

    def paint_content(self, painter: QPainter) -> None:
        room, line = QRectF(self.rect()), self.plate_size().height()
        if self._shows_title():
            self._paint_title(painter, room.adjusted(theme.px(2), room.height() - line, -theme.px(2), 0))
            room.setHeight(room.height() - line)
        if self._is_earned:
            art.paint_cached(painter, "people/glory", square_in(room))
        area = square_in(room, 0.94 if self._is_earned else LOCKED_SHARE)
        area.moveBottom(room.bottom())
        painter.setOpacity(1 if self._is_earned else LOCKED_OPACITY)
        self._art.paint_covering(painter, self._badge.picture, area)
        painter.setOpacity(1)
        if not self._is_earned:
            _paint_padlock(painter, area)

    def _paint_title(self, painter: QPainter, plate: QRectF) -> None:
        ground, ink = (theme.FLAME, theme.DARK_INK.text) if self._is_earned else (theme.NIGHT, theme.TEXT)
        painter.setPen(QColor(BRASS))
        painter.setBrush(QColor(ground))
        painter.drawRoundedRect(plate, theme.px(5), theme.px(5))
        painter.setPen(QColor(ink))
        painter.setFont(theme.text_font("bubble"))
        painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, self.accessibleName())


class Cabinet(Panel):
    def __init__(self, career: Career, badges: Mapping[Badge, bool], narrator: Narrator) -> None:
        super().__init__()
        self.badges, self._narrator = badges, narrator
        tallies = [career.by_game.get(key, Tally()) for key in GAMES]
        inside = column(spacing=0, margin=(10, 8, 10, 4))
        inside.addLayout(row(*map(_build_cups, GAMES.values(), tallies)), 4)
        inside.addWidget(WallShelf(SHELF_HEIGHT))
        inside.addLayout(row(*map(_build_plaque, GAMES.values(), tallies), margin=(8, 0, 8, 2)))
        buttons = self._buttons = [
            BadgeButton(badge, is_earned, self.shows_titles) for badge, is_earned in badges.items()
        ]
        for badge, button in zip(badges, buttons, strict=True):
            button.act = partial(self._describe, badge)
        rows = (buttons[first : first + PER_SHELF] for first in range(0, len(buttons), PER_SHELF))
        self._shelves = [(row(*each, spacing=0), each) for each in rows]
        for shelf, _ in self._shelves:
            inside.addLayout(shelf, 3)
            inside.addWidget(WallShelf(SHELF_HEIGHT))
        inside.addWidget(Panel(self._build_caption(), skin.TAG))
        self.setLayout(inside)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Give long titles more room. If the titles can't fit anyway, all badges get the same."""
        widths = [[button.plate_size().width() for button in buttons] for _, buttons in self._shelves]
        do_fit = all(
            sum(each) <= shelf.geometry().width()
            for each, (shelf, _) in zip(widths, self._shelves, strict=True)
        )
        for each, (shelf, _) in zip(widths, self._shelves, strict=True):
            for index, width in enumerate(each):
                shelf.setStretch(index, width if do_fit else 1)

    def shows_titles(self) -> bool:
        """Return whether every badge has room for its whole title. If not, the caption alone names them."""
        return all(button.has_room_for_title() for button in self._buttons)

    def _build_caption(self) -> QLayout:
        """Build the card that tells of one badge: at first the next to try for."""
        count = translate("Badges", "Badges: {earned} of {count}")
        self.setAccessibleName(count.format(earned=sum(self.badges.values()), count=len(self.badges)))
        self._described = badge = min(self.badges, key=self.badges.__getitem__)
        title = self.accessibleName() if self.badges[badge] else translate("Badges", "Badges to earn")
        self._title, self._words = MessageLabel(title, "heading"), MessageLabel(tr_phrase(badge.requirement))
        picture = Illustration(LEAST_SIZE, LEAST_SIZE, self._paint_described)
        caption = row(picture, column(STRETCH, self._title, self._words, STRETCH, spacing=0))
        caption.setStretch(1, 1)
        return caption

    def _paint_described(self, painter: QPainter) -> None:
        art.paint_cached(painter, self._described.picture, QRectF(0, 0, LEAST_SIZE, LEAST_SIZE))

    def _describe(self, badge: Badge) -> None:
        self._described = badge
        self._title.setText(tr_phrase(badge.title))
        self._words.setText(tr_phrase(badge.requirement))
        self.update()
        self._narrator.announce(tr_phrase(badge.requirement))


def _paint_padlock(painter: QPainter, prize: QRectF) -> None:
    lock = square_in(prize, 0.38)
    lock.moveBottomRight(prize.bottomRight())
    art.paint_cached(painter, "journey/lock", lock)


def _build_cups(game: GameListing, tally: Tally) -> ExpandingPicture:
    """Build a game's framed picture with a cup beside it for each win, or the first under lock."""

    def draw(painter: QPainter, area: QRectF) -> None:
        height, frame = round(min(area.height(), 0.54 * area.width())), art.view_box("people/picture_frame")
        scale = height / frame.height()
        count, cup, width = max(1, min(tally.won, MAX_CUPS)), round(0.76 * height), frame.width() * scale
        step = min(0.7 * cup, (area.width() - width - cup) / max(1, count - 1))
        box = QRectF((area.width() - width - cup - step * (count - 1)) // 2, 0, width, height)
        box.moveBottom(area.bottom())
        painter.setOpacity(1 if tally.won else LOCKED_OPACITY)
        for index in reversed(range(count)):
            place = QRectF(box.right() + index * step, area.bottom() - 0.96 * cup, cup, cup)
            art.paint_cached(painter, "common/trophy", place)
        painter.setOpacity(1)
        if not tally.won:
            _paint_padlock(painter, place.adjusted(0, 0, -0.12 * cup, -0.06 * cup))
        origin = box.topLeft() - frame.topLeft() * scale
        painter.setClipRect(QRectF(origin, PICTURE.size() * scale))
        cover.paint_covering(painter, game.cover_art, QRectF(origin, COVER.size() * scale))
        painter.setClipping(False)
        art.paint_cached(painter, "people/picture_frame", box)

    cups = ExpandingPicture(LEAST_SIZE, draw)
    cover = AsyncBackdrop(cups)
    cups.setAccessibleName(tr_phrase(game.title))
    cups.setToolTip(tr_phrase(game.title))
    return cups


def _build_plaque(game: GameListing, tally: Tally) -> Panel:
    won = translate("History", "Wins: {won} of {played}").format(won=tally.won, played=tally.played)
    count = won if tally.played else translate("Players", "Not played yet")
    lines = (
        ElidedLabel(tr_phrase(game.title), "name", centred=True),
        MessageLabel(count, "quip", centred=True),
    )
    return Panel(column(*lines, spacing=0, margin=(6, 0, 6, 7)), RIBBON)

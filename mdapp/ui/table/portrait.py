"""A player at the table: their face in a medallion, over a tag that shows how they stand."""

from collections import Counter
from dataclasses import dataclass
from functools import partial

import shiboken6
from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPen, QPixmap

from mdapp.core.seats import Seat
from mdapp.ui.cast.expression import AT_REST, Expression
from mdapp.ui.i18n.punctuation import join_labels
from mdapp.ui.i18n.text import colour_name, display_name, fitted_name, level_name, translate, whole_name
from mdapp.ui.style import art, skin, theme
from mdapp.ui.table.arrangement import PortraitSize
from mdapp.ui.widgets.avatars import paint_avatar
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.label import escape_tooltip

MOST_SEALS = 5  # a longer way is shown as a number
CARDS_IN_A_ROW = 4
RESTING_SIZE = 0.78  # of the medallion, while it is somebody else's turn
TAG_OVERLAP = 0.08  # of the medallion
_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


@dataclass(frozen=True)
class Standing:
    """How a seat stands: `progress` of the way to `goal`."""

    text: str  # for a screen reader and the ending
    progress: int
    goal: int
    detail: str = ""  # a few words on the tag
    hand: tuple[int, ...] = ()  # open cards
    is_on_board: bool = False  # the pieces show the progress, so the tag leaves it out

    @property
    def full_text(self) -> str:
        return join_labels((self.text, self.detail, *map(str, self.hand)))

    @property
    def has_seals(self) -> bool:
        return not self.is_on_board and 0 < self.goal <= MOST_SEALS

    @property
    def has_number(self) -> bool:
        return not self.is_on_board and self.goal > MOST_SEALS


class Portrait(Button):
    """A player's portrait, which is larger and lit on their turn. The frame gives it its size and place."""

    def __init__(self, seat: Seat) -> None:
        super().__init__(role="bare")
        self.seat, self.standing, self.is_lit = seat, Standing("", 0, 0), False
        self.expression = AT_REST
        self._size = PortraitSize(0, 0, theme.BODY_SIZE)
        self._tag = self._medallion = QPixmap()
        self._is_covered = False
        self.is_cached = False  # the medallion too, while the whole window is painted on every frame
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the board
        self._describe()

    def show_standing(self, seat: Seat, standing: Standing, *, is_lit: bool) -> None:
        if (seat, standing, is_lit) != (self.seat, self.standing, self.is_lit):
            self.seat, self.standing, self.is_lit = seat, standing, is_lit
            self._describe()
            self.restyle()

    def set_expression(self, expression: Expression) -> None:
        if expression != self.expression:
            self.expression, self._medallion = expression, QPixmap()
            self.update(0, 0, self.width(), self._size.medallion)

    def set_covered(self, is_covered: bool) -> None:
        """Give way to the player's close-up. The portrait is still there for a press and a screen reader."""
        if is_covered != self._is_covered:
            self._is_covered = is_covered
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._is_covered:
            super().paintEvent(event)

    def set_size(self, size: PortraitSize) -> None:
        if size != self._size:
            self._size = size
            self.restyle()
        self.resize(self.sizeHint())

    def restyle(self) -> None:
        self._tag = self._medallion = QPixmap()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(self._size.width, self._tag_top + self._tag_height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paint_face(self, painter: QPainter) -> None:
        if self._tag.isNull() or self._tag.devicePixelRatio() != self.devicePixelRatioF():
            self._tag = art.rasterise(QRectF(self.rect()), self.devicePixelRatioF(), self._paint_tag)
        painter.drawPixmap(0, 0, self._tag)

    def paint_content(self, painter: QPainter) -> None:
        if not self.is_cached:
            self._medallion = QPixmap()
            self._paint_medallion(painter, is_lit=self.is_lit)
            return
        if self._medallion.isNull():
            area = QRectF(0, 0, self.width(), self._size.medallion)
            self._medallion = art.rasterise(
                area, self.devicePixelRatioF(), partial(self._paint_medallion, is_lit=self.is_lit)
            )
        painter.drawPixmap(0, 0, self._medallion)

    def precache_medallion(self) -> None:
        """Paint the medallion at its other size into nothing, so that a change of turn finds it cached."""
        if shiboken6.isValid(self) and self.isVisible():
            art.rasterise(
                QRectF(), self.devicePixelRatioF(), partial(self._paint_medallion, is_lit=not self.is_lit)
            )

    def _paint_medallion(self, painter: QPainter, *, is_lit: bool) -> None:
        side = round(self._size.medallion * (1 if is_lit else RESTING_SIZE))
        ring = QRectF((self.width() - side) // 2, self._size.medallion - side, side, side)
        art.paint_cached(painter, "frame/medallion_lit" if is_lit else "frame/medallion", ring)
        inset = round(side * (0.09 if is_lit else 0.06))
        paint_avatar(painter, self.seat, ring.adjusted(inset, inset, -inset, -inset), self.expression)
        if self.standing.has_number:
            size = round(1.9 * self._size.text)
            seal = QRectF(max(0, ring.left() - size // 2), ring.bottom() - size, size, size)
            art.paint_cached(painter, "frame/seal", seal, "#A82A1E")
            painter.setFont(theme.font(self._size.text))
            painter.setPen(QColor("#FFFFFF"))
            painter.drawText(seal, _CENTRED, str(self.standing.progress))

    @property
    def _tag_top(self) -> int:
        return round(self._size.medallion * (1 - TAG_OVERLAP))

    @property
    def _line(self) -> int:
        """The height of a line, with room for the taller letters of other scripts."""
        return round(1.35 * self._size.text)

    @property
    def _room(self) -> QRect:
        """Where the name goes. The other lines of the tag are as wide."""
        side = theme.px(10)
        return QRect(side, self._tag_top + theme.px(8), self._size.width - 2 * side, self._line)

    def _detail_height(self) -> int:
        metrics, detail = QFontMetrics(theme.font(self._size.text)), self.standing.detail
        return metrics.boundingRect(self._room, _CENTRED, detail).height() if detail else 0

    def _tag_height(self) -> int:
        lines = 1 + self.standing.has_seals + -(-len(set(self.standing.hand)) // CARDS_IN_A_ROW)
        return lines * self._line + self._detail_height() + theme.px(19)

    def _describe(self) -> None:
        #: A player, as a screen reader names them. The level is "Person" or such as "Computer: easy".
        who = translate("Table", "{name} ({colour}), {level}").format(
            name=display_name(self.seat),
            colour=colour_name(self.seat.colour),
            level=level_name(self.seat.bot),
        )
        self.setAccessibleName(who)
        self.setAccessibleDescription(self.standing.full_text)
        self.setToolTip(escape_tooltip(who))

    def _paint_tag(self, painter: QPainter) -> None:
        surface, room, standing = skin.LIT_TAG if self.is_lit else skin.DARK_TAG, self._room, self.standing
        surface.paint(painter, QRect(0, self._tag_top, self.width(), self._tag_height()))
        painter.setPen(QColor(surface.ink.text))
        painter.setFont(theme.font(1.15 * self._size.text, title=True))
        name = " ".join(whole_name(self.seat).split())
        if painter.fontMetrics().horizontalAdvance(name) > room.width():
            painter.setFont(theme.font(self._size.text))  # which is narrower
        name = fitted_name(self.seat, painter.fontMetrics(), room.width())
        painter.drawText(room, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, name)
        room.translate(0, self._line)
        painter.setFont(theme.font(self._size.text))
        if standing.has_seals:
            self._paint_seals(painter, room, surface.ink)
            room.translate(0, self._line)
        painter.setPen(QColor(surface.ink.accent))
        detail = QRect(room.topLeft(), QSize(room.width(), self._detail_height()))
        painter.drawText(detail, _CENTRED | Qt.TextFlag.TextDontClip, standing.detail)
        self._paint_hand(painter, room.translated(0, detail.height()))

    def _paint_seals(self, painter: QPainter, room: QRect, ink: theme.Ink) -> None:
        goal = self.standing.goal
        size = min(self._line, room.width() // goal)
        for index in range(goal):
            place = QRectF(room.center().x() + (index - goal / 2) * size, room.top(), size, size)
            if index < self.standing.progress:
                art.paint_cached(painter, art.symbol_for(self.seat.colour), place)
            else:
                painter.setPen(QPen(QColor(ink.muted), size / 14, Qt.PenStyle.DotLine))
                painter.drawEllipse(place.center(), size * 0.38, size * 0.38)

    def _paint_hand(self, painter: QPainter, room: QRect) -> None:
        """Paint the open cards, with equal ones stacked."""
        stacks, step = list(Counter(self.standing.hand).items()), room.width() / CARDS_IN_A_ROW
        shift = self._line / 11
        for index, (number, count) in enumerate(stacks):
            line, place = divmod(index, CARDS_IN_A_ROW)
            in_line = min(CARDS_IN_A_ROW, len(stacks) - line * CARDS_IN_A_ROW)
            left = room.center().x() + (place - in_line / 2) * step
            card = QRectF(left + 1, room.top() + line * self._line, step - 2 * shift, self._line - 2 * shift)
            painter.setPen(QColor(theme.BRASS))
            painter.setBrush(QColor(theme.PANEL))
            for behind in reversed(range(min(count, 2))):
                painter.drawRoundedRect(card.translated(behind * shift, behind * shift), shift, shift)
            painter.setPen(QColor(theme.TEXT))
            painter.drawText(card, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, str(number))

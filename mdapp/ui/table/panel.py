"""The slim panel beside the board: the players and how each stands."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QMenu, QSizePolicy, QWidget

from mdapp.core.seats import Level, Seat, Seats
from mdapp.ui.i18n.text import colour_name, level_name, name_of, translate
from mdapp.ui.preferences import Preferences
from mdapp.ui.style import theme
from mdapp.ui.widgets.basic import (
    Button,
    Label,
    NameLabel,
    column,
    frame,
    laid_out_once,
    plain_tip,
    row,
    scale_of,
    set_style,
    zoom_of,
)
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.overlay import Fitted
from mdapp.ui.widgets.tokens import TokenButton

QUIP_MS = 2500
# In pixels, at standard type.
WIDTH = 232
WIDE = 380  # at the end of a game
NARROWEST_CARD = 180
TALL = 560  # a lower page has no room for the title
SEAT_LEVELS = (None, Level.EASY, Level.MEDIUM, Level.HARD, Level.EXPERT)


@dataclass(frozen=True)
class Standing:
    """How a seat stands: `progress` of the way to `goal`."""

    words: str
    progress: int
    goal: int
    detail: str = ""  # a second line
    hand: tuple[int, ...] = ()  # open cards

    @property
    def summary(self) -> str:
        return ", ".join(filter(None, (self.words, self.detail)))


class Pips(QWidget):
    """A row of beads, filled as far as a player has come."""

    def __init__(self, colour: str) -> None:
        super().__init__()
        self._colour = QColor(colour)
        self.standing = Standing("", 0, 1)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, round(7 * scale_of(self)))

    def paintEvent(self, event: QPaintEvent) -> None:
        goal = max(1, self.standing.goal)
        step = self.width() / goal
        gap = min(4, step / 4)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(Qt.PenStyle.NoPen))
            for index in range(goal):
                reached = index < self.standing.progress
                bead = QRectF(QPointF(index * step, 0), QPointF((index + 1) * step - gap, self.height()))
                if not reached:  # thinner, so that the difference is not one of colour alone
                    bead.adjust(0, self.height() / 3, 0, -self.height() / 3)
                painter.setBrush(self._colour if reached else QColor(theme.STORYBOOK["faint"]))
                painter.drawRoundedRect(bead, 3, 3)


class SeatCard(QFrame):
    clicked = Signal()  # on the player's sign
    handed_over = Signal(object)  # to a level, or `None` for a person

    def __init__(self, seat: Seat) -> None:
        super().__init__()
        self.setProperty("role", "seat")
        self.token = TokenButton(seat, self.clicked.emit)
        self.words, self.detail = Label(role="muted"), Label(role="muted")
        self.hand = FlowLayout(align=Align.AlignLeft, spacing=3)
        self._cards: list[Label] = []
        self._pips = Pips(theme.PLAYER[seat.colour])
        self._quip_timer = QTimer(self, singleShot=True, interval=QUIP_MS)
        self._quip_timer.timeout.connect(self.end_quip)
        name = NameLabel(seat.name.strip() or colour_name(seat.colour))
        line = row(
            self.token, column(name, self.words, self.detail, self.hand, self._pips, spacing=2), spacing=6
        )
        line.setContentsMargins(3, 2, 10, 5)
        self.setLayout(line)

    @property
    def standing(self) -> Standing:
        return self._pips.standing

    def show_standing(self, seat: Seat, standing: Standing, *, active: bool) -> None:
        if (seat, standing) != (self.token.seat, self.standing):
            self.update()
        self.token.seat, self._pips.standing = seat, standing
        who = translate("Table", "{name} ({colour}), {level}. Press to change who plays this seat.").format(
            name=name_of(seat), colour=colour_name(seat.colour), level=level_name(seat.bot)
        )
        self.token.setAccessibleName(who)
        self.token.setAccessibleDescription(standing.summary)
        self.token.setToolTip(plain_tip(who))
        if not self._quip_timer.isActive():
            self.words.setText(standing.words)
        self.detail.setText(standing.detail)
        self.detail.setVisible(bool(standing.detail))
        self._show_hand(standing.hand)
        set_style(self, "active", active)

    def _show_hand(self, hand: tuple[int, ...]) -> None:
        while len(self._cards) < len(hand):
            self._cards.append(Label(role="chip", centred=True, wrap=False))
            self.hand.addWidget(self._cards[-1])
        for card, number in zip_longest(self._cards, hand):
            card.setText(str(number or ""))
            card.setVisible(number is not None)

    def quip(self, words: str) -> None:
        self.words.setText(words)
        set_style(self.words, "role", "quip")
        self._quip_timer.start()

    def end_quip(self) -> None:
        self._quip_timer.stop()
        self.words.setText(self._pips.standing.words)
        set_style(self.words, "role", "muted")

    def offer_levels(self, preferences: Preferences) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for level in SEAT_LEVELS:
            action = menu.addAction(level_name(level))
            action.setCheckable(True)
            action.setChecked(level == self.token.seat.bot)
            action.triggered.connect(partial(self._hand_over, level))
        if not self.token.seat.is_person:
            menu.addSeparator()
            waits = menu.addAction(translate("Settings", "Computers wait for a press before their turn"))
            waits.setCheckable(True)
            waits.setChecked(preferences.now.computers_wait)
            waits.toggled.connect(lambda wanted: preferences.update(computers_wait=wanted))
        menu.popup(self.token.mapToGlobal(self.token.rect().bottomLeft()))

    def _hand_over(self, level: Level | None, _checked: bool = False) -> None:
        self.handed_over.emit(level)


class Tips(QWidget):
    """Takes whatever room the players leave, and speaks only if that is enough."""

    def __init__(self) -> None:
        super().__init__()
        self._label = Label(role="muted")
        self._label.setParent(self)
        self._label.setContentsMargins(8, 8, 4, 0)

    def show_tips(self, tips: str) -> None:
        self._label.setText(tips)
        self._fit()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self._fit()
        return super().event(event)

    def _fit(self) -> None:
        self._label.resize(self.width(), max(0, self._label.heightForWidth(self.width())))
        self._label.setVisible(self._label.height() <= self.height())


class Panel(QFrame):
    def __init__(self, title: str, seats: Seats) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.cards = [SeatCard(seat) for seat in seats]
        self.above = column(spacing=6)  # for a game's own widgets, such as a clock
        self._links = column(spacing=6)
        self._title = Label(title, "heading", centred=True)
        self._width, self._has_title = WIDTH, True
        self._tools = FlowLayout(align=Align.AlignJustify, spacing=6)
        self._tips = Tips()
        cards = FlowLayout(*self.cards, align=Align.AlignJustify, spacing=5)
        for index in range(len(seats)):
            cards.growing(index, NARROWEST_CARD)
        self._cards = frame(cards, "sheet")
        self._players = frame(column(self.above, self._cards, spacing=5), "sheet")
        self._content = column(self._players, self._tips, spacing=5)
        self._content.setStretchFactor(self._tips, 1)
        self._area = Fitted(self._content)
        self._buttons = frame(column(self._links, self._tools, spacing=6), "sheet")
        inside = column(self._title, self._area, self._buttons, spacing=6, margin=8)
        inside.setStretchFactor(self._area, 1)
        self.setLayout(inside)

    def add_tool(self, text: str, act: Callable[[], object], *, wide: bool = False) -> Button:
        button = Button(text, act, "tool")
        (self._links if wide else self._tools).addWidget(button)
        return button

    def conceal_players(self, concealed: bool) -> None:
        """Their order tells who starts."""
        for part in (self._players, self._tips):
            part.setVisible(not concealed)

    def show_above_all(self, widget: QWidget) -> None:
        """In place of the title and the players, but not of the game's own widgets."""
        self._cards.hide()
        self._has_title = False
        self.above.insertWidget(0, widget)

    def show_instead(self, widget: QWidget) -> None:
        """In place of the players and the game's own widgets."""
        self._players.hide()
        self._content.insertWidget(0, widget)

    def give_over_to(self, widget: QWidget) -> None:
        """The whole panel, made wider, holds this alone."""
        self.show_instead(widget)
        self._content.setStretchFactor(widget, 1)
        self._width, self._has_title = WIDE, False
        for part in (self._title, self._tips, self._buttons):
            part.hide()
        self._area.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that keys can scroll it
        self._area.setAccessibleName(widget.accessibleName())
        self._area.verticalScrollBar().setValue(0)

    def fit_into(self, page: QSize, *, across: bool) -> None:
        """Down the side of the page, or across its top."""
        self._title.setVisible(self._has_title and not across and page.height() >= TALL * zoom_of(self))
        if across:
            self.setMinimumWidth(0)
            self.setMaximumSize(page.width(), round(0.36 * page.height()))
        else:
            wanted = min(
                round(self._width * zoom_of(self)), page.width() // (3 if self._width == WIDTH else 2)
            )
            self.setMaximumHeight(page.height())
            self.setFixedWidth(max(wanted, self.minimumSizeHint().width()))

    def show_tips(self, tips: str) -> None:
        self._tips.show_tips(tips)

    def show_standings(self, seats: Seats, standings: Sequence[Standing], to_move: int | None) -> None:
        with laid_out_once(*self.cards):
            for index, card in enumerate(self.cards):
                card.show_standing(seats[index], standings[index], active=index == to_move)
        if to_move is not None and self.cards[to_move].isVisibleTo(self):
            self._area.ensureWidgetVisible(self.cards[to_move], 0, 0)

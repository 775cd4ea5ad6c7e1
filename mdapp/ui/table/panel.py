"""The slim panel beside the board: the players and how each stands."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import zip_longest

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from mdapp.core.seats import Level, Seat, Seats
from mdapp.ui.i18n.text import colour_name, display_name, level_name, translate, whole_name
from mdapp.ui.preferences import Preferences
from mdapp.ui.style import skin, theme
from mdapp.ui.widgets.avatars import AvatarButton
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.label import ElidedLabel, Label, escape_tooltip
from mdapp.ui.widgets.layout import column, defer_layout, row
from mdapp.ui.widgets.menu import popup_menu
from mdapp.ui.widgets.panel import Panel, container
from mdapp.ui.widgets.scroll import FittedScrollArea

REMARK_MS = 2500
# In pixels, at standard text size.
WIDTH = 232
END_OF_GAME_WIDTH = 380
NARROWEST_CARD = 180
MIN_HEIGHT_FOR_TITLE = 560  # a lower page has no room for the title
COMPUTER_LEVELS = (Level.EASY, Level.MEDIUM, Level.HARD, Level.EXPERT)


@dataclass(frozen=True)
class Standing:
    """How a seat stands: `progress` of the way to `goal`."""

    text: str
    progress: int
    goal: int
    detail: str = ""  # a second line
    hand: tuple[int, ...] = ()  # open cards

    @property
    def full_text(self) -> str:
        return ", ".join(filter(None, (self.text, self.detail)))


class ProgressPips(QWidget):
    def __init__(self, colour: str) -> None:
        super().__init__()
        self._colour = QColor(colour)
        self.standing = Standing("", 0, 1)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(0, round(7 * theme.scale()))

    def paintEvent(self, event: QPaintEvent) -> None:
        goal = max(1, self.standing.goal)
        step = self.width() / goal
        gap = min(4, step / 4)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for index in range(goal):
                reached = index < self.standing.progress
                bead = QRectF(QPointF(index * step, 0), QPointF((index + 1) * step - gap, self.height()))
                if not reached:  # thinner, so that the difference is not one of colour alone
                    bead.adjust(0, self.height() / 3, 0, -self.height() / 3)
                painter.setBrush(self._colour if reached else QColor(theme.LINE))
                painter.drawRoundedRect(bead, 3, 3)


class SeatCard(Panel):
    """One player's card in the side panel: their avatar, name, score and open cards."""

    avatar_clicked = Signal()
    menu_toggled = Signal(bool)  # true while its menu is open
    level_chosen = Signal(object)  # of a computer that is to take the seat
    person_wanted = Signal()

    def __init__(self, seat: Seat) -> None:
        super().__init__(surface=skin.SLOT)
        self.avatar_button = AvatarButton(seat, self.avatar_clicked.emit)
        self.status_label, self.detail = Label(role="muted"), Label(role="muted")
        self.hand = FlowLayout(align=Align.AlignLeft, spacing=3)
        self._cards: list[Label] = []
        self._pips = ProgressPips(theme.PLAYER_COLOURS[seat.colour])
        self._remark_timer = QTimer(self, singleShot=True, interval=REMARK_MS)
        self._remark_timer.timeout.connect(self.clear_remark)
        self._name = ElidedLabel(whole_name(seat))
        lines = column(self._name, self.status_label, self.detail, self.hand, self._pips, spacing=2)
        line = row(self.avatar_button, lines, spacing=6)
        line.setContentsMargins(3, 2, 10, 5)
        self.setLayout(line)

    @property
    def standing(self) -> Standing:
        return self._pips.standing

    def show_standing(self, seat: Seat, standing: Standing, *, active: bool) -> None:
        if (seat, standing) != (self.avatar_button.seat, self.standing):
            self.update()
        if seat.name != self.avatar_button.seat.name:
            self._name.set_full_text(whole_name(seat))
        self.avatar_button.seat, self._pips.standing = seat, standing
        who = translate("Table", "{name} ({colour}), {level}. Press to change who plays this seat.").format(
            name=display_name(seat), colour=colour_name(seat.colour), level=level_name(seat.bot)
        )
        self.avatar_button.setAccessibleName(who)
        self.avatar_button.setAccessibleDescription(standing.full_text)
        self.avatar_button.setToolTip(escape_tooltip(who))
        if not self._remark_timer.isActive():
            self.status_label.setText(standing.text)
        self.detail.setText(standing.detail)
        self.detail.setVisible(bool(standing.detail))
        self._show_hand_cards(standing.hand)
        self.set_lit(active)

    def _show_hand_cards(self, hand: tuple[int, ...]) -> None:
        while len(self._cards) < len(hand):
            self._cards.append(Label(role="strong", centred=True, wrap=False))
            self.hand.addWidget(self._cards[-1])
        for card, number in zip_longest(self._cards, hand):
            card.setText(str(number or ""))
            card.setVisible(number is not None)

    def show_remark(self, words: str) -> None:
        self.status_label.setText(words)
        self.status_label.set_role("quip")
        self._remark_timer.start()

    def clear_remark(self) -> None:
        self._remark_timer.stop()
        self.status_label.setText(self.standing.text)
        self.status_label.set_role("muted")

    def show_level_menu(self, preferences: Preferences, note: str) -> None:
        """Open the menu that gives the seat to a person or to a computer level, headed by any note."""
        with popup_menu(self, self.avatar_button) as menu:
            menu.aboutToShow.connect(partial(self.menu_toggled.emit, True))
            menu.aboutToHide.connect(partial(self.menu_toggled.emit, False))
            if note:
                menu.addAction(note).setEnabled(False)
            is_person = self.avatar_button.seat.is_person
            person = translate("Players", "Somebody else…") if is_person else level_name(None)
            menu.addAction(person, self.person_wanted.emit)
            for level in COMPUTER_LEVELS:
                action = menu.addAction(level_name(level))
                action.setCheckable(True)
                action.setChecked(level == self.avatar_button.seat.bot)
                action.triggered.connect(partial(self._on_level_chosen, level))
            if not is_person:
                menu.addSeparator()
                waits = menu.addAction(translate("Settings", "Computers wait for a press before their turn"))
                waits.setCheckable(True)
                waits.setChecked(preferences.current.computers_wait)
                waits.toggled.connect(lambda wanted: preferences.update(computers_wait=wanted))

    def _on_level_chosen(self, level: Level, _checked: bool = False) -> None:
        self.level_chosen.emit(level)


class TipsBox(QWidget):
    """Shows tips in the room that the players' cards leave, and hides them if they do not fit."""

    def __init__(self) -> None:
        super().__init__()
        self._label = Label(role="muted")
        self._label.setParent(self)
        self._label.setContentsMargins(8, 8, 4, 0)

    def show_tips(self, tips: str) -> None:
        self._label.setText(tips)
        self._update_layout()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self._update_layout()
        return super().event(event)

    def _update_layout(self) -> None:
        self._label.resize(self.width(), max(0, self._label.heightForWidth(self.width())))
        self._label.setVisible(self._label.height() <= self.height())


class SidePanel(Panel):
    def __init__(self, title: str, seats: Seats) -> None:
        super().__init__()
        self.cards = [SeatCard(seat) for seat in seats]
        self.game_widgets = column(spacing=6)  # for a game's own widgets, such as a clock
        self._links = column(spacing=6)
        self._title = Label(title, "heading", centred=True)
        self._width, self._has_title = WIDTH, True
        self._tools = FlowLayout(align=Align.AlignJustify, spacing=6)
        self._tips = TipsBox()
        cards = FlowLayout(*self.cards, align=Align.AlignJustify, spacing=5)
        for index in range(len(seats)):
            cards.with_stretch(index, NARROWEST_CARD)
        self._cards = container(cards)
        self._players = container(column(self.game_widgets, self._cards, spacing=5))
        self._content = column(self._players, self._tips, spacing=5)
        self._content.setStretchFactor(self._tips, 1)
        self._area = FittedScrollArea(self._content)
        self._buttons = container(column(self._links, self._tools, spacing=6))
        inside = column(self._title, self._area, self._buttons, spacing=6, margin=8)
        inside.setStretchFactor(self._area, 1)
        self.setLayout(inside)

    def add_tool(self, text: str, act: Callable[[], object], *, wide: bool = False) -> Button:
        button = Button(text, act)
        (self._links if wide else self._tools).addWidget(button)
        return button

    def set_players_hidden(self, concealed: bool) -> None:
        """Hide or show the players' cards and the tips, as the cards' order tells who starts."""
        for part in (self._players, self._tips):
            part.setVisible(not concealed)

    def replace_title_and_cards(self, widget: QWidget) -> None:
        """Show a widget in place of the title and the players, above the game's own widgets."""
        self._cards.hide()
        self._has_title = False
        self.game_widgets.insertWidget(0, widget)

    def replace_players_area(self, widget: QWidget) -> None:
        """Show a widget in place of the players and the game's own widgets."""
        self._players.hide()
        self._content.insertWidget(0, widget)

    def replace_all_content(self, widget: QWidget) -> None:
        self.replace_players_area(widget)
        self._content.setStretchFactor(widget, 1)
        self._width, self._has_title = END_OF_GAME_WIDTH, False
        for part in (self._title, self._tips, self._buttons):
            part.hide()
        self._area.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that keys can scroll it
        self._area.setAccessibleName(widget.accessibleName())
        self._area.verticalScrollBar().setValue(0)

    def fit_into(self, page: QSize, *, across: bool) -> None:
        """Size the panel to run down the side of the page, or across its top."""
        scale = theme.text_scale()
        is_tall = page.height() >= MIN_HEIGHT_FOR_TITLE * scale
        self._title.setVisible(self._has_title and not across and is_tall)
        if across:
            self.setMinimumWidth(0)
            self.setMaximumSize(page.width(), round(0.36 * page.height()))
        else:
            wanted = min(round(self._width * scale), page.width() // (3 if self._width == WIDTH else 2))
            self.setMaximumHeight(page.height())
            self.setFixedWidth(max(wanted, self.minimumSizeHint().width()))

    def show_tips(self, tips: str) -> None:
        self._tips.show_tips(tips)

    def show_standings(self, seats: Seats, standings: Sequence[Standing], to_move: int | None) -> None:
        with defer_layout(*self.cards):
            for index, card in enumerate(self.cards):
                card.show_standing(seats[index], standings[index], active=index == to_move)
        if to_move is not None and self.cards[to_move].isVisibleTo(self):
            self._area.ensureWidgetVisible(self.cards[to_move], 0, 0)

"""The picture cards of variants, and the owl's offer of a lesson."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QMargins, QPointF, QRect, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from mdapp.app import routes
from mdapp.app.widgets.owl import seated_owl
from mdapp.app.widgets.tilted_card import PAPER, TiltedCard
from mdapp.core.game import Game
from mdapp.core.phrases import phrase
from mdapp.core.seats import Seats, people_at
from mdapp.storage.household.players import Players
from mdapp.ui.contract.setup import Variant
from mdapp.ui.i18n.punctuation import join_sentences
from mdapp.ui.i18n.text import display_name, tr_phrase, translate
from mdapp.ui.style import art, skin, theme
from mdapp.ui.style.backdrop import AsyncBackdrop
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import STRETCH, clear_layout, column
from mdapp.ui.widgets.tile import Tile

# In units.
NARROWEST_CARD, TALLEST_CARD = 140, 290  # at standard text size
MARK_SIZE, CARD_INSET = 52, 9
CARD_MARGIN = (16, 56, 16, 18)  # the picture begins in the upper one
OFFER_WIDTH = 410
OWL_WIDTH = 124

TILTS = (-2.5, 2, -1.5, 1.5, -2)  # degrees
GRID_COLUMNS = 12
CHOSEN_PAPER = "#FFDF94"


class VariantCard(TiltedCard):
    """A picture above a title, a length and a line of explanation. The chosen card is lifted and sealed."""

    def __init__(self, variant: Variant, title: str, blurb: str, act: Callable[[], object]) -> None:
        self.length, self.blurb = Label(role="quip", centred=True), Label(blurb, "muted", centred=True)
        self._title = Label(title, "name", centred=True)
        inside = column(STRETCH, self._title, self.length, self.blurb, spacing=2, margin=CARD_MARGIN)
        super().__init__(inside, act)
        self._art, self._scenery = variant.picture, AsyncBackdrop(self)
        self.setAccessibleName(title)

    def set_length(self, length: str) -> None:
        self.length.setText(length)
        self.setAccessibleDescription(join_sentences(length, self.blurb.text()))
        self.update()

    def set_selected(self, is_selected: bool) -> None:
        self.setCheckable(True)
        self.setChecked(is_selected)

    def nextCheckState(self) -> None:
        pass

    def restyle(self) -> None:
        super().restyle()
        self.setMaximumHeight(round(TALLEST_CARD * theme.text_scale() ** 2 / theme.scale()))

    def paint_parts(self, painter: QPainter) -> None:
        paper = self.rect().marginsRemoved(QMargins() + theme.px(CARD_INSET))
        if self.isChecked():
            painter.setBrush(Qt.BrushStyle.NoBrush)
            for width in (6, 12, 18):
                painter.setPen(QPen(QColor(255, 130, 20, 95), theme.px(width)))
                painter.drawRoundedRect(paper, theme.px(4), theme.px(4))
        self.paint_paper(painter, paper, CHOSEN_PAPER if self.isChecked() else PAPER)
        area = QRectF(paper.marginsRemoved(QMargins() + theme.px(CARD_INSET)))
        area.setBottom(self._title.y() - theme.px(4))
        draw = partial(self._scenery.paint_covering, name=self._art, seen=area, ground=QColor(theme.NIGHT))
        # A backdrop can only be painted upright.
        painter.drawPixmap(area.topLeft(), art.rasterise(area, self.devicePixelRatioF(), draw))

    def paint_content(self, painter: QPainter) -> None:
        if self.isChecked():
            size = theme.px(MARK_SIZE)
            seal = QRectF(self.width() - size, 0, size, size)
            art.paint_cached(painter, "frame/seal", seal, "#BE2620")
            art.paint_cached(painter, "common/tick", seal.adjusted(size / 4, size / 4, -size / 4, -size / 4))


class CardSpread(QWidget):
    """Cards that lie askew in centred rows, with up to `most_abreast` in each."""

    def __init__(self, most_abreast: int) -> None:
        super().__init__()
        self._most_abreast, self._grid = most_abreast, QGridLayout(self)
        self._cards: Sequence[VariantCard] = ()
        self._grid.setContentsMargins(QMargins())
        self._grid.setSpacing(0)
        for place in range(GRID_COLUMNS):
            self._grid.setColumnStretch(place, 1)

    def set_cards(self, cards: Sequence[VariantCard]) -> None:
        clear_layout(self._grid)
        self._cards = cards
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint a vine at each end of a row that leaves room for one."""
        size, rows = art.view_box("setup/vine").size() * theme.scale(), dict[int, QRect]()
        for card in () if theme.is_high_contrast() else self._cards:
            middle = card.geometry().center().y()
            rows[middle] = rows.get(middle, QRect()) | card.geometry()
        with QPainter(self) as painter:
            for taken in rows.values():
                for spare in (taken.left(), self.width() - taken.right()):
                    if spare > size.width() / 2:
                        room = QSizeF(spare, taken.height())
                        vine = art.pixmap("setup/vine", room.boundedTo(size * 1.1), self.devicePixelRatioF())
                        area = QRectF(QPointF(), vine.deviceIndependentSize())
                        area.moveCenter(QPointF(spare / 2, taken.center().y()))
                        painter.drawPixmap(area.topLeft(), vine)
                    painter.translate(self.width(), 0)
                    painter.scale(-1, 1)

    def _arrange(self) -> None:
        fitting = max(1, int(self.width() / (NARROWEST_CARD * theme.text_scale())))
        abreast = min(self._most_abreast, fitting)
        is_staggered = abreast == 1 and fitting > 2
        span = 7 if is_staggered else GRID_COLUMNS // abreast
        for index, card in enumerate(self._cards):
            line, place = divmod(index, abreast)
            spare = GRID_COLUMNS - span * min(abreast, len(self._cards) - line * abreast)
            indent = spare * (line % 2) if is_staggered else spare // 2
            card.tilt = TILTS[index % len(TILTS)] * min(1, 6 / span)  # a wide card's corners swing further
            self._grid.removeWidget(card)
            self._grid.addWidget(card, line, indent + place * span, 1, span)


class LessonOffer(Tile):
    """The owl's offer of a lesson. It's visible only while a seated player has never played the game."""

    route_requested = Signal(object)  # a `routes.Request`

    def __init__(self) -> None:
        self._words, accept = Label(role="bubble"), Label(translate("Lesson", "Show me how"), "quip")
        super().__init__(
            Illustration.of("home/lesson", 44, 44),
            self._words,
            accept,
            act=tuple,
            width=OFFER_WIDTH,
            across=True,
        )
        self.setAccessibleName(accept.text())

    def show_if_anyone_is_new(self, game: Game | None, seats: Seats, players: Players) -> None:
        """Show the offer to the people in these seats who are new to the game, or hide it if none is."""
        learners = _newcomers(game, seats, players) if game else ()
        self.setVisible(bool(learners))
        if game and learners:
            self._words.setText(_newcomers_text(game, learners))
            self.setAccessibleDescription(self._words.text())
            self.act = lambda: self.route_requested.emit(routes.Lesson(game, learners=learners))

    def set_compact(self, is_compact: bool) -> None:
        """Leave out who is new to the game, where there is little room."""
        self._words.setVisible(not is_compact)


class LessonOwl(Tile):
    """The owl on its books, who always offers a game's lesson, and speaks up when somebody is new to it."""

    route_requested = Signal(object)  # a `routes.Request`

    def __init__(self, game: Game) -> None:
        self._game, self._learners = game, Seats()
        self._words, self._offer = (
            Label(role="bubble", centred=True),
            Label(translate("Setup", "Learn to play"), "heading", centred=True),
        )
        owl = seated_owl("setup/owl", OWL_WIDTH, QPointF(54, 52.7), 1.14)
        super().__init__(
            owl, self._words, self._offer, act=self._start_lesson, width=OFFER_WIDTH + 30, across=True
        )
        self._inside.set_margin((0, 10, 16, 12))
        self.setAccessibleName(self._offer.text())

    def set_seats(self, seats: Seats, players: Players) -> None:
        self._learners = _newcomers(self._game, seats, players)
        self._words.setText(_newcomers_text(self._game, self._learners) if self._learners else "")
        self._words.setVisible(bool(self._learners))
        self.setAccessibleDescription(self._words.text())
        self.update()

    def paint_face(self, painter: QPainter) -> None:
        words = self._offer.geometry() | (self._words.geometry() if self._learners else QRect())
        bubble = words.marginsAdded(QMargins(*map(theme.px, (14, 12, 14, 15)))) & self.rect()
        skin.TAG.paint(painter, bubble, is_hovered=self.underMouse())
        if not theme.is_high_contrast():
            art.paint_cached_at(
                painter, "setup/tail", QPointF(bubble.left(), bubble.center().y()), theme.scale()
            )

    def _start_lesson(self) -> None:
        self.route_requested.emit(routes.Lesson(self._game, learners=self._learners))


def _newcomers(game: Game, seats: Seats, players: Players) -> Seats:
    return tuple(seat for seat in people_at(seats) if not players.knows(seat, game.key))


def _newcomers_text(game: Game, learners: Seats) -> str:
    title, names = tr_phrase(game.title), [display_name(seat, 12) for seat in learners]
    if len(names) > 2:
        return tr_phrase(
            phrase("Lesson", "%n of you haven't played {game} yet.").fill(len(names), game=title)
        )
    words = translate("Lesson", "{name}, you haven't played {game} yet.")
    if len(names) == 2:
        words = translate("Lesson", "{name} and {other}, you haven't played {game} yet.")
    return words.format(game=title, name=names[0], other=names[-1])

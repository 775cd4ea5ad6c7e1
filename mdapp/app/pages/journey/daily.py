"""Today's three puzzles, and those of the week before."""

from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QDate, QLocale

from mdapp.app import routes
from mdapp.app.journey_controller import JourneyController
from mdapp.app.pages.journey.travellers import Travellers
from mdapp.app.services import AppServices
from mdapp.app.widgets.page import ScrollPage
from mdapp.app.widgets.stars import star_row, stars_in_words
from mdapp.core.puzzle import Puzzle
from mdapp.games.catalogue import GAMES
from mdapp.journey import shelf
from mdapp.journey.progress import Progress, daily_stop
from mdapp.ui.i18n.text import say, translate
from mdapp.ui.widgets.basic import STRETCH, Illustration, Label, clear, column, frame, row
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.tile import Tile

DAYS = 7  # before today, which can be made up
CARD = 300


class DailyPage(ScrollPage):
    music = "journey"

    def __init__(self, services: AppServices, route: routes.Daily) -> None:
        super().__init__(services)
        self._is_low = False
        self._journey = JourneyController(services)
        self._week = [date.today() - timedelta(ago) for ago in range(DAYS, -1, -1)]
        self.day = route.day if route.day in self._week else self._week[-1]
        self._heading = Label(role="heading", centred=True)
        self._cards, self._days = FlowLayout(), FlowLayout(spacing=4)
        travellers = Travellers(services)
        travellers.requested.connect(self.requested)
        travellers.chosen.connect(self._refresh)
        header = FlowLayout(
            self.header(translate("Journey", "Today's three")), travellers, align=Align.AlignRight
        )
        note = Label(
            translate("Journey", "Gentle on Monday, hard at the weekend. The past week stays open."),
            "muted",
            centred=True,
        )
        body = column(
            frame(column(self._heading, self._cards, margin=12)), frame(column(self._days, note, margin=8))
        )
        self.lay_out(header.growing(0, 380), body)
        self._refresh()

    @property
    def route(self) -> routes.Daily:
        return routes.Daily(self.day)

    def fit(self) -> None:
        """In a low window the pictures give way, so that the stars and the week stay in sight."""
        super().fit()
        if self.is_cramped != self._is_low:
            self._is_low = self.is_cramped
            had_focus = any(card.hasFocus() for card in self.cards)
            self._refresh()
            if had_focus:
                self.setFocus()

    def _turn_to(self, day: date) -> None:
        self.day = day
        self._refresh()
        self.setFocus()

    def _refresh(self) -> None:
        progress = self._journey.progress(self._journey.traveller)
        self._heading.setText(QLocale().toString(_as_qt(self.day), QLocale.FormatType.LongFormat))
        clear(self._cards)
        clear(self._days)
        self.cards = [self._card(puzzle, progress) for puzzle in shelf.of_day(self.day)]
        for card in self.cards:
            self._cards.addWidget(card)
            card.show()  # at once, so that it can take the focus
        for day in self._week:
            self._days.addWidget(self._leaf(day, progress))
        self.setFocusProxy(self.cards[0])

    def _card(self, puzzle: Puzzle, progress: Progress) -> Tile:
        game, stars = GAMES[puzzle.game], len(progress.at(daily_stop(self.day, puzzle.game)))
        card = Tile(
            Illustration.scene(game.cover, CARD, round(CARD * (0.45 if self._is_low else 1.1))),
            Label(say(puzzle.NAME), "strong", centred=True),
            Label(say(game.title), "muted", centred=True),
            frame(row(STRETCH, star_row(stars, 34), STRETCH), "sheet"),
            act=partial(self._solve, puzzle),
            width=CARD + 14,
        )
        card.setAccessibleDescription(f"{say(game.title)}. {stars_in_words(stars)}")
        return card

    def _leaf(self, day: date, progress: Progress) -> Tile:
        """A star for each of the day's puzzles that has been solved."""
        solved = sum(bool(progress.at(daily_stop(day, game))) for game in shelf.collections())
        name = (
            translate("Journey", "Today")
            if day == self._week[-1]
            else QLocale().toString(_as_qt(day), "ddd d")
        )
        leaf = Tile(
            star_row(solved, 22),
            Label(name, "strong", centred=True, wrap=False),
            act=partial(self._turn_to, day),
            width=104,
        )
        leaf.setAccessibleDescription(translate("Journey", "Solved: {count}").format(count=solved))
        leaf.setCheckable(True)  # with no tick, which would read as solved
        leaf.setChecked(day == self.day)
        return leaf

    def _solve(self, puzzle: Puzzle) -> None:
        self.requested.emit(routes.Solve(puzzle, self._journey.choose(self._journey.traveller), self.day))


def _as_qt(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)

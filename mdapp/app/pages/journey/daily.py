"""The page of daily puzzles: today's three, and those of the week before."""

from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import QDate, QLocale, Qt, QTimer

from mdapp.app import routes
from mdapp.app.journey_controller import JourneyController
from mdapp.app.pages.journey.player_picker import PlayerPicker
from mdapp.app.services import AppServices
from mdapp.app.widgets.page import ScrollPage
from mdapp.app.widgets.stars import star_count_text, star_row
from mdapp.core.puzzle import Puzzle
from mdapp.games.catalogue import GAMES
from mdapp.journey import puzzle_bank
from mdapp.journey.progress import JourneyProgress, daily_puzzle_id
from mdapp.ui.i18n.text import tr_phrase, translate
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import STRETCH, clear_layout, column, row
from mdapp.ui.widgets.panel import Panel, container
from mdapp.ui.widgets.tile import Tile

PAST_DAYS = 7  # before today, which can be made up
CARD_WIDTH = 300
DAY_CHECK_MS = 2000


class DailyPuzzlesPage(ScrollPage):
    music = "journey"

    def __init__(self, services: AppServices, route: routes.Daily) -> None:
        super().__init__(services)
        self._is_low = False
        self._journey = JourneyController(services)
        self._week = _week_until(date.today())
        self.day = route.day if route.day in self._week else self._week[-1]
        self._heading = Label(role="heading", centred=True)
        self._cards, self._days = FlowLayout(), FlowLayout(spacing=4)
        picker = PlayerPicker(services)
        picker.route_requested.connect(self.route_requested)
        picker.player_selected.connect(self._rebuild_tiles)
        title = self.build_header(translate("Journey", "Today's three"))
        header = FlowLayout(title, picker, align=Align.AlignRight).with_stretch(0, 380)
        note = translate("Journey", "Gentle on Monday, hard at the weekend. The past week stays open.")
        puzzles = Panel(column(self._heading, self._cards, margin=12))
        week = Panel(column(self._days, Label(note, "muted", centred=True), margin=8))
        self.set_sections(header, column(puzzles, week))
        # Not one timer for midnight, which would be late after the computer has slept.
        self.day_timer = QTimer(self, interval=DAY_CHECK_MS, timerType=Qt.TimerType.VeryCoarseTimer)
        self.day_timer.timeout.connect(self._turn_the_day)
        self.day_timer.start()
        self._rebuild_tiles()

    @property
    def route(self) -> routes.Daily:
        return routes.Daily(self.day)

    def update_layout(self) -> None:
        """Shrink the pictures in a low window, so that the stars and the week stay in sight."""
        super().update_layout()
        if self.is_window_small != self._is_low:
            self._is_low = self.is_window_small
            self._rebuild_tiles_and_keep_focus()

    def _turn_the_day(self) -> None:
        """Move the week on after midnight. Whoever was looking at today sees the new day's puzzles."""
        if (today := date.today()) != self._week[-1]:
            was_on_today, self._week = self.day == self._week[-1], _week_until(today)
            self.day = today if was_on_today or self.day not in self._week else self.day
            self._rebuild_tiles_and_keep_focus()

    def _rebuild_tiles_and_keep_focus(self) -> None:
        had_focus = self.body.isAncestorOf(self.window().focusWidget() or self)
        self._rebuild_tiles()
        if had_focus:
            self.setFocus()

    def _select_day(self, day: date) -> None:
        self.day = day
        self._rebuild_tiles()
        self.setFocus()

    def _rebuild_tiles(self) -> None:
        progress = self._journey.player_progress(self._journey.current_player)
        self._heading.setText(QLocale().toString(_to_qdate(self.day), QLocale.FormatType.LongFormat))
        clear_layout(self._cards)
        clear_layout(self._days)
        self.cards = [self._build_puzzle_tile(each, progress) for each in puzzle_bank.daily_puzzles(self.day)]
        for card in self.cards:
            self._cards.addWidget(card)
            card.show()  # at once, so that it can take the focus
        for day in self._week:
            self._days.addWidget(self._build_day_tile(day, progress))
        self.setFocusProxy(self.cards[0])

    def _build_puzzle_tile(self, puzzle: Puzzle, progress: JourneyProgress) -> Tile:
        game, stars = GAMES[puzzle.game], len(progress.stars_at(daily_puzzle_id(self.day, puzzle.game)))
        height = round(CARD_WIDTH * (0.45 if self._is_low else 1.1))
        card = Tile(
            Illustration.from_backdrop(game.cover_art, CARD_WIDTH, height),
            Label(tr_phrase(puzzle.NAME), "strong", centred=True),
            Label(tr_phrase(game.title), "muted", centred=True),
            container(row(STRETCH, star_row(stars, 34), STRETCH)),
            act=partial(self._open_puzzle, puzzle),
            width=CARD_WIDTH + 14,
        )
        card.setAccessibleDescription(f"{tr_phrase(game.title)}. {star_count_text(stars)}")
        return card

    def _build_day_tile(self, day: date, progress: JourneyProgress) -> Tile:
        """Build a day's button, with a star for each of its puzzles that has been solved."""
        games, is_today = puzzle_bank.puzzles_by_game(), day == self._week[-1]
        solved = sum(bool(progress.stars_at(daily_puzzle_id(day, game))) for game in games)
        name = translate("Journey", "Today") if is_today else QLocale().toString(_to_qdate(day), "ddd d")
        label = Label(name, "strong", centred=True, wrap=False)
        tile = Tile(star_row(solved, 22), label, act=partial(self._select_day, day), width=104)
        tile.setAccessibleDescription(translate("Journey", "Solved: {count}").format(count=solved))
        tile.setCheckable(True)  # with no tick, which would read as solved
        tile.setChecked(day == self.day)
        return tile

    def _open_puzzle(self, puzzle: Puzzle) -> None:
        solver = self._journey.select_player(self._journey.current_player)
        self.route_requested.emit(routes.Solve(puzzle, solver, self.day))


def _week_until(today: date) -> list[date]:
    return [today - timedelta(ago) for ago in range(PAST_DAYS, -1, -1)]


def _to_qdate(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)

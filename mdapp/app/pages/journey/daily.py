"""The page of daily puzzles: today's three, and those of the week before."""

from datetime import date, timedelta
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QBoxLayout

from mdapp.app import routes
from mdapp.app.journey_controller import JourneyController
from mdapp.app.pages.journey.player_picker import PlayerPicker
from mdapp.app.services import AppServices
from mdapp.app.widgets.banner import Banner
from mdapp.app.widgets.confetti import celebrate_win
from mdapp.app.widgets.page import FullPage
from mdapp.app.widgets.pictures import ExpandingPicture, PictureCard, WallShelf
from mdapp.app.widgets.stars import star_count_text, star_row
from mdapp.core.puzzle import Puzzle
from mdapp.games.catalogue import GAMES
from mdapp.journey import puzzle_bank
from mdapp.journey.daily import daily_puzzle_id, daily_puzzle_ids, sticker_milestone, sticker_picture
from mdapp.journey.progress import JourneyProgress
from mdapp.ui.i18n.dates import format_day
from mdapp.ui.i18n.punctuation import labelled
from mdapp.ui.i18n.text import tr_phrase, translate
from mdapp.ui.style import skin
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.flow import FlowLayout
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import Label, MessageLabel
from mdapp.ui.widgets.layout import STRETCH, clear_layout, column, row
from mdapp.ui.widgets.panel import container
from mdapp.ui.widgets.tile import Tile

PAST_DAYS = 7  # before today, which can be made up
COVER_HEIGHT = 170  # units, at least
DAY_CHECK_MS = 2000


class DailyPuzzlesPage(FullPage):
    music = "journey"

    def __init__(self, services: AppServices, route: routes.Daily) -> None:
        super().__init__(services)
        self._journey = JourneyController(services)
        self._week = _week_until(date.today())
        self.day = route.day if route.day in self._week else self._week[-1]
        self._cards, self._days = row(spacing=24, margin=(30, 0, 30, 0)), FlowLayout(spacing=6)
        picker = PlayerPicker(self)
        picker.player_selected.connect(self._rebuild_tiles)
        body = column(self._cards, WallShelf(40), self._days, spacing=0)
        body.setStretch(0, 1)
        #: A day's three puzzles earn one.
        stickers = Button(translate("Journey", "Stickers"), self._open_calendar, picture="journey/sticker_1")
        self.set_sections(
            self.build_header(translate("Journey", "Daily puzzles"), row(stickers, picker)), body
        )
        # Not one timer for midnight, which would be late after the computer has slept.
        self.day_timer = QTimer(self, interval=DAY_CHECK_MS, timerType=Qt.TimerType.VeryCoarseTimer)
        self.day_timer.timeout.connect(self._turn_the_day)
        self.day_timer.start()
        self._rebuild_tiles()

    @property
    def route(self) -> routes.Daily:
        return routes.Daily(self.day)

    def on_enter(self) -> None:
        """Hand over the day's sticker, if that has just been earned."""
        player, milestone = self._journey.current_player, sticker_milestone(self.day)
        progress = self._journey.player_progress(player)
        if progress.has_sticker(self.day) and milestone not in progress.milestones:
            self._journey.note_milestones(player, [milestone])
            self.route_requested.emit(routes.Stickers(player, self.day, is_new=True))
            celebrate_win(self.window(), self.services, [player])

    def update_layout(self) -> None:
        ways = QBoxLayout.Direction
        self._cards.setDirection(ways.TopToBottom if self.is_upright else ways.LeftToRight)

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
        clear_layout(self._cards)
        clear_layout(self._days)
        puzzles = puzzle_bank.daily_puzzles(self.day)
        stars = [len(progress.stars_at(daily_puzzle_id(self.day, puzzle.game))) for puzzle in puzzles]
        due = stars.index(0) if 0 in stars else None
        self.cards = [
            self._build_card(puzzle, stars[index], is_due=index == due)
            for index, puzzle in enumerate(puzzles)
        ]
        for card in self.cards:
            self._cards.addWidget(card, 1)
            card.show()  # at once, so that it can take the focus
        for day in self._week:
            self._days.addWidget(self._build_day_tile(day, progress))
        self.setFocusProxy(self.cards[due or 0])

    def _build_card(self, puzzle: Puzzle, stars: int, *, is_due: bool) -> PictureCard:
        game, name = GAMES[puzzle.game], tr_phrase(puzzle.NAME)
        cover = ExpandingPicture.from_backdrop(game.cover_art, COVER_HEIGHT)
        if is_due:
            #: Starts a puzzle.
            play = Banner(translate("Journey", "Play"), "name", skin.EMBER)
            cover.setLayout(column(STRETCH, row(STRETCH, play, STRETCH), margin=8))
        card = PictureCard(
            cover,
            MessageLabel(name, "heading", centred=True),
            container(row(STRETCH, star_row(stars, 44), STRETCH)),
            act=partial(self._open_puzzle, puzzle),
        )
        card.setAccessibleName(name)
        card.setAccessibleDescription(labelled(tr_phrase(game.title), star_count_text(stars)))
        return card

    def _build_day_tile(self, day: date, progress: JourneyProgress) -> Tile:
        """Build a day's button, with its sticker, or else a star for each puzzle that has been solved."""
        solved = sum(bool(progress.stars_at(stop)) for stop in daily_puzzle_ids(day))
        is_today = day == self._week[-1]
        #: Goes to today's puzzles.
        name = translate("Journey", "Today") if is_today else format_day(day, "ddd d")
        label = Label(name, "strong", centred=True, wrap=False)
        picture = (
            Illustration.of(sticker_picture(day), 30, 30)
            if progress.has_sticker(day)
            else star_row(solved, 30)
        )
        tile = Tile(picture, label, act=partial(self._select_day, day), width=112)
        #: How many puzzles.
        tile.setAccessibleDescription(translate("Journey", "Solved: {count}").format(count=solved))
        tile.setCheckable(True)  # with no tick, which would read as solved
        tile.setChecked(day == self.day)
        return tile

    def _open_puzzle(self, puzzle: Puzzle) -> None:
        solver = self._journey.select_player(self._journey.current_player)
        self.route_requested.emit(self._journey.route_to_puzzle(puzzle, solver, self.day))

    def _open_calendar(self) -> None:
        self.route_requested.emit(routes.Stickers(self._journey.current_player, self.day))


def _week_until(today: date) -> list[date]:
    return [today - timedelta(ago) for ago in range(PAST_DAYS, -1, -1)]

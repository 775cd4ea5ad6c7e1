"""The daily puzzles on the main menu, with what is left of today's."""

from datetime import date

from PySide6.QtCore import Qt, QTimer

from mdapp.app.pages.home.buttons import Callback, LandmarkButton
from mdapp.app.services import AppServices
from mdapp.app.widgets import lineup
from mdapp.core.phrases import phrase
from mdapp.journey.daily import daily_puzzle_ids
from mdapp.ui.i18n.text import tr_phrase, translate

DAY_CHECK_MS = 30_000


class DailyLandmark(LandmarkButton):
    def __init__(self, services: AppServices, act: Callback) -> None:
        #: Three new puzzles each day.
        super().__init__("home/daily", translate("Journey", "Daily puzzles"), act)
        self._services = services
        self.day_timer = QTimer(self, interval=DAY_CHECK_MS, timerType=Qt.TimerType.VeryCoarseTimer)
        self.day_timer.timeout.connect(self._count_what_is_left)
        self.day_timer.start()
        self._count_what_is_left()

    def _count_what_is_left(self) -> None:
        household, stops = self._services.household, daily_puzzle_ids(date.today())
        player = lineup.traveller(household.players, self._services.settings)
        left = len(stops) - household.progress.count_solved(player, stops)
        self.set_note(
            #: How many of today's puzzles are unsolved.
            tr_phrase(phrase("Journey", "%n left today").fill(left))
            if left
            #: All of today's puzzles are solved.
            else translate("Journey", "All done!")
        )

"""All that one player has achieved, at the tables and on the journey."""

from mdapp.core.seats import Seat
from mdapp.games.catalogue import GAMES
from mdapp.journey.progress import JourneyProgress
from mdapp.storage.badges import badge_states
from mdapp.storage.household.tables import Household
from mdapp.storage.statistics import career_of


class Achievements:
    def __init__(self, household: Household, player: Seat, *, keeps_secret: bool = True) -> None:
        """While it `keeps_secret`, a night is not won until its finale has said so."""
        self.career = career_of(household.games.results_for(player))
        secret = household.nights.secret if keeps_secret else None
        self.nights_won = len(household.nights.won_by(player) - {secret})
        self.journey = JourneyProgress(household.progress.stars_by_stop(player))
        at_tables = badge_states(self.career, GAMES.values(), nights_won=self.nights_won)
        self.is_earned_by_badge = at_tables | self.journey.is_earned_by_badge

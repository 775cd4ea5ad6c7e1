"""The computer players, winning chances and move descriptions of Magnetic Chess."""

from mdapp.core.game import Logic
from mdapp.games.magnets.bots import advise
from mdapp.games.magnets.bots.clock import charge_clock
from mdapp.games.magnets.coach import MagnetCoach
from mdapp.games.magnets.review import describe, odds

LOGIC = Logic(advise, odds, describe, MagnetCoach, charge_clock)

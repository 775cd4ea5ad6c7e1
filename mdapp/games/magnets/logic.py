"""What thinks about Magnetic Chess."""

from mdapp.core.game import Logic
from mdapp.games.magnets.bots import advise
from mdapp.games.magnets.review import describe, odds
from mdapp.games.magnets.statistics import observe

LOGIC = Logic(advise, odds, describe, observe)

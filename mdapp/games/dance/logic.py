"""The computer player and the game analysis of Magic Dance, bundled for loading on demand."""

from mdapp.core.game import Logic
from mdapp.games.dance.bots import advise
from mdapp.games.dance.coach import DanceCoach
from mdapp.games.dance.review import describe, odds

LOGIC = Logic(advise, odds, describe, DanceCoach)

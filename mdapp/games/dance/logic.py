"""What thinks about Magic Dance."""

from mdapp.core.game import Logic
from mdapp.games.dance.bots import advise
from mdapp.games.dance.review import describe, odds
from mdapp.games.dance.turns import ends_turn

LOGIC = Logic(advise, odds, describe, ends_turn)

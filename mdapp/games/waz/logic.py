"""What thinks about Waz Baraz."""

from mdapp.core.game import Logic
from mdapp.games.waz.bots import advise
from mdapp.games.waz.review import describe, odds
from mdapp.games.waz.turns import ends_turn

LOGIC = Logic(advise, odds, describe, ends_turn)

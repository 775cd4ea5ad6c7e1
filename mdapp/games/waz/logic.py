"""What thinks about Waz Baraz."""

from mdapp.core.game import Logic
from mdapp.games.waz.bots import advise
from mdapp.games.waz.review import describe, odds

LOGIC = Logic(advise, odds, describe)

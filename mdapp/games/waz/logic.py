"""The computer player and the game analysis of Waz Baraz, bundled for loading on demand."""

from mdapp.core.game import Logic
from mdapp.games.waz.bots import advise
from mdapp.games.waz.coach import WazCoach
from mdapp.games.waz.review import describe, odds

LOGIC = Logic(advise, odds, describe, WazCoach)

"""The one list of games, in the order of the home page."""

from typing import TYPE_CHECKING

from mdapp.core.game import Game
from mdapp.games.dance.listing import DANCE
from mdapp.games.listing import Listing
from mdapp.games.magnets.listing import MAGNETS
from mdapp.games.waz.listing import WAZ

if TYPE_CHECKING:
    from mdapp.ui.contract.game_ui import ErasedUi

GAMES: dict[str, Listing] = {game.key: game for game in (DANCE, WAZ, MAGNETS)}


def ui_of(game: Game) -> "ErasedUi":
    return GAMES[game.key].load_ui()

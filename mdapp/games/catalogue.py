"""The list of all games, in the order of the main menu."""

from typing import TYPE_CHECKING

from mdapp.core.game import Game
from mdapp.games.dance.listing import DANCE
from mdapp.games.listing import GameListing
from mdapp.games.magnets.listing import MAGNETS
from mdapp.games.waz.listing import WAZ

if TYPE_CHECKING:
    from mdapp.ui.contract.game_ui import AnyGameUi

GAMES: dict[str, GameListing] = {game.key: game for game in (DANCE, WAZ, MAGNETS)}


def load_game_ui(game: Game) -> "AnyGameUi":
    return GAMES[game.key].load_ui()

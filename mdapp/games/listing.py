"""A game's entry in the catalogue."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from mdapp.core.game import Game, State_co, View_co
from mdapp.storage.settings import Switch

if TYPE_CHECKING:  # the commands read the catalogue too, and load no Qt
    from mdapp.core.puzzle import Puzzles
    from mdapp.ui.contract.game_ui import GameUi


@dataclass(frozen=True, kw_only=True)
class Listing(Game[State_co, View_co]):
    """What the home page and the settings need to know of a game, and the way to all the rest."""

    load_ui: Callable[[], "GameUi[State_co, View_co, Any]"]
    cover: str  # the name of its box's art
    seats: range  # that set-up allows: one person may be able to play alone
    load_puzzles: Callable[[], "Puzzles"] | None = None
    switches: tuple[Switch, ...] = ()

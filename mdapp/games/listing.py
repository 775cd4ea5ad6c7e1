"""A game's entry in the catalogue."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from mdapp.core.game import Game, State_co, View_co
from mdapp.storage.settings import GameToggle

if TYPE_CHECKING:  # the commands read the catalogue too, and load no Qt
    from mdapp.core.puzzle import PuzzleCollection
    from mdapp.ui.contract.game_ui import GameUi


@dataclass(frozen=True, kw_only=True)
class GameListing(Game[State_co, View_co]):
    """A game's catalogue entry: what the main menu and settings show of it, and loaders for the rest."""

    load_ui: Callable[[], "GameUi[State_co, View_co, Any]"]
    cover_art: str  # the name of its box's art
    album_art: tuple[str, str] | None = None  # scenes with room for players on the left, and on the right
    seat_counts: range  # the counts that set-up allows, which may include one person alone
    load_puzzles: Callable[[], "PuzzleCollection"] | None = None
    is_preloaded: bool = True  # false if its code takes much memory, which other games should not pay for
    switches: tuple[GameToggle, ...] = ()

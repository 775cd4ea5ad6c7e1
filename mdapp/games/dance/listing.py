"""The catalogue entry of Magic Dance. Each loader imports its part when that is first needed."""

from typing import TYPE_CHECKING

from mdapp.core.phrases import phrase
from mdapp.core.seats import MAX_SEATS
from mdapp.games.listing import GameListing

if TYPE_CHECKING:
    from mdapp.core.game import Logic
    from mdapp.core.match import Match
    from mdapp.core.puzzle import PuzzleCollection
    from mdapp.core.statistics import Statistics
    from mdapp.games.dance.rules.play import DanceRules
    from mdapp.games.dance.rules.state import State, View
    from mdapp.games.dance.table.scene import DanceScene
    from mdapp.ui.contract.game_ui import GameUi


def _load_rules() -> "DanceRules":
    from mdapp.games.dance.rules.play import DanceRules

    return DanceRules()


def _load_logic() -> "Logic[Match[State, View], View]":
    from mdapp.games.dance.logic import LOGIC

    return LOGIC


def _load_statistics() -> "Statistics":
    from mdapp.games.dance.statistics import STATISTICS

    return STATISTICS


def _load_puzzles() -> "PuzzleCollection":
    from mdapp.games.dance.puzzles import PUZZLES

    return PUZZLES


def _load_ui() -> "GameUi[State, View, DanceScene]":
    from mdapp.games.dance.ui import UI

    return UI


DANCE = GameListing(
    key="dance",
    #: The game's title. Keep it.
    title=phrase("Dance", "Magic Dance"),
    blurb=phrase("Dance", "All the witches look alike. Which ones are yours?"),
    cover_art="common/cover_dance",
    album_art=("album/dance_0", "album/dance_1"),
    players=range(2, MAX_SEATS + 1),
    seat_counts=range(1, MAX_SEATS + 1),
    load_rules=_load_rules,
    load_logic=_load_logic,
    load_statistics=_load_statistics,
    load_puzzles=_load_puzzles,
    load_ui=_load_ui,
)

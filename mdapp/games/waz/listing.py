"""The catalogue entry of Waz Baraz. Each loader imports its part when that is first needed."""

from typing import TYPE_CHECKING

from mdapp.core.phrases import phrase
from mdapp.core.seats import MAX_SEATS
from mdapp.games.listing import GameListing

if TYPE_CHECKING:
    from mdapp.core.game import Logic
    from mdapp.core.match import Match
    from mdapp.core.puzzle import PuzzleCollection
    from mdapp.core.statistics import Statistics
    from mdapp.games.waz.rules.play import WazRules
    from mdapp.games.waz.rules.state import State, View
    from mdapp.games.waz.table.scene import WazScene
    from mdapp.ui.contract.game_ui import GameUi


def _load_rules() -> "WazRules":
    from mdapp.games.waz.rules.play import WazRules

    return WazRules()


def _load_logic() -> "Logic[Match[State, View], View]":
    from mdapp.games.waz.logic import LOGIC

    return LOGIC


def _load_statistics() -> "Statistics":
    from mdapp.games.waz.statistics import STATISTICS

    return STATISTICS


def _load_puzzles() -> "PuzzleCollection":
    from mdapp.games.waz.puzzles import PUZZLES

    return PUZZLES


def _load_ui() -> "GameUi[State, View, WazScene]":
    from mdapp.games.waz.ui import UI

    return UI


WAZ = GameListing(
    key="waz",
    #: The game's title. Keep it.
    title=phrase("Waz", "Waz Baraz"),
    blurb=phrase("Waz", "Follow the clues, and find the Master's secret witches!"),
    cover_art="common/cover_waz",
    album_art=("album/waz_0", "album/waz_1"),
    players=range(3, MAX_SEATS + 1),
    seat_counts=range(1, MAX_SEATS + 1),
    load_rules=_load_rules,
    load_logic=_load_logic,
    load_statistics=_load_statistics,
    load_puzzles=_load_puzzles,
    load_ui=_load_ui,
)

"""Magic Dance in the catalogue. Each function imports its part when that is first needed."""

from typing import TYPE_CHECKING

from mdapp.core.phrases import phrase
from mdapp.core.seats import MAX_SEATS
from mdapp.games.listing import Listing

if TYPE_CHECKING:
    from mdapp.core.game import Logic
    from mdapp.core.match import Match
    from mdapp.core.puzzle import Puzzles
    from mdapp.core.statistics import Statistics
    from mdapp.games.dance.rules.play import DanceRules
    from mdapp.games.dance.rules.state import State, View
    from mdapp.games.dance.table.scene import DanceScene
    from mdapp.ui.contract.game_ui import GameUi


def _rules() -> "DanceRules":
    from mdapp.games.dance.rules.play import DanceRules

    return DanceRules()


def _logic() -> "Logic[Match[State, View], View]":
    from mdapp.games.dance.logic import LOGIC

    return LOGIC


def _statistics() -> "Statistics":
    from mdapp.games.dance.statistics import STATISTICS

    return STATISTICS


def _puzzles() -> "Puzzles":
    from mdapp.games.dance.puzzles import PUZZLES

    return PUZZLES


def _ui() -> "GameUi[State, View, DanceScene]":
    from mdapp.games.dance.ui import UI

    return UI


DANCE = Listing(
    key="dance",
    title=phrase("Dance", "Magic Dance"),
    blurb=phrase("Dance", "All the witches look alike. Which ones are yours?"),
    cover="common/cover_dance",
    players=range(2, MAX_SEATS + 1),
    seats=range(2, MAX_SEATS + 1),
    load_rules=_rules,
    load_logic=_logic,
    load_statistics=_statistics,
    load_puzzles=_puzzles,
    load_ui=_ui,
)

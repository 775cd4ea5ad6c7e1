"""Magnetic Chess in the catalogue. Each function imports its part when that is first needed."""

from typing import TYPE_CHECKING

from mdapp.core.phrases import phrase
from mdapp.core.seats import MAX_SEATS
from mdapp.games.listing import Listing
from mdapp.games.magnets.settings import PULL_TONE

if TYPE_CHECKING:
    from mdapp.core.game import Logic
    from mdapp.core.match import Match
    from mdapp.core.puzzle import Puzzles
    from mdapp.core.statistics import Statistics
    from mdapp.games.magnets.rules.play import MagnetRules
    from mdapp.games.magnets.rules.state import View
    from mdapp.games.magnets.table.scene import MagnetScene
    from mdapp.ui.contract.game_ui import GameUi


def _rules() -> "MagnetRules":
    from mdapp.games.magnets.rules.play import MagnetRules

    return MagnetRules()


def _logic() -> "Logic[Match[View, View], View]":
    from mdapp.games.magnets.logic import LOGIC

    return LOGIC


def _statistics() -> "Statistics":
    from mdapp.games.magnets.statistics import STATISTICS

    return STATISTICS


def _puzzles() -> "Puzzles":
    from mdapp.games.magnets.puzzles import PUZZLES

    return PUZZLES


def _ui() -> "GameUi[View, View, MagnetScene]":
    from mdapp.games.magnets.ui import UI

    return UI


MAGNETS = Listing(
    key="magnets",
    title=phrase("Magnets", "Magnetic Chess"),
    blurb=phrase("Magnets", "Lay down your stones. Hold your breath."),
    cover="common/cover_magnets",
    players=range(2, MAX_SEATS + 1),
    seats=range(1, MAX_SEATS + 1),
    switches=(PULL_TONE,),
    load_rules=_rules,
    load_logic=_logic,
    load_statistics=_statistics,
    load_puzzles=_puzzles,
    load_ui=_ui,
)

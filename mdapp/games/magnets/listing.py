"""The catalogue entry of Magnetic Chess. Each loader imports its part when that is first needed."""

from typing import TYPE_CHECKING

from mdapp.core.phrases import phrase
from mdapp.core.seats import MAX_SEATS
from mdapp.games.listing import GameListing
from mdapp.games.magnets.settings import PULL_TONE

if TYPE_CHECKING:
    from mdapp.core.game import Logic
    from mdapp.core.match import Match
    from mdapp.core.puzzle import PuzzleCollection
    from mdapp.core.statistics import Statistics
    from mdapp.games.magnets.rules.play import MagnetRules
    from mdapp.games.magnets.rules.state import View
    from mdapp.games.magnets.table.scene import MagnetScene
    from mdapp.ui.contract.game_ui import GameUi


def _load_rules() -> "MagnetRules":
    from mdapp.games.magnets.rules.play import MagnetRules

    return MagnetRules()


def _load_logic() -> "Logic[Match[View, View], View]":
    from mdapp.games.magnets.logic import LOGIC

    return LOGIC


def _load_statistics() -> "Statistics":
    from mdapp.games.magnets.statistics import STATISTICS

    return STATISTICS


def _load_puzzles() -> "PuzzleCollection":
    from mdapp.games.magnets.puzzles import PUZZLES

    return PUZZLES


def _load_ui() -> "GameUi[View, View, MagnetScene]":
    from mdapp.games.magnets.ui import UI

    return UI


MAGNETS = GameListing(
    key="magnets",
    #: The game's title. Keep it.
    title=phrase("Magnets", "Magnetic Chess"),
    blurb=phrase("Magnets", "Place your magnets. Don't let them snap together!"),
    cover_art="common/cover_magnets",
    album_art=("album/magnets_0", "album/magnets_1"),
    players=range(2, MAX_SEATS + 1),
    seat_counts=range(1, MAX_SEATS + 1),
    is_preloaded=False,  # it brings numpy and pymunk
    switches=(PULL_TONE,),
    load_rules=_load_rules,
    load_logic=_load_logic,
    load_statistics=_load_statistics,
    load_puzzles=_load_puzzles,
    load_ui=_load_ui,
)

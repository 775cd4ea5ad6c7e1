"""Last Candle in the catalogue."""

from pathlib import Path

from mdapp.core.game import Logic
from mdapp.core.match import Match
from mdapp.core.phrases import phrase
from mdapp.core.statistics import Statistics
from mdapp.games.listing import GameListing
from mdapp.ui.contract.game_ui import GameUi
from tests.games.candles.logic import LOGIC, STATISTICS
from tests.games.candles.rules import CandleRules, View
from tests.games.candles.table import SMOKE, UI, CandleScene


def _logic() -> Logic[Match[View, View], View]:
    return LOGIC


def _statistics() -> Statistics:
    return STATISTICS


def _ui() -> GameUi[View, View, CandleScene]:
    return UI


CANDLES = GameListing(
    key="candles",
    title=phrase("Candles", "Last Candle"),
    blurb=phrase("Candles", "Blow out one or two. Who gets the last?"),
    cover_art=str(Path(__file__).with_name("cover")),
    players=range(2, 3),
    seat_counts=range(2, 3),
    switches=(SMOKE,),
    load_rules=CandleRules,
    load_logic=_logic,
    load_statistics=_statistics,
    load_ui=_ui,
)

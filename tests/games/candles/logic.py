"""What thinks about Last Candle."""

from random import Random

from mdapp.core.bots import Advice, Observation
from mdapp.core.coach import Coach, Fault, Praise, Verdict
from mdapp.core.game import Logic
from mdapp.core.match import Match
from mdapp.core.phrases import Phrase, phrase
from mdapp.core.schema import Move
from mdapp.core.seats import Level
from mdapp.core.statistics import Statistics
from tests.games.candles.rules import Blow, View


def _surplus(view: View) -> int:
    """Return how many candles to blow out to be sure of winning, or 0 if no number will do."""
    return (view.burning - view.options.last_loses) % 3


def advise(sight: Observation[View], level: Level, seed: int) -> Advice:
    burning = sight.view.burning
    any_count = Random(f"{seed}/{burning}").randint(1, min(2, burning))
    count = any_count if level is Level.RANDOM else _surplus(sight.view) or any_count
    return Advice(Blow(count=count), phrase("Candles", "Count in threes."))


def odds(match: Match[View, View]) -> list[float]:
    can_win = _surplus(match.state) > 0
    return [float((seat == match.to_move) == can_win) for seat in range(2)]


def describe(match: Match[View, View], index: int) -> Phrase:
    return phrase("Candles", "{name} blew.").fill(name=match.seats[match.history[index].seat].name)


class CandleCoach(Coach[View]):
    def judge(self, view: View, move: Move, *, is_little_one: bool) -> Verdict:
        if not (count := _surplus(view)):
            return None
        reason = phrase("Candles", "Count in threes.")
        return (
            Praise(view.burning, reason) if move == Blow(count=count) else Fault(1, reason, Blow(count=count))
        )


LOGIC = Logic(advise, odds, describe, CandleCoach)
STATISTICS = Statistics(collect_samples=lambda _events, _seats, _seat: {})

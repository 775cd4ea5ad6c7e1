"""The description of a game: its title and the loaders of its parts. No Qt."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic

from typing_extensions import TypeVar

from mdapp.core.bots import Advice, Observation
from mdapp.core.coach import Coach
from mdapp.core.phrases import Phrase
from mdapp.core.rules import Rules
from mdapp.core.schema import Move
from mdapp.core.seats import Level
from mdapp.core.statistics import Statistics

# Left out, they are `object`: a bare `Game` or `Match` is one of any game, whose state cannot be looked into.
State_co = TypeVar("State_co", covariant=True, default=object)
View_co = TypeVar("View_co", covariant=True, default=object)
MatchT = TypeVar("MatchT")
ViewT = TypeVar("ViewT")


@dataclass(frozen=True)
class Logic(Generic[MatchT, ViewT]):
    """A game's computer player and analysis. They are slow to load, and the window seldom needs them."""

    # A pure function of a sight, a level and a seed that stays the same all game. As it keeps nothing between
    # moves, a seat can change hands, and a game can be resumed or undone, with no memory to repair.
    advise: Callable[[Observation[ViewT], Level, int], Advice]
    # The seats' chances in an unfinished match, on any scale. It knows every secret.
    # A co-operative game has two instead: that the team wins, and that it loses.
    win_odds: Callable[[MatchT], Sequence[float]]
    # One sentence on what the move with this index did.
    describe_move: Callable[[MatchT, int], Phrase]
    # Makes the coach of one seat.
    coach: Callable[[], Coach[ViewT]]
    # For a game with no window: takes a computer's turn off the clock, and gives the move if time runs out.
    charge_clock: Callable[[MatchT], Move | None] = lambda _match: None


@dataclass(frozen=True, kw_only=True)
class Game(Generic[State_co, View_co]):
    """One kind of game: its title, player counts and lazy loaders, so it costs nothing until played."""

    key: str
    title: Phrase
    blurb: Phrase
    players: range  # by the printed rules
    load_rules: Callable[[], Rules[Any, State_co, View_co]]
    load_logic: Callable[[], Logic[Any, View_co]]
    load_statistics: Callable[[], Statistics]

    def advise(self, sight: Observation[Any], level: Level, seed: int) -> Advice:
        """Return a computer player's move. Sent to the worker process, this loads the logic only there."""
        return self.load_logic().advise(sight, level, seed)

"""The state of Waz Baraz: the public view, and the Master's secret witches."""

import math
from dataclasses import dataclass
from enum import Enum, auto

from mdapp.games.waz.rules.circle import (
    PASS_START_POINTS,
    RIGHT_GUESS_POINTS,
    WRONG_GUESS_POINTS,
    reaches_start,
)
from mdapp.games.waz.rules.events import ClueGiven
from mdapp.games.waz.rules.moves import Options


class RoundPhase(Enum):
    DEAL = auto()
    CHOOSE = auto()
    PLAY = auto()  # a card, or a guess before it
    ASK = auto()
    GUESS_OR_END = auto()  # a guess after the card, or the end of the turn


@dataclass(frozen=True)
class View:
    """The public game state. What one seat alone has learnt reaches it as an event."""

    options: Options  # as played
    scores: tuple[int, ...]  # every seat of a team has the team's
    hands: tuple[tuple[int, ...], ...]
    phase: RoundPhase = RoundPhase.DEAL
    master: int = 0
    turn: int = 0
    marker_at: int = 0
    marker: int | None = None
    has_guessed: bool = False
    barred: frozenset[int] = frozenset()  # the seats that `patience` keeps from guessing
    last_clue: ClueGiven | None = None
    little_ones: frozenset[int] = frozenset()  # the seats that score for each WAZ
    turns_owed: tuple[int, ...] = ()  # a seat, once for each card that it must play before a little one wins

    @property
    def team(self) -> tuple[int, ...]:
        """The seats that share a cone against Old Baraz. A competitive game has none."""
        return tuple(range(1, len(self.scores))) if self.options.together else ()

    @property
    def is_over(self) -> bool:
        return max(self.scores) >= self.options.track

    @property
    def winners(self) -> tuple[int, ...]:
        """The seats at the finish. If Old Baraz beats a team, there are none."""
        seats = self.team or range(len(self.scores))
        return tuple(seat for seat in seats if self.scores[seat] >= self.options.track)

    @property
    def next_player(self) -> int:
        """The seat whose turn comes after this one. The Master has none."""
        seat = (self.turn + 1) % len(self.hands)
        return (seat + 1) % len(self.hands) if seat == self.master else seat

    def points_still_needed(self, seat: int) -> int:
        return self.options.track - self.scores[seat]

    def guesses_still_needed(self, seat: int) -> int:
        return math.ceil(self.points_still_needed(seat) / RIGHT_GUESS_POINTS)

    def must_wait(self, seat: int) -> bool:
        """Return whether a seat is a little one who cannot win yet, as somebody is owed a turn.

        A Master has no turns, and so does not wait for their own.
        """
        return seat in self.little_ones and any(not owed == seat == self.master for owed in self.turns_owed)

    def would_win(self, seat: int, points: int) -> bool:
        return self.points_still_needed(seat) <= points and not self.must_wait(seat)

    def is_card_fatal(self, card: int) -> bool:
        """Return whether a card would pass Start, and so win the Master the game."""
        return reaches_start(self.marker_at, card) and self.would_win(self.master, PASS_START_POINTS)

    @property
    def is_last_chance(self) -> bool:
        """Whether the player to move must guess now, since every card in their hand is fatal."""
        is_open = self.phase is RoundPhase.PLAY and self.can_guess
        return is_open and all(map(self.is_card_fatal, self.hands[self.turn]))

    @property
    def is_wrong_guess_fatal(self) -> bool:
        """Whether a wrong guess would win the Master the game."""
        return self.would_win(self.master, WRONG_GUESS_POINTS)

    @property
    def can_guess(self) -> bool:
        in_time = self.phase in (RoundPhase.PLAY, RoundPhase.GUESS_OR_END)
        return in_time and not self.has_guessed and self.turn not in self.barred


@dataclass(frozen=True)
class State:
    view: View
    secret_witches: frozenset[int] = frozenset()

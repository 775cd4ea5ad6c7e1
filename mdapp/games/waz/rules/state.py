"""The state of Waz Baraz: the public view, and the Master's secret witches."""

from dataclasses import dataclass
from enum import Enum, auto

from mdapp.games.waz.rules.circle import WRONG_GUESS_POINTS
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

    options: Options
    scores: tuple[int, ...]
    hands: tuple[tuple[int, ...], ...]
    phase: RoundPhase = RoundPhase.DEAL
    master: int = 0
    turn: int = 0
    marker_at: int = 0
    marker: int | None = None
    has_guessed: bool = False
    barred: frozenset[int] = frozenset()  # the seats that `patience` keeps from guessing
    last_clue: ClueGiven | None = None

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(seat for seat, score in enumerate(self.scores) if score >= self.options.track)

    def points_still_needed(self, seat: int) -> int:
        return self.options.track - self.scores[seat]

    @property
    def is_wrong_guess_fatal(self) -> bool:
        """Whether a wrong guess would win the Master the game."""
        return self.points_still_needed(self.master) <= WRONG_GUESS_POINTS

    @property
    def can_guess(self) -> bool:
        in_time = self.phase in (RoundPhase.PLAY, RoundPhase.GUESS_OR_END)
        return in_time and not self.has_guessed and self.turn not in self.barred


@dataclass(frozen=True)
class State:
    view: View
    secret_witches: frozenset[int] = frozenset()

"""A round of Waz Baraz that is already under way, from which both kinds of puzzle begin."""

from dataclasses import replace
from typing import ClassVar, Literal

from mdapp.core.events import Events
from mdapp.core.game import Game
from mdapp.core.match import Match
from mdapp.core.puzzle import PRACTICE, Attempt, Puzzle
from mdapp.core.schema import Move, Schema
from mdapp.core.seats import Colour, Level, Seat, Seats
from mdapp.games.waz.bots.sets import Sets, fitting, sets_of
from mdapp.games.waz.rules.events import Answered, RoundBegan
from mdapp.games.waz.rules.moves import Options
from mdapp.games.waz.rules.play import WazRules
from mdapp.games.waz.rules.state import Phase, State

SOLVER = 1  # the seat


class Clue(Schema):
    witches: tuple[int, ...]
    waz: bool


class Tell(Move):
    """Lays the clues on the table."""

    do: Literal["tell"] = "tell"


class Clues(Puzzle):
    SOLVER: ClassVar[int] = SOLVER
    PRELIMINARIES: ClassVar[tuple[str, ...]] = ("tell",)

    game: Literal["waz"] = "waz"
    secrets: int
    clues: tuple[Clue, ...]

    @property
    def sets(self) -> Sets:
        return sets_of(self.secrets)

    def fits(self, but: Clue | None = None) -> int:
        """The sets that fit the clues, as bits."""
        candidates = self.sets.every
        for clue in self.clues:
            if clue is not but:
                candidates &= fitting(self.sets.touching(clue.witches), clue.waz)
        return candidates

    def seated(self, game: Game, solver: Seat, rules: "ClueRules") -> Attempt:
        colour = Colour.GREEN if solver.colour == Colour.BLUE else Colour.BLUE
        seats = (Seat(name="", colour=colour, bot=Level.EXPERT), solver)
        match: Attempt = Match(
            game, seats, Options(secrets=self.secrets, notebook=True, permanent_master=True), PRACTICE, rules
        )
        match.play(Tell())
        return match


class ClueRules(WazRules):
    def __init__(self, puzzle: Clues) -> None:
        self._clues = puzzle

    def start(self, seats: Seats, options: Options) -> State:
        view = replace(super().start(seats, options).view, phase=Phase.PLAY, turn=SOLVER)
        return State(view, frozenset(self._clues.sets.listed(self._clues.fits())[0]))

    def apply(self, state: State, move: Move) -> tuple[State, Events]:
        if isinstance(move, Tell):
            return state, (RoundBegan(0), *(Answered(clue.witches, clue.waz) for clue in self._clues.clues))
        return super().apply(state, move)

"""The base of every Waz Baraz puzzle: a round that is already under way."""

from dataclasses import replace
from typing import ClassVar, Literal

from mdapp.core.events import Events
from mdapp.core.game import Game
from mdapp.core.match import Match
from mdapp.core.puzzle import PRACTICE, Attempt, Puzzle
from mdapp.core.schema import Move, Schema
from mdapp.core.seats import Colour, Level, Seat, Seats
from mdapp.games.waz.bots.memory import candidates_fitting_event
from mdapp.games.waz.bots.sets import WitchSets, witch_sets
from mdapp.games.waz.rules.events import ClueGiven, RoundBegan
from mdapp.games.waz.rules.moves import Options
from mdapp.games.waz.rules.play import WazRules
from mdapp.games.waz.rules.state import RoundPhase, State, View

SOLVER = 1  # the solver's seat


class Clue(Schema):
    """A puzzle's given clue: some witches, and whether a secret witch is among them."""

    witches: tuple[int, ...]
    waz: bool

    @property
    def event(self) -> ClueGiven:
        return ClueGiven(self.witches, self.waz)


class ShowClues(Move):
    """This move opens a puzzle by showing its given clues."""

    do: Literal["tell"] = "tell"


class WazPuzzle(Puzzle):
    """The base class of Waz Baraz puzzles, which holds the given clues."""

    SOLVER_SEAT: ClassVar[int] = SOLVER
    SETUP_MOVES: ClassVar[tuple[str, ...]] = ("tell",)

    game: Literal["waz"] = "waz"
    secrets: int
    clues: tuple[Clue, ...]

    @property
    def witch_sets(self) -> WitchSets:
        return witch_sets(self.secrets)

    def candidates(self, but: Clue | None = None) -> int:
        """Return the sets of witches that fit the clues, as a bitmask."""
        candidates = self.witch_sets.full_mask
        for clue in self.clues:
            if clue is not but:
                candidates &= candidates_fitting_event(clue.event, self.witch_sets)
        return candidates

    def create_match(self, game: Game, solver: Seat, rules: "WazPuzzleRules") -> Attempt:
        colour = Colour.GREEN if solver.colour == Colour.BLUE else Colour.BLUE
        seats = (Seat(name="", colour=colour, bot=Level.EXPERT), solver)
        options = Options(secrets=self.secrets, notebook=True, permanent_master=True)
        match: Attempt = Match(game, seats, options, PRACTICE, rules)
        match.play(ShowClues())
        return match


class WazPuzzleRules(WazRules):
    """The rules of Waz Baraz, starting in mid-round with a puzzle's clues."""

    def __init__(self, puzzle: WazPuzzle) -> None:
        self._puzzle = puzzle

    def initial_state(self, seats: Seats, options: Options) -> State:
        view = replace(super().initial_state(seats, options).view, phase=RoundPhase.PLAY, turn=SOLVER)
        return self._state_fitting(view, self._puzzle.candidates())

    def apply(self, state: State, move: Move) -> tuple[State, Events]:
        if isinstance(move, ShowClues):
            return state, (RoundBegan(0), *(clue.event for clue in self._puzzle.clues))
        return super().apply(state, move)

    def _state_fitting(self, view: View, candidates: int) -> State:
        """Return a state whose secret witches are the first of the candidates."""
        return State(view, frozenset(self._puzzle.witch_sets.sets_in_mask(candidates)[0]))

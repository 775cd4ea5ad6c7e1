"""The base class of puzzles: a position of a game, a task, and how an attempt is judged."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar, Self

from mdapp.core.game import Game
from mdapp.core.match import Match, MatchMetadata
from mdapp.core.phrases import Phrase, phrase
from mdapp.core.schema import Move, Schema
from mdapp.core.seats import Colour, Seat
from mdapp.core.statistics import StatSamples

FIRST_TRY = phrase("Puzzles", "Solve it first time")
PRACTICE = MatchMetadata(practice=True)

Attempt = Match[Any, Any]  # each kind knows its own state


@dataclass(frozen=True)
class Verdict:
    reason: Phrase
    is_solved: bool = False
    has_bonus_star: bool = False


class Puzzle(Schema):
    """The base of puzzles. Each kind narrows `game` and `kind`, and adds what `mdapp puzzles` prints."""

    NAME: ClassVar[Phrase]
    IDEAS: ClassVar[Mapping[str, Phrase]]  # the first hint
    IS_IDEA_NEEDED: ClassVar[bool] = True  # false if a puzzle can be solved in some other way
    SOLVER_SEAT: ClassVar[int] = 0  # the seat
    SETUP_MOVES: ClassVar[tuple[str, ...]] = ()  # the moves of that seat that are no part of a solution
    id: str
    game: str
    kind: str
    idea: str

    @abstractmethod
    def task_text(self) -> Phrase: ...

    def topics(self) -> tuple[str, ...]:
        """Return what a solver must have met, as keys of the game's primers."""
        return (self.kind,)

    @property
    def emblem(self) -> str:
        """The name of the puzzle's picture on the map."""
        return self.kind

    def bonus_goal(self) -> Phrase:
        """Return the text of the extra goal that earns the third star."""
        return FIRST_TRY

    @abstractmethod
    def start_attempt(self, game: Game, solver: Seat, *, is_shown: bool = False) -> Attempt:
        """Return a new match at the puzzle's position, whose other seats have no names yet.

        With `is_shown`, the solution is being shown, so nothing is hidden.
        """

    def with_solver_colour(self, colour: Colour) -> Self:
        """Return the same puzzle for a solver of this colour, if the puzzle names the solver's."""
        return self

    def scripted_move(self, match: Attempt) -> Move | None:
        """Return the next move if the puzzle fixes it, such as a roll."""
        return None

    def is_opponent_to_move(self, match: Attempt) -> bool:
        return False

    @abstractmethod
    def best_move(self, match: Attempt) -> Move:
        """Return the best move for the side to move. It may search, so the window runs it in the worker."""

    def is_at_start(self, match: Attempt) -> bool:
        """True until the solver has made a choice that matters."""
        return all(
            played.seat != self.SOLVER_SEAT or played.move.do in self.SETUP_MOVES for played in match.history
        )

    @property
    def has_partial_hint(self) -> bool:
        """False if a hint at the first move would be the whole solution."""
        return True

    def partial_hint(self, move: Move) -> Move:
        """Return as much of the solution's first move as a hint gives away."""
        return move

    @abstractmethod
    def verdict(self, match: Attempt) -> Verdict | None:
        """Judge an attempt. The result is `None` until the attempt is over."""

    @abstractmethod
    def find_defects(self, game: Game) -> Iterator[str]:
        """Yield each reason why the puzzle itself is invalid, such as having two solutions."""

    @abstractmethod
    def depth(self) -> int:
        """Return how far ahead a solver has to think, in this kind of puzzle's own steps."""

    def as_json(self) -> dict[str, object]:
        return self.model_dump(mode="json")


@dataclass(frozen=True)
class Feat:
    """What earns the third star in a game against a rival of the journey."""

    goal: Phrase
    is_done: Callable[[Attempt, int], bool]  # in a finished match, by this seat

    @classmethod
    def from_statistics(cls, goal: Phrase, holds: Callable[[StatSamples], bool]) -> Self:
        """Return a feat that the game's statistics already count."""

        def is_done(match: Attempt, seat: int) -> bool:
            return holds(match.game.load_statistics().collect_samples(match.events, match.seats, seat))

        return cls(goal, is_done)


@dataclass(frozen=True)
class PuzzleCollection:
    """One game's puzzles."""

    folder: Path  # with `journey.jsonl` and `daily.jsonl`
    kinds: Mapping[str, type[Puzzle]]
    titles: Mapping[str, Phrase]  # by id
    feats: Mapping[str, Feat]


def run_attempt(puzzle: Puzzle, match: Attempt, solver: Callable[[Attempt], Move]) -> Verdict:
    """Play one attempt at a puzzle to its verdict, with no window."""
    while (verdict := puzzle.verdict(match)) is None:
        match.play(
            puzzle.scripted_move(match)
            or (puzzle.best_move if puzzle.is_opponent_to_move(match) else solver)(match)
        )
    return verdict

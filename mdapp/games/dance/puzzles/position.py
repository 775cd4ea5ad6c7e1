"""The base of every Magic Dance puzzle: a position with empty start areas."""

from dataclasses import replace
from typing import Literal, Self

from mdapp.core.game import Game
from mdapp.core.match import Match
from mdapp.core.puzzle import PRACTICE, Attempt, Puzzle
from mdapp.core.seats import Colour, Level, Seat, Seats
from mdapp.games.dance.rules.board import ENTRANCE, SPACES
from mdapp.games.dance.rules.moves import Options, ShowAllWitches
from mdapp.games.dance.rules.play import DanceRules
from mdapp.games.dance.rules.state import State


class DancePuzzle(Puzzle):
    """The base class of Magic Dance puzzles, which holds the starting position."""

    game: Literal["dance"] = "dance"
    colours: tuple[Colour, ...]  # by seat; the first is the solver's, and is to move
    neutrals: tuple[Colour, ...]
    circle: dict[int, Colour]
    home: tuple[int, ...]
    goal: int

    def turn_to(self, colour: Colour) -> int:
        """Return by how many spaces the puzzle is rotated for a solver of this colour."""
        return ENTRANCE[colour] - ENTRANCE[self.colours[0]]

    def with_solver_colour(self, colour: Colour) -> Self:
        """Return the puzzle rotated so that the solver has this colour. The board is symmetric."""
        turn = self.turn_to(colour)
        by_entrance = {entrance: each for each, entrance in ENTRANCE.items()}
        turned = {each: by_entrance[(entrance + turn) % SPACES] for each, entrance in ENTRANCE.items()}
        changes = {
            "colours": tuple(map(turned.get, self.colours)),
            "neutrals": tuple(map(turned.get, self.neutrals)),
            "circle": {(space + turn) % SPACES: turned[each] for space, each in self.circle.items()},
        }
        return self.model_copy(update=changes)

    def game_options(self) -> Options:
        return Options(neutrals=self.neutrals, witches=self.goal, reveal_seconds=0.9)

    def create_match(self, game: Game, solver: Seat, rules: DanceRules, *, is_masked: bool) -> Attempt:
        rivals = (Seat(name="", colour=colour, bot=Level.EXPERT) for colour in self.colours[1:])
        seats = (solver.model_copy(update={"colour": self.colours[0]}), *rivals)
        options = self.game_options()
        if not is_masked:
            options = options.updated_with(Options(showing=tuple(Colour), fog_spaces=()))
        match: Attempt = Match(game, seats, options, PRACTICE, rules)
        match.play(ShowAllWitches())  # everybody has seen the colours
        return match


class DancePuzzleRules(DanceRules):
    """The rules of Magic Dance, starting from a puzzle's position."""

    def __init__(self, puzzle: DancePuzzle) -> None:
        self._puzzle = puzzle

    def initial_state(self, seats: Seats, options: Options) -> State:
        puzzle, view = self._puzzle, super().initial_state(seats, options).view
        circle, waiting = dict(sorted(puzzle.circle.items())), dict.fromkeys(view.waiting, 0)
        cliffs = tuple((colour,) * count for colour, count in zip(puzzle.colours, puzzle.home, strict=True))
        view = replace(view, waiting=waiting, cliffs=cliffs, taken=frozenset(circle), showing=circle)
        return State(view, circle)

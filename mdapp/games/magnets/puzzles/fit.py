"""The "Fit them in" puzzle: place a few magnets on a crowded table, and lose none."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from random import Random
from typing import ClassVar, Literal

from mdapp.core.game import Game
from mdapp.core.match import Match
from mdapp.core.phrases import Phrase, phrase
from mdapp.core.puzzle import PRACTICE, Attempt, Puzzle, Verdict, run_attempt
from mdapp.core.schema import Move
from mdapp.core.seats import Colour, Seat, Seats
from mdapp.games.magnets.rules.events import Placed
from mdapp.games.magnets.rules.moves import Options, Place, Positions, StringShape, from_positions
from mdapp.games.magnets.rules.play import MagnetRules
from mdapp.games.magnets.rules.setup import GIANT
from mdapp.games.magnets.rules.spots import with_hand_wobble
from mdapp.games.magnets.rules.state import View
from mdapp.physics.magnet import Magnet

STAYED_MM = 12
TRIALS, MAX_FAILURES = 100, 5  # a solution must hold 19 times in 20


class FitPuzzleRules(MagnetRules):
    def __init__(self, puzzle: "FitPuzzle") -> None:
        self._puzzle = puzzle

    def initial_state(self, seats: Seats, options: Options) -> View:
        hand = tuple(sorted(magnet.size for magnet in from_positions(self._puzzle.solution)))
        table = from_positions(self._puzzle.table)
        return replace(super().initial_state(seats, options), table=table, hands=(hand,))


class FitPuzzle(Puzzle):
    """A puzzle in which the player places a few magnets on a crowded table, and must lose none."""

    NAME: ClassVar[Phrase] = phrase("Puzzles", "Fit them in")
    IDEAS: ClassVar[Mapping[str, Phrase]] = {
        "gap": phrase("Puzzles", "Look for the spot that's furthest from all the magnets."),
        "rim": phrase(
            "Puzzles",
            "Try a spot next to the string. There are no magnets outside the string to pull your magnet.",
        ),
        "middle": phrase("Puzzles", "This time there's more room in the middle than at the edge."),
        "turn": phrase(
            "Puzzles", "Try rotating your magnet. It needs less room when it points the right way."
        ),
        "side": phrase(
            "Puzzles",
            "Magnets can lie close together when they're side by side. They need much more room end to end.",
        ),
        "decoy": phrase(
            "Puzzles",
            "The biggest gap isn't always best. Try the smaller gaps "
            "too. You may need to rotate your magnet.",
        ),
        "share": phrase(
            "Puzzles", "One gap has room for two magnets. Place your first magnet at the edge of that gap."
        ),
        "giant": phrase(
            "Puzzles",
            "A giant magnet pulls from far away. Leave lots of room "
            "around it, and rotate your magnet to fit.",
        ),
        "giant_first": phrase(
            "Puzzles", "Only one gap is big enough for your giant magnet. Keep that gap free!"
        ),
        "giant_side": phrase(
            "Puzzles",
            "A giant magnet pulls hardest at its ends. Place your magnet by the giant magnet's side instead.",
        ),
    }

    IS_IDEA_NEEDED: ClassVar[bool] = False  # a slow hand turns the magnets near it, and so makes room

    game: Literal["magnets"] = "magnets"
    kind: Literal["fit"] = "fit"
    options: Options
    table: Positions
    solution: Positions

    def task_text(self) -> Phrase:
        return phrase("Puzzles", "Place %n magnets without a clump.").fill(len(self.solution))

    def topics(self) -> tuple[str, ...]:
        needs_poles = self.idea not in ("gap", "rim", "middle") or len(self.solution) > 1
        return (self.kind, *["poles"] * needs_poles, *["giant"] * self.has_giant)

    @property
    def has_giant(self) -> bool:
        return any(magnet.size == GIANT for magnet in from_positions(self.table + self.solution))

    @property
    def emblem(self) -> str:
        is_round = self.options.shape is StringShape.CIRCLE
        return "giant" if self.has_giant else self.kind if is_round else "shape"

    @property
    def has_partial_hint(self) -> bool:
        return len(self.solution) > 1

    def bonus_goal(self) -> Phrase:
        return phrase("Puzzles", "Don't push any other magnets")

    def start_attempt(self, game: Game, solver: Seat, *, is_shown: bool = False) -> Attempt:
        options = self.options.model_copy(update={"solo": True})
        return Match(game, (solver,), options, PRACTICE, FitPuzzleRules(self))

    def best_move(self, match: Attempt) -> Move:
        return Place(at=self.solution[len(match.history)])

    def verdict(self, match: Attempt) -> Verdict | None:
        if not match.is_over:
            return None
        placed = [event for event in match.events if isinstance(event, Placed)]
        if placed[-1].is_loss:
            return Verdict(_why_lost(placed[-1]))
        is_gentle = all(way < 1 for each in placed for way in map(Magnet.distance, each.before, each.rest))
        return Verdict(phrase("Puzzles", "They all fit!"), is_solved=True, has_bonus_star=is_gentle)

    def count_failures(self, game: Game, trials: int, seed: int = 0) -> int:
        """Return how many trials of the solution fail with a person's hand wobble."""
        rng, solver = Random(seed), Seat(name="", colour=Colour.BLUE)

        def place_with_wobble(match: Attempt) -> Move:
            aim = Magnet(*self.solution[len(match.history)])
            return Place.from_magnet(with_hand_wobble(aim, match.view().outline, rng))

        attempts = (self.start_attempt(game, solver) for _ in range(trials))
        return sum(not run_attempt(self, attempt, place_with_wobble).is_solved for attempt in attempts)

    def find_defects(self, game: Game) -> Iterator[str]:
        if (slips := self.count_failures(game, TRIALS)) > MAX_FAILURES:
            yield f"the solution fails {slips} times in {TRIALS}"

    def depth(self) -> int:
        return len(self.solution)

    def as_json(self) -> dict[str, object]:
        return super().as_json() | {"options": self.options.as_json()}


def _why_lost(placed: Placed) -> Phrase:
    if any(placed.at.distance(magnet) < STAYED_MM for magnet in placed.rest):
        return phrase(
            "Puzzles",
            "Your magnet stayed still, but it pulled the other magnets "
            "together. The magnet marked 1 moved first.",
        )
    return phrase(
        "Puzzles", "Too close! The magnet marked 1 moved first. Try another spot, or rotate your magnet."
    )

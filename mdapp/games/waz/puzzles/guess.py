"""The Guess puzzle, of the kind "name": the given clues leave just one set of secret witches."""

from collections.abc import Iterator, Mapping
from typing import ClassVar, Literal

from mdapp.core.events import Events
from mdapp.core.game import Game
from mdapp.core.phrases import Phrase, phrase
from mdapp.core.puzzle import Attempt, Verdict
from mdapp.core.schema import Move
from mdapp.core.seats import Seat
from mdapp.games.waz.puzzles.clues import Clue, WazPuzzle, WazPuzzleRules
from mdapp.games.waz.rules.events import Guessed
from mdapp.games.waz.rules.moves import Guess
from mdapp.games.waz.rules.state import State


class GuessPuzzleRules(WazPuzzleRules):
    def apply(self, state: State, move: Move) -> tuple[State, Events]:
        """Apply a move as usual, except that a guess scores nothing and does not end the round."""
        after, events = super().apply(state, move)
        return (state, events[:1]) if isinstance(move, Guess) else (after, events)


class GuessPuzzle(WazPuzzle):
    """A puzzle in which the solver works out the secret witches from the given clues."""

    NAME: ClassVar[Phrase] = phrase("Puzzles", "Name the witches")
    INTRODUCTION: ClassVar[Phrase] = phrase(
        "Puzzles",
        "Crossed witches are out. Each string of beads holds at least one hidden witch. Who is left?",
    )
    IDEAS: ClassVar[Mapping[str, Phrase]] = {
        "last": phrase("Puzzles", "Look for a string of beads on which only one witch is not crossed out."),
        "overlap": phrase("Puzzles", "There are more strings than witches. Look where two strings overlap."),
        "neighbours": phrase("Puzzles", "The hidden witches may well be neighbours."),
        "start": phrase("Puzzles", "A string runs on past Start. Look at both of its ends."),
        "double": phrase("Puzzles", "Every hidden witch has to serve two strings at once."),
        "chain": phrase(
            "Puzzles", "Settle the string with the fewest free witches first, and see what that leaves."
        ),
        "open": phrase(
            "Puzzles", "Hardly anybody is crossed out. Find strings that share no witch: each needs its own."
        ),
    }

    kind: Literal["name"] = "name"

    def task_text(self) -> Phrase:
        task = phrase("Puzzles", "Name the %n hidden witches. Each string of beads holds at least one.")
        return task.fill(self.secrets)

    def start_attempt(self, game: Game, solver: Seat, *, is_shown: bool = False) -> Attempt:
        return self.create_match(game, solver, GuessPuzzleRules(self))

    def best_move(self, match: Attempt) -> Move:
        return Guess(witches=self.witch_sets.sets_in_mask(self.candidates())[0])

    def partial_hint(self, move: Move) -> Move:
        assert isinstance(move, Guess)
        return Guess(witches=move.witches[:1])

    def clue_contradicting(self, witches: tuple[int, ...]) -> Clue | None:
        """Return a clue that a guess contradicts, if any. One without a WAZ comes first, as it is plainer."""
        broken = (clue for clue in self.clues if set(clue.witches).isdisjoint(witches) == clue.waz)
        return min(broken, key=lambda clue: clue.waz, default=None)

    def verdict(self, match: Attempt, *, is_first_try: bool) -> Verdict | None:
        guess = match.history[-1].events[0]
        if not isinstance(guess, Guessed):
            return None
        if (clue := self.clue_contradicting(guess.witches)) is None:
            praise = phrase("Puzzles", "They fit every clue!")
            return Verdict(praise, is_solved=True, has_bonus_star=is_first_try)
        if clue.waz:
            return Verdict(phrase("Puzzles", "The lit witches made a WAZ, but you picked none of them."))
        return Verdict(phrase("Puzzles", "The lit witches met with silence, but you picked one of them."))

    def find_defects(self, game: Game) -> Iterator[str]:
        if (count := self.candidates().bit_count()) != 1:
            yield f"{count} sets fit"
        for clue in self.clues:
            if self.candidates(but=clue) == self.candidates():
                yield f"{clue.witches} is spare"

    def depth(self) -> int:
        """Return how many yes-or-no questions' worth is left to deduce, beyond the crossed-out witches."""
        silences = self.model_copy(update={"clues": tuple(clue for clue in self.clues if not clue.waz)})
        return (silences.candidates().bit_count() - 1).bit_length()

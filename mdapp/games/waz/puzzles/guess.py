"""The Guess puzzle, of the kind "name": the given clues leave just one set of secret witches."""

from collections.abc import Iterator, Mapping
from typing import ClassVar

from mdapp.core.events import Events
from mdapp.core.game import Game
from mdapp.core.phrases import Phrase, phrase
from mdapp.core.puzzle import Attempt, Verdict
from mdapp.core.schema import Move
from mdapp.core.seats import Seat
from mdapp.games.waz.bots.memory import candidates_fitting_event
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

    NAME: ClassVar[Phrase] = phrase("Puzzles", "Guess the witches")
    IDEAS: ClassVar[Mapping[str, Phrase]] = {
        "last": phrase("Puzzles", "Look for a clue with all its witches crossed out except one."),
        "overlap": phrase(
            "Puzzles", "There are more clues than secret witches. Look where two clues overlap."
        ),
        "neighbours": phrase("Puzzles", "The secret witches could be next to each other."),
        "start": phrase("Puzzles", "One clue carries on past Start. Look on both sides of Start."),
        "double": phrase("Puzzles", "Each secret witch must be in two rows of beads at once."),
        "chain": phrase("Puzzles", "Start with the clue that has the fewest witches who aren't crossed out."),
        "open": phrase(
            "Puzzles",
            "Find rows of beads that share no witches. Each of those rows has its own secret witch.",
        ),
        "decoy": phrase(
            "Puzzles",
            "The witch who's in the most clues may not be a secret "
            "witch. Start with clues that don't overlap.",
        ),
    }

    kind: str = "name"

    def task_text(self) -> Phrase:
        return phrase("Puzzles", "Every row of beads holds at least one secret witch.")

    def answers(self) -> int:
        """Return the sets of witches that fit all that the solver is told, as a bitmask."""
        return self.candidates()

    def start_attempt(self, game: Game, solver: Seat, *, is_shown: bool = False) -> Attempt:
        return self.create_match(game, solver, GuessPuzzleRules(self))

    def best_move(self, match: Attempt) -> Move:
        return Guess(witches=self.witch_sets.sets_in_mask(self.answers())[0])

    def partial_hint(self, move: Move) -> Move:
        assert isinstance(move, Guess)
        return Guess(witches=move.witches[:1])

    def clue_contradicting(self, witches: tuple[int, ...]) -> Clue | None:
        """Return a clue that a guess contradicts, if any. One without a WAZ comes first, as it is plainer."""
        sets, guessed = self.witch_sets, self.witch_sets.bit_of_set(witches)
        broken = (clue for clue in self.clues if not guessed & candidates_fitting_event(clue.event, sets))
        return min(broken, key=lambda clue: clue.waz, default=None)

    def verdict(self, match: Attempt) -> Verdict | None:
        guess = match.history[-1].events[0]
        if not isinstance(guess, Guessed):
            return None
        if self.witch_sets.bit_of_set(guess.witches) & self.answers():
            praise = phrase("Puzzles", "These witches fit every clue!")
            return Verdict(praise, is_solved=True, has_bonus_star=True)
        return Verdict(self.why_wrong(guess.witches))

    def why_wrong(self, witches: tuple[int, ...]) -> Phrase:
        clue = self.clue_contradicting(witches)
        if clue and clue.waz:
            return phrase(
                "Puzzles", "You didn't pick any of the lit-up witches. At least one is a secret witch."
            )
        return phrase("Puzzles", "You picked a witch who's crossed out.")

    def find_defects(self, game: Game) -> Iterator[str]:
        if (count := self.answers().bit_count()) != 1:
            yield f"{count} sets fit"
        for clue in self.clues:
            if self.candidates(but=clue) == self.candidates():
                yield f"{clue.witches} is spare"

    def depth(self) -> int:
        """Return how many yes-or-no questions' worth is left to deduce, beyond the crossed-out witches."""
        silences = self.model_copy(update={"clues": tuple(clue for clue in self.clues if not clue.waz)})
        return (silences.candidates().bit_count() - 1).bit_length()

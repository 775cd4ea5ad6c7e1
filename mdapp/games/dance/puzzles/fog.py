"""The Fog puzzle: part of the dance is hidden, and the rolls tell who went where."""

from collections.abc import Iterator, Mapping
from typing import ClassVar, Self

from mdapp.core.game import Game
from mdapp.core.phrases import Phrase, phrase
from mdapp.core.puzzle import FIRST_TRY, Attempt
from mdapp.core.seats import Colour
from mdapp.games.dance.puzzles.follow import FollowWitchesPuzzle
from mdapp.games.dance.rules.board import SPACES, move_path
from mdapp.games.dance.rules.moves import Options

Outcome = tuple[frozenset[int], frozenset[int]]  # the taken spaces, and those of the solver's witches


class FogPuzzle(FollowWitchesPuzzle):
    """A dance in which no witch can be seen on the spaces of the `fog`, until that lifts at the end."""

    NAME: ClassVar[Phrase] = phrase("Puzzles", "Lost in the fog")
    IDEAS: ClassVar[Mapping[str, Phrase]] = {
        "count": phrase(
            "Puzzles",
            "Pick a roll. Count back that many spaces from each witch. Do "
            "you reach a space where a witch started?",
        ),
        "overtake": phrase(
            "Puzzles",
            "The witches have changed order. Use the rolls to count back to where each witch started.",
        ),
        "blocked": phrase(
            "Puzzles", "Use the rolls in order. In this puzzle, a witch can't land on another witch."
        ),
        "twice": phrase("Puzzles", "One witch moved twice. Try adding two rolls together."),
        "stranger": phrase(
            "Puzzles", "A witch is standing where your witch started. Is she yours, or a different witch?"
        ),
        "still": phrase("Puzzles", "Did your witch move at all? Maybe the other witches used all the rolls."),
    }

    kind: str = "fog"
    fog: tuple[int, ...]

    def task_text(self) -> Phrase:
        return phrase(
            "Puzzles", "The coloured spaces show where the witches start. Where does your witch end up?"
        )

    def bonus_goal(self) -> Phrase:
        return FIRST_TRY

    def game_options(self) -> Options:
        return super().game_options().updated_with(Options(fog_spaces=self.fog))

    def with_solver_colour(self, colour: Colour) -> Self:
        fog = tuple((space + self.turn_to(colour)) % SPACES for space in self.fog)
        return super().with_solver_colour(colour).model_copy(update={"fog": fog})

    def is_hidden(self, start: int, pips: int) -> bool:
        """True if a move is wholly inside the fog. Of any other, the roll tells where it began and ended."""
        return set(move_path(start, pips + 1)) <= set(self.fog)

    def possible_answers(self) -> set[frozenset[int]]:
        """Return the places of the solver's witches in each dance that would have looked like this one."""
        own = frozenset(space for space, colour in self.circle.items() if colour == self.colours[0])
        taken = frozenset(self.circle)
        outcomes = {(taken, own)}
        for start, end in self.steps:
            pips = (end - start) % SPACES
            hidden = [space for space in self.fog if self.is_hidden(space, pips)]
            starts = hidden if start in hidden else [start]
            outcomes = {after for each in outcomes for after in _after_move(each, starts, pips)}
            taken = taken - {start} | {end}
        return {own for spaces, own in outcomes if spaces == taken}

    def find_defects(self, game: Game) -> Iterator[str]:
        yield from super().find_defects(game)
        if "shove" in self.topics():
            yield "a witch is shoved, which would clear the fog"
        elif (count := len(self.possible_answers())) != 1:
            yield f"{count} answers fit what is seen"

    def _has_feat(self, match: Attempt) -> bool:
        return True


def _after_move(outcome: Outcome, starts: list[int], pips: int) -> Iterator[Outcome]:
    taken, own = outcome
    for start in taken.intersection(starts):
        if (end := (start + pips) % SPACES) not in taken:
            yield taken - {start} | {end}, own - {start} | {end} if start in own else own

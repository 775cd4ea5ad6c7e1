"""The Count puzzle: each clue tells exactly how many secret witches it holds."""

from collections.abc import Mapping
from typing import ClassVar

from mdapp.core.phrases import Phrase, phrase
from mdapp.games.waz.puzzles.clues import Clue
from mdapp.games.waz.puzzles.guess import GuessPuzzle
from mdapp.games.waz.rules.events import ClueGiven


class CountedClue(Clue):
    count: int

    @property
    def event(self) -> ClueGiven:
        return ClueGiven(self.witches, self.waz, self.count)


class CountPuzzle(GuessPuzzle):
    NAME: ClassVar[Phrase] = phrase("Puzzles", "Count the witches")
    IDEAS: ClassVar[Mapping[str, Phrase]] = {
        "two": phrase("Puzzles", "Start with the clue that has the biggest number."),
        "full": phrase(
            "Puzzles",
            "Have you found all the secret witches in a row of beads? "
            "Then rule out that row's other witches.",
        ),
        "difference": phrase(
            "Puzzles", "Two clues cover nearly the same witches, but have different numbers. Why?"
        ),
        "outside": phrase("Puzzles", "A secret witch doesn't have to be in a row of beads."),
    }

    kind: str = "count"
    clues: tuple[CountedClue, ...]

    def task_text(self) -> Phrase:
        return phrase(
            "Puzzles", "The number on each row of beads says how many secret witches are in that row."
        )

    def topics(self) -> tuple[str, ...]:
        return ("name", self.kind)

    def why_wrong(self, witches: tuple[int, ...]) -> Phrase:
        clue = self.clue_contradicting(witches)
        if clue and (count := clue.event.count):
            return phrase("Puzzles", "Exactly %n of the lit-up witches are secret witches.").fill(count)
        return super().why_wrong(witches)

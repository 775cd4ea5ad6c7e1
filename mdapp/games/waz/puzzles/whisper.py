"""The Whisper puzzle: a rival asks in secret, and tells only whether that was enough."""

from collections.abc import Mapping
from typing import ClassVar

from mdapp.core.phrases import Phrase, phrase
from mdapp.core.schema import Schema
from mdapp.games.waz.puzzles.guess import GuessPuzzle


class Whisper(Schema):
    """A rival asked whether a witch is a secret witch, and then `knows` them all, or doesn't."""

    witch: int
    knows: bool


class WhisperPuzzle(GuessPuzzle):
    """The rival has seen the solver's clues, and no others, and asks the `whispers` in turn."""

    #: A kind of puzzle, in which Hush asks a question in secret.
    NAME: ClassVar[Phrase] = phrase("Puzzles", "The whisper")
    IDEAS: ClassVar[Mapping[str, Phrase]] = {
        "yes": phrase(
            "Puzzles",
            "After a no, Hush still wouldn't know both secret witches. So the answer he heard was yes.",
        ),
        "no": phrase(
            "Puzzles",
            "After a yes, Hush still wouldn't know both secret witches. So the answer he heard was no.",
        ),
        "unsure": phrase(
            "Puzzles", "Did Hush hear yes or no each time? Try both answers, and see which fits what he says."
        ),
    }

    kind: str = "whisper"
    whispers: tuple[Whisper, ...]

    def task_text(self) -> Phrase:
        return phrase("Puzzles", "The beads alone aren't enough. What do you learn from what Hush says?")

    def topics(self) -> tuple[str, ...]:
        return ("name", self.kind)

    def answers(self) -> int:
        groups = [self.candidates()]  # of the sets that the rival can't tell apart
        for whisper in self.whispers:
            yes = self.witch_sets.mask_by_witch[whisper.witch]
            parts = (part for group in groups for part in (group & yes, group & ~yes) if part)
            groups = [part for part in parts if (part.bit_count() == 1) == whisper.knows]
        return sum(groups)

    def why_wrong(self, witches: tuple[int, ...]) -> Phrase:
        if self.clue_contradicting(witches):
            return super().why_wrong(witches)
        return phrase("Puzzles", "These witches fit the beads, but they don't fit what Hush said.")

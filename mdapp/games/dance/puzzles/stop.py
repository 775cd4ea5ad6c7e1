"""The Stop puzzle: a rival is about to win, and must be held off until the known rolls run out."""

from collections.abc import Mapping
from typing import ClassVar

from mdapp.core.phrases import Phrase, phrase
from mdapp.core.puzzle import Attempt, Verdict
from mdapp.games.dance.puzzles.race import RacePosition
from mdapp.games.dance.puzzles.win import WinPuzzle


class StopPuzzle(WinPuzzle):
    NAME: ClassVar[Phrase] = phrase("Puzzles", "Stop your rival")
    IDEAS: ClassVar[Mapping[str, Phrase]] = {
        "past": phrase("Puzzles", "Which witch could take off next? Move her past her cliff."),
        "both": phrase("Puzzles", "Two witches could take off next. One move can stop them both."),
        "closer": phrase(
            "Puzzles",
            "Move your rival's witch closer to her cliff now. Then use "
            "your next roll to move her past the cliff.",
        ),
        "shove": phrase("Puzzles", "Shove your rival's witch, so that she can't reach her cliff."),
    }

    kind: str = "stop"

    @property
    def as_race_position(self) -> RacePosition:
        return super().as_race_position._replace(is_defence=True)

    def task_text(self) -> Phrase:
        return phrase(
            "Puzzles",
            "Your rival needs just one more witch to win. Stop your "
            "rival taking off until the rolls run out.",
        )

    def topics(self) -> tuple[str, ...]:
        return (*super().topics(), self.kind)

    def _verdict_after_last_roll(self, match: Attempt) -> Verdict:
        return Verdict(phrase("Puzzles", "You stopped your rival!"), is_solved=True, has_bonus_star=True)

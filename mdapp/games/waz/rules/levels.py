"""The three levels of All against Old Baraz."""

from dataclasses import dataclass

from mdapp.core.together import Difficulty


@dataclass(frozen=True)
class TeamLevel:
    """What a level fixes. The first three fields stand for the options of the same name."""

    secrets: int
    notebook: bool
    track: int
    head_starts: tuple[int, ...]  # of Old Baraz, against a team of one to five. Smaller hands ask less well.


LEVELS = {
    Difficulty.EASY: TeamLevel(secrets=2, notebook=True, track=15, head_starts=(2, 2, 1, 1, 0)),
    Difficulty.MEDIUM: TeamLevel(secrets=2, notebook=True, track=15, head_starts=(7, 6, 5, 5, 4)),
    Difficulty.HARD: TeamLevel(secrets=3, notebook=False, track=10, head_starts=(5, 5, 5, 4, 3)),
}

"""A computer player's imperfect memory of the round's clues."""

import math
from dataclasses import dataclass, field
from random import Random

from mdapp.core.events import Events
from mdapp.games.waz.bots.sets import WitchSets, mask_for_answer
from mdapp.games.waz.rules.events import (
    Answer,
    ClueGiven,
    Guessed,
    OpenAnswer,
    PrivateAnswer,
    PrivateQuestionAsked,
    RoundBegan,
)


@dataclass(frozen=True)
class MemoryDuration:
    """How long a clue is remembered: always for `min_turns`, then for `mean_extra_turns` on average."""

    min_turns: float = math.inf
    mean_extra_turns: float = 0.0


@dataclass
class ClueMemory:
    """The sets of witches that fit the public clues and the private answers that a player remembers."""

    public_candidates: int
    private_candidates: int
    turns: int = 0
    questions: list[PrivateQuestionAsked] = field(default_factory=list)

    @property
    def candidates(self) -> int:
        """The sets of witches that fit all that the player remembers, as a bitmask."""
        return self.public_candidates & self.private_candidates


def recall_clues(
    events: Events, sets: WitchSets, duration: MemoryDuration, seed: str, *, has_notebook: bool = False
) -> ClueMemory:
    """Return what a player remembers of this round. A clue that was forgotten once stays forgotten."""
    start = max(number for number, event in enumerate(events) if isinstance(event, RoundBegan))
    this_round, rng = events[start:], Random(f"{seed}/memory/{start}")
    age = sum(isinstance(event, ClueGiven) for event in this_round)
    memory = ClueMemory(sets.full_mask, sets.full_mask, turns=age)
    for event in this_round:
        age -= isinstance(event, ClueGiven)
        if isinstance(event, PrivateQuestionAsked):
            memory.questions.append(event)
        elif isinstance(event, ClueGiven | Answer | Guessed):
            fits = candidates_fitting_event(event, sets)
            is_kept = age < duration.min_turns + duration.mean_extra_turns * rng.expovariate(1)
            if isinstance(event, PrivateAnswer):
                memory.private_candidates &= fits if is_kept else sets.full_mask
            elif is_kept or has_notebook:
                memory.public_candidates &= fits
    return memory


def candidates_fitting_event(event: ClueGiven | Answer | Guessed, sets: WitchSets) -> int:
    """Return the bitmask of witch sets that fit a clue, an answer or the result of a guess."""
    match event:
        case ClueGiven(count=int(count)):
            return sets.mask_containing_exactly(event.witches, count)
        case ClueGiven():
            return mask_for_answer(sets.mask_containing_any(event.witches), event.waz)
        case PrivateAnswer() | OpenAnswer():
            return mask_for_answer(sets.mask_by_witch[event.witch], event.is_secret_witch)
        case Guessed():
            return mask_for_answer(sets.bit_of_set(event.witches), event.right)

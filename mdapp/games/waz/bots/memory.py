"""What a player remembers of the round."""

import math
from dataclasses import dataclass, field
from random import Random

from mdapp.core.events import Event, Events
from mdapp.games.waz.bots.sets import Sets, fitting
from mdapp.games.waz.rules.events import Answered, Asked, Guessed, RoundBegan, Whispered


@dataclass(frozen=True)
class Span:
    """An answer is kept for `surely` turns, and then for `often` more on average."""

    surely: float = math.inf
    often: float = 0.0


@dataclass
class Memory:
    """`heard` fits what the whole table was told, and `whispered` what this player alone was."""

    heard: int
    whispered: int
    turns: int = 0
    questions: list[Asked] = field(default_factory=list)

    @property
    def candidates(self) -> int:
        return self.heard & self.whispered


def recall(events: Events, sets: Sets, span: Span, seed: str, *, has_notebook: bool = False) -> Memory:
    """Each answer is given the same life each time, so one that is forgotten stays forgotten."""
    start = max(number for number, event in enumerate(events) if isinstance(event, RoundBegan))
    this_round, rng = events[start:], Random(f"{seed}/memory/{start}")
    memory = Memory(sets.every, sets.every, sum(isinstance(event, Answered) for event in this_round))
    age = memory.turns
    for event in this_round:
        age -= isinstance(event, Answered)
        if isinstance(event, Asked):
            memory.questions.append(event)
        elif (fits := told_by(event, sets)) is not None:
            is_kept = age < span.surely + span.often * rng.expovariate(1)
            if isinstance(event, Whispered):
                memory.whispered &= fits if is_kept else sets.every
            elif is_kept or has_notebook:
                memory.heard &= fits
    return memory


def told_by(event: Event, sets: Sets) -> int | None:
    """The sets that fit an event, if it tells anything of the Master's."""
    match event:
        case Answered():
            return fitting(sets.touching(event.portion), event.waz)
        case Whispered():
            return fitting(sets.holding[event.witch], event.chosen)
        case Guessed():
            return fitting(sets.only(event.witches), event.right)
    return None

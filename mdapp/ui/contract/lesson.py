"""A guided first game, as data: what the owl says, and the moves that are made meanwhile."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import QRectF

from mdapp.core.match import PlayedMove
from mdapp.core.phrases import Phrase, phrase
from mdapp.core.schema import Move, Schema
from mdapp.core.seats import Seats

FOLLOW_THE_ARROW = phrase("Lesson", "Not that one just now. Follow the arrow!")


@dataclass(frozen=True)
class SayStep:
    """The table stands still until the learner has read this."""

    words: Phrase
    highlight: QRectF | None = None


@dataclass(frozen=True)
class MoveStep:
    """These moves are made: the learner's by the learner, and the rest by the computer seats."""

    words: Phrase
    moves: Sequence[Move]
    refusal: Phrase = FOLLOW_THE_ARROW


@dataclass(frozen=True)
class FreeMoveStep:
    """A free move, such as `example`. If `find_fault` finds one in what came of it, the move is
    taken back.
    """

    words: Phrase
    example: Move
    find_fault: Callable[[PlayedMove], Phrase | None]


@dataclass(frozen=True)
class ExploreStep:
    """The learner feels the way toward `example`, without moving, until the table reports `discovery`."""

    words: Phrase
    example: Move
    discovery: str
    refusal: Phrase


@dataclass(frozen=True)
class SkipStep:
    """Moves that teach nothing are made in a flash."""

    moves: Sequence[Move]


LessonStep = SayStep | MoveStep | FreeMoveStep | ExploreStep | SkipStep
LessonSteps = Sequence[LessonStep]


@dataclass(frozen=True)
class LessonTopic:
    """One of the progress dots."""

    title: Phrase
    steps: LessonSteps


@dataclass(frozen=True)
class Lesson:
    """Its one person is the learner."""

    seats: Seats
    options: Schema
    topics: Sequence[LessonTopic]
    farewell: Phrase
    gamepad_wording: Mapping[Phrase, Phrase] = field(
        default_factory=dict
    )  # words that name the mouse or keys

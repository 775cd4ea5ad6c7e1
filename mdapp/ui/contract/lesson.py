"""A guided first game, as data: what the owl says, and the moves that are made meanwhile."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import QRectF

from mdapp.core.match import PlayedMove
from mdapp.core.phrases import Phrase, phrase
from mdapp.core.schema import Move, Schema
from mdapp.core.seats import Seats

FOLLOW_THE_ARROW = phrase("Lesson", "Let's try something else this time. Follow the arrow!")


@dataclass(frozen=True)
class SayStep:
    """A lesson step that shows a text. The game waits until the learner has read it."""

    words: Phrase
    highlight: QRectF | None = None


@dataclass(frozen=True)
class MoveStep:
    """A lesson step of fixed moves: the learner makes their own, and the computer seats the rest."""

    words: Phrase
    moves: Sequence[Move]
    refusal: Phrase = FOLLOW_THE_ARROW


@dataclass(frozen=True)
class DecisionStep(MoveStep):
    """A move that the learner works out alone. A miss gets the `refusal`, and a second one the arrow."""


@dataclass(frozen=True)
class FreeMoveStep:
    """A lesson step with a free move, such as `example`. It is undone if `find_fault` objects to it."""

    words: Phrase
    example: Move
    find_fault: Callable[[PlayedMove], Phrase | None]


@dataclass(frozen=True)
class ExploreStep:
    """A lesson step in which the learner nears `example` without moving, until `discovery` is reported."""

    words: Phrase
    example: Move
    discovery: str
    refusal: Phrase
    button: Phrase | None = None  # of the prompt, if the arrow is to point at that


@dataclass(frozen=True)
class SkipStep:
    """A lesson step whose moves teach nothing, and are made at once."""

    moves: Sequence[Move]


LessonStep = SayStep | MoveStep | FreeMoveStep | ExploreStep | SkipStep
LessonSteps = Sequence[LessonStep]


@dataclass(frozen=True)
class LessonTopic:
    title: Phrase
    steps: LessonSteps


@dataclass(frozen=True)
class Lesson:
    """A guided first game. Its one human seat is the learner, and `{rival}` in a text is the last seat."""

    seats: Seats
    options: Schema
    topics: Sequence[LessonTopic]
    farewell: Phrase
    # Other words for those that name the mouse or keys.
    gamepad_wording: Mapping[Phrase, Phrase] = field(default_factory=dict)

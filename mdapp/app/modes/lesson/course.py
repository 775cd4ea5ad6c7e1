"""How far a lesson has come. It follows the match, so an undo or a fresh table cannot put it out of step."""

from collections.abc import Sequence
from itertools import accumulate

from mdapp.core.match import Match
from mdapp.core.phrases import Phrase
from mdapp.core.schema import Move
from mdapp.ui.contract.lesson import Attempt, Do, Explore, Lesson, Skip, Step


class Course:
    def __init__(self, lesson: Lesson, match: Match, index: int) -> None:
        self.lesson, self.match = lesson, match
        self.index = index  # of the step
        self.objection: Phrase | None = None  # to the learner's last try at this step
        self._steps = [step for idea in lesson.ideas for step in idea.steps]
        self._ideas = [number for number, idea in enumerate(lesson.ideas) for _ in idea.steps]
        self._moves_before = list(accumulate((len(_moves(step)) for step in self._steps), initial=0))

    @property
    def step(self) -> Step | None:
        """`None` once the lesson is over."""
        return self._steps[self.index] if self.index < len(self._steps) else None

    @property
    def ideas_done(self) -> int:
        return self._ideas[self.index] if self.step else len(self.lesson.ideas)

    @property
    def words(self) -> Phrase:
        step = self.step
        return (
            self.lesson.farewell if step is None or isinstance(step, Skip) else self.objection or step.words
        )

    @property
    def due(self) -> Move | None:
        """The move that the lesson waits for, or an example of it."""
        if isinstance(self.step, Explore):
            return self.step.example
        return next(iter(_moves(self.step)[self._made :]), None)

    def allows(self, move: Move) -> bool:
        step = self.step
        is_due = isinstance(step, Do) and _gist(move) == _gist(step.moves[self._made])
        self.objection = step.refusal if isinstance(step, Do | Explore) and not is_due else None
        return is_due or isinstance(step, Attempt)

    def go_on(self) -> None:
        self.index += 1
        self.objection = None

    def catch_up(self) -> bool:
        """Find the step that the match has reached. Return false if the last move missed its aim."""
        while self._made < 0:
            self.index -= 1
            self.objection = None
        if self._made and (fault := self._fault()):
            self.objection = fault
            return False
        if 0 < len(_moves(self.step)) == self._made:
            self.go_on()
        return True

    @property
    def _made(self) -> int:
        """The moves made in this step; negative after an undo."""
        return len(self.match.history) - self._moves_before[self.index]

    def _fault(self) -> Phrase | None:
        if isinstance(self.step, Attempt):
            return self.step.fault(self.match.history[-1])
        return self.step.refusal if isinstance(self.step, Explore) else None


def _moves(step: Step | None) -> Sequence[Move]:
    if isinstance(step, Attempt):
        return (step.example,)
    return step.moves if isinstance(step, Do | Skip) else ()


def _gist(move: Move) -> dict[str, object]:
    """A move without the order in which its parts were picked."""
    return {key: sorted(part) if isinstance(part, list) else part for key, part in move.as_json().items()}

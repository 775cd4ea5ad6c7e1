"""Tracks a lesson's progress. It follows the match, so an undo or a rebuilt table can't upset it."""

from collections.abc import Sequence
from itertools import accumulate

from mdapp.core.match import Match
from mdapp.core.phrases import Phrase
from mdapp.core.schema import Move
from mdapp.ui.contract.lesson import (
    DecisionStep,
    ExploreStep,
    FreeMoveStep,
    Lesson,
    LessonStep,
    MoveStep,
    SkipStep,
)

MISSES_BEFORE_ARROW = 2


class LessonStepTracker:
    def __init__(self, lesson: Lesson, match: Match, index: int) -> None:
        self.lesson, self.match = lesson, match
        self.step_index = index  # of the step
        self.correction: Phrase | None = None  # to the learner's last try at this step
        self._misses = 0  # at this step
        self._steps = [step for idea in lesson.topics for step in idea.steps]
        self._ideas = [number for number, idea in enumerate(lesson.topics) for _ in idea.steps]
        self._moves_before = list(accumulate((len(_moves_of_step(step)) for step in self._steps), initial=0))

    @property
    def current_step(self) -> LessonStep | None:
        return self._steps[self.step_index] if self.step_index < len(self._steps) else None

    @property
    def completed_idea_count(self) -> int:
        return self._ideas[self.step_index] if self.current_step else len(self.lesson.topics)

    @property
    def instruction_text(self) -> Phrase:
        step = self.current_step
        return (
            self.lesson.farewell
            if step is None or isinstance(step, SkipStep)
            else self.correction or step.words
        )

    @property
    def expected_move(self) -> Move | None:
        """The move that the lesson is waiting for, or an example of such a move."""
        if isinstance(self.current_step, ExploreStep):
            return self.current_step.example
        return next(iter(_moves_of_step(self.current_step)[self._moves_made_in_step :]), None)

    @property
    def is_learner_deciding(self) -> bool:
        """True while no arrow may give the move away."""
        return isinstance(self.current_step, DecisionStep) and self._misses < MISSES_BEFORE_ARROW

    def check_move_allowed(self, move: Move) -> bool:
        step = self.current_step
        is_due = isinstance(step, MoveStep) and _normalise_move(move) == _normalise_move(
            step.moves[self._moves_made_in_step]
        )
        self.correction = step.refusal if isinstance(step, MoveStep | ExploreStep) and not is_due else None
        self._misses += not is_due
        return is_due or isinstance(step, FreeMoveStep)

    def advance_step(self) -> None:
        self.step_index += 1
        self.correction, self._misses = None, 0

    def sync_with_match(self) -> bool:
        """Find the step that the match has reached. Return false if the last move missed its aim."""
        while self._moves_made_in_step < 0:
            self.step_index -= 1
            self.correction = None
        if self._moves_made_in_step and (fault := self._mistake_in_last_move()):
            self.correction = fault
            return False
        if 0 < len(_moves_of_step(self.current_step)) == self._moves_made_in_step:
            self.advance_step()
        return True

    @property
    def _moves_made_in_step(self) -> int:
        """The number of moves made in this step, which is negative after an undo."""
        return len(self.match.history) - self._moves_before[self.step_index]

    def _mistake_in_last_move(self) -> Phrase | None:
        if isinstance(self.current_step, FreeMoveStep):
            return self.current_step.find_fault(self.match.history[-1])
        return self.current_step.refusal if isinstance(self.current_step, ExploreStep) else None


def _moves_of_step(step: LessonStep | None) -> Sequence[Move]:
    if isinstance(step, FreeMoveStep):
        return (step.example,)
    return step.moves if isinstance(step, MoveStep | SkipStep) else ()


def _normalise_move(move: Move) -> dict[str, object]:
    """Return a move's fields, without the order in which its parts were picked."""
    return {key: sorted(part) if isinstance(part, list) else part for key, part in move.as_json().items()}

"""The steps in which a puzzle's hints come."""

from enum import Enum, auto

from mdapp.core.puzzle import Puzzle
from mdapp.ui.i18n.text import translate


class HintStep(Enum):
    IDEA = auto()
    FIRST_MOVE = auto()
    SOLUTION = auto()


def hint_steps(puzzle: Puzzle) -> list[HintStep]:
    """Return a puzzle's steps. A first move that would be the whole solution is no step of its own."""
    return [step for step in HintStep if step is not HintStep.FIRST_MOVE or puzzle.has_partial_hint]


def hint_button_text(step: HintStep, *, costs_star: bool) -> str:
    if step is HintStep.SOLUTION:
        #: A button that shows how to solve the puzzle.
        free = translate("Journey", "Solution")
        return translate("Journey", "Solution (costs a star)") if costs_star else free
    if step is HintStep.FIRST_MOVE:
        #: A button.
        return translate("Journey", "Another hint")
    return translate("Journey", "Hint (costs a star)") if costs_star else translate("Window", "Hint")

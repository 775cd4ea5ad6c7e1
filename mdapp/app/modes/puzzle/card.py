"""A puzzle's card beside the board, and the animation of its stars once it's solved."""

from collections.abc import Set

from PySide6.QtCore import QPointF

from mdapp.app.widgets.stars import star_goals_layout, unlocked_rewards_layout
from mdapp.core.puzzle import FIRST_TRY, Puzzle
from mdapp.core.seats import Colour
from mdapp.journey import puzzle_bank
from mdapp.journey.progress import Prize
from mdapp.storage.household.progress import Star
from mdapp.ui.i18n.text import tr_phrase, translate
from mdapp.ui.scene import effects
from mdapp.ui.scene.animator import Parallel, Script, Tween
from mdapp.ui.scene.items import AIR_Z, Sprite, discard_items
from mdapp.ui.scene.scene import Scene
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import clear_layout, column
from mdapp.ui.widgets.panel import Panel

STAR_SCALE = 3.4


class PuzzleCard(Panel):
    def __init__(self, puzzle: Puzzle, occasion: str) -> None:
        super().__init__()
        self._puzzle, self._stars = puzzle, column(spacing=6)
        title = Label(tr_phrase(puzzle_bank.puzzle_title(puzzle)), "heading", centred=True)
        self._line = Label(occasion, "muted", centred=True)
        self.setLayout(column(title, self._line, self._stars, spacing=8, margin=(2, 2, 2, 6)))

    def show_task(self) -> None:
        """Keep the task in sight while the owl gives hints."""
        self._line.setText(tr_phrase(self._puzzle.task_text()))

    def show_idea(self) -> None:
        """Say what the trick was, for whoever got there by luck."""
        idea = tr_phrase(self._puzzle.IDEAS[self._puzzle.idea])
        self._line.setText(translate("Journey", "The trick: {idea}").format(idea=idea))
        self._line.set_role("")

    def show_stars(self, earned: Set[Star], prize: Prize, colour: Colour, *, is_first_try: bool) -> None:
        """List the stars. After the day's first try, a note says when the rest can be won."""
        clear_layout(self._stars)
        #: What earns a puzzle's first star.
        first, feat = translate("Journey", "Solve it"), tr_phrase(self._puzzle.bonus_goal())
        unaided = translate("Journey", "Solve it first time, with no hints")
        goals = {Star.SOLVED: first, Star.UNAIDED: unaided, Star.FEAT: feat}
        if self._puzzle.bonus_goal() == FIRST_TRY:  # which is the easier of the two
            goals = {Star.SOLVED: first, Star.FEAT: feat, Star.UNAIDED: unaided}
        note = translate("Journey", "Try for the last star tomorrow!")
        if not is_first_try and len(earned) < len(Star) - 1:
            goals = {star: goal for star, goal in goals.items() if star in (Star.SOLVED, *earned)}
            note = translate("Journey", "You can try for the other stars tomorrow!")
        self._stars.addLayout(star_goals_layout(earned, goals))
        if not is_first_try and len(earned) < len(Star):
            self._stars.addWidget(Label(note, "muted", centred=True))
        self._stars.addLayout(unlocked_rewards_layout(prize, colour))


def animate_stars(scene: Scene, earned: Set[Star]) -> Script:
    """Show the earned stars over the board, then fade them out so that the solution can be seen."""
    stars = []
    for index in range(len(Star)):
        is_earned = index < len(earned)
        at = QPointF(150 * (index - 1), -20 - 40 * (index == 1))
        picture = "journey/star" if is_earned else "journey/star_empty"
        stars.append(Sprite(scene, picture, detail=STAR_SCALE).place(at, AIR_Z + 30, 0.1))
        if is_earned:
            scene.play_sound("reveal", pitch=1 + 0.15 * index)
            effects.emit_sparks(scene, at, "#FFD83D", 12, 150)
        yield from effects.animate_scale(stars[-1], STAR_SCALE, 0.3)
    yield Tween(1.3)
    yield Parallel(*(effects.animate_opacity(each, 0, 0.3) for each in stars))
    discard_items(stars)

"""Leads the learner through a game's lesson. It is never saved or counted."""

from PySide6.QtCore import QPointF

from mdapp.app import routes
from mdapp.app.modes.ending import GameOverScreen, owl_story
from mdapp.app.modes.lesson.progress import LessonStepTracker
from mdapp.app.modes.mode import Mode
from mdapp.app.services import AppServices
from mdapp.app.widgets.owl_bar import OwlSpeechBar
from mdapp.core.match import Match, MatchMetadata
from mdapp.core.phases import TurnPhase
from mdapp.core.phrases import phrase
from mdapp.core.schema import Move
from mdapp.core.seats import Avatar
from mdapp.games.catalogue import load_game_ui
from mdapp.ui.cast.expression import Mood
from mdapp.ui.contract.lesson import ExploreStep, SayStep, SkipStep
from mdapp.ui.gamepad.spoken_names import how_to_continue
from mdapp.ui.i18n.text import computer_name, display_name, tr_phrase, translate
from mdapp.ui.scene import effects
from mdapp.ui.speech.cues import Cue
from mdapp.ui.speech.narrator import SpeechKind
from mdapp.ui.table.prompt import PromptAction
from mdapp.ui.table.targets import AreaTarget, ButtonArrowTarget

SEATS_ARE_FIXED = phrase("Lesson", "You can't change players in a lesson.")


class LessonMode(Mode):
    way_back = phrase("Lesson", "Leave the lesson")
    pause_note = phrase("Lesson", "If you leave, you'll start the lesson again next time.")

    def __init__(self, services: AppServices, route: routes.Lesson) -> None:
        lesson = load_game_ui(route.game).lesson
        own = (
            {"name": route.learners[0].name, "face": route.learners[0].face}
            if route.learners
            else {"face": Avatar.WITCH}
        )
        seats = tuple(
            seat.model_copy(update=own if seat.is_person else {"name": computer_name(seat.colour)})
            for seat in lesson.seats
        )
        match = route.match or Match(route.game, seats, lesson.options, MatchMetadata(practice=True))
        super().__init__(services, match)
        self.progress = LessonStepTracker(lesson, match, route.step)
        self.owl_bar = OwlSpeechBar(services.narrator, len(lesson.topics))
        self.controller.table.is_guided = True
        self.arrow = self.controller.arrow
        self.result: GameOverScreen | None = None
        self._learners, self._is_ending_seen = route.learners, route.is_ending_seen
        self.frame.prompt.add_speaker(self.owl_bar)
        self.frame.players.pressed.connect(self._refuse_seat_change)
        self.controller.changed.connect(self._update_guide_arrow)
        self.frame.board.pressed_without_choice.connect(self._say_how_to_continue)
        self.controller.table.discovered.connect(self._advance_on_discovery)
        services.gamepads.changed.connect(self._show_instruction)
        self._show_instruction()

    @property
    def route(self) -> routes.Lesson:
        is_seen = bool(self.result and self.result.is_seen)
        return routes.Lesson(self.match.game, self.match, self.progress.step_index, self._learners, is_seen)

    def intercept_next_turn(self) -> bool:
        if self._seek_to_step():
            return True
        self._show_instruction()
        if isinstance(self.progress.current_step, SayStep):
            self.frame.prompt.set_current_seat(None)
            #: A button that goes on to the next step.
            offer = PromptAction(translate("Lesson", "Next"), self._advance_step, primary=True)
            self.controller.prompt_without_choices("", [offer])
            self.services.narrator.prompt("", Cue(how_to_continue(self.services.button_names)), None)
        return isinstance(self.progress.current_step, SayStep)

    def scripted_move(self) -> Move | None:
        return self.progress.expected_move

    def accepts_move(self, move: Move) -> bool:
        allowed = self.progress.check_move_allowed(move)
        if not allowed:
            self._play_wrong_move_feedback()
        self._show_instruction()
        return allowed

    def record_results(self) -> None:
        match, learners = self.match, self._learners
        if learners and match.is_over:
            self.services.household_model.sync(lambda each: each.players.mark_known(learners, match.game.key))

    def on_phase_changed(self, phase: TurnPhase) -> None:
        if phase is not TurnPhase.OVER:
            return
        onward = routes.Go.BACK if self._learners else routes.ReplacePage(routes.Setup(self.match.game))
        offers = [
            #: A button.
            self.link_button(translate("Window", "Main menu"), routes.Home()),
            self.link_button(translate("Lesson", "Play a real game"), onward, primary=True),
        ]
        self.owl_bar.hide()
        words = tr_phrase(self.progress.instruction_text)
        self.result = GameOverScreen(
            self.controller, offers, words, owl_story(words), is_seen=self._is_ending_seen
        )

    def _say_how_to_continue(self) -> None:
        if isinstance(self.progress.current_step, SayStep) and self.session.is_idle:
            self.services.narrator.announce(
                "", how_to_continue(self.services.button_names), SpeechKind.ANSWER
            )

    def _advance_on_discovery(self, name: str) -> None:
        step = self.progress.current_step
        if isinstance(step, ExploreStep) and step.discovery == name:
            self.progress.advance_step()
            self._show_instruction()
            self._update_guide_arrow()

    def _seek_to_step(self) -> bool:
        """Take back a move that missed, or skip the moves that teach nothing. Return true if it did."""
        count = len(self.match.history)
        if not self.progress.sync_with_match():
            self._play_wrong_move_feedback()
            self.session.seek(count - 1)
        elif isinstance(step := self.progress.current_step, SkipStep):
            self.controller.scene.play_sound("broom")
            effects.emit_sparks(self.controller.scene, QPointF(), count=28, reach=420)
            self.session.seek(count, step.moves)
        else:
            return False
        return True

    def _advance_step(self) -> None:
        self.progress.advance_step()
        self.session.restart_turn()

    def _show_instruction(self) -> None:
        progress, done = self.progress, self.progress.completed_idea_count
        lesson, words = progress.lesson, progress.instruction_text
        if not progress.current_step:  # the ending has the farewell
            return
        title = tr_phrase(lesson.topics[done].title)
        if self.services.gamepads.last_used:
            words = lesson.gamepad_wording.get(words, words)
        mood = Mood.DISMAYED if progress.correction else Mood.WAITING
        words = words.fill(rival=display_name(self.match.seats[-1]))
        self.owl_bar.show_and_announce(tr_phrase(words), title, done, mood=mood)

    def _play_wrong_move_feedback(self) -> None:
        self.controller.scene.play_sound("refuse")
        self.owl_bar.allow_repeat()  # the same slip gets the same answer again

    def _refuse_seat_change(self, seat: int) -> None:
        board, portrait = self.frame.board, self.frame.portraits[seat]
        board.show_refusal(tr_phrase(SEATS_ARE_FIXED), board.mapToScene(portrait.geometry()).boundingRect())

    def _update_guide_arrow(self) -> None:
        step, due = self.progress.current_step, self.progress.expected_move
        if isinstance(step, SayStep) and step.highlight is not None and self.session.is_idle:
            self.arrow.point_at_first([AreaTarget(step.highlight)])
        elif isinstance(step, ExploreStep) and step.button:
            self.arrow.point_at_first([ButtonArrowTarget(tr_phrase(step.button))], takes_focus=False)
        elif due and self.session.awaits_person and not self.progress.is_learner_deciding:
            self.arrow.point_at_first(
                self.presenter.hint_arrow_targets(due), takes_focus=not self.session.is_paused
            )
        else:
            self.arrow.point_at_first([])

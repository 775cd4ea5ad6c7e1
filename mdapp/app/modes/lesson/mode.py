"""Leads the learner through a game's lesson. It is never saved or counted."""

from PySide6.QtCore import QPointF

from mdapp.app import routes
from mdapp.app.modes.ending import Ending
from mdapp.app.modes.lesson.course import Course
from mdapp.app.modes.mode import Mode
from mdapp.app.services import AppServices
from mdapp.app.widgets.owl_bar import OwlBar
from mdapp.core.match import Match, Notes
from mdapp.core.phases import TurnPhase
from mdapp.core.phrases import phrase
from mdapp.core.schema import Move
from mdapp.games.catalogue import ui_of
from mdapp.ui.contract.lesson import Explore, Say, Skip
from mdapp.ui.i18n.text import say, translate
from mdapp.ui.scene import effects
from mdapp.ui.table.prompt import Offer
from mdapp.ui.table.targets import Ring

KEEP_SEATS = phrase("Lesson", "In a lesson, the seats stay as they are.")


class LessonMode(Mode):
    pause_note = phrase("Lesson", "The lesson waits for you. It is not saved if you leave it.")

    def __init__(self, services: AppServices, route: routes.Lesson) -> None:
        lesson = ui_of(route.game).lesson
        own = {"name": route.learners[0].name, "face": route.learners[0].face} if route.learners else {}
        seats = tuple(seat.model_copy(update=own) if seat.is_person else seat for seat in lesson.seats)
        match = route.match or Match(route.game, seats, lesson.options, Notes(practice=True))
        super().__init__(services, match)
        self.course = Course(lesson, match, route.step)
        self.bar = OwlBar(services.narrator, len(lesson.ideas))
        self.arrow = self.controller.arrow
        self.result: Ending | None = None
        self._learners = route.learners
        self.frame.add_strip(self.bar)
        self.panel.add_tool(translate("Lesson", "Leave the lesson"), self.link(routes.Go.BACK), wide=True)
        for card in self.panel.cards:
            card.clicked.connect(self._keep_seats)
        self.controller.changed.connect(self._point)
        self.controller.table.discovered.connect(self._discovered)
        services.gamepads.changed.connect(self._speak)
        self._speak()

    @property
    def route(self) -> routes.Lesson:
        return routes.Lesson(self.course.match.game, self.course.match, self.course.index, self._learners)

    def holds_table(self) -> bool:
        if self._seek_to_step():
            return True
        self._speak()
        if isinstance(self.course.step, Say):
            self.frame.prompt.show_mover(None)
            offer = Offer(translate("Lesson", "Next"), self._go_on, primary=True)
            self.controller.prompt_without_choices(
                translate("Lesson", "Press Next when you are ready."), [offer]
            )
        return isinstance(self.course.step, Say)

    def scripted_move(self) -> Move | None:
        return self.course.due

    def accepts_move(self, move: Move) -> bool:
        allowed = self.course.allows(move)
        if not allowed:
            self._object()
        self._speak()
        return allowed

    def score(self) -> None:
        match, learners = self.course.match, self._learners
        if learners and match.is_over:
            self.services.people.change(lambda household: household.meeting(learners, match.game.key))

    def on_phase_changed(self, phase: TurnPhase) -> None:
        if phase is not TurnPhase.OVER:
            return
        onward = routes.Go.BACK if self._learners else routes.Instead(routes.Setup(self.course.match.game))
        offers = [
            Offer(translate("Window", "Home"), self.link(routes.Home())),
            Offer(translate("Lesson", "Play a real game"), self.link(onward), primary=True),
        ]
        self.bar.hide()
        self.result = Ending(self.controller, offers, say(self.course.words))

    def _discovered(self, name: str) -> None:
        step = self.course.step
        if isinstance(step, Explore) and step.discovery == name:
            self.course.go_on()
            self._speak()
            self._point()

    def _seek_to_step(self) -> bool:
        """Take back a move that missed, or skip the moves that teach nothing. Return true if it did."""
        count = len(self.session.match.history)
        if not self.course.catch_up():
            self._object()
            self.session.seek(count - 1)
        elif isinstance(step := self.course.step, Skip):
            self.controller.scene.sound("broom")
            effects.sparks(self.controller.scene, QPointF(), count=28, reach=420)
            self.session.seek(count, step.moves)
        else:
            return False
        return True

    def _go_on(self) -> None:
        self.course.go_on()
        self.session.restart_turn()

    def _speak(self) -> None:
        course = self.course
        ideas, done = course.lesson.ideas, course.ideas_done
        title = say(ideas[done].title) if course.step else translate("Lesson", "Well done!")
        other_words = course.lesson.for_controllers if self.services.gamepads.touched else {}
        self.bar.speak(
            say(other_words.get(course.words, course.words)),
            title,
            done,
            objecting=course.objection is not None,
        )

    def _object(self) -> None:
        self.controller.scene.sound("refuse")
        self.bar.forget()  # the same slip gets the same answer again

    def _keep_seats(self) -> None:
        board = self.frame.board
        board.refuse(say(KEEP_SEATS), board.mapToScene(self.panel.geometry()).boundingRect())

    def _point(self) -> None:
        step, due = self.course.step, self.course.due
        if isinstance(step, Say) and step.look is not None and self.session.is_idle:
            self.arrow.show_first([Ring(step.look)])
        elif due and self.session.awaits_person:
            self.arrow.show_first(self.presenter.targets_for(due), takes_focus=not self.session.is_paused)
        else:
            self.arrow.show_first([])

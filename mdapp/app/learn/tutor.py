"""Leads the learner through a lesson, as the guide of the real table."""

from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QPointF, QTimer

from mdapp.app.learn.course import Course
from mdapp.app.learn.perch import Perch
from mdapp.app.learn.pointer import Pointer
from mdapp.app.sheets.winner import WinnerSheet
from mdapp.core.game import Game
from mdapp.core.phrases import phrase
from mdapp.core.schema import Move
from mdapp.ui import effects
from mdapp.ui.lesson import Explore, Ring, Say, lesson_of
from mdapp.ui.prompt import Offer
from mdapp.ui.table import Table
from mdapp.ui.text import say, translate
from mdapp.ui.widgets import Button

if TYPE_CHECKING:
    from mdapp.app.window import Window

WATCH_MS = 150
KEEP_SEATS = phrase("Lesson", "In a lesson, the seats stay as they are.")


def teach(window: "Window", game: Game) -> None:
    """Start the game's lesson. It is never saved or counted."""

    def begin() -> None:
        course = Course(game, lesson_of(game))
        table = window.play.seat(course.match, None).table
        Tutor(window, table, course)
        table.begin()

    window.when_safe(begin)


class Tutor(QObject):
    """Lives as long as its table. If the match moves to a fresh table, a new tutor takes the course on."""

    def __init__(self, window: "Window", table: Table[Any, Any], course: Course) -> None:
        super().__init__(table)
        self.course = course
        self.perch = Perch(len(course.lesson.ideas))
        self.pointer = Pointer(table)
        self._window, self._table = window, table
        self._sheet: WinnerSheet | None = None
        self._watch = QTimer(self, interval=WATCH_MS)
        self._watch.timeout.connect(self.look_for_discovery)
        table.guide = self
        table.page.add_strip(self.perch)
        table.page.panel.below.addWidget(
            Button(translate("Lesson", "Leave the lesson"), self._set_up, "tool")
        )
        for card in table.page.panel.cards:
            card.token.act = self._keep_seats
        table.presented.connect(self._point)
        window.deck.changed.connect(self._follow_match)
        self._speak()

    # As the table's guide.

    def takes_over(self) -> bool:
        self._catch_up()
        self._speak()
        if isinstance(self.course.step, Say):
            self._wait_for_reader()
        elif self.course.step is None:
            self._celebrate()
        else:
            return False
        return True

    def scripted_move(self) -> Move | None:
        return self.course.due

    def allows(self, move: Move) -> bool:
        allowed = self.course.allows(move)
        if not allowed:
            self._object()
        return allowed

    # From step to step.

    def look_for_discovery(self) -> None:
        step = self.course.step
        if isinstance(step, Explore) and self._table.awaits_person and step.until(self._table):
            self.course.go_on()
            self._speak()
            self._point()

    def _catch_up(self) -> None:
        table = self._table
        if self.course.catch_up():
            table.rest()
            self._object()
        elif self.course.skip():
            table.rest()
            table.scene.sound("broom")
            effects.sparks(table.scene, QPointF(), count=28, reach=420)

    def _wait_for_reader(self) -> None:
        table = self._table
        offer = Offer(translate("Lesson", "Next"), self._go_on, primary=True)
        table.ask(translate("Lesson", "Press Next when you are ready."), table.survey(table.view), [offer])

    def _go_on(self) -> None:
        self.course.go_on()
        self._table.proceed()

    def _celebrate(self) -> None:
        self._table.tell(self._table.verdict())
        if not self._sheet:
            buttons = [
                Button(translate("Window", "Home"), self._window.go_home),
                Button(translate("Lesson", "Play a real game"), self._set_up, "primary"),
            ]
            self._sheet = WinnerSheet(self._table, buttons, say(self.course.words))
            self._sheet.celebrate()
            self.perch.hide()

    def _set_up(self) -> None:
        self._window.set_up(self.course.match.game)

    def _follow_match(self) -> None:
        page = self._window.deck.page
        for table in page.children() if page else ():
            if isinstance(table, Table) and table.match is self.course.match and table.guide is None:
                Tutor(self._window, table, self.course)

    # The owl and the arrow.

    def _speak(self) -> None:
        course = self.course
        ideas, done = course.lesson.ideas, course.ideas_done
        title = say(ideas[done].title) if course.step else translate("Lesson", "Well done!")
        self.perch.speak(title, say(course.words), done, objecting=course.objection is not None)
        (self._watch.start if isinstance(course.step, Explore) else self._watch.stop)()

    def _object(self) -> None:
        self._table.scene.sound("refuse")
        self.perch.forget()  # the same slip gets the same answer again

    def _keep_seats(self) -> None:
        table = self._table
        table.stage.refuse(
            say(KEEP_SEATS), table.stage.mapToScene(table.page.panel.geometry()).boundingRect()
        )

    def _point(self) -> None:
        table, step, due = self._table, self.course.step, self.course.due
        if isinstance(step, Say) and step.look is not None:
            self.pointer.show_first([Ring(step.look)])
        elif due and table.awaits_person:
            self.pointer.show_first(self.course.lesson.way(table.view, due))
        else:
            self.pointer.show_first([])

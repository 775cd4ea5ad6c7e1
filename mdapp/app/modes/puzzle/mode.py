"""One attempt at a puzzle. Fixed moves and replies come by themselves, and only stars are saved."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from functools import partial

from PySide6.QtCore import QDate, QLocale

from mdapp.app import routes
from mdapp.app.journey_controller import JourneyController
from mdapp.app.modes.mode import Mode
from mdapp.app.modes.puzzle.card import PuzzleCard, raise_stars
from mdapp.app.services import AppServices
from mdapp.app.widgets.confetti import celebrate
from mdapp.app.widgets.owl_bar import OwlBar
from mdapp.app.widgets.stars import stars_in_words
from mdapp.core.bots import Advice
from mdapp.core.match import Match
from mdapp.core.phases import TurnPhase
from mdapp.core.phrases import phrase
from mdapp.core.puzzle import Verdict
from mdapp.core.schema import Move
from mdapp.games.catalogue import GAMES, ui_of
from mdapp.journey import shelf
from mdapp.journey.places import PLACES, place_of
from mdapp.journey.progress import Prize, daily_stop
from mdapp.storage.stars import Star
from mdapp.ui.i18n.text import familiar_name, say, translate
from mdapp.ui.input.press_guard import BEFORE_A_PAGE
from mdapp.ui.table.prompt import Offer

IDEA, FIRST_MOVE, SOLUTION = 1, 2, 3  # the steps of help
FOLLOW_THE_ARROW = phrase("Journey", "Follow the arrow!")


class PuzzleMode(Mode):
    way_back = phrase("Journey", "Leave")
    pause_note = phrase("Journey", "The puzzle waits for you. Your stars are saved.")
    has_own_help = True

    def __init__(self, services: AppServices, route: routes.Solve) -> None:
        route = replace(route, puzzle=route.puzzle.in_colour(route.solver.colour))
        puzzle = self.puzzle = route.puzzle
        match = self.match = route.match or _begin(route)
        ui = ui_of(match.game)
        presenter = ui.puzzles[puzzle.kind]
        super().__init__(
            services,
            match,
            replace(ui, presenter=lambda table, scene: presenter(table, scene, puzzle), has_undo=False),
        )
        self.result: Verdict | None = None
        self._route, self._journey = replace(route, match=match), JourneyController(services)
        self._stop = daily_stop(route.day, puzzle.game) if route.day else puzzle.id
        self._today = services.efforts[route.solver.person, self._stop, date.today()]
        self._is_teaching = not route.day and puzzle.id in PLACES[0].puzzles[: len(PLACES[0].puzzles) // 2]
        self.owl, self._card = OwlBar(services.narrator), PuzzleCard(puzzle, self._occasion())
        self.frame.add_strip(self.owl)
        self.panel.show_above_all(self._card)
        self._help = self.panel.add_tool("", self._give_help, wide=True)
        self._show_stars(Prize())
        self._show_help()

    @property
    def route(self) -> routes.Solve:
        return self._route

    def commands(self, usual: dict[str, Callable[[], object]]) -> dict[str, Callable[[], object]]:
        kept = {
            name: act for name, act in usual.items() if name not in ("undo", "save_as", "again", "say_scores")
        }
        return kept | ({"hint": self._give_help} if self._can_help and not self.session.is_paused else {})

    def begin(self) -> None:
        self.services.worker.ask(self.puzzle.depth, lambda _: None)  # wakes the process for the first reply
        super().begin()

    def score(self) -> None:
        route, today = self._route, self._today
        if route.verdict or not (
            verdict := self.puzzle.verdict(self.match, is_first_try=not today.has_failed)
        ):
            return
        prize = None
        if verdict.is_solved and not route.is_shown:
            prize = self._journey.award(
                route.solver, self._stop, is_unaided=not today.is_helped, has_feat=verdict.has_feat
            )
        today.has_failed |= not verdict.is_solved and not route.is_shown
        self._route = replace(route, verdict=verdict, prize=prize)

    def holds_table(self) -> bool:
        puzzle, match, route = self.puzzle, self.match, self._route
        if route.verdict:
            self._conclude(route.verdict)
        elif due := puzzle.due(match):
            self.session.call_later(0.2, partial(self.session.play, due))
        elif puzzle.awaits_reply(match):
            self._search(self.session.play)
        elif route.is_shown:
            self._search(self._demonstrate)
        else:
            return False
        return True

    def on_phase_changed(self, phase: TurnPhase) -> None:
        is_helped = self._route.helps >= FIRST_MOVE and self.puzzle.is_at_outset(self.match)
        if phase is TurnPhase.AWAITING_PERSON and self.session.is_idle and (is_helped or self._is_guided):
            self._search(self._suggest)

    @property
    def _can_help(self) -> bool:
        """False once the attempt is over, unless it has been seen to fail."""
        route = self._route
        return not route.is_shown and (not route.verdict or bool(self.result and not self.result.is_solved))

    @property
    def _is_guided(self) -> bool:
        """The first puzzle of a kind leads the way after a failed try, at no cost."""
        return self._is_teaching and self._route.tries > 0

    def _search(self, then: Callable[[Move], object]) -> None:
        self.session.run_job(partial(self.puzzle.best_move, self.match.fork()), then)

    def _suggest(self, move: Move) -> None:
        self.controller.hints.show(Advice(self.puzzle.first_step(move), FOLLOW_THE_ARROW))

    def _demonstrate(self, move: Move) -> None:
        controller = self.controller

        def play() -> None:
            controller.arrow.show_first([])
            self.session.play(move)

        controller.table.ask(self.presenter.preview_hint(move))
        controller.arrow.show_first(self.presenter.targets_for(move), takes_focus=False)
        self.session.call_later(1.6, play)

    def _give_help(self) -> None:
        if not self._can_help:
            return
        helps = min(SOLUTION, self._route.helps + 1)
        self._route = replace(self._route, helps=helps)
        self._today.is_helped = True
        if helps == FIRST_MOVE and not self.result and self.puzzle.is_at_outset(self.match):
            self._show_help()
            if self.session.awaits_person:
                self._search(self._suggest)
        elif helps == IDEA and not self.result:
            self._show_help()
        else:
            self.requested.emit(self._afresh(is_shown=helps == SOLUTION))

    def _afresh(self, *, is_shown: bool = False) -> routes.Solve:
        tries = self._route.tries + bool(self.result)
        return replace(self._route, match=None, tries=tries, is_shown=is_shown, verdict=None, prize=None)

    def _show_help(self) -> None:
        route, puzzle = self._route, self.puzzle
        steps = (
            translate("Journey", "Help: the idea"),
            translate("Journey", "Help: a start"),
            translate("Journey", "Help: the solution"),
        )
        self._help.setText(steps[min(route.helps, len(steps) - 1)])
        self._help.setEnabled(not route.is_shown)
        words = (
            puzzle.IDEAS[puzzle.idea]
            if route.helps
            else puzzle.TEACHING
            if self._is_teaching
            else puzzle.task()
        )
        self.owl.speak(say(words))

    def _show_stars(self, prize: Prize) -> None:
        solver = self._route.solver
        self._card.show_stars(self._journey.progress(solver).at(self._stop), prize, solver.colour)

    def _occasion(self) -> str:
        if day := self._route.day:
            return QLocale().toString(QDate(day.year, day.month, day.day), "dddd")
        return say(self.puzzle.NAME)

    def _conclude(self, verdict: Verdict) -> None:
        route, controller, is_news = self._route, self.controller, self.result is None
        self.result = verdict
        if route.is_shown:
            sentence = translate("Journey", "That is how it goes. Now you!")
            offers = [Offer(translate("Journey", "My turn"), self.link(self._afresh()), primary=True)]
        elif not (prize := route.prize):
            self.owl.speak(say(verdict.why), objecting=True)
            sentence = translate("Journey", "Not this time.")
            offers = [Offer(translate("Journey", "Try again"), self.link(self._afresh()), primary=True)]
        else:
            self.owl.speak(say(verdict.why))
            self._help.hide()
            sentence = translate("Journey", "Solved! {stars}.").format(stars=stars_in_words(len(prize.stars)))
            if self._today.is_helped and Star.UNAIDED not in self._journey.progress(route.solver).at(
                self._stop
            ):
                sentence += " " + translate("Journey", "Try it without help another day!")
            again = routes.Solve(self.puzzle, route.solver, route.day)
            offers = [Offer(translate("Window", "Play again"), self.link(again)), self._onward()]
            if is_news:
                self._show_stars(prize)
                controller.animator.flourish(raise_stars(controller.scene, prize.stars))
                celebrate(controller.frame, self.services, [route.solver])
        self.services.presses.await_quiet(BEFORE_A_PAGE)
        controller.frame.prompt.show_mover(self.match.seats[self.puzzle.SOLVER])
        controller.prompt_without_choices(sentence, offers)

    def _onward(self) -> Offer:
        """To the day's next puzzle, or to the map: where the face goes on, or else at this place."""
        solver, day = self._route.solver, self._route.day
        progress = self._journey.progress(solver)
        request: routes.Request = routes.Go.BACK
        if day:
            waiting = (each for each in shelf.of_day(day) if not progress.at(daily_stop(day, each.game)))
            request = next((routes.Solve(each, solver, day) for each in waiting), request)
        else:
            place = place_of(self._stop)
            stays = self.services.last_on_map.get(solver.person) == progress.here
            request = routes.Instead(routes.Journey(place.number if place and stays else None))
        return Offer(translate("Journey", "Onward"), self.link(request), primary=True)


def _begin(route: routes.Solve) -> Match:
    match = route.puzzle.begin(GAMES[route.puzzle.game], route.solver, is_shown=route.is_shown)
    named = (
        seat if seat.is_person else seat.model_copy(update={"name": familiar_name(seat.colour)})
        for seat in match.seats
    )
    return match.fork(seats=tuple(named))

"""One attempt at a puzzle. Fixed moves and replies come by themselves, and only stars are saved."""

from collections.abc import Callable, Set
from dataclasses import replace
from datetime import date
from functools import partial

from PySide6.QtCore import QDate, QLocale, Qt

from mdapp.app import routes
from mdapp.app.actions import ActionHandlers
from mdapp.app.journey_controller import JourneyController
from mdapp.app.modes.mode import Mode
from mdapp.app.modes.puzzle.card import PuzzleCard, animate_stars
from mdapp.app.services import AppServices
from mdapp.app.widgets.confetti import celebrate_win
from mdapp.app.widgets.owl_bar import OwlSpeechBar
from mdapp.app.widgets.stars import star_count_text
from mdapp.core.bots import Advice
from mdapp.core.match import Match
from mdapp.core.phases import TurnPhase
from mdapp.core.phrases import phrase
from mdapp.core.puzzle import Verdict
from mdapp.core.schema import Move
from mdapp.games.catalogue import GAMES, load_game_ui
from mdapp.journey import puzzle_bank
from mdapp.journey.places import PLACES, place_of_stop
from mdapp.journey.progress import Prize, daily_puzzle_id, stars_for
from mdapp.storage.household.progress import Help, Star
from mdapp.ui.cast.expression import Mood
from mdapp.ui.i18n.text import computer_name, tr_phrase, translate
from mdapp.ui.input.stray_press import BEFORE_A_PAGE
from mdapp.ui.table.prompt import PromptAction
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.layout import column
from mdapp.ui.widgets.panel import container

HINT_IDEA, HINT_FIRST_MOVE, HINT_SOLUTION = 1, 2, 3  # the steps of help
FOLLOW_THE_ARROW = phrase("Journey", "Follow the arrow!")


class PuzzleMode(Mode):
    way_back = phrase("Journey", "Leave")
    pause_note = phrase("Journey", "The puzzle waits for you. Your stars are saved.")
    has_own_help = True

    def __init__(self, services: AppServices, route: routes.Solve) -> None:
        solver = services.household.players.refresh_seat(route.solver)
        route = replace(route, solver=solver, puzzle=route.puzzle.with_solver_colour(solver.colour))
        puzzle = self.puzzle = route.puzzle
        match = route.match or _create_puzzle_match(route)
        ui = load_game_ui(match.game)
        presenter = ui.puzzle_presenters[puzzle.kind]
        ui = replace(ui, presenter=lambda table, scene: presenter(table, scene, puzzle))
        super().__init__(services, match, ui)
        self.result: Verdict | None = None  # once it has been shown
        self._verdict: Verdict | None = None
        self._prize: Prize | None = None
        self._route, self._journey = replace(route, match=match), JourneyController(services)
        self._stop = daily_puzzle_id(route.day, puzzle.game) if route.day else puzzle.id
        if not route.match:
            self._journey.note_stars_before(match, route.solver, self._stop)
        first_place = PLACES[0].puzzle_ids
        self._is_teaching = not route.day and puzzle.id in first_place[: len(first_place) // 2]
        self.owl_bar, self._card = OwlSpeechBar(services.narrator), PuzzleCard(puzzle, self._card_subtitle())
        self.frame.prompt.add_speaker(self.owl_bar)
        self._hint_button = Button("", self._give_next_hint, picture="people/help_hints")
        self._hint_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the board
        self.frame.add_note(container(column(self._card, self._hint_button, spacing=2)), is_first=True)
        earlier = match.metadata.stars_before or ()  # so that a rebuilt page does not give the result away
        self._card.show_stars(set(map(Star, earlier)), Prize(), route.solver.colour)
        self._update_hint_button_and_text()

    @property
    def route(self) -> routes.Solve:
        return self._route

    def adjust_action_handlers(self, usual: ActionHandlers) -> dict[str, Callable[[], object]]:
        unusable = ("undo", "save_as", "again", "say_scores")
        kept = {name: act for name, act in usual.items() if name not in unusable}
        if self._can_help and not self.session.is_paused:
            kept["hint"] = self._give_next_hint
        return kept

    def begin(self) -> None:
        self.services.worker.ask(self.puzzle.depth, lambda _: None)  # wakes the process for the first reply
        super().begin()

    def record_results(self) -> None:
        solver, stop, match = self._route.solver, self._stop, self.match
        verdict = self._verdict = self.puzzle.verdict(
            match, is_first_try=not self._has_taken(Help.FAILED_TRY)
        )
        if not verdict or self._route.is_shown:
            return
        if not verdict.is_solved:
            self._note_help(Help.FAILED_TRY)
            return
        stars = stars_for(is_unaided=not self._has_taken(Help.HINT), has_feat=verdict.has_bonus_star)
        self.services.household_model.sync(
            lambda household: household.progress.add_stars(solver, stop, stars)
        )
        before = match.metadata.stars_before or ()
        self._prize = self._journey.player_progress(solver).prize_for(stop, stars, before)

    def intercept_next_turn(self) -> bool:
        puzzle, match, route = self.puzzle, self.match, self._route
        if self._verdict:
            self._finish_attempt(self._verdict)
        elif due := puzzle.scripted_move(match):
            self.session.call_later(0.2, partial(self.session.play, due))
        elif puzzle.is_opponent_to_move(match):
            self._request_best_move(self.session.play)
        elif route.is_shown:
            self._request_best_move(self._demonstrate_move)
        else:
            return False
        return True

    def on_phase_changed(self, phase: TurnPhase) -> None:
        is_helped = self._route.helps >= HINT_FIRST_MOVE and self.puzzle.is_at_start(self.match)
        if self.session.awaits_person and (is_helped or self._is_guided_retry):
            self._request_best_move(self._show_move_hint)

    def _has_taken(self, kind: Help) -> bool:
        """True if the solver has had such help today, so that coming back to the puzzle earns no star."""
        route = self._route
        return self.services.household.progress.has_taken_help(route.solver, self._stop, kind, route.begun)

    def _note_help(self, kind: Help) -> None:
        solver, stop, today = self._route.solver, self._stop, date.today()
        self.services.household_model.sync(lambda each: each.progress.add_help(solver, stop, kind, today))

    @property
    def _can_help(self) -> bool:
        """False once the attempt is over, unless it has been seen to fail."""
        is_open = not self._verdict or (self.result is not None and not self.result.is_solved)
        return is_open and not self._route.is_shown

    @property
    def _is_guided_retry(self) -> bool:
        """True after a failed try at the first puzzle of a kind, when an arrow shows the way at no cost."""
        return self._is_teaching and self._route.tries > 0

    def _request_best_move(self, then: Callable[[Move], object]) -> None:
        self.session.run_job(partial(self.puzzle.best_move, self.match.fork()), then)

    def _show_move_hint(self, move: Move) -> None:
        self.controller.hints.show(Advice(self.puzzle.partial_hint(move), FOLLOW_THE_ARROW))

    def _demonstrate_move(self, move: Move) -> None:
        controller = self.controller

        def play() -> None:
            controller.arrow.point_at_first([])
            self.session.play(move)

        controller.table.ask(self.presenter.preview_hint(move))
        controller.arrow.point_at_first(self.presenter.hint_arrow_targets(move), takes_focus=False)
        self.session.call_later(1.6, play)

    def _give_next_hint(self) -> None:
        if not self._can_help:
            return
        helps = min(HINT_SOLUTION, self._route.helps + 1)
        self._route = replace(self._route, helps=helps)
        self._note_help(Help.HINT)
        if helps == HINT_FIRST_MOVE and not self.result and self.puzzle.is_at_start(self.match):
            self._update_hint_button_and_text()
            if self.session.awaits_person:
                self._request_best_move(self._show_move_hint)
        elif helps == HINT_IDEA and not self.result:
            self._update_hint_button_and_text()
        else:
            self.requested.emit(self._restart_route(is_shown=helps == HINT_SOLUTION))

    def _restart_route(self, *, is_shown: bool = False) -> routes.Solve:
        tries = self._route.tries + bool(self.result)
        return replace(self._route, match=None, tries=tries, is_shown=is_shown)

    def _update_hint_button_and_text(self) -> None:
        route, puzzle = self._route, self.puzzle
        steps = (
            translate("Journey", "Help: the idea"),
            translate("Journey", "Help: a start"),
            translate("Journey", "Help: the solution"),
        )
        self._hint_button.setText(steps[min(route.helps, len(steps) - 1)])
        self._hint_button.setEnabled(not route.is_shown)
        task = puzzle.INTRODUCTION if self._is_teaching else puzzle.task_text()
        self.owl_bar.show_and_announce(tr_phrase(puzzle.IDEAS[puzzle.idea] if route.helps else task))

    def _earned_stars(self) -> Set[Star]:
        """Return all the stars that the solver has for this puzzle."""
        return self._journey.player_progress(self._route.solver).stars_at(self._stop)

    def _card_subtitle(self) -> str:
        if day := self._route.day:
            return QLocale().toString(QDate(day.year, day.month, day.day), "dddd")
        return tr_phrase(self.puzzle.NAME)

    def _finish_attempt(self, verdict: Verdict) -> None:
        route, controller, is_news = self._route, self.controller, self.result is None
        self.result = verdict
        if route.is_shown:
            sentence = translate("Journey", "That is how it goes. Now you!")
            offers = [self.link_button(translate("Journey", "My turn"), self._restart_route(), primary=True)]
        elif not (prize := self._prize):
            self.owl_bar.show_and_announce(tr_phrase(verdict.reason), mood=Mood.DISMAYED)
            sentence = translate("Journey", "Not this time.")
            offers = [
                self.link_button(translate("Journey", "Try again"), self._restart_route(), primary=True)
            ]
        else:
            self.owl_bar.show_and_announce(tr_phrase(verdict.reason), mood=Mood.DELIGHTED)
            self._hint_button.hide()
            stars = star_count_text(len(prize.stars))
            sentence = translate("Journey", "Solved! {stars}.").format(stars=stars)
            if self._has_taken(Help.HINT) and Star.UNAIDED not in self._earned_stars():
                sentence += " " + translate("Journey", "Try it without help another day!")
            again = routes.Solve(self.puzzle, route.solver, route.day)
            offers = [self.link_button(translate("Window", "Play again"), again), self._next_button_action()]
            if is_news:
                self._card.show_stars(self._earned_stars(), prize, route.solver.colour)
                controller.animator.play_in_background(animate_stars(controller.scene, prize.stars))
                celebrate_win(controller.frame, self.services, [route.solver])
        self.services.press_filter.debounce(BEFORE_A_PAGE)
        controller.frame.prompt.set_current_seat(self.match.seats[self.puzzle.SOLVER_SEAT])
        controller.prompt_without_choices(sentence, offers)

    def _next_button_action(self) -> PromptAction:
        """Build the action that leads to the day's next puzzle, or else back to the journey map."""
        solver, day = self._route.solver, self._route.day
        progress = self._journey.player_progress(solver)
        request: routes.Request = routes.Go.BACK
        if day:
            puzzles = puzzle_bank.daily_puzzles(day)
            waiting = (each for each in puzzles if not progress.stars_at(daily_puzzle_id(day, each.game)))
            request = next((routes.Solve(each, solver, day) for each in waiting), request)
        else:
            place = place_of_stop(self._stop)
            stays = self.services.last_seen_stops.get(solver.player_key) == progress.current_stop
            request = routes.ReplacePage(routes.Journey(place.number if place and stays else None))
        return self.link_button(translate("Journey", "Onward"), request, primary=True)


def _create_puzzle_match(route: routes.Solve) -> Match:
    match = route.puzzle.start_attempt(GAMES[route.puzzle.game], route.solver, is_shown=route.is_shown)
    named = (
        seat if seat.is_person else seat.model_copy(update={"name": computer_name(seat.colour)})
        for seat in match.seats
    )
    return match.fork(seats=tuple(named))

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
from mdapp.app.modes.puzzle.hints import HintStep, hint_button_text, hint_steps
from mdapp.app.services import AppServices
from mdapp.app.widgets.confetti import celebrate_win
from mdapp.app.widgets.owl_bar import OwlSpeechBar
from mdapp.core.bots import Advice
from mdapp.core.match import Match
from mdapp.core.phases import TurnPhase
from mdapp.core.phrases import phrase
from mdapp.core.puzzle import Verdict
from mdapp.core.schema import Move
from mdapp.games.catalogue import GAMES, load_game_ui
from mdapp.journey import puzzle_bank
from mdapp.journey.daily import daily_puzzle_id
from mdapp.journey.places import place_of_stop
from mdapp.journey.progress import Prize, stars_for
from mdapp.storage.household.progress import Help, Star
from mdapp.ui.cast.expression import Mood
from mdapp.ui.i18n.text import computer_name, tr_phrase, translate
from mdapp.ui.input.stray_press import BEFORE_A_CHOICE, BEFORE_A_PAGE
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.layout import column
from mdapp.ui.widgets.panel import container

SCRIPTED_MOVE_DELAY = 0.1  # seconds
FOLLOW_THE_ARROW = phrase("Journey", "Follow the arrow!")


class PuzzleMode(Mode):
    #: A button that leaves the puzzle.
    way_back = phrase("Journey", "Leave")
    pause_note = phrase("Journey", "Your stars are saved. Take your time.")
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
        self._hint_steps = hint_steps(puzzle)
        self.owl_bar, self._card = OwlSpeechBar(services.narrator), PuzzleCard(puzzle, self._card_subtitle())
        self.frame.prompt.add_speaker(self.owl_bar)
        self._hint_button = Button("", self._give_next_hint, picture="people/help_hints")
        self._hint_button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keys with the board
        self.frame.add_note(container(column(self._card, self._hint_button, spacing=2)), is_first=True)
        earlier = match.metadata.stars_before or ()  # so that a rebuilt page does not give the result away
        self._show_stars(
            set(map(Star, earlier)),
            Prize(),
            is_first_try=route.stars is not None or not self._has_taken(Help.TRY),
        )
        self._update_hint_button_and_text()

    @property
    def route(self) -> routes.Solve:
        return self._route

    def adjust_action_handlers(self, usual: ActionHandlers) -> dict[str, Callable[[], object]]:
        unusable = ("undo", "save_as", "again", "say_scores")
        kept = {name: act for name, act in usual.items() if name not in unusable}
        kept["rules"] = self.link(self._primer(self.puzzle.topics()))
        if self._can_help and not self.session.is_paused:
            kept["hint"] = self._give_next_hint
        return kept

    def begin(self) -> None:
        self.services.worker.ask(self.puzzle.depth, lambda _: None)  # wakes the process for the first reply
        super().begin()
        if topics := self._route.new_topics:
            self._route = replace(self._route, new_topics=())
            self._journey.note_topics_met(self._route.solver, self.puzzle.game, topics)
            self.requested.emit(self._primer(topics))

    def pause_text(self) -> str:
        return tr_phrase(self.puzzle.task_text())

    def record_results(self) -> None:
        solver, stop, match = self._route.solver, self._stop, self.match
        verdict = self._verdict = self.puzzle.verdict(match)
        if not verdict or self._route.is_shown:
            return
        if self._route.stars is None:  # or else the page has been built again
            self._route = replace(self._route, stars=frozenset(self._stars_for(verdict)))
            self._note_help(Help.TRY)
        if not (stars := self._route.stars):
            return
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
            self.session.call_later(SCRIPTED_MOVE_DELAY, partial(self.session.play, due))
        elif puzzle.is_opponent_to_move(match):
            self._request_best_move(self.session.play)
        elif route.is_shown:
            self._request_best_move(self.demonstrate)
        else:
            return False
        return True

    def on_phase_changed(self, phase: TurnPhase) -> None:
        is_hinted = HintStep.FIRST_MOVE in self._hint_steps[: self._route.hints]
        if self.session.awaits_person and is_hinted and self.puzzle.is_at_start(self.match):
            self._request_best_move(self._show_move_hint)

    def _primer(self, topics: tuple[str, ...]) -> routes.Primer:
        return routes.Primer(self.match.game, self.puzzle.NAME, topics)

    def _stars_for(self, verdict: Verdict) -> set[Star]:
        """Return an attempt's stars. A day's later tries could be guesses, and earn only the first."""
        if not verdict.is_solved:
            return set()
        is_first = not self._has_taken(Help.TRY)
        is_unaided = is_first and not self._has_taken(Help.HINT)
        return stars_for(is_unaided=is_unaided, has_feat=is_first and verdict.has_bonus_star)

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

    def _request_best_move(self, then: Callable[[Move], object]) -> None:
        self.session.run_job(partial(self.puzzle.best_move, self.match.fork()), then)

    def _show_move_hint(self, move: Move) -> None:
        self.controller.hints.show(Advice(self.puzzle.partial_hint(move), FOLLOW_THE_ARROW))

    @property
    def _next_hint(self) -> HintStep:
        return self._hint_steps[min(self._route.hints, len(self._hint_steps) - 1)]

    def _give_next_hint(self) -> None:
        if not self._can_help:
            return
        step = self._next_hint
        self._route = replace(self._route, hints=self._route.hints + 1)
        self._note_help(Help.HINT)
        if step is HintStep.SOLUTION:
            self._note_help(Help.TRY)
            self.requested.emit(self._restart_route(is_shown=True))
        elif self.result or (step is HintStep.FIRST_MOVE and not self.puzzle.is_at_start(self.match)):
            self.requested.emit(self._restart_route())
        else:
            self._update_hint_button_and_text()
            self.on_phase_changed(self.session.phase)
        self.services.press_filter.debounce(BEFORE_A_CHOICE)

    def _restart_route(self, *, is_shown: bool = False) -> routes.Solve:
        return replace(self._route, match=None, stars=None, is_ending_seen=False, is_shown=is_shown)

    def _update_hint_button_and_text(self) -> None:
        puzzle = self.puzzle
        self._update_hint_button()
        if self._route.hints:
            self._card.show_task()
        self.owl_bar.show_and_announce(
            tr_phrase(puzzle.IDEAS[puzzle.idea] if self._route.hints else puzzle.task_text())
        )

    def _update_hint_button(self) -> None:
        step = self._next_hint
        star = Star.FEAT if step is HintStep.SOLUTION else Star.UNAIDED
        is_lost = self._has_taken(Help.TRY) or (star is Star.UNAIDED and self._has_taken(Help.HINT))
        costs_star = not is_lost and star not in self._earned_stars()
        self._hint_button.setText(hint_button_text(step, costs_star=costs_star))
        self._hint_button.setEnabled(not self._route.is_shown)

    def _earned_stars(self) -> Set[Star]:
        """Return all the stars that the solver has for this puzzle."""
        return self._journey.player_progress(self._route.solver).stars_at(self._stop)

    def _card_subtitle(self) -> str:
        if day := self._route.day:
            return QLocale().toString(QDate(day.year, day.month, day.day), "dddd")
        return tr_phrase(self.puzzle.NAME)

    def _finish_attempt(self, verdict: Verdict) -> None:
        is_news, self.result = self.result is None, verdict
        if self._route.is_shown:
            sentence = translate("Journey", "That's how it's done. Now you try!")
            #: A button: the player wants to try the puzzle now.
            offers = [self.link_button(translate("Journey", "My turn"), self._restart_route(), primary=True)]
        elif not self._prize:
            self.owl_bar.show_and_announce(tr_phrase(verdict.reason), mood=Mood.DISMAYED)
            self._update_hint_button()
            self._show_stars(self._earned_stars(), Prize(), is_first_try=False)
            sentence = translate("Journey", "Not this time.")
            offers = [
                #: A button.
                self.link_button(translate("Journey", "Try again"), self._restart_route(), primary=True)
            ]
        else:
            self.owl_bar.show_and_announce(tr_phrase(verdict.reason), mood=Mood.DELIGHTED)
            self._hint_button.hide()
            if self.puzzle.IS_IDEA_NEEDED:
                self._card.show_idea()
            self._show_stars(self._earned_stars(), self._prize, is_first_try=False)
            sentence = tr_phrase(
                phrase("Journey", "Solved! You have %n stars for this puzzle.").fill(
                    len(self._earned_stars())
                )
            )
            offers = [self.link_button(translate("Lesson", "Next"), self._onward(), primary=True)]
        self.services.press_filter.debounce(BEFORE_A_PAGE)
        self.frame.prompt.set_current_seat(self.match.seats[self.puzzle.SOLVER_SEAT])
        self.controller.prompt_without_choices(sentence, offers)
        if self._prize and is_news and not self._route.is_ending_seen:
            self._route = replace(self._route, is_ending_seen=True)
            self._celebrate(self._prize)

    def _show_stars(self, earned: Set[Star], prize: Prize, *, is_first_try: bool) -> None:
        self._card.show_stars(earned, prize, self._route.solver.colour, is_first_try=is_first_try)

    def _celebrate(self, prize: Prize) -> None:
        if prize.avatars:
            self.requested.emit(routes.NewAvatar(self._route.solver, prize.avatars[-1], self._onward()))
        else:
            self.controller.animator.play_in_background(
                animate_stars(self.controller.scene, self._earned_stars())
            )
        celebrate_win(self.frame, self.services, [self._route.solver])

    def _onward(self) -> routes.Request:
        """Return the way to the next unsolved puzzle of the day or the place, or else back to their page."""
        solver, day, place = self._route.solver, self._route.day, place_of_stop(self._stop)
        progress = self._journey.player_progress(solver)
        if place:
            stop = progress.next_unsolved_stop(place, self._stop)
            puzzle = puzzle_bank.journey_puzzles_by_id().get(stop or "")
        else:
            assert day
            todays = puzzle_bank.daily_puzzles(day)
            puzzle = next(
                (each for each in todays if not progress.stars_at(daily_puzzle_id(day, each.game))), None
            )
        if puzzle:
            return self._journey.route_to_puzzle(puzzle, solver, day)
        return routes.ReplacePage(routes.Journey(place.number) if place else routes.Daily(day))


def _create_puzzle_match(route: routes.Solve) -> Match:
    match = route.puzzle.start_attempt(GAMES[route.puzzle.game], route.solver, is_shown=route.is_shown)
    named = (
        seat if seat.is_person else seat.model_copy(update={"name": computer_name(seat.colour)})
        for seat in match.seats
    )
    return match.fork(seats=tuple(named))

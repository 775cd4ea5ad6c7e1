"""A mistake of a finished game, tried again as a puzzle of one move. Nothing is saved or scored."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from mdapp.app import routes
from mdapp.app.actions import ActionHandlers
from mdapp.app.modes.mode import Mode
from mdapp.app.services import AppServices
from mdapp.app.widgets.owl_bar import OwlSpeechBar
from mdapp.core.coach import ABOUT_AS_GOOD, Fault, Verdict
from mdapp.core.match import Match
from mdapp.core.review import judge_instead
from mdapp.core.seats import Seat
from mdapp.games.catalogue import load_game_ui
from mdapp.ui.cast.expression import Mood
from mdapp.ui.contract.game_ui import AnyGameUi
from mdapp.ui.i18n.text import tr_phrase, translate
from mdapp.ui.input.stray_press import BEFORE_A_PAGE


class _Attempt(Match):
    """A match with one player at the table, whose own secrets therefore lie open."""

    @property
    def has_onlookers(self) -> bool:
        return False


class RetryMode(Mode):
    has_own_help = True

    def __init__(self, services: AppServices, route: routes.Retry) -> None:
        ui = load_game_ui(route.match.game)
        attempt = route.attempt or _start_attempt(route, ui)
        super().__init__(services, attempt, replace(ui, presenter=ui.retry_presenter or ui.presenter))
        self._route = replace(route, attempt=attempt)
        self.session.absent_seats = frozenset(range(len(attempt.seats))) - {route.mistake.seat}
        self.owl_bar = OwlSpeechBar(services.narrator)
        self.frame.prompt.add_speaker(self.owl_bar)
        self._show_me = self.link(replace(route, attempt=None, is_shown=True))
        #: A button that shows the better move.
        self._show_button = self.frame.add_tool(translate("Replay", "Show me"), self._show_me)
        self._show_button.setVisible(not route.is_shown)
        self.controller.table.escaped.connect(self.link(routes.Go.BACK))

    @property
    def route(self) -> routes.Retry:
        return self._route

    def adjust_action_handlers(self, usual: ActionHandlers) -> dict[str, Callable[[], object]]:
        unusable = ("pause", "undo", "hint", "save_as", "again")
        kept = {name: act for name, act in usual.items() if name not in unusable}
        return kept if self._route.is_shown or self.session.is_paused else kept | {"hint": self._show_me}

    def begin(self) -> None:
        self.owl_bar.show_and_announce(translate("Replay", "Can you find a better move?"))
        super().begin()

    def intercept_next_turn(self) -> bool:
        route = self._route
        made = self.match.history[route.mistake.index :]
        tried = next((each.move for each in made if self.match.rules.is_choice(each.before, each.move)), None)
        if tried and route.is_shown:
            self._finish(translate("Replay", "That's the better move."), "", Mood.WAITING)
        elif tried:
            self.session.run_job(partial(judge_instead, route.match, route.mistake.index, tried), self._tell)
        elif route.is_shown:
            assert isinstance(route.mistake.verdict, Fault)
            self.demonstrate(route.mistake.verdict.better)
        return bool(tried) or route.is_shown

    def _tell(self, verdict: Verdict) -> None:
        if not isinstance(verdict, Fault) or verdict.loss <= ABOUT_AS_GOOD:
            self.controller.scene.play_sound("cheer")
            praise = "" if not verdict or isinstance(verdict, Fault) else tr_phrase(verdict.reason)
            self._finish(translate("Replay", "Yes, that's a good move!"), praise, Mood.DELIGHTED)
        elif verdict.is_mistake:
            self._finish(translate("Replay", "Not this time."), tr_phrase(verdict.reason), Mood.DISMAYED)
        else:
            #: The move was almost good enough.
            self._finish(translate("Replay", "Nearly!"), tr_phrase(verdict.reason), Mood.DISMAYED)

    def _finish(self, news: str, reason: str, mood: Mood) -> None:
        afresh, is_good = replace(self._route, attempt=None, is_shown=False), mood is Mood.DELIGHTED
        #: A button.
        offers = [self.link_button(translate("Replay", "Try again"), afresh, primary=not is_good)]
        if mood is Mood.DISMAYED:
            offers.append(self.link_button(translate("Replay", "Show me"), replace(afresh, is_shown=True)))
        back = self.link_button(translate("Replay", "Back to the replay"), routes.Go.BACK, primary=is_good)
        self._show_button.hide()
        self.owl_bar.show_and_announce(news, mood=mood)
        self.services.press_filter.debounce(BEFORE_A_PAGE)
        self.controller.prompt_without_choices(reason, [*offers, back])


def _start_attempt(route: routes.Retry, ui: AnyGameUi) -> Match:
    """Return the game just before the mistake, with a person in the seat that made it."""
    index, start = route.mistake.index, ui.match_for_retry(route.match)
    seats = [seat.map_players(_as_stranger) for seat in route.match.seats_at(index)]
    seats[route.mistake.seat] = seats[route.mistake.seat].model_copy(update={"bot": None})
    attempt = _Attempt(start.game, tuple(seats), start.options, rules=start.rules)
    for played in route.match.history[:index]:
        attempt.play(played.move)
    attempt.set_unshown(())
    return attempt


def _as_stranger(player: Seat) -> Seat:
    """Return a player whom no controller belongs to, so that anybody may try anybody's move."""
    return player.model_copy(update={"member": f"retry/{player.player_key}"})

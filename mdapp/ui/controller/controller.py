"""Builds a table for a game session, gives the session its time, and prompts the players in each phase."""

import math
import time
from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar, final

from PySide6.QtCore import QObject, Signal

from mdapp.core import take_back
from mdapp.core.delegates import Cancel, ModeDelegate
from mdapp.core.match import Match
from mdapp.core.phases import SessionListener, TurnPhase
from mdapp.core.session import GameSession
from mdapp.ui.contract.game_ui import AnyGameUi
from mdapp.ui.controller.announcer import Announcer
from mdapp.ui.controller.hints import Hints
from mdapp.ui.controller.little_one import LittleOneVoice
from mdapp.ui.controller.portraits import PortraitUpdater
from mdapp.ui.controller.presentation import Presentation
from mdapp.ui.controller.table_pads import TablePads
from mdapp.ui.gamepad.spoken_names import continue_cue
from mdapp.ui.i18n.text import translate
from mdapp.ui.input.stray_press import BEFORE_A_CHOICE, BEFORE_A_TURN
from mdapp.ui.scene.animator import Ease, Tween
from mdapp.ui.services import Services
from mdapp.ui.speech.cues import Cue
from mdapp.ui.table.context import PresenterContext
from mdapp.ui.table.frame import TableFrame
from mdapp.ui.table.privacy import PrivacyController
from mdapp.ui.table.prompt import PromptAction

T = TypeVar("T")

LATE_MOVE_SECONDS = 4  # for a person who may still act, whatever the speed of animations


@final
class TableController(QObject, SessionListener):
    """Joins a `GameSession` to the board, the portraits and the prompt. It is the session's `SessionHost`."""

    changed = Signal()  # what can be undone, hinted at or shown again

    def __init__(self, match: Match, ui: AnyGameUi, services: Services, mode: ModeDelegate) -> None:
        super().__init__()
        self.match, self._services, self._ui = match, services, ui
        session = self.session = GameSession(match, mode, self)
        self.scene = ui.scene(match.seats, services, session.shown_view())
        self.animator = self.scene.animator
        self.frame = TableFrame(self.scene)
        has_secrets = ui.has_secrets and not match.team
        self.privacy = PrivacyController(self.frame, lambda: has_secrets and match.has_onlookers)
        table = self.table = PresenterContext(session, self.frame, self.privacy)
        presenter = self.presenter = ui.presenter(table, self.scene)
        self.hints = Hints(session, presenter)
        self.arrow = self.hints.arrow
        self.announcer = Announcer(session, presenter)
        self.pads = TablePads(session, table)
        portraits = PortraitUpdater(session, presenter)
        self.presentation = Presentation(session, presenter, portraits)
        voice = LittleOneVoice(session, services.narrator)
        session.listeners += [voice, self.hints, self.announcer, self.pads, portraits, self]
        self.setParent(self.frame)
        self.scene.setParent(self.frame)
        self.frame.board.pressed_without_choice.connect(self.animator.skip)
        self.privacy.curtain_closing.connect(self._hide_private_choices)
        table.prompt_changed.connect(self.changed)
        table.fast_forward_changed.connect(self._apply_settings)
        services.preferences.changed.connect(self._apply_settings)
        services.away_state.changed.connect(self._apply_away_state)
        self._apply_settings()
        self._apply_away_state()
        self.presentation.sync_views()

    # The session's host.

    @property
    def dice(self) -> Random:
        return self._services.dice

    def now(self) -> float:
        return time.monotonic()

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Cancel:
        """The delay is an animation, so that it waits for speech, and a click or a pause acts on it too."""
        delay = Tween(seconds)
        if self.session.phase is TurnPhase.OPEN_TO_LATE_MOVE:  # a countdown, in real seconds
            delay = Tween(seconds * self.animator.pace.speed, self.frame.prompt.set_countdown, Ease.Linear)
        self.changed.emit()
        return self.animator.play(iter([self.scene.wait_for_speech(), delay]), callback)

    def run_job(self, job: Callable[[], T], deliver: Callable[[T], None]) -> Cancel:
        self._services.worker.ask(job, deliver)
        self.changed.emit()
        return self._services.worker.cancel

    def present(self, done: Callable[[], object]) -> Cancel:
        return self.animator.play(self.presentation.start(), done)

    def computer_wait_seconds(self) -> float:
        if self.table.is_fast_forward:
            return 0
        if self._services.settings.computers_wait:
            return math.inf
        return LATE_MOVE_SECONDS if self.presenter.out_of_turn_actions() else 0

    # Its listener.

    def on_phase_changed(self, phase: TurnPhase) -> None:
        match phase:
            case TurnPhase.BETWEEN_TURNS:
                self.presentation.sync_views()
            case TurnPhase.AWAITING_GO:
                #: A button that starts the clock.
                go = PromptAction(translate("Table", "Go!"), self.session.start_clock, primary=True)
                sentence = translate("Table", "The clock is stopped. Ready, {name}?")
                sentence = sentence.format(name=self.table.mover)
                cue = continue_cue(sentence, self._services.button_names)
                self.prompt_without_choices(sentence, [go], cue=cue)
            case TurnPhase.AWAITING_PERSON:
                self._ask_person()
            case TurnPhase.OPEN_TO_LATE_MOVE:
                self._offer_late_moves()
            case TurnPhase.COMPUTER_THINKING:
                self.show_thinking()
            case TurnPhase.OVER:
                self.table.set_fast_forward(False)
                self.prompt_without_choices(self.presenter.result_text().text, is_told=False)
            case TurnPhase.CLOSED:
                self._services.narrator.is_private = False
                self._services.worker.cancel()
                self.frame.board.set_spots([])  # or the focus, on its way out, would bring a preview back
                self.scene.tear_down()

    def on_pause_changed(self, is_paused: bool) -> None:
        self.animator.set_paused(is_paused)
        self._apply_settings()
        if is_paused:
            self.table.set_fast_forward(False)
            self._services.sound.stop_hums()
            self._services.gamepads.stop_rumbles()
            self.privacy.hide_secrets()
        else:
            self.frame.restore_focus()

    # For the modes and the page.

    def undo(self) -> None:
        if not take_back.why_not(self.match):
            self.presentation.skip()
            self.table.set_fast_forward(False)
            self.session.undo()

    def request_hint(self) -> None:
        self.session.request_hint(self.hints.show)

    def prompt_without_choices(
        self,
        sentence: str,
        offers: Sequence[PromptAction] = (),
        *,
        is_told: bool = True,
        cue: Cue | None = None,
    ) -> None:
        """Show a sentence and buttons, over a board on which nothing can be chosen."""
        spots = self.presenter.accessible_items(self.match.view())
        self.table.ask(sentence, spots, offers, is_told=is_told, cue=cue)

    def show_thinking(self) -> None:
        """Say in the prompt that the computer is thinking."""
        sentence = translate("Table", "{name} is thinking…").format(name=self.table.mover)
        self.prompt_without_choices(sentence, is_told=False)

    def _ask_person(self) -> None:
        self.presenter.ask_for_move(self.match.view())
        if len(self.frame.board.selectable_spots) > 1:
            is_new_turn = self.match.history and self.match.history[-1].seat != self.match.to_move
            self._services.press_filter.debounce(BEFORE_A_TURN if is_new_turn else BEFORE_A_CHOICE)

    def _offer_late_moves(self) -> None:
        """Offer what people can still do before the computer plays, and a button that lets it play."""
        sentence = translate("Table", "{name} is next. Ready to continue?")
        if self._services.settings.computers_wait:
            sentence = translate("Table", "{name} is next.")
        #: A button.
        go = PromptAction(translate("Table", "Continue"), self.session.start_computer_turn, primary=True)
        offers = [*self.presenter.out_of_turn_actions(), go]
        self.prompt_without_choices(
            sentence.format(name=self.table.mover), offers, cue=self.presenter.out_of_turn_cue()
        )
        self._services.press_filter.debounce(BEFORE_A_CHOICE)

    def _hide_private_choices(self, purpose: str) -> None:
        """Clear the board of hints and picks, as the curtain is about to fall."""
        self.hints.clear()
        self.table.show_status(purpose)
        self.presentation.sync_views()

    def _apply_away_state(self) -> None:
        """Stop or start the clock as the players turn to a menu or another window, and back."""
        self.session.set_away(self._services.away_state.is_away)

    def _apply_settings(self) -> None:
        settings, pace = self._services.settings, self.animator.pace
        pace.speed = settings.speed * (self._ui.fast_forward_speed if self.table.is_fast_forward else 1)
        pace.reduced_motion = self.scene.cast.is_still = settings.reduced_motion
        self.frame.set_ambient_motion(not settings.reduced_motion and not self.session.is_paused)
        self.frame.board.set_high_contrast(settings.high_contrast)

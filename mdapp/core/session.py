"""A match at a table: the phases of its turns, and the one path that every move takes."""

import math
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from random import Random
from typing import Generic, TypeVar

from mdapp.core import take_back
from mdapp.core.bots import Advice
from mdapp.core.delegates import Cancel, ModeDelegate, SessionHost
from mdapp.core.events import Event, Events, Secret
from mdapp.core.game import View_co
from mdapp.core.match import Clock, Match
from mdapp.core.phases import ON_THE_CLOCK, TRANSITIONS, SessionListener, TurnPhase
from mdapp.core.schema import Move
from mdapp.core.seats import Level, Seat
from mdapp.core.stopwatch import Stopwatch

T = TypeVar("T")


class GameSession(Generic[View_co]):
    """Runs the turns of a match, without Qt.

    All that leaving could lose is kept in the match, so a new session carries on where the last one stopped.
    """

    def __init__(self, match: Match[object, View_co], mode: ModeDelegate, host: SessionHost) -> None:
        self.match = match
        self.phase = TurnPhase.NOT_BEGUN
        self.listeners: list[SessionListener] = []
        self.is_interactive = mode.is_interactive
        self.absent_seats: frozenset[int] = frozenset()  # the other players, when a move is tried again
        self.is_paused = False
        self.is_after_break = False  # until a person has moved, or been reminded
        self.is_timed = mode.is_interactive and match.rules.is_timed(match.options)
        self.needs_go = self.is_timed and bool(match.history or match.metadata.clock)
        self.stopwatch = Stopwatch(match.metadata.clock or Clock(), host.now)
        self._mode, self._host = mode, host
        self._is_away = False
        self._seeds = [host.dice.getrandbits(64) for _ in match.seats]
        self._pending: dict[object, Cancel] = {}  # the timers and jobs of this phase
        self._after_pause: list[Callable[[], object]] = []
        match.set_unshown(match.unshown)  # settled now, so that no change of seats can add a secret

    def is_human_controlled(self, seat: int | None) -> bool:
        """Return true if a person is there to act for the seat."""
        is_present = self.is_interactive and seat not in self.absent_seats
        return is_present and seat is not None and self.match.seats[seat].is_person

    @property
    def mover(self) -> int:
        """The seat to move, in a game that is not over."""
        assert self.match.to_move is not None
        return self.match.to_move

    @property
    def is_idle(self) -> bool:
        """True if no animation, timer or job is under way, so that only a press moves the game on."""
        return not self._pending

    @property
    def awaits_person(self) -> bool:
        return self.phase is TurnPhase.AWAITING_PERSON and self.is_idle and not self.match.is_over

    @property
    def can_hint(self) -> bool:
        match = self.match
        return self.awaits_person and match.allows_hints(self.mover) and not match.chance_move(Random(0))

    @property
    def has_open_hints(self) -> bool:
        """True on a little one's turn, whose hint is for all to see and hear."""
        match = self.match
        return match.seats[self.mover].has_little_one and not match.rules.is_secret_turn(match.state)

    # Moves.

    def begin(self) -> None:
        """Start or resume play. A result that a crash left unscored is scored first."""
        self._mode.record_results()
        self._present()

    def play(self, move: Move) -> None:
        """Validate, commit, save and score a move, and only then tell the listeners and show it."""
        assert self.phase in (TurnPhase.BETWEEN_TURNS, *ON_THE_CLOCK), self.phase
        is_by_person = self.is_human_controlled(self.match.to_move)
        if is_by_person and not self._mode.accepts_move(move):
            self.restart_turn()
            return
        rolls_due = self.match.metadata.rolls_due[move == take_back.roll_due(self.match) :]
        events = self.match.play(move)
        self.match.update_metadata(rolls_due=rolls_due)
        self._reset_position_metadata(at for at, event in enumerate(events) if self._has_audience(event))
        self.is_after_break &= not is_by_person
        self.stopwatch.end_turn()
        self.save()
        self._mode.record_results()
        for listener in self.listeners:
            listener.on_move_made()
        self._present()

    def play_chance(self) -> None:
        """Make the roll or deal that is due."""
        move = self._given_move()
        assert move
        self.play(move)

    def undo(self) -> None:
        """Take back a person's last choice, if that is allowed."""
        if not take_back.why_not(self.match):
            take_back.take_back(self.match)
            self._present_after_undo()

    def who_can_reopen_turn(self) -> int | None:
        """Return the seat of a person whose turn has just ended by itself, if there is one."""
        seat = self.match.history[-1].seat if self.match.has_automatic_end else None
        return seat if self.is_human_controlled(seat) else None

    def reopen_turn(self) -> None:
        """Take back the automatic end of a person's turn, for a late move."""
        if self.who_can_reopen_turn() is not None:
            self.match.force_undo()
            self._present_after_undo()

    def seek(self, count: int, moves: Iterable[Move] = ()) -> None:
        """Go back to the position after `count` moves, and then make `moves` without showing them."""
        for _ in range(len(self.match.history) - count):
            self.match.force_undo()
        for move in moves:
            self.match.play(move)
        self._reset_position_metadata()
        self._mode.record_results()
        self._present()

    def restart_turn(self) -> None:
        """Drop whatever is being chosen or thought about, and ask again."""
        if self.phase not in (TurnPhase.PRESENTING, TurnPhase.OVER):
            self._present()

    def hand_over(self, seat: int, comer: Seat) -> None:
        """Give a seat to a player, a pair or a computer. A secret that is on offer is offered afresh."""
        if self.match.is_over:
            return
        self.match.hand_over(seat, comer)
        self.save()
        due = self.match.history[-1].events[self.match.unshown[0]] if self.match.unshown else None
        if isinstance(due, Secret) and due.seat == seat:
            self._present()
        else:
            self.restart_turn()

    def request_hint(self, deliver: Callable[[Advice], object]) -> None:
        if self.can_hint:
            self.update_metadata(hinted=True)
            self._request_advice(Level.EXPERT, deliver)

    def start_clock(self) -> None:
        """Go on with a timed game that was waiting for its players to say go."""
        self.needs_go = False
        self.restart_turn()

    def start_computer_turn(self) -> None:
        """Let the computer find its move, and play it no sooner than people can follow."""
        self._enter(TurnPhase.COMPUTER_THINKING)
        self.stopwatch.end_grace()
        so_far = self.match.metadata.turn_so_far  # of a person who has just handed the seat over
        moves = [move] if (move := self._given_move()) else []

        def play_when_ready(advice: Advice | None = None) -> None:
            moves.extend([advice.move] if advice else [])
            if self.is_idle:
                self.play(self.match.rules.move_in_mid_turn(self.match.state, moves[0], so_far))

        if not moves:
            level = self.match.seats[self.mover].bot
            assert level
            self._request_advice(level, play_when_ready)
        self.call_later(self.match.rules.thinking_seconds(self.match.options), play_when_ready)

    # What has been shown.

    def shown_view(self) -> View_co:
        """Return the table as the players last saw it at rest."""
        match = self.match
        return match.rules.view(match.history[-1].before, None) if match.unshown else match.view()

    def shown_events(self) -> Events:
        """Return the game's events up to the first that is still unshown, secrets included."""
        events, unshown = self.match.events, self.match.unshown
        return tuple(events[: unshown[0] - len(self.match.history[-1].events)] if unshown else events)

    def mark_shown(self) -> None:
        """Record that the first unshown event has been shown."""
        first, *rest = self.match.unshown
        self.match.set_unshown(rest)
        if not isinstance(event := self.match.history[-1].events[first], Secret):
            for listener in self.listeners:
                listener.on_event_shown(event)
        if not rest:
            self.save()

    # Time, saving and leaving.

    def call_later(self, seconds: float, callback: Callable[[], object]) -> None:
        """Call back after a delay, unless the phase has changed by then."""
        self._track(partial(self._host.call_later, seconds), callback)

    def run_job(self, job: Callable[[], T], deliver: Callable[[T], object]) -> None:
        """Run a job in the background, and deliver its result unless the phase has changed by then."""
        self._track(partial(self._host.run_job, job), deliver)

    def update_metadata(self, **changes: object) -> None:
        """Change what the record says of the match besides its moves, and save it."""
        self.match.update_metadata(**changes)
        self.save()

    def save(self) -> None:
        if self.is_timed:
            self.match.update_metadata(clock=self.stopwatch.read())
        if self.phase is not TurnPhase.NOT_BEGUN:  # until then the mode is still being built
            self._mode.save()

    def set_away(self, is_away: bool) -> None:
        """Stop the clock and the countdown while a menu or another window has the players' attention."""
        has_changed, self._is_away = is_away != self._is_away, is_away
        self._update_stopwatch()
        if has_changed and self.phase is TurnPhase.OPEN_TO_LATE_MOVE:
            self.restart_turn()

    def set_paused(self, is_paused: bool) -> None:
        """Pause or resume. A pause saves the clock and how much has been shown, as leaving may follow."""
        if is_paused == self.is_paused:
            return
        self.is_paused = is_paused
        self._update_stopwatch()
        for listener in self.listeners:
            listener.on_pause_changed(is_paused)
        if is_paused and (self.match.unshown or (self.is_timed and self.phase in ON_THE_CLOCK)):
            self.save()
        while self._after_pause and not self.is_paused:
            self._after_pause.pop(0)()

    def close(self) -> None:
        self.set_paused(True)
        self._enter(TurnPhase.CLOSED)
        self.listeners.clear()

    def _has_audience(self, event: Event) -> bool:
        """Return false for a secret that no person is there to see."""
        return not isinstance(event, Secret) or self.is_human_controlled(event.seat)

    def _reset_position_metadata(self, unshown: Iterable[int] = ()) -> None:
        """Forget what was noted about the last position, and note which events are due to be shown."""
        self.match.update_metadata(turn_so_far=None, undone=False)
        self.match.set_unshown(unshown)

    def _present_after_undo(self) -> None:
        self._reset_position_metadata()
        self.update_metadata(undone=True)
        self._present()

    def _present(self) -> None:
        self._enter(TurnPhase.PRESENTING)
        self._track(self._host.present, self._next_turn)

    def _next_turn(self) -> None:
        self._enter(TurnPhase.BETWEEN_TURNS)
        if self._mode.intercept_next_turn():
            return
        if self.match.is_over:
            self._enter(TurnPhase.OVER)
        elif self.needs_go:
            self._enter(TurnPhase.AWAITING_GO)
        elif self.match.seats[self.mover].is_person:
            self._enter(TurnPhase.AWAITING_PERSON)
        elif self._is_new_turn() and (seconds := self._host.computer_wait_seconds()):
            self._enter(TurnPhase.OPEN_TO_LATE_MOVE)
            if seconds < math.inf and not self._is_away:
                self.call_later(seconds, self.start_computer_turn)
        else:
            self.start_computer_turn()

    def _is_new_turn(self) -> bool:
        """Return true if the turn has just passed to a player who is no host and follows no script."""
        history, hosts = self.match.history, self.match.rules.host_seats(self.match.state)
        return bool(
            history and self.mover not in (history[-1].seat, *hosts) and not self._mode.scripted_move()
        )

    def _given_move(self) -> Move | None:
        """Return the move that is due if nobody has to choose it: a scripted one, a roll or a deal."""
        given = self._mode.scripted_move() or take_back.roll_due(self.match)
        return given or self.match.chance_move(self._host.dice)

    def _request_advice(self, level: Level, deliver: Callable[[Advice], object]) -> None:
        """Ask a computer player of this level for the mover's move."""
        match, seed = self.match, self._seeds[self.mover]
        seen = (match.open_observation_for if self.has_open_hints else match.observation_for)(self.mover)
        seen = replace(seen, view=match.rules.view_in_mid_turn(seen.view, match.metadata.turn_so_far))
        self.run_job(partial(match.game.advise, seen, level, seed), deliver)

    def _enter(self, phase: TurnPhase) -> None:
        """Change the phase, which cancels every animation, timer and job of the last one."""
        assert phase is TurnPhase.CLOSED or phase in TRANSITIONS[self.phase], (self.phase, phase)
        self._after_pause.clear()
        while self._pending:
            self._pending.popitem()[1]()
        self.phase = phase
        self._update_stopwatch()
        for listener in self.listeners:
            listener.on_phase_changed(phase)

    def _track(self, start: Callable[[Callable[..., None]], Cancel], callback: Callable[..., object]) -> None:
        """Start a timer, job or animation that a change of phase cancels. Its result waits out a pause."""
        key = object()

        def finish(*results: object) -> None:
            if self.is_paused:
                self._after_pause.append(partial(finish, *results))
            else:
                del self._pending[key]
                callback(*results)

        self._pending[key] = tuple  # it may finish before `start` returns
        cancel = start(finish)
        if key in self._pending:
            self._pending[key] = cancel

    def _update_stopwatch(self) -> None:
        can_move = self.phase in ON_THE_CLOCK and not (self.is_paused or self._is_away)
        self.stopwatch.set_running(self.is_timed and can_move)

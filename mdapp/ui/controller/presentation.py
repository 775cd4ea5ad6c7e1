"""The animations between two turns: the last move, and any interludes."""

from collections.abc import Sequence
from random import Random

from mdapp.core.events import Event, Secret, seen_by
from mdapp.core.phases import TurnPhase
from mdapp.core.session import GameSession
from mdapp.ui.contract.game_ui import AnyPresenter
from mdapp.ui.controller.portraits import PortraitUpdater
from mdapp.ui.i18n.text import translate
from mdapp.ui.scene import effects
from mdapp.ui.scene.animator import Script, Tween


class Presentation:
    """Plays the animations of the `PRESENTING` phase, and tells the session as each event has been shown."""

    def __init__(self, session: GameSession, presenter: AnyPresenter, portraits: PortraitUpdater) -> None:
        self._session, self._presenter, self._portraits = session, presenter, portraits
        self._match, self._table, self._scene = session.match, presenter.table, presenter.scene

    @property
    def can_repeat(self) -> bool:
        """True if a computer's last turn can be shown again now."""
        is_free = self._session.is_idle and not (self._table.privacy.is_active or self._match.is_over)
        return is_free and self._session.is_interactive and bool(self._last_computer_turn())

    def start(self) -> Script:
        """Withdraw the choices and anything private at once, and return the script of all that is due."""
        table, was_private = self._table, self._table.privacy.is_active
        if was_private or self._match.unshown or self._session.is_paused:  # else a prompt comes at once
            table.show_status("" if was_private else table.frame.prompt.sentence.text())
        parting = table.privacy.end_private_mode()
        if was_private:
            self.sync_views()
        return self._play_all(parting)

    def sync_views(self) -> None:
        """Redraw the board and the portraits at rest, as far as the game has been shown."""
        match, view = self._match, self._session.shown_view()
        self._scene.seats = match.seats
        self._scene.camera.reset()
        self._scene.show_view(view)
        self._presenter.on_scene_synced(view)
        self._portraits.show_scores(match.history[-1].seat if match.unshown else match.to_move)

    def skip(self) -> None:
        """Run the animation to its end at once, so that it clears up after itself."""
        if self._session.phase is TurnPhase.PRESENTING:
            self._scene.animator.skip_with_holds()

    def repeat(self) -> None:
        """Show a computer's last turn again."""
        if self.can_repeat:
            self._table.play_interlude(self._repeat_turn)

    def draw_lots(self) -> Script:
        """Toss a coin that falls on the first player."""
        frame, hosts = self._table.frame, self._match.rules.host_seats(self._match.state)
        seats = [seat for seat in range(len(self._match.seats)) if seat not in hosts]
        if len(seats) > 1:
            self._table.show_status(translate("Table", "Who goes first? Let's toss a coin!"))
            frame.prompt.set_current_seat(None)
            frame.players.set_visible(False)  # who is lit would tell who starts
            yield from effects.toss_coin(self._scene, seats, seats[0])
            frame.players.set_visible(True)

    def _play_all(self, parting: Script) -> Script:
        """Lift the curtain, show the rest of the last move, and play the interludes."""
        yield from parting
        events = self._match.history[-1].events if self._match.unshown else ()
        try:
            for index, event in enumerate(events):
                yield from self._show_event(event, is_new=index in self._match.unshown)
        except Exception:
            self._match.set_unshown(())  # or a broken animation would break every attempt to resume
            raise
        if events and self._scene.cast.featured:
            self._scene.cast.react({})
            yield Tween(0.02)  # so that the next turn is set up in a frame of its own
        while self._table.interludes and not self._match.is_over:
            self.sync_views()
            self._table.show_status("")
            yield from self._table.interludes.popleft()()

    def _show_event(self, event: Event, *, is_new: bool) -> Script:
        """Show an event of the last move. If that move was cut off, its shown events are only repeated."""
        if not isinstance(event, Secret):
            yield from self._presenter.animate(event, is_repeat=not is_new)
        elif is_new and self._session.is_human_controlled(event.seat):
            yield from self._presenter.show_secret(event)
        if is_new:
            self._session.mark_shown()
            yield self._scene.wait_for_speech()

    def _repeat_turn(self) -> Script:
        """Act out the computer's last turn again, without its reveals."""
        for index in self._last_computer_turn():
            self._portraits.show_scores(self._match.history[index].seat)
            self._scene.show_view(self._match.fork(index).view())
            yield Tween(0.4)
            for event in seen_by(None, self._match.history[index].events):
                yield from self._presenter.animate(event, is_repeat=True)
                narration = self._presenter.narrate(event, is_repeat=True)
                self._table.announce(narration.text, narration.aloud)
                yield self._scene.wait_for_speech()

    def _last_computer_turn(self) -> Sequence[int]:
        """Return the indices of the moves that a computer has just made, if at most a roll has followed."""
        match, history = self._match, self._match.history
        end = len(history) - bool(history and match.rules.chance_move(history[-1].before, Random(0)))
        for index in reversed(range(end)):
            played = history[index]
            if played.seat != history[end - 1].seat or match.seats_at(index)[played.seat].is_person:
                break
            if match.rules.opens_turn(played.move):
                return range(index, end)
        return ()

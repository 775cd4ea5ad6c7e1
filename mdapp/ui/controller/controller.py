"""Every move takes one way: `play`, the save, the animation, the scene at rest, the next turn."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from random import Random
from typing import Protocol, final

from PySide6.QtCore import QObject, Signal

from mdapp.core.bots import Advice
from mdapp.core.events import Events, Secret, seen_by
from mdapp.core.match import Match
from mdapp.core.schema import Move
from mdapp.core.seats import Level
from mdapp.ui.contract.game_ui import ErasedUi
from mdapp.ui.contract.presenter import Flight
from mdapp.ui.controller.bot_driver import BotDriver
from mdapp.ui.controller.computer_turn import ComputerTurn
from mdapp.ui.controller.hints import Hints
from mdapp.ui.controller.table_pads import TablePads
from mdapp.ui.i18n.text import say, translate, winners_in_words
from mdapp.ui.input.press_guard import BEFORE_A_CHOICE, BEFORE_A_TURN
from mdapp.ui.scene import effects
from mdapp.ui.scene.animator import Script, Tween
from mdapp.ui.services import Services
from mdapp.ui.table.arrow import Arrow
from mdapp.ui.table.context import PresenterContext
from mdapp.ui.table.frame import TableFrame
from mdapp.ui.table.moods import quip
from mdapp.ui.table.privacy import Privacy
from mdapp.ui.table.prompt import Offer


class ModeDelegate(Protocol):
    """What the controller leaves to its mode."""

    is_played: bool  # else it is watched: nobody is asked for a press, or shown a secret

    def holds_table(self) -> bool:
        """Asked whenever the table has come to rest. If true, nothing happens until `proceed` or `play`."""

    def scripted_move(self) -> Move | None:
        """The roll, deal or computer's move that is due, if the mode has fixed it."""

    def allows(self, move: Move) -> bool:
        """Asked before a person's move. If false the turn starts again, and the mode says why."""

    def save(self) -> None:
        """The match, or its pending move, has changed."""

    def finish(self) -> None:
        """The game is over, and its last move has been shown."""


@final
class TableController(QObject):
    changed = Signal()  # what can be undone or hinted at

    def __init__(self, match: Match, ui: ErasedUi, services: Services, mode: ModeDelegate) -> None:
        super().__init__()
        self.match = match
        self.paused = False
        self.has_ended = False  # and been seen to
        self.scene = ui.scene(match.seats, services, match.view())
        self.animator = self.scene.animator
        self.frame = TableFrame(say(match.game.title), self.scene)
        self.privacy = Privacy(self.frame, has_secrets=ui.has_secrets)
        self.table = PresenterContext(match, self.frame, self.privacy, is_played=mode.is_played)
        self.presenter = ui.presenter(self.table, self.scene)
        self._services, self._mode = services, mode
        self._bots = BotDriver(match, services)
        self.arrow = Arrow(self.frame)
        self._hints = Hints(self.table, self.presenter, self._bots, self.arrow)
        self._computer = ComputerTurn(match, self.table, self.presenter, self._bots)
        self.pads = TablePads(self.table)
        self._flying: tuple[Move, Flight] | None = None
        self.is_showing = False  # a script that must not be cut off
        self._aside: Callable[[], Script] | None = None
        self.frame.prompt.again.act = self.repeat
        self.changed.connect(self._offer_repeat)
        self.setParent(self.frame)
        self.scene.setParent(self.frame)
        self.table.moved.connect(self._play_or_draw)
        self.table.restarted.connect(self.restart_turn)
        self.table.undone.connect(self.undo)
        self.table.interrupted.connect(self._interrupt)
        self.table.hastened.connect(self._follow_settings)
        self.table.noted.connect(mode.save)
        self.table.asked.connect(self.changed)
        self.privacy.veiled.connect(self._veil)
        self.frame.board.nudged.connect(self.animator.hurry)
        services.preferences.changed.connect(self._follow_settings)
        self._follow_settings()
        self.rest()

    @property
    def pending(self) -> Move | None:
        """A move that has begun but not landed. It is saved too, so that a crash cannot take it back."""
        return self._flying[0] if self._flying else None

    @property
    def is_in_motion(self) -> bool:
        """True while something is under way that will lead to the next turn by itself."""
        return self.animator.is_playing or self.presenter.is_in_motion

    @property
    def awaits_person(self) -> bool:
        return self.table.is_human_controlled(self.match.to_move) and not self.is_in_motion

    @property
    def can_hint(self) -> bool:
        is_idle = self.awaits_person and not self._bots.is_busy and not self.privacy.is_on
        seat = self.match.to_move
        return (
            is_idle
            and seat is not None
            and self.match.allows_hints(seat)
            and not self.match.chance(Random(0))
        )

    @property
    def can_repeat(self) -> bool:
        is_idle = not (self.is_in_motion or self.privacy.is_on or self.match.is_over)
        return self._mode.is_played and is_idle and bool(self._computer.latest())

    def begin(self, *, by_lot: bool = False) -> None:
        if self.match.history and not self.match.is_over:
            self.presenter.resume()
            # A look that was paid for is not lost by quitting before it.
            secrets = tuple(event for event in self.match.history[-1].events if isinstance(event, Secret))
            self._show(self._perform(secrets))
        elif by_lot and len(lots := self.presenter.lots()) > 1:
            self.table.show_status(translate("Table", "Who starts? The lot decides."))
            self._show(self._draw_lots(lots))
        else:
            self.proceed()

    def rest(self) -> None:
        """Show the match as it stands, and ask nobody for anything."""
        view = self.match.view()
        self.scene.show(view)
        self.presenter.sync_view(view)
        self._show_mover(self.match.to_move)

    def proceed(self) -> None:
        """Come to rest and go on to whoever is next."""
        self.rest()
        aside, self._aside, self.is_showing = self._aside, None, False
        if aside and not self.match.is_over:
            self.presenter.withdraw_question()
            self.table.show_status("")
            self._show(aside())
        elif self._mode.holds_table():
            pass
        elif (seat := self.match.to_move) is None:
            self.has_ended = True
            self.table.hasten(1)
            self.describe_board(self.verdict(), is_told=False)
            self._mode.finish()
        elif (level := self.match.seats[seat].bot) is None:
            self.presenter.begin_turn()
            self.pads.call(seat)
            self._ask_person(seat)
        elif self._mode.scripted_move() or not self._computer.waits(seat, self.proceed):
            self.presenter.begin_turn()
            self.pads.call(seat)
            self._computer.think(seat, level, self._given_move())
            self.show_thinking()
        self.changed.emit()

    def play(self, move: Move) -> None:
        """Make a legal move, save it, and only then show it."""
        if self.table.is_human_controlled(self.match.to_move) and not self._mode.allows(move):
            self.restart_turn()
            return
        self._drop_question()
        self.table.after_break &= not self.table.is_human_controlled(self.match.to_move)
        self._computer.is_let_go = False
        self.presenter.withdraw_question()
        flight = self.presenter.begin_move(move)
        self._flying = move, flight or Flight(iter(()), lambda: move)
        script = self._flying[1].script
        if flight:
            self._mode.save()
        else:
            self._land()
        self.table.show_status("" if self.privacy.is_on else self.frame.prompt.sentence.text())
        parting = self.privacy.end()

        def show() -> Script:
            yield from chain(parting, script)
            self._land()
            yield from self._perform(self.match.history[-1].events)

        self._show(show())
        self.changed.emit()

    def restart_turn(self) -> None:
        """Drop whatever was being chosen or thought about, and ask again."""
        self._land()
        self._drop_question()
        if self.privacy.is_on:
            self.table.show_status("")
        parting = self.privacy.end()
        self.frame.board.offer(())
        self.rest()
        self._show(parting)

    def undo(self) -> None:
        if self.match.can_undo and self.is_showing:
            self.animator.finish()  # so that the animation clears up after itself
        if self.match.can_undo:
            self.match.undo()
            self.table.hasten(1)
            self.presenter.undone()
            self._mode.save()
            self.restart_turn()

    def hint(self) -> None:
        if self.can_hint and (seat := self.match.to_move) is not None:
            self.match.note(hinted=True)
            self._mode.save()
            self._hints.ask(seat)
            self.changed.emit()

    def suggest(self, advice: Advice) -> None:
        """As a hint, but with a move that the mode has found."""
        if self.awaits_person and (seat := self.match.to_move) is not None:
            self._hints.give(seat, advice)

    def repeat(self) -> None:
        """Show a computer's last turn again."""

        def show(turn: range) -> Script:
            self._show_mover(self.match.history[turn[0]].seat)
            for index in turn:
                self.scene.show(self.match.fork(index).view())
                yield Tween(0.4)
                for event in seen_by(None, self.match.history[index].events):
                    yield from self.presenter.repeat(event)
                    self._services.narrator.announce(
                        self.presenter.narrate_again(event),
                        self.presenter.narrate_aloud(event, is_again=True),
                    )
                    yield self.scene.heard_out()

        if self.can_repeat:
            self._interrupt(partial(show, self._computer.latest()))

    def hand_over(self, seat: int, level: Level | None) -> None:
        self._land()
        if not self.match.is_over:
            self.match.hand_over(seat, level)
            self.scene.seats = self.match.seats
            self._mode.save()
            if not (self.is_showing or self.presenter.is_in_motion):
                self.restart_turn()

    def set_paused(self, paused: bool) -> None:
        """True under a sheet or a dialog, and in a minimised window."""
        self.paused = paused
        self.animator.set_paused(paused)
        self.presenter.set_paused(paused)
        self._follow_settings()
        if paused:
            self._land()
            self.table.hasten(1)
            self._services.sound.hush()
            self._services.gamepads.hush()
            self.privacy.shield()
        else:
            self.frame.take_keys()

    def close(self) -> None:
        """Stop for good. The scene and this controller go when the frame is deleted."""
        self.set_paused(True)
        self._services.narrator.is_private = False
        self._services.worker.cancel()
        self.scene.dismantle()

    def describe_board(self, sentence: str, offers: Sequence[Offer] = (), *, is_told: bool = True) -> None:
        """With nothing on it to choose."""
        self.table.ask(sentence, self.presenter.accessible_items(self.match.view()), offers, is_told=is_told)

    def show_thinking(self) -> None:
        sentence = translate("Table", "{name} is thinking…").format(name=self.table.mover)
        self.describe_board(sentence, is_told=False)

    def verdict(self) -> str:
        return self.presenter.verdict() or winners_in_words(
            [self.match.seats[seat] for seat in self.match.winners]
        )

    def _show_mover(self, seat: int | None) -> None:
        seats = self.match.seats
        self.frame.panel.show_standings(seats, self.presenter.standings(self.match.view()), seat)
        self.frame.prompt.show_mover(seats[seat] if seat is not None and self._mode.is_played else None)

    def _show(self, script: Script) -> None:
        self.is_showing = True
        self.animator.play(script, self.proceed)

    def _interrupt(self, aside: Callable[[], Script]) -> None:
        self._aside = aside
        if self.is_showing:
            self.animator.hurry()
        else:
            self.restart_turn()

    def _drop_question(self) -> None:
        self._bots.cancel()
        self._hints.drop()

    def _offer_repeat(self) -> None:
        self.frame.prompt.again.setVisible(self.can_repeat)

    def _draw_lots(self, lots: Sequence[int]) -> Script:
        self.frame.prompt.show_mover(None)
        self.frame.panel.conceal_players(True)
        yield from effects.toss_coin(self.scene, lots, lots[0])
        self.frame.panel.conceal_players(False)

    def _land(self) -> None:
        if self._flying:
            (_, flight), self._flying = self._flying, None
            self.match.play(flight.outcome())
            self._mode.save()
            self.presenter.end_move()

    def _perform(self, events: Events) -> Script:
        for event in events:
            if not isinstance(event, Secret):
                yield from self.presenter.animate(event)
                self._services.narrator.announce(
                    self.presenter.narrate(event), self.presenter.narrate_aloud(event)
                )
                for seat, mood in self.presenter.moods(event).items():
                    if not self.match.seats[seat].is_person:
                        words = quip(mood, len(self.match.history) // 2 + seat)
                        self.frame.panel.cards[seat].quip(words)
                        self._services.narrator.announce(f"{self.table.name(seat)}: {words}")
                yield self.scene.heard_out()
            elif self.table.is_human_controlled(event.seat):
                yield from self.presenter.show_secret(event)

    def _given_move(self) -> Move | None:
        """The move that is due if nobody has to choose it."""
        return self._mode.scripted_move() or self.match.chance(self._services.dice)

    def _play_or_draw(self, move: Move | None) -> None:
        move = move or self._given_move()
        assert move is not None
        self.play(move)

    def _ask_person(self, seat: int) -> None:
        self.presenter.ask_for_move(self.match.view())
        if len(self.frame.board.choices) > 1:
            is_new_turn = self.match.history and self.match.history[-1].seat != seat
            self._services.presses.await_quiet(BEFORE_A_TURN if is_new_turn else BEFORE_A_CHOICE)

    def _veil(self, purpose: str) -> None:
        self._hints.drop()
        self.table.show_status(purpose)
        self.rest()

    def _follow_settings(self) -> None:
        settings = self._services.settings
        self.animator.pace.speed = settings.speed * self.table.haste
        self.animator.pace.reduced_motion = settings.reduced_motion
        self.frame.set_lively(not settings.reduced_motion and not self.paused)
        self.frame.board.set_high_contrast(settings.high_contrast)

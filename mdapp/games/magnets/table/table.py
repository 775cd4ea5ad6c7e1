"""The controller of Magnetic Chess: the live hand's moves, the clocks, and the best of a solo game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF

from mdapp.core.events import Event, Events
from mdapp.core.match import Clock, Match
from mdapp.core.phrases import phrase
from mdapp.core.schema import Move
from mdapp.core.seats import Level
from mdapp.games.magnets.rules.checks import OUTSIDE
from mdapp.games.magnets.rules.events import CordPulled, PickedUp, Placed
from mdapp.games.magnets.rules.moves import STONES, Pass, Place, TimeUp, positions, stones_at
from mdapp.games.magnets.rules.play import let_go
from mdapp.games.magnets.rules.state import View
from mdapp.games.magnets.table import scripts, solo, words
from mdapp.games.magnets.table.clocks import ClockFace, Clocks
from mdapp.games.magnets.table.controls import Controls
from mdapp.games.magnets.table.film import Film
from mdapp.games.magnets.table.layout import square
from mdapp.games.magnets.table.player import Player
from mdapp.games.magnets.table.scene import MagnetScene
from mdapp.physics.settling import settle
from mdapp.physics.stone import Stone
from mdapp.ui import effects, theme
from mdapp.ui.director import Script
from mdapp.ui.moods import Mood
from mdapp.ui.panel import Standing
from mdapp.ui.prompt import Offer
from mdapp.ui.room import Room
from mdapp.ui.spots import Spot
from mdapp.ui.table import Table
from mdapp.ui.text import announce, say, translate

_SAVE_EVERY = 5  # seconds of a running clock
_COUNTDOWN = QPointF(0, -320)
_A_PERSONS_TIME = 3.0  # seconds that a computer takes when the clock is running


class MagnetTable(Table[View, MagnetScene]):
    has_secrets = has_undo = False
    thinking_seconds = 0.35  # its hand takes time too

    def __init__(self, match: Match[View], room: Room) -> None:
        super().__init__(match, room)
        options = self.view.options
        self._pending: tuple[Place, Film] | None = None
        self._hinted: tuple[View, Stone] | None = None
        self._is_on_the_clock = False
        self._best = solo.Best(room, match)
        self.player = Player(self.scene, self)
        self.player.released.connect(self._release)
        self.player.committed.connect(self._stop_clocks)
        self.player.changed.connect(self._prompt)
        self.player.refused.connect(self._refuse)
        controls = Controls(self.stage, self.scene, self.player)
        controls.steered.connect(self._speak_position)
        controls.unmoved.connect(self._ask_for_motion)
        self.page.left.connect(self.player.lift)
        self.clocks = Clocks(options, match.notes.clock, self)
        self.clocks.ticked.connect(self._tick)
        self.clocks.warned.connect(self._warn)
        self.clocks.rang.connect(self._ring)
        self.clocks.overran.connect(self._pass)
        self._face = ClockFace()
        self.page.panel.above.addWidget(self._face)
        if options.seconds:
            self.thinking_seconds = min(_A_PERSONS_TIME, (options.turn_limit or options.seconds) / 5)

    def make_scene(self) -> MagnetScene:
        return MagnetScene(self.match.seats, self.room, self.view)

    def standings(self, view: View) -> Sequence[Standing]:
        if view.options.solo:
            return [self._best.standing(view)]
        share, standings = STONES // len(view.hands), []
        for seat, count in enumerate(view.counts):
            if seat in view.playing:
                text = say(phrase("Magnets", "%n stones left").fill(count))
                standings.append(Standing(text, share - count, share))
            else:
                standings.append(Standing(translate("Magnets", "Out of the play-off"), -STONES, share))
        return standings

    def survey(self, view: View) -> Sequence[Spot]:
        return [Spot(words.describe(stone), self.scene.layout.area(stone)) for stone in view.table]

    def narrate(self, event: Event) -> str:
        return words.narrate(event, self.name)

    def tips(self) -> str:
        return words.tips()

    def verdict(self) -> str:
        return self._best.verdict() if self.view.options.solo else super().verdict()

    def moods(self, event: Event) -> Mapping[int, Mood]:
        if not isinstance(event, PickedUp) or event.count < 3:
            return {}
        return {(event.seat + 1) % len(self.match.seats): Mood.GLOATING, event.seat: Mood.DISMAYED}

    def point_out(self, move: Move) -> str:
        assert isinstance(move, Place)
        self._hinted = self.view, Stone(*move.at)
        self.scene.mark(Stone(*move.at))
        return translate("Magnets", "Try the ring, {place}.").format(place=words.place_of(Stone(*move.at)))

    def perform(self, event: Event) -> Script:
        if isinstance(event, Placed):
            self.tell(translate("Magnets", "{name} lowers a stone…").format(name=self.name(event.seat)))
        elif sentence := self.narrate(event):
            self.page.prompt.tell(sentence)  # it is spoken once it has been shown
        yield from super().perform(event)

    # A person's turn.

    def invite(self, view: View) -> None:
        self.player.begin()
        if self._hinted and self._hinted[0] is view:
            self.scene.mark(self._hinted[1])
        self.ask(*self._invitation(), cancel=self.player.lift)

    def tell(self, sentence: str) -> None:
        self.player.lift()
        super().tell(sentence)
        self.player.is_invited = False

    def _invitation(self) -> tuple[str, Sequence[Spot], Sequence[Offer]]:
        player, turn = self.player, self.player.turn
        assert turn
        player.is_invited = True
        offers = [Offer(translate("Magnets", "Turn"), partial(player.twist, 30))]
        if len(turn.view.choices) > 1:
            offers.append(Offer(words.size_name(turn.hand.stone.size), player.take_next))
        if turn.view.options.pull_cord:
            offers.append(Offer(translate("Magnets", "Pull the cord"), player.switch_to_cord))
        if player.is_pulling:
            sentence = translate("Magnets", "{name}, drag the cord into a new shape.")
            offers = [Offer(translate("Magnets", "Back to the stone"), player.switch_to_cord)]
        elif turn.is_pressed:
            sentence = translate("Magnets", "Let go to lay it down. Right click or Esc lifts it again.")
        else:
            sentence = translate("Magnets", "{name}, lay a stone inside the string. Hold to lower it slowly.")
        return sentence.format(name=self.mover), self.survey(self.view), offers

    def _prompt(self) -> None:
        if self.player.is_free:
            self.ask(*self._invitation(), cancel=self.player.lift)

    def _refuse(self) -> None:
        if turn := self.player.turn:
            is_at_home = turn.hand.aim[:2] == self.scene.dish_at(turn.view.turn)
            carry = translate(
                "Magnets", "First carry the stone inside the string, by mouse or with the arrow keys."
            )
            self.stage.refuse(carry if is_at_home else say(OUTSIDE), self.scene.layout.area(turn.hand.aim))

    def _ask_for_motion(self, at: QPointF) -> None:
        words = translate("Magnets", "{name}, move the hand to begin your turn.").format(name=self.mover)
        self.stage.refuse(words, square(at, self.scene.layout.stone_radius))

    def _speak_position(self) -> None:
        if turn := self.player.turn:
            if self.player.is_pulling:
                announce(self.stage, words.place_of(Stone(*self.player.fingers, 0)))
            else:
                announce(self.stage, words.describe_hand(turn.hand.aim, turn.stones))

    def _release(self, move: Place) -> None:
        """Save the move at once, watch the table come to rest, and only then give it its `rest`."""
        self._end_turn()
        film = Film(let_go(self.view, move), self.scene.cord.outline)
        if self.guide and not self.guide.allows(_with_rest(move, film)):
            self.restart_turn()
            return
        self._pending = move, film
        if not self.guide:
            self.changed.emit(move)
        self.tell(translate("Magnets", "Hold your breath…"))
        self.director.play(self._watch(move, film), self.proceed)

    def _watch(self, move: Place, film: Film) -> Script:
        table = self.scene.view.table if move.nudged is None else stones_at(move.nudged)
        yield from scripts.release(
            self.scene, film, table, None if move.held else Stone(*move.at), move.caught
        )
        self._complete()
        yield from scripts.come_to_rest(self.scene, film, self.view.table)
        for event in self.match.history[-1].events:
            if not isinstance(event, CordPulled | Placed):
                yield from self.perform(event)
            self.report(event)

    def _complete(self) -> None:
        """Also called before anything else may save the match, which would drop a pending move."""
        if self._pending:
            (move, film), self._pending = self._pending, None
            self.match.play(_with_rest(move, film))
            self.changed.emit(None)
            self._best.note_score()

    # The flow of a game, with its clocks.

    @property
    def is_in_motion(self) -> bool:
        turn = self.player.turn
        return super().is_in_motion or (turn is not None and turn.is_dropping)

    def rest(self) -> None:
        self.scene.is_reviewing = self.spectating
        super().rest()
        self._face.show_clocks(self.clocks)
        self._face.setVisible(bool(self.view.options.seconds) and not self.spectating)

    def proceed(self) -> None:
        self._complete()
        self.player.is_invited = False
        if not self.awaits_person:
            self.player.end()  # the seat has changed hands
        self._is_on_the_clock = not (self.match.is_over or self.spectating or self.guide)
        self.clocks.run(self._is_on_the_clock and not self.paused)
        super().proceed()

    def play(self, move: Move, show: Callable[[Events], Script] | None = None) -> None:
        self._end_turn()
        super().play(move, show)

    def hand_over(self, seat: int, level: Level | None) -> None:
        self._complete()
        super().hand_over(seat, level)

    def set_paused(self, paused: bool) -> None:
        was_running = self.clocks.is_running
        if paused:
            self.player.lift()
            self._complete()
        super().set_paused(paused)
        self.clocks.run(self._is_on_the_clock and not paused)
        if paused and was_running:
            self._save_clocks()

    def _stop_clocks(self) -> None:
        self._is_on_the_clock = False
        self.clocks.run(False)

    def _end_turn(self) -> None:
        self.player.end()
        self._stop_clocks()
        self.clocks.turn_used = 0
        if self.view.options.seconds:
            self.match.note(clock=self.clocks.reading)

    def _save_clocks(self) -> None:
        self.match.note(clock=self.clocks.reading)
        self.changed.emit(None)

    def _tick(self) -> None:
        self._face.show_clocks(self.clocks)
        if self.clocks.used >= (self.match.notes.clock or Clock()).used + _SAVE_EVERY:
            self._save_clocks()

    def _warn(self, seconds: int) -> None:
        self.room.sound.play("tick")
        effects.shout(self.scene, str(seconds), _COUNTDOWN, theme.EMBER, 60)
        announce(self.stage, str(seconds))

    def _ring(self) -> None:
        self._interrupt(TimeUp())

    def _pass(self) -> None:
        self._interrupt(Pass())

    def _interrupt(self, move: Pass | TimeUp) -> None:
        """The table comes to rest from wherever the hand had pushed it, and the cord stays as pulled."""
        view, turn = self.view, self.player.end()
        now = (
            replace(view, table=tuple(s.rounded() for s in turn.stones), outline=turn.outline)
            if turn
            else view
        )
        rest = settle(let_go(now, move), now.outline).rest
        changed = positions(rest) if rest != let_go(view, move) else None
        self.play(move.model_copy(update={"rest": changed, "cord": turn.pulled if turn else None}))


def _with_rest(move: Place, film: Film) -> Place:
    return move.model_copy(update={"rest": positions(film.outcome().rest)})

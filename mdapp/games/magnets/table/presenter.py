"""Turns the live hand and the clocks of Magnetic Chess into moves."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, QTimer

from mdapp.core.events import Event
from mdapp.core.phrases import phrase
from mdapp.core.schema import Move
from mdapp.games.magnets.rules.checks import OUTSIDE
from mdapp.games.magnets.rules.events import PickedUp, Placed
from mdapp.games.magnets.rules.moves import (
    MOST_STONES,
    Pass,
    Place,
    TimeUp,
    positions,
)
from mdapp.games.magnets.rules.play import let_go
from mdapp.games.magnets.rules.setup import share_of
from mdapp.games.magnets.rules.state import View
from mdapp.games.magnets.table import animations, solo, words
from mdapp.games.magnets.table.cause import Cause, cause_of
from mdapp.games.magnets.table.clocks import Clocks
from mdapp.games.magnets.table.controls import Controls
from mdapp.games.magnets.table.hand_controller import HandController
from mdapp.games.magnets.table.layout import RING_MM, square
from mdapp.games.magnets.table.live_turn import restore
from mdapp.games.magnets.table.scene import MagnetScene
from mdapp.games.magnets.table.sticks import Sticks
from mdapp.physics.settling import settle
from mdapp.physics.stone import Stone
from mdapp.ui.contract.presenter import Narration, Presenter, ResultText
from mdapp.ui.gamepad.cues import Cue
from mdapp.ui.i18n.text import say, translate
from mdapp.ui.scene.animator import Script
from mdapp.ui.scene.spots import Spot
from mdapp.ui.speech.narrator import Kind
from mdapp.ui.table.context import PresenterContext
from mdapp.ui.table.moods import Mood
from mdapp.ui.table.panel import Standing
from mdapp.ui.table.prompt import Offer
from mdapp.ui.table.targets import Ring, Target

_STEERING_PAUSE_MS = 200
_OWN_LOSS, _ANY_LOSS = 3.0, 0.8  # seconds in which to see what moved; a click ends them


class MagnetPresenter(Presenter[View, MagnetScene]):
    def __init__(self, table: PresenterContext[View], scene: MagnetScene) -> None:
        super().__init__(table, scene)
        self.cause: Cause | None = None  # of the latest loss
        self._why = ""  # stones are about to be picked up
        self._best = solo.PersonalBest(table)
        self.hand = HandController(table, scene)
        self.hand.changed.connect(self._prompt)
        self.hand.refused.connect(self._refuse)
        self.hand.discovered.connect(table.discovered)
        controls = Controls(table.frame.board, scene, self.hand)
        # Once the keys have paused, or a screen reader would fall behind with every step.
        pause = QTimer(table, singleShot=True, interval=_STEERING_PAUSE_MS)
        pause.timeout.connect(self._speak_position)
        controls.steered.connect(pause.start)
        controls.unmoved.connect(self._ask_for_motion)
        self._sticks = Sticks(table, scene, self.hand)
        table.frame.left.connect(self.hand.lift)
        table.add_listener(self.hand)
        table.add_listener(self._sticks)
        if table.view.options.solo:
            table.add_listener(self._best)
        if table.view.options.seconds:
            self.clocks = Clocks(table, scene)
            self.clocks.ran_out.connect(self._end_turn_on_time)
            table.add_listener(self.clocks)

    def sync_view(self, view: View) -> None:
        if view is self.table.view and self.table.is_human_controlled(view.turn):
            outline, stones = restore(view, self.table.metadata.turn_so_far)
            self.scene.cord.lay(outline)
            self.scene.lay(stones)

    def standings(self, view: View) -> Sequence[Standing]:
        if view.options.solo:
            return [self._best.standing(view)]
        share, standings = share_of(len(view.hands), view.options) - min(view.options.handicap, default=0), []
        play_off = translate("Magnets", "In the play-off") if len(view.playing) < len(view.hands) else ""
        for seat, count in enumerate(view.counts):
            if seat in view.playing:
                text = say(phrase("Magnets", "%n stones left").fill(count))
                standings.append(Standing(text, share - count, share, play_off))
            else:
                standings.append(Standing(translate("Magnets", "Out of the play-off"), -MOST_STONES, share))
        return standings

    def accessible_items(self, view: View) -> Sequence[Spot]:
        return [Spot(words.describe(stone), self.scene.layout.area(stone)) for stone in view.table]

    def narrate(self, event: Event, *, is_repeat: bool) -> Narration:
        text = words.narrate(event, self.table.name)
        if isinstance(event, PickedUp) and event.count >= 3:
            moods = {(event.seat + 1) % len(self.table.seats): Mood.GLOATING, event.seat: Mood.DISMAYED}
            return Narration(text, text, moods)
        if not isinstance(event, Placed) or event.held:
            return Narration(text, text)
        # The room can see where the magnet went.
        laid = translate("Magnets", "{name} lays a stone.").format(name=self.table.name(event.seat))
        return Narration(text, "" if self.table.is_human_controlled(event.seat) and not is_repeat else laid)

    def tips(self) -> str:
        return words.tips(self.table.view, by_controller=bool(self.table.services.gamepads.touched))

    def gamepad_bindings(self) -> Sequence[Cue]:
        return self._sticks.cues()

    def result_text(self) -> ResultText:
        return self._best.result_text() if self.table.view.options.solo else super().result_text()

    def preview_hint(self, move: Move) -> str:
        assert isinstance(move, Place)
        self.scene.mark(Stone(*move.at))
        return translate("Magnets", "Try the middle of the ring.")

    def targets_for(self, move: Move) -> Sequence[Target]:
        assert isinstance(move, Place)
        stone = Stone(*move.at)
        told = translate("MagnetLesson", "The ring lies {place}.").format(place=words.place_of(stone))
        return [
            Ring(square(self.scene.layout.point(stone.x, stone.y), RING_MM * self.scene.layout.scale), told)
        ]

    def animate(self, event: Event, *, is_repeat: bool) -> Script:
        if isinstance(event, Placed):
            yield from self._place(event)
        else:
            self.table.show_caption(f"{self._why} {words.narrate(event, self.table.name)}".strip())
            self._why = ""
            yield from animations.animate(self.scene, event)

    def _place(self, placed: Placed) -> Script:
        descent, self.hand.descent = self.hand.descent, None
        sentence = translate("Magnets", "Hold your breath…")
        if descent is None:
            sentence = translate("Magnets", "{name} lowers a stone…").format(
                name=self.table.name(placed.seat)
            )
        self.table.show_status(sentence)
        film = yield from animations.lower(self.scene, placed, descent)
        if cause := cause_of(placed, film):
            self.cause, self._why = cause, words.cause(cause)
            self.table.show_caption(self._why)
            self.table.announce(words.first_mover(cause), self._why)
            study = _OWN_LOSS if self.table.is_human_controlled(placed.seat) else _ANY_LOSS
            yield from animations.explain(self.scene, film, cause, is_filmed=not placed.held, study=study)
        yield from animations.come_to_rest(self.scene, film, placed.rest)

    def ask_for_move(self, view: View) -> None:
        self.hand.begin()
        self.table.ask(*self._invitation(), cancel=self.hand.lift)

    def _invitation(self) -> tuple[str, Sequence[Spot], Sequence[Offer]]:
        hand, turn = self.hand, self.hand.turn
        assert turn
        hand.is_invited, by_pad = True, self.table.services.gamepads.touched
        offers = [Offer(translate("Magnets", "Turn the stone"), partial(hand.twist, 30))]
        if len(turn.view.choices) > 1:
            offers.append(Offer(words.size_name(turn.hand.stone.size), hand.take_next))
        if turn.may_pull:
            offers.append(Offer(translate("Magnets", "Pull the string"), hand.switch_to_cord))
        if hand.is_pulling:
            sentence = translate("Magnets", "{name}, drag the string into a new shape. You have one pull.")
            offers = [Offer(translate("Magnets", "Back to the stone"), hand.switch_to_cord)]
        elif by_pad and not (turn.is_pressed and turn.is_inside):
            sentence = translate(
                "Magnets",
                "{name}, carry a stone in with the stick. The trigger lowers it; the main button lays it.",
            )
        elif by_pad:
            sentence = translate("Magnets", "Feel the pull. Let go here, or lift it and try another place.")
        elif turn.is_pressed and self.table.services.narrator.is_by_keys:
            sentence = translate("Magnets", "Let go to lay it down. Escape lifts it again.")
        elif turn.is_pressed:
            sentence = translate("Magnets", "Let go to lay it down. Right click or Esc lifts it again.")
        elif turn.view.options.finishes_fairly and not all(
            turn.view.hands[seat] for seat in turn.view.playing
        ):
            sentence = translate("Magnets", "Last round! {name}, lay a stone inside the string.")
        else:
            sentence = translate("Magnets", "{name}, lay a stone inside the string. Hold to lower it slowly.")
        return sentence.format(name=self.table.mover), self.accessible_items(self.table.view), offers

    def _prompt(self) -> None:
        """A stone goes down and up too quickly for words."""
        if self.hand.is_free:
            self.table.ask(*self._invitation(), cancel=self.hand.lift, is_told=self.hand.is_pulling)

    def _refuse(self) -> None:
        if turn := self.hand.turn:
            is_at_home = turn.hand.aim[:2] == self.scene.dish_at(turn.view.turn)
            carry = translate(
                "Magnets", "First carry the stone inside the string, by mouse or with the arrow keys."
            )
            if self.table.services.gamepads.touched:
                carry = translate("Magnets", "First carry the stone inside the string, with the stick.")
            self.table.frame.board.refuse(
                carry if is_at_home else say(OUTSIDE), self.scene.layout.area(turn.hand.aim)
            )

    def _ask_for_motion(self, at: QPointF) -> None:
        words = translate("Magnets", "{name}, move the hand to begin your turn.").format(
            name=self.table.mover
        )
        self.table.frame.board.refuse(words, square(at, self.scene.layout.stone_radius))

    def _speak_position(self) -> None:
        if self.hand.is_free and (turn := self.hand.turn):
            if self.hand.is_pulling:
                self.table.announce(words.place_of(Stone(*self.hand.fingers, 0)), "", Kind.ANSWER)
            else:
                self.table.announce(words.describe_hand(turn.hand.aim, turn.stones), "", Kind.ANSWER)

    def _end_turn_on_time(self, move: Pass | TimeUp) -> None:
        """Play the move that a clock forces, keeping whatever the hand has nudged or pulled."""
        view, turn = self.table.view, self.hand.end()
        now = (
            replace(view, table=tuple(s.rounded() for s in turn.stones), outline=turn.outline)
            if turn
            else view
        )
        rest = settle(let_go(now, move), now.outline).rest
        changed = positions(rest) if rest != let_go(view, move) else None
        self.table.play(move.model_copy(update={"rest": changed, "cord": turn.pulled if turn else None}))

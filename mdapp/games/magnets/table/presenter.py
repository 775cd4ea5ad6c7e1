"""Turns the live hand and the clocks of Magnetic Chess into moves."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import QPointF, QTimer

from mdapp.core.events import Event
from mdapp.core.phrases import phrase
from mdapp.core.schema import Move
from mdapp.games.magnets.rules.checks import OUTSIDE_STRING, with_turn_so_far
from mdapp.games.magnets.rules.events import Placed
from mdapp.games.magnets.rules.moves import MAX_MAGNETS, Pass, Place, TimeUp, to_positions
from mdapp.games.magnets.rules.play import magnets_at_release
from mdapp.games.magnets.rules.setup import GIANT, usual_share
from mdapp.games.magnets.rules.state import View
from mdapp.games.magnets.rules.way_in import way_in
from mdapp.games.magnets.table import animations, solo, team, voice, words
from mdapp.games.magnets.table.cause import LossCause
from mdapp.games.magnets.table.clocks import GameClocks
from mdapp.games.magnets.table.gamepad_input import GamepadHandInput
from mdapp.games.magnets.table.hand_controller import HandController
from mdapp.games.magnets.table.hand_input import HandInputFilter
from mdapp.games.magnets.table.items import HandPathItem
from mdapp.games.magnets.table.layout import RING_MM, square
from mdapp.games.magnets.table.placement import PlacementAnimation
from mdapp.games.magnets.table.scene import MagnetScene
from mdapp.physics.magnet import Magnet
from mdapp.physics.settling import settle
from mdapp.ui.contract.presenter import Narration, Presenter, ResultText
from mdapp.ui.gamepad.bindings import GamepadBinding
from mdapp.ui.i18n.punctuation import join_sentences
from mdapp.ui.i18n.text import tr_phrase, translate
from mdapp.ui.scene.animator import Script
from mdapp.ui.scene.spots import Spot
from mdapp.ui.speech.cues import Cue
from mdapp.ui.speech.narrator import SpeechKind
from mdapp.ui.style import theme
from mdapp.ui.table.context import PresenterContext
from mdapp.ui.table.portrait import Standing
from mdapp.ui.table.prompt import PromptAction
from mdapp.ui.table.targets import AreaTarget, ArrowTarget

_STEERING_PAUSE_MS = 200


class MagnetPresenter(Presenter[View, MagnetScene]):
    def __init__(self, table: PresenterContext[View], scene: MagnetScene) -> None:
        super().__init__(table, scene)
        self.loss_cause: LossCause | None = None  # of the latest loss
        self._loss_text = ""  # why the magnets that are about to be picked up were lost
        self.hand = HandController(table, scene)
        self.hand.changed.connect(self._refresh_prompt)
        self.hand.drop_refused.connect(self._explain_refused_drop)
        self.hand.swap_refused.connect(self._explain_refused_swap)
        self.hand.discovered.connect(table.discovered)
        controls = HandInputFilter(table.frame.board, scene, self.hand)
        # Speak only once the keys have paused, or a screen reader would fall behind with every step.
        pause = QTimer(table, singleShot=True, interval=_STEERING_PAUSE_MS)
        pause.timeout.connect(self._speak_hand_position)
        controls.moved_by_keys.connect(pause.start)
        controls.pressed_without_moving.connect(self._tell_player_to_move_mouse)
        self._gamepad_input = GamepadHandInput(table, scene, self.hand)
        table.frame.window_deactivated.connect(self.hand.cancel_press)
        table.add_listener(self.hand)
        table.add_listener(self._gamepad_input)
        if table.view.options.seconds:
            self.clocks = GameClocks(table, scene)
            self.clocks.expired.connect(self._end_turn_on_time)
            table.add_listener(self.clocks)

    def on_scene_synced(self, view: View) -> None:
        if view is self.table.view:
            now = with_turn_so_far(view, self.table.metadata.turn_so_far)
            self.scene.string.show_still(now.outline)
            self.scene.show_magnets(now.table)

    def standings(self, view: View) -> Sequence[Standing]:
        if view.options.solo:
            return [solo.standing(view, self.table.metadata.to_beat)]
        if view.options.together:
            return [team.standing(view)] * len(view.hands)
        share, standings = usual_share(view), []
        play_off = translate("Magnets", "In the tiebreak") if len(view.playing) < len(view.hands) else ""
        out = translate("Magnets", "Out of the tiebreak")
        for seat, count in enumerate(view.hand_counts):
            if seat in view.playing:
                text = tr_phrase(phrase("Magnets", "%n magnets left").fill(count))
                standings.append(Standing(text, share - count, share, play_off, is_on_board=True))
            else:
                standings.append(Standing("", -MAX_MAGNETS, share, out, is_on_board=True))
        return standings

    def accessible_items(self, view: View) -> Sequence[Spot]:
        rect_of = self.scene.layout.magnet_rect
        spots = [Spot(words.describe_magnet(magnet), rect_of(magnet)) for magnet in view.table]
        if candlestick := self.scene.candlestick:
            pile = square(self.scene.layout.pile_centre, self.scene.layout.dish_radius)
            spots += [
                Spot(team.pile_text(view), pile),
                Spot(team.candles_text(view.candles or 0), candlestick.area),
            ]
        return spots

    def narrate(self, event: Event, *, is_repeat: bool) -> Narration:
        name = self.table.name
        return Narration(words.narrate(event, name), voice.spoken_text(event, name, is_repeat=is_repeat))

    def tips(self) -> str:
        return words.tips(self.table.view, by_controller=bool(self.table.services.gamepads.last_used))

    def gamepad_bindings(self) -> Sequence[GamepadBinding]:
        return self._gamepad_input.gamepad_bindings()

    def result_text(self) -> ResultText:
        if self.table.view.options.together:
            return team.result_text(self.table.view)
        return solo.result_text(self.table) if self.table.view.options.solo else super().result_text()

    def preview_hint(self, move: Move) -> str:
        assert isinstance(move, Place)
        self.scene.show_hint_marker(Magnet(*move.at))
        if move.side is not None:
            way = [self.scene.layout.mm_to_scene(*point) for point in way_in(self.scene.string.outline, move)]
            self.scene.temporary_items.append(HandPathItem(self.scene, way, theme.TEXT))
        if self.table.seats[self.table.view.turn].has_little_one:
            if turn := self.hand.active_turn:  # a tight spot holds only at this heading
                self.hand.rotate_magnet(Magnet(*move.at).heading - turn.hand.aim.heading)
            return translate("Magnets", "Follow the arrow.")
        if Magnet(*move.at).size == GIANT:
            return translate("Magnets", "Place the giant magnet in the white circle.")
        return translate("Magnets", "Place your magnet in the white circle.")

    def hint_arrow_targets(self, move: Move) -> Sequence[ArrowTarget]:
        assert isinstance(move, Place)
        magnet, layout = Magnet(*move.at), self.scene.layout
        told = join_sentences(
            translate("MagnetLesson", "Move your magnet to the white circle."), words.position_text(magnet)
        )
        return [AreaTarget(square(layout.magnet_centre(magnet), RING_MM * layout.scale), told)]

    def animate(self, event: Event, *, is_repeat: bool) -> Script:
        if isinstance(event, Placed):
            yield from self._animate_placement(event)
        else:
            self.table.show_caption(join_sentences(self._loss_text, words.narrate(event, self.table.name)))
            self._loss_text = ""
            yield from animations.animate(self.scene, event)

    def _animate_placement(self, placed: Placed) -> Script:
        descent, self.hand.descent = self.hand.descent, None
        animation = PlacementAnimation(self.table, self.scene, placed, descent)
        yield from animation.play()
        if cause := animation.loss_cause:
            self.loss_cause, self._loss_text = cause, animation.loss_text

    def ask_for_move(self, view: View) -> None:
        self.hand.start_turn()
        self.hand.is_input_enabled = True
        self._show_prompt(is_told=True)

    def _show_prompt(self, *, is_told: bool) -> None:
        hand, turn, by_pad = self.hand, self.hand.live_turn, self.table.services.gamepads.last_used
        assert turn
        offers = [PromptAction(translate("Magnets", "Flip"), hand.flip_magnet, icon="magnets/flip")]
        if len(turn.view.playable_sizes) > 1:
            size = words.size_button_text(turn.hand.magnet.size, turn.view.playable_sizes)
            offers.append(PromptAction(size, hand.select_next_magnet_size, icon="magnets/swap_size"))
        if turn.can_pull_string:
            pull = translate("Magnets", "Pull the string")
            offers.append(PromptAction(pull, hand.toggle_string_mode, icon="magnets/pull_string"))
        if hand.is_string_mode:
            sentence = translate("Magnets", "{name}, drag the string into a new shape.")
            back = translate("Magnets", "Back to the magnet")
            offers = [PromptAction(back, hand.toggle_string_mode, icon="magnets/stone")]
        elif by_pad and not (turn.is_pressed and turn.is_aim_inside):
            sentence = translate("Magnets", "{name}, move your magnet, then place it.")
        elif by_pad:
            sentence = translate("Magnets", "Feel the pull. Place or lift your magnet.")
        elif turn.is_pressed and self.table.services.narrator.is_using_keys:
            sentence = translate("Magnets", "Let go to place your magnet. Esc cancels.")
        elif turn.is_pressed:
            sentence = translate("Magnets", "Let go to place your magnet. Right-click cancels.")
        elif turn.view.options.together and turn.view.could_win:
            sentence = translate("Magnets", "{name}, place the very last magnet!")
        elif turn.view.candles == 1:
            sentence = translate("Magnets", "Last candle! {name}, place a magnet.")
        elif turn.view.options.together and turn.view.options.steady_hand:
            sentence = translate("Magnets", "{name}, carry a magnet in from the pile.")
        elif turn.view.options.together and not turn.view.table:
            sentence = translate("Magnets", "Fit every magnet in, together! {name}, you start.")
        elif turn.view.options.together and len(turn.view.table) == 1:
            sentence = translate("Magnets", "Clumps put out candles! {name}, place a magnet.")
        elif turn.view.is_last_round:
            sentence = translate("Magnets", "Last round! {name}, place a magnet.")
        elif turn.view.options.steady_hand:
            sentence = translate("Magnets", "{name}, carry a magnet in from your dish.")
        elif len(turn.view.table) > 1:
            sentence = translate("Magnets", "{name}, place a magnet.")
        else:
            sentence = translate("Magnets", "{name}, place a magnet inside the string.")
        sentence, spots = sentence.format(name=self.table.mover), self.accessible_items(self.table.view)
        cancel = hand.cancel_press if hand.is_pressing else None
        cue = voice.place_cue(
            self.table.mover, self.table.services.button_names, must_carry=turn.view.options.steady_hand
        )
        if hand.is_string_mode or turn.view.is_last_round:  # news, which the usual cue would leave out
            cue = Cue(sentence, sentence)
        self.table.ask(sentence, spots, offers, cancel=cancel, is_told=is_told, cue=cue)

    def _refresh_prompt(self) -> None:
        """Update the prompt. It is spoken only for the string, as a magnet goes down and up too quickly."""
        if self.hand.active_turn:
            self._show_prompt(is_told=self.hand.is_string_mode)

    def _explain_refused_drop(self) -> None:
        turn = self.hand.live_turn
        assert turn
        if turn.hand.aim[:2] != self.scene.dish_position_mm(turn.view.turn):
            text = tr_phrase(OUTSIDE_STRING)
        elif self.table.services.gamepads.last_used:
            text = translate("Magnets", "First use the stick to move your magnet inside the string.")
        else:
            text = translate(
                "Magnets", "First move your magnet inside the string. Use the mouse or the arrow keys."
            )
        self.table.frame.board.show_refusal(text, self.scene.layout.magnet_rect(turn.hand.aim))

    def _explain_refused_swap(self, magnet: Magnet) -> None:
        text = translate("Magnets", "Move outside the string to swap your magnet.")
        self.table.frame.board.show_refusal(text, self.scene.layout.magnet_rect(magnet))

    def _tell_player_to_move_mouse(self, at: QPointF) -> None:
        text = translate("Magnets", "{name}, move the mouse to start your turn.").format(
            name=self.table.mover
        )
        if self.table.view.options.steady_hand and self.scene.held_sprite:
            text, at = translate("Magnets", "Pick up your magnet here."), self.scene.held_sprite.centre
        self.table.frame.board.show_refusal(text, square(at, self.scene.layout.magnet_radius))

    def _speak_hand_position(self) -> None:
        if turn := self.hand.active_turn:
            if self.hand.is_string_mode:
                text = words.position_text(Magnet(*self.hand.cursor_position, 0))
            else:
                text = words.describe_hand(turn.hand.aim, turn.table_magnets)
            self.table.announce(text, "", SpeechKind.ANSWER)

    def _end_turn_on_time(self, move: Pass | TimeUp) -> None:
        """Play the move that a clock forces, keeping whatever the hand has nudged or pulled."""
        view, turn = self.table.view, self.hand.end_turn()
        now = with_turn_so_far(view, self.table.metadata.turn_so_far)
        if turn:
            now = replace(view, table=tuple(map(Magnet.rounded, turn.table_magnets)), outline=turn.outline)
        rest = settle(magnets_at_release(now, move), now.outline).remaining_magnets
        changed = to_positions(rest) if rest != magnets_at_release(view, move) else None
        string = None if now.outline is view.outline else now.outline.points
        self.table.play(move.model_copy(update={"rest": changed, "cord": string}))

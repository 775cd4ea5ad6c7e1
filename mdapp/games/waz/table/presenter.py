"""Turns presses on the Waz Baraz board into moves."""

from collections.abc import Sequence
from functools import partial

from mdapp.core.events import Event, Secret
from mdapp.core.schema import Move
from mdapp.games.waz.bots.memory import MemoryDuration, recall_clues
from mdapp.games.waz.bots.sets import witch_sets
from mdapp.games.waz.rules import events
from mdapp.games.waz.rules.moves import Ask, EndTurn, Guess, PickSecrets, PlayCard
from mdapp.games.waz.rules.state import RoundPhase, View
from mdapp.games.waz.table import animations, guesses, layout, question, spots, voice, words
from mdapp.games.waz.table.master import MasterControls
from mdapp.games.waz.table.notebook_controller import NotebookController
from mdapp.games.waz.table.picker import WitchPicker
from mdapp.games.waz.table.scene import WazScene
from mdapp.ui.contract.presenter import Narration, Presenter, ResultText
from mdapp.ui.gamepad.pad import Control
from mdapp.ui.i18n.text import display_name, translate
from mdapp.ui.scene.animator import Script
from mdapp.ui.scene.spots import Spot
from mdapp.ui.speech.cues import Cue
from mdapp.ui.style import art
from mdapp.ui.table.context import PresenterContext
from mdapp.ui.table.portrait import Standing
from mdapp.ui.table.prompt import PromptAction
from mdapp.ui.table.targets import ArrowTarget, ButtonArrowTarget, SpotTarget

WORTH_A_GUESS = 12  # with more sets of witches left, no computer waits for a person to guess
GUESS_ICON = "waz/guess"


class WazPresenter(Presenter[View, WazScene]):
    def __init__(self, table: PresenterContext[View], scene: WazScene) -> None:
        super().__init__(table, scene)
        self._picker = WitchPicker(table, scene)
        self._notebook = NotebookController(table, scene)
        self._master = MasterControls(table, scene)

    def on_scene_synced(self, view: View) -> None:
        self._notebook.update_notebook(view)
        self._master.update_buttons(view)

    def standings(self, view: View) -> Sequence[Standing]:
        return [_seat_score_summary(view, seat) for seat in range(len(view.scores))]

    def accessible_items(self, view: View) -> Sequence[Spot]:
        return self._notebook.with_notebook_spot(spots.read_only_spots(view))

    def narrate(self, event: Event, *, is_repeat: bool) -> Narration:
        aloud = voice.spoken_text(self.table.seats, event, is_repeat=is_repeat)
        return Narration(words.narrate(event, self.table.name), aloud)

    def welcome(self, seat: int) -> str:
        return voice.welcome_text(self.table.view, seat, self.table.name)

    def tips(self) -> str:
        return words.tips(self.table.view, self.table.name)

    def result_text(self) -> ResultText:
        return words.team_result(self.table.view) if self.table.view.team else super().result_text()

    def preview_hint(self, move: Move) -> str:
        match move:
            case PlayCard(card=card):
                self.scene.preview_card(self.table.view, card)
                return translate("WazTable", "Play the {number}.").format(number=card)
            case Guess(witches=witches) | PickSecrets(witches=witches):
                self.scene.preview_witch_halos(*witches)
                return translate("WazTable", "Pick witches {witches}.").format(
                    witches=words.witch_numbers(witches)
                )
            case Ask(witch=int(witch)):
                self.scene.preview_witch_halos(witch)
                return translate("WazTable", "Ask about witch {witch}.").format(witch=witch)
            case Ask():
                return translate("WazTable", "Skip the question.")
        return translate("WazTable", "Don't guess yet.")

    def hint_arrow_targets(self, move: Move) -> Sequence[ArrowTarget]:
        view, back = self.table.view, ButtonArrowTarget(translate("WazTable", "Back"))
        match move:
            case PlayCard(card=card):
                stacks = sorted(set(view.hands[view.turn]))
                area = layout.hand_card_rects(len(stacks))[stacks.index(card)]
                return [SpotTarget(area), back]
            case Ask(witch=int(witch)):
                return [SpotTarget(layout.card_rect(witch))]
            case Ask():
                #: Goes without the extra question.
                return [ButtonArrowTarget(translate("WazTable", "Skip"))]
            case Guess(witches=witches) | PickSecrets(witches=witches):
                return [
                    ButtonArrowTarget(self._guess_button_action().text),
                    ButtonArrowTarget(translate("WazTable", "Pick for me")),
                    *(SpotTarget(layout.card_rect(witch), words.witch_name(witch)) for witch in witches),
                    ButtonArrowTarget(translate("WazTable", "That's my guess")),
                ]
        #: Ends the turn without a guess.
        return [back, ButtonArrowTarget(translate("WazTable", "Next"))]

    # Showing what happens.

    def animate(self, event: Event, *, is_repeat: bool) -> Script:
        if is_repeat:
            yield from self._act_out(event)
            return
        if isinstance(event, events.Guessed) and event.right:
            self.table.set_fast_forward(False)
        if self.table.is_fast_forward and not self.table.view.is_over:
            return
        if isinstance(event, events.Guessed):
            guess = words.guess_announcement(event, self.table.name(event.seat))
            self.table.show_status(guess)
            self.table.announce(guess)
            yield from guesses.animate_wind_up(self.scene, event.seat, event.witches)
        elif isinstance(event, events.CardPlayed):
            self._master.offer_cauldron()
        elif isinstance(event, events.ClueGiven):
            yield from self._master.await_answer(
                translate("WazTable", "Did the card jump over a secret witch?")
            )
        yield from self._act_out(event)
        if isinstance(event, events.TurnEnded | events.RoundBegan):
            yield from animations.animate_next_hand(self.scene, self.table.view)

    def _act_out(self, event: Event) -> Script:
        """Animate an event with its caption, but without the Master's build-up."""
        caption = words.narrate(event, self.table.name)
        if isinstance(event, events.Guessed):  # its caption would give the verdict away
            yield from guesses.animate_verdict(self.scene, event, partial(self.table.show_caption, caption))
        elif isinstance(event, events.OpenAnswer):  # and so would this one
            self.table.show_caption(words.question_text(event.witch))
            yield from question.animate_open_question(
                self.scene, event, partial(self.table.show_caption, caption)
            )
        else:
            self.table.show_caption(caption)
            yield from animations.animate(self.scene, event)

    def show_secret(self, secret: Secret) -> Script:
        if isinstance(secret, events.PrivateAnswer):
            yield from self.table.privacy.reveal_secret(
                secret.seat, *question.build_answer_display(self.scene, secret)
            )

    # Asking for moves.

    def ask_for_move(self, view: View) -> None:
        {
            RoundPhase.DEAL: self._schedule_deal,
            RoundPhase.CHOOSE: self._picker.prompt_master_to_pick,
            RoundPhase.PLAY: self._prompt_for_card,
            RoundPhase.ASK: self._prompt_for_question,
            RoundPhase.GUESS_OR_END: self._end_turn_or_prompt_guess,
        }[view.phase]()

    def out_of_turn_actions(self) -> Sequence[PromptAction]:
        actions = self._notebook.clue_recap_actions()
        if (seat := self._late_guess_seat()) is not None:
            label, reopen = self._guess_label(seat), self.table.reopen_turn
            # Beside the next player's own button, this one has its owner's symbol.
            is_alone = not self.table.is_human_controlled(self.table.view.turn)
            icon = GUESS_ICON if is_alone else art.symbol_for(self.table.seats[seat].colour)
            actions.append(PromptAction(label, reopen, icon=icon, seat=seat, control=Control.NORTH))
        return actions

    def out_of_turn_cue(self) -> Cue | None:
        return (
            None
            if self._late_guess_seat() is None
            else voice.late_guess_cue(self.table.services.button_names)
        )

    def _schedule_deal(self) -> None:
        self.table.show_status(translate("WazTable", "Shuffling the cards…"))
        self.table.call_later(0.2, self.table.play_chance)

    def _prompt_for_card(self, marked: int | None = None) -> None:
        view, no_guess = self.table.view, words.why_cannot_guess(self.table.view)
        if view.options.notebook:
            circle = self._notebook.make_witches_markable(self.accessible_items(view), self._prompt_for_card)
        else:
            reason = no_guess or translate("WazTable", "To guess, press the question mark at the bottom.")
            circle = spots.read_only_spots(view, reason)
        hand = spots.hand_card_spots(self.scene, view, lambda card: self.table.play(PlayCard(card=card)))
        actions = self._card_prompt_actions()
        may_guess = bool(actions) and view.can_guess
        could_know = may_guess and self._could_know(view.turn)
        sentence = self._urgent_prompt_text()
        later = sentence or voice.turn_text(self.table.mover, could_know=could_know)
        sentence = sentence or words.card_prompt_text(self.table.mover, could_know=could_know)
        cue = voice.card_cue(later, self.table.services.button_names, may_guess=may_guess)
        focus = circle[marked] if marked else None
        self.table.ask(sentence, [*hand, *circle], actions, focus=focus, cue=cue)

    def _urgent_prompt_text(self) -> str:
        table = self.table
        if table.view.team and table.view.is_last_chance:
            return translate("WazTable", "Last chance, {name}! Make a guess.").format(name=table.mover)
        if last := self._idea():
            text = translate("WazTable", "{friend} has an idea. {name}, guess or play.")
            return text.format(friend=table.name(last.seat), name=table.mover)
        return ""

    def _card_prompt_actions(self) -> list[PromptAction]:
        """Return the buttons, such as Guess, that are offered while a player picks a card."""
        actions = [*self.out_of_turn_actions(), self._guess_button_action()]
        if last := self._idea():
            show = partial(self._picker.prompt_for_guess, self.table.restart_turn, last.idea)
            actions.append(
                PromptAction(translate("WazTable", "Show the idea"), show, icon="people/help_hints")
            )
        return actions

    def _idea(self) -> events.TurnEnded | None:
        """Return the end of the last turn, if a team-mate has just left a guess to the player to move."""
        last = self.table.events[-1]
        return last if isinstance(last, events.TurnEnded) and last.idea else None

    def _prompt_for_question(self) -> None:
        sentence = translate("WazTable", "{name}, ask about one witch in secret.")
        if self.table.view.team:
            sentence = translate("WazTable", "{name}, ask about one witch.")
        witches = spots.witch_spots(self.scene, lambda witch: self.table.play(Ask(witch=witch)))
        decline = partial(self.table.play, Ask(witch=None))
        actions = [PromptAction(translate("WazTable", "Skip"), decline, icon="common/cross")]
        self.table.ask(sentence.format(name=self.table.mover), witches, actions)

    def _end_turn_or_prompt_guess(self) -> None:
        """End the turn, unless its player came back to guess, or a computer might guess first."""
        view, end = self.table.view, partial(self.table.play, EndTurn())
        if self.table.metadata.undone:
            self._picker.prompt_for_guess(end)
        elif (
            view.team and not self.table.is_human_controlled(view.next_player) and self._could_know(view.turn)
        ):
            sentence = translate("WazTable", "{name}, do you want to guess?").format(name=self.table.mover)
            actions = [
                self._guess_button_action(),
                PromptAction(translate("WazTable", "Next"), end, primary=True),
            ]
            self.table.ask(sentence, self.accessible_items(view), actions)
        else:
            clue = words.clue_text(view.last_clue) if view.last_clue else ""
            self.table.show_status(clue, self.accessible_items(view))
            self.table.call_later(0.01, end)

    def _late_guess_seat(self) -> int | None:
        """Return the person whose turn has just ended and who may still guess, if there is one.

        In a team the next player guesses for all. No countdown is spent on a wild guess.
        """
        table, view, asker = self.table, self.table.view, self.table.who_can_reopen_turn()
        if asker is None or asker == view.turn or view.team:
            return None
        is_free = table.is_human_controlled(view.turn) or table.services.settings.computers_wait
        return asker if is_free or self._could_know(asker) else None

    def _could_know(self, seat: int) -> bool:
        """Return whether a guess could be more than a wild one, judged by open facts alone."""
        sets = witch_sets(self.table.view.options.secrets)
        memory = recall_clues(self.table.events, sets, MemoryDuration(), "")
        has_asked = any(asked.seat == seat for asked in memory.questions)
        return has_asked or memory.public_candidates.bit_count() <= WORTH_A_GUESS

    def _guess_button_action(self) -> PromptAction:
        view, guess = self.table.view, partial(self._picker.prompt_for_guess, self.table.restart_turn)
        is_shared = self._late_guess_seat() is not None  # with two such buttons, each names its player
        #: A button, and a verb.
        text = self._guess_label(view.turn) if is_shared else translate("WazTable", "Guess")
        return PromptAction(text, guess if view.can_guess else None, icon=GUESS_ICON, control=Control.NORTH)

    def _guess_label(self, seat: int) -> str:
        #: A button: this player wants to guess.
        return translate("WazTable", "{name}: guess").format(name=display_name(self.table.seats[seat], 10))


def _seat_score_summary(view: View, seat: int) -> Standing:
    score, goal = view.scores[seat], view.options.track
    points = translate("WazTable", "Points: {score} of {goal}").format(score=score, goal=goal)
    role = translate("WazTable", "+1 for a WAZ") if seat in view.little_ones else ""
    if seat == view.master:
        #: The player who picks the secret witches.
        role = translate("WazTable", "Master")
    if seat in view.barred:
        role = translate("WazTable", "Can't guess yet")
    return Standing(points, score, goal, role, view.hands[seat], is_on_board=seat in view.team)

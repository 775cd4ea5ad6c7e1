"""Turns gestures at the Waz Baraz table into moves."""

from collections.abc import Mapping, Sequence
from functools import partial

from mdapp.core.events import Event, Secret
from mdapp.core.schema import Move
from mdapp.games.waz.rules import events
from mdapp.games.waz.rules.moves import Ask, Choose, End, Guess, Play
from mdapp.games.waz.rules.state import Phase, View
from mdapp.games.waz.table import animations, layout, spots, words
from mdapp.games.waz.table.master import MasterTools
from mdapp.games.waz.table.note_taker import NoteTaker
from mdapp.games.waz.table.picker import Picker
from mdapp.games.waz.table.scene import WazScene
from mdapp.ui.contract.presenter import Narration, Presenter
from mdapp.ui.gamepad.pad import Control
from mdapp.ui.i18n.text import name_of, translate
from mdapp.ui.scene.animator import Script
from mdapp.ui.scene.spots import Spot
from mdapp.ui.table.context import PresenterContext
from mdapp.ui.table.glimpse import Glimpse, Touch
from mdapp.ui.table.moods import Mood
from mdapp.ui.table.panel import Standing
from mdapp.ui.table.prompt import Offer
from mdapp.ui.table.targets import OnBoard, OnButton, Target


class WazPresenter(Presenter[View, WazScene]):
    def __init__(self, table: PresenterContext[View], scene: WazScene) -> None:
        super().__init__(table, scene)
        self._picker = Picker(table, scene)
        self._notes = NoteTaker(table, scene)
        self._master = MasterTools(table, scene)

    def sync_view(self, view: View) -> None:
        self._notes.show(view)
        self._master.show(view)

    def standings(self, view: View) -> Sequence[Standing]:
        return [_standing(view, seat) for seat in range(len(view.scores))]

    def accessible_items(self, view: View) -> Sequence[Spot]:
        return self._notes.described(spots.surroundings(view))

    def narrate(self, event: Event, *, is_repeat: bool) -> Narration:
        text = words.narrate(event, self.table.name)
        return Narration(text, words.without_numbers(text), self._moods(event))

    def tips(self) -> str:
        return words.tips(self.table.view)

    def _moods(self, event: Event) -> Mapping[int, Mood]:
        match event:
            case events.Guessed(seat, right=True):
                return {seat: Mood.PLEASED}
            case events.Guessed(seat, right=False):
                return {seat: Mood.DISMAYED, self.table.view.master: Mood.GLOATING}
            case events.RoundEnded(old_master):
                return {old_master: Mood.DISMAYED}
        return {}

    def preview_hint(self, move: Move) -> str:
        match move:
            case Play(card=card):
                self.scene.preview_card(self.table.view, card)
                return translate("WazTable", "Play card {number}.").format(number=card)
            case Guess(witches=witches) | Choose(witches=witches):
                self.scene.preview_witches(*witches)
                return translate("WazTable", "Pick {witches}.").format(witches=words.witches(witches))
            case Ask(witch=int(witch)):
                self.scene.preview_witches(witch)
                return translate("WazTable", "Ask about {witch}.").format(witch=words.witch(witch))
            case Ask():
                return translate("WazTable", "Ask nothing.")
        return translate("WazTable", "Do not guess yet.")

    def targets_for(self, move: Move) -> Sequence[Target]:
        view, back = self.table.view, OnButton(translate("WazTable", "Back"))
        match move:
            case Play(card=card):
                stacks = sorted(set(view.hands[view.turn]))
                at = layout.hand_spots(len(stacks))[stacks.index(card)]
                return [OnBoard(layout.HAND_CARD.translated(at)), back]
            case Ask(witch=int(witch)):
                return [OnBoard(layout.area(witch))]
            case Ask():
                return [OnButton(translate("WazTable", "Ask nothing"))]
            case Guess(witches=witches) | Choose(witches=witches):
                return [
                    OnButton(self._guess_offer().text),
                    OnButton(translate("WazTable", "Let the cauldron choose")),
                    *(OnBoard(layout.area(witch), words.witch(witch)) for witch in witches),
                    OnButton(translate("WazTable", "Name them")),
                ]
        return [back]

    # Showing what happens.

    def animate(self, event: Event, *, is_repeat: bool) -> Script:
        if is_repeat:
            yield from self._act_out(event)
            return
        if isinstance(event, events.Guessed) and event.right:
            self.table.set_fast_forward(False)
        if self.table.is_fast_forward and not self.table.winners:
            return
        if isinstance(event, events.Guessed):
            self.scene.pick_out(event.witches, shade_the_rest=True)
            guess = words.guess(event, self.table.name(event.seat))
            self.table.announce(guess, words.without_numbers(guess))
            yield self.scene.heard_out()
            yield from self._master.answer(guess, beat=0.7)
        elif isinstance(event, events.Answered):
            question = translate("WazTable", "Is a chosen witch among {span}?")
            yield from self._master.answer(question.format(span=words.span(event.portion)), beat=0.3)
        yield from self._act_out(event)
        if isinstance(event, events.TurnEnded | events.RoundBegan):
            yield from animations.pass_hand(self.scene, self.table.view)

    def _act_out(self, event: Event) -> Script:
        """Animate an event with its caption, but without the Master's build-up."""
        caption = words.narrate(event, self.table.name)
        is_turned_up = isinstance(event, events.Guessed) and event.right
        self.table.show_caption("" if is_turned_up else caption)
        yield from animations.animate(self.scene, event)
        self.table.show_caption(caption)

    def show_secret(self, secret: Secret) -> Script:
        if isinstance(secret, events.Whispered):
            about = translate("WazTable", "Is {witch} one of the chosen?").format(
                witch=words.witch(secret.witch)
            )
            touch = Touch(about, secret.chosen, layout.area(secret.witch))
            yes = Glimpse(translate("WazTable", "Yes"), ["common/tick"], touch=touch)
            no = Glimpse(translate("WazTable", "No"), ["common/cross"], touch=touch)
            yield from self.table.privacy.look(secret.seat, about, yes if secret.chosen else no)

    # Asking for moves.

    def ask_for_move(self, view: View) -> None:
        {
            Phase.DEAL: self._deal,
            Phase.CHOOSE: self._picker.invite_master,
            Phase.PLAY: self._invite_card,
            Phase.ASK: self._invite_question,
            Phase.LAST_WORD: self._end_turn,
        }[view.phase]()

    def out_of_turn_actions(self) -> Sequence[Offer]:
        asker = self._asker()
        if asker is None:
            return self._notes.recap()
        late_guess = Offer(self._guess_of(asker), self.table.undo, seat=asker, control=Control.NORTH)
        return [*self._notes.recap(), late_guess]

    def _deal(self) -> None:
        self.table.show_status(translate("WazTable", "The cards are shuffled."))
        self.table.call_later(0.2, self.table.play_chance)

    def _invite_card(self, marked: int | None = None) -> None:
        view = self.table.view
        sentence = translate("WazTable", "{name}, play a card to ask about some witches.")
        if view.options.notebook:
            circle = self._notes.markable(self.accessible_items(view), self._invite_card)
        else:
            reason = words.why_barred(view) or translate("WazTable", "To name witches, press “Guess” first.")
            circle = spots.surroundings(view, reason)
        self.table.ask(
            f"{sentence.format(name=self.table.mover)} {words.why_barred(view)}".strip(),
            [*spots.hand(self.scene, view, lambda card: self.table.play(Play(card=card))), *circle],
            self._beside_the_cards(),
            focus=circle[marked] if marked else None,
        )

    def _beside_the_cards(self) -> list[Offer]:
        return [*self.out_of_turn_actions(), self._guess_offer()]

    def _invite_question(self) -> None:
        sentence = translate("WazTable", "{name}, you landed on Start! Ask in private about any one witch.")
        self.table.ask(
            sentence.format(name=self.table.mover),
            spots.witches(self.scene, lambda witch: self.table.play(Ask(witch=witch))),
            [Offer(translate("WazTable", "Ask nothing"), partial(self.table.play, Ask(witch=None)))],
        )

    def _end_turn(self) -> None:
        """The turn ends by itself. Until the next move, its player may take that back in order to guess."""
        end = partial(self.table.play, End())
        if self.table.metadata.undone:
            self._picker.guess(end)
        else:
            view = self.table.view
            self.table.show_status(
                words.answer(view.answer) if view.answer else "", self.accessible_items(view)
            )
            self.table.call_later(0.01, end)

    def _asker(self) -> int | None:
        """The person whose turn has just ended, and who may still guess."""
        asker = self.table.who_can_undo(End())
        return None if asker == self.table.view.turn else asker

    def _guess_offer(self) -> Offer:
        view, guess = self.table.view, partial(self._picker.guess, self.table.restart_turn)
        text = translate("WazTable", "Guess") if self._asker() is None else self._guess_of(view.turn)
        return Offer(text, guess if view.can_guess else None, picture="waz/card_back")

    def _guess_of(self, seat: int) -> str:
        return translate("WazTable", "{name}: guess").format(name=name_of(self.table.seats[seat], 10))


def _standing(view: View, seat: int) -> Standing:
    score, goal = view.scores[seat], view.options.track
    points = translate("WazTable", "Points: {score} of {goal}").format(score=score, goal=goal)
    role = translate("WazTable", "Master") if seat == view.master else ""
    if seat in view.barred:
        role = translate("WazTable", "No guess until the lap")
    return Standing(points, score, goal, role, view.hands[seat])

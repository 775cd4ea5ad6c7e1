"""Turns gestures at the Waz Baraz table into moves."""

from collections.abc import Mapping, Sequence
from functools import partial

from mdapp.core.events import Event, Secret
from mdapp.core.match import Match
from mdapp.core.schema import Move
from mdapp.games.waz.rules import events
from mdapp.games.waz.rules.moves import Ask, Choose, End, Guess, Play
from mdapp.games.waz.rules.play import DUE
from mdapp.games.waz.rules.state import Phase, View
from mdapp.games.waz.rules.turn import BARRED, ONE_GUESS
from mdapp.games.waz.table import cauldron, layout, spots, words
from mdapp.games.waz.table.board import WAITING
from mdapp.games.waz.table.picker import Picker
from mdapp.games.waz.table.scene import WazScene
from mdapp.ui.curtain import Glimpse
from mdapp.ui.director import Gate, Script
from mdapp.ui.moods import Mood
from mdapp.ui.panel import Standing
from mdapp.ui.prompt import Offer
from mdapp.ui.room import Room
from mdapp.ui.spots import Spot
from mdapp.ui.table import Table
from mdapp.ui.text import say, translate
from mdapp.ui.widgets import Label


class WazTable(Table[View, WazScene]):
    def __init__(self, match: Match[View], room: Room) -> None:
        super().__init__(match, room)
        self._picker = Picker(self)
        self.notebook = Label(role="bubble")
        self.page.panel.above.addWidget(self.notebook)
        self.notebook.setVisible(self.view.options.notebook)

    def make_scene(self) -> WazScene:
        return WazScene(self.match.seats, self.room)

    def lots(self) -> Sequence[int]:
        return range(1 if self.view.options.permanent_master else 0, len(self.match.seats))

    def rest(self) -> None:
        super().rest()
        self.notebook.setText(words.notebook(self.view))

    def standings(self, view: View) -> Sequence[Standing]:
        return [_standing(view, seat) for seat in range(len(view.scores))]

    def survey(self, view: View) -> Sequence[Spot]:
        return spots.surroundings(view)

    def narrate(self, event: Event) -> str:
        return words.narrate(event, self.name)

    def tips(self) -> str:
        return translate(
            "WazTable",
            "Find the Master's witches! A card asks about the witches that it jumps over.\n\n"
            "WAZ! means that at least one of them is chosen.",
        )

    def moods(self, event: Event) -> Mapping[int, Mood]:
        match event:
            case events.Guessed(seat, right=True):
                return {seat: Mood.PLEASED}
            case events.Guessed(seat, right=False):
                return {seat: Mood.DISMAYED, self.view.master: Mood.GLOATING}
            case events.RoundEnded(old_master):
                return {old_master: Mood.DISMAYED}
        return {}

    def point_out(self, move: Move) -> str:
        match move:
            case Play(card=card):
                self.scene.preview_card(self.view.marker_at, card)
                return translate("WazTable", "Play card {number}.").format(number=card)
            case Guess(witches=witches) | Choose(witches=witches):
                self.scene.preview_witches(*witches)
                return translate("WazTable", "Pick {witches}.").format(witches=words.witches(witches))
            case Ask(witch=int(witch)):
                self.scene.preview_witches(witch)
                return translate("WazTable", "Ask about {witch}.").format(witch=words.witch(witch))
            case Ask():
                return translate("WazTable", "Ask nothing.")
        return translate("WazTable", "End your turn.")

    # Showing what happens.

    def perform(self, event: Event) -> Script:
        if isinstance(event, events.Guessed):
            self.scene.pick_out(event.witches, shade_the_rest=True)
            yield from self._await_master(words.guess(event, self.name(event.seat)), beat=0.7)
        elif isinstance(event, events.Answered):
            question = translate("WazTable", "Is a chosen witch among {span}?")
            yield from self._await_master(question.format(span=words.span(event.portion)), beat=0.3)
        if sentence := self.narrate(event):
            self.page.prompt.sentence.setText(sentence)  # `report` speaks it
        yield from self.scene.perform(event)
        if isinstance(event, events.TurnEnded | events.RoundBegan):
            yield from self.scene.pass_hand(self.view)

    def confide(self, secret: Secret) -> Script:
        if isinstance(secret, events.Whispered):
            about = translate("WazTable", "Is {witch} one of the chosen?").format(
                witch=words.witch(secret.witch)
            )
            yes = Glimpse("common/tick", translate("WazTable", "Yes"))
            no = Glimpse("common/cross", translate("WazTable", "No"))
            yield from self.privacy.look(secret.seat, about, yes if secret.chosen else no)

    def _await_master(self, question: str, beat: float) -> Script:
        """Put the question, and let a Master who is a person deliver the answer."""
        master = self.scene.presiding
        if self.match.seats[master].is_person and not (
            self.room.settings.automatic_answer or self.spectating
        ):
            gate = Gate()
            press = partial(self.director.open, gate)

            def always() -> None:
                self.room.preferences.update(automatic_answer=True)
                press()

            cauldron.pose(self.scene, WAITING)
            call = translate("WazTable", "{name}, press the cauldron!").format(name=self.name(master))
            pot = Spot(translate("WazTable", "The cauldron. Press to answer."), layout.CAULDRON_AREA, press)
            self.ask(
                f"{question} {call}", [pot], [Offer(translate("WazTable", "Always answer for me"), always)]
            )
            yield gate
        self.tell(question)
        yield from cauldron.hold_breath(self.scene, beat)

    # Asking for moves.

    def invite(self, view: View) -> None:
        {
            Phase.DEAL: self._deal,
            Phase.CHOOSE: self._picker.invite_master,
            Phase.PLAY: self._invite_card,
            Phase.ASK: self._invite_question,
            Phase.LAST_WORD: self._invite_last_word,
        }[view.phase]()

    def _deal(self) -> None:
        self.tell(translate("WazTable", "The cards are shuffled."))
        self.after(0.2, self.play_chance)

    def _invite_card(self) -> None:
        view = self.view
        self.ask(
            translate("WazTable", "{name}, play a card to ask about some witches.").format(name=self.mover),
            [*spots.hand(self.scene, view, lambda card: self.play(Play(card=card))), *self._surroundings()],
            [self._guess_offer()],
        )

    def _invite_question(self) -> None:
        sentence = translate("WazTable", "{name}, you landed on Start! Ask in private about any one witch.")
        self.ask(
            sentence.format(name=self.mover),
            spots.witches(self.scene, lambda witch: self.play(Ask(witch=witch))),
            [Offer(translate("WazTable", "Ask nothing"), partial(self.play, Ask(witch=None)))],
        )

    def _invite_last_word(self) -> None:
        self.ask(
            translate("WazTable", "{name}, make a guess or end your turn.").format(name=self.mover),
            [*spots.hand(self.scene, self.view, refusal=say(DUE[Phase.LAST_WORD])), *self._surroundings()],
            [
                self._guess_offer(),
                Offer(translate("WazTable", "End turn"), partial(self.play, End()), primary=True),
            ],
        )

    def _guess_offer(self) -> Offer:
        return Offer(translate("WazTable", "Guess"), self._picker.guess if self.view.can_guess else None)

    def _surroundings(self) -> list[Spot]:
        view = self.view
        if view.can_guess:
            return spots.surroundings(view, translate("WazTable", "To name witches, press “Guess” first."))
        return spots.surroundings(view, say(ONE_GUESS if view.has_guessed else BARRED))


def _standing(view: View, seat: int) -> Standing:
    score, goal = view.scores[seat], view.options.track
    points = translate("WazTable", "Points: {score} of {goal}").format(score=score, goal=goal)
    role = translate("WazTable", "Master") if seat == view.master else ""
    return Standing(points, score, goal, role, view.hands[seat])

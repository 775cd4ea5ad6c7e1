"""Turns gestures at the Waz Baraz table into moves."""

from collections.abc import Mapping, Sequence
from functools import partial

from mdapp.core.events import Event, Secret
from mdapp.core.schema import Move
from mdapp.games.waz.rules import events
from mdapp.games.waz.rules.moves import Ask, Choose, End, Guess, Play
from mdapp.games.waz.rules.play import DUE
from mdapp.games.waz.rules.state import Phase, View
from mdapp.games.waz.rules.turn import BARRED, ONE_GUESS
from mdapp.games.waz.settings import AUTOMATIC_ANSWER
from mdapp.games.waz.table import animations, cauldron, layout, spots, words
from mdapp.games.waz.table.picker import Picker
from mdapp.games.waz.table.scene import WAITING, WazScene
from mdapp.ui.contract.presenter import Presenter
from mdapp.ui.i18n.text import say, translate
from mdapp.ui.scene.animator import Gate, Script
from mdapp.ui.scene.spots import Spot
from mdapp.ui.table.curtain import Glimpse
from mdapp.ui.table.moods import Mood
from mdapp.ui.table.panel import Standing
from mdapp.ui.table.prompt import Offer
from mdapp.ui.table.table import Table
from mdapp.ui.widgets.basic import Label


class WazPresenter(Presenter[View, WazScene]):
    def __init__(self, table: Table[View], scene: WazScene) -> None:
        super().__init__(table, scene)
        self._picker = Picker(table, scene)
        self.notebook = Label(role="bubble")
        self.table.frame.panel.above.addWidget(self.notebook)
        self.notebook.setVisible(self.table.view.options.notebook)

    def lots(self) -> Sequence[int]:
        return range(1 if self.table.view.options.permanent_master else 0, len(self.table.seats))

    def show(self, view: View) -> None:
        self.notebook.setText(words.notebook(view))

    def standings(self, view: View) -> Sequence[Standing]:
        return [_standing(view, seat) for seat in range(len(view.scores))]

    def survey(self, view: View) -> Sequence[Spot]:
        return spots.surroundings(view)

    def narrate(self, event: Event) -> str:
        return words.narrate(event, self.table.name)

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
                return {seat: Mood.DISMAYED, self.table.view.master: Mood.GLOATING}
            case events.RoundEnded(old_master):
                return {old_master: Mood.DISMAYED}
        return {}

    def preview_hint(self, move: Move) -> str:
        match move:
            case Play(card=card):
                self.scene.preview_card(self.table.view.marker_at, card)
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

    def animate(self, event: Event) -> Script:
        if isinstance(event, events.Guessed):
            self.scene.pick_out(event.witches, shade_the_rest=True)
            yield from self._await_master(words.guess(event, self.table.name(event.seat)), beat=0.7)
        elif isinstance(event, events.Answered):
            question = translate("WazTable", "Is a chosen witch among {span}?")
            yield from self._await_master(question.format(span=words.span(event.portion)), beat=0.3)
        self.table.caption(self.narrate(event))
        yield from animations.animate(self.scene, event)
        if isinstance(event, events.TurnEnded | events.RoundBegan):
            yield from animations.pass_hand(self.scene, self.table.view)

    def confide(self, secret: Secret) -> Script:
        if isinstance(secret, events.Whispered):
            about = translate("WazTable", "Is {witch} one of the chosen?").format(
                witch=words.witch(secret.witch)
            )
            yes = Glimpse("common/tick", translate("WazTable", "Yes"))
            no = Glimpse("common/cross", translate("WazTable", "No"))
            yield from self.table.privacy.look(secret.seat, about, yes if secret.chosen else no)

    def _await_master(self, question: str, beat: float) -> Script:
        """Put the question, and let a Master who is a person deliver the answer."""
        master = self.scene.presiding
        if self.table.is_attended(master) and not self.table.services.settings.is_on(AUTOMATIC_ANSWER):
            gate = Gate()
            press = partial(self.scene.animator.open, gate)

            def always() -> None:
                self.table.services.preferences.update(**{AUTOMATIC_ANSWER.key: True})
                press()

            cauldron.pose(self.scene, WAITING)
            call = translate("WazTable", "{name}, press the cauldron!").format(name=self.table.name(master))
            pot = Spot(translate("WazTable", "The cauldron. Press to answer."), layout.CAULDRON_AREA, press)
            self.table.ask(
                f"{question} {call}", [pot], [Offer(translate("WazTable", "Always answer for me"), always)]
            )
            yield gate
        self.table.show_status(question)
        yield from cauldron.hold_breath(self.scene, beat)

    # Asking for moves.

    def ask_for_move(self, view: View) -> None:
        {
            Phase.DEAL: self._deal,
            Phase.CHOOSE: self._picker.invite_master,
            Phase.PLAY: self._invite_card,
            Phase.ASK: self._invite_question,
            Phase.LAST_WORD: self._invite_last_word,
        }[view.phase]()

    def _deal(self) -> None:
        self.table.show_status(translate("WazTable", "The cards are shuffled."))
        self.table.after(0.2, self.table.play_chance)

    def _invite_card(self) -> None:
        view = self.table.view
        self.table.ask(
            translate("WazTable", "{name}, play a card to ask about some witches.").format(
                name=self.table.mover
            ),
            [
                *spots.hand(self.scene, view, lambda card: self.table.play(Play(card=card))),
                *self._surroundings(),
            ],
            [self._guess_offer()],
        )

    def _invite_question(self) -> None:
        sentence = translate("WazTable", "{name}, you landed on Start! Ask in private about any one witch.")
        self.table.ask(
            sentence.format(name=self.table.mover),
            spots.witches(self.scene, lambda witch: self.table.play(Ask(witch=witch))),
            [Offer(translate("WazTable", "Ask nothing"), partial(self.table.play, Ask(witch=None)))],
        )

    def _invite_last_word(self) -> None:
        self.table.ask(
            translate("WazTable", "{name}, make a guess or end your turn.").format(name=self.table.mover),
            [
                *spots.hand(self.scene, self.table.view, refusal=say(DUE[Phase.LAST_WORD])),
                *self._surroundings(),
            ],
            [
                self._guess_offer(),
                Offer(translate("WazTable", "End turn"), partial(self.table.play, End()), primary=True),
            ],
        )

    def _guess_offer(self) -> Offer:
        return Offer(
            translate("WazTable", "Guess"), self._picker.guess if self.table.view.can_guess else None
        )

    def _surroundings(self) -> list[Spot]:
        view = self.table.view
        if view.can_guess:
            return spots.surroundings(view, translate("WazTable", "To name witches, press “Guess” first."))
        return spots.surroundings(view, say(ONE_GUESS if view.has_guessed else BARRED))


def _standing(view: View, seat: int) -> Standing:
    score, goal = view.scores[seat], view.options.track
    points = translate("WazTable", "Points: {score} of {goal}").format(score=score, goal=goal)
    role = translate("WazTable", "Master") if seat == view.master else ""
    return Standing(points, score, goal, role, view.hands[seat])

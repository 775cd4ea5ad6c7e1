"""Turns presses on the Magic Dance board into moves."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QRectF

from mdapp.core.events import Event, Secret
from mdapp.core.phrases import Phrase
from mdapp.core.schema import Move
from mdapp.games.dance.rules import board
from mdapp.games.dance.rules.choices import ALREADY_ROLLED, legal_moves, objection
from mdapp.games.dance.rules.events import Glimpsed, Recognised, Rolled, TookOff
from mdapp.games.dance.rules.moves import Enter, Look, Peek, Remind, Step, Takeoff
from mdapp.games.dance.rules.state import View
from mdapp.games.dance.table import animations, layout, secrets, words
from mdapp.games.dance.table.layout import STONES
from mdapp.games.dance.table.scene import DanceScene
from mdapp.ui.contract.presenter import Narration, Presenter
from mdapp.ui.i18n.text import colour_name, say, translate
from mdapp.ui.scene.animator import Script
from mdapp.ui.scene.items import discard
from mdapp.ui.scene.spots import Spot
from mdapp.ui.style import art
from mdapp.ui.table.context import PresenterContext
from mdapp.ui.table.moods import Mood
from mdapp.ui.table.panel import Standing
from mdapp.ui.table.prompt import Offer
from mdapp.ui.table.targets import OnBoard, OnButton, Target

_FEW = 4  # waiting witches, who are rolled in as quickly one by one


class DancePresenter(Presenter[View, DanceScene]):
    def __init__(self, table: PresenterContext[View], scene: DanceScene) -> None:
        super().__init__(table, scene)
        table.prompt_changed.connect(self._drop_lights)

    def sync_view(self, view: View) -> None:
        if not view.waiting[view.colours[view.turn]]:
            self.table.set_fast_forward(False)  # the opening is over

    def ask_for_move(self, view: View) -> None:
        moves = legal_moves(view)
        if view.die is None and self.table.is_fast_forward:
            self.table.show_status(translate("Dance", "Watch where your witches land!"))
            self.table.call_later(0.3, self.table.play_chance)
        elif view.die is None:
            self._ask_roll(view)
        elif len(moves) == 1:
            self.table.show_status(self._rolled(translate("Dance", "{name} rolled {die}.")))
            self.table.call_later(0.15, partial(self.table.play, moves[0]))
        elif isinstance(moves[0], Enter):
            self._ask_neutral(view, moves)
        else:
            self._ask_witch(view)

    def standings(self, view: View) -> Sequence[Standing]:
        text = translate("Dance", "{home} of {goal} home")
        return [
            Standing(text.format(home=len(strip), goal=view.goal), len(strip), view.goal)
            for strip in view.strips
        ]

    def accessible_items(self, view: View) -> Sequence[Spot]:
        return self._board(view, {})

    def narrate(self, event: Event, *, is_repeat: bool) -> Narration:
        seats = self.table.seats
        text = (words.narrate_again if is_repeat else words.narrate)(seats, event)
        aloud = (words.caption if is_repeat and not isinstance(event, Rolled) else words.aloud)(seats, event)
        return Narration(text, aloud, _moods(event))

    def tips(self) -> str:
        return words.tips(self.table.view)

    def animate(self, event: Event, *, is_repeat: bool) -> Script:
        self.table.show_caption(words.caption(self.table.seats, event))
        yield from (animations.repeat if is_repeat else animations.animate)(self.scene, event)

    def show_secret(self, secret: Secret) -> Script:
        if isinstance(secret, Glimpsed):
            yield from self.table.privacy.look(secret.seat, *secrets.peek(self.table.seats, secret))
        elif isinstance(secret, Recognised):
            yield from self.table.privacy.look(secret.seat, *secrets.own_witches(self.table.seats, secret))

    def targets_for(self, move: Move) -> Sequence[Target]:
        back = OnButton(translate("Dance", "Back"))
        match move:
            case Enter(colour=colour):
                return [OnBoard(layout.start_area(colour))]
            case Step(space=space):
                landing = STONES[(space + (self.table.view.die or 0)) % board.SPACES]
                walk_on = OnBoard(layout.stone_area(landing), translate("Dance", "Walk on"))
                return [walk_on, _witch(space), back]
            case Peek(at=space):
                return [OnButton(translate("Dance", "Peek instead")), _witch(space), back]
            case Takeoff(space=space, strip=strip):
                return [OnBoard(layout.stone_area(layout.STRIPS[strip][0])), _witch(space), back]
        return [OnBoard(layout.die_area())]

    def preview_hint(self, move: Move) -> str:
        self.scene.foresee(move)
        match move:
            case Enter(colour=colour):
                return self._enter_words(colour_name(colour))
            case Takeoff(space=space):
                advice = translate("Dance", "Take off with the marked witch.")
            case Peek(at=space):
                advice = translate("Dance", "Peek at the marked witch.")
            case _:
                assert isinstance(move, Step)
                space, advice = move.space, translate("Dance", "Walk the marked witch.")
        self.scene.mark(STONES[space])
        self.table.announce(words.stone_name(space), "")
        return advice

    def _ask_roll(self, view: View) -> None:
        roll = self.table.play_chance
        die = Spot(
            translate("Dance", "Roll the die"),
            layout.die_area(),
            roll,
            corner=18,
            aloud=translate("Dance", "Roll the die"),
        )
        offers = [
            *self._aids(view),
            Offer(translate("Dance", "Roll"), roll, primary=True, picture="dance/die_5"),
        ]
        if view.waiting[view.colours[view.turn]] and sum(map(view.waiting.__getitem__, view.colours)) > _FEW:
            offers.insert(-1, Offer(translate("Dance", "Roll everybody in"), self._roll_everybody_in))
        sentence = translate("Dance", "{name}, roll the die.").format(name=self.table.mover)
        self.table.ask(sentence, [die, *self.accessible_items(view)], offers)

    def _ask_neutral(self, view: View, moves: list[Move]) -> None:
        spots = [
            self._spot(self._enter_words(colour_name(move.colour)), layout.start_area(move.colour), move)
            for move in moves
            if isinstance(move, Enter)
        ]
        sentence = self._rolled(
            translate("Dance", "{name}, you rolled {die}. Choose a neutral witch to bring in.")
        )
        self.table.ask(sentence, [*spots, *self.accessible_items(view)], self._aids(view))

    def _ask_witch(self, view: View, back_at: int | None = None) -> None:
        choices = {}
        for space in view.taken:
            step = Step(space=space)
            takeoff = next(
                (m for m in legal_moves(view) if isinstance(m, Takeoff) and m.space == space), None
            )
            act = partial(self._ask_way, view, step, takeoff) if takeoff else partial(self.table.play, step)
            choices[space] = self._witch_spot(view, space, act, [step, *([takeoff] if takeoff else [])])
        offers = self._aids(view)
        sentence = translate("Dance", "{name}, you rolled {die}. Choose any witch.")
        if view.die == 6 and len(view.showing) < len(view.taken):
            sentence = translate("Dance", "{name}, you rolled {die}. Choose any witch, or peek instead.")
            offers.append(
                Offer(
                    translate("Dance", "Peek instead"),
                    partial(self._ask_peek, view),
                    picture="people/help_memory",
                )
            )
        self.table.ask(
            self._rolled(sentence),
            self._board(view, choices),
            offers,
            focus=None if back_at is None else choices[back_at],
        )

    def _ask_way(self, view: View, step: Step, takeoff: Takeoff) -> None:
        assert view.die is not None
        walk_on, take_off = translate("Dance", "Walk on"), translate("Dance", "Take off")
        landing = STONES[(step.space + view.die) % board.SPACES]
        back = partial(self._ask_witch, view, step.space)
        spots = [
            self._spot(take_off, layout.stone_area(layout.STRIPS[takeoff.strip][0]), takeoff),
            self._spot(walk_on, layout.stone_area(landing), step),
        ]
        offers = [
            Offer(translate("Dance", "Back"), back),
            Offer(walk_on, spots[1].act, picture="dance/witch"),
            Offer(take_off, spots[0].act, primary=True, picture="dance/witch_flying"),
        ]
        if takeoff.strip == view.colours[view.turn]:
            sentence = translate("Dance", "{name}, is she yours? Then take off. If not, walk on.")
        else:
            sentence = translate(
                "Dance", "{name}, is she a neutral {colour}? Then take off. If not, walk on."
            )
        self.table.ask(
            sentence.format(name=self.table.mover, colour=colour_name(takeoff.strip)),
            spots,
            offers,
            cancel=back,
        )
        self.scene.single_out(step.space)

    def _ask_peek(self, view: View) -> None:
        peeks = {space: Peek(at=space) for space in view.taken}
        choices = {
            at: self._witch_spot(view, at, partial(self.table.play, peek), [peek])
            for at, peek in peeks.items()
        }
        back = partial(self._ask_witch, view)
        sentence = translate("Dance", "{name}, choose a witch to peek at.").format(name=self.table.mover)
        self.table.ask(
            sentence, self._board(view, choices), [Offer(translate("Dance", "Back"), back)], cancel=back
        )

    def _drop_lights(self) -> None:
        """They belong to the question before."""
        discard(self.scene.lights)

    def _aids(self, view: View) -> list[Offer]:
        """For the memory."""
        offers = []
        if view.taken and self.table.is_after_break:
            remind = partial(self.table.play, Remind())
            offers.append(Offer(translate("Dance", "Show all witches once"), remind))
        if (left := view.looks[view.turn]) and _dancing(view):
            text = translate("Dance", "Which are mine? ({count})").format(count=left)
            offers.append(Offer(text, partial(self.table.play, Look())))
        return offers

    def _roll_everybody_in(self) -> None:
        self.table.set_fast_forward(True)
        self.table.play_chance()

    def _board(self, view: View, choices: Mapping[int, Spot]) -> list[Spot]:
        """Every place in the order of the board; those not in `choices` say why they cannot be chosen."""
        spots = [choices.get(space) or self._idle_stone(view, space) for space in range(board.SPACES)]
        for colour in view.waiting:
            reason = objection(view, Enter(colour=colour))
            spots.append(
                Spot(words.describe_start(view, colour), layout.start_area(colour), refusal=self._why(reason))
            )
        if view.die:
            name = translate("Dance", "The die shows {die}").format(die=view.die)
            spots.append(Spot(name, layout.die_area(), refusal=self._why(ALREADY_ROLLED)))
        return spots

    def _idle_stone(self, view: View, space: int) -> Spot:
        area = layout.witch_area if space in view.taken else layout.stone_area
        reason = objection(view, Step(space=space))
        return Spot(words.describe_stone(view, space), area(STONES[space]), refusal=self._why(reason))

    def _why(self, reason: Phrase | None) -> str:
        return (
            say(reason)
            if reason
            and self.table.is_human_controlled(None if self.table.view.winners else self.table.view.turn)
            else ""
        )

    def _witch_spot(self, view: View, space: int, act: Callable[[], None], leads_to: list[Move]) -> Spot:
        def preview() -> None:
            for move in leads_to:
                self.scene.foresee(move)

        name, at = words.describe_stone(view, space), STONES[space]
        if len(leads_to) > 1:
            name = translate("Dance", "{place}, can take off").format(place=name)
        figure = art.outline("dance/witch").translated(at)
        aloud = (
            translate("Dance", "She can take off!") if len(leads_to) > 1 else translate("Dance", "a witch")
        )
        return Spot(
            name,
            layout.witch_area(at),
            act,
            preview=preview,
            glow=layout.glow_area(at),
            figure=figure,
            aloud=aloud,
        )

    def _spot(self, name: str, area: QRectF, move: Move) -> Spot:
        return Spot(
            name, area, partial(self.table.play, move), preview=partial(self.scene.foresee, move), aloud=name
        )

    def _rolled(self, sentence: str) -> str:
        return sentence.format(name=self.table.mover, die=self.table.view.die)

    @staticmethod
    def _enter_words(colour: str) -> str:
        return translate("Dance", "Bring in a witch of {colour}.").format(colour=colour)


def _moods(event: Event) -> dict[int, Mood]:
    if not isinstance(event, TookOff):
        return {}
    if event.scorer == event.seat:
        return {event.seat: Mood.PLEASED}
    return {event.seat: Mood.DISMAYED, event.scorer: Mood.GLOATING}


def _witch(space: int) -> OnBoard:
    return OnBoard(layout.witch_area(STONES[space]))


def _dancing(view: View) -> bool:
    """True if a witch of the mover's is in the circle."""
    own = view.colours[view.turn]
    return view.waiting[own] + sum(strip.count(own) for strip in view.strips) < view.goal

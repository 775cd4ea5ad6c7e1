"""Turns presses on the Magic Dance board into moves."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QRectF

from mdapp.core.events import Event, Secret
from mdapp.core.phrases import Phrase
from mdapp.core.schema import Move
from mdapp.games.dance.rules import board
from mdapp.games.dance.rules.choices import ALREADY_ROLLED, legal_moves, why_illegal
from mdapp.games.dance.rules.events import OwnWitchesShown, PeekResult, Rolled, TookOff
from mdapp.games.dance.rules.moves import EnterWitch, MoveWitch, Peek, ShowAllWitches, Takeoff, UseReminder
from mdapp.games.dance.rules.state import View
from mdapp.games.dance.table import animations, layout, secrets, words
from mdapp.games.dance.table.layout import CENTRES
from mdapp.games.dance.table.scene import DanceScene
from mdapp.ui.contract.presenter import Narration, Presenter
from mdapp.ui.i18n.text import colour_name, tr_phrase, translate
from mdapp.ui.scene.animator import Script
from mdapp.ui.scene.items import discard_items
from mdapp.ui.scene.spots import Spot
from mdapp.ui.style import art
from mdapp.ui.table.context import PresenterContext
from mdapp.ui.table.moods import Mood
from mdapp.ui.table.panel import Standing
from mdapp.ui.table.prompt import PromptAction
from mdapp.ui.table.targets import ArrowTarget, ButtonTarget, SpotTarget

_FEW_WAITING = 4  # waiting witches, who are rolled in as quickly one by one


class DancePresenter(Presenter[View, DanceScene]):
    def __init__(self, table: PresenterContext[View], scene: DanceScene) -> None:
        super().__init__(table, scene)
        table.prompt_changed.connect(self._clear_highlights)

    def sync_view(self, view: View) -> None:
        if not view.waiting[view.colours[view.turn]]:
            self.table.set_fast_forward(False)  # the opening is over

    def ask_for_move(self, view: View) -> None:
        moves = legal_moves(view)
        if view.die is None and self.table.is_fast_forward:
            self.table.show_status(translate("Dance", "Watch where your witches land!"))
            self.table.call_later(0.3, self.table.play_chance)
        elif view.die is None:
            self._prompt_for_roll(view)
        elif len(moves) == 1:
            self.table.show_status(self._format_roll_text(translate("Dance", "{name} rolled {die}.")))
            self.table.call_later(0.15, partial(self.table.play, moves[0]))
        elif isinstance(moves[0], EnterWitch):
            self._prompt_for_neutral_to_enter(view, moves)
        else:
            self._prompt_for_move(view)

    def standings(self, view: View) -> Sequence[Standing]:
        text = translate("Dance", "{home} of {goal} home")
        return [
            Standing(text.format(home=len(cliff), goal=view.goal), len(cliff), view.goal)
            for cliff in view.cliffs
        ]

    def accessible_items(self, view: View) -> Sequence[Spot]:
        return self._board_spots(view, {})

    def narrate(self, event: Event, *, is_repeat: bool) -> Narration:
        seats = self.table.seats
        text = (words.repeat_narration if is_repeat else words.narrate)(seats, event)
        aloud = (words.event_caption if is_repeat and not isinstance(event, Rolled) else words.spoken_text)(
            seats, event
        )
        return Narration(text, aloud, _moods(event))

    def tips(self) -> str:
        return words.tips(self.table.view)

    def animate(self, event: Event, *, is_repeat: bool) -> Script:
        self.table.show_caption(words.event_caption(self.table.seats, event))
        yield from (animations.animate_again if is_repeat else animations.animate)(self.scene, event)

    def show_secret(self, secret: Secret) -> Script:
        if isinstance(secret, PeekResult):
            yield from self.table.privacy.reveal_secret(
                secret.seat, *secrets.build_peek_display(self.table.seats, secret)
            )
        elif isinstance(secret, OwnWitchesShown):
            yield from self.table.privacy.reveal_secret(
                secret.seat, *secrets.build_own_witches_display(self.table.seats, secret)
            )

    def targets_for(self, move: Move) -> Sequence[ArrowTarget]:
        back = ButtonTarget(translate("Dance", "Back"))
        match move:
            case EnterWitch(colour=colour):
                return [SpotTarget(layout.start_area_rect(colour))]
            case MoveWitch(space=space):
                landing = CENTRES[(space + (self.table.view.die or 0)) % board.SPACES]
                walk_on = SpotTarget(layout.space_rect(landing), translate("Dance", "Walk on"))
                return [walk_on, _witch_arrow_target(space), back]
            case Peek(at=space):
                return [ButtonTarget(translate("Dance", "Peek instead")), _witch_arrow_target(space), back]
            case Takeoff(space=space, strip=cliff):
                return [
                    SpotTarget(layout.space_rect(layout.CLIFFS[cliff][0])),
                    _witch_arrow_target(space),
                    back,
                ]
        return [SpotTarget(layout.die_rect())]

    def preview_hint(self, move: Move) -> str:
        self.scene.preview_move(move)
        match move:
            case EnterWitch(colour=colour):
                return self._enter_witch_text(colour_name(colour))
            case Takeoff(space=space):
                advice = translate("Dance", "Take off with the marked witch.")
            case Peek(at=space):
                advice = translate("Dance", "Peek at the marked witch.")
            case _:
                assert isinstance(move, MoveWitch)
                space, advice = move.space, translate("Dance", "Walk the marked witch.")
        self.scene.preview_space_glow(CENTRES[space])
        self.table.announce(words.space_name(space), "")
        return advice

    def _prompt_for_roll(self, view: View) -> None:
        roll = self.table.play_chance
        die = Spot(
            translate("Dance", "Roll the die"),
            layout.die_rect(),
            roll,
            corner_radius=18,
            spoken_text=translate("Dance", "Roll the die"),
        )
        offers = [
            *self._memory_aid_actions(view),
            PromptAction(translate("Dance", "Roll"), roll, primary=True, icon="dance/die_5"),
        ]
        if (
            view.waiting[view.colours[view.turn]]
            and sum(map(view.waiting.__getitem__, view.colours)) > _FEW_WAITING
        ):
            offers.insert(
                -1, PromptAction(translate("Dance", "Roll everybody in"), self._fast_forward_opening_rolls)
            )
        sentence = translate("Dance", "{name}, roll the die.").format(name=self.table.mover)
        self.table.ask(sentence, [die, *self.accessible_items(view)], offers)

    def _prompt_for_neutral_to_enter(self, view: View, moves: list[Move]) -> None:
        spots = [
            self._spot_for_move(
                self._enter_witch_text(colour_name(move.colour)), layout.start_area_rect(move.colour), move
            )
            for move in moves
            if isinstance(move, EnterWitch)
        ]
        sentence = self._format_roll_text(
            translate("Dance", "{name}, you rolled {die}. Choose a neutral witch to bring in.")
        )
        self.table.ask(sentence, [*spots, *self.accessible_items(view)], self._memory_aid_actions(view))

    def _prompt_for_move(self, view: View, back_at: int | None = None) -> None:
        choices = {}
        for space in view.taken:
            step = MoveWitch(space=space)
            takeoff = next(
                (m for m in legal_moves(view) if isinstance(m, Takeoff) and m.space == space), None
            )
            act = (
                partial(self._ask_move_or_take_off, view, step, takeoff)
                if takeoff
                else partial(self.table.play, step)
            )
            choices[space] = self._make_witch_spot(view, space, act, [step, *([takeoff] if takeoff else [])])
        offers = self._memory_aid_actions(view)
        sentence = translate("Dance", "{name}, you rolled {die}. Choose any witch.")
        if view.die == 6 and len(view.showing) < len(view.taken):
            sentence = translate("Dance", "{name}, you rolled {die}. Choose any witch, or peek instead.")
            offers.append(
                PromptAction(
                    translate("Dance", "Peek instead"),
                    partial(self._prompt_for_peek, view),
                    icon="people/help_memory",
                )
            )
        self.table.ask(
            self._format_roll_text(sentence),
            self._board_spots(view, choices),
            offers,
            focus=None if back_at is None else choices[back_at],
        )

    def _ask_move_or_take_off(self, view: View, step: MoveWitch, takeoff: Takeoff) -> None:
        assert view.die is not None
        walk_on, take_off = translate("Dance", "Walk on"), translate("Dance", "Take off")
        landing = CENTRES[(step.space + view.die) % board.SPACES]
        back = partial(self._prompt_for_move, view, step.space)
        spots = [
            self._spot_for_move(take_off, layout.space_rect(layout.CLIFFS[takeoff.strip][0]), takeoff),
            self._spot_for_move(walk_on, layout.space_rect(landing), step),
        ]
        offers = [
            PromptAction(translate("Dance", "Back"), back),
            PromptAction(walk_on, spots[1].act, icon="dance/witch"),
            PromptAction(take_off, spots[0].act, primary=True, icon="dance/witch_flying"),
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
        self.scene.highlight_witch(step.space)

    def _prompt_for_peek(self, view: View) -> None:
        peeks = {space: Peek(at=space) for space in view.taken}
        choices = {
            at: self._make_witch_spot(view, at, partial(self.table.play, peek), [peek])
            for at, peek in peeks.items()
        }
        back = partial(self._prompt_for_move, view)
        sentence = translate("Dance", "{name}, choose a witch to peek at.").format(name=self.table.mover)
        self.table.ask(
            sentence,
            self._board_spots(view, choices),
            [PromptAction(translate("Dance", "Back"), back)],
            cancel=back,
        )

    def _clear_highlights(self) -> None:
        """Remove the highlights that belong to the previous prompt."""
        discard_items(self.scene.highlights)

    def _memory_aid_actions(self, view: View) -> list[PromptAction]:
        """Return the prompt's buttons that show all witches, or remind a player of their own."""
        offers = []
        if view.taken and self.table.is_after_break:
            remind = partial(self.table.play, ShowAllWitches())
            offers.append(PromptAction(translate("Dance", "Show all witches once"), remind))
        if (left := view.reminders_left[view.turn]) and _has_own_witch_in_circle(view):
            text = translate("Dance", "Which are mine? ({count})").format(count=left)
            offers.append(PromptAction(text, partial(self.table.play, UseReminder())))
        return offers

    def _fast_forward_opening_rolls(self) -> None:
        self.table.set_fast_forward(True)
        self.table.play_chance()

    def _board_spots(self, view: View, choices: Mapping[int, Spot]) -> list[Spot]:
        """Return a spot for each place, in board order. Those not in `choices` say why they are refused."""
        spots = [
            choices.get(space) or self._disabled_space_spot(view, space) for space in range(board.SPACES)
        ]
        for colour in view.waiting:
            reason = why_illegal(view, EnterWitch(colour=colour))
            spots.append(
                Spot(
                    words.describe_start_area(view, colour),
                    layout.start_area_rect(colour),
                    refusal=self._refusal_text(reason),
                )
            )
        if view.die:
            name = translate("Dance", "The die shows {die}").format(die=view.die)
            spots.append(Spot(name, layout.die_rect(), refusal=self._refusal_text(ALREADY_ROLLED)))
        return spots

    def _disabled_space_spot(self, view: View, space: int) -> Spot:
        area = layout.witch_rect if space in view.taken else layout.space_rect
        reason = why_illegal(view, MoveWitch(space=space))
        return Spot(
            words.describe_space(view, space), area(CENTRES[space]), refusal=self._refusal_text(reason)
        )

    def _refusal_text(self, reason: Phrase | None) -> str:
        return (
            tr_phrase(reason)
            if reason
            and self.table.is_human_controlled(None if self.table.view.winners else self.table.view.turn)
            else ""
        )

    def _make_witch_spot(self, view: View, space: int, act: Callable[[], None], leads_to: list[Move]) -> Spot:
        def preview() -> None:
            for move in leads_to:
                self.scene.preview_move(move)

        name, at = words.describe_space(view, space), CENTRES[space]
        if len(leads_to) > 1:
            name = translate("Dance", "{place}, can take off").format(place=name)
        figure = art.outline("dance/witch").translated(at)
        aloud = (
            translate("Dance", "She can take off!") if len(leads_to) > 1 else translate("Dance", "a witch")
        )
        return Spot(
            name,
            layout.witch_rect(at),
            act,
            preview=preview,
            glow=layout.glow_rect(at),
            outline=figure,
            spoken_text=aloud,
        )

    def _spot_for_move(self, name: str, area: QRectF, move: Move) -> Spot:
        return Spot(
            name,
            area,
            partial(self.table.play, move),
            preview=partial(self.scene.preview_move, move),
            spoken_text=name,
        )

    def _format_roll_text(self, sentence: str) -> str:
        return sentence.format(name=self.table.mover, die=self.table.view.die)

    @staticmethod
    def _enter_witch_text(colour: str) -> str:
        return translate("Dance", "Bring in a witch of {colour}.").format(colour=colour)


def _moods(event: Event) -> dict[int, Mood]:
    if not isinstance(event, TookOff):
        return {}
    if event.scorer == event.seat:
        return {event.seat: Mood.PLEASED}
    return {event.seat: Mood.DISMAYED, event.scorer: Mood.GLOATING}


def _witch_arrow_target(space: int) -> SpotTarget:
    return SpotTarget(layout.witch_rect(CENTRES[space]))


def _has_own_witch_in_circle(view: View) -> bool:
    own = view.colours[view.turn]
    return view.waiting[own] + sum(cliff.count(own) for cliff in view.cliffs) < view.goal

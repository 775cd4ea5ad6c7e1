"""Turns presses on the Magic Dance board into moves."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF

from mdapp.core.events import Event, Secret
from mdapp.core.phrases import Phrase
from mdapp.core.schema import Move
from mdapp.games.dance.rules import board
from mdapp.games.dance.rules.choices import (
    ALREADY_ROLLED,
    colours_due_to_enter,
    could_be_right,
    legal_moves,
    safe_witches,
    why_illegal,
)
from mdapp.games.dance.rules.events import DawnNeared, Entered, Moved, OwnWitchesShown, PeekResult, Rolled
from mdapp.games.dance.rules.moves import EnterWitch, MoveWitch, Peek, ShowAllWitches, Takeoff, UseReminder
from mdapp.games.dance.rules.state import View
from mdapp.games.dance.table import animations, colour_words, layout, secrets, voice, words
from mdapp.games.dance.table.dawn import CLOUD_AREA
from mdapp.games.dance.table.layout import CENTRES
from mdapp.games.dance.table.scene import DanceScene
from mdapp.ui.contract.presenter import Narration, Presenter, ResultText
from mdapp.ui.gamepad.pad import Control
from mdapp.ui.i18n.punctuation import join_labels, join_sentences
from mdapp.ui.i18n.text import tr_phrase, translate
from mdapp.ui.scene.animator import Script
from mdapp.ui.scene.items import discard_items
from mdapp.ui.scene.spots import Spot
from mdapp.ui.style import art
from mdapp.ui.table.context import PresenterContext
from mdapp.ui.table.portrait import Standing
from mdapp.ui.table.prompt import PromptAction
from mdapp.ui.table.targets import ArrowTarget, ButtonArrowTarget, SpotTarget

_FEW_WAITING = 4  # with no more witches waiting, rolling them in one by one is just as quick


class DancePresenter(Presenter[View, DanceScene]):
    def __init__(self, table: PresenterContext[View], scene: DanceScene) -> None:
        super().__init__(table, scene)
        table.prompt_changed.connect(self._clear_highlights)

    def on_scene_synced(self, view: View) -> None:
        if not any(view.waiting[colour] for colour in view.colours_of(view.turn)):
            self.table.set_fast_forward(False)  # the opening is over

    def ask_for_move(self, view: View) -> None:
        moves = legal_moves(view)
        if view.die is None and self.table.is_fast_forward:
            self.table.show_status(translate("Dance", "Watch where your witches land!"))
            self.table.call_later(0.3, self.table.play_chance)
        elif view.die is None:
            self._prompt_for_roll(view)
        elif len(moves) == 1 or (view.dawn and self.table.is_fast_forward):
            self.table.show_status(self._fill_in(translate("Dance", "{name} rolls {die}.")))
            self.table.call_later(0.15, partial(self.table.play, moves[0]))
        elif isinstance(moves[0], EnterWitch):
            self._prompt_for_colour_to_enter(view)
        else:
            self._prompt_for_move(view)

    def standings(self, view: View) -> Sequence[Standing]:
        #: A score: how many witches are on the player's cliff.
        text, counts = translate("Dance", "{home} of {goal} home"), map(len, view.cliffs)
        goal = view.goal * len(view.colours_of(0))
        return [Standing(text.format(home=home, goal=goal), home, goal) for home in counts]

    def result_text(self) -> ResultText:
        view = self.table.view
        return words.team_result(view, view.dawn.left) if view.dawn else super().result_text()

    def accessible_items(self, view: View) -> Sequence[Spot]:
        return self._board_spots(view, {})

    def narrate(self, event: Event, *, is_repeat: bool) -> Narration:
        if self._is_step_after_win(event):
            return Narration("", "")
        if (
            isinstance(event, Moved)
            and self._is_in_fog(event)
            and {event.space, *event.path} <= set(self.table.view.options.fog_spaces)
        ):
            hidden = translate("Dance", "A witch moves in the fog.")
            return Narration(hidden, hidden)
        seats = self.table.seats
        return Narration(
            words.narrate(seats, event, is_repeat=is_repeat),
            voice.spoken_text(seats, event, is_repeat=is_repeat),
        )

    def welcome(self, seat: int) -> str:
        is_shielded = self.table.seats[seat].colour in self.table.view.options.little_ones
        neutrals = words.neutrals_tip() if self.table.view.options.neutrals else ""
        return join_sentences(neutrals, voice.shields_text() if is_shielded else "")

    def tips(self) -> str:
        return words.tips(self.table.view)

    def animate(self, event: Event, *, is_repeat: bool) -> Script:
        if not self._is_step_after_win(event):
            self.table.show_caption(words.event_caption(self.table.seats, event))
            yield from self.scene.animate_fog(to_thick=self._is_in_fog(event))
            yield from animations.animate(self.scene, event, is_repeat=is_repeat)
            if not isinstance(event, Rolled):
                yield from self.scene.animate_fog(to_thick=False)

    def show_secret(self, secret: Secret) -> Script:
        seats, reveal = self.table.seats, self.table.privacy.reveal_secret
        if isinstance(secret, PeekResult):
            yield from reveal(secret.seat, *secrets.build_peek_display(seats, secret))
        elif isinstance(secret, OwnWitchesShown):
            yield from reveal(secret.seat, *secrets.build_own_witches_display(seats, secret))

    def hint_arrow_targets(self, move: Move) -> Sequence[ArrowTarget]:
        #: A button that cancels a choice.
        back = ButtonArrowTarget(translate("Dance", "Back"))
        match move:
            case EnterWitch(colour=colour):
                return [SpotTarget(layout.start_area_rect(colour))]
            case MoveWitch(space=space):
                #: A button: move the witch on round the circle, and don't take off.
                move_on = SpotTarget(_landing_rect(self.table.view, space), translate("Dance", "Move on"))
                return [move_on, _witch_arrow_target(space), back]
            case Peek(at=space):
                return [
                    #: A button and a rule's title: see a witch's colour instead of moving.
                    ButtonArrowTarget(translate("Dance", "Peek")),
                    _witch_arrow_target(space),
                    back,
                ]
            case Takeoff(space=space, strip=cliff):
                return [SpotTarget(layout.whole_cliff_rect(cliff)), _witch_arrow_target(space), back]
        return [SpotTarget(layout.DIE_AREA)]

    def preview_hint(self, move: Move) -> str:
        self.scene.preview_move(move)
        match move:
            case EnterWitch(colour=colour):
                return words.enter_witch_text(colour)
            case Takeoff(space=space):
                advice = translate("Dance", "Take off with the marked witch.")
            case Peek(at=space):
                advice = translate("Dance", "Peek at the marked witch.")
            case _:
                assert isinstance(move, MoveWitch)
                space, advice = move.space, translate("Dance", "Move the marked witch.")
        self.scene.preview_space_glow(space)
        self.table.announce(words.space_name(space), "")
        return advice

    def _is_in_fog(self, event: Event) -> bool:
        """True if any fog is thick during this event: a computer's roll, or its move unless that shoves."""
        if not isinstance(event, Rolled | Moved) or self.table.seats[event.seat].is_person:
            return False
        return isinstance(event, Rolled) or event.path[-1] not in self.scene.circle

    def _is_step_after_win(self, event: Event) -> bool:
        """True for the dawn's step on a team's winning turn, which nobody need fear."""
        return isinstance(event, DawnNeared) and bool(self.table.winners)

    def _prompt_for_roll(self, view: View) -> None:
        roll, name = self.table.play_chance, translate("Dance", "Roll the die")
        die = Spot(name, layout.DIE_AREA, roll, corner_radius=18)
        actions = self._memory_aid_actions(view)
        waiting = sum(count for colour, count in view.waiting.items() if colour not in view.options.neutrals)
        if colours_due_to_enter(view) and waiting > _FEW_WAITING:
            text = translate("Dance", "Bring all witches in")
            actions.append(PromptAction(text, self._roll_everybody_in, icon="dance/witch"))
        #: A button: roll the die.
        actions.append(PromptAction(translate("Dance", "Roll"), roll, primary=True, icon="dance/die_5"))
        sentence = translate("Dance", "{name}, roll the die.")
        if view.dawn and view.dawn.left == view.dawn.steps:
            sentence = translate("Dance", "{name}, roll. Get every witch home before dawn!")
        cue = voice.roll_cue(self.table.mover, self.table.services.button_names)
        self.table.ask(self._fill_in(sentence), [die, *self.accessible_items(view)], actions, cue=cue)

    def _prompt_for_colour_to_enter(self, view: View) -> None:
        spots = []
        for colour in colours_due_to_enter(view):
            name, area = words.enter_witch_text(colour), layout.start_area_rect(colour)
            spots.append(self._spot_for_move(name, area, EnterWitch(colour=colour)))
        spots += self.accessible_items(view)
        sentence = translate("Dance", "{name}, bring in a neutral witch.")
        if view.dawn:
            sentence = translate("Dance", "{name}, bring in a witch.")
        elif all(view.waiting[colour] == board.NEUTRAL_WITCHES for colour in view.options.neutrals):
            sentence = join_sentences(sentence, words.neutrals_tip())  # for the first of them
        self.table.ask(self._fill_in(sentence), spots, self._memory_aid_actions(view), cue=voice.enter_cue())

    def _prompt_for_move(self, view: View, back_at: int | None = None) -> None:
        movable = view.taken - safe_witches(view)
        choices = {at: self._witch_spot_for_move(view, at, MoveWitch(space=at)) for at in movable}
        takeoffs = (move for move in legal_moves(view) if isinstance(move, Takeoff))
        for takeoff in filter(partial(self._offers_takeoff, view), takeoffs):
            step = MoveWitch(space=takeoff.space)
            ask = partial(self._ask_move_or_take_off, view, step, takeoff)
            choices[step.space] = self._make_witch_spot(view, step.space, ask, [step, takeoff])
        actions = self._memory_aid_actions(view)
        sentence = translate("Dance", "{name}, pick any witch to move.")
        cue = voice.move_cue(self.table.services.button_names)
        if view.die == 6 and len(view.showing) < len(view.taken):
            sentence = translate("Dance", "{name}, move any witch, or peek.")
            cue = voice.move_or_peek_cue(self.table.services.button_names)
            peek = partial(self._prompt_for_peek, view)
            actions.append(
                PromptAction(translate("Dance", "Peek"), peek, icon="dance/eye", control=Control.NORTH)
            )
        focus = self._where_left_off(view, choices) if back_at is None else choices[back_at]
        self.table.ask(
            self._fill_in(sentence), self._board_spots(view, choices), actions, focus=focus, cue=cue
        )

    def _where_left_off(self, view: View, choices: Mapping[int, Spot]) -> Spot | None:
        """Return the choice nearest to where this player's last move ended, which everybody saw."""
        moves = (each for each in reversed(self.table.events) if isinstance(each, Moved | Entered))
        end = next((move.path[-1] for move in moves if move.seat == view.turn), None)
        if end is None or not choices:
            return None
        return choices[
            min(choices, key=lambda at: (min((at - end) % board.SPACES, (end - at) % board.SPACES), at))
        ]

    def _offers_takeoff(self, view: View, takeoff: Takeoff) -> bool:
        return could_be_right(view, takeoff)

    def _ask_move_or_take_off(self, view: View, step: MoveWitch, takeoff: Takeoff) -> None:
        cliff, landing = layout.whole_cliff_rect(takeoff.strip), _landing_rect(view, step.space)
        #: A button: the witch leaves the circle for a cliff.
        take_off = self._spot_for_move(translate("Dance", "Take off"), cliff, takeoff)
        take_off = replace(take_off, glow=layout.cliff_rect(takeoff.strip))
        move_on = self._spot_for_move(translate("Dance", "Move on"), landing, step)
        back = partial(self._prompt_for_move, view, step.space)
        # A wrong takeoff is costly, so it is not lit, not focused, and not where Roll was.
        actions = [
            PromptAction(take_off.name, take_off.act, icon=art.symbol_for(takeoff.strip)),
            PromptAction(move_on.name, move_on.act, icon="dance/witch"),
            _back_action(back),
        ]
        shown = view.showing.get(step.space)
        question = tr_phrase(colour_words.TAKEOFF_QUESTION[takeoff.strip])
        #: It follows a question such as "Is she red?"
        sentence = join_sentences(question, translate("Dance", "If so, take off."))
        if shown == takeoff.strip:
            sentence = question = translate("Dance", "Take off or move on?")
        elif shown:
            sentence = question = translate("Dance", "She's the wrong colour. Move on instead?")
        cue = voice.takeoff_cue(question, self.table.services.button_names)
        self.table.ask(sentence, [move_on, take_off], actions, cancel=back, cue=cue)
        self.scene.highlight_witch(step.space)
        if view.dawn:
            self.scene.highlight_cliff(step.space, takeoff.strip)

    def _prompt_for_peek(self, view: View) -> None:
        choices = {at: self._witch_spot_for_move(view, at, Peek(at=at)) for at in view.taken}
        back = _back_action(partial(self._prompt_for_move, view))
        sentence = translate("Dance", "Pick a witch to peek at.")
        spots, focus = self._board_spots(view, choices), self._where_left_off(view, choices)
        self.table.ask(sentence, spots, [back], cancel=back.act, focus=focus)

    def _clear_highlights(self) -> None:
        """Remove the highlights that belong to the previous prompt."""
        discard_items(self.scene.highlights)

    def _memory_aid_actions(self, view: View) -> list[PromptAction]:
        """Return the prompt's buttons that show all witches, or remind a player of their own."""
        actions = []
        if view.taken and self.table.is_after_break:
            remind = partial(self.table.play, ShowAllWitches())
            actions.append(
                PromptAction(translate("Dance", "Show all colours once"), remind, icon="people/others")
            )
        if (left := view.reminders_left[view.turn]) and _has_own_witch_in_circle(view):
            #: A button that shows a player their own witches, with how many uses are left.
            text = translate("Dance", "Reminder ({count})").format(count=left)
            actions.append(
                PromptAction(text, partial(self.table.play, UseReminder()), icon="people/help_memory")
            )
        return actions

    def _roll_everybody_in(self) -> None:
        self.table.set_fast_forward(True)
        self.table.play_chance()

    def _board_spots(self, view: View, choices: Mapping[int, Spot]) -> list[Spot]:
        """Return a spot for each place, in board order. Those not in `choices` say why they are refused."""
        spots = [
            choices.get(space) or self._make_illegal_space_spot(view, space) for space in range(board.SPACES)
        ]
        for colour in view.waiting:
            name, area = words.describe_start_area(view, colour), layout.start_area_rect(colour)
            spots.append(self._refusing_spot(name, area, why_illegal(view, EnterWitch(colour=colour))))
        if view.die:
            name = translate("Dance", "The die shows {die}").format(die=view.die)
            spots.append(self._refusing_spot(name, layout.DIE_AREA, ALREADY_ROLLED))
        if view.dawn:
            steps = words.steps_left_text(view.dawn.left)
            spots.append(Spot(steps, CLOUD_AREA, refusal=steps))
        return spots

    def _make_illegal_space_spot(self, view: View, space: int) -> Spot:
        rect = layout.witch_rect if space in view.taken else layout.space_rect
        reason = why_illegal(view, MoveWitch(space=space))
        return self._refusing_spot(words.describe_space(view, space), rect(CENTRES[space]), reason)

    def _refusing_spot(self, name: str, area: QRectF, reason: Phrase | None) -> Spot:
        """Return a spot that cannot be chosen. It gives the reason only while a person is to move."""
        view = self.table.view
        is_persons_turn = not view.is_over and self.table.is_human_controlled(view.turn)
        return Spot(name, area, refusal=tr_phrase(reason) if reason and is_persons_turn else "")

    def _make_witch_spot(self, view: View, space: int, act: Callable[[], None], leads_to: list[Move]) -> Spot:
        def preview() -> None:
            for move in leads_to:
                self.scene.preview_move(move)

        name, aloud, at = words.describe_space(view, space), "", CENTRES[space]
        if any(isinstance(move, Takeoff) for move in leads_to):
            #: Of the witch on a space, for screen readers.
            name = join_labels([name, translate("Dance", "can take off")])
            aloud = translate("Dance", "She can take off!")
        area, glow = layout.witch_rect(at), layout.glow_rect(at)
        outline = art.outline("dance/witch").translated(at)
        return Spot(name, area, act, preview=preview, glow=glow, outline=outline, spoken_text=aloud)

    def _witch_spot_for_move(self, view: View, space: int, move: Move) -> Spot:
        return self._make_witch_spot(view, space, partial(self.table.play, move), [move])

    def _spot_for_move(self, name: str, area: QRectF, move: Move) -> Spot:
        preview = partial(self.scene.preview_move, move)
        return Spot(name, area, partial(self.table.play, move), preview=preview, spoken_text=name)

    def _fill_in(self, sentence: str) -> str:
        """Put the name of the player to move, and their roll, into a sentence."""
        return sentence.format(name=self.table.mover, die=self.table.view.die)


def _back_action(act: Callable[[], None]) -> PromptAction:
    return PromptAction(translate("Dance", "Back"), act, icon="frame/back", control=Control.BACK)


def _witch_arrow_target(space: int) -> SpotTarget:
    return SpotTarget(layout.witch_rect(CENTRES[space]))


def _landing_rect(view: View, space: int) -> QRectF:
    return layout.space_rect(CENTRES[(space + (view.die or 0)) % board.SPACES])


def _has_own_witch_in_circle(view: View) -> bool:
    own = view.colours[view.turn]
    return view.waiting[own] + sum(cliff.count(own) for cliff in view.cliffs) < view.goal

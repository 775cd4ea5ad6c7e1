"""The presenters for the puzzles of Magic Dance."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from mdapp.core.events import Event
from mdapp.core.phrases import phrase
from mdapp.core.schema import Move
from mdapp.games.dance.puzzles.fog import FogPuzzle
from mdapp.games.dance.puzzles.follow import (
    FollowWitchesPuzzle,
    MaskWitches,
    PickedWitchesUnmasked,
    PickWitches,
    WitchesMasked,
)
from mdapp.games.dance.puzzles.win import WinPuzzle
from mdapp.games.dance.rules.board import SPACES
from mdapp.games.dance.rules.events import Moved, Rolled
from mdapp.games.dance.rules.moves import Takeoff
from mdapp.games.dance.rules.state import View
from mdapp.games.dance.table import animations, layout, words
from mdapp.games.dance.table.fog import THIN_Z
from mdapp.games.dance.table.items import DottedTrail
from mdapp.games.dance.table.layout import CENTRES
from mdapp.games.dance.table.presenter import DancePresenter
from mdapp.games.dance.table.scene import DanceScene
from mdapp.ui.contract.presenter import Narration
from mdapp.ui.gamepad.pad import Control
from mdapp.ui.gamepad.spoken_names import continue_cue
from mdapp.ui.i18n.punctuation import join_labels, join_sentences, score_text
from mdapp.ui.i18n.text import join_list, own_colour_text, tr_phrase, translate
from mdapp.ui.scene import effects
from mdapp.ui.scene.animator import Script, Tween
from mdapp.ui.scene.items import PREVIEW_Z, Caption, PixmapItem, Sprite, discard_items
from mdapp.ui.scene.spots import Spot
from mdapp.ui.style import art, theme
from mdapp.ui.table.context import PresenterContext
from mdapp.ui.table.prompt import PromptAction
from mdapp.ui.table.targets import ArrowTarget, ButtonArrowTarget, SpotTarget

DICE_AREA = QRectF(-150, 62, 300, 72)  # between the fire and the nearest start area


class FollowWitchesPresenter(DancePresenter):
    """Presents the Magic Dance puzzle of following your witches through a masked dance."""

    def __init__(self, table: PresenterContext[View], scene: DanceScene, puzzle: FollowWitchesPuzzle) -> None:
        super().__init__(table, scene)
        self._puzzle = puzzle

    def on_scene_synced(self, view: View) -> None:
        self.table.set_fast_forward(self._is_dancing and WitchesMasked(is_fast=True) in self.table.events)

    def ask_for_move(self, view: View) -> None:
        if self._is_masked:
            self._prompt_for_picks(())
            return
        ready = PromptAction(
            #: A button that starts the dance.
            translate("Puzzles", "Ready"),
            partial(self.table.play, MaskWitches()),
            primary=True,
        )
        actions = [*self._other_ways_to_begin(), ready]
        own = view.colours[0]
        sentence = join_sentences(
            own_colour_text(self.table.seats[0]),
            translate("Puzzles", "Have a good look at the witches first."),
        )
        cue = continue_cue(sentence, self.table.services.button_names)
        self.table.ask(sentence, self.accessible_items(view), actions, cue=cue)
        self.scene.highlights += [self.scene.add_ring(at) for at in view.showing if view.showing[at] == own]

    def animate(self, event: Event, *, is_repeat: bool) -> Script:
        if isinstance(event, PickedWitchesUnmasked):
            #: The witches are about to show their colours.
            self.table.show_caption(translate("Puzzles", "Masks off…"))
            for space, colour in event.witches:
                yield Tween(0.5)
                self.scene.circle[space].unmask(colour)
                self.scene.play_sound("point" if colour == self._puzzle.colours[0] else "oops")
                effects.emit_sparks(self.scene, CENTRES[space], colour)
            yield Tween(0.5)
            return
        #: Said while the witches dance.
        self.table.show_caption(translate("Puzzles", "Watch closely!"))
        if isinstance(event, WitchesMasked):
            self.scene.play_sound("broom")
            self.scene.show_view(self.table.view)
            yield Tween(0.8)
        elif isinstance(event, Moved) and event.seat == 0:
            yield from animations.animate_focus_ring(self.scene, event.space)
        if not isinstance(event, Rolled):  # the rolls only make a dance longer to watch
            yield from animations.animate(self.scene, event, is_repeat=is_repeat)

    def narrate(self, event: Event, *, is_repeat: bool) -> Narration:
        """Describe an event for a screen reader only: speech would slow the dance down."""
        if isinstance(event, PickedWitchesUnmasked):
            return Narration(words.list_colours(event.witches), "")
        return replace(super().narrate(event, is_repeat=is_repeat), aloud="")

    def preview_hint(self, move: Move) -> str:
        if not isinstance(move, PickWitches):
            return translate("Puzzles", "Have a good look at the witches first.")
        for space in move.spaces:
            self.scene.preview_space_glow(space)
        return translate("Puzzles", "Any witch with a mark is yours.")

    def hint_arrow_targets(self, move: Move) -> Sequence[ArrowTarget]:
        if not isinstance(move, PickWitches):
            return [ButtonArrowTarget(translate("Puzzles", "Ready"))]
        names = {space: words.describe_space(self.table.view, space) for space in move.spaces}
        unpicked = [SpotTarget(layout.witch_rect(CENTRES[space]), name) for space, name in names.items()]
        #: A button that shows the colours of the picked witches.
        return [*unpicked, ButtonArrowTarget(translate("Puzzles", "Masks off!"))]

    @property
    def _is_masked(self) -> bool:
        return any(isinstance(event, WitchesMasked) for event in self.table.events)

    @property
    def _is_dancing(self) -> bool:
        moves = sum(isinstance(event, Moved) for event in self.table.events)
        return self._is_masked and moves < self._puzzle.depth()

    def _evidence(self) -> list[Spot]:
        """Return spots for whatever the dance has left on the board."""
        return []

    def _other_ways_to_begin(self) -> list[PromptAction]:
        fast = partial(self.table.play, MaskWitches(is_fast=True))
        #: A button that starts the dance at double speed.
        return [PromptAction(translate("Puzzles", "Fast dance"), fast, icon="journey/star")]

    def _prompt_for_picks(self, picks: tuple[int, ...], last: int | None = None) -> None:
        """Ask the solver to pick their witches. A press toggles one; one too many replaces the oldest."""
        view, wanted = self.table.view, self._puzzle.own_witch_count

        def toggle(space: int) -> None:
            others = tuple(pick for pick in picks if pick != space)
            self._prompt_for_picks(others if space in picks else (*picks, space)[-wanted:], space)

        spots = [Spot(words.describe_space(view, at), layout.space_rect(CENTRES[at])) for at in range(SPACES)]
        spots += self._evidence()
        for space in view.taken:
            spot = self._make_witch_spot(view, space, partial(toggle, space), [])
            #: A witch whom the player has selected, as a screen reader names her.
            picked = translate("WazTable", "{witch}, picked").format(witch=spot.name)
            spots[space] = replace(spot, name=picked) if space in picks else spot
        is_complete = len(picks) == wanted
        confirm = partial(self.table.play, PickWitches(spaces=picks)) if is_complete else None
        sentence = tr_phrase(phrase("Puzzles", "Pick your %n witches.").fill(wanted))
        actions = [
            PromptAction(translate("Puzzles", "Masks off!"), confirm, primary=True, control=Control.NORTH)
        ]
        self.table.ask(sentence, spots, actions, focus=None if last is None else spots[last])
        for space in picks:
            symbol = Sprite(self.scene, art.symbol_for(view.colours[0]))
            symbol.place(CENTRES[space] + layout.OVERHEAD * 0.75, PREVIEW_Z, 0.6)
            self.scene.highlights.append(symbol)
        if is_complete:
            self.table.frame.focus_confirmation()


class FogPuzzlePresenter(FollowWitchesPresenter):
    """Keeps the rolls and the witches' first spaces on the board, so that nothing has to be remembered."""

    _puzzle: FogPuzzle

    def __init__(self, table: PresenterContext[View], scene: DanceScene, puzzle: FogPuzzle) -> None:
        super().__init__(table, scene, puzzle)
        self._marks: list[PixmapItem] = []

    def on_scene_synced(self, view: View) -> None:
        scene = self.scene
        scene.show_fog(is_thick=self._is_dancing)
        discard_items(self._marks)
        for number, die in enumerate(_add_dice(scene, self._rolls), 1):
            #: First, second and so on, under a die.
            order = Caption(scene, translate("Puzzles", "{number}.").format(number=number), 17)
            self._marks += [die, order.place(die.pos() + QPointF(0, 34), PREVIEW_Z - 2)]
        if self._is_solved:
            self._show_what_happened()
        for space, colour in self._puzzle.circle.items():
            mark = Sprite(scene, art.symbol_for(colour))
            stone = Sprite(scene, "dance/stone_tinted", colour).place(CENTRES[space], THIN_Z + 1)
            self._marks += [stone, mark.place(layout.inside_of(space), PREVIEW_Z - 2, 0.5)]

    def _evidence(self) -> list[Spot]:
        name = translate("Puzzles", "The rolls were {rolls}. At the start: {witches}").format(
            rolls=join_list(map(str, self._rolls)),
            witches=words.list_colours(tuple(self._puzzle.circle.items())),
        )
        return [Spot(name, DICE_AREA, refusal=name)]

    def animate(self, event: Event, *, is_repeat: bool) -> Script:
        if isinstance(event, Rolled):
            self.scene.play_sound("die")
        yield from super().animate(event, is_repeat=is_repeat)
        if isinstance(event, WitchesMasked | Moved):
            yield from self.scene.animate_fog(to_thick=self._is_dancing)

    def _show_what_happened(self) -> None:
        """Take every mask off, and draw each move."""
        circle = dict(self._puzzle.circle)
        for start, end in self._puzzle.steps:
            circle[end] = circle.pop(start)
            ends = [layout.inside_of(start), layout.inside_of(end)]
            trail = DottedTrail(self.scene, ends, theme.PLAYER_COLOURS[circle[end]], 16)
            self._marks.append(trail.place(QPointF(), PREVIEW_Z - 3))
        for space, colour in circle.items():
            self.scene.circle[space].unmask(colour)

    @property
    def _is_solved(self) -> bool:
        last = self.table.events[-1]
        own = self._puzzle.colours[0]
        return isinstance(last, PickedWitchesUnmasked) and all(colour == own for _, colour in last.witches)

    @property
    def _rolls(self) -> list[int]:
        return [event.die for event in self.table.events if isinstance(event, Rolled)]

    def _is_in_fog(self, event: Event) -> bool:
        return True

    def _other_ways_to_begin(self) -> list[PromptAction]:
        return []


class WinPuzzlePresenter(DancePresenter):
    """Presents the Magic Dance puzzle of winning with rolls that are known beforehand."""

    def __init__(self, table: PresenterContext[View], scene: DanceScene, puzzle: WinPuzzle) -> None:
        super().__init__(table, scene)
        self._puzzle = puzzle
        self._dice: list[PixmapItem] = []

    def on_scene_synced(self, view: View) -> None:
        discard_items(self._dice)
        coming = self._upcoming_rolls()
        for (seat, _), face in zip(coming, _add_dice(self.scene, [die for _, die in coming]), strict=True):
            symbol = Sprite(self.scene, art.symbol_for(view.colours[seat]))
            self._dice += [face, symbol.place(face.pos() + QPointF(0, 33), face.y() + 1, 0.42)]

    def _offers_takeoff(self, view: View, takeoff: Takeoff) -> bool:
        return True  # a gift can be the solution

    def _upcoming_rolls(self) -> list[tuple[int, int]]:
        """Return the rolls still to come, as pairs of seat and die."""
        rolled = sum(isinstance(event, Rolled) for event in self.table.events)
        return [(turn % len(self.table.seats), die) for turn, die in enumerate(self._puzzle.dice)][rolled:]

    def _board_spots(self, view: View, choices: Mapping[int, Spot]) -> list[Spot]:
        rolls = join_labels(score_text(self.table.name(seat), die) for seat, die in self._upcoming_rolls())
        name = translate("Puzzles", "Next rolls: {rolls}").format(rolls=rolls)
        spots = super()._board_spots(view, choices)
        return [*spots, Spot(name, DICE_AREA, refusal=name)] if rolls else spots


def _add_dice(scene: DanceScene, dice: Sequence[int]) -> list[PixmapItem]:
    places = (QPointF(50 * (index - (len(dice) - 1) / 2), DICE_AREA.top() + 24) for index in range(len(dice)))
    return [
        Sprite(scene, f"dance/die_{die}", detail=0.62).place(at, at.y(), 0.62)
        for die, at in zip(dice, places, strict=True)
    ]

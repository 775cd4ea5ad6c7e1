"""The presenters for the two kinds of Magic Dance puzzle."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from mdapp.core.events import Event
from mdapp.core.phrases import phrase
from mdapp.core.schema import Move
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
from mdapp.games.dance.rules.state import View
from mdapp.games.dance.table import animations, layout, words
from mdapp.games.dance.table.layout import CENTRES
from mdapp.games.dance.table.presenter import DancePresenter
from mdapp.games.dance.table.scene import DanceScene
from mdapp.ui.contract.presenter import Narration
from mdapp.ui.i18n.text import colour_name, tr_phrase, translate
from mdapp.ui.scene import effects
from mdapp.ui.scene.animator import Script, Tween
from mdapp.ui.scene.items import PREVIEW_Z, PixmapItem, Sprite, discard_items
from mdapp.ui.scene.spots import Spot
from mdapp.ui.style import art
from mdapp.ui.table.context import PresenterContext
from mdapp.ui.table.prompt import PromptAction
from mdapp.ui.table.targets import ArrowTarget, ButtonArrowTarget, SpotTarget

UPCOMING_ROLLS_AREA = QRectF(-150, 62, 300, 72)  # between the fire and the nearest start area


class FollowWitchesPresenter(DancePresenter):
    """Presents the Magic Dance puzzle of following your witches through a masked dance."""

    def __init__(self, table: PresenterContext[View], scene: DanceScene, puzzle: FollowWitchesPuzzle) -> None:
        super().__init__(table, scene)
        self._puzzle = puzzle

    def on_scene_synced(self, view: View) -> None:
        events = self.table.events
        is_dancing = sum(isinstance(event, Moved) for event in events) < self._puzzle.depth()
        self.table.set_fast_forward(is_dancing and WitchesMasked(is_fast=True) in events)

    def ask_for_move(self, view: View) -> None:
        if any(isinstance(event, WitchesMasked) for event in self.table.events):
            self._prompt_for_picks(())
            return
        fast, slow = (partial(self.table.play, MaskWitches(is_fast=each)) for each in (True, False))
        actions = [
            PromptAction(translate("Puzzles", "Fast dance"), fast),
            PromptAction(translate("Puzzles", "Ready"), slow, primary=True),
        ]
        own = view.colours[0]
        sentence = translate("Puzzles", "You are {colour}. Have a good look, and press “Ready”.")
        self.table.ask(sentence.format(colour=colour_name(own)), self.accessible_items(view), actions)
        self.scene.highlights += [self.scene.add_ring(at) for at in view.showing if view.showing[at] == own]

    def animate(self, event: Event, *, is_repeat: bool) -> Script:
        if isinstance(event, PickedWitchesUnmasked):
            self.table.show_caption(translate("Puzzles", "Masks off…"))
            for space, colour in event.witches:
                yield Tween(0.5)
                self.scene.circle[space].unmask(colour)
                self.scene.play_sound("point" if colour == self._puzzle.colours[0] else "oops")
                effects.emit_sparks(self.scene, CENTRES[space], colour)
            yield Tween(0.5)
            return
        self.table.show_caption(translate("Puzzles", "Watch closely!"))
        if isinstance(event, WitchesMasked):
            self.scene.play_sound("broom")
            self.scene.show_view(self.table.view)
            yield Tween(0.8)
        elif isinstance(event, Moved) and event.seat == 0:
            yield from animations.animate_focus_ring(self.scene, event.space)
        yield from animations.animate(self.scene, event, is_repeat=is_repeat)

    def narrate(self, event: Event, *, is_repeat: bool) -> Narration:
        """Describe an event for a screen reader only: speech would slow the dance down."""
        if isinstance(event, PickedWitchesUnmasked):
            return Narration(words.list_colours(event.witches), "")
        return replace(super().narrate(event, is_repeat=is_repeat), aloud="")

    def preview_hint(self, move: Move) -> str:
        if not isinstance(move, PickWitches):
            return translate("Puzzles", "Have a good look first.")
        for space in move.spaces:
            self.scene.preview_space_glow(space)
        return translate("Puzzles", "A marked witch is yours.")

    def hint_arrow_targets(self, move: Move) -> Sequence[ArrowTarget]:
        if not isinstance(move, PickWitches):
            return [ButtonArrowTarget(translate("Puzzles", "Ready"))]
        names = {space: words.describe_space(self.table.view, space) for space in move.spaces}
        unpicked = [SpotTarget(layout.witch_rect(CENTRES[space]), name) for space, name in names.items()]
        return [*unpicked, ButtonArrowTarget(translate("Puzzles", "Masks off!"))]

    def _prompt_for_picks(self, picks: tuple[int, ...], last: int | None = None) -> None:
        """Ask the solver to pick their witches. A press toggles one; one too many replaces the oldest."""
        view, wanted = self.table.view, self._puzzle.own_witch_count

        def toggle(space: int) -> None:
            others = tuple(pick for pick in picks if pick != space)
            self._prompt_for_picks(others if space in picks else (*picks, space)[-wanted:], space)

        spots = [Spot(words.describe_space(view, at), layout.space_rect(CENTRES[at])) for at in range(SPACES)]
        for space in view.taken:
            spot = self._make_witch_spot(view, space, partial(toggle, space), [])
            picked = translate("WazTable", "{witch}, picked").format(witch=spot.name)
            spots[space] = replace(spot, name=picked) if space in picks else spot
        is_complete = len(picks) == wanted
        confirm = partial(self.table.play, PickWitches(spaces=picks)) if is_complete else None
        sentence = tr_phrase(phrase("Puzzles", "Pick your %n witches.").fill(wanted))
        actions = [PromptAction(translate("Puzzles", "Masks off!"), confirm, primary=True)]
        self.table.ask(sentence, spots, actions, focus=None if last is None else spots[last])
        for space in picks:
            symbol = Sprite(self.scene, art.symbol_for(view.colours[0]))
            symbol.place(CENTRES[space] + layout.OVERHEAD * 0.75, PREVIEW_Z, 0.6)
            self.scene.highlights.append(symbol)
        if is_complete:
            self.table.frame.prompt.visible_buttons[0].setFocus()


class WinPuzzlePresenter(DancePresenter):
    """Presents the Magic Dance puzzle of winning with rolls that are known beforehand."""

    def __init__(self, table: PresenterContext[View], scene: DanceScene, puzzle: WinPuzzle) -> None:
        super().__init__(table, scene)
        self._puzzle = puzzle
        self._dice: list[PixmapItem] = []

    def on_scene_synced(self, view: View) -> None:
        discard_items(self._dice)
        coming = self._upcoming_rolls()
        for index, (seat, die) in enumerate(coming):
            at = QPointF(50 * (index - (len(coming) - 1) / 2), UPCOMING_ROLLS_AREA.top() + 24)
            symbol = Sprite(self.scene, art.symbol_for(view.colours[seat]))
            face = Sprite(self.scene, f"dance/die_{die}", detail=0.62).place(at, at.y(), 0.62)
            self._dice += [face, symbol.place(at + QPointF(0, 33), at.y() + 1, 0.42)]

    def _upcoming_rolls(self) -> list[tuple[int, int]]:
        """Return the rolls still to come, as pairs of seat and die."""
        rolled = sum(isinstance(event, Rolled) for event in self.table.events)
        return [(turn % len(self.table.seats), die) for turn, die in enumerate(self._puzzle.dice)][rolled:]

    def _board_spots(self, view: View, choices: Mapping[int, Spot]) -> list[Spot]:
        rolls = ", ".join(f"{self.table.name(seat)} {die}" for seat, die in self._upcoming_rolls())
        name = translate("Puzzles", "Rolls to come: {rolls}").format(rolls=rolls)
        spots = super()._board_spots(view, choices)
        return [*spots, Spot(name, UPCOMING_ROLLS_AREA, refusal=name)] if rolls else spots

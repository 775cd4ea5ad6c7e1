"""The Follow puzzle: see the colours, watch the masked witches move, and pick out your own."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import ClassVar, Literal, Self

from mdapp.core.errors import IllegalMoveError
from mdapp.core.events import Event, Events
from mdapp.core.game import Game
from mdapp.core.phrases import Phrase, phrase
from mdapp.core.puzzle import Attempt, Verdict
from mdapp.core.schema import Move
from mdapp.core.seats import Colour, Seat
from mdapp.games.dance.puzzles.position import DancePuzzle, DancePuzzleRules
from mdapp.games.dance.rules.board import SPACES, shove_hops
from mdapp.games.dance.rules.moves import MoveWitch, Roll
from mdapp.games.dance.rules.state import State

_SETUP_MOVES = 2  # moves before the dance: `ShowAllWitches` and `MaskWitches`


class MaskWitches(Move):
    do: Literal["mask"] = "mask"
    is_fast: bool = False


class PickWitches(Move):
    """The solver's answer: the masked witches whom they take for their own."""

    do: Literal["point"] = "point"
    spaces: tuple[int, ...]


@dataclass(frozen=True)
class WitchesMasked(Event):
    is_fast: bool


@dataclass(frozen=True)
class PickedWitchesUnmasked(Event):
    witches: tuple[tuple[int, Colour], ...]


class FollowWitchesRules(DancePuzzleRules):
    def apply(self, state: State, move: Move) -> tuple[State, Events]:
        view = state.view
        if isinstance(move, MaskWitches):
            showing = view.showing if view.options.showing else {}
            return replace(state, view=replace(view, showing=showing)), (WitchesMasked(move.is_fast),)
        if isinstance(move, PickWitches):
            pointed = {space: state.circle[space] for space in sorted(move.spaces)}
            shown = replace(view, showing={**view.showing, **pointed})
            return replace(state, view=shown), (PickedWitchesUnmasked(tuple(pointed.items())),)
        return super().apply(state, move)


class FollowWitchesPuzzle(DancePuzzle):
    """A puzzle in which the solver watches masked witches move, and then picks out their own."""

    NAME: ClassVar[Phrase] = phrase("Puzzles", "Follow the witches")
    IDEAS: ClassVar[Mapping[str, Phrase]] = {
        "alone": phrase("Puzzles", "Point at your witch. Move your finger only when she moves."),
        "still": phrase(
            "Puzzles", "One of your witches never moves. Remember her space, and watch the other witches."
        ),
        "overtake": phrase("Puzzles", "When one witch hops over another, they swap places in the row."),
        "shoved": phrase(
            "Puzzles", "Your witch gets shoved back. Follow your witch, not the witch who shoved her."
        ),
        "shover": phrase("Puzzles", "The witch who shoves stays on the space. The other witch goes back."),
        "bounce": phrase(
            "Puzzles", "If a shoved witch lands on a taken space, she goes back again. Wait until she stops."
        ),
        "row": phrase("Puzzles", "The witches end up side by side. Count from the front of the row."),
        "runner": phrase(
            "Puzzles", "One of your witches moves a long way. Don't forget where your other witches are."
        ),
        "twins": phrase("Puzzles", "Two of your witches end up together. Remember them as a pair."),
    }

    SETUP_MOVES: ClassVar[tuple[str, ...]] = ("remind", "mask", "roll", "step")

    kind: str = "follow"
    moves: tuple[Roll | MoveWitch, ...]

    @property
    def own_witch_count(self) -> int:
        return list(self.circle.values()).count(self.colours[0])

    @property
    def steps(self) -> list[tuple[int, int]]:
        """The space from which each move starts, and the one on which it ends."""
        dice = (move.die for move in self.moves if isinstance(move, Roll))
        starts = (move.space for move in self.moves if isinstance(move, MoveWitch))
        return [(start, (start + die) % SPACES) for die, start in zip(dice, starts, strict=True)]

    @property
    def has_partial_hint(self) -> bool:
        return self.own_witch_count > 1

    def task_text(self) -> Phrase:
        return phrase("Puzzles", "Follow your %n witches through the dance.").fill(self.own_witch_count)

    def topics(self) -> tuple[str, ...]:
        taken, has_shove = set(self.circle), False
        for start, end in self.steps:
            taken.remove(start)
            has_shove |= end in taken
            taken.add(shove_hops(end, taken)[-1] if end in taken else end)
        return (self.kind, *["shove"] * has_shove)

    def bonus_goal(self) -> Phrase:
        return phrase("Puzzles", "Solve it first time, with Fast dance")

    def with_solver_colour(self, colour: Colour) -> Self:
        turn = self.turn_to(colour)
        moves = (
            MoveWitch(space=(move.space + turn) % SPACES) if isinstance(move, MoveWitch) else move
            for move in self.moves
        )
        return super().with_solver_colour(colour).model_copy(update={"moves": tuple(moves)})

    def start_attempt(self, game: Game, solver: Seat, *, is_shown: bool = False) -> Attempt:
        match = self.create_match(game, solver, FollowWitchesRules(self), is_masked=not is_shown)
        if is_shown:
            match.play(MaskWitches())
        return match

    def scripted_move(self, match: Attempt) -> Move | None:
        made = len(match.history) - _SETUP_MOVES
        return self.moves[made] if 0 <= made < len(self.moves) else None

    def best_move(self, match: Attempt) -> Move:
        if len(match.history) < _SETUP_MOVES:
            return MaskWitches()
        own = (space for space, colour in match.state.circle.items() if colour == self.colours[0])
        return PickWitches(spaces=tuple(sorted(own)))

    def partial_hint(self, move: Move) -> Move:
        return PickWitches(spaces=move.spaces[:1]) if isinstance(move, PickWitches) else move

    def verdict(self, match: Attempt) -> Verdict | None:
        revealed = match.history[-1].events[0]
        if not isinstance(revealed, PickedWitchesUnmasked):
            return None
        if strangers := sum(colour != self.colours[0] for _, colour in revealed.witches):
            return Verdict(phrase("Puzzles", "You picked %n witches of the wrong colour.").fill(strangers))
        has_feat = self._has_feat(match)
        #: Praise.
        return Verdict(phrase("Puzzles", "Well spotted!"), is_solved=True, has_bonus_star=has_feat)

    def find_defects(self, game: Game) -> Iterator[str]:
        match = self.start_attempt(game, Seat(name="", colour=self.colours[0]), is_shown=True)
        try:
            for move in self.moves:
                match.play(move)
        except IllegalMoveError as refusal:
            yield str(refusal)
        if not self.own_witch_count:
            yield "no witch of the first colour is in the circle"
        if match.to_move != 0:
            yield "the dance must end with the last seat, so that the solver is to move"

    def depth(self) -> int:
        return len(self.steps)

    def _has_feat(self, match: Attempt) -> bool:
        return WitchesMasked(is_fast=True) in match.events

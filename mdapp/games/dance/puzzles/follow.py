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
from mdapp.games.dance.rules.board import ENTRANCE, SPACES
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
    INTRODUCTION: ClassVar[Phrase] = phrase(
        "Puzzles", "Find the witch with your sign. She will put on a mask and dance. Keep your eyes on her!"
    )
    IDEAS: ClassVar[Mapping[str, Phrase]] = {
        "alone": phrase("Puzzles", "Keep a finger on your witch, and move it only when she moves."),
        "still": phrase("Puzzles", "One of yours never moves. Remember her stone, and watch the rest."),
        "overtake": phrase("Puzzles", "When one witch hops over another, they change places in the row."),
        "shoved": phrase(
            "Puzzles", "One of yours gets shoved. Follow her back, not the witch who shoved her."
        ),
        "shover": phrase("Puzzles", "A witch who shoves stays on the stone. The other one flies back."),
        "bounce": phrase(
            "Puzzles", "A shoved witch bounces on from a taken stone. Wait until she has landed."
        ),
        "row": phrase("Puzzles", "They end up side by side. Count the places from the front of the row."),
        "runner": phrase(
            "Puzzles", "One of yours runs a long way. Do not forget those that she leaves behind."
        ),
        "twins": phrase("Puzzles", "Two of yours end up together. Remember them as a pair."),
    }

    SETUP_MOVES: ClassVar[tuple[str, ...]] = ("remind", "mask", "roll", "step")

    kind: Literal["follow"] = "follow"
    moves: tuple[Roll | MoveWitch, ...]

    @property
    def own_witch_count(self) -> int:
        return list(self.circle.values()).count(self.colours[0])

    def task_text(self) -> Phrase:
        return phrase("Puzzles", "Follow your %n witches through the dance.").fill(self.own_witch_count)

    def bonus_goal(self) -> Phrase:
        return phrase("Puzzles", "Follow the fast dance")

    def with_solver_colour(self, colour: Colour) -> Self:
        turn = ENTRANCE[colour] - ENTRANCE[self.colours[0]]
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

    def verdict(self, match: Attempt, *, is_first_try: bool) -> Verdict | None:
        revealed = match.history[-1].events[0]
        if not isinstance(revealed, PickedWitchesUnmasked):
            return None
        if strangers := sum(colour != self.colours[0] for _, colour in revealed.witches):
            return Verdict(phrase("Puzzles", "You picked %n witches of another colour.").fill(strangers))
        is_fast = WitchesMasked(is_fast=True) in match.events
        return Verdict(phrase("Puzzles", "Well spotted!"), is_solved=True, has_bonus_star=is_fast)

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
        return len(self.moves) // 2

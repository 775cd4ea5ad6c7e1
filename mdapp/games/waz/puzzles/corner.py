"""The Corner puzzle: play cards until one set of witches is left, against the least helpful true clues."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import combinations
from typing import ClassVar, Literal

from mdapp.core.events import Events
from mdapp.core.game import Game
from mdapp.core.phrases import Phrase, phrase
from mdapp.core.puzzle import Attempt, Verdict
from mdapp.core.schema import Move, Schema
from mdapp.core.seats import Seat, Seats
from mdapp.games.waz.puzzles.clues import SOLVER, WazPuzzle, WazPuzzleRules
from mdapp.games.waz.puzzles.search import (
    SearchPosition,
    best_card_or_witch,
    best_halving_cards,
    fewest_cards,
    least_helpful_answer,
    worst_case_cost,
)
from mdapp.games.waz.rules.circle import DECK, SPACES
from mdapp.games.waz.rules.moves import Ask, EndTurn, Options, PlayCard
from mdapp.games.waz.rules.state import RoundPhase, State

MAX_PAR = 6
SPARE_CARDS = 1  # the cards beyond par with which a puzzle still counts as solved


class MarkerPlacement(Schema):
    """The marker card at the start of a puzzle: its space and its number."""

    at: int
    card: int


class CauldronReply(Move):
    """This move is the cauldron's yes or no to the pending card or question."""

    do: Literal["reply"] = "reply"
    yes: bool


@dataclass(frozen=True)
class CornerState(State):
    """A Corner puzzle's state. No secret is fixed: `secret_witches` is just one of the `candidates`."""

    candidates: int = 0
    pending_move: PlayCard | Ask | None = None

    @property
    def search_position(self) -> SearchPosition:
        view, secrets = self.view, self.view.options.secrets
        hand, can_ask = view.hands[SOLVER], view.phase is RoundPhase.ASK
        return SearchPosition(secrets, self.candidates, view.marker_at, view.marker or 0, hand, can_ask)

    @property
    def pending_card_or_witch(self) -> int:
        move = self.pending_move
        assert move
        return move.card if isinstance(move, PlayCard) else move.witch or 0


class NarrowDownRules(WazPuzzleRules):
    """The rules of the Waz Baraz puzzle of narrowing the witches down with the fewest cards."""

    _puzzle: "NarrowDownPuzzle"

    def initial_state(self, seats: Seats, options: Options) -> State:
        puzzle, state = self._puzzle, super().initial_state(seats, options)
        hands = ((), tuple(sorted(puzzle.hand)))
        view = replace(state.view, marker=puzzle.marker.card, marker_at=puzzle.marker.at, hands=hands)
        return CornerState(view, state.secret_witches, puzzle.candidates())

    def apply(self, state: State, move: Move) -> tuple[State, Events]:
        assert isinstance(state, CornerState)
        fits = state.candidates
        if isinstance(move, PlayCard) or (isinstance(move, Ask) and move.witch):
            super().apply(state, move)  # raises if the move is illegal
            return replace(state, pending_move=move), ()
        if isinstance(move, CauldronReply) and state.pending_move:
            fits = state.search_position.successors(state.pending_card_or_witch)[move.yes].candidates
            move = state.pending_move
        after, events = super().apply(self._state_fitting(state.view, fits), move)
        if after.view.phase is RoundPhase.GUESS_OR_END:
            after, ending = super().apply(after, EndTurn())
            events += ending
        return CornerState(after.view, after.secret_witches, fits), events


class NarrowDownPuzzle(WazPuzzle):
    """A puzzle in which the solver narrows the secret witches down to one set, with few cards."""

    NAME: ClassVar[Phrase] = phrase("Puzzles", "Narrow it down")
    IDEAS: ClassVar[Mapping[str, Phrase]] = {
        "halve": phrase(
            "Puzzles", "The best card jumps over about half of the witches that aren't crossed out."
        ),
        "edge": phrase(
            "Puzzles",
            "A card doesn't ask about the witch it lands on. Jump over one "
            "possible secret witch, and land on another.",
        ),
        "question": phrase("Puzzles", "Land right on Start, and you get an extra question."),
        "approach": phrase("Puzzles", "Plan your jumps so that a later card lands right on Start."),
        "quiet": phrase(
            "Puzzles",
            "Your first card doesn't have to tell you anything. It just has to land in a good place.",
        ),
        "trap": phrase(
            "Puzzles", "The card that tells you the most lands in a bad place. Plan your next card too."
        ),
        "swap": phrase(
            "Puzzles",
            "After your jump, you pick up the card in the green frame. You'll need that card later!",
        ),
    }

    kind: Literal["corner"] = "corner"
    marker: MarkerPlacement
    hand: tuple[int, ...]
    par: int

    @property
    def search_position(self) -> SearchPosition:
        hand = tuple(sorted(self.hand))
        return SearchPosition(self.secrets, self.candidates(), self.marker.at, self.marker.card, hand)

    @property
    def is_trap(self) -> bool:
        """Whether every card that best halves the candidates fails to solve the puzzle in par."""
        position, left = self.search_position, self.par - 1
        return all(worst_case_cost(position, card, left)[0] > left for card in best_halving_cards(position))

    def task_text(self) -> Phrase:
        task = phrase("Puzzles", "Find both secret witches. You can play up to %n cards.")
        return task.fill(self.par + SPARE_CARDS)

    def topics(self) -> tuple[str, ...]:
        cards = (*self.hand, self.marker.card)
        jumps = (sum(each) for count in range(self.par) for each in combinations(cards, count + 1))
        can_reach_start = SPACES - self.marker.at in jumps
        return ("name", self.kind, *["question"] * can_reach_start)

    @property
    def has_partial_hint(self) -> bool:
        return self.par > 1

    def bonus_goal(self) -> Phrase:
        return phrase("Puzzles", "Use just %n cards").fill(self.par)

    def start_attempt(self, game: Game, solver: Seat, *, is_shown: bool = False) -> Attempt:
        return self.create_match(game, solver, NarrowDownRules(self))

    def is_opponent_to_move(self, match: Attempt) -> bool:
        return match.state.pending_move is not None

    def best_move(self, match: Attempt) -> Move:
        state: CornerState = match.state
        position, left = state.search_position, self.par + SPARE_CARDS - _count_cards_played(match)
        if state.pending_move:
            return CauldronReply(yes=least_helpful_answer(position, state.pending_card_or_witch, left))
        choice = best_card_or_witch(position, left)
        return Ask(witch=choice) if position.can_ask else PlayCard(card=choice)

    def verdict(self, match: Attempt) -> Verdict | None:
        state: CornerState = match.state
        played = _count_cards_played(match)
        left = state.candidates.bit_count()
        if left == 1:
            why = phrase("Puzzles", "You found the secret witches! No other pair fits the clues.")
            return Verdict(why, is_solved=True, has_bonus_star=played <= self.par)
        if played == self.par + SPARE_CARDS and not (state.pending_move or state.search_position.can_ask):
            why = phrase("Puzzles", "You're out of cards, and %n pairs of witches still fit the clues.")
            return Verdict(why.fill(left))
        return None

    def find_defects(self, game: Game) -> Iterator[str]:
        if not 0 < (needed := fewest_cards(self.search_position, MAX_PAR)) == self.par <= MAX_PAR:
            yield f"par is {self.par}, but {needed} cards are needed"
        if not Counter((*self.hand, self.marker.card)) <= Counter(DECK):
            yield "the box has no such cards"

    def depth(self) -> int:
        return self.par


def _count_cards_played(match: Attempt) -> int:
    return sum(isinstance(move, PlayCard) for move in match.moves)

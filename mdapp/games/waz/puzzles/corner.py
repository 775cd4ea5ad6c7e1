"""Corner: play cards until one set is left, against a cauldron that gives the least helpful true answer."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import ClassVar, Literal

from mdapp.core.events import Events
from mdapp.core.game import Game
from mdapp.core.phrases import Phrase, phrase
from mdapp.core.puzzle import Attempt, Verdict
from mdapp.core.schema import Move, Schema
from mdapp.core.seats import Seat, Seats
from mdapp.games.waz.puzzles.clues import SOLVER, ClueRules, Clues
from mdapp.games.waz.puzzles.hunt import Hunt, best_choice, cost, fewest, halvers, least_helpful
from mdapp.games.waz.rules.circle import DECK
from mdapp.games.waz.rules.moves import Ask, End, Options, Play
from mdapp.games.waz.rules.state import Phase, State

LONGEST_PAR = 6
SPARE_CARDS = 1  # beyond par, with which it still counts as solved


class Marker(Schema):
    at: int
    card: int


class Reply(Move):
    """The cauldron's, to the card or the question that is waiting."""

    do: Literal["reply"] = "reply"
    yes: bool


@dataclass(frozen=True)
class Undecided(State):
    """The cauldron has chosen nothing: `chosen` is merely one of the sets that `fits`."""

    fits: int = 0
    waiting: Play | Ask | None = None

    @property
    def hunt(self) -> Hunt:
        view = self.view
        hand, may_ask = view.hands[SOLVER], view.phase is Phase.ASK
        return Hunt(view.options.secrets, self.fits, view.marker_at, view.marker or 0, hand, may_ask)

    @property
    def choice(self) -> int:
        assert self.waiting
        return self.waiting.card if isinstance(self.waiting, Play) else self.waiting.witch or 0


class CornerRules(ClueRules):
    def __init__(self, puzzle: "Corner") -> None:
        super().__init__(puzzle)
        self._puzzle = puzzle

    def start(self, seats: Seats, options: Options) -> State:
        puzzle, state = self._puzzle, super().start(seats, options)
        hands = ((), tuple(sorted(puzzle.hand)))
        view = replace(state.view, marker=puzzle.marker.card, marker_at=puzzle.marker.at, hands=hands)
        return Undecided(view, state.chosen, puzzle.fits())

    def apply(self, state: State, move: Move) -> tuple[State, Events]:
        assert isinstance(state, Undecided)
        fits = state.fits
        if isinstance(move, Play) or (isinstance(move, Ask) and move.witch):
            super().apply(state, move)  # for its objections
            return replace(state, waiting=move), ()
        if isinstance(move, Reply) and state.waiting:
            fits, move = state.hunt.answers(state.choice)[move.yes].fits, state.waiting
        after, events = super().apply(State(state.view, frozenset(self._puzzle.sets.listed(fits)[0])), move)
        if after.view.phase is Phase.LAST_WORD:
            after, ending = super().apply(after, End())
            events += ending
        return Undecided(after.view, after.chosen, fits), events


class Corner(Clues):
    NAME: ClassVar[Phrase] = phrase("Puzzles", "Corner the cauldron")
    TEACHING: ClassVar[Phrase] = phrase(
        "Puzzles",
        "A card jumps from the green frame, and the cauldron says WAZ if it passed a hidden witch. "
        "Find the card that tells the answers apart!",
    )
    IDEAS: ClassVar[Mapping[str, Phrase]] = {
        "halve": phrase("Puzzles", "The best card makes a WAZ for about half of the answers that are left."),
        "edge": phrase(
            "Puzzles", "A card does not ask about the witch that it lands on. Use that to part neighbours."
        ),
        "question": phrase("Puzzles", "Land right on Start, and you get a second question for free."),
        "approach": phrase("Puzzles", "Plan your jumps so that a later card lands right on Start."),
        "quiet": phrase(
            "Puzzles",
            "Your first card need not tell you anything. It has to put the marker in the right place.",
        ),
        "trap": phrase(
            "Puzzles",
            "The card that tells you most leaves the marker in a bad place. Think one card further.",
        ),
        "swap": phrase("Puzzles", "You take the marker into your hand. You will need that very card."),
    }

    kind: Literal["corner"] = "corner"
    marker: Marker
    hand: tuple[int, ...]
    par: int

    @property
    def hunt(self) -> Hunt:
        return Hunt(self.secrets, self.fits(), self.marker.at, self.marker.card, tuple(sorted(self.hand)))

    @property
    def is_trap(self) -> bool:
        """True if every card that halves the sets best misses par."""
        return all(cost(self.hunt, card, self.par - 1)[0] >= self.par for card in halvers(self.hunt))

    def task(self) -> Phrase:
        task = phrase(
            "Puzzles",
            "Find the hidden witches with at most %n cards: only one answer may be left. "
            "Start gives a free question.",
        )
        return task.fill(self.par + SPARE_CARDS)

    def feat(self) -> Phrase:
        return phrase("Puzzles", "Use just %n cards").fill(self.par)

    def begin(self, game: Game, solver: Seat, *, is_shown: bool = False) -> Attempt:
        return self.seated(game, solver, CornerRules(self))

    def awaits_reply(self, match: Attempt) -> bool:
        return match.state.waiting is not None

    def best_move(self, match: Attempt) -> Move:
        state: Undecided = match.state
        left = self.par + SPARE_CARDS - _cards(match)
        if state.waiting:
            return Reply(yes=least_helpful(state.hunt, state.choice, left))
        choice = best_choice(state.hunt, left)
        return Ask(witch=choice) if state.hunt.may_ask else Play(card=choice)

    def verdict(self, match: Attempt, *, is_first_try: bool) -> Verdict | None:
        state: Undecided = match.state
        first, *others = ("&".join(map(str, each)) for each in self.sets.listed(state.fits))
        if not others:
            why = phrase("Puzzles", "Cornered! It can only be {witches}.").fill(witches=first)
            return Verdict(why, is_solved=True, has_feat=_cards(match) <= self.par)
        if _cards(match) == self.par + SPARE_CARDS and not (state.waiting or state.hunt.may_ask):
            why = phrase("Puzzles", "Your cards are used up, and it could still be {one} or {other}.")
            return Verdict(why.fill(one=first, other=others[0]))
        return None

    def faults(self, game: Game) -> Iterator[str]:
        if not 0 < (needed := fewest(self.hunt, LONGEST_PAR)) == self.par <= LONGEST_PAR:
            yield f"par is {self.par}, but {needed} cards are needed"
        if not Counter((*self.hand, self.marker.card)) <= Counter(DECK):
            yield "the box has no such cards"

    def depth(self) -> int:
        return self.par


def _cards(match: Attempt) -> int:
    return sum(isinstance(move, Play) for move in match.moves)

"""What could have been known after each move of a finished game, by players who forgot nothing."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from mdapp.core.events import Event
from mdapp.core.match import Match
from mdapp.games.waz.bots.memory import candidates_fitting_event
from mdapp.games.waz.bots.sets import WitchSets, witch_sets
from mdapp.games.waz.rules.circle import WITCHES
from mdapp.games.waz.rules.events import ClueGiven, Guessed, OpenAnswer, PrivateAnswer, SecretWitchesPicked
from mdapp.games.waz.rules.state import State, View


@dataclass(frozen=True)
class RoundKnowledge:
    """What players could deduce so far in a round. A right guess is left out, to show what it rested on."""

    sets: WitchSets
    secret_witches: tuple[int, ...]
    guessers: tuple[int, ...]
    public_candidates: int  # the sets that fit what the whole table was told, as bits
    private_answers: tuple[PrivateAnswer, ...] = ()

    def candidate_count(self, seat: int) -> int:
        """Return how many sets of witches fit everything that one player was told."""
        fitting = self.public_candidates
        for answer in self.private_answers:
            if answer.seat == seat:
                fitting &= candidates_fitting_event(answer, self.sets)
        return fitting.bit_count()

    @property
    def certain_seats(self) -> tuple[int, ...]:
        """The seats that know enough to guess the secret witches without risk."""
        return tuple(seat for seat in self.guessers if self.candidate_count(seat) == 1)

    @property
    def ruled_out_witches(self) -> list[int]:
        return [witch for witch in WITCHES if not self.public_candidates & self.sets.mask_by_witch[witch]]

    def updated_with_event(self, event: Event) -> "RoundKnowledge":
        match event:
            case PrivateAnswer():
                return replace(self, private_answers=(*self.private_answers, event))
            case ClueGiven() | OpenAnswer() | Guessed(right=False):
                fitting = candidates_fitting_event(event, self.sets)
                return replace(self, public_candidates=self.public_candidates & fitting)
        return self


def knowledge_after_each_move(match: Match[State, View]) -> Iterator[RoundKnowledge | None]:
    """Yield what could be deduced after each move, or `None` until the first secret witches are picked."""
    sets, known = witch_sets(match.view().options.secrets), None
    for played in match.history:
        for event in played.events:
            if isinstance(event, SecretWitchesPicked):
                guessers = tuple(seat for seat in range(len(match.seats)) if seat != event.seat)
                known = RoundKnowledge(sets, event.witches, guessers, sets.full_mask)
            elif known:
                known = known.updated_with_event(event)
        yield known


def first_certain_moves(match: Match[State, View]) -> Iterator[int]:
    """Yield, for each round that got so far, the index of the move after which a player could be sure."""
    was_certain = False
    for index, known in enumerate(knowledge_after_each_move(match)):
        is_certain = bool(known and known.certain_seats)
        if is_certain and not was_certain:
            yield index
        was_certain = is_certain

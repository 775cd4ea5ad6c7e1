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
    public_candidates: int  # the sets that fit what the whole table was told, as bits
    private_answers: tuple[PrivateAnswer, ...] = ()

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
                known = RoundKnowledge(sets, event.witches, sets.full_mask)
            elif known:
                known = known.updated_with_event(event)
        yield known

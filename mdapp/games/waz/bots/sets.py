"""Candidates for the Master's set, held as the bits of one integer."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations

from mdapp.games.waz.rules.circle import DECK, SPACES, WITCHES, portion


class Sets:
    """Every set that a Master can choose."""

    def __init__(self, secrets: int) -> None:
        self._sets = list(combinations(WITCHES, secrets))
        self._bits = {witches: 1 << number for number, witches in enumerate(self._sets)}
        self.every = (1 << len(self._sets)) - 1
        self.holding = {
            witch: sum(bit for witches, bit in self._bits.items() if witch in witches) for witch in WITCHES
        }
        # By the marker's space and the card, the sets that would make the Master say "WAZ!".
        self.waz = [{card: self.touching(portion(at, card)) for card in DECK} for at in range(SPACES)]

    def touching(self, witches: Iterable[int]) -> int:
        sets = 0
        for witch in witches:
            sets |= self.holding[witch]
        return sets

    def only(self, witches: Iterable[int]) -> int:
        return self._bits[tuple(sorted(witches))]

    def listed(self, candidates: int) -> list[tuple[int, ...]]:
        return [witches for witches, bit in self._bits.items() if bit & candidates]

    def most_telling_witch(self, candidates: int) -> int:
        return min(WITCHES, key=lambda witch: imbalance(candidates, self.holding[witch]))


@cache
def sets_of(secrets: int) -> Sets:
    return Sets(secrets)


def imbalance(candidates: int, yes: int) -> int:
    """How far a question is from halving the candidates."""
    return abs(2 * (candidates & yes).bit_count() - candidates.bit_count())


def fitting(yes: int, answer: object) -> int:
    """The sets that fit an answer."""
    return yes if answer else ~yes

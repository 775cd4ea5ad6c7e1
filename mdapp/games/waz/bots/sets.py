"""Candidates for the Master's set, held as the bits of one integer."""

import math
from collections.abc import Iterable
from functools import cache
from itertools import combinations

from mdapp.games.waz.rules.circle import DECK, SPACES, WITCHES, landing, portion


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

    def worth(self, candidates: int, marker_at: int, card: int) -> float:
        """The bits that a card is expected to tell, with the question that a landing on the start earns."""
        yes = self.waz[marker_at][card]
        bits = information(candidates, yes)
        if landing(marker_at, card) == 0:
            for left in filter(None, (candidates & yes, candidates & ~yes)):
                question = information(left, self.holding[self.most_telling_witch(left)])
                bits += question * left.bit_count() / candidates.bit_count()
        return round(bits, 9)

    def most_telling_witch(self, candidates: int) -> int:
        return min(WITCHES, key=lambda witch: imbalance(candidates, self.holding[witch]))


@cache
def sets_of(secrets: int) -> Sets:
    return Sets(secrets)


def imbalance(candidates: int, yes: int) -> int:
    """How far a question is from halving the candidates."""
    return abs(2 * (candidates & yes).bit_count() - candidates.bit_count())


def information(candidates: int, yes: int) -> float:
    """The bits that a question is expected to tell."""
    shares = ((candidates & part).bit_count() / candidates.bit_count() for part in (yes, ~yes))
    return -sum(share * math.log2(share) for share in shares if share)


def fitting(yes: int, answer: object) -> int:
    """The sets that fit an answer."""
    return yes if answer else ~yes

"""The possible sets of secret witches, each held as one bit of an integer."""

import math
from collections.abc import Iterable
from functools import cache
from itertools import combinations, pairwise

from mdapp.games.waz.rules.circle import DECK, SPACES, WITCHES, jumped_witches, landing_space


class WitchSets:
    """Gives each possible set of secret witches one bit, so that a group of candidates is a bitmask."""

    def __init__(self, secrets: int) -> None:
        self._bits = {witches: 1 << number for number, witches in enumerate(combinations(WITCHES, secrets))}
        self.full_mask = (1 << len(self._bits)) - 1
        self.mask_by_witch = {
            witch: sum(bit for witches, bit in self._bits.items() if witch in witches) for witch in WITCHES
        }
        # By the marker's space and the card, the sets that would make the Master say "WAZ!".
        self.waz_masks = [
            {card: self.mask_containing_any(jumped_witches(at, card)) for card in DECK}
            for at in range(SPACES)
        ]

    def mask_containing_any(self, witches: Iterable[int]) -> int:
        sets = 0
        for witch in witches:
            sets |= self.mask_by_witch[witch]
        return sets

    def mask_containing_exactly(self, witches: Iterable[int], count: int) -> int:
        at_least = [self.full_mask, *[0] * (count + 1)]  # by number
        for holding in map(self.mask_by_witch.__getitem__, witches):
            at_least[1:] = [more | (fewer & holding) for fewer, more in pairwise(at_least)]
        return at_least[count] & ~at_least[count + 1]

    def bit_of_set(self, witches: Iterable[int]) -> int:
        return self._bits[tuple(sorted(witches))]

    def sets_in_mask(self, candidates: int) -> list[tuple[int, ...]]:
        return [witches for witches, bit in self._bits.items() if bit & candidates]

    def card_information(self, candidates: int, marker_at: int, card: int) -> float:
        """Return the bits of information expected from a card, with the question that Start earns."""
        yes = self.waz_masks[marker_at][card]
        bits = expected_information(candidates, yes)
        if landing_space(marker_at, card) == 0:
            for left in filter(None, (candidates & yes, candidates & ~yes)):
                question = expected_information(left, self.mask_by_witch[self.most_informative_witch(left)])
                bits += question * left.bit_count() / candidates.bit_count()
        return round(bits, 9)

    def most_informative_witch(self, candidates: int) -> int:
        return min(WITCHES, key=lambda witch: split_imbalance(candidates, self.mask_by_witch[witch]))


@cache
def witch_sets(secrets: int) -> WitchSets:
    return WitchSets(secrets)


def split_imbalance(candidates: int, yes: int) -> int:
    """Return how far a yes-or-no question is from halving the candidates."""
    return abs(2 * (candidates & yes).bit_count() - candidates.bit_count())


def expected_information(candidates: int, yes: int) -> float:
    """Return the bits of information expected from a yes-or-no question."""
    shares = ((candidates & part).bit_count() / candidates.bit_count() for part in (yes, ~yes))
    return -sum(share * math.log2(share) for share in shares if share)


def mask_for_answer(yes: int, answer: object) -> int:
    """Return the bitmask of witch sets that fit a yes or a no."""
    return yes if answer else ~yes
